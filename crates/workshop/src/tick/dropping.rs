//! What happens to a piece that is dropped, or that lands after a throw.

use arrayvec::ArrayVec;
use baldosa_core::{Cell, Events};

use super::Tick;
use crate::builder::{Builder, Hands, Origin};
use crate::cells::CellSet;
use crate::event::EventKind;
use crate::limits::MAX_SIZE;
use crate::map::Ground;
use crate::piece::Piece;

/// Who is responsible if the piece is destroyed, which makes it count as `wasted` or `lost`.
#[derive(Clone, Copy)]
pub(super) enum Blame {
    Builder,
    Hazard,
}

impl<E: Events> Tick<'_, E> {
    /// Empties the hands of a builder and of their partner. The caller must put the piece
    /// somewhere.
    pub(super) fn release(&mut self, seat: usize) -> Option<Piece> {
        let crew = &mut self.state.crew;
        let hands = std::mem::replace(&mut crew[seat].hands, Hands::Empty);
        let other =
            hands.partner().map(|seat| std::mem::replace(&mut crew[seat].hands, Hands::Empty));
        hands.piece().or(other.and_then(Hands::piece))
    }

    /// Drops whatever a builder holds. A tool returns to its stand. A heavy piece held alone stays
    /// where it came from, so that nobody can move one without help.
    pub(super) fn let_go(&mut self, seat: usize, blame: Blame) {
        let Builder { hands, cell, .. } = self.state.crew[seat];
        let Some(piece) = self.release(seat) else { return };
        match hands {
            Hands::Gripping(_, Origin::Rack) => self.state.counters.returned += 1,
            Hands::Gripping(_, Origin::Placed { handle, nailed })
                if self.world().refusal(piece, handle).is_none() =>
            {
                self.place(seat, piece, handle, nailed);
            }
            Hands::Gripping(_, Origin::Placed { handle: from, .. } | Origin::Loose(from)) => {
                let is_gone = self.world().footing(from, 1).is_deadly();
                self.lay(piece, if is_gone { cell } else { from }, blame);
            }
            Hands::Helping(leader) => {
                self.land(piece, self.state.crew[usize::from(leader)].cell, blame);
            }
            _ => self.land(piece, cell, blame),
        }
    }

    /// Lands a piece on `cell`. A fragile one breaks, unless it lands on an empty counter.
    pub(super) fn land(&mut self, piece: Piece, cell: Cell, blame: Blame) {
        let is_soft = self.level.map.at(cell) == Ground::Counter && !self.state.loose.has(cell);
        if piece.kind.fragile && !is_soft {
            self.record_loss(piece, blame);
            self.emit(EventKind::Shattered, cell);
        } else {
            self.lay(piece, cell, blame);
        }
    }

    /// Leaves a piece loose on `cell`, or on the nearest free floor.
    pub(super) fn lay(&mut self, piece: Piece, cell: Cell, blame: Blame) {
        let world = self.world();
        let has_floor = |cell| !world.footing(cell, 1).is_deadly();
        let is_free = |cell| has_floor(cell) && !world.loose.has(cell);
        let spot = match has_floor(cell) {
            true if is_free(cell) => Some(cell),
            true => self.nearest_floor(cell, is_free),
            false => None,
        };
        match spot {
            Some(spot) => self.state.loose.put(spot, piece, self.state.time()),
            None => {
                self.record_loss(piece, blame);
                let event = match blame {
                    Blame::Builder => EventKind::Wasted,
                    Blame::Hazard => EventKind::Lost,
                };
                self.emit(event, cell);
            }
        }
    }

    pub(super) fn record_loss(&mut self, piece: Piece, blame: Blame) {
        let counters = &mut self.state.counters;
        counters.key_lost += u32::from(piece.kind.key);
        match blame {
            Blame::Builder => counters.wasted += 1,
            Blame::Hazard => counters.lost += 1,
        }
    }

    /// Finds the `wanted` floor cell that is fewest steps from `from`.
    pub(super) fn nearest_floor(&self, from: Cell, wanted: impl Fn(Cell) -> bool) -> Option<Cell> {
        let mut seen = CellSet::from_iter([from]);
        let mut queue = ArrayVec::<Cell, { MAX_SIZE.area() }>::new();
        queue.push(from);
        for done in 0.. {
            let cell = *queue.get(done)?;
            if self.level.map.is_floor(cell) && wanted(cell) {
                return Some(cell);
            }
            queue.extend(self.level.map.sides(cell).filter(|&side| seen.insert(side)));
        }
        None
    }
}
