//! A tournament: contenders play each other one against one, and are rated. See `docs/tournaments.md`.

mod journal;
mod ratings;
mod replay_player;
mod report;
mod standings;
mod swiss;
mod tables;

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use baldosa_arcade::external::{Failure, MoveTimes};
use baldosa_arcade::{GameEntry, Match, MatchConfig, Occupant, Replay};
use baldosa_core::{Rng, Stream, Translator};
use serde::{Deserialize, Serialize};

use crate::{Contender, Pool};
pub use journal::Journal;
pub use report::report;
pub use standings::Standings;

pub struct Tournament {
    /// Each has two seats, which the contenders take.
    pub levels: Vec<MatchConfig>,
    pub contenders: Vec<Contender>,
    pub format: Format,
    pub seed: u64,
    /// How many seeds a pair plays on each level. Each is played twice, with the seats swapped.
    pub episodes: u64,
    /// A game that lasts this long is a draw.
    pub max_ticks: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    RoundRobin,
    Swiss { rounds: u64 },
}

/// The indices of two contenders.
type Pair = [usize; 2];

#[derive(Clone, Copy)]
struct Fixture {
    seats: Pair,
    level: usize,
    seed: u64,
}

/// How a game went. All is by seat.
#[derive(Clone, Serialize, Deserialize)]
struct Played {
    winner: Option<usize>,
    /// Why the loser forfeited the game, if it did.
    failure: Option<String>,
    /// About the first move that a server missed.
    warning: Option<String>,
    times: [MoveTimes; 2],
    /// A letter for each seat on each tick. The bots' notes are not kept, since others will see this.
    actions: String,
}

impl Played {
    fn is_forfeited_by(&self, seat: usize) -> bool {
        self.failure.is_some() && self.winner != Some(seat)
    }
}

/// The games of a tournament, as far as it has got.
#[derive(Default)]
pub struct Games(Vec<(Fixture, Played)>);

impl Games {
    pub fn count(&self) -> u64 {
        self.0.len() as u64
    }
}

impl Format {
    /// With more contenders than this, a round robin takes too long.
    const LARGEST_ROUND_ROBIN: usize = 24;

    pub fn usual(contenders: usize) -> Self {
        if contenders <= Self::LARGEST_ROUND_ROBIN {
            Self::RoundRobin
        } else {
            Self::swiss(contenders)
        }
    }

    /// It has the rounds that leave one contender unbeaten, and three more to order the rest.
    pub fn swiss(contenders: usize) -> Self {
        let rounds = contenders.next_power_of_two().ilog2() as usize + 3;
        Self::Swiss { rounds: rounds.min(contenders.saturating_sub(1)).max(1) as u64 }
    }

    pub fn id(self) -> &'static str {
        if self == Self::RoundRobin { "round-robin" } else { "swiss" }
    }

    pub fn rounds(self) -> u64 {
        if let Self::Swiss { rounds } = self { rounds } else { 1 }
    }
}

impl Tournament {
    pub fn game(&self) -> GameEntry {
        self.levels[0].source.game
    }

    /// The contenders that can play, by name, so that nothing depends on how they were listed.
    fn entrants(&self) -> Vec<usize> {
        let can_play = |&index: &usize| self.contenders[index].occupant.is_ok();
        let mut entrants = Vec::from_iter((0..self.contenders.len()).filter(can_play));
        entrants.sort_by_key(|&index| &self.contenders[index].name);
        entrants
    }

    pub fn game_count(&self) -> u64 {
        let entrants = self.entrants().len() as u64;
        let pairs = match self.format {
            Format::RoundRobin => entrants * entrants.saturating_sub(1) / 2,
            Format::Swiss { rounds } => rounds.saturating_mul(entrants / 2),
        };
        pairs.saturating_mul(self.games_per_pair())
    }

    fn games_per_pair(&self) -> u64 {
        self.episodes.saturating_mul(2 * self.levels.len() as u64)
    }

    /// Leaves out each program that cannot make its first move, and returns their failures. Such a
    /// program would only hand out wins, and slowly if it hangs.
    pub fn try_out_programs(&mut self, pool: &Pool, on_tried: impl Fn() + Sync) -> Vec<Failure> {
        let job = |index: u64| {
            let bot = self.contenders[index as usize].occupant.clone().ok();
            let failure = bot.filter(|bot| bot.program().is_some()).and_then(|bot| {
                let mut config = self.levels[0].clone();
                config.seats[0] = bot;
                // One that fails only from some starts can still play. One that hangs gets one try.
                let failure = config.try_out(0)?;
                let always_fails = failure.reason() != "exited"
                    || (1..TRIES).all(|seed| config.try_out(seed).is_some());
                always_fails.then_some(failure)
            });
            on_tried();
            Some((index as usize, failure?))
        };
        let failures = pool.collect(self.contenders.len() as u64, job);
        for (index, failure) in &failures {
            self.contenders[*index].occupant = Err(failure.summary());
        }
        failures.into_iter().map(|(_, failure)| failure).collect()
    }

