//! The room as four bytes for each cell: dirt, what stands there, the battery and the bag.

use baldosa_core::Cell;
use baldosa_core::observe::{self, FieldOfView, fraction_byte};

use crate::room::Square;
use crate::rules::Vacuum;
use crate::view::View;

/// The values of the second plane, which says what is on a cell.
#[derive(Clone, Copy)]
enum Content {
    Floor = 0,
    Furniture = 1,
    Unseen = 2,
    Vacuum = 3,
    Cat = 4,
}

#[derive(Clone, Copy)]
enum Term {
    Bump,
    Collect,
}

/// The reward shaping terms, with their names.
const TERMS: [(Term, &str); 2] = [(Term::Bump, "bump"), (Term::Collect, "collect")];

pub struct Observer {
    fov: FieldOfView,
    /// Each cell with no dirt and no gauge, if all the room and no more is always shown.
    bare: Option<Box<[u32]>>,
}

fn bytes(square: Square) -> [u8; 2] {
    match square {
        Square::Floor(dirt) => [dirt, Content::Floor as u8],
        Square::Furniture(_) => [0, Content::Furniture as u8],
    }
}

impl observe::Observer<Vacuum> for Observer {
    const PLANES: usize = 4;
    const SHAPING: &[&str] = &[TERMS[0].1, TERMS[1].1];

    fn new(Vacuum { room, setup }: &Vacuum, fov: FieldOfView) -> Self {
        let squares = &room.picture.squares;
        let bare = |(_, &square)| u32::from_le_bytes([0, bytes(square)[1], 0, 0]);
        let is_plain = fov == FieldOfView::Board(squares.size()) && setup.sight.is_none();
        Self { fov, bare: is_plain.then(|| squares.iter().map(bare).collect()) }
    }

    #[inline]
    fn observe(&mut self, view: &View<'_>, out: &mut [u8]) {
        let (out, size) = (out.as_chunks_mut::<4>().0, self.fov.size());
        let battery = view
            .setup
            .battery
            .map_or(u8::MAX, |full| fraction_byte(full - view.counts.steps, full));
        let bag = view.setup.bag.map_or(0, |size| fraction_byte(view.counts.bag, size));
        let corner = self.fov.corner(view.vacuum);
        if let Some((bare, dirt)) = self.bare.as_ref().zip(view.all_dirt()) {
            let gauges = u32::from_le_bytes([0, 0, battery, bag]);
            for ((cell, bare), &dirt) in out.iter_mut().zip(bare).zip(dirt) {
                *cell = (bare | u32::from(dirt) | gauges).to_le_bytes();
            }
        } else {
            for (bytes_of_cell, at) in out.iter_mut().zip(size.cells()) {
                let hidden = if view.size().contains(corner + at) {
                    Content::Unseen
                } else {
                    Content::Furniture
                };
                let [dirt, thing] = view.square(corner + at).map_or([0, hidden as u8], bytes);
                *bytes_of_cell = [dirt, thing, battery, bag];
            }
        }
        let mut mark = |cell: Cell, thing: Content| {
            let at = cell - corner;
            if size.contains(at) {
                out[at.row as usize * size.cols as usize + at.col as usize][1] = thing as u8;
            }
        };
        mark(view.vacuum, Content::Vacuum);
        if let Some(cell) = view.cat() {
            mark(cell, Content::Cat);
        }
    }

    fn shaping(view: &View<'_>, term: usize) -> i64 {
        match TERMS[term].0 {
            Term::Bump => view.counts.bumps as i64,
            Term::Collect => view.counts.dirt_collected as i64,
        }
    }
}
