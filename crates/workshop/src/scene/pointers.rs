//! Where a person should go next, for a screen that shows only part of the map.

use baldosa_core::Cell;
use baldosa_core::scene::{Actor, Color, Tile};

use super::pieces;
use crate::builder::{Hands, Tool};
use crate::map::Ground;
use crate::world::KnownWorld;

const SLOT: Tile = Tile::new("handle", ["  "; 2], Color::TEXT);
const COUNTER: Tile = Tile::new("counter", ["  "; 2], Color::TEXT);

/// With empty hands, it points to each piece or hammer that is needed. With a piece, it points to its
/// slot, or to a counter if the slot is in another yard.
pub(crate) fn pointers(world: &KnownWorld<'_>, seat: usize) -> Vec<Actor> {
    let (map, builder) = (world.map, &world.crew[seat]);
    let is_inside = |cell| map.is_floor(cell) || map.at(cell) == Ground::Pit;
    let yards = map.size().regions(is_inside, Cell::neighbours);
    let yard = yards.into_iter().find(|yard| yard.contains(&builder.cell)).unwrap_or_default();
    let nearest = |cells: &mut dyn Iterator<Item = Cell>, tile| {
        let is_at_hand =
            |cell: &Cell| cell.neighbours().iter().any(|side| yard.binary_search(side).is_ok());
        let cell = cells.filter(is_at_hand).min_by_key(|cell| cell.manhattan(builder.cell))?;
        Some(Actor::new(seat as u32, cell, tile))
    };
    if let Some(piece) = builder.hands.piece() {
        let mut slots = world.open_slots_for(piece.kind).map(|slot| slot.handle).peekable();
        let is_needed = slots.peek().is_some();
        let mut counters = map.cells_of(|ground| ground == Ground::Counter);
        return match nearest(&mut slots, SLOT) {
            Some(slot) => Vec::from_iter(world.info.outline.then_some(slot)),
            None => Vec::from_iter(nearest(&mut counters, COUNTER).filter(|_| is_needed)),
        };
    }
    let mut pointers = Vec::new();
    if builder.hands == Hands::Empty && world.placed.iter().any(|placed| !world.info.counts(placed))
    {
        let hammer = SLOT.with_sprites(Tool::Hammer.sprite().into());
        pointers.extend(nearest(&mut world.hammer_stands(), hammer));
    }
    for slot in world.empty_slots().filter(|_| builder.hands == Hands::Empty) {
        let loose = world.loose.iter().filter(|(_, piece)| piece.kind.suits(slot.piece.kind));
        let mut sources = loose.map(|(cell, _)| cell).chain(world.racks_for(slot));
        let pointer = nearest(&mut sources, SLOT.with_sprites(pieces::sign(slot.piece.kind)));
        pointers.extend(pointer.filter(|pointer| !pointers.contains(pointer)));
    }
    pointers
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scenario::Scenario;

    fn cells(Scenario { game, state, .. }: &Scenario) -> Vec<(i16, i16)> {
        let pointers = pointers(&KnownWorld::full(&game.level, state), 0);
        pointers.iter().map(|pointer| (pointer.cell.row, pointer.cell.col)).collect()
    }

    #[test]
    fn it_points_to_the_needed_rack_and_then_to_the_slot_or_to_the_counter_before_it() {
        for (map, then) in [("a1..AAA b......", (0, 5)), ("a1.=AAA b..#..a", (0, 3))] {
            let mut scenario = Scenario::new(map);
            assert_eq!(cells(&scenario), [(0, 0)]);
            assert_eq!(cells(scenario.play("< u")), [then]);
        }
    }
}
