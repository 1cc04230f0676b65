//! A series of levels that are played in order, and the score and time carried between them.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use baldosa_arcade::store::{CAMPAIGN, Ranking};
use baldosa_arcade::{
    ABANDONED, Error, Level, LevelSource, Match, MatchConfig, Options, Viewpoint,
};
use baldosa_core::scene::Row;
use baldosa_core::{Campaign, Message, Outcome, msg};
use sha2::{Digest, Sha256};

/// Where each match gets its seed.
#[derive(Clone, Copy)]
pub enum Seeds {
    /// The user asked for this seed, so every match takes it.
    Fixed(u64),
    Fresh(fn() -> u64),
    /// The first match takes the seed of the level that was previewed, and the others fresh ones.
    Previewed(u64, fn() -> u64),
}

impl Seeds {
    pub fn fixed_or(seed: Option<u64>, fresh_seed: fn() -> u64) -> Self {
        seed.map_or(Self::Fresh(fresh_seed), Self::Fixed)
    }

    fn next(&mut self) -> u64 {
        match *self {
            Self::Fixed(seed) => seed,
            Self::Fresh(fresh_seed) => fresh_seed(),
            Self::Previewed(seed, fresh_seed) => {
                *self = Self::Fresh(fresh_seed);
                seed
            }
        }
    }
}

/// Where a match comes from. Only a chosen one is ranked.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    Chosen,
    Editor,
    TakenOver,
    /// Played again after a take-over, on a level that is not built in.
    Replay,
}

pub struct Playthrough {
    pub(crate) current: Match,
    levels: Vec<MatchConfig>,
    index: usize,
    /// Whether all the levels count toward one score and one time.
    is_continuous: bool,
    /// Whether the players gave up a continuous campaign before its end.
    is_given_up: bool,
    origin: Origin,
    seeds: Seeds,
    carried_scores: BTreeMap<Viewpoint, i64>,
    carried_time: Duration,
}

impl Playthrough {
    /// Starts at the level at index `first`. With `None`, it plays the whole campaign.
    pub fn new(
        sources: &[LevelSource],
        first: Option<usize>,
        options: &Options,
        mut seeds: Seeds,
    ) -> Result<Self, Error> {
        let is_continuous = first.is_none()
            && sources.len() > 1
            && sources[0].game.about.campaign == Campaign::Continuous;
        let levels = sources[first.unwrap_or(0)..].iter().map(|source| source.configure(options));
        let levels = levels.collect::<Result<Vec<_>, _>>()?;
        let current = levels[0].start(seeds.next()).on_screen();
        Ok(Self { is_continuous, ..Self::of(current, levels, seeds) })
    }

    fn of(current: Match, levels: Vec<MatchConfig>, seeds: Seeds) -> Self {
        Self {
            current,
            levels,
            index: 0,
            is_continuous: false,
            is_given_up: false,
            origin: Origin::Chosen,
            seeds,
            carried_scores: BTreeMap::new(),
            carried_time: Duration::ZERO,
        }
    }

    /// Plays a level that is being edited.
    pub fn playtest(level: Level, options: &Options, seeds: Seeds) -> Result<Self, Error> {
        Ok(Self { origin: Origin::Editor, ..Self::new(&[level.into()], None, options, seeds)? })
    }

    /// Continues a match from a replay.
    pub(crate) fn taking_over(current: Match, config: MatchConfig, seeds: Seeds) -> Self {
        Self { origin: Origin::TakenOver, ..Self::of(current, vec![config], seeds) }
    }

    pub fn is_ranked(&self) -> bool {
        self.origin == Origin::Chosen
    }

    pub(crate) fn is_taken_over(&self) -> bool {
        self.origin == Origin::TakenOver
    }

    pub(crate) fn source(&self) -> &LevelSource {
        &self.levels[self.index].source
    }

    /// Whether this level and all that can follow it allow this many players.
    pub(crate) fn allows(&self, players: usize) -> bool {
        let first = if self.is_continuous { 0 } else { self.index };
        self.levels[first..].iter().all(|level| level.source.label().players.contains(&players))
    }

    /// Starts the level again with a number of seats that it [allows](Self::allows). Each new seat
    /// gets the bot of the last one.
    pub(crate) fn set_seat_count(&mut self, players: usize) {
        for MatchConfig { seats, .. } in &mut self.levels {
            seats.resize(players, seats[seats.len() - 1].as_bot());
        }
        let MatchConfig { settings, seats, .. } = self.levels[self.index].clone();
        let game = Match::new(self.current.level.clone(), settings, seats, self.current.seed);
        self.current = game.on_screen();
    }

    /// Whose results are saved: those of each person's seat, or else those of the whole game.
    pub(crate) fn viewpoints_of_people(&self) -> Vec<Viewpoint> {
        let seats = self.current.seats();
        let people = (0..seats.len()).filter(|&seat| seats[seat].is_person());
        match self.current.level.game.is_per_seat && self.current.has_people() {
            true => people.map(Some).collect(),
            false => vec![None],
        }
    }

    /// Whether this level has been won, and another follows it.
    pub(crate) fn has_next(&self) -> bool {
        let has_won = |viewpoint| self.current.result().seen_from(viewpoint).outcome.won;
        self.index + 1 < self.levels.len()
            && !self.is_given_up
            && self.current.outcome().is_some()
            && self.viewpoints_of_people().into_iter().any(has_won)
    }

