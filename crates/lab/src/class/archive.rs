//! Lists and reads the files of a folder or a zip. Nothing is unpacked to disk, and no more is
//! inflated than is asked for.

use std::fs::{self, File};
use std::io::{self, Cursor, Read, Seek, Write};
use std::path::{Path, PathBuf};

use baldosa_arcade::io_cause;
use baldosa_core::{Message, msg, text};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

const MOST_ENTRIES: usize = 100_000;
/// What editors, systems and package managers leave in a folder.
const CLUTTER: [&str; 8] = [
    "__macosx",
    "__pycache__",
    "node_modules",
    "venv",
    "site-packages",
    "baldosa-feedback",
    "thumbs.db",
    "desktop.ini",
];

pub(super) trait Bytes: Read + Seek {}
impl<T: Read + Seek> Bytes for T {}

pub(super) struct Archive {
    /// `None` for a folder.
    zip: Option<ZipArchive<Box<dyn Bytes>>>,
    pub(super) entries: Vec<Entry>,
}

#[derive(Clone)]
pub(super) struct Entry {
    /// The names of its folders and its own. `..` is kept, so that it can be reported.
    pub(super) path: Vec<String>,
    pub(super) location: Location,
}

#[derive(Clone)]
pub(super) enum Location {
    InZip(usize),
    OnDisk(PathBuf),
    /// A folder or a link. It may still tell that a student exists.
    NoFile,
}

impl Archive {
    pub(super) fn open(path: &Path) -> Result<Self, Message> {
        if !path.is_dir() {
            return Self::of_zip(Box::new(File::open(path).map_err(|error| io_cause(&error))?));
        }
        let mut entries = Vec::new();
        list_folder(path, &[], &mut entries)?;
        Ok(Self { zip: None, entries })
    }

    pub(super) fn of_bytes(bytes: Vec<u8>) -> Result<Self, Message> {
        Self::of_zip(Box::new(Cursor::new(bytes)))
    }

    fn of_zip(bytes: Box<dyn Bytes>) -> Result<Self, Message> {
        let mut zip = ZipArchive::new(bytes).map_err(|_| msg!("class-not-a-zip"))?;
        if zip.len() > MOST_ENTRIES {
            return Err(msg!("class-too-many-files", most = MOST_ENTRIES));
        }
        let indices = 0..zip.len();
        let entry = |index| {
            let file = zip.by_index_raw(index).ok()?;
            // macOS writes UTF-8 without saying so, and Windows writes its old code page.
            let name = str::from_utf8(file.name_raw())
                .map(str::to_owned)
                .or_else(|_| file.name().map(String::from))
                .ok()?;
            let parts = name.split(['/', '\\']).filter(|part| !["", "."].contains(part));
            let path = Vec::from_iter(parts.map(text::printable));
            let location = if file.is_file() && !name.ends_with('\\') {
                Location::InZip(index)
            } else {
                Location::NoFile
            };
            (!path.is_empty() && !path.iter().any(|part| is_clutter(part)))
                .then_some(Entry { path, location })
        };
        let entries = indices.filter_map(entry).collect();
        Ok(Self { zip: Some(zip), entries })
    }

    /// Returns `None` if the file has more than `most` bytes, whatever size it claims.
    pub(super) fn read(
        &mut self,
        location: &Location,
        most: usize,
    ) -> Result<Option<Vec<u8>>, Message> {
        let (mut bytes, limit) = (Vec::new(), most as u64 + 1);
        match (location, &mut self.zip) {
            (&Location::InZip(index), Some(zip)) => {
                let file = zip.by_index(index).map_err(|_| msg!("class-cannot-inflate"))?;
                file.take(limit)
                    .read_to_end(&mut bytes)
                    .map_err(|_| msg!("class-cannot-inflate"))?
            }
            (Location::OnDisk(path), _) => (File::open(path)
                .and_then(|file| file.take(limit).read_to_end(&mut bytes)))
            .map_err(|error| io_cause(&error))?,
            _ => 0,
        };
        Ok((bytes.len() <= most).then_some(bytes))
    }
}

fn is_clutter(name: &str) -> bool {
    name.starts_with('.') && name != ".."
        || CLUTTER.iter().any(|clutter| clutter.eq_ignore_ascii_case(name))
}

/// Links are not followed, since one could lead to the teacher's own files.
fn list_folder(folder: &Path, path: &[String], entries: &mut Vec<Entry>) -> Result<(), Message> {
    for entry in fs::read_dir(folder).map_err(|error| io_cause(&error))?.flatten() {
        let (name, kind) =
            (text::printable(&entry.file_name().to_string_lossy()), entry.file_type());
        if is_clutter(&name) {
            continue;
        } else if entries.len() == MOST_ENTRIES {
            return Err(msg!("class-too-many-files", most = MOST_ENTRIES));
        }
        let path = [path, &[name]].concat();
        let is_listed =
            kind.as_ref().is_ok_and(|kind| kind.is_dir()) && fs::read_dir(entry.path()).is_ok();
        let is_read = kind.is_ok_and(|kind| kind.is_file() || kind.is_dir() && !is_listed);
        let location = if is_read { Location::OnDisk(entry.path()) } else { Location::NoFile };
        entries.push(Entry { path: path.clone(), location });
        if is_listed {
            list_folder(&entry.path(), &path, entries)?;
        }
    }
    Ok(())
}

/// Makes a zip. Each file has a name, its bytes, and whether it is executable.
pub(super) fn zip_of<'a>(
    files: impl IntoIterator<Item = (&'a str, &'a [u8], bool)>,
) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes, is_executable) in files {
        let options = SimpleFileOptions::default().compression_level(Some(1));
        zip.start_file(name, options.unix_permissions(if is_executable { 0o755 } else { 0o644 }))?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
