//! Replay files. Each is written atomically, and never overwrites another game's.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use baldosa_arcade::store::{REPLAY_TIME_FORMAT, replay_name};
use baldosa_arcade::{Error, Replay};
use baldosa_core::{Message, msg};
use baldosa_host::atomic::{self, IfSame};
use jiff::fmt::strtime::BrokenDownTime;
use jiff::tz::TimeZone;

use crate::database::is_read_only;

const FOLDER: &str = "replays";

pub(crate) fn add(home: &Path, replay: &Replay) -> Result<PathBuf, Message> {
    let now = jiff::ZonedDateTime::now();
    let name = format!("{}-{}", now.strftime(REPLAY_TIME_FORMAT), replay.label());
    write(home, &name, &replay.to_json(), IfSame::WriteAnother).inspect(|path| sync(path, replay))
}

pub(crate) fn import(home: &Path, name: &str, text: &str) -> Result<(), Message> {
    write(home, name, text, IfSame::Reuse).map(drop)
}

fn write(home: &Path, name: &str, text: &str, if_same: IfSame) -> Result<PathBuf, Message> {
    let folder = home.join(FOLDER);
    if is_read_only(home) || is_read_only(&folder) {
        return Err(msg!("saves-read-only", path = &*folder));
    }
    atomic::write_new(&folder, name, text, if_same).map_err(|error| error.message())
}

pub(crate) fn replace(path: &Path, replay: &Replay) -> Result<(), Message> {
    atomic::replace(path, replay.to_json().as_bytes()).map_err(|error| error.message())?;
    sync(path, replay);
    Ok(())
}

/// A person's game cannot be regenerated, so it is synced to disk to survive a power cut. One in
/// progress is written every few seconds, which is too often for that.
fn sync(path: &Path, replay: &Replay) {
    if !replay.is_abandoned() {
        fs::File::options().append(true).open(path).and_then(|file| file.sync_all()).ok();
    }
}

/// The folder is Baldosa's own, so the shorter prefix of earlier releases is safe to use in it.
pub(crate) fn clear_stale(home: &Path) {
    atomic::clear_stale(&home.join(FOLDER), ".tmp");
}

pub(crate) fn played_at(path: &Path) -> Option<String> {
    let (time, _) = BrokenDownTime::parse_prefix(REPLAY_TIME_FORMAT, replay_name(path)).ok()?;
    let time = TimeZone::system().to_timestamp(time.to_datetime().ok()?).ok()?;
    Some(time.to_string())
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
