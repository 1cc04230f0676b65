//! Type erasure: any [`Game`] behind two object-safe traits.

use std::any::Any;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use baldosa_core::generator::Tuning;
use baldosa_core::observe::FieldOfView;
use baldosa_core::scene::{Board, Row, Scene};
use baldosa_core::{
    Action, Checksum, Diagnostics, Event, Game, Input, Label, Message, Outcome, Player, Reading,
    Review, Rng, Seat, Settings, Stream, Trace,
};

use crate::external;
use crate::lineup::Occupant;
use crate::result::{MatchResult, Viewpoint};

/// A level of some game.
pub(crate) trait DynLevel: Any + Send + Sync {
    fn label(&self) -> Label;
    fn trophy(&self) -> Option<Board>;
    fn reading(&self, text: &str) -> Reading;
    fn reshape(&self, settings: &Settings) -> Option<String>;
    fn tuning(&self, keep_going: &dyn Fn() -> bool) -> Option<Tuning>;
    fn start(&self, settings: &Settings, seats: &[Occupant], seed: u64) -> Box<dyn DynGame>;
}

/// A game in progress, with its players. Actions are indices into the game's list of them.
pub(crate) trait DynGame: Send {
    /// Asks each person and built-in bot for an action. The other seats' are left as they are.
    fn decide(&mut self, actions: &mut [u8]);
    /// Like `decide`, for one seat.
    fn decide_seat(&mut self, seat: usize) -> Option<u8>;
    fn apply(&mut self, actions: &[u8], events: &mut Vec<Event>);
    /// Plays to the end, for `max_ticks` or until `stop` is set, and returns the ticks played. This
    /// is the fast path: its only dynamic calls are to the players.
    fn run(&mut self, max_ticks: u64, stop: &AtomicBool) -> u64;
    fn on_input(&mut self, seat: usize, input: Input);
    fn on_watched(&mut self);
    fn is_waiting(&self) -> bool;
    fn swap(&mut self, a: usize, b: usize);
    fn reseat(&mut self, seat: usize, occupant: &Occupant, seed: u64);

    /// The names of the actions on offer.
    fn actions(&self) -> Vec<&'static str>;
    /// Whether an index names an action of the game, even one that is not on offer.
    fn has_action(&self, index: usize) -> bool;
    fn default_action(&self) -> u8;
    fn tick_length(&self) -> Duration;
    fn can_act(&self, seat: usize) -> bool;
    fn outcome(&self) -> Option<Outcome>;
    fn score(&self, viewpoint: Viewpoint) -> i64;
    /// `stopped` is the outcome to report if the game has not ended.
    fn result(&self, stopped: Outcome, ticks: u64) -> MatchResult;
    fn summary(&self) -> Vec<Row>;
    fn star_goals(&self) -> Vec<Message>;
    fn review(&self) -> Review;
    fn scene(&self, viewpoint: Viewpoint) -> Scene;
    fn describe(&self, seat: usize) -> serde_json::Value;
    /// A seat's training observation, if the game has one.
    fn observation(&self, seat: usize, fov: FieldOfView) -> Option<serde_json::Value>;
    fn trace(&self) -> Option<Trace>;
    fn fingerprint(&self, checksum: &mut Checksum);
}

/// How strictly a level is checked when it is read.
#[derive(Clone, Copy)]
pub(crate) enum Checks {
    All,
    Structure { rules: u32 },
}

pub(crate) type ReadLevel = fn(&str, Checks, &mut Diagnostics) -> Option<Arc<dyn DynLevel>>;

pub(crate) fn read<G: Game>(
    text: &str,
    checks: Checks,
    found: &mut Diagnostics,
) -> Option<Arc<dyn DynLevel>> {
    let level = match checks {
        Checks::All => G::read(text, found),
        Checks::Structure { rules } => G::read_structure(text, rules, found),
    };
    Some(Arc::new(TypedLevel::<G>(Arc::new(level?))))
}

struct TypedLevel<G: Game>(Arc<G::Level>);

