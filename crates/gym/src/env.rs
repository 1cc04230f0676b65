//! One environment's episode, with its mates, its record and its teachers if it has any.

use baldosa_arcade::{Replay, Verdict};
use baldosa_core::observe::Observer;
use baldosa_core::scene::Scene;
use baldosa_core::{Action, Game, Player, Rng, Seat, Stream};

use crate::shard::Setup;
use crate::{Env, Plan};

/// As many as `Seat::people` has bits.
const MOST_SEATS: usize = 8;

pub(crate) struct Episode<G: Game> {
    state: G::State,
    /// Its place among the shard's.
    pub(crate) setup: usize,
    pub(crate) seed: u64,
    score: i64,
    score_key: Option<u64>,
    steps: u64,
    pub(crate) is_done: bool,
    /// Apart, so that a plain batch takes little of the cache.
    extras: Option<Box<Extras<G>>>,
}

struct Extras<G: Game> {
    mates: Vec<Box<dyn Player<G>>>,
    /// Every seat's action on each tick, if it is recorded.
    record: Option<Vec<u8>>,
    /// The weighted sum of the shaping figures.
    potential: f64,
    teachers: Vec<Teacher<G>>,
}

/// A bot goes on from its plan only while it is asked on every tick, and obeyed.
struct Teacher<G: Game> {
    name: String,
    seat: usize,
    bot: Box<dyn Player<G>>,
    advice: Option<u8>,
}

#[derive(Default)]
pub(crate) struct Step {
    pub(crate) reward: i64,
    pub(crate) score: i64,
    pub(crate) shaping: f64,
    pub(crate) terminated: bool,
    pub(crate) truncated: bool,
    pub(crate) won: bool,
}

fn potential<G: Game>(plan: &Plan, view: &G::View<'_>) -> f64 {
    let term = |&(place, weight): &(usize, f64)| weight * G::Observer::shaping(view, place) as f64;
    plan.shaping.iter().map(term).sum()
}

impl<G: Game> Extras<G> {
    #[inline]
    fn if_needed(plan: &Plan, view: &G::View<'_>, seed: u64) -> Option<Box<Self>> {
        let has_mates = plan.levels[0].seats.len() > plan.learners;
        (has_mates || plan.is_recorded || !plan.shaping.is_empty())
            .then(|| Self::new(plan, view, seed))
    }

    fn new(plan: &Plan, view: &G::View<'_>, seed: u64) -> Box<Self> {
        let seats = plan.levels[0].seats.iter().enumerate().skip(plan.learners);
        let mates = seats.map(|(seat, bot)| G::bot(bot.name(), Rng::new(seed, Stream::Seat(seat))));
        Box::new(Self {
            mates: mates.map(|bot| bot.expect("mates are built in")).collect(),
            record: plan.is_recorded.then(Vec::new),
            potential: potential::<G>(plan, view),
            teachers: Vec::new(),
        })
    }

    /// Plays a tick, and returns its shaping reward.
    #[inline(never)]
    fn step(&mut self, plan: &Plan, game: &G, state: &mut G::State, given: &[u8]) -> f64 {
        let mut actions = [G::Action::default(); MOST_SEATS];
        let actions = &mut actions[..given.len() + self.mates.len()];
        for (index, action) in actions.iter_mut().enumerate() {
            *action = match given.get(index) {
                Some(&place) => G::Action::ALL[usize::from(place)].0,
                None => self.mates[index - given.len()]
                    .act(&game.view(state), Seat { index, people: 0 }),
            };
        }
        self.teachers.retain_mut(|teacher| teacher.advice.take() == Some(given[teacher.seat]));
        if let Some(record) = &mut self.record {
            record.extend(actions.iter().map(|action| action.index() as u8));
        }
        game.step(state, actions, &mut ());
        let now = potential::<G>(plan, &game.view(state));
        now - std::mem::replace(&mut self.potential, now)
    }
}

impl<G: Game> Episode<G> {
    pub(crate) fn new(plan: &Plan, game: &G, setup: usize, seed: u64) -> Self {
        let state = game.start(seed);
        let extras = Extras::if_needed(plan, &game.view(&state), seed);
        Self { state, setup, seed, score: 0, score_key: None, steps: 0, is_done: false, extras }
    }

