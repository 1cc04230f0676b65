//! A sitting at one game: a series of levels, what carries over between them, and what is saved.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use baldosa_core::scene::{Row, Scene};
use baldosa_core::{Campaign, Message, msg};
use sha2::{Digest, Sha256};

use crate::store::{CAMPAIGN, Entry, Progress, Store, Table};
use crate::{Error, Level, Match, Options, Prepared, Stage, fresh_seed};

pub struct Outing {
    pub now: Match,
    /// The name to rank games under, if not the last one used.
    pub player: Option<String>,
    stages: Vec<Prepared>,
    place: usize,
    /// Whether the stages are played in one go, for one score and one clock.
    continuous: bool,
    /// The seed that the user asked for, which every match then takes.
    fixed_seed: Option<u64>,
    carried_score: i64,
    carried_time: Duration,
    replay_is_saved: bool,
    is_ranked: bool,
    is_casual: bool,
}

/// What was saved of a match.
#[derive(Default)]
pub struct Receipt {
    pub replay: Option<PathBuf>,
    /// The best games of its table, and its own id, whether or not it is among them.
    pub ranking: Option<(Vec<Entry>, i64)>,
    pub problems: Vec<Message>,
}

fn recorded_if_played(now: Match) -> Match {
    if now.has_people() { now.recorded() } else { now }
}

impl Outing {
    /// Begins at the stage at `place`. Without one, it plays them all from the first.
    pub fn new(
        stages: &[Stage],
        place: Option<usize>,
        options: &Options,
        seed: Option<u64>,
    ) -> Result<Self, Error> {
        let continuous = place.is_none()
            && stages.len() > 1
            && stages[0].game.about.campaign == Campaign::Continuous;
        let stages = stages[place.unwrap_or(0)..]
            .iter()
            .map(|stage| stage.prepare(options))
            .collect::<Result<Vec<_>, _>>()?;
        let now = Self::begin(&stages[0], seed);
        Ok(Self { continuous, fixed_seed: seed, ..Self::of(now, stages) })
    }

    fn of(now: Match, stages: Vec<Prepared>) -> Self {
        Self {
            now,
            player: None,
            stages,
            place: 0,
            continuous: false,
            fixed_seed: None,
            carried_score: 0,
            carried_time: Duration::ZERO,
            replay_is_saved: false,
            is_ranked: false,
            is_casual: false,
        }
    }

    /// Tries a level that is being made. It is kept as a replay, but earns no rank.
    pub fn trying(level: Level, options: &Options, seed: Option<u64>) -> Result<Self, Error> {
        Ok(Self { is_casual: true, ..Self::new(&[level.into()], None, options, seed)? })
    }

    /// Goes on with a match that others began. It is kept as a replay, but earns no rank or star.
    pub(crate) fn taking_over(now: Match, stage: Prepared) -> Self {
        Self { is_casual: true, ..Self::of(now, vec![stage]) }
    }

    fn begin(stage: &Prepared, seed: Option<u64>) -> Match {
        recorded_if_played(stage.begin(seed.unwrap_or_else(fresh_seed)))
    }

    fn go_to(&mut self, place: usize) {
        self.now = Self::begin(&self.stages[place], self.fixed_seed);
        (self.place, self.replay_is_saved, self.is_ranked) = (place, false, false);
    }

    /// Whether it began in a replay or an editor, so that its level could be anything.
    pub fn is_casual(&self) -> bool {
        self.is_casual
    }

    /// Whether every level takes this many players.
    pub fn takes(&self, players: usize) -> bool {
        self.stages.iter().all(|own| own.stage.label().players.contains(&players))
    }

    /// Begins again with a number of seats that it [takes](Self::takes). New ones get a bot like
    /// the last.
    pub fn set_seats(&mut self, players: usize) {
        for Prepared { seats, .. } in &mut self.stages {
            seats.resize(players, seats[seats.len() - 1].as_bot());
        }
        let Prepared { settings, seats, .. } = self.stages[self.place].clone();
        self.now =
            recorded_if_played(Match::new(self.now.level.clone(), settings, seats, self.now.seed));
    }

    pub fn has_next(&self) -> bool {
        self.place + 1 < self.stages.len() && self.now.outcome().is_some_and(|outcome| outcome.won)
    }

    /// Whether a campaign stands between two of its levels.
    pub fn is_midway(&self) -> bool {
        self.continuous && self.has_next()
    }

    pub fn next(&mut self) {
        if self.continuous {
            (self.carried_score, self.carried_time) = (self.score(), self.time());
        }
        self.go_to(self.place + 1);
    }

    /// Plays the level again, or a whole campaign from its first.
    pub fn restart(&mut self) {
        (self.carried_score, self.carried_time) = (0, Duration::ZERO);
        self.go_to(if self.continuous { 0 } else { self.place });
    }

    /// Whether a restart goes back to an earlier level.
    pub fn restarts_campaign(&self) -> bool {
        self.continuous && self.place > 0
    }