/// The level in its own type, if it is one of this game.
pub(crate) fn downcast<G: Game>(level: &dyn DynLevel) -> Option<Arc<G::Level>> {
    (level as &dyn Any).downcast_ref::<TypedLevel<G>>().map(|typed| typed.0.clone())
}

impl<G: Game> DynLevel for TypedLevel<G> {
    fn label(&self) -> Label {
        G::label(&self.0)
    }

    fn trophy(&self) -> Option<Board> {
        G::trophy(&self.0)
    }

    fn reading(&self, text: &str) -> Reading {
        G::reading(&self.0, text)
    }

    fn reshape(&self, settings: &Settings) -> Option<String> {
        G::reshape(&self.0, settings)
    }

    fn tuning(&self, keep_going: &dyn Fn() -> bool) -> Option<Tuning> {
        G::tuning(&self.0, keep_going)
    }

    fn start(&self, settings: &Settings, seats: &[Occupant], seed: u64) -> Box<dyn DynGame> {
        let game = G::new(self.0.clone(), settings, seats.len());
        start_from(game.start(seed), game, seats, seed)
    }
}

/// A game that goes on from any state. `seed` is for its players.
pub(crate) fn start_from<G: Game>(
    state: G::State,
    game: G,
    seats: &[Occupant],
    seed: u64,
) -> Box<dyn DynGame> {
    let player = |(seat, occupant)| player::<G>(seat, occupant, seed);
    Box::new(TypedGame {
        state,
        players: seats.iter().enumerate().map(player).collect(),
        people: seats.iter().rev().fold(0, |people, seat| people << 1 | u8::from(seat.is_person())),
        actions: vec![G::Action::default(); seats.len()],
        game,
    })
}

fn player<G: Game>(seat: usize, occupant: &Occupant, seed: u64) -> Option<Box<dyn Player<G>>> {
    let rng = Rng::new(seed, Stream::Seat(seat));
    match occupant {
        Occupant::Person(guided) => Some(G::person(guided, rng)),
        Occupant::Bot(name) => Some(G::bot(name, rng).expect("a game makes every bot it lists")),
        Occupant::Program(_) | Occupant::Relayed(_) => None,
    }
}

struct TypedGame<G: Game> {
    game: G,
    state: G::State,
    /// `None` for the seat of an external bot.
    players: Vec<Option<Box<dyn Player<G>>>>,
    /// See [`Seat::people`].
    people: u8,
    actions: Vec<G::Action>,
}

impl<G: Game> TypedGame<G> {
    fn ask_players(&mut self) {
        let Self { game, state, people, .. } = self;
        let shared_view = (!G::PER_SEAT).then(|| game.view(state));
        for (index, (player, action)) in self.players.iter_mut().zip(&mut self.actions).enumerate()
        {
            let (Some(player), seat) = (player, Seat { index, people: *people }) else { continue };
            *action = match &shared_view {
                Some(view) => player.act(view, seat),
                None => player.act(&game.seat_view(state, index), seat),
            };
        }
    }
}

impl<G: Game> DynGame for TypedGame<G> {
    fn decide(&mut self, actions: &mut [u8]) {
        self.ask_players();
        for seat in (0..actions.len()).filter(|&seat| self.players[seat].is_some()) {
            actions[seat] = self.actions[seat].index() as u8;
        }
    }

    fn decide_seat(&mut self, index: usize) -> Option<u8> {
        let (view, seat) =
            (self.game.seat_view(&self.state, index), Seat { index, people: self.people });
        Some(self.players[index].as_mut()?.act(&view, seat).index() as u8)
    }

    fn apply(&mut self, actions: &[u8], events: &mut Vec<Event>) {
        for (action, &index) in self.actions.iter_mut().zip(actions) {
            *action = G::Action::ALL[usize::from(index)].0;
        }
        self.game.step(&mut self.state, &self.actions, events);
    }

