//! The contract between a game and everything that runs one.

use std::fmt::Debug;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use crate::generator::Difficulty;
use crate::observe::Observer;
use crate::scene::{Board, Row, Scene};
use crate::training::Training;
use crate::tuning::Tuning;
use crate::{
    About, Cell, Checksum, Diagnostics, Events, Input, Message, Mode, Reading, Review, Rng,
    Settings, World,
};

/// A game's rules, set up with one level, its settings and a number of seats.
///
/// The same setup, seed and actions give the same states on every platform.
///
/// A change to how a game plays needs a new [`About::rules`] version, and the earlier versions
/// must keep playing as they did. [`Settings::rules`] says which version to play.
pub trait Game: Sized + Send + Sync + 'static {
    const ABOUT: &'static About;
    /// Whether the seats compete. It must be true if the game overrides `seat_score`,
    /// `seat_outcome` or `seat_view`. When it is false, callers may compute those once for all seats.
    const PER_SEAT: bool = false;
    /// Divides [`About::levels`], in order. With none, the levels are one campaign.
    const WORLDS: &'static [World] = &[];
    const MODES: &'static [Mode] = &[];
    /// The bot that fills a seat beside a person, when the user names none.
    const PARTNER: &'static str = Self::ABOUT.default_bot;
    /// The game's music and sound effects, as JSON that the page synthesises.
    const SOUNDS: &'static str = "{}";

    /// Immutable, and valid by construction.
    type Level: Send + Sync;
    /// All that changes during play, the random generator included.
    type State: Clone + Eq + Debug + Send;
    type Action: Action;
    /// What the players can see. Bots and scenes get only this, never the state.
    type View<'a>;
    type Observer: Observer<Self>;

    /// Reads and validates a level under the latest rules. It returns `None` exactly when it adds
    /// an error to `found`.
    fn read(text: &str, found: &mut Diagnostics) -> Option<Self::Level>;
    /// Reads a level as version `rules` did, checking only what is needed to play it safely.
    ///
    /// Replays are opened with this, so it must go on accepting every text that it ever accepted.
    /// Checks of a level's quality, such as whether it can be won, belong only in `read`.
    fn read_structure(text: &str, _rules: u32, found: &mut Diagnostics) -> Option<Self::Level> {
        Self::read(text, found)
    }
    /// Says how `read` understood `text`, from which it made `level`.
    fn reading(_level: &Self::Level, _text: &str) -> Reading {
        Reading::default()
    }
    /// The text of a level as [`About::level_settings`] make it, or `None` if they do not apply to
    /// it. Unlike a seeded level, it is the same for every seed, and so is read only once.
    fn reshape(_level: &Self::Level, _settings: &Settings) -> Option<String> {
        None
    }
    /// Draws the board in `text` even if the level is invalid, for diagnostics and the editor.
    fn sketch(text: &str) -> Option<Board>;
    fn label(level: &Self::Level) -> Label;
    /// A picture of what winning the level builds, which then stands on the map.
    fn trophy(_level: &Self::Level) -> Option<Board> {
        None
    }
    /// Like the generator's `write`, but with no bot games, so that it is fast enough for a pool of
    /// thousands. The level has no error or warning, but may be one that cannot be won.
    fn write_unproved(rng: &mut Rng, difficulty: Difficulty) -> String {
        (Self::ABOUT.generator.write)(rng, difficulty)
    }
    /// Suggests a time limit and star scores by having bots play the level. It returns `None` if
    /// the game's levels have neither, or if `keep_going` turns false first.
    fn tuning(_level: &Self::Level, _keep_going: &dyn Fn() -> bool) -> Option<Tuning> {
        None
    }

    /// `players` lies in the range of the level's label.
    fn new(level: Arc<Self::Level>, settings: &Settings, players: usize) -> Self;
    /// Drops any large tables that bots have cached in this set-up, because it may not be played
    /// again for long. No result may depend on it.
    fn free_memory(&self) {}
    /// The actions that this set-up offers to bots and learners: [`Action::ALL`], or the start of
    /// it. Any other action must do nothing.
    fn actions(&self) -> &'static [(Self::Action, &'static str)] {
        Self::Action::ALL
    }
    fn start(&self, seed: u64) -> Self::State;
    /// Like `start`, but reuses an existing state. Override it if that saves allocations.
    #[inline]
    fn restart(&self, state: &mut Self::State, seed: u64) {
        *state = self.start(seed);
    }
    /// Plays one tick, with an action for each seat. Allocates nothing, and leaves a finished
    /// game as it is.
    fn step(&self, state: &mut Self::State, actions: &[Self::Action], events: &mut impl Events);
    /// How long the next tick lasts on screen, at normal speed.
    fn tick_length(&self, state: &Self::State) -> Duration;
    /// Whether a seat's action counts on the next tick. An external bot is asked for one only then,
    /// and a game runs faster on screen while only bots can act.
    fn can_act(&self, _state: &Self::State, _seat: usize) -> bool {
        true
    }

    /// How the whole game ended, or `None` while it goes on.
    fn outcome(&self, state: &Self::State) -> Option<Outcome>;
    /// How the game ended for one seat. A seat may be out while the game goes on, but every seat
    /// has an outcome once the game has one.
    #[inline]
    fn seat_outcome(&self, state: &Self::State, _seat: usize) -> Option<Outcome> {
        self.outcome(state)
    }
    /// The score of the whole game, which a replay records.
    fn score(&self, state: &Self::State) -> i64;
    #[inline]
    fn seat_score(&self, state: &Self::State, _seat: usize) -> i64 {
        self.score(state)
    }
    /// A cache key for games whose score is slow to compute. Within one game, no score changes
    /// unless this does.
    fn score_key(&self, _state: &Self::State) -> Option<u64> {
        None
    }
    fn stars(&self, state: &Self::State) -> u8 {
        self.outcome(state).is_some_and(|outcome| outcome.won).into()
    }
    /// What each star asks for, from the first.
    fn star_goals(&self) -> Vec<Message> {
        Vec::new()
    }
    /// Adds notes or an offer to the results of a game that has stopped.
    fn review(&self, _state: &Self::State, _review: &mut Review) {}
    /// Statistics for scripts, as a JSON object.
    fn stats(&self, state: &Self::State) -> serde_json::Value;
    /// The itemised result, for the results screen.
    fn summary(&self, state: &Self::State) -> Vec<Row>;

    /// Hashes enough of the state to detect a replay that diverges. Fixed for a rules version.
    fn fingerprint(state: &Self::State, checksum: &mut Checksum);
    /// Checks the game's invariants, and names the first that is broken.
    fn audit(&self, state: &Self::State) -> Result<(), &'static str>;

    /// What a spectator sees.
    fn view<'a>(&'a self, state: &'a Self::State) -> Self::View<'a>;
    /// What the player in one seat sees.
    #[inline]
    fn seat_view<'a>(&'a self, state: &'a Self::State, _seat: usize) -> Self::View<'a> {
        self.view(state)
    }
    fn scene(view: &Self::View<'_>) -> Scene;
    /// The view as a JSON object, for external bots. Released fields must not change.
    fn describe(view: &Self::View<'_>) -> serde_json::Value;
    /// A sample for the charts in reports. The message `ID-trace` must then name its figure.
    fn trace(_view: &Self::View<'_>) -> Option<Trace> {
        None
    }

    /// What version 1 of the training environments needs. With `None`, there is only version 0.
    fn training() -> Option<&'static dyn Training<Self>> {
        None
    }

    /// The bot called `name`, if it is one of those in [`About::bots`].
    fn bot(name: &str, rng: Rng) -> Option<Box<dyn Player<Self>>>;
    /// A player that turns a person's input into actions. See [`About::guided_bot`] for `bot`.
    fn person(bot: &str, rng: Rng) -> Box<dyn Player<Self>>;
}

