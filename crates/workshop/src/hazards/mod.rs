//! What gets in the crew's way. Each hazard is one file, named once in the list at the bottom.
//!
//! A hazard changes only itself. It answers questions about its cells, and asks for whatever
//! else it would do to builders or pieces; one resolver settles both.

mod automatons;
mod belts;
mod darkness;
mod doors;
mod gates;
mod geysers;
mod hammers;
mod heat;
mod hidden_obstacles;
mod ice;
mod lantern;
mod lava;
mod mirages;
mod oil;
mod parts;
mod platforms;
mod presses;
mod sand;
mod smoke;
mod thin_ice;
mod wanderers;

use std::ops::{Index, IndexMut};

use baldosa_core::scene::Tile;
use baldosa_core::{Cell, Rng};
use enum_dispatch::enum_dispatch;

use crate::builder::Builder;
use crate::cells::CellSet;
use crate::footing::{Footing, TypicalFooting};
use crate::loose::LoosePieces;
use crate::map::{HazardSpot, Map};
pub(crate) use parts::{
    Creature, Device, DrawContext, HazardConfig, HazardContext, HazardDef, HazardSetting, Hides,
    Overlay, Request, Requests,
};

/// A hazard's rule and look. It leaves out the questions that do not concern it.
///
/// `time` is on the hazards' clock, and may lie ahead: the answer is then a forecast.
#[enum_dispatch]
pub(crate) trait Hazard {
    /// What one of its floor cells does to whoever is on it.
    fn footing(&self, _spot: HazardSpot, _time: u32) -> Footing {
        Footing::Firm
    }

    /// If the clock alone decides what its cells are, the ticks after which they are the same again.
    fn period(&self) -> Option<u32> {
        None
    }

    /// What that cell is like in the long run.
    fn typical_footing(&self, spot: HazardSpot, time: u32) -> TypicalFooting {
        TypicalFooting::constant(self.footing(spot, time))
    }

    /// What one of its cells offers to builders.
    fn device(&self, _spot: HazardSpot, _time: u32) -> Option<Device> {
        None
    }

    /// A builder has pressed its button, or struck a blow with the tool from its stand.
    fn operate(&mut self, _spot: HazardSpot, _time: u32, _requests: &mut Requests) {}