    pub fn score(&self) -> i64 {
        self.carried_score + self.now.score()
    }

    pub fn time(&self) -> Duration {
        self.carried_time + self.now.elapsed()
    }

    pub fn title(&self) -> Message {
        let level = &self.now.level;
        match self.continuous {
            true => msg!(
                "title-in-campaign",
                game = level.game.says("name"),
                level = level.title(),
                place = self.place + 1,
                of = self.stages.len()
            ),
            false => level.heading(),
        }
    }

    pub fn scene(&self) -> Scene {
        let mut heading = vec![Row::figure(msg!("score"), self.score())];
        if self.now.level.game.about.campaign == Campaign::Continuous {
            heading.push(Row::figure(msg!("time"), Message::clock(self.time().as_secs())));
        }
        self.now.scene_under(heading)
    }

    /// The result item by item, up to the total.
    pub fn summary(&self) -> Vec<Row> {
        let carried = self
            .restarts_campaign()
            .then(|| Row::figure(msg!("earlier-levels"), self.carried_score));
        self.now.summary().into_iter().chain(carried).collect()
    }

    /// Saves a match that has ended. A campaign that can go on is not ranked yet.
    pub fn conclude(&mut self, store: &mut dyn Store) -> Receipt {
        self.save(store, !self.is_midway())
    }

    /// Saves whatever is unsaved, before a restart or a departure. A level given up halfway is not
    /// ranked, but a campaign is, once it has cleared a level.
    pub fn leave(&mut self, store: &mut dyn Store) -> Receipt {
        self.save(store, self.now.outcome().is_some() || self.restarts_campaign())
    }

    fn save(&mut self, store: &mut dyn Store, rank: bool) -> Receipt {
        let mut receipt = Receipt::default();
        // Only people's matches are recorded.
        let Some(replay) = self.now.replay() else { return receipt };
        let verdict = self.now.verdict();
        if !std::mem::replace(&mut self.replay_is_saved, true) && verdict.ticks > 0 {
            receipt.replay =
                store.add_replay(&replay).map_err(|problem| receipt.problems.push(problem)).ok();
            let stage = &self.stages[self.place].stage;
            if stage.is_built_in && verdict.outcome.won {
                let (game, level) = (stage.game.about.id.to_owned(), stage.name.clone());
                let progress = Progress { game, level, stars: verdict.stars, score: verdict.score };
                receipt.problems.extend(store.add_progress(&progress).err());
            }
        }
        if rank && !self.is_casual && !std::mem::replace(&mut self.is_ranked, true) {
            let outcome =
                if self.is_midway() { crate::running::ABANDONED } else { verdict.outcome };
            receipt.ranking =
                self.rank(store, outcome.id).map_err(|problem| receipt.problems.push(problem)).ok();
        }
        receipt
    }

    /// Ranks the game at once, so that it is kept even if no name is typed.
    fn rank(&self, store: &mut dyn Store, outcome: &str) -> Result<(Vec<Entry>, i64), Message> {
        let entry = Entry {
            name: self.player.clone().map_or_else(|| store.last_name(), Ok)?,
            score: self.score(),
            milliseconds: self.time().as_millis() as i64,
            outcome: outcome.to_owned(),
            ..Entry::default()
        };
        let table = self.table();
        let id = store.add_entry(&table, &entry)?;
        Ok((store.best(&table)?, id))
    }

    fn table(&self) -> Table {
        let stages =
            if self.continuous { &self.stages[..] } else { &self.stages[self.place..=self.place] };
        let mut digest = Sha256::new();
        let mut settings = BTreeMap::<String, Vec<String>>::new();
        for (place, stage) in stages.iter().enumerate() {
            // No level's text holds a NUL.
            digest.update(if place == 0 { "" } else { "\0" });
            let level =
                if self.continuous { stage.level(self.now.seed) } else { self.now.level.clone() };
            digest.update(level.text.as_bytes());
            stage
                .settings
                .iter()
                .filter(|(key, _)| !stage.stage.game.about.level_settings.contains(key))
                .for_each(|(key, value)| {
                    settings.entry(key.to_owned()).or_default().push(value.to_string())
                });
        }
        let one_or_each = |(key, values): (String, Vec<String>)| {
            let same = values.iter().all(|value| *value == values[0]);
            (key, if same { values[0].clone() } else { values.join(",") })
        };
        let first = &stages[0].stage;
        let level = match (self.continuous, first.is_built_in) {
            (false, _) => first.name.clone(),
            (true, true) => CAMPAIGN.to_owned(),
            (true, false) => {
                std::path::Path::new(&first.name).with_file_name("").to_string_lossy().into_owned()
            }
        };
        Table {
            game: first.game.about.id.to_owned(),
            level,
            digest: digest.finalize().iter().map(|byte| format!("{byte:02x}")).collect(),
            rules: first.game.about.rules,
            settings: settings.into_iter().map(one_or_each).collect(),
            players: self.now.seats().len() as u32,
        }
    }
}
