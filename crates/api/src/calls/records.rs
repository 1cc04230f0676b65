//! What the store holds: progress, rankings and replays.

use std::path::Path;

use baldosa_arcade::store::{Ranking, replay_name};
use baldosa_arcade::{Backup, Daily, LevelSource, Playback, decode};
use baldosa_core::{Message, msg};

use crate::api::ReplaySummary;
use crate::{Call, Encoder, wire};

/// How many items of a long list one answer holds.
const PART_LENGTH: usize = 24;

impl Call<'_> {
    /// The stars earned on each built-in level, or `None` for one that is locked.
    pub fn progress(self, game: &str) -> Result<Vec<Option<u8>>, Message> {
        let progress = self.api.store().progress()?;
        Ok(self.api.game(game)?.stars(&progress))
    }

    /// For each built-in level that has been won, a picture of what was built there, if anything.
    pub fn trophies(self, game: &str) -> Result<Vec<Option<wire::Still>>, Message> {
        let levels = self.api.built_in_levels(game)?.iter().zip(self.progress(game)?);
        let trophies = levels.map(|(source, stars)| (stars > Some(0)).then(|| source.trophy())?);
        Ok(trophies.map(|board| Some(Encoder::new(self).still(&board?))).collect())
    }

    pub fn daily(self, game: &str) -> Result<wire::Daily, Message> {
        let daily = Daily { game: self.api.game(game)?, date: (self.api.today)() };
        let progress = self.api.store().progress()?;
        Ok(wire::Daily {
            level: self.level(&LevelSource::of_today(daily.game, daily.date)),
            stars: daily.stars(&progress),
            streak: daily.streak(&progress).map(|streak| self.translate(&streak)),
        })
    }

    pub fn rankings(self, from: usize) -> Result<wire::ListPart<wire::Ranking>, Message> {
        let all = self.api.store().rankings()?;
        let items = all.iter().skip(from).take(PART_LENGTH).map(|ranking| self.ranking(ranking));
        Ok(wire::ListPart { items: items.collect::<Result<_, _>>()?, total: all.len() })
    }

    pub fn replays(self, from: usize) -> Result<wire::ListPart<wire::SavedReplay>, Message> {
        let all = self.api.store().replays()?;
        let items = all.iter().skip(from).take(PART_LENGTH).map(|path| self.saved_replay(path));
        Ok(wire::ListPart { items: items.collect(), total: all.len() })
    }

    /// The store as a backup file.
    pub fn export(self) -> Result<String, Message> {
        Backup::of(&*self.api.store())?.to_json()
    }

    pub fn import(self, name: &str, bytes: &[u8]) -> Result<wire::Imported, Message> {
        // Nothing that is added to an unusable store would last.
        self.api.store_problem.clone().map_or(Ok(()), Err)?;
        let backup = decode(name, bytes).and_then(|text| Backup::read(name, &text));
        let backup = backup.map_err(|error| error.message())?;
        backup.add_to(&mut *self.api.store())?;
        Ok(wire::Imported { summary: self.translate(&backup.summary()) })
    }

    pub(super) fn saved_playback(self, name: &str) -> Result<Playback, Message> {
        let saved = self.api.store().replays()?;
        let path = saved.iter().find(|path| replay_name(path) == name);
        self.read_replay(path.ok_or_else(|| msg!("web-no-replay", name = Message::excerpt(name)))?)
    }

    fn read_replay(self, path: &Path) -> Result<Playback, Message> {
        Playback::read(&replay_name(path), &self.replay_text(path)?)
            .map_err(|error| error.message())
    }

    /// Its errors name the replay, but never the folder that it is in.
    fn replay_text(self, path: &Path) -> Result<String, Message> {
        let text = self.api.store().read_replay(path);
        text.map_err(|_| msg!("web-no-replay", name = replay_name(path)))
    }

    fn ranking(self, ranking: &Ranking) -> Result<wire::Ranking, Message> {
        let best = self.api.store().best(ranking)?;
        // A level that was played from a file is named without its folder.
        let level = Path::new(&ranking.level).file_name().unwrap_or_default().to_string_lossy();
        Ok(wire::Ranking {
            game: ranking.game.clone(),
            title: self
                .translate(&Ranking { level: level.into_owned(), ..ranking.clone() }.title()),
            settings: self.translate(&ranking.described_settings()),
            best: wire::Entry::list(&best, self.translator),
        })
    }

    fn saved_replay(self, path: &Path) -> wire::SavedReplay {
        let name = replay_name(path);
        match self.replay_summary(path) {
            Err(error) => wire::SavedReplay::Unreadable { name, error: self.translate(&error) },
            Ok(ReplaySummary { game, title, outcome, score, .. }) => {
                let [title, outcome] = [title, outcome].map(|message| self.translate(&message));
                let played_at = self.api.store().played_at(path);
                wire::SavedReplay::Readable { name, game, title, outcome, score, played_at }
            }
        }
    }

    fn replay_summary(self, path: &Path) -> Result<ReplaySummary, Message> {
        let bytes = self.replay_text(path)?.len();
        if let Some(cached) = self.api.replay_summaries().get(path).filter(|old| old.bytes == bytes)
        {
            return Ok(cached.clone());
        }
        let playback = self.read_replay(path)?;
        let (level, result) = (&playback.current().level, playback.own_result());
        let summary = ReplaySummary {
            bytes,
            game: level.game.about.id,
            title: level.heading(),
            outcome: level.game.outcome_name(result.outcome),
            score: result.score,
        };
        self.api.replay_summaries().insert(path.to_owned(), summary.clone());
        Ok(summary)
    }
}
