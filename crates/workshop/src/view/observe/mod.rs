//! Writes observations, with six bytes for each cell.
//!
//! One canvas is reused for every state of a level. Moving things are marked on it, each seat's
//! part is copied out, and the marks are undone.

mod codes;
mod periodic;

use baldosa_core::Cell;
use baldosa_core::observe::{self, FieldOfView, PaddedGrid, fraction_byte};

use super::View;
use crate::cells::line;
use crate::game::Workshop;
use crate::hazards::{Creature, Hazard};
use crate::level::Level;
use crate::map::Ground;
use crate::piece::Piece;
use crate::state::State;
use crate::visibility::Sight;
use crate::world::KnownWorld;
use codes::{ACTOR, CLOCK, GROUND, PIECE, PLANES, POSES, SLOT, Terrain};
use periodic::PeriodicGround;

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
    writer: ObservationWriter,
    periodic_ground: Vec<PeriodicGround>,
    /// The cells whose ground changes and has no precomputed table.
    dynamic_cells: Vec<Cell>,
    bells: Vec<Cell>,
}

struct ObservationWriter {
    canvas: PaddedGrid<PLANES>,
    /// The bytes that this tick's marks have overwritten, oldest first.
    covered: Vec<(Cell, Bytes)>,
}

impl ObservationWriter {
    #[inline]
    fn mark(&mut self, cell: Cell) -> &mut Bytes {
        let bytes = &mut self.canvas[cell];
        self.covered.push((cell, *bytes));
        bytes
    }

    #[inline]
    fn undo_marks(&mut self) {
        while let Some((cell, bytes)) = self.covered.pop() {
            self.canvas[cell] = bytes;
        }
    }
}

fn terrain_only(terrain: Terrain) -> Bytes {
    [terrain as u8, 0, 0, 0, 0, 0]
}

#[inline]
fn write_piece(bytes: &mut Bytes, piece: Piece) {
    bytes[PIECE] = codes::kind(piece.kind);
    bytes[POSES] = bytes[POSES] & 0xf0 | u8::from(piece.kind.fragile) << 3 | codes::pose(piece);
}

/// The bytes of a cell at the start of the level.
fn initial_bytes(level: &Level, state: &State, cell: Cell) -> Bytes {
    let mut bytes = [0; PLANES];
    bytes[GROUND] = codes::ground(level, state, cell);
    if let Ground::Rack(rack) = level.map.at(cell) {
        write_piece(&mut bytes, level.info.racks[usize::from(rack)].piece);
    }
    match level.info.slot_at[cell].map(|slot| &level.info.slots[usize::from(slot)]) {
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
        let canvas = &mut self.writer.canvas;
        for periodic in &self.periodic_ground {
            periodic.at(state.time()).for_each(|(cell, code)| canvas[cell][GROUND] = code);
        }
        for &cell in &self.dynamic_cells {
            canvas[cell][GROUND] = codes::ground(level, state, cell);
        }
        for &cell in &self.bells {
            canvas[cell][GROUND] =
                if state.bell > 0 { Terrain::RungBell } else { Terrain::Bell } as u8;
        }
    }

    #[inline]
    fn mark_things(&mut self, level: &Level, state: &State) {
        // `darken` hides the unlit cells afterwards.
        let sight = Sight::fully_lit(level, state);
        let (writer, world) = (&mut self.writer, &KnownWorld::full(level, state));
        for &cell in level.info.slots[state.revealed..].iter().flat_map(|slot| &slot.cells) {
            let bytes = writer.mark(cell);
            (bytes[SLOT], bytes[POSES]) = (0, 0);
        }
        for placed in world.placed {
            let code = codes::placed(world, placed);
            placed.cells().for_each(|cell| writer.mark(cell)[SLOT] = code);
        }
        let mut show = |cell, piece| {
            if sight.shows_things(cell) {
                write_piece(writer.mark(cell), piece);
            }
        };
        state.loose.iter().for_each(|(cell, piece)| show(cell, piece));
        state.flights.iter().for_each(|flight| show(flight.cell, flight.piece));
        for hazard in state.hazards.iter() {
            hazard.creatures(&mut |Creature { cell, facing, charges }| {
                for cell in line(cell, facing).take(charges.unwrap_or(0).into()) {
                    if level.map.size().contains(cell) && sight.shows_things(cell) {
                        let actor = &mut writer.mark(cell)[ACTOR];
                        *actor = codes::LANE.max(*actor);
                    }
                }
                if sight.shows_things(cell) {
                    let kind = if charges.is_some() { codes::GOAT } else { codes::AUTOMATON };
                    writer.mark(cell)[ACTOR] = kind + facing as u8;
                }
            });
        }
        for (_, builder) in state.present() {
            if let Some(call) = builder.call {
                let actor = &mut writer.mark(call.cell)[ACTOR];
                *actor = codes::CALL.max(*actor);
            }
            let bytes = writer.mark(builder.cell);
            bytes[ACTOR] = codes::builder(builder);
            if let Some(piece) = builder.hands.piece() {
                write_piece(bytes, piece);
            }
        }
    }

    fn darken(&self, sight: &Sight<'_>, corner: Cell, out: &mut [Bytes]) {
        for (bytes, at) in out.iter_mut().zip(self.fov.size().cells()) {
            if !sight.is_lit(corner + at) {
                *bytes = terrain_only(Terrain::Unseen);
            }
        }
    }
}