    /// The same as `new` on the same level, in place.
    #[inline]
    pub(crate) fn restart(&mut self, plan: &Plan, game: &G, seed: u64) {
        game.restart(&mut self.state, seed);
        self.extras = Extras::if_needed(plan, &game.view(&self.state), seed);
        (self.seed, self.score, self.score_key, self.steps, self.is_done) =
            (seed, 0, None, 0, false);
    }

    #[inline(always)]
    pub(crate) fn step(&mut self, plan: &Plan, game: &G, given: &[u8]) -> Step {
        let shaping = match &mut self.extras {
            Some(extras) => extras.step(plan, game, &mut self.state, given),
            None => {
                let mut actions = [G::Action::default(); MOST_SEATS];
                for (action, &place) in actions.iter_mut().zip(given) {
                    *action = G::Action::ALL[usize::from(place)].0;
                }
                game.step(&mut self.state, &actions[..given.len()], &mut ());
                0.0
            }
        };
        let (before, key) = (self.score, game.score_key(&self.state));
        if key.is_none() || key != self.score_key {
            (self.score, self.score_key) = (game.score(&self.state), key);
        }
        self.steps += 1;
        let (outcome, truncated) = (game.outcome(&self.state), self.steps >= plan.max_steps);
        let (terminated, won) = (outcome.is_some(), outcome.is_some_and(|own| own.won));
        self.is_done = terminated | truncated;
        Step { reward: self.score - before, score: self.score, shaping, terminated, truncated, won }
    }

    #[inline]
    pub(crate) fn observe(&self, Setup { game, observer, .. }: &mut Setup<G>, out: &mut [u8]) {
        observer.observe(&game.view(&self.state), out);
    }
}

pub(crate) struct Handle<'a, G: Game> {
    pub(crate) plan: &'a Plan,
    pub(crate) setup: &'a mut Setup<G>,
    pub(crate) episode: &'a mut Episode<G>,
}

impl<G: Game> Handle<'_, G> {
    /// Each tick's actions.
    fn record(&self) -> Option<std::slice::Chunks<'_, u8>> {
        Some(self.episode.extras.as_ref()?.record.as_ref()?.chunks(self.plan.levels[0].seats.len()))
    }
}

impl<G: Game> Env for Handle<'_, G> {
    fn seed(&self) -> u64 {
        self.episode.seed
    }

    fn is_done(&self) -> bool {
        self.episode.is_done
    }

    fn verdict(&self) -> Verdict {
        Verdict::of(&self.setup.game, &self.episode.state, self.episode.steps)
    }

    fn scene(&self) -> Scene {
        G::scene(&self.setup.game.view(&self.episode.state))
    }

    fn advice(&mut self, seat: usize, name: &str) -> Option<u8> {
        let Episode { state, extras, seed, steps, .. } = self.episode;
        let view = self.setup.game.view(state);
        let teachers =
            &mut extras.get_or_insert_with(|| Extras::new(self.plan, &view, *seed)).teachers;
        let known = teachers.iter().position(|own| own.seat == seat && own.name == name);
        let teacher = match known {
            Some(place) => &mut teachers[place],
            None => {
                // From the first tick it plays as in `run`; later, it must not repeat its draws.
                let bot = G::bot(name, Rng::new(*seed ^ *steps << 32, Stream::Seat(seat)))?;
                teachers.push_mut(Teacher { name: name.to_owned(), seat, bot, advice: None })
            }
        };
        let act = || teacher.bot.act(&view, Seat { index: seat, people: 0 }).index() as u8;
        Some(*teacher.advice.get_or_insert_with(act))
    }

    fn history(&self) -> Option<Vec<u8>> {
        Some(self.record()?.flat_map(|tick| &tick[..self.plan.learners]).copied().collect())
    }

    fn catch_up(&mut self, history: &[u8]) {
        for actions in history.chunks_exact(self.plan.learners) {
            self.episode.step(self.plan, &self.setup.game, actions);
        }
    }

    fn replay(&self) -> Option<Replay> {
        let prepared = &self.plan.levels[self.episode.setup.min(self.plan.levels.len() - 1)];
        let names = prepared.seats.iter().enumerate();
        let names =
            names.map(|(seat, bot)| if seat < self.plan.learners { "agent" } else { bot.name() });
        let (level, seed) = (self.setup.level.clone(), self.episode.seed);
        Some(Replay::of(
            level,
            &prepared.settings,
            names.map(str::to_owned).collect(),
            seed,
            self.record()?,
        ))
    }
}
