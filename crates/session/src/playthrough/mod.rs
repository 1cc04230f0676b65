//! A series of levels that are played in order, and the score and time carried between them.

mod ranking;
mod share;

use std::collections::BTreeMap;
use std::time::Duration;

use baldosa_arcade::{
    ABANDONED, Challenge, Error, Level, LevelSource, Match, MatchConfig, Occupant, Options,
    Viewpoint,
};
use baldosa_core::scene::Row;
use baldosa_core::{Campaign, Message, Offer, Outcome, Review, msg};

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
#[derive(PartialEq, Eq)]
enum Origin {
    Chosen,
    Editor,
    Challenge(Box<Challenge>),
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
    /// Whether a bot is showing how the level can be played, in place of the people.
    pub(crate) is_demonstration: bool,
    origin: Origin,
    seeds: Seeds,
    carried_scores: BTreeMap<Viewpoint, i64>,
    carried_time: Duration,
}

impl Playthrough {
    /// Starts at the level at index `first`. With `None`, it plays them all as one campaign, in
    /// a game that has such campaigns.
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
        if let (Some(daily), Seeds::Fresh(_)) = (levels[0].source.daily(), seeds) {
            seeds = Seeds::Fixed(daily.seed());
        }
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
            is_demonstration: false,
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

    /// Plays a challenge's level from its seed, however often it is restarted.
    pub fn challenge(challenge: Challenge) -> Result<Self, Message> {
        let (config, seed) = (challenge.config()?, challenge.seed());
        let first = Self::of(config.start(seed).on_screen(), vec![config], Seeds::Fixed(seed));
        Ok(Self { origin: Origin::Challenge(Box::new(challenge)), ..first })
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

    /// Whether the stars of this match are the players' own.
    pub(crate) fn shows_stars(&self) -> bool {
        !self.is_taken_over() && !self.is_demonstration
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
        (self.current, self.is_demonstration) = (game.on_screen(), false);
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

    /// Whether this level has been won, and not by a bot that people play against.
    pub(crate) fn is_won_by_people(&self) -> bool {
        let has_won = |viewpoint| self.current.result().seen_from(viewpoint).outcome.won;
        self.viewpoints_of_people().into_iter().any(has_won)
    }

    /// Whether this level has been won, and another follows it.
    pub(crate) fn has_next(&self) -> bool {
        self.index + 1 < self.levels.len()
            && !self.is_given_up
            && self.current.outcome().is_some()
            && self.is_won_by_people()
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

    pub(crate) fn review(&self) -> Review {
        let mut review = self.current.review();
        // An offer is about one level, and a campaign cannot go back to the start of one.
        review.offer.take_if(|_| self.is_continuous || self.is_demonstration);
        if self.is_demonstration {
            review.notes = vec![msg!("demonstrated")];
        } else if self.is_taken_over() {
            review.notes = vec![msg!("taken-over")];
        } else if let Origin::Challenge(challenge) = &self.origin {
            // A retry with other settings would no longer be the same game.
            review.offer.take_if(|offer| matches!(offer, Offer::Retry { .. }));
            review.notes.insert(
                0,
                challenge.verdict(self.current.score_of(self.viewpoints_of_people()[0])),
            );
        }
        review
    }

    pub(crate) fn accept(&mut self, offer: &Offer) {
        match *offer {
            Offer::Retry { settings, .. } => {
                self.levels.iter_mut().for_each(|level| level.set(settings));
                self.restart();
            }
            Offer::Watch { bot, .. } => {
                let Match { level, seed, .. } = &self.current;
                let seats = vec![Occupant::Bot(bot); self.current.seats().len()];
                let settings = self.levels[self.index].settings.clone();
                self.current = Match::new(level.clone(), settings, seats, *seed).on_screen();
                self.is_demonstration = true;
            }
            _ => self.restart(),
        }
    }

    fn start_level(&mut self, index: usize) {
        self.current = self.levels[index].start(self.seeds.next()).on_screen();
        (self.index, self.is_demonstration) = (index, false);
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
            _ if self.is_demonstration => msg!("title-demonstration", title = level.heading()),
            true => msg!(
                "title-in-campaign",
                game = level.game.message("name"),
                level = level.title(),
                place = self.index + 1,
                of = self.levels.len()
            ),
            false if self.source().daily().is_some() => {
                msg!("title", game = level.game.message("name"), level = self.source().title())
            }
            false => level.heading(),
        }
    }

    /// The rows above the game's own panels.
    pub(crate) fn score_rows(&self, viewpoint: Viewpoint) -> Vec<Row> {
        let mut rows = Vec::from_iter(self.current.score_row(viewpoint, self.score(viewpoint)));
        if let Origin::Challenge(challenge) = &self.origin {
            rows.push(Row::stat(msg!("challenge-score"), challenge.score));
        }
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
}
