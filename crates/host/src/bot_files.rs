//! A bot's own files, held in memory so that it can run in a folder that has nothing else.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use baldosa_arcade::Error;
use baldosa_arcade::external::SourceLanguage;
use baldosa_core::{msg, text};
use tempfile::TempDir;

use crate::files::{MAX_BYTES, file_name};

/// The contents of each file, by its path in the bot's folder. No path leads out of that folder.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct BotFiles(pub BTreeMap<PathBuf, Vec<u8>>);

impl BotFiles {
    /// Adds a file or a folder under its own name. With a source file come those of the same
    /// language beside it whose names it has as words, which is how it imports them.
    pub fn add(&mut self, path: &Path) -> Result<(), Error> {
        self.add_as(path, Path::new(&file_name(path)))
    }

    fn add_as(&mut self, path: &Path, name: &Path) -> Result<(), Error> {
        let reading = |error| Error::reading(path, &error);
        if path.is_dir() {
            let entries = fs::read_dir(path).map_err(reading)?.flatten();
            let is_plain = |kind: fs::FileType| kind.is_file() || kind.is_dir();
            return (entries.filter(|entry| entry.file_type().is_ok_and(is_plain)))
                .try_for_each(|entry| self.add_as(&entry.path(), &name.join(entry.file_name())));
        }
        if self.0.contains_key(name) {
            return Ok(());
        }
        let held: usize = self.0.values().map(Vec::len).sum();
        if held as u64 + fs::metadata(path).map_err(reading)?.len() > MAX_BYTES {
            return Err(Error::File(msg!("bot-files-too-large", mib = MAX_BYTES >> 20)));
        }
        let bytes = fs::read(path).map_err(reading)?;
        let imports = imports(path, &bytes);
        self.0.insert(name.to_owned(), bytes);
        imports
            .iter()
            .try_for_each(|other| self.add_as(other, &name.with_file_name(file_name(other))))
    }

    /// The text of one of its files. One that is not text is empty.
    pub fn text(&self, name: &Path) -> String {
        self.0.get(name).and_then(|bytes| text::decode(bytes).ok()).unwrap_or_default()
    }

    /// Makes a temporary folder with a copy of the files.
    pub(crate) fn unpack(&self) -> io::Result<TempDir> {
        let folder = TempDir::with_prefix("baldosa-bot-")?;
        for (name, bytes) in &self.0 {
            let path = folder.path().join(name);
            fs::create_dir_all(path.with_file_name(""))?;
            fs::write(&path, bytes)?;
            // A compiled program must still run.
            #[cfg(unix)]
            fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
        }
        Ok(folder)
    }
}

fn imports(path: &Path, bytes: &[u8]) -> Vec<PathBuf> {
    let language_of = |path: &Path| SourceLanguage::of_file(&file_name(path));
    let Some(language) = language_of(path) else { return Vec::new() };
    let source = String::from_utf8_lossy(bytes);
    let lines = source.lines().filter(|line| {
        language == SourceLanguage::Java
            || line.contains("import")
            || line.contains("require")
            || line.contains("from ")
    });
    let words =
        lines.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && !"_-".contains(c)));
    let words = std::collections::BTreeSet::from_iter(words);
    let is_imported = |other: &PathBuf| {
        let stem = other.file_stem().unwrap_or_default().to_string_lossy();
        language_of(other) == Some(language) && words.contains(&*stem)
    };
    let beside = fs::read_dir(Path::new(".").join(path).with_file_name("")).into_iter().flatten();
    let files = beside.flatten().filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()));
    files.map(|entry| entry.path()).filter(is_imported).collect()
}
