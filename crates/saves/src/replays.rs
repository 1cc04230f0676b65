//! Replay files. Each is written atomically, and never overwrites another.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use baldosa_arcade::{Error, Replay};
use baldosa_core::{Message, msg};

use crate::database::is_read_only;

const FOLDER: &str = "replays";

pub(crate) fn add(home: &Path, replay: &Replay) -> Result<PathBuf, Message> {
    let folder = home.join(FOLDER);
    if is_read_only(home) || is_read_only(&folder) {
        return Err(msg!("saves-read-only", path = &*folder));
    }
    let stem =
        format!("{}-{}", jiff::ZonedDateTime::now().strftime("%Y-%m-%d-%H%M%S"), replay.label());
    let path = write_new(&folder, &stem, &replay.to_json()).map_err(|error| error.message())?;
    // A person's game cannot be regenerated, so sync it to disk to survive a power cut.
    fs::File::options().append(true).open(&path).and_then(|file| file.sync_all()).ok();
    Ok(path)
}

pub(crate) fn list(home: &Path) -> Result<Vec<PathBuf>, Message> {
    let folder = home.join(FOLDER);
    let paths =
        fs::read_dir(&folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = match paths {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        other => other.map_err(|error| Error::reading(&folder, &error).message())?,
    };
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "json"));
    paths.sort_unstable_by(|a, b| b.cmp(a));
    Ok(paths)
}

/// Writes `STEM.json` in `folder`. If a file of that name has different contents, it tries
/// `STEM~2.json`, and so on.
pub fn write_new(folder: &Path, stem: &str, text: &str) -> Result<PathBuf, Error> {
    let write = || -> io::Result<PathBuf> {
        fs::create_dir_all(folder)?;
        // The file is created in the ordinary way, so that it gets the user's usual permissions.
        let mut temporary =
            tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
        temporary.write_all(text.as_bytes())?;
        let mut path = folder.join(format!("{stem}.json"));
        for copy in 2.. {
            match temporary.persist_noclobber(&path) {
                Ok(_) => break,
                Err(failure) if failure.error.kind() != ErrorKind::AlreadyExists => {
                    return Err(failure.error);
                }
                Err(_) if fs::read(&path).is_ok_and(|old| old == text.as_bytes()) => break,
                Err(failure) => {
                    (temporary, path) = (failure.file, folder.join(format!("{stem}~{copy}.json")))
                }
            }
        }
        Ok(path)
    };
    write().map_err(|error| Error::writing(folder, &error))
}
