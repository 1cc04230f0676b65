//! What each byte of an observation says.

use std::sync::LazyLock;

use baldosa_core::Cell;

use crate::builder::{Builder, Hands, Tool};
use crate::footing::Footing;
use crate::hazards::Device;
use crate::level::Level;
use crate::limits::TICKS_PER_SECOND;
use crate::map::Ground;
use crate::piece::{Orientation, Piece, PieceKind, Placed};
use crate::state::State;
use crate::visibility::{Sight, Visibility};
use crate::world::KnownWorld;

/// The planes of a cell.
pub(super) const GROUND: usize = 0;
pub(super) const PIECE: usize = 1;
pub(super) const SLOT: usize = 2;
pub(super) const POSES: usize = 3;
pub(super) const ACTOR: usize = 4;
pub(super) const CLOCK: usize = 5;
pub(super) const PLANES: usize = 6;

pub(super) type Bytes = [u8; PLANES];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Terrain {
    Floor,
    Wall,
    Unseen,
    Site,
    Pit,
    Counter,
    Bin,
    Bell,
    RungBell,
    Rack,
    Mirage,
    Plate,
    Button,
    WaitingButton,
    Hammer,
    Lantern,
    EmptyStand,
    /// A hazard's floor while the hazard is inactive.
    Dormant,
    Brittle,
    Slow,
    Slick,
    Oily,
    Erupting,
    Latched,
    Shut,
    Crushing,
    Gone,
    Up,
    Down,
    Left,
    Right,
}

impl Terrain {
    /// The bytes of a cell that shows nothing else.
    pub(super) const fn alone(self) -> Bytes {
        [self as u8, 0, 0, 0, 0, 0]
    }
}

/// The code in the slot plane for a slot's other cells. Lower codes are kinds of piece.
pub(super) const SLOT_CELL: u8 = 145;
/// The codes of the actor plane.
pub(super) const GOAT: u8 = 4;
pub(super) const AUTOMATON: u8 = 8;
pub(super) const LANE: u8 = 1;
pub(super) const CALL: u8 = 2;
pub(super) const OBSERVING_SEAT: u8 = 64;

/// The terrain of a cell, `ahead` ticks from now.
pub(crate) fn terrain(world: &KnownWorld<'_>, cell: Cell, ahead: u32) -> Terrain {
    match (world.map.at(cell), world.device(cell)) {
        (_, Some(Device::Plate)) => Terrain::Plate,
        (_, Some(Device::Button { is_lit: false, .. })) => Terrain::Button,
        (_, Some(Device::Button { .. })) => Terrain::WaitingButton,
        (_, Some(Device::Stand { .. })) => match world.tool_on(cell) {
            Some(Tool::Hammer) => Terrain::Hammer,
            Some(Tool::Lantern) => Terrain::Lantern,
            None => Terrain::EmptyStand,
        },
        (Ground::Floor, _) => Terrain::Floor,
        (Ground::Site(_), _) => Terrain::Site,
        (Ground::Unseen, _) => Terrain::Unseen,
        (Ground::Outside | Ground::Wall | Ground::Obstacle | Ground::HazardSolid(_), _) => {
            Terrain::Wall
        }
        (Ground::Pit, _) => Terrain::Pit,
        (Ground::Counter, _) => Terrain::Counter,
        (Ground::Bin, _) => Terrain::Bin,
        (Ground::Bell, _) => Terrain::Bell,
        (Ground::Rack(_), _) if world.is_mirage(cell, ahead) => Terrain::Mirage,
        (Ground::Rack(_), _) => Terrain::Rack,
        (Ground::HazardFloor(_), _) => match world.footing(cell, ahead) {
            Footing::Firm => Terrain::Dormant,
            Footing::Brittle => Terrain::Brittle,
            Footing::Slow => Terrain::Slow,
            Footing::Slick => Terrain::Slick,
            Footing::Oily => Terrain::Oily,
            Footing::Erupting(_) => Terrain::Erupting,
            Footing::Latched(_) => Terrain::Latched,
            Footing::Shut => Terrain::Shut,
            Footing::Crushing => Terrain::Crushing,
            Footing::Gone => Terrain::Gone,
            Footing::Moving(dir) => {
                [Terrain::Up, Terrain::Down, Terrain::Left, Terrain::Right][dir as usize]
            }
        },
    }
}

/// A cell's terrain, with 0. For a harmless cell that is about to change, it is the next terrain
/// instead, with the ticks until then.
pub(crate) fn coming_terrain(world: &KnownWorld<'_>, cell: Cell) -> (Terrain, u8) {
    let now = terrain(world, cell, 0);
    let may_warn = matches!(now, Terrain::Dormant | Terrain::Brittle | Terrain::Rack);
    let mut coming = (1..TICKS_PER_SECOND)
        .take_while(|_| may_warn)
        .map(|ahead| (terrain(world, cell, ahead), ahead as u8));
    coming.find(|&(later, _)| later != now).unwrap_or((now, 0))
}

/// The ground code of a lit cell.
pub(super) fn ground(level: &Level, state: &State, cell: Cell) -> u8 {
    if Sight::fully_lit(level, state).at(cell) == Visibility::Disguised {
        return Terrain::Floor as u8;
    }
    let (shown, ahead) = coming_terrain(&KnownWorld::full(level, state), cell);
    shown as u8 | ahead << 5
}

/// The code of a kind of piece, from 1 to 144.
#[inline]
pub(crate) fn kind(kind: PieceKind) -> u8 {
    let traits = u8::from(kind.large) + 2 * u8::from(kind.heavy) + 4 * u8::from(kind.key);
    1 + kind.shape as u8 + 6 * kind.material as u8 + 18 * traits
}

/// The index of the first orientation that covers the same cells as this piece does.
#[inline]
pub(crate) fn pose(piece: Piece) -> u8 {
    static FIRSTS: LazyLock<[[[u8; 8]; 2]; 6]> = LazyLock::new(|| {
        let mut firsts = [[[0; 8]; 2]; 6];
        for kind in PieceKind::non_fragile() {
            let cells = |orientation| Piece { kind, orientation }.cells(Cell::default());
            for orientation in Orientation::all() {
                let is_alike =
                    |other| cells(other).all(|cell| cells(orientation).any(|it| it == cell));
                let first = Orientation::all().position(is_alike).unwrap_or(0);
                firsts[kind.shape as usize][usize::from(kind.large)][orientation.index()] =
                    first as u8;
            }
        }
        firsts
    });
    FIRSTS[piece.kind.shape as usize][usize::from(piece.kind.large)][piece.orientation.index()]
}

/// The low half of the plane of poses.
#[inline]
pub(crate) fn pose_and_fragility(piece: Piece) -> u8 {
    u8::from(piece.kind.fragile) << 3 | pose(piece)
}

#[inline]
pub(super) fn placed(world: &KnownWorld<'_>, placed: &Placed) -> u8 {
    SLOT_CELL + 1 + u8::from(placed.fills.is_some()) + u8::from(world.is_done(placed))
}

#[inline]
pub(super) fn builder(builder: &Builder) -> u8 {
    let hands = match builder.hands {
        Hands::Empty => 0,
        Hands::Carrying(_) => 1,
        Hands::Gripping(..) => 2,
        Hands::Leading(..) => 3,
        Hands::Helping(_) => 4,
        Hands::Wielding(..) => 5,
        Hands::Fading(_) => 7,
    } + u8::from(matches!(builder.hands, Hands::Wielding(Tool::Lantern, _)));
    128 + 4 * if builder.away > 0 { 8 } else { hands } + builder.facing as u8
}
