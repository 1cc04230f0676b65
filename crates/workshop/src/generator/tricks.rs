//! The hazards that a made-up level can have: those that need no floor plan built around them.

use baldosa_core::generator::Difficulty;
use baldosa_core::{Rng, Size};

use super::floor::Floor;
use crate::hazards::ROSTER;
use crate::level::HazardSpec;

pub(super) struct Trick {
    /// As in a level file, and so are its `settings`.
    name: &'static str,
    settings: &'static [(&'static str, u32)],
    pub(super) scene: &'static str,
    /// In English and Spanish.
    pub(super) hint: [&'static str; 2],
    /// Whether two can carry a heavy piece past it.
    pub(super) spares_bearers: bool,
    least_difficulty: u8,
    place: Place,
}

enum Place {
    Everywhere,
    Doorways(char),
    Patches(char, Size),
    /// Single cells with room around them.
    Spots(char),
    Wall(char),
}

const fn trick(
    name: &'static str,
    scene: &'static str,
    least_difficulty: u8,
    place: Place,
    hint: [&'static str; 2],
) -> Trick {
    Trick { name, settings: &[], scene, hint, spares_bearers: true, least_difficulty, place }
}

#[rustfmt::skip]
const TRICKS: &[Trick] = &[
    trick("sand", "desert", 2, Place::Patches(':', Size::new(2, 3)),
        ["Sand slows you down.", "La arena te frena."]),
    trick("wanderers", "village", 2, Place::Spots('W'),
        ["Goats charge along the arrows.", "Las cabras embisten por las flechas."]),
    trick("mirages", "desert", 2, Place::Everywhere,
        ["A shimmering rack is a mirage: wait.", "Un estante que ondula es un espejismo: espera."]),
    Trick { spares_bearers: false, ..trick("ice", "glacier", 2, Place::Patches('*', Size::new(2, 3)),
        ["On ice you slide until something stops you.", "En el hielo resbalas hasta que algo te frena."]) },
    Trick { spares_bearers: false, ..trick("belts", "factory", 3, Place::Patches('>', Size::new(1, 4)),
        ["Belts carry you along, and reverse.", "Las cintas te arrastran y cambian de sentido."]) },
    trick("smoke", "foundry", 3, Place::Patches('S', Size::new(2, 3)),
        ["Smoke slows you, and hides things.", "El humo te frena y esconde cosas."]),
    Trick { spares_bearers: false, ..trick("lava", "volcano", 3, Place::Doorways('~'),
        ["Lava floods and drains: cross while the bed is dark.", "La lava sube y baja: cruza con el cauce oscuro."]) },
    Trick { spares_bearers: false, ..trick("presses", "factory", 3, Place::Doorways('T'),
        ["Presses flash, then slam shut.", "Las prensas avisan y luego se cierran."]) },
    Trick { spares_bearers: false, ..trick("oil", "foundry", 4, Place::Patches('O', Size::new(2, 2)),
        ["A bump on the oil costs you your piece.", "Un choque en el aceite te hace soltar la pieza."]) },
    trick("hammers", "volcano", 4, Place::Wall('H'),
        ["Pieces count only once nailed.", "Las piezas cuentan solo una vez clavadas."]),
    Trick { settings: &[("sight_cells", 2)], ..trick("darkness", "vault", 4, Place::Everywhere,
        ["Split up, find the racks and remember the way.", "Sepárense, busquen los estantes y recuerden el camino."]) },
];

/// More of them as it gets harder. The first, which sets the scene, is among the harder ones.
pub(super) fn choose(rng: &mut Rng, difficulty: Difficulty) -> Vec<&'static Trick> {
    let (mut chosen, number) = (Vec::<&Trick>::new(), difficulty.number());
    for place in 0..difficulty.select([0, 1, 1, 2, 3]) {
        let least = if place == 0 { difficulty.select([0, 2, 2, 3, 4]) } else { 0 };
        let is_new = |trick: &Trick| chosen.iter().all(|own| own.name != trick.name);
        let fit = TRICKS
            .iter()
            .filter(|own| (least..=number).contains(&own.least_difficulty) && is_new(own));
        let trick = rng.choose(fit);
        chosen.extend(trick);
    }
    chosen
}

impl Trick {
    pub(super) fn spec(&self) -> HazardSpec {
        let about = ROSTER.iter().find(|about| about.name == self.name).expect("a known hazard");
        HazardSpec { about, settings: self.settings.to_vec() }
    }

    /// `None` if there is no room for it at all.
    pub(super) fn lay(
        &self,
        floor: &mut Floor,
        rng: &mut Rng,
        difficulty: Difficulty,
    ) -> Option<()> {
        let mut one = || match self.place {
            Place::Everywhere => Some(()),
            Place::Doorways(symbol) => floor.bar_doorway(symbol, rng),
            Place::Patches(symbol, size) => floor.patch(symbol, size, false, rng),
            Place::Spots(symbol) => floor.patch(symbol, Size::new(1, 1), true, rng),
            Place::Wall(symbol) => floor.fit(symbol, rng),
        };
        one()?;
        for _ in 1..difficulty.select([0, 2, 3, 3, 3]) {
            one();
        }
        Some(())
    }
}
