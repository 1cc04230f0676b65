//! How a hazard appears in a level file.

use std::ops::RangeInclusive;

use baldosa_core::{Cell, Message, msg};

use crate::limits::TICKS_PER_SECOND;
use crate::map::{Map, SymbolRole};

#[derive(Debug)]
pub(crate) struct HazardDef {
    /// The name of the table that holds its settings.
    pub(crate) name: &'static str,
    /// A level has the hazard if its map has one of these. With no symbols, its table decides.
    pub(crate) symbols: &'static [(char, SymbolRole)],
    /// How many of its symbols a map may hold.
    pub(crate) max_count: usize,
    pub(crate) settings: &'static [HazardSetting],
    /// Whether it can hide anything from the crew.
    pub(crate) hides: bool,
    /// Whether it does anything in `force` or `advance`.
    pub(crate) takes_turns: bool,
    /// Checks how the hazard is drawn on the map, and returns the first error.
    pub(crate) find_error: fn(&HazardConfig, &Map) -> Option<(Cell, Message)>,
}

impl HazardDef {
    pub(in crate::hazards) const fn new(
        name: &'static str,
        symbols: &'static [(char, SymbolRole)],
        settings: &'static [HazardSetting],
    ) -> Self {
        Self {
            name,
            symbols,
            settings,
            max_count: usize::MAX,
            hides: false,
            takes_turns: false,
            find_error: |_, _| None,
        }
    }

    pub(crate) fn has_creatures(&self) -> bool {
        self.symbols.iter().any(|&(_, role)| role == SymbolRole::Spawn)
    }

    pub(crate) fn role(&self, symbol: char) -> Option<SymbolRole> {
        self.symbols.iter().find(|&&(declared, _)| declared == symbol).map(|&(_, role)| role)
    }
}

impl PartialEq for HazardDef {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for HazardDef {}

/// A number that a level can tune.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct HazardSetting {
    pub(crate) key: &'static str,
    pub(crate) default: u32,
    pub(crate) range: RangeInclusive<u32>,
}

/// A hazard's settings and cells in one level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct HazardConfig {
    pub(crate) def: &'static HazardDef,
    pub(crate) settings: Vec<u32>,
    /// Its cells with their symbols, in reading order.
    pub(crate) cells: Vec<(Cell, char)>,
}

impl HazardConfig {
    pub(in crate::hazards) fn setting(&self, setting: &HazardSetting) -> u32 {
        self.settings[self
            .def
            .settings
            .iter()
            .position(|declared| declared == setting)
            .expect("a declared setting")]
    }

    /// Converts a setting that is given in seconds to ticks.
    pub(in crate::hazards) fn ticks(&self, setting: &HazardSetting) -> u32 {
        self.setting(setting) * TICKS_PER_SECOND
    }

    pub(in crate::hazards) fn cells_of(&self, symbols: &str) -> impl Iterator<Item = Cell> {
        self.cells.iter().filter(|(_, symbol)| symbols.contains(*symbol)).map(|&(cell, _)| cell)
    }

    /// Returns an error if the map has fewer than `min_count` of `symbols`.
    pub(in crate::hazards) fn require(
        &self,
        min_count: usize,
        symbols: &str,
    ) -> Option<(Cell, Message)> {
        let &(cell, symbol) = self.cells.first()?;
        let wanted = Message::list(symbols.chars().map(String::from));
        (self.cells_of(symbols).count() < min_count).then(|| {
            let symbol = symbol.to_string();
            (
                cell,
                msg!("workshop-hazard-needs", symbol = symbol, least = min_count, wanted = wanted),
            )
        })
    }
}
