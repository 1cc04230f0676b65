//! Files that a command writes at the user's request.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use baldosa_arcade::{Error, LevelSource};
use baldosa_core::msg;
use baldosa_host::atomic;

/// The files that these levels came from.
pub(super) fn level_files<'a>(sources: impl IntoIterator<Item = &'a LevelSource>) -> Vec<&'a Path> {
    sources
        .into_iter()
        .filter(|source| source.is_file())
        .map(|source| Path::new(&source.name))
        .collect()
}

/// Refuses to write over a file that the same command reads or writes.
pub(super) fn check_not_in_use(path: &Path, taken: &[&Path]) -> Result<(), Error> {
    let real = path.canonicalize().ok();
    match taken.iter().any(|other| real.is_some() && other.canonicalize().ok() == real) {
        true => Err(Error::Usage(msg!("cli-file-used-twice", path = path))),
        false => Ok(()),
    }
}

/// Checks, before any game is played, that each output can be written and is used for nothing else.
/// It leaves no new file behind.
pub(super) fn check_outputs<'a>(
    outputs: impl IntoIterator<Item = &'a Option<PathBuf>>,
    mut taken: Vec<&'a Path>,
) -> Result<(), Error> {
    let mut created = Vec::new();
    let checked = outputs.into_iter().flatten().try_for_each(|path| {
        check_not_in_use(path, &taken)?;
        let is_new = !path.exists();
        let opened = File::options().append(true).create(true).open(path);
        opened.map_err(|error| Error::writing(path, &error))?;
        created.extend(path.canonicalize().ok().filter(|_| is_new));
        taken.push(path);
        Ok(())
    });
    // They are removed last, because `check_not_in_use` can only compare files that exist.
    for path in created {
        std::fs::remove_file(path).ok();
    }
    checked
}

/// Replaces a file atomically, and clears what earlier tries that were killed left beside it.
pub(super) fn replace(path: &Path, bytes: io::Result<Vec<u8>>) -> Result<(), Error> {
    atomic::clear_stale(&Path::new(".").join(path).with_file_name(""), atomic::TEMPORARY);
    atomic::replace(path, &bytes.map_err(|error| Error::writing(path, &error))?)
}
