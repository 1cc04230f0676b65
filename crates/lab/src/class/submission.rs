//! Reads each student's files, and finds the one to grade.

use std::path::{Path, PathBuf};

use baldosa_arcade::Error;
use baldosa_arcade::external::SourceLanguage;
use baldosa_core::{Language, Message, msg, text};
use baldosa_course::Assignment;
use baldosa_host::BotFiles;
use baldosa_host::files::file_name;

use super::archive::{Archive, Entry, Location};
use super::layout::{Layout, extension};

const MOST_STUDENTS: usize = 2000;
const MOST_FILES: usize = 1000;
/// The limits on one submission: its files once inflated, the zips that hold them, and how deep those
/// are nested.
const MOST_MIB: usize = 8;
const MOST_ZIP_MIB: usize = 64;
const DEEPEST_ZIP: usize = 3;
const MOST_CLASS_MIB: usize = 1024;
/// Files that no bot needs, and that may be large.
const NOT_READ: [&str; 19] = [
    "class", "jar", "pyc", "pdf", "doc", "docx", "odt", "pptx", "xlsx", "png", "jpg", "jpeg",
    "gif", "mp4", "mov", "rar", "7z", "gz", "exe",
];

#[derive(Clone, Debug, Default)]
pub struct Student {
    pub name: String,
    /// The course platform's number for them.
    pub id: Option<String>,
    pub email: Option<String>,
    pub(super) group: Option<String>,
    pub(super) is_on_moodle: bool,
}

pub struct Submission {
    pub student: Student,
    /// Or why there is nothing to grade.
    pub code: Result<Code, Message>,
}

pub struct Code {
    pub language: SourceLanguage,
    /// The one of `files` that has the functions. It is in their top folder.
    pub main: PathBuf,
    pub files: BotFiles,
}

pub struct Class {
    pub submissions: Vec<Submission>,
    /// Whether it is one student's own work.
    pub is_single: bool,
    pub warnings: Vec<Message>,
}

impl Student {
    /// A folder may be named by an e-mail address, alone or beside the name.
    pub(super) fn named(label: &str) -> Self {
        let is_email = |word: &&str| {
            word.split_once('@').is_some_and(|(user, host)| !user.is_empty() && host.contains('.'))
        };
        let email = label.split([' ', '(', ')', '<', '>', ',']).find(is_email);
        let rest = email.map(|email| label.replace(email, ""));
        let rest = rest.as_ref().map(|rest| rest.trim_matches([' ', '(', ')', '<', '>', ',', '-']));
        let name = rest.filter(|rest| !rest.is_empty()).unwrap_or(label).trim().to_owned();
        Self { name, email: email.map(str::to_owned), ..Self::default() }
    }
}

impl Class {
    /// `path` is a source file, a folder or a zip. With `is_single`, all its files are one student's.
    /// Files inside the folder `skipped` are left out.
    pub fn read(
        path: &Path,
        assignment: Option<&Assignment>,
        is_single: bool,
        skipped: Option<&Path>,
    ) -> Result<Self, Error> {
        let real = path.canonicalize().map_err(|error| Error::reading(path, &error))?;
        let name = if real.is_dir() { real.file_name() } else { path.file_stem() };
        let name = text::printable(&name.unwrap_or_default().to_string_lossy());
        if let Some(language) = SourceLanguage::of_file(&file_name(path)).filter(|_| !real.is_dir())
        {
            let mut files = BotFiles::default();
            files.add(path)?;
            let code = Ok(Code { language, main: file_name(path).into(), files });
            let submissions = vec![Submission { student: Student::named(&name), code }];
            return Ok(Self { submissions, is_single: true, warnings: Vec::new() });
        }

        let refuse = |cause| Error::File(msg!("cannot-read", path = path, cause = cause));
        let mut archive = Archive::open(&real).map_err(refuse)?;
        let skipped =
            skipped.and_then(|folder| folder.canonicalize().ok()).filter(|folder| *folder != real);
        let mut entries = std::mem::take(&mut archive.entries);
        entries.retain(|entry| {
            skipped
                .as_ref()
                .is_none_or(|folder| !real.join(entry.path.join("/")).starts_with(folder))
        });
        let layout = Layout::of(entries, &name, is_single);
        if layout.students.is_empty() {
            return Err(refuse(msg!("class-empty")));
        } else if layout.students.len() > MOST_STUDENTS {
            return Err(refuse(msg!("class-too-many-students", most = MOST_STUDENTS)));
        }
        let (mut submissions, mut bytes_read) = (Vec::new(), 0);
        for (student, entries) in layout.students {
            let mut files = Files::default();
            let code = files
                .add_all(&mut archive, &entries, Path::new(""), 0)
                .and_then(|()| files.code(assignment));
            submissions.push(Submission { student, code });
            bytes_read += files.bytes;
            if bytes_read > MOST_CLASS_MIB << 20 {
                return Err(refuse(msg!("class-too-large", mib = MOST_CLASS_MIB)));
            }
        }
        let warnings =
            layout.strays.into_iter().map(|path| msg!("class-stray", path = path)).collect();
        Ok(Self { submissions, is_single: layout.is_single, warnings })
    }
}

