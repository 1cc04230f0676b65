//! `export` and `import`: saved data to and from one file.

use std::path::Path;

use baldosa_arcade::{Backup, Error};
use baldosa_core::msg;
use baldosa_host::files;
use baldosa_saves::Saves;

use super::output;
use crate::console::{Console, Exit};

pub(super) fn export(path: &Path, console: &mut Console) -> Result<(), Exit> {
    let home = baldosa_saves::home().map_err(Error::File)?;
    output::check_not_in_use(path, &[&home.join(baldosa_saves::DATABASE)])?;
    // Typing `export` for `import` must not replace a backup with an empty one.
    if path.is_file() {
        return Err(Error::File(msg!("cli-backup-exists", path = path)).into());
    }
    let backup = Saves::read(&home).and_then(|saves| Backup::of(&saves)).map_err(Error::File)?;
    output::replace(path, Ok(backup.to_json().map_err(Error::File)?.into()))?;
    let done = msg!("cli-exported", path = path, summary = backup.summary());
    Ok(console.print([console.translate(&done).into()])?)
}

pub(super) fn import(path: &Path, console: &mut Console) -> Result<(), Exit> {
    let backup = Backup::read(&path.to_string_lossy(), &files::read(path)?)?;
    let (mut saves, problem) = Saves::open(baldosa_saves::home());
    problem.map_or_else(|| backup.add_to(&mut saves), Err).map_err(Error::File)?;
    let done = msg!("cli-imported", path = path, summary = backup.summary());
    Ok(console.print([console.translate(&done).into()])?)
}
