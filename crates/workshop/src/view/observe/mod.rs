//! Writes observations, with six bytes for each cell.
//!
//! Each seat's part of a background is copied out, and whatever moves is then painted on the copy.

mod backgrounds;
pub(super) mod codes;
mod timed_ground;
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
use codes::PLANES;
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

pub struct Observer(Arc<Backgrounds>);

impl Observer {
    /// Observes for the first `N` seats. `fov` is that of the backgrounds.
    #[inline(always)]
    fn observe_seats<const N: usize>(&self, fov: FieldOfView, view: &View<'_>, out: &mut [u8]) {
        let (level, state, backgrounds) = (&*view.game.level, view.state, &*self.0);
        let (crew, area) = (&state.crew[..N], fov.size().area());
        let out = &mut out[..N * area * PLANES];
        let (cells, stage) = (out.as_chunks_mut().0, backgrounds.stage(state.revealed));
        for (builder, window) in crew.iter().zip(cells.chunks_exact_mut(area)) {
            stage.copy_view(builder.cell, window);
        }
        for timed in &backgrounds.timed {
            let codes = timed.codes(state.time());
            for (builder, window) in crew.iter().zip(cells.chunks_exact_mut(area)) {
                timed.paint(codes, fov, builder.cell, window);
            }
        }
        // `darken` hides the unlit cells afterward.
        let (mut windows, sight) =
            (Windows::<N>::new(out, fov, crew), Sight::fully_lit(level, state));
        windows.paint_ground(backgrounds, level, state);
        windows.paint_pieces(level, state, &sight);
        windows.paint_creatures(level, state, &sight);
        windows.paint_crew(state);
        if level.is_dark {
            windows.darken(&Sight::new(level, state));
        }
        let (left, whole) = view.clock();
        windows.paint_observers(crew, fraction_byte(left.into(), whole.into()));
    }

    #[inline(never)]
    fn observe_any(&self, view: &View<'_>, out: &mut [u8]) {
        let fov = self.0.fov;
        match (out.len() / (fov.size().area() * PLANES)).min(view.state.crew.len()) {
            0 => {}
            1 => self.observe_seats::<1>(fov, view, out),
            2 => self.observe_seats::<2>(fov, view, out),
            3 => self.observe_seats::<3>(fov, view, out),
            _ => self.observe_seats::<MAX_CREW>(fov, view, out),
        }
    }
}

impl observe::Observer<Workshop> for Observer {
    const PLANES: usize = PLANES;
    const SHAPING: &[&str] = &[TERMS[0].1, TERMS[1].1, TERMS[2].1];

    fn new(game: &Workshop, fov: FieldOfView) -> Self {
        let new = || Arc::new(Backgrounds::new(&game.level, fov));
        let shared = game.cache.backgrounds.get_or_init(new);
        Self(if shared.fov == fov { shared.clone() } else { new() })
    }

    #[inline]
    fn observe(&mut self, view: &View<'_>, out: &mut [u8]) {
        // The usual windows get code of their own, in which every size is a constant.
        const USUAL: FieldOfView = FieldOfView::Window(4);
        let has_two = out.len() == 2 * USUAL.size().area() * PLANES && view.state.crew.len() >= 2;
        match self.0.fov == USUAL && has_two {
            true => self.observe_seats::<2>(USUAL, view, out),
            false => self.observe_any(view, out),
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
