//! Tells a joint search how new a state is, as width-based planners do.
//!
//! A state is summed up by a few hashes. None includes the clock. They include what the floor near
//! each builder is about to do instead, so that waiting leads somewhere new only where it matters.

use baldosa_core::Cell;

use super::choices::is_aiming;
use crate::builder::{Builder, Hands};
use crate::footing::Footing;
use crate::piece::Orientation;
use crate::world::KnownWorld;

/// How many ticks ahead the footing is sampled: under a builder, beside them, and at doors.
const UNDERFOOT_TICKS: [u32; 4] = [1, 3, 6, 12];
const BESIDE_TICKS: [u32; 2] = [0, 8];
const DOOR_TICKS: [u32; 3] = [8, 16, 32];

/// From the newest kind of state to the least new.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Novelty {
    /// A builder has a pose that is new in this situation.
    Pose,
    /// A builder has a pose that is new in this situation, with the load where it is.
    PoseAndLoad,
    /// Only the combination is new.
    Combination,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Features {
    /// What the builders hold, which controls they are at, and which doors are open.
    situation: Hash,
    /// Each builder's place and movement, and the floor around them.
    poses: [Hash; 2],
    /// All of that, with the loose pieces and the doors' timers.
    whole: Hash,
}

impl Features {
    /// `doors` has one door of each group that opens and shuts together.
    pub(super) fn of(world: &KnownWorld<'_>, seats: &[usize], doors: &[Cell]) -> Self {
        let (mut situation, mut poses) = (Hash::default(), [Hash::default(); 2]);
        for (&seat, hash) in seats.iter().zip(&mut poses) {
            let builder = &world.crew[seat];
            let control = world.control_at(builder).unwrap_or_default();
            situation = situation.and(hands_code(builder.hands)).and_cell(control);
            *hash = pose(world, builder).and(seat as u32);
        }
        let footings = |hash: Hash, ticks: &[u32]| {
            doors.iter().fold(hash, |hash, &door| hash.and_footings(world, door, ticks))
        };
        situation = footings(situation, &[0]).and(world.flights.len() as u32);
        let mut whole = footings(situation, &DOOR_TICKS).and(poses[0].0).and(poses[1].0);
        whole = world.loose.places().fold(whole, Hash::and_cell);
        for flight in world.flights {
            whole = whole.and_cell(flight.cell).and(flight.dir as u8).and(flight.cells_left);
        }
        Self { situation, poses, whole }
    }
}

fn pose(world: &KnownWorld<'_>, builder: &Builder) -> Hash {
    if builder.away > 0 {
        return Hash::default();
    }
    let Builder { cell, facing, slide, rest, pushes, .. } = *builder;
    let aim = Some(facing).filter(|_| pushes > 0 || is_aiming(world, builder));
    let [aim, slide] = [aim, slide].map(|dir| dir.map_or(0, |dir| dir as u8 + 1));
    let motion = u32::from_le_bytes([aim, slide, rest.saturating_sub(1), pushes]);
    let hash = Hash::default().and_cell(cell).and(motion).and(world.is_restocking(builder.ahead()));
    let hash = hash.and_footings(world, cell, &UNDERFOOT_TICKS);
    cell.neighbours()
        .into_iter()
        .fold(hash, |hash, side| hash.and_footings(world, side, &BESIDE_TICKS))
}

fn hands_code(hands: Hands) -> u32 {
    let grip = match hands {
        Hands::Empty => 0,
        Hands::Carrying(_) => 1,
        Hands::Gripping(..) => 2,
        Hands::Leading(..) => 3,
        Hands::Helping(_) => 4,
        Hands::Wielding(..) => 5,
        Hands::Fading(_) => 6,
    };
    let Orientation { turns, mirrored } =
        hands.piece().map(|piece| piece.orientation).unwrap_or_default();
    u32::from_le_bytes([grip, turns, mirrored.into(), 0])
}

fn footing_code(footing: Footing) -> u8 {
    match footing {
        Footing::Firm | Footing::Brittle | Footing::Slick | Footing::Oily => 0,
        Footing::Slow => 1,
        Footing::Erupting(_) => 2,
        Footing::Latched(_) | Footing::Shut | Footing::Crushing | Footing::Gone => 3,
        Footing::Moving(dir) => 4 + dir as u8,
    }
}

/// A fast hash that is the same on every platform.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Hash(u64);

impl Hash {
    fn and(self, number: impl Into<u64>) -> Self {
        /// 2⁶⁴ divided by the golden ratio.
        const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
        Self((self.0.rotate_left(26) ^ number.into()).wrapping_add(1).wrapping_mul(MULTIPLIER))
    }

    fn and_cell(self, cell: Cell) -> Self {
        self.and(u32::from(cell.row as u16) << 16 | u32::from(cell.col as u16))
    }

    fn and_footings(self, world: &KnownWorld<'_>, cell: Cell, ticks: &[u32]) -> Self {
        if !world.map.is_unstable(cell) {
            return self;
        }
        ticks.iter().fold(self, |hash, &ahead| hash.and(footing_code(world.footing(cell, ahead))))
    }
}

/// The features that a search has met, as one bit for each hash. Two hashes may share a bit, which
/// now and then makes a new state look old, but keeps the memory fixed.
#[derive(Clone)]
pub(super) struct Seen(Vec<u64>);

impl Seen {
    const INDEX_BITS: u32 = 24;

    pub(super) fn new() -> Self {
        Self(vec![0; (1 << Self::INDEX_BITS) / 64])
    }

    pub(super) fn contains(&self, features: Features) -> bool {
        let (word, bit) = Self::place(features.whole);
        self.0[word] & bit != 0
    }

    /// Records a state, and returns how new it was, or `None` if it has been seen.
    pub(super) fn insert(&mut self, features: Features, load_at: Cell) -> Option<Novelty> {
        let Features { situation, poses, whole } = features;
        if !self.set(whole) {
            return None;
        }
        let mut has_new_pose =
            |context: Hash| poses.map(|pose| self.set(context.and(pose.0))).contains(&true);
        Some(match [situation, situation.and_cell(load_at)].map(&mut has_new_pose) {
            [true, _] => Novelty::Pose,
            [_, true] => Novelty::PoseAndLoad,
            _ => Novelty::Combination,
        })
    }

    /// Sets the bit of a hash, and returns whether it was clear.
    fn set(&mut self, hash: Hash) -> bool {
        let (word, bit) = Self::place(hash);
        let word = &mut self.0[word];
        std::mem::replace(word, *word | bit) & bit == 0
    }

    fn place(hash: Hash) -> (usize, u64) {
        let index = (hash.0 >> (u64::BITS - Self::INDEX_BITS)) as usize;
        (index / 64, 1 << (index % 64))
    }
}
