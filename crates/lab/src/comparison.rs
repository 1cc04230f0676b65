//! Plays every contender on the same levels and seeds.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use baldosa_arcade::external::{Failure, MoveTimes};
use baldosa_arcade::{GameEntry, Level, Match, MatchConfig, Occupant, Replay, SeatResult};
use baldosa_core::{Message, Outcome, msg};

use crate::Pool;
use crate::trace_summary::TraceSummary;

/// How many generated levels are cached, so that all contenders share the cost of making each.
const LEVELS_KEPT: usize = 64;

pub struct Contender {
    pub name: String,
    /// The bot, or the reason why it cannot play.
    pub occupant: Result<Occupant, Message>,
}

impl Contender {
    /// Renames contenders that share a name, as in `Ana` and `Ana (2)`.
    pub fn number_duplicate_names(contenders: &mut [Self]) {
        let mut taken = BTreeSet::new();
        for Self { name, occupant } in contenders {
            let copies = (2..).map(|copy| format!("{name} ({copy})"));
            let free = [name.clone()].into_iter().chain(copies).find(|it| taken.insert(it.clone()));
            *name = free.expect("there is no end to the copies");
            if let Ok(Occupant::Program(program)) = occupant {
                Arc::make_mut(program).name.clone_from(name);
            }
        }
    }
}

/// A name that is only a number is shown as “level N”.
pub(crate) fn level_name(level: &MatchConfig) -> Message {
    match level.source.name.as_str() {
        name if name.parse::<u32>().is_ok() => msg!("lab-level", name = name),
        name => name.into(),
    }
}

pub(crate) fn levels_name(levels: &[MatchConfig]) -> Message {
    if let [only] = levels { level_name(only) } else { msg!("lab-levels", count = levels.len()) }
}

/// The settings that have the same value on every level.
pub(crate) fn shared_settings(levels: &[MatchConfig]) -> Message {
    let settings = levels[0].settings.iter().filter(|setting| {
        levels.iter().all(|level| level.settings.iter().any(|other| other == *setting))
    });
    Message::list(settings.map(|(key, value)| format!("{key}={value}")))
}

/// A *fixture* is one level from one seed. A *round* is every level from one seed.
pub struct Comparison {
    /// A contender takes all the seats. Where seats compete it takes the first, against the others.
    pub levels: Vec<MatchConfig>,
    pub contenders: Vec<Contender>,
    pub seed: u64,
    pub rounds: u64,
    pub max_ticks: u64,
    /// Whether to keep replays and traces, which a report needs.
    pub is_detailed: bool,
    /// Whether each contender also plays beside each other one, where a level has several seats.
    pub has_pairs: bool,
}

/// The indices of two contenders. They are equal when one contender fills every seat.
pub(crate) type Team = [usize; 2];

pub struct Episode {
    pub(crate) team: Team,
    pub(crate) level: usize,
    pub(crate) round: u64,
    pub(crate) outcome: Outcome,
    pub(crate) ticks: u64,
    pub(crate) score: i64,
    pub(crate) failure: Option<Failure>,
    /// About the first move that a server missed.
    warning: Option<Message>,
    pub(crate) move_times: MoveTimes,
    pub(crate) replay: Option<Replay>,
    pub(crate) trace: Option<TraceSummary>,
}

/// A pair takes the seats in turn, and swaps them from one round to the next.
fn contender_in_seat(team: Team, round: u64, seat: usize) -> usize {
    team[(seat + round as usize) % 2]
}

impl Episode {
    /// The contender that missed a move, and the warning of it.
    pub fn warning(&self) -> Option<(usize, Message)> {
        Some((self.team[0], self.warning.clone()?))
    }

    /// The contender that failed, if one did.
    pub(crate) fn failed_contender(&self) -> Option<usize> {
        self.failure.as_ref().map(|failure| contender_in_seat(self.team, self.round, failure.seat))
    }
}

