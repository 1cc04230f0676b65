//! The puzzle's actions and state: the simulation's moves, and a route that can be taken back.

use std::sync::Arc;

use baldosa_core::{Dir, Events, Outcome};

use super::level::Level;
use super::stars::Marks;
use crate::Vacuum;
use crate::event::EventKind;
use crate::room::{Directions, Ground};
use crate::settings::{Cleaning, Config, FullBag};

/// The longest route, which is far above the par of any valid room.
pub(super) const MAX_MOVES: usize = 999;

/// The simulation's settings with no battery, bag or cat.
const CONFIG: Config = Config {
    battery: None,
    bag: None,
    full_bag: FullBag::Auto,
    cat: None,
    cat_visit: 0,
    directions: Directions::Eight,
    cleaning: Cleaning::OnEntry,
    sight: None,
};

/// A puzzle, set up with one room. `mod.rs` implements `Game` for it.
pub struct Puzzle {
    pub(super) level: Arc<Level>,
    pub(super) simulation: Vacuum,
    pub(super) marks: Marks,
}

impl Puzzle {
    pub(super) fn on(level: Arc<Level>) -> Self {
        let simulation = Vacuum { room: level.room.clone(), config: CONFIG };
        Self { simulation, marks: Marks::new(level.par()), level }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Action {
    #[default]
    Wait,
    Move(Dir),
    /// Takes back the last move, or a restart that no move has followed.
    Undo,
    /// Takes back every move.
    Restart,
}

impl Action {
    pub(super) const UNDO_ID: &str = "undo";
    pub(super) const RESTART_ID: &str = "restart";
}

impl baldosa_core::Action for Action {
    const ALL: &[(Self, &str)] = &[
        (Self::Wait, "wait"),
        (Self::Move(Dir::Up), "up"),
        (Self::Move(Dir::Down), "down"),
        (Self::Move(Dir::Left), "left"),
        (Self::Move(Dir::Right), "right"),
        (Self::Move(Dir::UpLeft), "up-left"),
        (Self::Move(Dir::UpRight), "up-right"),
        (Self::Move(Dir::DownLeft), "down-left"),
        (Self::Move(Dir::DownRight), "down-right"),
        (Self::Undo, Self::UNDO_ID),
        (Self::Restart, Self::RESTART_ID),
    ];
}

/// One move of a route.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Step {
    pub(super) dir: Dir,
    /// Whether it took a unit of dirt.
    pub(super) cleaned: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    /// Its count of steps is the length of the route.
    pub(super) simulation: crate::State,
    /// The route, and after it the moves that were taken back. Its size is fixed, so that stepping
    /// allocates nothing.
    steps: [Step; MAX_MOVES],
    /// The length of the route that a restart took back, until the next move.
    restarted_from: usize,
    /// The undos and restarts that changed something.
    pub(super) undos: u64,
}

impl State {
    pub(super) fn new(game: &Vacuum) -> Self {
        Self {
            // With one start and no cat, nothing depends on the seed.
            simulation: crate::State::new(&game.room, 0),
            steps: [Step::default(); MAX_MOVES],
            restarted_from: 0,
            undos: 0,
        }
    }

    #[inline]
    pub(super) fn moves(&self) -> usize {
        self.simulation.counts.steps as usize
    }

    pub(super) fn route(&self) -> &[Step] {
        &self.steps[..self.moves()]
    }

    pub(super) fn can_undo_restart(&self) -> bool {
        self.restarted_from > 0
    }

    #[inline]
    pub(super) fn is_clean(&self) -> bool {
        self.simulation.counts.dirt_left == 0
    }

    #[inline]
    pub(super) fn outcome(&self) -> Option<Outcome> {
        match self.is_clean() {
            true => Some(Outcome::win("clean")),
            false => (self.moves() == MAX_MOVES).then_some(Outcome::loss("out-of-moves")),
        }
    }

    #[inline]
    pub(super) fn tick(&mut self, game: &Vacuum, action: Action, events: &mut impl Events) {
        let event = match action {
            Action::Move(dir) => return self.drive(game, dir, events),
            Action::Undo if self.can_undo_restart() => {
                (0..self.restarted_from)
                    .for_each(|at| self.drive(game, self.steps[at].dir, &mut ()));
                EventKind::Undone
            }
            Action::Undo if self.moves() > 0 => {
                self.take_back();
                EventKind::Undone
            }
            Action::Restart if self.moves() > 0 => {
                self.restarted_from = self.moves();
                (0..self.moves()).for_each(|_| self.take_back());
                EventKind::Restarted
            }
            Action::Wait | Action::Undo | Action::Restart => return,
        };
        self.undos += 1;
        events.emit(event.at(self.simulation.vacuum));
    }

    #[inline]
    fn drive(&mut self, Vacuum { room, config }: &Vacuum, dir: Dir, events: &mut impl Events) {
        let (from, moves) = (self.simulation.vacuum, self.moves());
        let dirt_before = self.simulation.counts.dirt_left;
        self.simulation.tick(room, config, crate::Action::Move(dir), events);
        if self.moves() > moves {
            let cleaned = self.simulation.counts.dirt_left < dirt_before;
            (self.steps[moves], self.restarted_from) = (Step { dir, cleaned }, 0);
        } else if let Some(Ground::Floor(_)) = room.layout.grid.get(from.step(dir)) {
            events.emit(EventKind::TooNarrow.at(from));
        } else {
            events.emit(EventKind::Bumped.at(from));
        }
    }

    /// Reverses the last move of the route.
    fn take_back(&mut self) {
        let Step { dir, cleaned } = self.steps[self.moves() - 1];
        let crate::State { dirt, vacuum, counts, .. } = &mut self.simulation;
        if cleaned {
            dirt[*vacuum] += 1;
            counts.dirt_left += 1;
            counts.dirt_collected -= 1;
            counts.bag -= 1;
        }
        counts.steps -= 1;
        *vacuum = vacuum.step(dir.opposite());
    }
}