    /// Plays the games that the journal lacks, until all are done or the pool is stopped.
    pub fn play(
        &self,
        pool: &Pool,
        journal: &Journal,
        translator: &Translator,
        on_played: impl Fn() + Sync,
    ) -> Games {
        let (mut games, entrants) = (Games::default(), self.entrants());
        let digests = Vec::from_iter(self.contenders.iter().map(journal::digest));
        let mut draw = swiss::Draw::new(entrants.clone(), &mut Rng::new(self.seed, Stream::World));
        for round in (0..self.format.rounds()).take_while(|_| pool.is_running()) {
            let pairs = match self.format {
                Format::RoundRobin => all_pairs(&entrants),
                Format::Swiss { .. } => draw.next_round(&standings::shares(self, &games)),
            };
            let job = |number: u64| {
                let fixture = self.fixture(&pairs, round, number);
                let key = journal::key(self, fixture, &digests);
                let played = journal.recall(&key).or_else(|| {
                    let played = self.play_game(fixture, pool, translator)?;
                    if !self.has_server_fault(fixture, &played) {
                        journal.add(&key, &played);
                    }
                    Some(played)
                })?;
                on_played();
                Some((fixture, played))
            };
            games.0.extend(pool.collect(pairs.len() as u64 * self.games_per_pair(), job));
        }
        games
    }

    /// Such a game is played again after an interruption, since the server may be back by then.
    fn has_server_fault(&self, fixture: Fixture, played: &Played) -> bool {
        (0..2).any(|seat| {
            let bot = self.contenders[fixture.seats[seat]].occupant.as_ref().ok();
            bot.and_then(Occupant::program).is_some_and(|program| program.is_server)
                && (played.is_forfeited_by(seat) || played.times[seat].missed > 0)
        })
    }

    /// All the pairs of a round play the same seeds, and each round has seeds of its own.
    fn fixture(&self, pairs: &[Pair], round: u64, number: u64) -> Fixture {
        let (pair_count, level_count) = (pairs.len() as u64, self.levels.len() as u64);
        let (turn, pair) = (number / 2 / pair_count, number / 2 % pair_count);
        let [first, second] = pairs[pair as usize];
        Fixture {
            seats: if number.is_multiple_of(2) { [first, second] } else { [second, first] },
            level: (turn % level_count) as usize,
            seed: self.seed.wrapping_add(round * self.episodes + turn / level_count),
        }
    }

    fn play_game(&self, fixture: Fixture, pool: &Pool, translator: &Translator) -> Option<Played> {
        let seats = fixture.seats.iter().flat_map(|&index| self.contenders[index].occupant.clone());
        let config = MatchConfig { seats: seats.collect(), ..self.levels[fixture.level].clone() };
        let mut game = config.start(fixture.seed).recorded().timed(clock);
        game.finish_unless(self.max_ticks, pool.stop_flag());
        // Ctrl-C may have ended a bot too, which must not count against it.
        pool.is_running().then_some(())?;

        let (result, replay) = (game.result(), game.replay()?);
        let winners = Vec::from_iter((0..2).filter(|&seat| result.seats[seat].outcome.won));
        let letters = (0..result.ticks).flat_map(|tick| {
            let mut actions = [0; 2];
            replay.read_actions(tick, &mut actions);
            actions.map(|action| char::from(FIRST_LETTER + action))
        });
        Some(Played {
            winner: match (&game.failure, &winners[..]) {
                (Some(failure), _) => Some(1 - failure.seat),
                (None, &[seat]) => Some(seat),
                (None, _) => None,
            },
            failure: game.failure.as_ref().map(|failure| translator.translate(&failure.summary())),
            warning: game.warning.as_ref().map(|warning| translator.translate(warning)),
            times: [game.move_times[0], game.move_times[1]],
            actions: letters.collect(),
        })
    }

    fn replay(&self, Fixture { seats, level, seed }: Fixture, played: &Played) -> Replay {
        let (config, names) =
            (&self.levels[level], seats.map(|it| self.contenders[it].name.clone()));
        let actions = Vec::from_iter(played.actions.bytes().map(|letter| letter - FIRST_LETTER));
        Match::replay_of(
            config.level(seed),
            &config.settings,
            names.into(),
            seed,
            actions.chunks(2),
        )
    }
}

/// From how many seeds a program is tried before it is left out.
const TRIES: u64 = 4;
/// The letter that stands for a game's first action.
const FIRST_LETTER: u8 = b'A';

fn all_pairs(entrants: &[usize]) -> Vec<Pair> {
    let with_later = |(index, &first): (usize, &usize)| {
        entrants[index + 1..].iter().map(move |&second| [first, second])
    };
    entrants.iter().enumerate().flat_map(with_later).collect()
}

fn clock() -> Duration {
    static ORIGIN: LazyLock<Instant> = LazyLock::new(Instant::now);
    ORIGIN.elapsed()
}
