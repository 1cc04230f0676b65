//! What only some episodes need: mates, a record of the actions, shaping and advisers.

use baldosa_arcade::MAX_SEATS;
use baldosa_core::observe::Observer;
use baldosa_core::{Action, Game, Player, Rng, Seat, Stream};

use crate::EnvConfig;

pub(crate) struct Extras<G: Game> {
    /// The bots in the seats that do not learn.
    mates: Vec<Box<dyn Player<G>>>,
    /// Every seat's action on each tick, if the episode is recorded.
    pub(crate) record: Option<Vec<u8>>,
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

pub(crate) fn potential<G: Game>(config: &EnvConfig, view: &G::View<'_>) -> f64 {
    let term = |&(index, weight): &(usize, f64)| weight * G::Observer::shaping(view, index) as f64;
    config.shaping.iter().map(term).sum()
}

impl<G: Game> Extras<G> {
    #[inline]
    pub(crate) fn if_needed(
        config: &EnvConfig,
        view: &G::View<'_>,
        seed: u64,
    ) -> Option<Box<Self>> {
        (config.has_mates() || config.is_recorded || !config.shaping.is_empty())
            .then(|| Self::new(config, view, seed))
    }

    pub(crate) fn new(config: &EnvConfig, view: &G::View<'_>, seed: u64) -> Box<Self> {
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
    pub(crate) fn tick(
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

    /// The action that the bot `name` would take in a learner's seat. `seed` is for a new adviser.
    pub(crate) fn advice(
        &mut self,
        view: &G::View<'_>,
        seat: usize,
        name: &str,
        seed: u64,
    ) -> Option<u8> {
        let is_wanted = |adviser: &Adviser<G>| adviser.seat == seat && adviser.name == name;
        let adviser = match self.advisers.iter().position(is_wanted) {
            Some(index) => &mut self.advisers[index],
            None => {
                let bot = G::bot(name, Rng::new(seed, Stream::Seat(seat)))?;
                self.advisers.push_mut(Adviser { name: name.to_owned(), seat, bot, advice: None })
            }
        };
        let act = || adviser.bot.act(view, Seat { index: seat, people: 0 }).index() as u8;
        Some(*adviser.advice.get_or_insert_with(act))
    }

    /// A copy, if every mate can be copied. It starts with no advisers.
    pub(crate) fn duplicate(&self) -> Option<Box<Self>> {
        Some(Box::new(Self {
            mates: self.mates.iter().map(|mate| mate.duplicate()).collect::<Option<_>>()?,
            record: self.record.clone(),
            potential: self.potential,
            advisers: Vec::new(),
        }))
    }
}
