//! The observation has four bytes per cell: the dirt, the content, the battery and the bag.

use baldosa_core::Cell;
use baldosa_core::observe::{self, FieldOfView, fraction_byte};

use crate::room::Ground;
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
    /// The constant part of each cell's bytes, precomputed if the observation is always the whole
    /// room.
    background: Option<Box<[u32]>>,
}

fn bytes(ground: Ground) -> [u8; 2] {
    match ground {
        Ground::Floor(dirt) => [dirt, Content::Floor as u8],
        Ground::Furniture(_) => [0, Content::Furniture as u8],
    }
}

impl observe::Observer<Vacuum> for Observer {
    const PLANES: usize = 4;
    const SHAPING: &[&str] = &[TERMS[0].1, TERMS[1].1];

    fn new(Vacuum { room, config }: &Vacuum, fov: FieldOfView) -> Self {
        let grid = &room.layout.grid;
        let background = |(_, &ground)| u32::from_le_bytes([0, bytes(ground)[1], 0, 0]);
        let is_whole_room = fov == FieldOfView::Board(grid.size()) && config.sight.is_none();
        Self { fov, background: is_whole_room.then(|| grid.iter().map(background).collect()) }
    }

    #[inline]
    fn observe(&mut self, view: &View<'_>, out: &mut [u8]) {
        let (out, size) = (out.as_chunks_mut::<4>().0, self.fov.size());
        let battery = view
            .config
            .battery
            .map_or(u8::MAX, |full| fraction_byte(full - view.counts.steps, full));
        let bag = view.config.bag.map_or(0, |size| fraction_byte(view.counts.bag, size));
        let corner = self.fov.corner(view.vacuum);
        if let Some((background, dirt)) = self.background.as_ref().zip(view.all_dirt()) {
            let gauges = u32::from_le_bytes([0, 0, battery, bag]);
            for ((cell, background), &dirt) in out.iter_mut().zip(background).zip(dirt) {
                *cell = (background | u32::from(dirt) | gauges).to_le_bytes();
            }
        } else {
            for (bytes_of_cell, at) in out.iter_mut().zip(size.cells()) {
                let hidden = if view.size().contains(corner + at) {
                    Content::Unseen
                } else {
                    Content::Furniture
                };
                let [dirt, content] = view.ground(corner + at).map_or([0, hidden as u8], bytes);
                *bytes_of_cell = [dirt, content, battery, bag];
            }
        }
        let mut mark = |cell: Cell, content: Content| {
            let at = cell - corner;
            if size.contains(at) {
                out[at.row as usize * size.cols as usize + at.col as usize][1] = content as u8;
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
