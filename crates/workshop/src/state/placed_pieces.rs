//! The pieces that stand on the sites.

use std::ops::Deref;

use crate::map::{Ground, Map};
use crate::piece::Placed;
use crate::reserved::Reserved;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PlacedPieces {
    pieces: Reserved<Placed>,
    changes: u32,
}

impl PlacedPieces {
    pub(super) fn none(map: &Map) -> Self {
        let cells = map.count(|ground| matches!(ground, Ground::Site(_)));
        // The smallest piece covers three cells.
        Self { pieces: Reserved::new(cells / 3), changes: 0 }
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

impl Deref for PlacedPieces {
    type Target = [Placed];

    #[inline]
    fn deref(&self) -> &[Placed] {
        &self.pieces
    }
}
