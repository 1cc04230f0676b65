//! The world as someone knows it, with the queries that the rules, the bots and the scene share.
//!
//! The rules query the full world. Bots and scenes query only what the crew has seen.

mod moves;
mod use_effect;

use std::hint::select_unpredictable;

use baldosa_core::scene::{Board, Tile};
use baldosa_core::{Cell, Dir};

use crate::builder::Builder;
use crate::cells::CellSet;
use crate::footing::{Footing, TypicalFooting};
use crate::hazards::{Device, DrawContext, Hazard, Hazards, Overlay};
use crate::level::{Level, LevelInfo, Slot};
use crate::loose::LoosePieces;
use crate::map::{Ground, HazardSpot, Map};
use crate::motion::{Motion, flight_path};
use crate::piece::{Piece, PieceKind, Placed};
use crate::state::{Flight, State};
pub(crate) use moves::{Pass, PassMethod};
pub(crate) use use_effect::{Refusal, UseEffect};

#[derive(Clone, Copy)]
pub(crate) struct KnownWorld<'a> {
    pub(crate) info: &'a LevelInfo,
    pub(crate) map: &'a Map,
    /// The slots that have been revealed, which are the first of the level's.
    pub(crate) slots: &'a [Slot],
    pub(crate) crew: &'a [Builder],
    pub(crate) loose: &'a LoosePieces,
    pub(crate) placed: &'a [Placed],
    pub(crate) flights: &'a [Flight],
    /// The time on the hazards' clock.
    pub(crate) time: u32,
    hazards: &'a Hazards,
    /// The cells on which pieces and creatures are visible.
    visible: &'a CellSet,
}

impl<'a> KnownWorld<'a> {
    /// The true world, with nothing hidden.
    #[inline]
    pub(crate) fn full(level: &'a Level, state: &'a State) -> Self {
        Self {
            info: &level.info,
            map: &level.map,
            slots: &level.info.slots[..state.revealed],
            crew: &state.crew,
            loose: &state.loose,
            placed: &state.placed,
            flights: &state.flights,
            time: state.time(),
            hazards: &state.hazards,
            visible: &CellSet::ALL,
        }
    }

    /// Replaces the parts that can be hidden with what the crew knows of them.
    pub(crate) fn with_knowledge(
        self,
        map: &'a Map,
        loose: &'a LoosePieces,
        flights: &'a [Flight],
        visible: &'a CellSet,
    ) -> Self {
        Self { map, loose, flights, visible, ..self }
    }

    /// The footing on `cell`, `ahead` ticks from now, if nobody interferes.
    #[inline(always)]
    pub(crate) fn footing(&self, cell: Cell, ahead: u32) -> Footing {
        let ground = self.map.at(cell);
        if let Ground::HazardFloor(spot) = ground {
            return self.hazards.footing(spot, self.time + ahead);
        }
        let otherwise =
            select_unpredictable(matches!(ground, Ground::Pit), Footing::Gone, Footing::Shut);
        select_unpredictable(ground.is_floor(), Footing::Firm, otherwise)
    }

    /// Whether the footing on some cell depends on what the builders do, and not only on the clock.
    pub(crate) fn has_reactive_floor(&self) -> bool {
        self.map.landmarks().any(|(_, ground)| match ground {
            Ground::HazardFloor(spot) => self.hazards[spot].period().is_none(),
            _ => false,
        })
    }

    pub(crate) fn typical_footing(&self, cell: Cell) -> TypicalFooting {
        match self.map.at(cell) {
            Ground::HazardFloor(spot) => self.hazards[spot].typical_footing(spot, self.time),
            _ => TypicalFooting::constant(self.footing(cell, 0)),
        }
    }

    /// Returns the cell on which a motion that begins `ahead` ticks from now would end.
    #[inline(always)]
    pub(crate) fn destination(&self, from: Cell, motion: Motion, ahead: u32) -> Option<Cell> {
        motion.destination(from, self.map, |cell| self.footing(cell, ahead))
    }

    /// Returns the last of up to `cells` that a piece can fly over, `ahead` ticks from now.
    #[inline]
    pub(crate) fn flight_end(&self, from: Cell, dir: Dir, cells: u8, ahead: u32) -> Option<Cell> {
        flight_path(from, dir, cells, self.map, |cell| self.footing(cell, ahead)).last()
    }

    pub(crate) fn device(&self, cell: Cell) -> Option<Device> {
        let spot = self.map.at(cell).spot()?;
        self.hazards[spot].device(spot, self.time)
    }

    #[inline]
    pub(crate) fn builder_on(&self, cell: Cell) -> Option<usize> {
        self.crew.iter().position(|builder| builder.is_on(cell))
    }

    /// Whether pieces and creatures on `cell` are visible.
    pub(crate) fn is_visible(&self, cell: Cell) -> bool {
        self.visible.contains(cell)
    }

