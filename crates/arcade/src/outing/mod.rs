//! A sitting at one game: a series of levels, and what carries over between them.

mod saving;

use std::time::Duration;

use baldosa_core::scene::{Row, Scene};
use baldosa_core::{Campaign, Message, msg};

use crate::{Error, Level, Match, Options, Prepared, Stage, fresh_seed};
pub use saving::Receipt;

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
        let mut heading = vec![Row::stat(msg!("score"), self.score())];
        if self.now.level.game.about.campaign == Campaign::Continuous {
            heading.push(Row::stat(msg!("time"), Message::clock(self.time().as_secs())));
        }
        self.now.scene_under(heading)
    }

    /// The result item by item, up to the total.
    pub fn summary(&self) -> Vec<Row> {
        let carried =
            self.restarts_campaign().then(|| Row::stat(msg!("earlier-levels"), self.carried_score));
        self.now.summary().into_iter().chain(carried).collect()
    }
}
