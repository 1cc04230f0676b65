//! Darkness: only the sites, and a little around each builder, are lit.

use std::sync::Arc;

use super::{Hazard, HazardConfig, HazardDef, HazardSetting};
use crate::builder::Builder;
use crate::cells::{CellSet, square};
use crate::map::{Ground, Map};

const SIGHT: HazardSetting = HazardSetting { key: "sight_cells", default: 1, range: 1..=8 };
pub(super) const DEF: HazardDef =
    HazardDef { hides: true, ..HazardDef::new("darkness", &[], &[SIGHT]) };

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Darkness {
    sites: Arc<CellSet>,
    sight: i16,
}

impl Darkness {
    pub(super) fn new(config: &HazardConfig, map: &Map) -> Self {
        let sites = map.size().cells().filter(|&cell| matches!(map.at(cell), Ground::Site(_)));
        Self { sites: Arc::new(sites.collect()), sight: config.setting(&SIGHT) as i16 }
    }
}

impl Hazard for Darkness {
    fn light(&self, crew: &[Builder], lit: &mut CellSet) {
        lit.clone_from(&self.sites);
        let present = crew.iter().filter(|builder| builder.away == 0);
        lit.extend(present.flat_map(|builder| square(builder.cell, self.sight)));
    }
}

#[cfg(test)]
mod tests {
    use crate::scenario::Scenario;

    #[test]
    fn only_the_site_and_a_cell_around_each_builder_are_lit() {
        let mut scenario = Scenario::with("a.1..AAA ........ .......2", "[darkness]");
        scenario.seen("?.1.?AAA ?...??.. ??????.2").play("<").seen("a1.??AAA ...???.. ??????.2");
    }

    #[test]
    fn a_piece_and_a_goat_go_unseen_and_unannounced() {
        let mut scenario = Scenario::with("a1.....W", "[darkness]\n[wanderers]\ncharge_cells = 0");
        scenario.play("< u > t <").wait(2).seen("a1.?????").wait(20);
        assert_eq!((scenario.sheet().lost, &scenario.events[..]), (1, &[][..]));
    }
}
