//! What gets in the crew's way. Each hazard is one file, named once in the list at the bottom.
//!
//! A hazard changes only itself. Whatever it would do to builders or pieces it asks for, and
//! one resolver settles the requests.

mod wanderers;

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;
use baldosa_core::scene::Board;
use baldosa_core::{Cell, Dir, Rng};

use crate::level::Map;
use crate::state::{Builder, Loose};

/// A hazard's rule and look. It leaves out the questions that do not concern it.
pub(crate) trait Hazard {
    /// Its part in the phase of forced movement.
    fn force(&mut self, _around: &mut Surroundings<'_>, _requests: &mut Requests) {}

    /// Its part in the world's phase.
    fn advance(&mut self, _around: &mut Surroundings<'_>, _requests: &mut Requests) {}

    /// Whether something of it stands on `cell`, as a builder would.
    fn stands_on(&self, _cell: Cell) -> bool {
        false
    }

    /// What stands on `from` has been pushed long enough, and swaps places with the pusher.
    fn give_way(&mut self, _from: Cell, _to: Cell) {}

    /// Whether, by its warnings, it may strike `cell` in `ticks` from now.
    fn threatens(&self, _map: &Map, _cell: Cell, _ticks: u32) -> bool {
        false
    }

    fn draw(&self, map: &Map, board: &mut Board);
}

/// How a hazard appears in a level file.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct About {
    /// The name of the table that holds its knobs.
    pub(crate) name: &'static str,
    /// Its symbols on the map, each a floor cell. A map without any has no such hazard.
    pub(crate) symbols: &'static str,
    /// How many of its symbols a map may hold.
    pub(crate) most: usize,
    pub(crate) knobs: &'static [Knob],
}

/// A number that a level can tune.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Knob {
    pub(crate) key: &'static str,
    pub(crate) default: u32,
    pub(crate) range: RangeInclusive<u32>,
}

/// What one level file says of a hazard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    pub(crate) about: &'static About,
    pub(crate) knobs: Vec<u32>,
    pub(crate) cells: Vec<(Cell, char)>,
}

impl Plan {
    pub(crate) fn new(about: &'static About, knobs: Vec<u32>) -> Self {
        Self { about, knobs, cells: Vec::new() }
    }

    fn knob(&self, knob: &Knob) -> u32 {
        self.knobs[self.about.knobs.iter().position(|own| own == knob).expect("a declared knob")]
    }
}

/// What a hazard may look at.
pub(crate) struct Surroundings<'a> {
    pub(crate) map: &'a Map,
    pub(crate) crew: &'a [Builder],
    pub(crate) loose: &'a Loose,
    pub(crate) rng: &'a mut Rng,
}

impl Surroundings<'_> {
    fn builder_on(&self, cell: Cell) -> Option<usize> {
        self.crew.iter().position(|builder| builder.is_on(cell))
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Request {
    /// The builder in this seat drops their piece, and staggers a cell or falls into a pit.
    Shove(usize, Dir),
    /// The loose piece on this cell is lost.
    Steal(Cell),
}

pub(crate) type Requests = ArrayVec<Request, 32>;

/// Declares the hazards, in the order in which they act. Each module has an `ABOUT`, and a type
/// with `new(&Plan)` that implements [`Hazard`].
macro_rules! hazards {
    ($($module:ident :: $hazard:ident),* $(,)?) => {
        pub(crate) const ROSTER: [&About; [$(stringify!($module)),*].len()] = [$(&$module::ABOUT),*];

        /// The hazards of one level. One that the level lacks costs a single check.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub(crate) struct Hazards {
            $($module: Option<$module::$hazard>),*
        }

        impl Hazards {
            pub(crate) fn new(plans: &[Plan]) -> Self {
                let plan = |about: &About| plans.iter().find(|plan| plan.about == about);
                Self { $($module: plan(&$module::ABOUT).map($module::$hazard::new)),* }
            }
        }

        impl Hazard for Hazards {
            fn force(&mut self, around: &mut Surroundings<'_>, requests: &mut Requests) {
                $(self.$module.iter_mut().for_each(|hazard| hazard.force(around, requests));)*
            }

            fn advance(&mut self, around: &mut Surroundings<'_>, requests: &mut Requests) {
                $(self.$module.iter_mut().for_each(|hazard| hazard.advance(around, requests));)*
            }

            #[inline]
            fn stands_on(&self, cell: Cell) -> bool {
                $(self.$module.iter().any(|hazard| hazard.stands_on(cell)))||*
            }

            fn give_way(&mut self, from: Cell, to: Cell) {
                $(self.$module.iter_mut().for_each(|hazard| hazard.give_way(from, to));)*
            }

            fn threatens(&self, map: &Map, cell: Cell, ticks: u32) -> bool {
                $(self.$module.iter().any(|hazard| hazard.threatens(map, cell, ticks)))||*
            }

            fn draw(&self, map: &Map, board: &mut Board) {
                $(self.$module.iter().for_each(|hazard| hazard.draw(map, board));)*
            }
        }
    };
}

hazards! {
    wanderers::Wanderers,
}
