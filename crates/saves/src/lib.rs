//! Rankings and progress in SQLite, and replays as files, in one folder.
//!
//! This crate is internal to Baldosa, not a stable interface.
#![doc(hidden)]

mod database;
mod replays;
mod wal;

use std::path::{Path, PathBuf};

use baldosa_arcade::store::{Entry, Progress, RANKED, Ranking, Store};
use baldosa_arcade::{Error, Replay};
use baldosa_core::{Message, Texts, msg};
use etcetera::BaseStrategy;
use rusqlite::{Connection, ErrorCode, OptionalExtension, Row, TransactionBehavior, params};

pub const TEXTS: Texts = baldosa_core::texts!();

pub const DATABASE: &str = "baldosa.sqlite";

/// Returns the folder for saved data: `BALDOSA_HOME`, or else one in the platform's data folder.
pub fn home() -> Result<PathBuf, Message> {
    match std::env::var_os("BALDOSA_HOME").filter(|home| !home.is_empty()) {
        Some(home) => Ok(home.into()),
        None => match etcetera::base_strategy::choose_native_strategy() {
            Ok(platform) => Ok(platform.data_dir().join("baldosa")),
            Err(_) => Err(msg!("saves-no-home")),
        },
    }
}

pub struct Saves {
    home: Option<PathBuf>,
    connection: Connection,
    /// Whether the file has yet to be put in WAL mode, because another program was using it.
    awaits_wal: bool,
}

impl Saves {
    /// Opens the store for play. An unusable store is left untouched, and the message says why.
    /// Whatever can be read from it is then kept in memory until the program ends.
    pub fn open(home: Result<PathBuf, Message>) -> (Self, Option<Message>) {
        let path = home.clone().map(|home| home.join(DATABASE));
        let mut opened = path.clone().and_then(|path| database::open(&path));
        let problem =
            opened.as_ref().err().map(|cause| msg!("saves-unusable", cause = cause.clone()));
        let awaits_wal = opened.as_mut().is_ok_and(|connection| !wal::switch_on(connection));
        let connection =
            opened.or_else(|_| database::copy(&path?)).unwrap_or_else(|_| database::empty());
        home.iter().for_each(|home| replays::clear_stale(home));
        (Self { home: home.ok(), connection, awaits_wal }, problem)
    }

    /// Returns a store that writes nothing to disk, for when only bots play.
    pub fn in_memory() -> Self {
        Self { home: None, connection: database::empty(), awaits_wal: false }
    }

    /// Opens the store for reading, without writing or creating anything.
    pub fn read(home: &Path) -> Result<Self, Message> {
        let connection = database::copy(&home.join(DATABASE))?;
        Ok(Self { home: Some(home.to_owned()), connection, awaits_wal: false })
    }

    fn for_writing(&mut self) -> &mut Connection {
        self.awaits_wal = self.awaits_wal && !wal::switch_on(&mut self.connection);
        &mut self.connection
    }

    fn entries_by(&self, ranking: &Ranking, order: &str) -> Result<Vec<Entry>, Message> {
        let Ranking { game, digest, rules, players, .. } = ranking;
        let sql = format!(
            "SELECT id, name, score, milliseconds, outcome, played_at FROM entries
             WHERE ranking = (SELECT id FROM rankings WHERE {SAME_RANKING}) ORDER BY {order}"
        );
        self.query(&sql, params![game, digest, rules, settings_json(ranking), players], |row| {
            let (id, name, score, milliseconds, outcome, played_at) = row.try_into()?;
            Ok(Entry { id, name, score, milliseconds, outcome, played_at })
        })
    }

    fn home(&self) -> Result<&Path, Message> {
        self.home.as_deref().ok_or_else(|| msg!("saves-no-home"))
    }

