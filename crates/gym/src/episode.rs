//! One environment's episode: its state and its rewards.

use baldosa_arcade::MAX_SEATS;
use baldosa_core::observe::Observer;
use baldosa_core::{Action, Game};

use crate::EnvConfig;
use crate::extras::{Extras, bot_name};
use crate::levels::{LevelId, ObservedLevel};
use crate::shaping;
use crate::v1::Tally;

pub(crate) struct Episode<G: Game> {
    pub(crate) state: G::State,
    pub(crate) level: LevelId,
    pub(crate) seed: u64,
    score: i64,
    /// The score is computed again only when this changes. See [`Game::score_key`].
    score_key: Option<u64>,
    pub(crate) steps: u64,
    pub(crate) is_done: bool,
    /// Boxed, so that a batch that needs none of it takes little of the CPU's cache.
    extras: Option<Box<Extras<G>>>,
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

impl<G: Game> Episode<G> {
    pub(crate) fn new(config: &EnvConfig, game: &G, level: LevelId, seed: u64) -> Self {
        let state = game.start(seed);
        let extras = Extras::if_needed(config, game, &state, seed);
        Self { state, level, seed, score: 0, score_key: None, steps: 0, is_done: false, extras }
    }

    /// Like `new` on the same level, but it reuses the state's memory.
    #[inline]
    pub(crate) fn restart(&mut self, config: &EnvConfig, game: &G, seed: u64) {
        game.restart(&mut self.state, seed);
        self.extras = Extras::if_needed(config, game, &self.state, seed);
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
    #[inline(always)]
    fn step_per_seat(
        &mut self,
        config: &EnvConfig,
        game: &G,
        learner_actions: &[u8],
        mut report: impl FnMut(usize, Step),
    ) {
        let potential =
            |state: &G::State, seat| shaping::potential(config, game, state, Some(seat));
        let mut before = [(0, 0.0); MAX_SEATS];
        for (seat, before) in before[..config.learners].iter_mut().enumerate() {
            // The first reward includes any starting score, so that rewards add up to the score.
            let score = if self.steps == 0 { 0 } else { game.seat_score(&self.state, seat) };
            *before = (score, potential(&self.state, seat));
        }
        self.tick(config, game, learner_actions);
        let truncated = self.steps >= config.max_steps;
        self.is_done = true;
        for (seat, (old_score, old_potential)) in
            before.into_iter().take(config.learners).enumerate()
        {
            let (score, outcome) =
                (game.seat_score(&self.state, seat), game.seat_outcome(&self.state, seat));
            let (terminated, won) = (outcome.is_some(), outcome.is_some_and(|outcome| outcome.won));
            let shaping = shaping::reward(config, old_potential, potential(&self.state, seat));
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
    pub(crate) fn observe(&self, level: &mut ObservedLevel<G>, learners: usize, out: &mut [u8]) {
        let (game, Some(observer)) = (&level.loaded.game, &mut level.observer) else { return };
        match G::PER_SEAT {
            true => observer.observe_each_seat(game, &self.state, learners, out),
            false => observer.observe(&game.view(&self.state), out),
        }
    }

    pub(crate) fn record(&self) -> Option<&[u8]> {
        self.extras.as_ref()?.record.as_deref()
    }

    /// The counts of version 1, and the index of the episode's mate.
    pub(crate) fn tally_and_mate(&self) -> (&Tally, usize) {
        let extras = self.extras.as_ref().expect("version 1 has extras");
        (extras.tally.as_ref().expect("version 1 counts events"), extras.mate_index)
    }

    /// The name of the bot in a seat, unless the caller plays it.
    pub(crate) fn bot_name<'a>(&self, config: &'a EnvConfig, seat: usize) -> Option<&'a str> {
        bot_name(config, self.extras.as_ref()?.mate_index, seat)
    }

    pub(crate) fn advice(
        &mut self,
        config: &EnvConfig,
        game: &G,
        seat: usize,
        name: &str,
    ) -> Option<u8> {
        let Self { state, extras, seed, steps, .. } = self;
        let extras = extras.get_or_insert_with(|| Extras::new(config, game, state, *seed));
        // On the first tick this is the seed that `baldosa run` gives the bot. A later adviser gets
        // another, or it would repeat the same random choices.
        extras.advice(config, &game.seat_view(state, seat), seat, name, *seed ^ *steps << 32)
    }

    /// A copy, if every mate can be copied.
    pub(crate) fn duplicate(&self) -> Option<Self> {
        let extras = match &self.extras {
            Some(extras) => Some(extras.duplicate()?),
            None => None,
        };
        Some(Self { state: self.state.clone(), extras, ..*self })
    }
}
