//! Describes what the crew sees now as JSON for an external bot, which must keep its own memory.

use baldosa_core::Cell;
use serde_json::{Value, json};

use crate::builder::{Builder, Hands, Tool};
use crate::footing::Footing;
use crate::hazards::Device;
use crate::level::Slot;
use crate::limits::TICKS_PER_SECOND;
use crate::map::Ground;
use crate::piece::{Piece, Placed};
use crate::state::Flight;
use crate::view::{Memory, View};
use crate::world::{KnownWorld, UseEffect};

/// Hazards warn people this long in advance, so bots see no further ahead.
const FORESIGHT: u32 = TICKS_PER_SECOND;

pub(crate) fn of(view: &View<'_>) -> Value {
    let memory = &mut Memory::default();
    let world = &view.world(memory);
    let cells = world.map.size().cells();
    let loose = |(cell, lying)| json!({ "cell": cell, "piece": piece(lying) });
    let flying = |flight: &Flight| json!({ "cell": flight.cell, "heading": flight.dir.name(), "piece": piece(flight.piece) });
    let filled =
        |placed: &Placed| placed.fills.filter(|&slot| usize::from(slot) < world.slots.len());
    let placed = |placed: &Placed| json!({ "handle": placed.handle, "piece": piece(placed.piece), "slot": filled(placed), "nailed": placed.nailed });
    let slots = world.slots.iter().enumerate().map(|(index, wanted)| slot(world, index, wanted));
    let is_creature = |&cell: &Cell| world.is_occupied(cell) && world.builder_on(cell).is_none();
    let threat = |cell| {
        let ticks = (0..=FORESIGHT).find(|&ahead| world.is_threatened(cell, ahead))?;
        Some(json!({ "cell": cell, "ticks": ticks }))
    };
    json!({
        "ticks_left": view.clock().0,
        "bell": view.bell_has_rung(),
        "map": world.map.size().draw(|cell| world.map.at(cell).symbol(&world.info.racks)),
        "crew": Value::from_iter(world.crew.iter().map(|member| builder(world, member))),
        "slots": Value::from_iter(slots),
        "racks": Value::from_iter(cells.clone().filter_map(|cell| rack(world, cell))),
        "loose": Value::from_iter(world.loose.iter().map(loose)),
        "flying": Value::from_iter(world.flights.iter().map(flying)),
        "placed": Value::from_iter(world.placed.iter().map(placed)),
        "hazards": Value::from_iter(cells.clone().filter_map(|cell| hazard(world, cell))),
        "devices": Value::from_iter(cells.clone().filter_map(|cell| device(world, cell))),
        "creatures": Vec::from_iter(cells.clone().filter(is_creature)),
        "threats": Value::from_iter(cells.filter_map(threat)),
    })
}

fn piece(piece: Piece) -> Value {
    let (kind, [shape, size, material]) = (piece.kind, piece.kind.words());
    let traits = [("heavy", kind.heavy), ("key", kind.key)].into_iter().filter(|&(_, has)| has);
    let words = Vec::from_iter(traits.map(|(word, _)| word).chain([size, material, shape]));
    let mut offsets = Vec::from_iter(piece.cells(Cell::default()));
    offsets.sort_unstable();
    json!({ "kind": words.join(" "), "heavy": kind.heavy, "fragile": kind.fragile, "offsets": offsets })
}

fn slot(world: &KnownWorld<'_>, index: usize, slot: &Slot) -> Value {
    let state = match world.filling(index) {
        None => "empty",
        Some(placed) if world.is_done(placed) => "done",
        Some(_) => "unnailed",
    };
    json!({ "handle": slot.handle, "piece": piece(slot.piece), "state": state })
}

fn rack(world: &KnownWorld<'_>, cell: Cell) -> Option<Value> {
    let Ground::Rack(index) = world.map.at(cell) else { return None };
    let supplied = piece(world.info.racks[usize::from(index)].piece);
    Some(json!({ "cell": cell, "piece": supplied, "mirage": world.is_mirage(cell, 0) }))
}

fn builder(world: &KnownWorld<'_>, builder: &Builder) -> Value {
    let hands = match builder.hands {
        Hands::Empty => "empty",
        Hands::Carrying(_) => "carrying",
        Hands::Gripping(..) => "gripping",
        Hands::Leading(..) => "leading",
        Hands::Helping(_) => "helping",
        Hands::Wielding(held, _) => tool(held),
        Hands::Fading(_) => "mirage",
    };
    json!({
        "cell": builder.cell,
        "facing": builder.facing.name(),
        "hands": hands,
        "piece": builder.hands.piece().map(piece),
        "partner": builder.hands.partner(),
        "use": world.use_effect(builder).filter(|_| builder.away == 0).map(effect_name),
        "rest": builder.rest.saturating_sub(1),
        "sliding": builder.slide.map(|dir| dir.name()),
        "away": builder.away,
        "call": builder.call.map(|call| call.cell),
    })
}

fn effect_name(effect: UseEffect) -> &'static str {
    match effect {
        UseEffect::Help(_) => "help",
        UseEffect::LetGo => "let-go",
        UseEffect::Take(_) => "take",
        UseEffect::Return => "return",
        UseEffect::Bin => "bin",
        UseEffect::Ring => "ring",
        UseEffect::Press(_) => "press",
        UseEffect::TakeTool(..) => "take-tool",
        UseEffect::PutBack(_) => "put-back",
        UseEffect::Nail(_) => "nail",
        UseEffect::PutOnCounter(_) => "put-on-counter",
        UseEffect::PickUp(_) => "pick-up",
        UseEffect::SetDown => "set-down",
        UseEffect::Refused(_) => "refused",
        UseEffect::Lift(_) => "lift",
        UseEffect::Drop => "drop",
    }
}

fn tool(tool: Tool) -> &'static str {
    match tool {
        Tool::Hammer => "hammer",
        Tool::Lantern => "lantern",
    }
}

fn hazard(world: &KnownWorld<'_>, cell: Cell) -> Option<Value> {
    let Ground::HazardFloor(_) = world.map.at(cell) else { return None };
    let now = world.footing(cell, 0);
    let change = (1..=FORESIGHT).find(|&ahead| world.footing(cell, ahead) != now);
    let next = |ticks| json!({ "footing": footing(world.footing(cell, ticks)), "ticks": ticks });
    let way = match now {
        Footing::Moving(dir) | Footing::Latched(dir) => Some(dir.name()),
        _ => None,
    };
    Some(json!({ "cell": cell, "footing": footing(now), "way": way, "next": change.map(next) }))
}

fn footing(footing: Footing) -> &'static str {
    match footing {
        Footing::Firm => "firm",
        Footing::Brittle => "brittle",
        Footing::Slow => "slow",
        Footing::Slick => "slick",
        Footing::Oily => "oily",
        Footing::Moving(_) => "moving",
        Footing::Erupting(_) => "erupting",
        Footing::Latched(_) => "latched",
        Footing::Shut => "shut",
        Footing::Crushing => "crushing",
        Footing::Gone => "gone",
    }
}

fn device(world: &KnownWorld<'_>, cell: Cell) -> Option<Value> {
    let (kind, is_on) = match world.device(cell)? {
        Device::Plate => ("plate", world.builder_on(cell).is_some()),
        Device::Button { is_lit, .. } => ("button", is_lit),
        Device::Stand { tool: stored, .. } => (tool(stored), world.tool_on(cell).is_some()),
    };
    Some(json!({ "cell": cell, "kind": kind, "on": is_on }))
}