    /// Its part in the phase of forced movement.
    fn force(&mut self, _around: &mut HazardContext<'_>, _requests: &mut Requests) {}

    /// Its part in the world's phase.
    fn advance(&mut self, _around: &mut HazardContext<'_>, _requests: &mut Requests) {}

    /// Whether a creature of it stands on `cell`, as a builder would.
    fn stands_on(&self, _cell: Cell) -> bool {
        false
    }

    /// Shows each of its creatures.
    fn creatures(&self, _show: &mut impl FnMut(Creature)) {}

    /// What stands on `from` has been pushed long enough, and swaps places with the pusher.
    fn give_way(&mut self, _from: Cell, _to: Cell) {}

    /// Whether, by its warnings, a creature may strike `cell` in `ticks` from now.
    fn threatens(&self, _cell: Cell, _ticks: u32) -> bool {
        false
    }

    /// Whether any rack is ever a mirage by its doing.
    fn affects_racks(&self) -> bool {
        false
    }

    /// Whether the rack on `cell` hands out only a mirage.
    fn is_mirage(&self, _cell: Cell, _time: u32) -> bool {
        false
    }

    /// The ticks for which a loose piece is safe from it, wherever the piece lies.
    fn loose_lifetime(&self) -> Option<u32> {
        None
    }

    /// Changes which cells are lit.
    fn light(&self, _crew: &[Builder], _lit: &mut CellSet) {}

    /// What one of its cells keeps from those who are not beside it.
    fn hides(&self, _spot: HazardSpot, _time: u32) -> Hides {
        Hides::Nothing
    }

    /// The look of one of its cells. With no background, the floor's shows.
    fn tile(&self, _spot: HazardSpot, _context: &DrawContext<'_>) -> Tile {
        parts::BLANK
    }

    /// Draws its creatures, and warnings on cells that are not its own.
    fn draw(&self, _context: &DrawContext<'_>, _overlay: &mut Overlay<'_>) {}
}

/// The hazards of one level, so one that the level lacks costs nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hazards(Box<[AnyHazard]>);

impl Hazards {
    pub(crate) fn new(configs: &[HazardConfig], map: &Map) -> Self {
        Self(configs.iter().map(|config| AnyHazard::new(config, map)).collect())
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &AnyHazard> {
        self.0.iter()
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[inline]
    pub(crate) fn stands_on(&self, cell: Cell) -> bool {
        self.iter().any(|hazard| hazard.stands_on(cell))
    }

    /// Apart, so that asking about plain floor stays short.
    #[inline(never)]
    pub(crate) fn footing(&self, spot: HazardSpot, time: u32) -> crate::footing::Footing {
        self[spot].footing(spot, time)
    }

    pub(crate) fn give_way(&mut self, from: Cell, to: Cell) {
        self.0.iter_mut().for_each(|hazard| hazard.give_way(from, to));
    }

    pub(crate) fn light(&self, crew: &[Builder]) -> CellSet {
        let mut lit = CellSet::ALL;
        self.iter().for_each(|hazard| hazard.light(crew, &mut lit));
        lit
    }

    /// Gives each hazard its turn, in order.
    pub(crate) fn for_each_with_context(
        &mut self,
        (map, crew, loose, time): (&Map, &[Builder], &LoosePieces, u32),
        rng: &mut Rng,
        mut turn: impl FnMut(&mut AnyHazard, &mut HazardContext<'_>),
    ) {
        for index in 0..self.0.len() {
            let (before, rest) = self.0.split_at_mut(index);
            let Some((hazard, after)) = rest.split_first_mut() else { break };
            turn(
                hazard,
                &mut HazardContext { map, crew, loose, time, rng, others: [before, after] },
            );
        }
    }
}

impl Index<HazardSpot> for Hazards {
    type Output = AnyHazard;

    #[inline]
    fn index(&self, spot: HazardSpot) -> &AnyHazard {
        &self.0[usize::from(spot.hazard)]
    }
}

impl IndexMut<HazardSpot> for Hazards {
    fn index_mut(&mut self, spot: HazardSpot) -> &mut AnyHazard {
        &mut self.0[usize::from(spot.hazard)]
    }
}

/// Lists the hazards, in the order in which they act. Each module has an `DEF`, and a type
/// with `new(&Plan, &Map)` that implements [`Hazard`].
///
/// The attribute comes from the caller, or hygiene would hide its variables from each other.
macro_rules! hazards {
    ($hash:tt $dispatch:tt $($module:ident :: $hazard:ident),* $(,)?) => {
        pub(crate) const HAZARD_DEFS: &[&HazardDef] = &[$(&$module::DEF),*];

        $hash $dispatch
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub(crate) enum AnyHazard {
            $($hazard($module::$hazard)),*
        }

        impl AnyHazard {
            fn new(config: &HazardConfig, map: &Map) -> Self {
                $(if config.def.name == $module::DEF.name {
                    return $module::$hazard::new(config, map).into();
                })*
                unreachable!("plans come from the roster")
            }
        }
    };
}

hazards! {
    #[enum_dispatch(Hazard)]
    wanderers::Wanderers,
    mirages::Mirages,
    sand::Sand,
    heat::Heat,
    lava::Lava,
    geysers::Geysers,
    hammers::Hammers,
    ice::Ice,
    thin_ice::ThinIce,
    doors::Doors,
    belts::Belts,
    gates::Gates,
    presses::Presses,
    darkness::Darkness,
    lantern::Lantern,
    hidden_obstacles::HiddenObstacles,
    automatons::Automatons,
    platforms::Platforms,
    smoke::Smoke,
    oil::Oil,
}

#[cfg(test)]
mod tests;
