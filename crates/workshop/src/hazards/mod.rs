//! The hazards. Each is one file, and is named once in the list at the bottom of this one.
//!
//! A hazard changes only its own state. It answers questions about its cells, and returns a
//! `Request` for anything else that it would do to builders or pieces. The tick applies both.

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
mod set;
mod smoke;
mod thin_ice;
mod timetables;
mod wanderers;

use baldosa_core::Cell;
use baldosa_core::scene::Tile;
use enum_dispatch::enum_dispatch;

use crate::builder::Builder;
use crate::cells::CellSet;
use crate::footing::{Footing, TypicalFooting};
use crate::map::{HazardSpot, Map};
pub(crate) use parts::{
    Creature, Device, DrawContext, HazardConfig, HazardContext, HazardDef, HazardSetting,
    HazardState, Hides, Overlay, Request, Requests,
};
pub(crate) use set::Hazards;
pub(crate) use timetables::MAX_TIMETABLE;

/// A hazard's rules and drawing. Each hazard overrides only the methods that concern it.
///
/// `time` is on the hazards' clock. If it is in the future, the answer is a forecast.
#[enum_dispatch]
pub(crate) trait Hazard {
    /// The footing of one of its floor cells.
    fn footing(&self, _spot: HazardSpot, _time: u32) -> Footing {
        Footing::Firm
    }

    /// The period in ticks with which its cells repeat, if they depend only on the clock. Its
    /// `footing` and `hides` are then worked out once, so they must not depend on its state.
    fn period(&self) -> Option<u32> {
        None
    }

    /// How one of its floor cells usually behaves.
    fn typical_footing(&self, spot: HazardSpot, time: u32) -> TypicalFooting {
        TypicalFooting::constant(self.footing(spot, time))
    }

    /// The plate, button or tool stand on one of its cells.
    fn device(&self, _spot: HazardSpot, _time: u32) -> Option<Device> {
        None
    }

    /// What it remembers about one of its cells, for observations. Together with its creatures and
    /// the clock, this must determine all that it will do.
    fn state(&self, _spot: HazardSpot, _time: u32) -> HazardState {
        HazardState::default()
    }

    /// Called when a builder presses its button, or strikes with the tool from its stand.
    fn operate(&mut self, _spot: HazardSpot, _time: u32, _requests: &mut Requests) {}

    /// Called in the forced movement phase of each tick, if its `DEF` says that it `takes_turns`.
    fn force(&mut self, _context: &mut HazardContext<'_>, _requests: &mut Requests) {}

    /// Called in the world phase of each tick, on the same condition.
    fn advance(&mut self, _context: &mut HazardContext<'_>, _requests: &mut Requests) {}

    /// Whether one of its creatures occupies `cell`.
    fn stands_on(&self, _cell: Cell) -> bool {
        false
    }

    /// Calls `show` with each of its creatures.
    fn creatures(&self, _show: &mut impl FnMut(Creature)) {}

    /// Moves its creature on `from` to `to`, when a builder pushes it aside.
    fn give_way(&mut self, _from: Cell, _to: Cell) {}

    /// Removes its creatures, for a forecast that cannot know their moves.
    fn remove_creatures(&mut self) {}

    /// Whether a creature has warned that it may strike `cell` in `ticks` from now.
    fn threatens(&self, _cell: Cell, _ticks: u32) -> bool {
        false
    }

    /// Whether it ever turns a rack into a mirage.
    fn affects_racks(&self) -> bool {
        false
    }

    /// Whether the rack on `cell` hands out only a mirage.
    fn is_mirage(&self, _cell: Cell, _time: u32) -> bool {
        false
    }

    /// How many ticks a loose piece is sure to survive this hazard, wherever it lies.
    fn loose_lifetime(&self) -> Option<u32> {
        None
    }

    /// Whether it matters how long a piece has lain loose.
    fn ages_pieces(&self) -> bool {
        false
    }

    /// Changes which cells are lit.
    fn light(&self, _crew: &[Builder], _lit: &mut CellSet) {}

    /// What one of its cells hides from builders who are not beside it.
    fn hides(&self, _spot: HazardSpot, _time: u32) -> Hides {
        Hides::Nothing
    }

    /// The tile of one of its cells. If it has no background, the floor's is used.
    fn tile(&self, _spot: HazardSpot, _context: &DrawContext<'_>) -> Tile {
        parts::BLANK
    }

    /// Draws its creatures, and warnings on cells that are not its own.
    fn draw(&self, _context: &DrawContext<'_>, _overlay: &mut Overlay<'_>) {}
}

/// Lists the hazards, in the order in which they act. Each module has a `DEF`, and a type with
/// `new(&HazardConfig, &Map)` that implements [`Hazard`].
///
/// The caller passes the attribute in, because macro hygiene would otherwise break its expansion.
macro_rules! hazards {
    ($hash:tt $dispatch:tt $($module:ident :: $hazard:ident),* $(,)?) => {
        pub(crate) const HAZARD_DEFS: &[&HazardDef] = &[$(&$module::DEF),*];

        $hash $dispatch
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[repr(u8)] // A tag of its own is faster to match on.
        pub(crate) enum AnyHazard {
            $($hazard($module::$hazard)),*
        }

        impl AnyHazard {
            fn new(config: &HazardConfig, map: &Map) -> Self {
                $(if config.def.name == $module::DEF.name {
                    return $module::$hazard::new(config, map).into();
                })*
                unreachable!("every config is of a listed hazard")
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
