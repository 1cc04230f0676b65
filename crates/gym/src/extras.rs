//! What only some episodes need: mates, a record of the actions, shaping, counts and advisers.

use baldosa_arcade::MAX_SEATS;
use baldosa_core::{Action, Game, Player, Rng, Seat, Stream};

use crate::v1::{Tally, training};
use crate::{EnvConfig, shaping};

pub(crate) struct Extras<G: Game> {
    /// The bots in the last seats, whose actions the caller does not give.
    mates: Vec<Box<dyn Player<G>>>,
    /// Which of version 1's mates they are.
    pub(crate) mate_index: usize,
    /// Only version 1 has one.
    pub(crate) tally: Option<Tally>,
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

/// The name of the bot in a seat, unless the caller plays it.
pub(crate) fn bot_name(config: &EnvConfig, mate_index: usize, seat: usize) -> Option<&str> {
    match &config.v1 {
        _ if seat < config.learners => None,
        Some(v1) => v1.mates[mate_index],
        None => Some(config.levels[0].seats[seat].name()),
    }
}

fn bot<G: Game>(
    config: &EnvConfig,
    name: &str,
    seat: usize,
    seed: u64,
) -> Option<Box<dyn Player<G>>> {
    let rng = Rng::new(seed, Stream::Seat(seat));
    if config.v1.is_some() { training::<G>().mate(name, rng) } else { G::bot(name, rng) }
}

impl<G: Game> Extras<G> {
    #[inline]
    pub(crate) fn if_needed(
        config: &EnvConfig,
        game: &G,
        state: &G::State,
        seed: u64,
    ) -> Option<Box<Self>> {
        let is_shaped = !config.shaping.is_empty();
        (config.has_mates() || config.is_recorded || is_shaped || config.v1.is_some())
            .then(|| Self::new(config, game, state, seed))
    }

    pub(crate) fn new(config: &EnvConfig, game: &G, state: &G::State, seed: u64) -> Box<Self> {
        // No seat has this stream, so the draw is independent of how the mates then play.
        let draw = |count: usize| Rng::new(seed, Stream::Seat(MAX_SEATS)).index(count.max(1));
        let mate_index = config.v1.as_ref().map_or(0, |v1| draw(v1.mates.len()));
        let mate = |seat| {
            let name = bot_name(config, mate_index, seat)?;
            Some(bot(config, name, seat, seed).expect("the game has this mate"))
        };
        Box::new(Self {
            mates: (0..config.seats()).filter_map(mate).collect(),
            mate_index,
            tally: config.v1.as_ref().map(|v1| Tally::new(config.seats(), v1.schema.events.len())),
            record: config.is_recorded.then(Vec::new),
            potential: shaping::potential(config, game, state, None),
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
        let (actions, first_mate) =
            (&mut actions[..config.seats()], config.seats() - self.mates.len());
        for (index, action) in actions.iter_mut().enumerate() {
            *action = match index.checked_sub(first_mate) {
                None => G::Action::ALL[usize::from(learner_actions[index])].0,
                Some(mate) => {
                    self.mates[mate].act(&game.seat_view(state, index), Seat { index, people: 0 })
                }
            };
        }
        self.advisers
            .retain_mut(|adviser| adviser.advice.take() == Some(learner_actions[adviser.seat]));
        if let Some(record) = &mut self.record {
            record.extend(actions.iter().map(|action| action.index() as u8));
        }
        match &mut self.tally {
            None => game.step(state, actions, &mut ()),
            Some(tally) => {
                tally.begin_tick();
                game.step(state, actions, tally);
            }
        }
        let after = shaping::potential(config, game, state, None);
        shaping::reward(config, std::mem::replace(&mut self.potential, after), after)
    }

    /// The action that the bot `name` would take in a learner's seat. `seed` is for a new adviser.
    pub(crate) fn advice(
        &mut self,
        config: &EnvConfig,
        view: &G::View<'_>,
        seat: usize,
        name: &str,
        seed: u64,
    ) -> Option<u8> {
        let is_wanted = |adviser: &Adviser<G>| adviser.seat == seat && adviser.name == name;
        let adviser = match self.advisers.iter().position(is_wanted) {
            Some(index) => &mut self.advisers[index],
            None => {
                let bot = bot(config, name, seat, seed)?;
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
            mate_index: self.mate_index,
            tally: self.tally.clone(),
            record: self.record.clone(),
            potential: self.potential,
            advisers: Vec::new(),
        }))
    }
}
