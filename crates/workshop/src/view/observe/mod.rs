//! Writes observations, with six bytes for each cell.
//!
//! Each seat's part of a background is copied out, and whatever moves is then painted on the copy.

mod backgrounds;
mod codes;
mod windows;

use std::sync::Arc;

use baldosa_core::observe::{self, FieldOfView, fraction_byte};

use super::View;
use crate::game::Workshop;
use crate::limits::MAX_CREW;
use crate::piece::Piece;
use crate::visibility::Sight;
use crate::world::KnownWorld;
pub(crate) use backgrounds::Backgrounds;
use codes::{ACTOR, Bytes, CLOCK, PLANES};
use windows::Windows;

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
    backgrounds: Arc<Backgrounds>,
    /// See [`Backgrounds::timed_codes`]. It is kept here so that observing allocates nothing.
    timed_codes: Vec<u8>,
}

impl Observer {
    #[inline(never)]
    fn observe_seats<const N: usize>(&mut self, view: &View<'_>, cells: &mut [Bytes]) {
        let (level, state, backgrounds) = (&*view.game.level, view.state, &*self.backgrounds);
        backgrounds.timed_codes(state.time(), &mut self.timed_codes);
        let (fov, crew) = (backgrounds.fov, &state.crew[..N]);
        let (size, stage) = (fov.size(), backgrounds.stage(state.revealed));
        for (seat, builder) in crew.iter().enumerate() {
            let window = &mut cells[seat * size.area()..][..size.area()];
            stage.copy_view(builder.cell, window);
            backgrounds.paint_timed(builder.cell, &self.timed_codes, window);
        }
        let corners = std::array::from_fn::<_, N, _>(|seat| fov.corner(crew[seat].cell));
        // `darken` hides the unlit cells afterward.
        let (mut windows, sight) =
            (Windows { cells, corners, size }, Sight::fully_lit(level, state));
        windows.paint_ground(backgrounds, level, state);
        windows.paint_pieces(level, state, &sight);
        windows.paint_creatures(level, state, &sight);
        windows.paint_crew(state);
        if level.is_dark {
            windows.darken(&Sight::new(level, state));
        }
        let (left, whole) = view.clock();
        let clock = fraction_byte(left.into(), whole.into());
        for (seat, builder) in crew.iter().enumerate() {
            if let Some(bytes) = windows.at(seat, builder.cell) {
                bytes[ACTOR] = codes::builder(builder) + codes::OBSERVING_SEAT;
                bytes[CLOCK] = clock;
            }
        }
    }
}

impl observe::Observer<Workshop> for Observer {
    const PLANES: usize = PLANES;
    const SHAPING: &[&str] = &[TERMS[0].1, TERMS[1].1, TERMS[2].1];

    fn new(game: &Workshop, fov: FieldOfView) -> Self {
        let new = || Arc::new(Backgrounds::new(&game.level, fov));
        let shared = game.cache.backgrounds.get_or_init(new);
        let backgrounds = if shared.fov == fov { shared.clone() } else { new() };
        let mut timed_codes = Vec::new();
        backgrounds.timed_codes(0, &mut timed_codes);
        Self { backgrounds, timed_codes }
    }

    #[inline]
    fn observe(&mut self, view: &View<'_>, out: &mut [u8]) {
        let (cells, area) = (out.as_chunks_mut().0, self.backgrounds.fov.size().area());
        let fits = |seats: usize| seats * area <= cells.len() && seats <= view.state.crew.len();
        // With a constant number of seats, the compiler removes the loops over them.
        match () {
            () if !fits(2) => self.observe_seats::<1>(view, cells),
            () if !fits(3) => self.observe_seats::<2>(view, cells),
            () if !fits(4) => self.observe_seats::<3>(view, cells),
            () => self.observe_seats::<MAX_CREW>(view, cells),
        }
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
