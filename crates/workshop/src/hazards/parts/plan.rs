//! How a hazard appears in a level file.

use std::ops::RangeInclusive;

use baldosa_core::{Cell, Message, msg};

use crate::limits::TICKS_A_SECOND;
use crate::map::{Map, Role};

#[derive(Debug)]
pub(crate) struct About {
    /// The name of the table that holds its knobs.
    pub(crate) name: &'static str,
    /// A level has the hazard if its map has one of these or, where there are none, its table.
    pub(crate) symbols: &'static [(char, Role)],
    /// How many of its symbols a map may hold.
    pub(crate) most: usize,
    pub(crate) knobs: &'static [Knob],
    /// Whether it keeps anything from the crew's sight.
    pub(crate) hides: bool,
    /// Finds what keeps it from working as it is drawn.
    pub(crate) fault: fn(&Plan, &Map) -> Option<(Cell, Message)>,
}

impl About {
    pub(in crate::hazards) const fn new(
        name: &'static str,
        symbols: &'static [(char, Role)],
        knobs: &'static [Knob],
    ) -> Self {
        Self { name, symbols, knobs, most: usize::MAX, hides: false, fault: |_, _| None }
    }

    pub(crate) fn role(&self, symbol: char) -> Option<Role> {
        self.symbols.iter().find(|&&(own, _)| own == symbol).map(|&(_, role)| role)
    }
}

impl PartialEq for About {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for About {}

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
    /// In reading order.
    pub(crate) cells: Vec<(Cell, char)>,
}

impl Plan {
    pub(in crate::hazards) fn knob(&self, knob: &Knob) -> u32 {
        self.knobs[self.about.knobs.iter().position(|own| own == knob).expect("a declared knob")]
    }

    /// A knob that is given in seconds, in ticks.
    pub(in crate::hazards) fn ticks(&self, knob: &Knob) -> u32 {
        self.knob(knob) * TICKS_A_SECOND
    }

    pub(in crate::hazards) fn cells_of(&self, symbols: &str) -> impl Iterator<Item = Cell> {
        self.cells.iter().filter(|(_, own)| symbols.contains(*own)).map(|&(cell, _)| cell)
    }

    /// The fault of a map that has fewer than `least` of `symbols`.
    pub(in crate::hazards) fn needs(&self, least: usize, symbols: &str) -> Option<(Cell, Message)> {
        let &(cell, symbol) = self.cells.first()?;
        let wanted = Message::list(symbols.chars().map(String::from));
        (self.cells_of(symbols).count() < least).then(|| {
            let symbol = symbol.to_string();
            (cell, msg!("workshop-hazard-needs", symbol = symbol, least = least, wanted = wanted))
        })
    }
}
