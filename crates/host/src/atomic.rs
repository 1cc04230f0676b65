//! Writes files so that each is either whole or not there, through a temporary file in its folder.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use baldosa_arcade::Error;
use tempfile::{NamedTempFile, PersistError};

/// How the names of Baldosa's temporary files begin.
pub const TEMPORARY: &str = ".tmp-baldosa-";
/// A temporary file this old was left by a program that was killed.
const STALE: Duration = Duration::from_secs(60);

/// What [`write_new`] does if a file of the same name already has the same contents.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum IfSame {
    Reuse,
    WriteAnother,
}

/// Writes `STEM.json` in `folder`. If that name is taken, it tries `STEM~2.json`, and so on.
pub fn write_new(folder: &Path, stem: &str, text: &str, if_same: IfSame) -> Result<PathBuf, Error> {
    let is_reused = |path: &Path| {
        if_same == IfSame::Reuse && fs::read(path).is_ok_and(|old| old == text.as_bytes())
    };
    let write = || -> io::Result<PathBuf> {
        fs::create_dir_all(folder)?;
        let mut temporary = temporary(folder, text.as_bytes())?;
        let mut path = folder.join(format!("{stem}.json"));
        for copy in 2.. {
            match persist_as_new(temporary, &path) {
                Ok(_) => break,
                Err(failure) if failure.error.kind() != ErrorKind::AlreadyExists => {
                    return Err(failure.error);
                }
                Err(_) if is_reused(&path) => break,
                Err(failure) => {
                    (temporary, path) = (failure.file, folder.join(format!("{stem}~{copy}.json")))
                }
            }
        }
        Ok(path)
    };
    write().map_err(|error| Error::writing(folder, &error))
}

/// Writes a file that must not be there yet.
pub fn create(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let write = || Ok(persist_as_new(temporary(&path.with_file_name(""), bytes)?, path)?);
    write().map(drop).map_err(|error| Error::writing(path, &error))
}

/// Gives a temporary file a name that no other file has.
fn persist_as_new(temporary: NamedTempFile, path: &Path) -> Result<File, PersistError> {
    match temporary.persist_noclobber(path) {
        // exFAT has neither hard links nor a rename that refuses to replace. There an empty file
        // reserves the name first.
        Err(PersistError { error, file }) if error.kind() != ErrorKind::AlreadyExists => {
            match File::create_new(path).map(drop) {
                Ok(()) => file.persist(path).inspect_err(|_| drop(fs::remove_file(path))),
                Err(error) => Err(PersistError { error, file }),
            }
        }
        result => result,
    }
}

/// Replaces a file, so that a failure leaves the old one. A new file, a device or a pipe is written
/// directly.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let write = || match path.canonicalize() {
        Ok(real) if real.is_file() => {
            let permissions = File::options().append(true).open(&real)?.metadata()?.permissions();
            let temporary = temporary(&real.with_file_name(""), bytes)?;
            fs::set_permissions(&temporary, permissions)?;
            temporary.persist(real).map(drop).map_err(|refusal| refusal.error)
        }
        _ => fs::write(path, bytes),
    };
    write().map_err(|error| Error::writing(path, &error))
}

/// Deletes the stale files of a folder whose names begin with `prefix`. One that cannot be deleted
/// does no harm, so errors are ignored.
pub fn clear_stale(folder: &Path, prefix: &str) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.file_name().to_string_lossy().starts_with(prefix) && age() > Some(STALE) {
            fs::remove_file(entry.path()).ok();
        }
    }
}

fn temporary(folder: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    // The file is created in the ordinary way, so that it gets the user's usual permissions.
    let create = |path: &Path| File::create_new(path);
    let mut file = tempfile::Builder::new().prefix(TEMPORARY).make_in(folder, create)?;
    file.write_all(bytes)?;
    Ok(file)
}