    fn query<T>(
        &self,
        sql: &str,
        parameters: impl rusqlite::Params,
        read: fn(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>, Message> {
        let mut statement = self.connection.prepare(sql).map_err(failed)?;
        statement.query_map(parameters, read).and_then(Iterator::collect).map_err(failed)
    }
}

fn failed(error: rusqlite::Error) -> Message {
    match error.sqlite_error_code() {
        Some(ErrorCode::DatabaseBusy) => msg!("saves-busy", file = DATABASE),
        _ => msg!("saves-failed", cause = error.to_string()),
    }
}

fn settings_json(ranking: &Ranking) -> String {
    serde_json::to_string(&ranking.settings).expect("settings are plain text")
}

const SAME_RANKING: &str =
    "game = ?1 AND digest = ?2 AND rules = ?3 AND settings = ?4 AND players = ?5";

impl Store for Saves {
    fn add_entry(&mut self, ranking: &Ranking, entry: &Entry) -> Result<i64, Message> {
        let Ranking { game, level, digest, rules, players, .. } = ranking;
        let Entry { name, score, milliseconds, outcome, .. } = entry;
        let settings = settings_json(ranking);
        let played_at = entry.played_at_or(jiff::Timestamp::now());
        let transaction = self
            .for_writing()
            .transaction_with_behavior(TransactionBehavior::Immediate)
            .map_err(failed)?;
        let sql = "INSERT INTO rankings (game, digest, rules, settings, players, level) VALUES (?, ?, ?, ?, ?, ?)
                   ON CONFLICT DO UPDATE SET level = excluded.level RETURNING id";
        let ranking: i64 = transaction
            .query_row(sql, params![game, digest, rules, settings, players, level], |row| {
                row.get(0)
            })
            .map_err(failed)?;
        let sql = "INSERT INTO entries (ranking, name, score, milliseconds, outcome, played_at) VALUES (?, ?, ?, ?, ?, ?)";
        transaction
            .execute(sql, params![ranking, name, score, milliseconds, outcome, played_at])
            .map_err(failed)?;
        let id = transaction.last_insert_rowid();
        transaction.commit().map(|()| id).map_err(failed)
    }

    fn rename_entry(&mut self, id: i64, name: &str) -> Result<(), Message> {
        self.for_writing()
            .execute("UPDATE entries SET name = ? WHERE id = ?", params![name, id])
            .map(drop)
            .map_err(failed)
    }

    fn last_name(&self) -> Result<String, Message> {
        let sql = "SELECT name FROM entries WHERE name != '' AND name NOT LIKE '%, %' ORDER BY id DESC LIMIT 1";
        self.connection
            .query_row(sql, [], |row| row.get(0))
            .optional()
            .map(Option::unwrap_or_default)
            .map_err(failed)
    }

    fn best(&self, ranking: &Ranking) -> Result<Vec<Entry>, Message> {
        self.entries_by(ranking, &format!("score DESC, milliseconds, played_at, id LIMIT {RANKED}"))
    }

    fn entries(&self, ranking: &Ranking) -> Result<Vec<Entry>, Message> {
        self.entries_by(ranking, "id")
    }

    fn rankings(&self) -> Result<Vec<Ranking>, Message> {
        let sql = "SELECT game, level, digest, rules, settings, players FROM rankings
                   ORDER BY (SELECT max(id) FROM entries WHERE ranking = rankings.id) DESC";
        self.query(sql, [], |row| {
            let (game, level, digest, rules, settings, players): (_, _, _, _, String, _) =
                row.try_into()?;
            let settings = serde_json::from_str(&settings).map_err(|error| {
                rusqlite::Error::FromSqlConversionFailure(
                    4,
                    rusqlite::types::Type::Text,
                    error.into(),
                )
            })?;
            Ok(Ranking { game, level, digest, rules, settings, players })
        })
    }

    fn add_progress(
        &mut self,
        Progress { game, level, stars, score }: &Progress,
    ) -> Result<(), Message> {
        let sql =
            "SELECT 1 FROM progress WHERE game = ? AND level = ? AND stars >= ? AND score >= ?";
        if !self.query(sql, params![game, level, stars, score], |_| Ok(()))?.is_empty() {
            return Ok(());
        }
        let sql = "INSERT INTO progress (game, level, stars, score) VALUES (?, ?, ?, ?)
                   ON CONFLICT DO UPDATE SET stars = max(stars, excluded.stars), score = max(score, excluded.score)";
        self.for_writing()
            .execute(sql, params![game, level, stars, score])
            .map(drop)
            .map_err(failed)
    }

    fn progress(&self) -> Result<Vec<Progress>, Message> {
        self.query(
            "SELECT game, level, stars, score FROM progress ORDER BY game, length(level), level",
            [],
            |row| {
                let (game, level, stars, score) = row.try_into()?;
                Ok(Progress { game, level, stars, score })
            },
        )
    }

    fn add_replay(&mut self, replay: &Replay) -> Result<PathBuf, Message> {
        replays::add(self.home()?, replay)
    }

    fn replace_replay(&mut self, path: &Path, replay: &Replay) -> Result<(), Message> {
        replays::replace(path, replay)
    }

    fn import_replay(&mut self, name: &str, text: &str) -> Result<(), Message> {
        replays::import(self.home()?, name, text)
    }

    fn replays(&self) -> Result<Vec<PathBuf>, Message> {
        self.home.as_deref().map_or(Ok(Vec::new()), replays::list)
    }

    fn played_at(&self, replay: &Path) -> Option<String> {
        replays::played_at(replay)
    }

    fn read_replay(&self, path: &Path) -> Result<String, Error> {
        baldosa_host::files::read(path)
    }
}
