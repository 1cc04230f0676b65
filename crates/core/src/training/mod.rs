//! What a game gives to version 1 of the training environments. `docs/observations.md` describes
//! each game's features.

mod features;
mod planes;
mod way;

use std::ops::Range;

pub use features::{Codes, Feature, amount};
pub use planes::Planes;
pub use way::Way;

use crate::observe::FieldOfView;
use crate::{Cell, Game, Player, Rng};

/// The fixed description of a game's environment. Once released, none of it may change.
#[derive(Debug)]
pub struct Schema {
    /// The default version of the rules, and the settings whose defaults differ in training.
    pub rules: u32,
    pub settings: &'static [(&'static str, &'static str)],
    /// The planes of the whole board. A window has only the first `window_planes`.
    pub planes: &'static [Feature],
    pub window_planes: usize,
    /// The features that come with a window.
    pub vector: &'static [Feature],
    /// The names of what [`Events::tally`](crate::Events::tally) counts, by index.
    pub events: &'static [&'static str],
    /// The names of the shaping terms.
    pub shaping: &'static [&'static str],
    /// The scripted partners to train with, and those that are held out for testing.
    pub partners: [&'static [&'static str]; 2],
}

impl Schema {
    pub fn planes_of(&self, fov: FieldOfView) -> &'static [Feature] {
        match fov {
            FieldOfView::Board(_) => self.planes,
            FieldOfView::Window(_) => &self.planes[..self.window_planes],
        }
    }
}

/// Turns a game into observations, action masks and shaping, and supplies the learners' mates.
///
/// Every buffer that it is given is full of zeros.
pub trait Training<G: Game>: Sync {
    fn schema(&self) -> &'static Schema;

    /// The cell in the middle of a seat's window.
    fn focus(&self, view: &G::View<'_>, seat: usize) -> Cell;
    /// Paints what a seat can see. If the level hides nothing, the whole board must determine all
    /// that can happen next, apart from chance.
    fn paint(&self, view: &G::View<'_>, seat: usize, planes: &mut Planes<'_>);
    /// Paints a seat's field of view on `codes`, which has room for [`Schema::planes_of`] it.
    fn observe(&self, view: &G::View<'_>, seat: usize, fov: FieldOfView, codes: &mut [u8]) {
        self.paint(view, seat, &mut Planes::new(codes, fov, self.focus(view, seat)));
    }
    /// Like `paint` for the first seat, but it hides nothing. This is for a central critic.
    fn paint_state(&self, game: &G, state: &G::State, planes: &mut Planes<'_>) {
        self.paint(&game.view(state), 0, planes);
    }
    /// Writes a code for each feature of [`Schema::vector`], from what the seat can see.
    fn write_vector(&self, view: &G::View<'_>, seat: usize, vector: &mut [u8]);
    /// Whether an action is worth taking. It must be true of waiting, and of any action that may
    /// achieve something.
    fn allows(&self, view: &G::View<'_>, seat: usize, action: G::Action) -> bool;
    /// The potential of the shaping term with this index, for the learners in `seats` together.
    fn potential(&self, view: &G::View<'_>, seats: Range<usize>, term: usize) -> i32;

    /// A built-in bot or a scripted partner, to play beside learners.
    fn mate(&self, name: &str, rng: Rng) -> Option<Box<dyn Player<G>>> {
        G::bot(name, rng)
    }
}
