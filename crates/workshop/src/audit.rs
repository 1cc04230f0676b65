//! The invariants of a state.

use baldosa_core::audit;

use crate::builder::{Builder, Hands};
use crate::footing::Footing;
use crate::game::Workshop;
use crate::hazards::Hazard;
use crate::map::Ground;
use crate::piece::Placed;
use crate::state::{Counters, State};
use crate::world::KnownWorld;

impl State {
    pub(crate) fn audit(&self, game: &Workshop) -> Result<(), &'static str> {
        let (world, map) = (KnownWorld::full(&game.level, self), &game.level.map);
        let has_floor = |cell| map.is_floor(cell) && !world.footing(cell, 0).is_deadly();
        let alone = |(seat, builder): (usize, &Builder)| {
            world.builder_on(builder.cell) == Some(seat) && !self.hazards.stands_on(builder.cell)
        };
        let paired = |(seat, builder): (usize, &Builder)| {
            builder.hands.partner().map(|partner| &self.crew[partner]).is_none_or(|partner| {
                partner.hands.partner() == Some(seat)
                    && map.within_two_steps(builder.cell, partner.cell)
            })
        };
        let light = |b: &Builder| !matches!(b.hands, Hands::Carrying(piece) if piece.kind.heavy);
        let slides = |b: &Builder| b.slide.is_none() || Footing::is_slick(world.footing(b.cell, 0));
        let sole_holder =
            |stand| self.crew.iter().filter(|b| b.hands.stand() == Some(stand)).count() == 1;
        let on_site = |cell| {
            matches!(map.at(cell), Ground::Site(_))
                && self.placed.iter().filter(|placed| placed.covers(cell)).count() == 1
        };
        let creatures = |cell| self.hazards.iter().filter(|hazard| hazard.stands_on(cell)).count();
        let mut has_strayed = false;
        for hazard in self.hazards.iter() {
            hazard.creatures(&mut |creature| has_strayed |= !map.is_safe(creature.cell));
        }
        let lying = || self.loose.places();
        let held = self.crew.iter().filter_map(|builder| builder.hands.piece()).count();
        let in_play = (held + lying().count() + self.placed.len() + self.flights.len()) as u32;
        let Counters { taken, returned, wasted, lost, key_lost, .. } = self.counters;
        audit([
            (self.present().all(|(_, builder)| has_floor(builder.cell)), "builders stand on floor"),
            (self.present().all(alone), "one builder to a cell"),
            (self.present().all(paired), "carriers come in pairs, within two steps"),
            (self.crew.iter().all(light), "nobody carries a heavy piece alone"),
            (self.crew.iter().all(slides), "builders slide only on what is slick"),
            (
                self.crew.iter().filter_map(|b| b.hands.stand()).all(sole_holder),
                "a tool has one holder",
            ),
            (map.safe_floor().iter().all(|cell| creatures(cell) <= 1), "one creature to a cell"),
            (!(game.confines_creatures && has_strayed), "creatures keep to safe floor"),
            (
                self.placed.iter().flat_map(Placed::cells).all(on_site),
                "placed pieces lie apart, on sites",
            ),
            (
                lying().all(|cell| has_floor(cell) || map.at(cell) == Ground::Counter),
                "loose pieces lie on floor or counters",
            ),
            (lying().all(|cell| self.loose.has(cell)), "loose pieces can be found"),
            (taken == in_play + returned + wasted + lost, "every piece is accounted for"),
            (key_lost <= wasted + lost, "key pieces are among those gone"),
        ])
    }
}
