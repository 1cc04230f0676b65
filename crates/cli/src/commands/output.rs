//! Files that a command writes at the user's request.

use std::path::Path;
use std::{fs, io};

use baldosa_arcade::{Error, LevelSource};
use baldosa_core::msg;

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

/// Replaces a file atomically, so a failure leaves the old one. A device or pipe is written
/// directly.
pub(super) fn replace(path: &Path, bytes: io::Result<Vec<u8>>) -> Result<(), Error> {
    let write = |bytes: Vec<u8>| match path.canonicalize() {
        Ok(real) if real.is_file() => {
            let permissions =
                fs::File::options().append(true).open(&real)?.metadata()?.permissions();
            let temporary = tempfile::NamedTempFile::new_in(real.with_file_name(""))?;
            fs::write(&temporary, bytes)?;
            fs::set_permissions(&temporary, permissions)?;
            temporary.persist(real).map(drop).map_err(|refusal| refusal.error)
        }
        _ => fs::write(path, bytes),
    };
    bytes.and_then(write).map_err(|error| Error::writing(path, &error))
}
