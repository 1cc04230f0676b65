//! One environment's episode: its state, its rewards, and any bots and recording that it has.

use std::sync::Arc;

use baldosa_arcade::{Level, MAX_SEATS, MatchConfig};
use baldosa_core::observe::{FieldOfView, Observer};
use baldosa_core::{Action, Diagnostics, Game, Player, Rng, Seat, Stream};

use crate::EnvConfig;

/// A level that is ready to be played and observed.
pub(crate) struct LoadedLevel<G: Game> {
    pub(crate) game: G,
    observer: G::Observer,
    pub(crate) level: Level,
}

impl<G: Game> LoadedLevel<G> {
    pub(crate) fn new(config: &MatchConfig, seed: u64, fov: FieldOfView) -> Self {
        let (level, rules) = (config.level(seed), config.settings.rules());
        let parsed = G::read_structure(level.plain_text(), rules, &mut Diagnostics::default());
        let game = G::new(
            Arc::new(parsed.expect("the level is valid")),
            &config.settings,
            config.seats.len(),
        );
        Self { observer: G::Observer::new(&game, fov), game, level }
    }
}

pub(crate) struct Episode<G: Game> {
    pub(crate) state: G::State,
    /// The index of its level in the shard.
    pub(crate) level: usize,
    pub(crate) seed: u64,
    score: i64,
    /// The score is computed again only when this changes. See [`Game::score_key`].
    score_key: Option<u64>,
    pub(crate) steps: u64,
    pub(crate) is_done: bool,
    /// Boxed, so that a batch that needs none of it takes little of the CPU's cache.
    extras: Option<Box<Extras<G>>>,
}

struct Extras<G: Game> {
    /// The bots in the seats that do not learn.
    mates: Vec<Box<dyn Player<G>>>,
    /// Every seat's action on each tick, if the episode is recorded.
    record: Option<Vec<u8>>,
    /// The weighted sum of the shaping terms.
    potential: f64,
    advisers: Vec<Adviser<G>>,
}

/// A bot that is asked what it would do in a learner's seat. It keeps its plan only while it is
/// asked on every tick and its advice is taken. Otherwise a new one takes its place.
struct Adviser<G: Game> {
    name: String,
    seat: usize,
    bot: Box<dyn Player<G>>,
    advice: Option<u8>,
}

/// What a step gives to one learner, or to all of them if they share their results.
#[derive(Default)]
pub(crate) struct Step {
    pub(crate) reward: i64,
    pub(crate) score: i64,
    pub(crate) shaping: f64,
    pub(crate) terminated: bool,
    pub(crate) truncated: bool,
    pub(crate) won: bool,
}

fn potential<G: Game>(config: &EnvConfig, view: &G::View<'_>) -> f64 {
    let term = |&(index, weight): &(usize, f64)| weight * G::Observer::shaping(view, index) as f64;
    config.shaping.iter().map(term).sum()
}

impl<G: Game> Extras<G> {
    #[inline]
    fn if_needed(config: &EnvConfig, view: &G::View<'_>, seed: u64) -> Option<Box<Self>> {
        (config.seats() > config.learners || config.is_recorded || !config.shaping.is_empty())
            .then(|| Self::new(config, view, seed))
    }

    fn new(config: &EnvConfig, view: &G::View<'_>, seed: u64) -> Box<Self> {
        let seats = config.levels[0].seats.iter().enumerate().skip(config.learners);
        let mates = seats.map(|(seat, bot)| G::bot(bot.name(), Rng::new(seed, Stream::Seat(seat))));
        Box::new(Self {
            mates: mates.map(|bot| bot.expect("mates are built in")).collect(),
            record: config.is_recorded.then(Vec::new),
            potential: potential::<G>(config, view),
            advisers: Vec::new(),
        })
    }

    /// Plays a tick, and returns its shaping reward.
    #[inline(never)]
    fn tick(
        &mut self,
        config: &EnvConfig,
        game: &G,
        state: &mut G::State,
        learner_actions: &[u8],
    ) -> f64 {
        let mut actions = [G::Action::default(); MAX_SEATS];
        let actions = &mut actions[..learner_actions.len() + self.mates.len()];
        for (index, action) in actions.iter_mut().enumerate() {
            *action = match learner_actions.get(index) {
                Some(&chosen) => G::Action::ALL[usize::from(chosen)].0,
                None => self.mates[index - learner_actions.len()]
                    .act(&game.seat_view(state, index), Seat { index, people: 0 }),
            };
        }
        self.advisers
            .retain_mut(|adviser| adviser.advice.take() == Some(learner_actions[adviser.seat]));
        if let Some(record) = &mut self.record {
            record.extend(actions.iter().map(|action| action.index() as u8));
        }
        game.step(state, actions, &mut ());
        let after = potential::<G>(config, &game.view(state));
        after - std::mem::replace(&mut self.potential, after)
    }
}

impl<G: Game> Episode<G> {
    pub(crate) fn new(config: &EnvConfig, game: &G, level: usize, seed: u64) -> Self {
        let state = game.start(seed);
        let extras = Extras::if_needed(config, &game.view(&state), seed);
        Self { state, level, seed, score: 0, score_key: None, steps: 0, is_done: false, extras }
    }

