//! The workshop as six bytes for each cell.
//!
//! One canvas serves every state of a level. What moves is laid on it, each seat's part is copied
//! out, and what moves is taken off again.

mod codes;
mod rhythm;

use baldosa_core::Cell;
use baldosa_core::observe::{self, FieldOfView, PaddedGrid, fraction_byte};

use super::View;
use crate::cells::line;
use crate::game::Workshop;
use crate::hazards::{Creature, Hazard};
use crate::level::Level;
use crate::map::Ground;
use crate::piece::Piece;
use crate::shop::Shop;
use crate::state::State;
use crate::visibility::Sight;
use codes::{ACTOR, CLOCK, GROUND, PIECE, PLANES, POSES, SLOT, Terrain};
use rhythm::Rhythm;

type Bytes = [u8; PLANES];

#[derive(Clone, Copy)]
enum Term {
    Carry,
    Place,
    Waste,
}

/// The reward shaping terms, with their names.
const TERMS: [(Term, &str); 3] =
    [(Term::Carry, "carry"), (Term::Place, "place"), (Term::Waste, "waste")];

pub struct Observer {
    fov: FieldOfView,
    easel: Easel,
    rhythms: Vec<Rhythm>,
    /// The cells whose ground changes, and not by the clock alone.
    restless: Vec<Cell>,
    bells: Vec<Cell>,
}

struct Easel {
    canvas: PaddedGrid<PLANES>,
    /// What the marks of this tick have covered, in the order in which they came.
    covered: Vec<(Cell, Bytes)>,
}

impl Easel {
    #[inline]
    fn mark(&mut self, cell: Cell) -> &mut Bytes {
        let bytes = &mut self.canvas[cell];
        self.covered.push((cell, *bytes));
        bytes
    }

    #[inline]
    fn wipe(&mut self) {
        while let Some((cell, bytes)) = self.covered.pop() {
            self.canvas[cell] = bytes;
        }
    }
}

fn only(terrain: Terrain) -> Bytes {
    [terrain as u8, 0, 0, 0, 0, 0]
}

#[inline]
fn lay(bytes: &mut Bytes, piece: Piece) {
    bytes[PIECE] = codes::kind(piece.kind);
    bytes[POSES] = bytes[POSES] & 0xf0 | u8::from(piece.kind.fragile) << 3 | codes::pose(piece);
}

/// A cell as the level begins.
fn bare(level: &Level, state: &State, cell: Cell) -> Bytes {
    let mut bytes = [0; PLANES];
    bytes[GROUND] = codes::ground(level, state, cell);
    if let Ground::Rack(rack) = level.map.at(cell) {
        lay(&mut bytes, level.brief.racks[usize::from(rack)].piece);
    }
    match level.brief.slot_at[cell].map(|slot| &level.brief.slots[usize::from(slot)]) {
        Some(slot) if slot.handle == cell => {
            (bytes[SLOT], bytes[POSES]) =
                (codes::kind(slot.piece.kind), codes::pose(slot.piece) << 4);
        }
        Some(_) => bytes[SLOT] = codes::SLOT_CELL,
        None => {}
    }
    bytes
}

impl Observer {
    #[inline]
    fn paint_ground(&mut self, level: &Level, state: &State) {
        let canvas = &mut self.easel.canvas;
        for rhythm in &self.rhythms {
            rhythm.at(state.time()).for_each(|(cell, code)| canvas[cell][GROUND] = code);
        }
        for &cell in &self.restless {
            canvas[cell][GROUND] = codes::ground(level, state, cell);
        }
        for &cell in &self.bells {
            canvas[cell][GROUND] =
                if state.bell > 0 { Terrain::RungBell } else { Terrain::Bell } as u8;
        }
    }