    /// Whether a builder or a creature stands on `cell`.
    #[inline]
    pub(crate) fn is_occupied(&self, cell: Cell) -> bool {
        self.builder_on(cell).is_some() || self.hazards.stands_on(cell) && self.is_visible(cell)
    }

    /// Whether a creature has warned that it may strike `cell`, `ahead` ticks from now.
    pub(crate) fn is_threatened(&self, cell: Cell, ahead: u32) -> bool {
        self.hazards.threatens(cell, ahead) && self.is_visible(cell)
    }

    /// Whether the rack on `cell` hands out only a mirage, `ahead` ticks from now.
    pub(crate) fn is_mirage(&self, cell: Cell, ahead: u32) -> bool {
        self.hazards.iter().any(|hazard| hazard.is_mirage(cell, self.time + ahead))
    }

    /// Whether `cell` is a rack or a stand that has nothing real to hand out for a while.
    pub(crate) fn is_restocking(&self, cell: Cell) -> bool {
        match self.map.at(cell) {
            Ground::Rack(_) => self.is_mirage(cell, 0),
            _ => matches!(self.device(cell), Some(Device::Stand { ready_in: 1.., .. })),
        }
    }

    /// The ticks for which a piece can safely be left loose, if there is a limit.
    pub(crate) fn loose_lifetime(&self) -> Option<u32> {
        self.hazards.iter().filter_map(Hazard::loose_lifetime).min()
    }

    /// The cells of the racks whose kind is `wanted`.
    pub(crate) fn racks(&self, wanted: impl Fn(PieceKind) -> bool) -> impl Iterator<Item = Cell> {
        self.map.fixtures(move |ground| {
            matches!(ground, Ground::Rack(rack) if wanted(self.info.racks[usize::from(rack)].piece.kind))
        })
    }

    pub(crate) fn racks_for(&self, slot: &Slot) -> impl Iterator<Item = Cell> {
        self.racks(|kind| kind.suits(slot.piece.kind))
    }

    pub(crate) fn hammer_stands(&self) -> impl Iterator<Item = Cell> {
        let fixtures = self.map.fixtures(|_| true);
        fixtures.filter(|&cell| self.device(cell).is_some_and(Device::is_hammer_stand))
    }

    /// The placed piece that covers `cell`.
    pub(crate) fn placed_on(&self, cell: Cell) -> Option<&'a Placed> {
        self.placed.iter().find(|placed| placed.covers(cell))
    }

    /// The placed pieces that fill no slot.
    pub(crate) fn misplaced(&self) -> impl Iterator<Item = &'a Placed> + use<'a> {
        self.placed.iter().filter(|placed| placed.fills.is_none())
    }

    /// Whether a placed piece fills a slot, and is nailed if the level requires it.
    #[inline]
    pub(crate) fn is_done(&self, placed: &Placed) -> bool {
        placed.fills.is_some() && self.info.counts(placed)
    }

    pub(crate) fn all_done(&self) -> bool {
        self.placed.iter().filter(|placed| self.is_done(placed)).count() == self.info.slots.len()
    }

    /// Whether a piece would fill a slot that is outlined on the floor.
    pub(crate) fn shows_fit(&self, piece: Piece, handle: Cell) -> bool {
        let slot = self.info.filled_slot(piece, handle);
        self.info.outline && slot.is_some_and(|slot| usize::from(slot) < self.slots.len())
    }

    /// The piece that fills a slot exactly.
    pub(crate) fn filling(&self, slot: usize) -> Option<&'a Placed> {
        self.placed.iter().find(|placed| placed.fills == Some(slot as u8))
    }

    /// The revealed slots that no piece fills exactly.
    pub(crate) fn empty_slots(&self) -> impl Iterator<Item = &'a Slot> {
        let slots = self.slots.iter().enumerate();
        slots.filter(|&(index, _)| self.filling(index).is_none()).map(|(_, slot)| slot)
    }

    /// The slots that a piece of this kind suits, and on which nothing lies.
    pub(crate) fn open_slots_for(&self, kind: PieceKind) -> impl Iterator<Item = &'a Slot> {
        let is_clear = |slot: &Slot| slot.cells.iter().all(|&cell| self.placed_on(cell).is_none());
        self.slots.iter().filter(move |slot| kind.suits(slot.piece.kind) && is_clear(slot))
    }

    fn draw_context(&self) -> DrawContext<'a> {
        DrawContext { map: self.map, crew: self.crew, loose: self.loose, time: self.time }
    }

    /// The current tile of a hazard's cell, without the floor under it.
    pub(crate) fn hazard_tile(&self, spot: HazardSpot) -> Tile {
        self.hazards[spot].tile(spot, &self.draw_context())
    }

    /// Draws the hazards' creatures and warnings.
    pub(crate) fn draw_hazards(&self, board: &mut Board) {
        let mut overlay = Overlay::new(board, self.visible);
        self.hazards.iter().for_each(|hazard| hazard.draw(&self.draw_context(), &mut overlay));
    }
}