    /// Like `new` on the same level, but it reuses the state's memory.
    #[inline]
    pub(crate) fn restart(&mut self, config: &EnvConfig, game: &G, seed: u64) {
        game.restart(&mut self.state, seed);
        self.extras = Extras::if_needed(config, &game.view(&self.state), seed);
        (self.seed, self.score, self.score_key, self.steps, self.is_done) =
            (seed, 0, None, 0, false);
    }

    /// Plays a tick with the learners' actions, and passes each result to `report` with its index.
    #[inline(always)]
    pub(crate) fn step(
        &mut self,
        config: &EnvConfig,
        game: &G,
        learner_actions: &[u8],
        mut report: impl FnMut(usize, Step),
    ) {
        if G::PER_SEAT {
            return self.step_per_seat(config, game, learner_actions, report);
        }
        let shaping = self.tick(config, game, learner_actions);
        let (before, key) = (self.score, game.score_key(&self.state));
        if key.is_none() || key != self.score_key {
            (self.score, self.score_key) = (game.score(&self.state), key);
        }
        let (outcome, truncated) = (game.outcome(&self.state), self.steps >= config.max_steps);
        let (terminated, won) = (outcome.is_some(), outcome.is_some_and(|outcome| outcome.won));
        self.is_done = terminated | truncated;
        report(
            0,
            Step {
                reward: self.score - before,
                score: self.score,
                shaping,
                terminated,
                truncated,
                won,
            },
        );
    }

    /// The episode is done once every learner's seat has an outcome, even if bots could play on.
    fn step_per_seat(
        &mut self,
        config: &EnvConfig,
        game: &G,
        learner_actions: &[u8],
        mut report: impl FnMut(usize, Step),
    ) {
        let potential =
            |state: &G::State, seat| potential::<G>(config, &game.seat_view(state, seat));
        let mut before = [(0, 0.0); MAX_SEATS];
        for (seat, before) in before[..learner_actions.len()].iter_mut().enumerate() {
            // The first reward includes any starting score, so that rewards add up to the score.
            let score = if self.steps == 0 { 0 } else { game.seat_score(&self.state, seat) };
            *before = (score, potential(&self.state, seat));
        }
        self.tick(config, game, learner_actions);
        let truncated = self.steps >= config.max_steps;
        self.is_done = true;
        for (seat, (old_score, old_potential)) in
            before.into_iter().take(learner_actions.len()).enumerate()
        {
            let (score, outcome) =
                (game.seat_score(&self.state, seat), game.seat_outcome(&self.state, seat));
            let (terminated, won) = (outcome.is_some(), outcome.is_some_and(|outcome| outcome.won));
            let shaping = potential(&self.state, seat) - old_potential;
            self.is_done &= terminated | truncated;
            report(
                seat,
                Step { reward: score - old_score, score, shaping, terminated, truncated, won },
            );
        }
    }

    /// Plays a tick, and returns the shaping reward of the whole game.
    #[inline(always)]
    fn tick(&mut self, config: &EnvConfig, game: &G, learner_actions: &[u8]) -> f64 {
        self.steps += 1;
        if let Some(extras) = &mut self.extras {
            return extras.tick(config, game, &mut self.state, learner_actions);
        }
        let mut actions = [G::Action::default(); MAX_SEATS];
        for (action, &index) in actions.iter_mut().zip(learner_actions) {
            *action = G::Action::ALL[usize::from(index)].0;
        }
        game.step(&mut self.state, &actions[..learner_actions.len()], &mut ());
        0.0
    }

    #[inline]
    pub(crate) fn observe(&self, level: &mut LoadedLevel<G>, learners: usize, out: &mut [u8]) {
        let LoadedLevel { game, observer, .. } = level;
        if !G::PER_SEAT {
            return observer.observe(&game.view(&self.state), out);
        }
        for (seat, out) in out.chunks_exact_mut(out.len() / learners).enumerate() {
            observer.observe(&game.seat_view(&self.state, seat), out);
        }
    }

    pub(crate) fn record(&self) -> Option<&[u8]> {
        self.extras.as_ref()?.record.as_deref()
    }

    pub(crate) fn advice(
        &mut self,
        config: &EnvConfig,
        game: &G,
        seat: usize,
        name: &str,
    ) -> Option<u8> {
        let Self { state, extras, seed, steps, .. } = self;
        let advisers = &mut extras
            .get_or_insert_with(|| Extras::new(config, &game.view(state), *seed))
            .advisers;
        let adviser = match advisers
            .iter()
            .position(|adviser| adviser.seat == seat && adviser.name == name)
        {
            Some(index) => &mut advisers[index],
            None => {
                // On the first tick this is the seed that `baldosa run` gives the bot. A later
                // adviser gets another, or it would repeat the same random choices.
                let bot = G::bot(name, Rng::new(*seed ^ *steps << 32, Stream::Seat(seat)))?;
                advisers.push_mut(Adviser { name: name.to_owned(), seat, bot, advice: None })
            }
        };
        let view = game.seat_view(state, seat);
        let act = || adviser.bot.act(&view, Seat { index: seat, people: 0 }).index() as u8;
        Some(*adviser.advice.get_or_insert_with(act))
    }
}
