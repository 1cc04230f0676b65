//! Keeps each game's result as it ends, so that an interrupted tournament can go on.
//!
//! It is a file of JSON lines: the seed, and then each game under a digest of all that decides it. So
//! if one contender's files change meanwhile, only that one's games are played again.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use serde::Serialize;
use sha2::{Digest, Sha256};

use super::{Fixture, Played, Tournament};
use crate::{Contender, hex};

#[derive(Default)]
pub struct Journal {
    /// `None` if nothing is kept.
    file: Option<(PathBuf, Mutex<File>)>,
    earlier: BTreeMap<String, Played>,
}

impl Journal {
    /// Opens the journal of the command that `terms` describe, and gives the tournament the seed of
    /// the run that began it.
    pub fn open(folder: &Path, terms: &str, tournament: &mut Tournament) -> io::Result<Self> {
        let terms = format!("{terms}{}", env!("CARGO_PKG_VERSION"));
        let path = folder.join(hex(Sha256::new_with_prefix(terms)));
        fs::create_dir_all(folder)?;
        let file = File::options().append(true).create(true).open(&path)?;
        let bytes = fs::read(&path)?;
        // A line that was cut short by a crash is skipped, and its game is played again.
        let lines = || bytes.split(|&byte| byte == b'\n');
        match lines().find_map(|line| serde_json::from_slice(line).ok()) {
            Some(seed) => tournament.seed = seed,
            None => append(&file, &tournament.seed)?,
        }
        let earlier = lines().filter_map(|line| serde_json::from_slice(line).ok()).collect();
        Ok(Self { file: Some((path, Mutex::new(file))), earlier })
    }

    pub fn has_earlier_games(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn is_kept(&self) -> bool {
        self.file.is_some()
    }

    /// Call this once the results have been written.
    pub fn remove(self) {
        if let Some((path, file)) = self.file {
            drop(file);
            fs::remove_file(path).ok();
        }
    }

    pub(super) fn recall(&self, key: &str) -> Option<Played> {
        self.earlier.get(key).cloned()
    }

    /// If it cannot be written, the game is only played again next time.
    pub(super) fn add(&self, key: &str, played: &Played) {
        if let Some(Ok(file)) = self.file.as_ref().map(|(_, file)| file.lock()) {
            append(&file, &(key, played)).ok();
        }
    }
}

/// The line break comes first, so that a line that was cut short spoils no other.
fn append(mut file: &File, value: &impl Serialize) -> io::Result<()> {
    file.write_all(format!("\n{}", serde_json::to_string(value)?).as_bytes())
}

/// A digest of what a contender runs.
pub(super) fn digest(contender: &Contender) -> String {
    let mut digest = Sha256::new_with_prefix(format!("{:?}", contender.name));
    if let Ok(bot) = &contender.occupant {
        let program = bot.program();
        digest.update(format!("{:?}{:?}", bot.name(), program.map(|it| (&it.command, &it.folder))));
        for (name, bytes) in program.iter().flat_map(|program| program.files()) {
            digest.update(format!("{name:?}{}", bytes.len()));
            digest.update(bytes);
        }
    }
    hex(digest)
}

/// `digests` has the [`digest`] of each contender.
pub(super) fn key(tournament: &Tournament, fixture: Fixture, digests: &[String]) -> String {
    let (config, bots) = (&tournament.levels[fixture.level], fixture.seats.map(|it| &digests[it]));
    let terms = (config.level(fixture.seed).text, &config.settings, fixture.seed, bots);
    hex(Sha256::new_with_prefix(format!("{terms:?}")))
}
