//! The hazards that a generated level can have, which are those that fit any floor plan.

use baldosa_core::generator::Difficulty;
use baldosa_core::{Rng, Size};

use super::floor::FloorPlan;
use crate::hazards::HAZARD_DEFS;
use crate::level::HazardSpec;

pub(super) struct HazardTemplate {
    /// The hazard's name in a level file.
    name: &'static str,
    settings: &'static [(&'static str, u32)],
    pub(super) scene: &'static str,
    /// In English and Spanish.
    pub(super) hint: [&'static str; 2],
    /// Whether two can carry a heavy piece past it.
    pub(super) allows_heavy_carry: bool,
    min_difficulty: u8,
    place: Placement,
}

enum Placement {
    Everywhere,
    Doorways(char),
    Patches(char, Size),
    /// Single cells with free floor around them.
    Spots(char),
    Wall(char),
}

const fn template(
    name: &'static str,
    scene: &'static str,
    min_difficulty: u8,
    place: Placement,
    hint: [&'static str; 2],
) -> HazardTemplate {
    HazardTemplate {
        name,
        settings: &[],
        scene,
        hint,
        allows_heavy_carry: true,
        min_difficulty,
        place,
    }
}

#[rustfmt::skip]
const TEMPLATES: &[HazardTemplate] = &[
    template("sand", "desert", 2, Placement::Patches(':', Size::new(2, 3)),
        ["Sand slows you down.", "La arena te frena."]),
    template("wanderers", "village", 2, Placement::Spots('W'),
        ["Goats charge along the arrows.", "Las cabras embisten por las flechas."]),
    template("mirages", "desert", 2, Placement::Everywhere,
        ["A shimmering rack is a mirage: wait.", "Un estante que ondula es un espejismo: espera."]),
    HazardTemplate { allows_heavy_carry: false, ..template("ice", "glacier", 2, Placement::Patches('*', Size::new(2, 3)),
        ["On ice you slide until something stops you.", "En el hielo resbalas hasta que algo te frena."]) },
    HazardTemplate { allows_heavy_carry: false, ..template("belts", "factory", 3, Placement::Patches('>', Size::new(1, 4)),
        ["Belts carry you along, and reverse.", "Las cintas te arrastran y cambian de sentido."]) },
    template("smoke", "foundry", 3, Placement::Patches('S', Size::new(2, 3)),
        ["Smoke slows you, and hides things.", "El humo te frena y esconde cosas."]),
    HazardTemplate { allows_heavy_carry: false, ..template("lava", "volcano", 3, Placement::Doorways('~'),
        ["Lava floods and drains: cross while the bed is dark.", "La lava sube y baja: cruza con el cauce oscuro."]) },
    HazardTemplate { allows_heavy_carry: false, ..template("presses", "factory", 3, Placement::Doorways('T'),
        ["Presses flash, then slam shut.", "Las prensas avisan y luego se cierran."]) },
    HazardTemplate { allows_heavy_carry: false, ..template("oil", "foundry", 4, Placement::Patches('O', Size::new(2, 2)),
        ["A bump on the oil costs you your piece.", "Un choque en el aceite te hace soltar la pieza."]) },
    template("hammers", "volcano", 4, Placement::Wall('H'),
        ["Pieces count only once nailed.", "Las piezas cuentan solo una vez clavadas."]),
    HazardTemplate { settings: &[("sight_cells", 2)], ..template("darkness", "vault", 4, Placement::Everywhere,
        ["Split up, find the racks and remember the way.", "Sepárense, busquen los estantes y recuerden el camino."]) },
];

/// Chooses more hazards at higher difficulties. The first is a harder one, and sets the theme.
pub(super) fn choose(rng: &mut Rng, difficulty: Difficulty) -> Vec<&'static HazardTemplate> {
    let (mut chosen, number) = (Vec::<&HazardTemplate>::new(), difficulty.number());
    for place in 0..difficulty.select([0, 1, 1, 2, 3]) {
        let least = if place == 0 { difficulty.select([0, 2, 2, 3, 4]) } else { 0 };
        let is_new =
            |template: &HazardTemplate| chosen.iter().all(|other| other.name != template.name);
        let add_fixture = TEMPLATES.iter().filter(|template| {
            (least..=number).contains(&template.min_difficulty) && is_new(template)
        });
        let template = rng.choose(add_fixture);
        chosen.extend(template);
    }
    chosen
}

impl HazardTemplate {
    pub(super) fn spec(&self) -> HazardSpec {
        let def = HAZARD_DEFS.iter().find(|def| def.name == self.name).expect("a known hazard");
        HazardSpec { def, settings: self.settings.to_vec() }
    }

    /// Adds the hazard to the floor plan, or returns `None` if there is no room for it.
    pub(super) fn place_on(
        &self,
        floor: &mut FloorPlan,
        rng: &mut Rng,
        difficulty: Difficulty,
    ) -> Option<()> {
        let mut one = || match self.place {
            Placement::Everywhere => Some(()),
            Placement::Doorways(symbol) => floor.bar_doorway(symbol, rng),
            Placement::Patches(symbol, size) => floor.patch(symbol, size, false, rng),
            Placement::Spots(symbol) => floor.patch(symbol, Size::new(1, 1), true, rng),
            Placement::Wall(symbol) => floor.add_fixture(symbol, rng),
        };
        one()?;
        for _ in 1..difficulty.select([0, 2, 3, 3, 3]) {
            one();
        }
        Some(())
    }
}
