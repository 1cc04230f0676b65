//! The puzzle's observation and shaping terms, which are the simulation's.

use baldosa_core::observe::{self, FieldOfView};

use super::rules::Puzzle;
use super::view::View;
use crate::observe::Observer as Simulation;

pub struct Observer(Simulation);

impl observe::Observer<Puzzle> for Observer {
    const PLANES: usize = Simulation::PLANES;
    const SHAPING: &[&str] = Simulation::SHAPING;

    fn new(game: &Puzzle, fov: FieldOfView) -> Self {
        Self(Simulation::new(&game.simulation, fov))
    }

    #[inline]
    fn observe(&mut self, view: &View<'_>, out: &mut [u8]) {
        self.0.observe(&view.simulation, out);
    }

    fn shaping(view: &View<'_>, term: usize) -> i64 {
        Simulation::shaping(&view.simulation, term)
    }
}
