//! Any [`Game`] behind two object-safe traits, so that all above can ignore its types.

use std::sync::Arc;
use std::time::Duration;

use baldosa_core::generator::Tuning;
use baldosa_core::scene::{Row, Scene};
use baldosa_core::{
    Action, Checksum, Diagnostics, Event, Game, Input, Label, Outcome, Player, Rng, Seat, Settings,
    Stream, Trace,
};

use crate::Occupant;

/// A level of some game.
pub(crate) trait Layout: Send + Sync {
    fn label(&self) -> Label;
    fn tuning(&self, go_on: &dyn Fn() -> bool) -> Option<Tuning>;
    fn begin(&self, settings: &Settings, seats: &[Occupant], seed: u64) -> Box<dyn Play>;
}

/// A game under way. Actions are places in the game's list of them.
pub(crate) trait Play: Send {
    /// Asks every seat for its action.
    fn decide(&mut self, actions: &mut [u8]);
    fn apply(&mut self, actions: &[u8], events: &mut Vec<Event>);
    /// Plays to the end or for `most` ticks, with no dynamic call but the players'.
    fn run(&mut self, most: u64) -> u64;
    fn on_input(&mut self, seat: usize, input: Input);
    fn swap(&mut self, a: usize, b: usize);
    fn reseat(&mut self, seat: usize, occupant: &Occupant, seed: u64);

    fn actions(&self) -> Vec<&'static str>;
    fn tick_length(&self) -> Duration;
    fn outcome(&self) -> Option<Outcome>;
    fn score(&self) -> i64;
    fn stars(&self) -> u8;
    fn stats(&self) -> serde_json::Value;
    fn summary(&self) -> Vec<Row>;
    fn scene(&self) -> Scene;
    fn describe(&self) -> serde_json::Value;
    fn trace(&self) -> Option<Trace>;
    fn fingerprint(&self, checksum: &mut Checksum);
}

pub(crate) fn read<G: Game>(text: &str, found: &mut Diagnostics) -> Option<Arc<dyn Layout>> {
    Some(Arc::new(LayoutOf::<G>(Arc::new(G::read(text, found)?))))
}

struct LayoutOf<G: Game>(Arc<G::Level>);

impl<G: Game> Layout for LayoutOf<G> {
    fn label(&self) -> Label {
        G::label(&self.0)
    }

    fn tuning(&self, go_on: &dyn Fn() -> bool) -> Option<Tuning> {
        G::tuning(&self.0, go_on)
    }

    fn begin(&self, settings: &Settings, seats: &[Occupant], seed: u64) -> Box<dyn Play> {
        let game = G::new(self.0.clone(), settings, seats.len());
        let player = |(seat, occupant)| player::<G>(seat, occupant, seed);
        Box::new(PlayOf {
            state: game.start(seed),
            players: seats.iter().enumerate().map(player).collect(),
            people: seats
                .iter()
                .rev()
                .fold(0, |people, seat| people << 1 | u8::from(seat.is_person())),
            actions: vec![G::Action::default(); seats.len()],
            game,
        })
    }
}

fn player<G: Game>(seat: usize, occupant: &Occupant, seed: u64) -> Box<dyn Player<G>> {
    let rng = Rng::new(seed, Stream::Seat(seat));
    match occupant {
        Occupant::Person(guided) => G::person(guided, rng),
        Occupant::Bot(name) => G::bot(name, rng).expect("a game makes every bot that it lists"),
        Occupant::Program(_) => Box::new(StandIn),
    }
}

/// Waits in the seat of an outside bot, whose answer the match puts in.
struct StandIn;

impl<G: Game> Player<G> for StandIn {
    fn act(&mut self, _: &G::View<'_>, _: Seat) -> G::Action {
        G::Action::default()
    }
}

struct PlayOf<G: Game> {
    game: G,
    state: G::State,
    players: Vec<Box<dyn Player<G>>>,
    people: u8,
    actions: Vec<G::Action>,
}

impl<G: Game> PlayOf<G> {
    fn ask_players(&mut self) {
        let view = self.game.view(&self.state);
        for (index, (player, action)) in self.players.iter_mut().zip(&mut self.actions).enumerate()
        {
            *action = player.act(&view, Seat { index, people: self.people });
        }
    }
}

impl<G: Game> Play for PlayOf<G> {
    fn decide(&mut self, actions: &mut [u8]) {
        self.ask_players();
        actions
            .iter_mut()
            .zip(&self.actions)
            .for_each(|(place, action)| *place = action.index() as u8);
    }

    fn apply(&mut self, actions: &[u8], events: &mut Vec<Event>) {
        self.actions
            .iter_mut()
            .zip(actions)
            .for_each(|(action, &place)| *action = G::Action::ALL[usize::from(place)].0);
        self.game.step(&mut self.state, &self.actions, events);
    }

    fn run(&mut self, most: u64) -> u64 {
        let mut ticks = 0;
        while ticks < most && self.game.outcome(&self.state).is_none() {
            self.ask_players();
            self.game.step(&mut self.state, &self.actions, &mut ());
            ticks += 1;
        }
        ticks
    }

    fn on_input(&mut self, seat: usize, input: Input) {
        self.players[seat].on_input(input, &self.game.view(&self.state));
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
        G::Action::names()
    }

    fn tick_length(&self) -> Duration {
        self.game.tick_length(&self.state)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome(&self.state)
    }

    fn score(&self) -> i64 {
        self.game.score(&self.state)
    }

    fn stars(&self) -> u8 {
        self.game.stars(&self.state)
    }

    fn stats(&self) -> serde_json::Value {
        self.game.stats(&self.state)
    }

    fn summary(&self) -> Vec<Row> {
        self.game.summary(&self.state)
    }

    fn scene(&self) -> Scene {
        let view = self.game.view(&self.state);
        let mut scene = G::scene(&view);
        for (index, player) in self.players.iter().enumerate() {
            player.annotate(&view, Seat { index, people: self.people }, &mut scene);
        }
        scene
    }

    fn describe(&self) -> serde_json::Value {
        G::describe(&self.game.view(&self.state))
    }

    fn trace(&self) -> Option<Trace> {
        G::trace(&self.game.view(&self.state))
    }

    fn fingerprint(&self, checksum: &mut Checksum) {
        G::fingerprint(&self.state, checksum);
    }
}
