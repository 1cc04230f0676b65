//! Tells whose each file is: by the names that Moodle and Canvas give, or else by its folder.

use std::collections::{BTreeMap, BTreeSet};

use baldosa_arcade::external::SourceLanguage;

use super::Student;
use super::archive::{Entry, Location};

const MOODLE_MARK: &str = "_assignsubmission_";
/// How the name of a Moodle group begins, unless the teacher chose another.
const GROUP_WORDS: [&str; 5] = ["group", "grupo", "team", "equipo", "default group"];

pub(super) struct Layout {
    /// Each student's entries, with paths that start inside their submission.
    pub(super) students: Vec<(Student, Vec<Entry>)>,
    /// The paths of code that is nobody's.
    pub(super) strays: Vec<String>,
    /// Whether it is one student's own folder, and not a class.
    pub(super) is_single: bool,
}

impl Layout {
    /// `name` is what to call the student if all the files are one's.
    pub(super) fn of(entries: Vec<Entry>, name: &str, is_single: bool) -> Self {
        // One student's `bot_2_1_final.py` looks like a name of Canvas's, so most files must have one.
        let (named, others): (Vec<_>, Vec<_>) = entries
            .iter()
            .filter(|entry| is_work(entry))
            .partition(|entry| on_platform(entry).is_some());
        let is_moodle =
            entries.iter().filter_map(on_platform).any(|(student, _)| student.is_on_moodle);
        let is_platform =
            !is_single && (is_moodle || !named.is_empty() && named.len() >= others.len());
        let depth = if is_platform || is_single { 0 } else { wrapper_depth(&entries) };
        let has_own_bot =
            depth == 0 && entries.iter().any(is_bot_at(0)) && students_at(0, &entries).is_empty();
        if is_single || !is_platform && has_own_bot {
            return Self {
                students: vec![(Student::named(name), entries)],
                strays: Vec::new(),
                is_single: true,
            };
        }
        let (mut students, mut strays) = (BTreeMap::<_, (Student, Vec<Entry>)>::new(), Vec::new());
        for entry in entries {
            let owner =
                if is_platform { on_platform(&entry) } else { in_own_folder(&entry, depth) };
            match owner {
                Some((student, path)) => {
                    // Moodle's number alone tells a student, whatever name stands before it.
                    let name = if student.is_on_moodle {
                        String::new()
                    } else {
                        student.name.to_lowercase()
                    };
                    let (_, files) =
                        students.entry((name, student.id.clone())).or_insert((student, Vec::new()));
                    files.extend((!path.is_empty()).then_some(Entry { path, ..entry }));
                }
                None if is_work(&entry) => strays.push(entry.path.join("/")),
                None => {}
            }
        }
        let mut students = Vec::from_iter(students.into_values());
        students.sort_by(|(a, _), (b, _)| {
            let [a_name, b_name] = [a, b].map(|student| deunicode::deunicode(&student.name));
            natord::compare_ignore_case(&a_name, &b_name).then(a.id.cmp(&b.id))
        });
        Self { students, strays, is_single: false }
    }
}

pub(super) fn extension(name: &str) -> String {
    name.rsplit_once('.').map_or(String::new(), |(_, extension)| extension.to_lowercase())
}

/// Whether a file is code, or an archive that may hold some.
fn is_work(entry: &Entry) -> bool {
    let name = &entry.path[entry.path.len() - 1];
    let is_archive = ["zip", "rar", "7z", "gz"].contains(&&*extension(name));
    !matches!(entry.location, Location::NoFile)
        && (SourceLanguage::of_file(name).is_some() || is_archive)
}

fn is_bot_at(depth: usize) -> impl Fn(&Entry) -> bool {
    move |entry| {
        let stem =
            entry.path.get(depth).and_then(|name| name.rsplit_once('.')).map(|(stem, _)| stem);
        entry.path.len() == depth + 1
            && is_work(entry)
            && stem.is_some_and(|stem| stem.eq_ignore_ascii_case("bot"))
    }
}

