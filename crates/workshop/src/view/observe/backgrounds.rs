//! The part of an observation that can be worked out in advance: the ground and the slots.

use std::ops::Range;

use baldosa_core::observe::{FieldOfView, PaddedGrid};
use baldosa_core::{Cell, Grid};

use super::codes::{self, Bytes, GROUND, PLANES, POSES, SLOT, Terrain};
use super::windows::index_in;
use crate::hazards::{Hazard, MAX_TIMETABLE};
use crate::level::Level;
use crate::map::Ground;
use crate::state::State;

pub(crate) struct Backgrounds {
    pub(super) fov: FieldOfView,
    /// For each stage, how many slots it shows, and the board with nothing on it.
    stages: Vec<(usize, PaddedGrid<PLANES>)>,
    timetables: Vec<Timetable>,
    /// For each timetable and each time in its period, a ground code for each of its cells.
    codes: Vec<u8>,
    /// For each cell, the part of `timed_cells` that a builder on it sees.
    timed_in_view: Grid<Range<u32>>,
    timed_cells: Vec<TimedCell>,
    /// The cells whose ground changes, and that have no timetable.
    pub(super) changing_cells: Vec<Cell>,
    pub(super) bells: Vec<Cell>,
}

/// Where `codes` has the cells of a hazard that depends only on the clock.
struct Timetable {
    start: u32,
    period: u32,
    cells: u32,
}

/// A cell of a timetable, in one builder's view.
#[derive(Clone, Copy)]
struct TimedCell {
    index_in_view: u16,
    /// Its place among the cells of all timetables.
    index: u16,
}

impl Backgrounds {
    pub(super) fn new(level: &Level, fov: FieldOfView) -> Self {
        let (map, mut state) = (&level.map, State::new(level, 0, 0));
        let mut stages = Vec::<(usize, _)>::new();
        let mut shown = 0;
        while stages.is_empty() || shown < level.info.slots.len() {
            shown = level.info.next_stage_end(shown);
            let paint = |cell| empty_cell(level, &state, cell, shown);
            stages.push((shown, PaddedGrid::new(map.size(), fov, Terrain::Wall.alone(), paint)));
        }

        let (mut timetables, mut codes) = (Vec::new(), Vec::new());
        let (mut timed, mut changing_cells) = (Vec::new(), Vec::new());
        for (hazard, index) in level.hazards.iter().zip(0..) {
            let belongs_to_hazard = |ground: Ground| match ground {
                Ground::Rack(_) => hazard.affects_racks(),
                _ => ground.spot().is_some_and(|spot| spot.hazard == index),
            };
            let cells = Vec::from_iter(map.cells_of(belongs_to_hazard));
            match hazard.period() {
                Some(1) => {}
                Some(period) if (1..=MAX_TIMETABLE).contains(&(cells.len() * period as usize)) => {
                    let start = codes.len() as u32;
                    for time in 0..period {
                        state.clock_offset = time;
                        codes.extend(cells.iter().map(|&cell| codes::ground(level, &state, cell)));
                    }
                    timetables.push(Timetable { start, period, cells: cells.len() as u32 });
                    timed.extend(cells);
                }
                _ => changing_cells.extend(cells),
            }
        }

        let (mut timed_cells, mut latest) = (Vec::new(), None);
        let timed_in_view = Grid::from_fn(map.size(), |focus| {
            let (corner, start) = (fov.corner(focus), timed_cells.len() as u32);
            // A builder who has fallen may be on a pit.
            let may_have_builder = map.is_floor(focus) || map.at(focus) == Ground::Pit;
            // With the whole board in view, every cell has the same list.
            if may_have_builder && latest.as_ref().is_none_or(|(other, _)| *other != corner) {
                timed_cells.extend(timed.iter().zip(0..).filter_map(|(&cell, index)| {
                    let index_in_view = index_in(fov.size(), cell - corner)? as u16;
                    Some(TimedCell { index_in_view, index })
                }));
                latest = Some((corner, start..timed_cells.len() as u32));
            }
            latest.clone().map_or(0..0, |(_, range)| range)
        });
        let bells = map.cells_of(|ground| ground == Ground::Bell).collect();
        Self { fov, stages, timetables, codes, timed_in_view, timed_cells, changing_cells, bells }
    }

    /// Replaces `out` with the code at `time` of each cell that has a timetable.
    #[inline]
    pub(super) fn timed_codes(&self, time: u32, out: &mut Vec<u8>) {
        out.clear();
        for &Timetable { start, period, cells } in &self.timetables {
            out.extend(&self.codes[(start + time % period * cells) as usize..][..cells as usize]);
        }
    }

    /// The board with nothing on it, when so many slots are `revealed`.
    #[inline]
    pub(super) fn stage(&self, revealed: usize) -> &PaddedGrid<PLANES> {
        &self.stages[self.stages.iter().take_while(|&&(shown, _)| shown < revealed).count()].1
    }

    /// Paints the [`timed_codes`](Self::timed_codes) on the view of a builder on `focus`.
    #[inline(always)]
    pub(super) fn paint_timed(&self, focus: Cell, codes: &[u8], out: &mut [Bytes]) {
        if !codes.is_empty() {
            let Range { start, end } = self.timed_in_view[focus];
            for cell in &self.timed_cells[start as usize..end as usize] {
                out[usize::from(cell.index_in_view)][GROUND] = codes[usize::from(cell.index)];
            }
        }
    }
}

/// The bytes of a cell with nothing on it, when the first slots are `shown`.
fn empty_cell(level: &Level, state: &State, cell: Cell, shown: usize) -> Bytes {
    let mut bytes = [0; PLANES];
    bytes[GROUND] = codes::ground(level, state, cell);
    if let Ground::Rack(rack) = level.map.at(cell) {
        codes::piece_writer(level.info.racks[usize::from(rack)].piece)(&mut bytes);
    }
    match level.info.slot_at[cell].and_then(|slot| level.info.slots[..shown].get(usize::from(slot)))
    {
        Some(slot) if slot.handle == cell => {
            (bytes[SLOT], bytes[POSES]) =
                (codes::kind(slot.piece.kind), codes::pose(slot.piece) << 4);
        }
        Some(_) => bytes[SLOT] = codes::SLOT_CELL,
        None => {}
    }
    bytes
}
