//! The types that hazards share, and those through which they talk to the rest of the game.

mod config;
mod context;
mod cycle;
mod latches;

use arrayvec::ArrayVec;
use baldosa_core::scene::{Actor, Board, Color, Layer, Sprite, Stack, Tile};
use baldosa_core::{Cell, Dir};

use crate::builder::{Builder, Tool};
use crate::cells::CellSet;
use crate::event::EventKind;
use crate::limits::TICKS_PER_SECOND;
pub(crate) use config::{HazardConfig, HazardDef, HazardSetting};
pub(crate) use context::{DrawContext, HazardContext};
pub(super) use cycle::{Cycle, Phase};
pub(super) use latches::{Latches, door_tile};

/// A hazard shows a warning for this long before it strikes.
pub(super) const WARNING_TICKS: u32 = TICKS_PER_SECOND;

pub(super) const BLANK: Tile = Tile::new("", ["  "; 2], Color::FAINT).with_sprites(Stack::EMPTY);

/// The tile of a warning. All hazards share its colours and its sign.
pub(super) const fn warning(sprite: &'static str, glyphs: [&'static str; 2]) -> Tile {
    Tile::new(sprite, glyphs, Color::NOTICE).on(Color(0x5f0000)).and(WARNING_SIGN)
}

pub(super) const WARNING_SIGN: Sprite = Sprite::new("warning");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Device {
    Plate,
    /// `waiting` is the ticks since its last press, if no other press has matched that one.
    Button {
        /// Whether its last press can still be matched.
        is_lit: bool,
        waiting: Option<u32>,
    },
    /// Holds a tool, unless someone has it or it is being replaced.
    Stand {
        tool: Tool,
        ready_in: u32,
        uses_left: Option<u8>,
    },
}

impl Device {
    /// The tool that can be taken from this device on `cell`, if it is ready and nobody has it.
    pub(crate) fn available_tool(self, cell: Cell, crew: &[Builder]) -> Option<Tool> {
        let Self::Stand { tool, ready_in: 0, .. } = self else { return None };
        crew.iter().all(|builder| builder.hands.stand() != Some(cell)).then_some(tool)
    }

    pub(crate) fn is_hammer_stand(self) -> bool {
        matches!(self, Self::Stand { tool: Tool::Hammer, .. })
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Creature {
    pub(crate) cell: Cell,
    pub(crate) facing: Dir,
    /// For a creature that can charge, how many cells ahead it has marked with a warning.
    pub(crate) charges: Option<u8>,
    pub(crate) activity: Activity,
    /// The ticks until it next acts, and until it may charge again.
    pub(crate) wait: u8,
    pub(crate) calm: u8,
}

/// What a creature is doing. The first three are a goat's, and the rest an automaton's.
#[derive(Clone, Copy)]
pub(crate) enum Activity {
    Strolling,
    Pawing,
    Charging,
    Patrolling,
    ReachingAhead,
    ReachingUnderfoot,
}

/// A countdown and a count that belong to one cell. What they mean depends on the hazard.
#[derive(Clone, Copy, Default)]
pub(crate) struct HazardState {
    pub(crate) ticks: u32,
    pub(crate) count: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hides {
    Nothing,
    /// The cell hides the loose pieces and creatures on it.
    Things,
    /// The cell looks like plain floor.
    Itself,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Request {
    /// The builder in this seat drops their piece, and is pushed one cell.
    Shove(usize, Dir),
    /// The loose piece on this cell is lost, and this event is emitted.
    Destroy(Cell, EventKind),
    /// The tool from the stand on this cell breaks.
    Break(Cell),
    Emit(Cell, EventKind),
}

/// The capacity is enough for every creature, and for all pieces that a crew can drop in a tick.
pub(crate) type Requests = ArrayVec<Request, 64>;

/// A board that ignores drawing on the cells that the crew cannot see.
pub(crate) struct Overlay<'a> {
    board: &'a mut Board,
    visible: &'a CellSet,
}

impl<'a> Overlay<'a> {
    pub(crate) fn new(board: &'a mut Board, visible: &'a CellSet) -> Self {
        Self { board, visible }
    }

    pub(super) fn mark(&mut self, cell: Cell, tile: Tile) {
        if self.visible.contains(cell) {
            self.board.put(Layer::Marks, cell, tile);
        }
    }

    /// Marks a cell with the colours of `tile`, and keeps the glyphs that it has.
    pub(super) fn tint(&mut self, cell: Cell, tile: Tile) {
        if let Some(Tile { glyph, ascii, .. }) = self.board.tiles(cell).last() {
            self.mark(cell, Tile { glyph, ascii, ..tile });
        }
    }

    /// Creatures are drawn facing right, and mirrored for up and left.
    pub(super) fn creature(&mut self, id: u32, cell: Cell, facing: Dir, tile: Tile) {
        if self.visible.contains(cell) {
            let turn = |sprite: Sprite| sprite.mirrored(matches!(facing, Dir::Left | Dir::Up));
            let sprites = Stack::EMPTY.extended(tile.sprites.into_iter().map(turn));
            self.board.actors.push(Actor::new(id, cell, tile.with_sprites(sprites)));
        }
    }
}