impl observe::Observer<Workshop> for Observer {
    const PLANES: usize = PLANES;
    const SHAPING: &[&str] = &[TERMS[0].1, TERMS[1].1, TERMS[2].1];

    fn new(game: &Workshop, fov: FieldOfView) -> Self {
        let (level, state) = (&*game.level, &State::new(&game.level, 0, 0));
        let (map, mut periodic_ground, mut dynamic_cells) = (&level.map, Vec::new(), Vec::new());
        for (hazard, index) in state.hazards.iter().zip(0..) {
            let belongs_to_hazard = |ground: Ground| match ground {
                Ground::Rack(_) => hazard.affects_racks(),
                _ => ground.spot().is_some_and(|spot| spot.hazard == index),
            };
            let cells = Vec::from_iter(map.cells_of(belongs_to_hazard));
            if hazard.period() != Some(1) {
                match hazard.period().and_then(|period| PeriodicGround::new(level, &cells, period))
                {
                    Some(periodic) => periodic_ground.push(periodic),
                    None => dynamic_cells.extend(cells),
                }
            }
        }
        let canvas = PaddedGrid::new(map.size(), fov, terrain_only(Terrain::Wall), |cell| {
            initial_bytes(level, state, cell)
        });
        // Each cell may hold a placed piece and a loose one; the rest are few.
        let covered = Vec::with_capacity(2 * map.size().area() + 256);
        Self {
            fov,
            writer: ObservationWriter { canvas, covered },
            periodic_ground,
            dynamic_cells,
            bells: map.cells_of(|ground| ground == Ground::Bell).collect(),
        }
    }

    #[inline]
    fn observe(&mut self, view: &View<'_>, out: &mut [u8]) {
        let (level, state, size) = (&*view.game.level, view.state, self.fov.size());
        self.paint_ground(level, state);
        self.mark_things(level, state);
        let (left, whole) = view.clock();
        let (clock, mut rest) = (fraction_byte(left.into(), whole.into()), out.as_chunks_mut().0);
        for builder in &state.crew {
            let Some(out) = rest.split_off_mut(..size.area()) else { break };
            self.writer.canvas.copy_view(builder.cell, out);
            let corner = self.fov.corner(builder.cell);
            if level.is_dark {
                self.darken(&Sight::new(level, state), corner, out);
            }
            let at = builder.cell - corner;
            let bytes = &mut out[at.row as usize * size.cols as usize + at.col as usize];
            (bytes[ACTOR], bytes[CLOCK]) = (codes::builder(builder) + codes::OBSERVING_SEAT, clock);
        }
        self.writer.undo_marks();
    }

    fn shaping(view: &View<'_>, term: usize) -> i64 {
        let (state, world) = (view.state, KnownWorld::full(&view.game.level, view.state));
        let is_wanted =
            |piece: &Piece| world.empty_slots().any(|slot| piece.kind.suits(slot.piece.kind));
        match TERMS[term].0 {
            Term::Carry => state
                .crew
                .iter()
                .filter_map(|builder| builder.hands.piece())
                .filter(is_wanted)
                .count() as i64,
            Term::Place => {
                world.placed.iter().filter(|placed| world.is_done(placed)).count() as i64
            }
            Term::Waste => (state.counters.wasted + state.counters.lost).into(),
        }
    }
}

#[cfg(test)]
mod tests;
