//! A level, and how it is built from its description.
//!
//! `read` turns TOML into a [`LevelSpec`], [`Level::build`] turns that into a level, and `write`
//! turns a spec back into TOML.

mod blueprint;
mod floor_plan;
mod hazard_settings;
mod info;
mod picture;
mod read;
mod source_map;
mod spec;
pub(crate) mod write;

use std::fmt;

use baldosa_core::{Diagnostics, Grid};

use crate::cells::CellSet;
use crate::hazards::{Device, HAZARD_DEFS, Hazard, HazardConfig, Hazards};
use crate::map::{Ground, HazardSpot, Map, SymbolRole};
pub(crate) use blueprint::Slot;
pub(crate) use info::LevelInfo;
pub(crate) use picture::Rows;
pub(crate) use read::read_spec;
pub(crate) use source_map::SourceMap;
pub(crate) use spec::{
    BilingualText, HazardSpec, LevelSpec, MAX_SECONDS, MAX_STAR_SCORE, SLOT_LISTS, StructureSpec,
    listed_in,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// The description that it was built from.
    pub(crate) spec: LevelSpec,
    pub(crate) info: LevelInfo,
    pub(crate) map: Map,
    pub(crate) hazard_configs: Vec<HazardConfig>,
    /// The hazards in their initial state.
    pub(crate) hazards: Hazards,
    /// Whether any hazard can hide something from the crew.
    pub(crate) hides_things: bool,
    /// The cells of those hazards.
    pub(crate) hiding_places: CellSet,
    /// Whether some ground is hidden, so that the crew has to discover the map.
    pub(crate) hides_ground: bool,
    /// Whether any cell can be unlit.
    pub(crate) is_dark: bool,
}

impl Level {
    /// Builds as much of a level as it can, and reports the errors in its structure.
    pub(crate) fn build(spec: LevelSpec, source: &SourceMap, found: &mut Diagnostics) -> Self {
        let hazard_configs = hazard_settings::configs(&spec, source, found);
        let map = floor_plan::build(&spec, &hazard_configs, source, found);
        for (cell, message) in
            hazard_configs.iter().filter_map(|config| (config.def.find_error)(config, &map))
        {
            found.push(source.error("broken-hazard", message, cell));
        }
        let hazards = Hazards::new(&hazard_configs, &map);
        let needs_nails = map
            .landmarks()
            .filter_map(|(_, ground)| ground.spot())
            .any(|spot| hazards[spot].device(spot, 0).is_some_and(Device::is_hammer_stand));
        let blueprint::Layout { structures, slots } =
            blueprint::lay_out(&spec, &map, source, found);
        let mut slot_at = Grid::filled(map.size(), None);
        for (slot, index) in slots.iter().zip(0..=u8::MAX) {
            slot.cells.iter().for_each(|&cell| slot_at[cell] = Some(index));
        }
        let info = LevelInfo {
            name: spec.name.clone(),
            hint: spec.hint.clone(),
            scoring: spec.scoring,
            theme: spec.theme,
            seconds: spec.seconds,
            min_crew: spec.min_crew,
            outline: spec.outline,
            teach: spec.teach,
            needs_nails,
            stars: spec.stars.clone(),
            racks: spec.racks.clone(),
            structures,
            slots,
            slot_at,
        };
        let hides_things = hazard_configs.iter().any(|config| config.def.hides);
        let hides = |spot: HazardSpot| hazard_configs[usize::from(spot.hazard)].def.hides;
        let hiding_places = map.cells_of(|ground| ground.spot().is_some_and(hides)).collect();
        let is_dark = hazards.light(&[]) != CellSet::ALL;
        let is_hidden_obstacle = |ground: Ground| ground.role() == Some(SymbolRole::Obstacle);
        let hides_ground = is_dark || map.cells_of(is_hidden_obstacle).next().is_some();
        Self {
            spec,
            info,
            map,
            hazard_configs,
            hazards,
            hides_things,
            hiding_places,
            hides_ground,
            is_dark,
        }
    }

    /// Builds a level for drawing, whether or not it is valid, with every slot outlined.
    pub(crate) fn sketch(spec: LevelSpec) -> Self {
        let source = SourceMap::none(&spec);
        Self::build(LevelSpec { outline: true, ..spec }, &source, &mut Diagnostics::default())
    }

    /// Like [`Self::sketch`], for any text that has a map.
    pub(crate) fn sketch_text(text: &str) -> Option<Self> {
        read_spec(text, &mut Diagnostics::default()).map(|(spec, _)| Self::sketch(spec))
    }

    /// The crew sizes that can play it.
    pub(crate) fn crew_sizes(&self) -> std::ops::RangeInclusive<usize> {
        self.info.min_crew..=self.map.starts.len()
    }

    /// The names of its hazards, as a level file spells them.
    pub fn hazards(&self) -> impl Iterator<Item = &'static str> {
        self.hazard_configs.iter().map(|config| config.def.name)
    }

    /// Returns its file with one hazard removed. Devices become wall, and other cells floor.
    pub fn without(&self, hazard: &str) -> String {
        let mut spec = self.spec.clone();
        let def = HAZARD_DEFS.iter().find(|def| def.name == hazard);
        spec.hazards.retain(|table| table.def.name != hazard);
        spec.map = spec.map.map(|&symbol| match def.and_then(|def| def.role(symbol)) {
            Some(SymbolRole::Device) => '#',
            Some(_) => '.',
            None => symbol,
        });
        spec.to_string()
    }
}

/// Writes the level's TOML file.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.spec.fmt(f)
    }
}

#[cfg(test)]
mod tests;
