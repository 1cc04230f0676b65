//! The pieces that stand on the sites.

use std::ops::Deref;

use crate::map::{Ground, Map};
use crate::piece::Placed;

/// It reserves room for as many pieces as the sites can hold, so that play never allocates.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct PlacedPieces {
    pieces: Vec<Placed>,
    changes: u32,
}

impl PlacedPieces {
    pub(super) fn none(map: &Map) -> Self {
        let cells = map.size().cells().filter(|&cell| matches!(map.at(cell), Ground::Site(_)));
        // The smallest piece covers three cells.
        Self { pieces: Vec::with_capacity(cells.count() / 3), changes: 0 }
    }

    pub(super) fn clear(&mut self) {
        self.pieces.clear();
        self.changes = 0;
    }

    /// How often it has changed.
    pub(crate) fn changes(&self) -> u32 {
        self.changes
    }

    pub(crate) fn push(&mut self, placed: Placed) {
        self.changes += 1;
        self.pieces.push(placed);
    }

    pub(crate) fn remove(&mut self, index: usize) -> Placed {
        self.changes += 1;
        self.pieces.remove(index)
    }

    pub(crate) fn nail(&mut self, index: usize) {
        self.changes += 1;
        self.pieces[index].nailed = true;
    }
}

impl Clone for PlacedPieces {
    fn clone(&self) -> Self {
        let mut pieces = Vec::with_capacity(self.pieces.capacity());
        pieces.extend(&self.pieces);
        Self { pieces, changes: self.changes }
    }
}

impl Deref for PlacedPieces {
    type Target = [Placed];

    #[inline]
    fn deref(&self) -> &[Placed] {
        &self.pieces
    }
}