    /// Whether a continuous campaign is between two of its levels.
    pub(crate) fn is_between_levels(&self) -> bool {
        self.is_continuous && self.has_next()
    }

    /// Whether earlier levels count toward the score. A restart then goes back to the first.
    pub(crate) fn has_earlier_levels(&self) -> bool {
        self.is_continuous && self.index > 0
    }

    pub(crate) fn give_up(&mut self) {
        self.is_given_up = true;
    }

    /// The outcome if play goes no further. A campaign with levels still to play is abandoned.
    pub(crate) fn final_outcome(&self, viewpoint: Viewpoint) -> Outcome {
        match self.is_given_up || self.is_between_levels() {
            true => ABANDONED,
            false => self.current.result().seen_from(viewpoint).outcome,
        }
    }

    pub(crate) fn next_level(&mut self) {
        if self.is_continuous {
            let viewpoints = (0..self.current.seats().len()).map(Some).chain([None]);
            let scores = viewpoints.map(|viewpoint| (viewpoint, self.score(viewpoint))).collect();
            (self.carried_scores, self.carried_time) = (scores, self.time());
        }
        self.start_level(self.index + 1);
    }

    pub(crate) fn restart(&mut self) {
        // After a take-over, a built-in level that is played from its start counts as any other.
        if self.is_taken_over() {
            match self.levels[0].as_built_in(&self.current.level, self.current.seed) {
                Some(config) => (self.levels[0], self.origin) = (config, Origin::Chosen),
                None => self.origin = Origin::Replay,
            }
        }
        (self.carried_scores, self.carried_time, self.is_given_up) = Default::default();
        self.start_level(if self.is_continuous { 0 } else { self.index });
    }

    fn start_level(&mut self, index: usize) {
        self.current = self.levels[index].start(self.seeds.next()).on_screen();
        self.index = index;
    }

    fn carried_score(&self, viewpoint: Viewpoint) -> i64 {
        self.carried_scores.get(&viewpoint).copied().unwrap_or(0)
    }

    pub(crate) fn score(&self, viewpoint: Viewpoint) -> i64 {
        self.carried_score(viewpoint) + self.current.score_of(viewpoint)
    }

    pub(crate) fn time(&self) -> Duration {
        self.carried_time + self.current.elapsed()
    }

    pub(crate) fn title(&self) -> Message {
        let level = &self.current.level;
        match self.is_continuous {
            true => msg!(
                "title-in-campaign",
                game = level.game.message("name"),
                level = level.title(),
                place = self.index + 1,
                of = self.levels.len()
            ),
            false => level.heading(),
        }
    }

    /// The rows above the game's own panels.
    pub(crate) fn score_rows(&self, viewpoint: Viewpoint) -> Vec<Row> {
        let mut rows = vec![Row::stat(msg!("score"), self.score(viewpoint))];
        if self.current.level.game.about.campaign == Campaign::Continuous {
            rows.push(Row::stat(msg!("time"), Message::clock(self.time().as_secs())));
        }
        rows
    }

    /// The itemised result, without the total.
    pub(crate) fn summary(&self, viewpoint: Viewpoint) -> Vec<Row> {
        let carried = || Row::stat(msg!("earlier-levels"), self.carried_score(viewpoint));
        self.current.summary().into_iter().chain(self.has_earlier_levels().then(carried)).collect()
    }

    /// The ranking that the current level, or the whole continuous campaign, belongs to.
    pub(crate) fn ranking(&self) -> Ranking {
        let range =
            if self.is_continuous { 0..self.levels.len() } else { self.index..self.index + 1 };
        let configs = &self.levels[range];
        let (first, about) = (&configs[0].source, self.current.level.game.about);
        let mut digest = Sha256::new();
        let mut settings = BTreeMap::<String, Vec<String>>::new();
        for (index, config) in configs.iter().enumerate() {
            // NUL is a safe separator, since no level's text holds one.
            digest.update(if index == 0 { "" } else { "\0" });
            // The levels that a source makes from different seeds share one ranking.
            let is_fixed = !config.source.is_seeded() && !config.source.is_generated();
            match is_fixed {
                true => digest.update(config.level(self.current.seed).plain_text()),
                false => digest.update(&config.source.name),
            }
            // A setting that only shapes the level is already covered by a fixed level's text.
            for (key, value) in config.settings.iter() {
                if !is_fixed || !about.level_settings.contains(&key) {
                    settings.entry(key.to_owned()).or_default().push(value.to_string());
                }
            }
        }
        let one_value_or_each_levels = |(key, values): (String, Vec<String>)| {
            let are_equal = values.iter().all(|value| *value == values[0]);
            (key, if are_equal { values[0].clone() } else { values.join(",") })
        };
        let level = match (self.is_continuous, first.is_built_in) {
            (false, _) => first.name.clone(),
            (true, true) => CAMPAIGN.to_owned(),
            (true, false) => {
                Path::new(&first.name).with_file_name("").to_string_lossy().into_owned()
            }
        };
        Ranking {
            game: about.id.to_owned(),
            level,
            digest: digest.finalize().iter().map(|byte| format!("{byte:02x}")).collect(),
            rules: configs[0].settings.rules(),
            settings: settings.into_iter().map(one_value_or_each_levels).collect(),
            players: self.current.seats().len() as u32,
        }
    }
}