/// The folders at this depth that hold work.
fn students_at(depth: usize, entries: &[Entry]) -> BTreeSet<&str> {
    let inside = entries.iter().filter(|entry| entry.path.len() > depth + 1 && is_work(entry));
    inside.map(|entry| &*entry.path[depth]).collect()
}

/// A zip made from a folder of submissions has that folder around them.
fn wrapper_depth(entries: &[Entry]) -> usize {
    let names_at = |depth: usize| {
        BTreeSet::from_iter(
            entries.iter().filter(|entry| is_work(entry)).filter_map(|entry| entry.path.get(depth)),
        )
    };
    let depth = (0..).find(|&depth| names_at(depth).len() != 1).unwrap_or(0);
    let is_one_bot = entries.iter().any(is_bot_at(depth)) && students_at(depth, entries).len() < 2;
    if names_at(depth).is_empty() || is_one_bot { 0 } else { depth }
}

fn in_own_folder(entry: &Entry, depth: usize) -> Option<(Student, Vec<String>)> {
    let (name, rest) = entry.path.get(depth..)?.split_first().filter(|(name, _)| *name != "..")?;
    match entry.location {
        _ if !rest.is_empty() => Some((Student::named(name), rest.to_vec())),
        Location::NoFile => Some((Student::named(name), Vec::new())),
        _ if is_work(entry) => Some((Student::named(name.rsplit_once('.')?.0), vec![name.clone()])),
        _ => None,
    }
}

fn on_platform(entry: &Entry) -> Option<(Student, Vec<String>)> {
    let is_file = !matches!(entry.location, Location::NoFile);
    entry.path.iter().enumerate().find_map(|(depth, name)| {
        // Deeper down, such a name is one that a student gave to a file of their own.
        let may_be_canvas = is_file && depth + 1 == entry.path.len() && depth < 2;
        let (student, file) =
            on_moodle(name).or_else(|| on_canvas(name).filter(|_| may_be_canvas))?;
        let file = (!file.is_empty()).then_some(file);
        Some((student, file.into_iter().chain(entry.path[depth + 1..].iter().cloned()).collect()))
    })
}

/// Reads `NAME_ID_assignsubmission_KIND`, which the file's own name may follow.
fn on_moodle(name: &str) -> Option<(Student, String)> {
    let (who, kind) = name.split_once(MOODLE_MARK)?;
    let (name, id) = who.rsplit_once('_').filter(|(_, id)| is_number(id))?;
    let is_group = |group: &str| {
        GROUP_WORDS.iter().any(|word| {
            super::plain_words(group)
                .join(" ")
                .strip_prefix(word)
                .is_some_and(|rest| !rest.starts_with(char::is_alphabetic))
        })
    };
    let (group, name) = match name.split_once(['-', '_']).filter(|(group, _)| is_group(group)) {
        Some((group, name)) => (Some(group.trim().to_owned()), name),
        None => (None, name),
    };
    let student =
        Student { id: Some(id.to_owned()), group, is_on_moodle: true, ..Student::named(name) };
    Some((student, kind.split_once('_').map_or("", |(_, file)| file).to_owned()))
}

/// Reads `NAME_USERID_FILEID_FILE`, in which `_LATE` may follow the name.
fn on_canvas(name: &str) -> Option<(Student, String)> {
    let parts = Vec::from_iter(name.split('_'));
    let at = (1..parts.len().saturating_sub(2))
        .find(|&at| is_number(parts[at]) && is_number(parts[at + 1]))?;
    let name = &parts[..at - usize::from(at > 1 && parts[at - 1].eq_ignore_ascii_case("late"))];
    let file = parts[at + 2..].join("_");
    // Canvas adds `-1` to the name of a file that is handed in again.
    let first_name = file.rsplit_once('.').and_then(|(stem, extension)| {
        let (stem, _) = stem.rsplit_once('-').filter(|(_, copy)| is_number(copy))?;
        Some(format!("{stem}.{extension}"))
    });
    Some((
        Student { id: Some(parts[at].to_owned()), ..Student::named(&name.join("_")) },
        first_name.unwrap_or(file),
    ))
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