/// What a seat can do on a tick. The default is to wait.
pub trait Action: Copy + Eq + Debug + Default + Send + 'static {
    /// Every action with its name. Replays store indices into this list, so only append to it.
    const ALL: &'static [(Self, &'static str)];

    fn names() -> Vec<&'static str> {
        Self::ALL.iter().map(|&(_, name)| name).collect()
    }

    fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().find(|(_, known)| *known == name).map(|&(action, _)| action)
    }

    fn index(self) -> usize {
        Self::ALL.iter().position(|&(action, _)| action == self).expect("every action is listed")
    }
}

/// Chooses the actions of one seat: a bot, or a person through their input.
pub trait Player<G: Game>: Send {
    /// Called once on every tick.
    fn act(&mut self, view: &G::View<'_>, seat: Seat) -> G::Action;

    /// A player that will act exactly as this one will. A training environment can take a snapshot
    /// only if the bots in its other seats have one.
    fn duplicate(&self) -> Option<Box<dyn Player<G>>> {
        None
    }

    /// Receives a person's input between ticks.
    fn on_input(&mut self, input: Input, view: &G::View<'_>) {
        #[allow(deprecated)]
        self.hear(input, view);
    }

    #[deprecated = "renamed to `on_input`"]
    fn hear(&mut self, _input: Input, _view: &G::View<'_>) {}

    /// Whether the game should stand still until this person gives an input. A game that starts
    /// this way has no countdown.
    fn is_waiting(&self) -> bool {
        false
    }

    /// Tells a bot that people are watching and none is playing. It should then do whatever it
    /// would leave to a person, so that the game does not stand still.
    fn on_watched(&mut self) {}

    /// Adds this player's targets and hints to the scene.
    fn annotate(&self, _view: &G::View<'_>, _seat: Seat, _scene: &mut Scene) {}

    /// Amends the results for the way that this player played.
    fn review(&self, _view: &G::View<'_>, _seat: Seat, _review: &mut Review) {}
}

/// A player's place in a game.
#[derive(Clone, Copy, Debug)]
pub struct Seat {
    pub index: usize,
    /// A bit for each seat that a person fills. So a game has at most eight seats.
    pub people: u8,
}

impl Seat {
    pub fn is_person(self, seat: usize) -> bool {
        self.people >> seat & 1 == 1
    }
}

/// A player's cell on one tick, and the value of the statistic that reports chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trace {
    pub cell: Cell,
    pub figure: i64,
}

/// What a menu needs to know of a level.
#[derive(Clone, Debug)]
pub struct Label {
    /// The level's own name, if its format has one.
    pub title: Option<Message>,
    pub players: RangeInclusive<usize>,
    /// Its region on the level map. With `None`, it is drawn on the sprite `island`.
    pub region: Option<Region>,
}

/// A part of a game's map, with its sprite.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Region {
    pub name: Message,
    pub island: &'static str,
}

impl Label {
    pub const SOLO: Self = Self { title: None, players: 1..=1, region: None };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub id: &'static str,
    pub won: bool,
}

impl Outcome {
    pub const fn win(id: &'static str) -> Self {
        Self { id, won: true }
    }

    pub const fn loss(id: &'static str) -> Self {
        Self { id, won: false }
    }
}

/// The name of the first invariant that does not hold, for [`Game::audit`].
pub fn audit<const N: usize>(invariants: [(bool, &'static str); N]) -> Result<(), &'static str> {
    invariants.into_iter().find(|&(holds, _)| !holds).map_or(Ok(()), |(_, name)| Err(name))
}
