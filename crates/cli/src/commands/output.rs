//! Files that a command writes at the user's request.

use std::path::Path;
use std::{fs, io};

use baldosa_arcade::{Error, LevelSource};
use baldosa_core::msg;

/// The files that these levels came from.
pub(super) fn level_files<'a>(sources: impl IntoIterator<Item = &'a LevelSource>) -> Vec<&'a Path> {
    sources.into_iter().filter(|own| own.is_file()).map(|own| Path::new(&own.name)).collect()
}

/// Refuses to write over a file that the same command reads or writes.
pub(super) fn keep_apart(path: &Path, taken: &[&Path]) -> Result<(), Error> {
    let real = path.canonicalize().ok();
    match taken.iter().any(|other| real.is_some() && other.canonicalize().ok() == real) {
        true => Err(Error::Usage(msg!("cli-file-used-twice", path = path))),
        false => Ok(()),
    }
}

/// Any old file stays as it is unless the new one is whole. A device or a pipe is just written to.
pub(super) fn replace(path: &Path, bytes: io::Result<Vec<u8>>) -> Result<(), Error> {
    let write = |bytes: Vec<u8>| match path.canonicalize() {
        Ok(real) if real.is_file() => {
            let permissions =
                fs::File::options().append(true).open(&real)?.metadata()?.permissions();
            let draft = tempfile::NamedTempFile::new_in(real.with_file_name(""))?;
            fs::write(&draft, bytes)?;
            fs::set_permissions(&draft, permissions)?;
            draft.persist(real).map(drop).map_err(|refusal| refusal.error)
        }
        _ => fs::write(path, bytes),
    };
    bytes.and_then(write).map_err(|error| Error::writing(path, &error))
}