    #[inline]
    fn mark_things(&mut self, level: &Level, state: &State, sight: &Sight<'_>) {
        let (easel, shop) = (&mut self.easel, &Shop::whole(level, state));
        for placed in shop.placed {
            let code = codes::placed(shop, placed);
            placed.cells().for_each(|cell| easel.mark(cell)[SLOT] = code);
        }
        let mut show = |cell, piece| {
            if sight.shows_things(cell) {
                lay(easel.mark(cell), piece);
            }
        };
        state.loose.iter().for_each(|(cell, piece)| show(cell, piece));
        state.flights.iter().for_each(|flight| show(flight.cell, flight.piece));
        for hazard in state.hazards.iter() {
            hazard.creatures(&mut |Creature { cell, facing, charges }| {
                for cell in line(cell, facing).take(charges.unwrap_or(0).into()) {
                    if level.map.size().contains(cell) && sight.shows_things(cell) {
                        let actor = &mut easel.mark(cell)[ACTOR];
                        *actor = codes::LANE.max(*actor);
                    }
                }
                if sight.shows_things(cell) {
                    let kind = if charges.is_some() { codes::GOAT } else { codes::AUTOMATON };
                    easel.mark(cell)[ACTOR] = kind + facing as u8;
                }
            });
        }
        for (_, builder) in state.present() {
            if let Some(call) = builder.call {
                let actor = &mut easel.mark(call.cell)[ACTOR];
                *actor = codes::CALL.max(*actor);
            }
            let bytes = easel.mark(builder.cell);
            bytes[ACTOR] = codes::builder(builder);
            if let Some(piece) = builder.hands.piece() {
                lay(bytes, piece);
            }
        }
    }

    fn darken(&self, sight: &Sight<'_>, corner: Cell, out: &mut [Bytes]) {
        for (bytes, at) in out.iter_mut().zip(self.fov.size().cells()) {
            if !sight.is_lit(corner + at) {
                *bytes = only(Terrain::Unseen);
            }
        }
    }
}

impl observe::Observer<Workshop> for Observer {
    const PLANES: usize = PLANES;
    const SHAPING: &[&str] = &[TERMS[0].1, TERMS[1].1, TERMS[2].1];

    fn new(game: &Workshop, fov: FieldOfView) -> Self {
        let (level, state) = (&*game.level, &State::new(&game.level, 0, 0));
        let (map, mut rhythms, mut restless) = (&level.map, Vec::new(), Vec::new());
        for (hazard, place) in state.hazards.iter().zip(0..) {
            let is_own = |ground: Ground| match ground {
                Ground::Rack(_) => hazard.haunts_racks(),
                _ => ground.spot().is_some_and(|spot| spot.hazard == place),
            };
            let cells = Vec::from_iter(map.cells_of(is_own));
            if hazard.period() != Some(1) {
                match hazard.period().and_then(|period| Rhythm::new(level, &cells, period)) {
                    Some(rhythm) => rhythms.push(rhythm),
                    None => restless.extend(cells),
                }
            }
        }
        let canvas =
            PaddedGrid::new(map.size(), fov, only(Terrain::Wall), |cell| bare(level, state, cell));
        // Each cell may hold a placed piece and a loose one; the rest are few.
        let covered = Vec::with_capacity(2 * map.size().area() + 256);
        Self {
            fov,
            easel: Easel { canvas, covered },
            rhythms,
            restless,
            bells: map.cells_of(|ground| ground == Ground::Bell).collect(),
        }
    }

    #[inline]
    fn observe(&mut self, view: &View<'_>, out: &mut [u8]) {
        let (level, state, size) = (&*view.game.level, view.state, self.fov.size());
        self.paint_ground(level, state);
        let sight = &Sight::new(level, state);
        self.mark_things(level, state, sight);
        let (left, whole) = view.clock();
        let (clock, mut rest) = (fraction_byte(left.into(), whole.into()), out.as_chunks_mut().0);
        for builder in &state.crew {
            let Some(out) = rest.split_off_mut(..size.area()) else { break };
            self.easel.canvas.copy_view(builder.cell, out);
            let corner = self.fov.corner(builder.cell);
            if level.is_dark {
                self.darken(sight, corner, out);
            }
            let at = builder.cell - corner;
            let own = &mut out[at.row as usize * size.cols as usize + at.col as usize];
            (own[ACTOR], own[CLOCK]) = (codes::builder(builder) + codes::OWN, clock);
        }
        self.easel.wipe();
    }

    fn shaping(view: &View<'_>, term: usize) -> i64 {
        let (state, shop) = (view.state, Shop::whole(&view.game.level, view.state));
        let is_wanted = |piece: &Piece| {
            let mut slots = shop.brief.slots.iter().enumerate();
            slots.any(|(index, slot)| {
                piece.kind.suits(slot.piece.kind) && shop.filling(index).is_none()
            })
        };
        match TERMS[term].0 {
            Term::Carry => {
                state.crew.iter().filter_map(|own| own.hands.piece()).filter(is_wanted).count()
                    as i64
            }
            Term::Place => shop.placed.iter().filter(|placed| shop.is_done(placed)).count() as i64,
            Term::Waste => (state.ledger.wasted + state.ledger.lost).into(),
        }
    }
}

#[cfg(test)]
mod tests;
