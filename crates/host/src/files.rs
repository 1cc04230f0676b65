//! Reads users' files and folders.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use baldosa_arcade::{CATALOG, DAILY, Error, GameEntry, Level, LevelSource, Playback, decode};
use baldosa_core::{Diagnostic, Message, msg};

const MAX_MIB: u64 = 64;
pub const MAX_BYTES: u64 = MAX_MIB << 20;

/// A file's decoded text.
pub fn read(path: &Path) -> Result<String, Error> {
    let file = File::open(path).map_err(|error| Error::reading(path, &error))?;
    match file.metadata() {
        Ok(metadata) if metadata.len() > MAX_BYTES => Err(too_large(path)),
        _ => read_from(file, path),
    }
}

/// The decoded text of a stream, which `path` names in errors.
pub fn read_from(stream: impl Read, path: &Path) -> Result<String, Error> {
    let mut bytes = Vec::new();
    stream
        .take(MAX_BYTES + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| Error::reading(path, &error))?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(too_large(path));
    }
    decode(&path.to_string_lossy(), &bytes)
}

fn too_large(path: &Path) -> Error {
    Error::invalid(
        &path.to_string_lossy(),
        "",
        Diagnostic::error("too-large", msg!("file-too-large", mib = MAX_MIB)),
    )
}

pub fn read_replay(path: &Path) -> Result<Playback, Error> {
    Playback::read(&path.to_string_lossy(), &read(path)?)
}

/// The levels that `--level` means: a level or world of the game, or else a file or a folder.
pub fn find_levels(game: GameEntry, choice: &Path) -> Result<Vec<LevelSource>, Error> {
    if let Some(index) = LevelSource::index_of(game, choice) {
        return Ok(vec![LevelSource::built_in_at(game, index)]);
    }
    let name = choice.to_string_lossy().to_ascii_lowercase();
    let level = LevelSource::named_on(crate::today(), game, &name);
    // A user's own file or folder comes before a mode, a daily level or a world of the same name.
    let named = match level {
        Some(level) if level.is_generated() => Some(vec![level]),
        _ if choice.exists() => None,
        Some(level) => Some(vec![level]),
        None => game.world_named(&name).map(|world| world.sources()),
    };
    if let Some(sources) = named {
        return Ok(sources);
    }
    if !choice.exists() && choice.components().count() < 2 && choice.extension().is_none() {
        let built_in = game.about.levels.iter().map(|level| level.name.to_owned());
        let others = [LevelSource::modes(game), LevelSource::generated(game)].into_iter().flatten();
        let others = others.map(|source| source.name).chain([DAILY.to_owned()]);
        let known = Message::list(built_in.chain(others));
        return Err(Error::Usage(msg!("unknown-level", name = choice, known = known)));
    }
    let paths = if choice.is_dir() { levels_of(game, choice)? } else { vec![choice.to_owned()] };
    let level = |path: &PathBuf| Level::read(game, &path.to_string_lossy(), &read(path)?);
    Ok(LevelSource::series(paths.iter().map(level).collect::<Result<_, _>>()?))
}

/// The files of a folder that may be levels of any game. If the folder is the root of a project
/// with a subfolder of levels, those are included, and its own files that are no levels are not.
pub fn files_to_check(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let rules = || CATALOG.iter().filter_map(|game| game.about.folder.as_ref());
    let mut nested = Vec::new();
    for subfolder in rules().filter_map(|rule| subfolder(folder, rule.subfolder)) {
        nested.extend(level_files(&subfolder)?);
    }
    let is_level = |path: &PathBuf| {
        let (name, text) = (file_name(path), read(path).unwrap_or_default());
        let game = GameEntry::of_file(&name, &text);
        rules().any(|rule| (rule.place)(&name).is_some())
            || game.about.folder.is_none() && (game.sketch)(&text).is_some()
            || Level::read(game, &name, &text).is_ok()
    };
    let mut paths = level_files(folder)?;
    paths.retain(|path| nested.is_empty() || is_level(path));
    Ok([paths, nested].concat())
}

/// Finds a folder by a path such as `src/niveles`, whatever the case of its letters.
fn subfolder(root: &Path, path: &str) -> Option<PathBuf> {
    path.split('/').try_fold(root.to_owned(), |parent, name| {
        let entries =
            fs::read_dir(&parent).into_iter().flatten().flatten().map(|entry| entry.path());
        let matches =
            entries.filter(|path| file_name(path).eq_ignore_ascii_case(name) && path.is_dir());
        Some(parent.join(name)).filter(|exact| exact.is_dir()).or_else(|| matches.min())
    })
}

/// The `.txt` and `.toml` files of a folder, with `2` before `10`. Hidden files are skipped.
pub fn level_files(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let paths =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = paths.map_err(|error| Error::reading(folder, &error))?;
    paths.retain(|path| {
        let name = file_name(path).to_lowercase();
        !name.starts_with('.')
            && (name.ends_with(".txt") || name.ends_with(".toml"))
            && path.is_file()
    });
    paths.sort_by(|a, b| natord::compare_ignore_case(&file_name(a), &file_name(b)).then(a.cmp(b)));
    Ok(paths)
}

/// The levels of one game in a folder, in the order of play.
fn levels_of(game: GameEntry, folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let mut paths = Vec::new();
    if let Some(rule) = &game.about.folder {
        for folder in [folder.to_owned()].into_iter().chain(subfolder(folder, rule.subfolder)) {
            if paths.is_empty() {
                paths = level_files(&folder)?;
                paths.retain(|path| (rule.place)(&file_name(path)).is_some());
                paths.sort_by_key(|path| (rule.place)(&file_name(path)));
            }
        }
    } else {
        for path in level_files(folder)? {
            let (name, text) = (file_name(&path), read(&path)?);
            // Two games can share a format, and then one of them recognises it more weakly.
            let is_shared = || {
                (game.about.recognises)(&name, &text) > 0 && Level::read(game, &name, &text).is_ok()
            };
            if GameEntry::of_file(&name, &text).about.id == game.about.id || is_shared() {
                paths.push(path);
            }
        }
    }
    match &game.about.folder {
        _ if !paths.is_empty() => Ok(paths),
        Some(rule) => Err(Error::File(msg!(
            "no-named-levels",
            path = folder,
            pattern = rule.pattern,
            subfolder = rule.subfolder
        ))),
        None => Err(Error::File(msg!("no-levels", path = folder, game = game.about.id))),
    }
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