/// One student's files, as they are read.
#[derive(Default)]
struct Files {
    kept: BotFiles,
    /// Of all that was handed in, read or not.
    names: Vec<String>,
    bytes: usize,
    zip_bytes: usize,
}

impl Files {
    fn add_all(
        &mut self,
        archive: &mut Archive,
        entries: &[Entry],
        folder: &Path,
        depth: usize,
    ) -> Result<(), Message> {
        for entry in entries.iter().filter(|entry| !matches!(entry.location, Location::NoFile)) {
            let (shown, name) = (entry.path.join("/"), &entry.path[entry.path.len() - 1]);
            if entry.path.iter().any(|part| part == "..") {
                return Err(msg!("class-path-outside", path = shown));
            } else if self.names.len() == MOST_FILES {
                return Err(msg!("class-too-many-files", most = MOST_FILES));
            }
            self.names.push(name.clone());
            // On Windows, a part such as `C:` would replace the whole path.
            let mut path = folder
                .join(PathBuf::from_iter(entry.path.iter().map(|part| part.replace(':', "_"))));
            if self.kept.0.contains_key(&path) {
                path = Path::new(&format!("{}", self.names.len())).join(path);
            }
            let unreadable = |cause| msg!("class-unreadable", path = shown.as_str(), cause = cause);
            match &*extension(name) {
                kind if NOT_READ.contains(&kind) => {}
                "zip" if depth == DEEPEST_ZIP => {
                    return Err(msg!("class-zips-too-deep", most = DEEPEST_ZIP));
                }
                "zip" => {
                    let bytes = archive
                        .read(&entry.location, (MOST_ZIP_MIB << 20) - self.zip_bytes)
                        .map_err(unreadable)?;
                    let bytes = bytes.ok_or_else(|| msg!("class-too-large", mib = MOST_ZIP_MIB))?;
                    self.zip_bytes += bytes.len();
                    let mut inner = Archive::of_bytes(bytes).map_err(unreadable)?;
                    let entries = std::mem::take(&mut inner.entries);
                    self.add_all(&mut inner, &entries, &path, depth + 1)?;
                }
                _ => {
                    let bytes = archive
                        .read(&entry.location, (MOST_MIB << 20) - self.bytes)
                        .map_err(unreadable)?;
                    let bytes = bytes.ok_or_else(|| msg!("class-too-large", mib = MOST_MIB))?;
                    self.bytes += bytes.len();
                    self.kept.0.insert(path, bytes);
                }
            }
        }
        Ok(())
    }

    /// Of several source files, it prefers one that has a step's function, that is not the untouched
    /// starter, and that is called `bot`. If that still leaves two, it does not guess.
    fn code(&self, assignment: Option<&Assignment>) -> Result<Code, Message> {
        let source = |path: &PathBuf| {
            Some((path.clone(), SourceLanguage::of_file(&file_name(path))?, self.kept.text(path)))
        };
        let mut sources = Vec::from_iter(self.kept.0.keys().filter_map(source));
        type Preference<'a> = &'a dyn Fn(&Path, SourceLanguage, &str) -> bool;
        let preferences: [Preference<'_>; 3] = [
            &|_, _, text| {
                assignment.iter().flat_map(|it| &it.steps).any(|step| text.contains(&step.function))
            },
            &|_, code, text| {
                let starters = assignment
                    .iter()
                    .flat_map(|it| Language::ALL.map(|lang| it.starter(code, lang)));
                starters.into_iter().all(|starter| starter.trim() != text.trim())
            },
            &|path, _, _| file_name(path).to_lowercase().starts_with("bot"),
        ];
        for is_preferred in preferences {
            if sources.iter().any(|(path, language, text)| is_preferred(path, *language, text)) {
                sources.retain(|(path, language, text)| is_preferred(path, *language, text));
            }
        }
        let Some((path, language, text)) =
            sources.iter().min_by_key(|(path, ..)| path.as_os_str().len())
        else {
            return Err(match &self.names[..] {
                [] => msg!("class-nothing"),
                names if names.iter().all(|name| name == "onlinetext.html") => {
                    msg!("class-only-text")
                }
                names => msg!(
                    "class-no-code",
                    files = Message::list(names.iter().take(5).map(|name| Message::excerpt(name)))
                ),
            });
        };
        if sources.iter().any(|(_, _, other)| other != text) {
            return Err(msg!(
                "class-doubled",
                files = Message::list(sources.iter().take(5).map(|(path, ..)| path.as_path()))
            ));
        }
        let folder = path.parent().unwrap_or("".as_ref());
        let inside = self.kept.0.iter().filter_map(|(path, bytes)| {
            Some((path.strip_prefix(folder).ok()?.to_owned(), bytes.clone()))
        });
        Ok(Code {
            language: *language,
            main: file_name(path).into(),
            files: BotFiles(inside.collect()),
        })
    }
}