    fn run(&mut self, max_ticks: u64, stop: &AtomicBool) -> u64 {
        let mut ticks = 0;
        while ticks < max_ticks && self.game.outcome(&self.state).is_none() && !stop.load(Relaxed) {
            self.ask_players();
            self.game.step(&mut self.state, &self.actions, &mut ());
            ticks += 1;
        }
        ticks
    }

    fn on_input(&mut self, seat: usize, input: Input) {
        if let Some(player) = &mut self.players[seat] {
            player.on_input(input, &self.game.seat_view(&self.state, seat));
        }
    }

    fn on_watched(&mut self) {
        self.players.iter_mut().flatten().for_each(|player| player.on_watched());
    }

    fn is_waiting(&self) -> bool {
        self.players.iter().flatten().any(|player| player.is_waiting())
    }

    fn swap(&mut self, a: usize, b: usize) {
        self.players.swap(a, b);
        if (self.people >> a ^ self.people >> b) & 1 == 1 {
            self.people ^= 1 << a | 1 << b;
        }
    }

    fn reseat(&mut self, seat: usize, occupant: &Occupant, seed: u64) {
        self.players[seat] = player::<G>(seat, occupant, seed);
        self.people = self.people & !(1 << seat) | u8::from(occupant.is_person()) << seat;
    }

    fn actions(&self) -> Vec<&'static str> {
        self.game.actions().iter().map(|&(_, name)| name).collect()
    }

    fn has_action(&self, index: usize) -> bool {
        index < G::Action::ALL.len()
    }

    fn default_action(&self) -> u8 {
        G::Action::default().index() as u8
    }

    fn tick_length(&self) -> Duration {
        self.game.tick_length(&self.state)
    }

    fn can_act(&self, seat: usize) -> bool {
        self.game.can_act(&self.state, seat)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome(&self.state)
    }

    fn score(&self, viewpoint: Viewpoint) -> i64 {
        match viewpoint {
            Some(seat) => self.game.seat_score(&self.state, seat),
            None => self.game.score(&self.state),
        }
    }

    fn result(&self, stopped: Outcome, ticks: u64) -> MatchResult {
        MatchResult::stopped_as(stopped, &self.game, &self.state, self.players.len(), ticks)
    }

    fn summary(&self) -> Vec<Row> {
        self.game.summary(&self.state)
    }

    fn star_goals(&self) -> Vec<Message> {
        self.game.star_goals()
    }

    fn review(&self) -> Review {
        let Self { game, state, people, .. } = self;
        let mut review = Review::default();
        review.stars = game.stars(state);
        game.review(state, &mut review);
        for (index, player) in self.players.iter().enumerate() {
            if let Some(player) = player {
                let seat = Seat { index, people: *people };
                player.review(&game.seat_view(state, index), seat, &mut review);
            }
        }
        review
    }

    fn scene(&self, viewpoint: Viewpoint) -> Scene {
        let view = match viewpoint {
            Some(seat) => self.game.seat_view(&self.state, seat),
            None => self.game.view(&self.state),
        };
        let mut scene = G::scene(&view);
        for (index, player) in self.players.iter().enumerate() {
            // One seat is not shown the others' targets and hints.
            if let Some(player) = player.as_ref().filter(|_| viewpoint.is_none_or(|s| s == index)) {
                player.annotate(&view, Seat { index, people: self.people }, &mut scene);
            }
        }
        scene
    }

    fn describe(&self, seat: usize) -> serde_json::Value {
        G::describe(&self.game.seat_view(&self.state, seat))
    }

    fn observation(&self, seat: usize, fov: FieldOfView) -> Option<serde_json::Value> {
        // The static site runs no program, and this keeps the code out of its download.
        let training = if cfg!(target_family = "wasm") { None } else { G::training() }?;
        let view = self.game.seat_view(&self.state, seat);
        Some(external::observation(training, &self.game, &view, seat, fov))
    }

    fn trace(&self) -> Option<Trace> {
        G::trace(&self.game.view(&self.state))
    }

    fn fingerprint(&self, checksum: &mut Checksum) {
        G::fingerprint(&self.state, checksum);
    }
}
