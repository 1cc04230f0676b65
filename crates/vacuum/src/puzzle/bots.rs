//! The puzzle's built-in bots. Each chooses a move from the present position alone.

use baldosa_core::{Cell, Dir, Player, Rng, Seat};

use super::rules::{Action, Puzzle};
use super::view::View;

pub(super) const NEAREST: &str = "nearest";
pub(super) const SOLVER: &str = "solver";
pub(super) const NAMES: &[&str] = &["random", NEAREST, SOLVER];
/// The ticks that a bot waits before each move when people watch, so that they can follow it.
const WATCHED_PAUSE: u8 = 4;

enum Strategy {
    Random(Rng),
    Nearest,
    Solver,
}

pub(super) struct Bot {
    strategy: Strategy,
    /// The ticks to wait before each move, and those waited since the last.
    pause: u8,
    waited: u8,
}

impl Bot {
    pub(super) fn named(name: &str, rng: Rng) -> Option<Self> {
        let strategies = [Strategy::Random(rng), Strategy::Nearest, Strategy::Solver];
        let (strategy, _) = strategies.into_iter().zip(NAMES).find(|(_, known)| **known == name)?;
        Some(Self { strategy, pause: 0, waited: 0 })
    }
}

/// The move to the neighbour with the lowest cost. Of those that tie, a straight one comes first.
fn cheapest_move(view: &View<'_>, cost: impl Fn(Cell) -> usize) -> Action {
    let dirs = view.level.room.open_dirs(view.vacuum());
    dirs.min_by_key(|&dir| cost(view.vacuum().step(dir))).map_or(Action::Wait, Action::Move)
}

impl Player<Puzzle> for Bot {
    fn act(&mut self, view: &View<'_>, _: Seat) -> Action {
        if self.waited < self.pause {
            self.waited += 1;
            return Action::Wait;
        }
        self.waited = 0;
        let solver = view.level.solver();
        match &mut self.strategy {
            Strategy::Random(rng) => Action::Move(rng.pick(&Dir::ALL)),
            Strategy::Nearest => {
                cheapest_move(view, |to| solver.moves_to_dirt(to, |cell| view.dirt(cell)))
            }
            Strategy::Solver => cheapest_move(view, |to| {
                solver
                    .moves_to_clean(to, |cell| view.dirt(cell).saturating_sub((cell == to).into()))
            }),
        }
    }

    fn on_watched(&mut self) {
        self.pause = WATCHED_PAUSE;
    }
}
