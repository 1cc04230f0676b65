//! A quick estimate of how well a level can be played, from which its marks for stars are set.

use super::beam::Beam;
use super::rooms::Rooms;
use crate::level::Level;
use crate::variant::Variant;
use crate::world::World;

/// The number of starts that are tried, spread over the board.
const STARTS: usize = 3;
const WIDTH: usize = 12;
/// The limit on the beam's width × meals, which keeps the estimate quick on a crowded board.
const MAX_WORK: usize = 300;

/// The worst figures among the starts that were tried.
pub(crate) struct Estimate {
    pub(crate) paint_bonus: i64,
    pub(crate) moves: u64,
}

pub(crate) fn estimate(level: &Level) -> Estimate {
    let items = level.items.len();
    let width = (MAX_WORK / items).clamp(1, WIDTH);
    let mut worst = Estimate { paint_bonus: i64::MAX, moves: 0 };
    for index in 0..STARTS {
        let start = level.starts[(level.starts.len() - 1) * index / (STARTS - 1)];
        let world = World::new(level, start, Variant::Standard);
        let rooms = Rooms::of(&world);
        let Beam { safest, boldest, .. } = Beam::search(&world, &rooms, width, false);
        let end = if safest.world.is_cleared() { safest.world } else { boldest.world };
        // A plan that leaves items uneaten is extrapolated to them.
        let moves = end.moves * items as u64 / u64::from(end.eaten().max(1));
        worst.paint_bonus = worst.paint_bonus.min(end.score - end.base_score());
        worst.moves = worst.moves.max(moves);
    }
    worst
}
