//! Works out what the `use` action would do.

use baldosa_core::Cell;

use super::KnownWorld;
use crate::builder::{Builder, Hands, Tool};
use crate::hazards::Device;
use crate::map::Ground;
use crate::piece::Piece;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum UseEffect {
    /// Help carry the heavy piece that this seat grips.
    Help(usize),
    LetGo,
    Take(Piece),
    Return,
    Bin,
    Ring,
    Press(Cell),
    /// Take a tool from its stand on this cell.
    TakeTool(Tool, Cell),
    PutBack(Tool),
    /// Nail the placed piece whose handle is on this cell.
    Nail(Cell),
    PutOnCounter(Cell),
    PickUp(Cell),
    SetDown,
    Refused(Refusal),
    /// Lift the placed piece whose handle is on this cell.
    Lift(Cell),
    Drop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    SticksOut,
    Collides,
}

impl KnownWorld<'_> {
    /// The first effect that is possible for `builder`, whose position may be hypothetical.
    pub(crate) fn use_effect(&self, builder: &Builder) -> Option<UseEffect> {
        match builder.hands {
            Hands::Empty => self.with_empty_hands(builder),
            Hands::Carrying(piece) | Hands::Leading(piece, _) => {
                Some(self.with_piece(builder, piece))
            }
            Hands::Wielding(tool, _) => self.with_tool(builder, tool),
            Hands::Gripping(..) | Hands::Helping(_) => Some(UseEffect::LetGo),
            Hands::Fading(_) => None,
        }
    }

    /// The effect on `cell` that is possible whatever the builder holds.
    fn with_any_hands(&self, cell: Cell) -> Option<UseEffect> {
        if self.map.at(cell) == Ground::Bell {
            return Some(UseEffect::Ring);
        }
        matches!(self.device(cell), Some(Device::Button { .. })).then_some(UseEffect::Press(cell))
    }

    fn with_empty_hands(&self, builder: &Builder) -> Option<UseEffect> {
        let ahead = builder.ahead();
        let needs_help = |mate: &Builder| {
            mate.hands.is_gripping() && self.map.within_two_steps(builder.cell, mate.cell)
        };
        let fixture = || match self.map.at(ahead) {
            Ground::Rack(rack) => Some(UseEffect::Take(self.info.racks[usize::from(rack)].piece)),
            _ => self.tool_on(ahead).map(|tool| UseEffect::TakeTool(tool, ahead)),
        };
        let loose = || [ahead, builder.cell].into_iter().find(|&cell| self.loose.has(cell));

        (self.crew.iter().position(needs_help).map(UseEffect::Help))
            .or_else(fixture)
            .or_else(|| self.with_any_hands(ahead))
            .or_else(|| loose().map(UseEffect::PickUp))
            .or_else(|| self.placed_on(builder.cell).map(|placed| UseEffect::Lift(placed.handle)))
    }

    fn with_piece(&self, builder: &Builder, piece: Piece) -> UseEffect {
        let (ahead, racks) = (builder.ahead(), &self.info.racks);
        self.with_any_hands(ahead).unwrap_or_else(|| {
            match (self.map.at(ahead), self.map.at(builder.cell)) {
                (Ground::Rack(rack), _) if racks[usize::from(rack)].piece.kind == piece.kind => {
                    UseEffect::Return
                }
                (Ground::Bin, _) => UseEffect::Bin,
                (Ground::Counter, _) if !self.loose.has(ahead) => UseEffect::PutOnCounter(ahead),
                (_, Ground::Site(_)) => {
                    self.refusal(piece, builder.cell).map_or(UseEffect::SetDown, UseEffect::Refused)
                }
                _ => UseEffect::Drop,
            }
        })
    }

    /// A hammer does nothing on a nailed piece, so that an extra press does not put it back.
    fn with_tool(&self, builder: &Builder, tool: Tool) -> Option<UseEffect> {
        let underfoot = self.placed_on(builder.cell);
        self.with_any_hands(builder.ahead()).or(match underfoot.filter(|_| tool == Tool::Hammer) {
            Some(placed) => (!placed.nailed).then_some(UseEffect::Nail(placed.handle)),
            None => Some(UseEffect::PutBack(tool)),
        })
    }

    /// Whether someone has the tool whose stand is on `cell`.
    pub(crate) fn is_tool_taken(&self, cell: Cell) -> bool {
        self.crew.iter().any(|builder| builder.hands.stand() == Some(cell))
    }

    /// The tool that is ready on `cell`.
    pub(crate) fn tool_on(&self, cell: Cell) -> Option<Tool> {
        self.device(cell)?.available_tool(cell, self.crew)
    }

    /// Why a piece cannot be set down with its handle on a cell of a site, if it cannot.
    pub(crate) fn refusal(&self, piece: Piece, handle: Cell) -> Option<Refusal> {
        let is_covered = |cell| self.placed_on(cell).is_some();
        if piece.cells(handle).any(|cell| self.map.at(cell) != self.map.at(handle)) {
            Some(Refusal::SticksOut)
        } else if piece.cells(handle).any(is_covered) {
            Some(Refusal::Collides)
        } else {
            None
        }
    }
}