impl Comparison {
    /// Whether any contender is able to play.
    pub fn has_players(&self) -> bool {
        self.playable().next().is_some()
    }

    pub fn game(&self) -> GameEntry {
        self.levels[0].source.game
    }

    /// The indices of the contenders that can play.
    pub(crate) fn playable(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.contenders.len()).filter(|&index| self.contenders[index].occupant.is_ok())
    }

    /// The teams of one contender, and then the pairs.
    fn teams(&self) -> [Vec<Team>; 2] {
        let has_pairs = self.has_pairs
            && !self.game().is_per_seat
            && self.levels.iter().all(|level| level.seats.len() > 1);
        let pairs =
            self.playable().flat_map(|first| self.playable().map(move |second| [first, second]));
        [
            self.playable().map(|contender| [contender; 2]).collect(),
            pairs.filter(|[first, second]| has_pairs && first < second).collect(),
        ]
    }

    fn fixture_count(&self) -> u64 {
        self.rounds.saturating_mul(self.levels.len() as u64)
    }

    pub fn episode_count(&self) -> u64 {
        self.fixture_count().saturating_mul(self.teams().concat().len() as u64)
    }

    /// Plays round by round, so that an interrupted comparison is still fair. Pairs play last.
    /// `take` gets each episode in order, and can stop the comparison by failing.
    pub fn play<E>(
        &self,
        pool: &Pool,
        mut take: impl FnMut(Episode) -> Result<(), E>,
    ) -> Result<(), E> {
        let cached_levels = Mutex::new(BTreeMap::<u64, Arc<OnceLock<Level>>>::new());
        self.teams().into_iter().try_for_each(|teams| {
            let count = teams.len() as u64;
            cached_levels.lock().unwrap_or_else(PoisonError::into_inner).clear();
            let job = |job: u64| {
                let fixture = job / count;
                let mut cached_levels =
                    cached_levels.lock().unwrap_or_else(PoisonError::into_inner);
                let level = cached_levels.entry(fixture).or_default().clone();
                if cached_levels.len() > LEVELS_KEPT {
                    cached_levels.pop_first();
                }
                drop(cached_levels);
                self.episode(teams[(job % count) as usize], fixture, &level, pool)
            };
            pool.map(self.fixture_count().saturating_mul(count), job, &mut take)
        })
    }

    fn episode(
        &self,
        team: Team,
        fixture: u64,
        cached_level: &OnceLock<Level>,
        pool: &Pool,
    ) -> Option<Episode> {
        let levels = self.levels.len() as u64;
        let (round, level) = (fixture / levels, (fixture % levels) as usize);
        let (config, seed) = (&self.levels[level], self.seed + round);
        let seats = (0..config.seats.len()).map(|seat| contender_in_seat(team, round, seat));
        let mut seats =
            Vec::from_iter(seats.flat_map(|contender| self.contenders[contender].occupant.clone()));
        if self.game().is_per_seat {
            seats[1..].clone_from_slice(&config.seats[1..]);
        }
        let played = cached_level.get_or_init(|| config.level(seed)).clone();
        let is_detailed = self.is_detailed && team[0] == team[1];
        let game = Match::new(played, config.settings.clone(), seats, seed);
        let mut game = if is_detailed { game.recorded() } else { game };
        let mut trace = is_detailed.then(|| TraceSummary::start(&game)).flatten();
        let keep_going = |game: &Match| {
            trace.iter_mut().for_each(|trace| trace.follow(game));
            pool.is_running()
        };
        game.finish_while(self.max_ticks, keep_going).then_some(())?;
        trace.iter_mut().for_each(|trace| trace.follow(&game));
        let (result, replay) = (game.result(), game.replay());
        let (SeatResult { outcome, score }, ticks) = (result.seen_from(Some(0)), result.ticks);
        Some(Episode {
            team,
            level,
            round,
            outcome,
            ticks,
            score,
            move_times: game.move_times.into_iter().sum(),
            failure: game.failure,
            warning: game.warning,
            replay,
            trace,
        })
    }
}
