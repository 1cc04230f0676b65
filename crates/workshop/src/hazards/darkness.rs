//! Darkness: only the sites, and a little around each builder, are lit.

use super::{About, Hazard, Knob, Plan};
use crate::builder::Builder;
use crate::cells::{Cells, square};
use crate::map::{Ground, Map};

const SIGHT: Knob = Knob { key: "sight_cells", default: 1, range: 1..=8 };
pub(super) const ABOUT: About = About { hides: true, ..About::new("darkness", &[], &[SIGHT]) };

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Darkness {
    sites: Box<Cells>,
    sight: i16,
}

impl Darkness {
    pub(super) fn new(plan: &Plan, map: &Map) -> Self {
        let sites = map.size().cells().filter(|&cell| matches!(map.at(cell), Ground::Site(_)));
        Self { sites: Box::new(sites.collect()), sight: plan.knob(&SIGHT) as i16 }
    }
}

impl Hazard for Darkness {
    fn light(&self, crew: &[Builder], lit: &mut Cells) {
        lit.clone_from(&self.sites);
        let present = crew.iter().filter(|builder| builder.away == 0);
        lit.extend(present.flat_map(|builder| square(builder.cell, self.sight)));
    }
}

#[cfg(test)]
mod tests {
    use crate::trial::Trial;

    #[test]
    fn only_the_site_and_a_cell_around_each_builder_are_lit() {
        let mut trial = Trial::with("a.1..AAA ........ .......2", "[darkness]");
        trial.seen("?.1.?AAA ?...??.. ??????.2").play("<").seen("a1.??AAA ...???.. ??????.2");
    }

    #[test]
    fn a_piece_and_a_goat_go_unseen_and_unannounced() {
        let mut trial = Trial::with("a1.....W", "[darkness]\n[wanderers]\ncharge_cells = 0");
        trial.play("< u > t <").wait(2).seen("a1.?????").wait(20);
        assert_eq!((trial.sheet().lost, &trial.events[..]), (1, &[][..]));
    }
}
