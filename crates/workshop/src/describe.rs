//! What the crew sees now, in named fields for an outside bot. Remembering is left to the bot.

use baldosa_core::Cell;
use serde_json::{Value, json};

use crate::builder::{Builder, Hands, Tool};
use crate::footing::Footing;
use crate::hazards::Device;
use crate::level::Slot;
use crate::limits::TICKS_A_SECOND;
use crate::map::Ground;
use crate::piece::{Piece, Placed};
use crate::shop::{Shop, Use};
use crate::state::Flight;
use crate::view::{Memory, View};

/// A hazard warns people for this long, so a bot is told no more.
const FORESIGHT: u32 = TICKS_A_SECOND;

pub(crate) fn of(view: &View<'_>) -> Value {
    let memory = &mut Memory::default();
    let shop = &view.shop(memory);
    let cells = shop.map.size().cells();
    let loose = |(cell, own)| json!({ "cell": cell, "piece": piece(own) });
    let flying = |own: &Flight| json!({ "cell": own.cell, "heading": own.dir.name(), "piece": piece(own.piece) });
    let placed = |own: &Placed| json!({ "handle": own.handle, "piece": piece(own.piece), "slot": own.fills, "nailed": own.nailed });
    let slots = shop.brief.slots.iter().enumerate().map(|(index, own)| slot(shop, index, own));
    let is_creature = |&cell: &Cell| shop.is_taken(cell) && shop.builder_on(cell).is_none();
    let threat = |cell| {
        let ticks = (0..=FORESIGHT).find(|&ahead| shop.is_threatened(cell, ahead))?;
        Some(json!({ "cell": cell, "ticks": ticks }))
    };
    json!({
        "ticks_left": view.clock().0,
        "bell": view.bell_has_rung(),
        "map": shop.map.size().draw(|cell| shop.map.at(cell).symbol(&shop.brief.racks)),
        "crew": Value::from_iter(shop.crew.iter().map(|own| builder(shop, own))),
        "slots": Value::from_iter(slots),
        "racks": Value::from_iter(cells.clone().filter_map(|cell| rack(shop, cell))),
        "loose": Value::from_iter(shop.loose.iter().map(loose)),
        "flying": Value::from_iter(shop.flights.iter().map(flying)),
        "placed": Value::from_iter(shop.placed.iter().map(placed)),
        "hazards": Value::from_iter(cells.clone().filter_map(|cell| hazard(shop, cell))),
        "devices": Value::from_iter(cells.clone().filter_map(|cell| device(shop, cell))),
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

fn slot(shop: &Shop<'_>, index: usize, slot: &Slot) -> Value {
    let state = match shop.filling(index) {
        None => "empty",
        Some(placed) if shop.is_done(placed) => "done",
        Some(_) => "unnailed",
    };
    json!({ "handle": slot.handle, "piece": piece(slot.piece), "state": state })
}

fn rack(shop: &Shop<'_>, cell: Cell) -> Option<Value> {
    let Ground::Rack(index) = shop.map.at(cell) else { return None };
    let own = piece(shop.brief.racks[usize::from(index)].piece);
    Some(json!({ "cell": cell, "piece": own, "mirage": shop.is_mirage(cell, 0) }))
}

fn builder(shop: &Shop<'_>, builder: &Builder) -> Value {
    let hands = match builder.hands {
        Hands::Empty => "empty",
        Hands::Carrying(_) => "carrying",
        Hands::Gripping(..) => "gripping",
        Hands::Leading(..) => "leading",
        Hands::Helping(_) => "helping",
        Hands::Wielding(own, _) => tool(own),
        Hands::Fading(_) => "mirage",
    };
    json!({
        "cell": builder.cell,
        "facing": builder.facing.name(),
        "hands": hands,
        "piece": builder.hands.piece().map(piece),
        "partner": builder.hands.partner(),
        "use": shop.usage(builder).filter(|_| builder.away == 0).map(usage),
        "rest": builder.rest.saturating_sub(1),
        "sliding": builder.slide.map(|dir| dir.name()),
        "away": builder.away,
        "call": builder.call.map(|call| call.cell),
    })
}

fn usage(usage: Use) -> &'static str {
    match usage {
        Use::Help(_) => "help",
        Use::LetGo => "let-go",
        Use::Take(_) => "take",
        Use::Return => "return",
        Use::Bin => "bin",
        Use::Ring => "ring",
        Use::Press(_) => "press",
        Use::TakeTool(..) => "take-tool",
        Use::PutBack(_) => "put-back",
        Use::Nail(_) => "nail",
        Use::PutOnCounter(_) => "put-on-counter",
        Use::PickUp(_) => "pick-up",
        Use::SetDown => "set-down",
        Use::Refused(_) => "refused",
        Use::Lift(_) => "lift",
        Use::Drop => "drop",
    }
}

fn tool(tool: Tool) -> &'static str {
    match tool {
        Tool::Hammer => "hammer",
        Tool::Lantern => "lantern",
    }
}

fn hazard(shop: &Shop<'_>, cell: Cell) -> Option<Value> {
    let Ground::Tricky(_) = shop.map.at(cell) else { return None };
    let now = shop.footing(cell, 0);
    let change = (1..=FORESIGHT).find(|&ahead| shop.footing(cell, ahead) != now);
    let next = |ticks| json!({ "footing": footing(shop.footing(cell, ticks)), "ticks": ticks });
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

fn device(shop: &Shop<'_>, cell: Cell) -> Option<Value> {
    let (kind, is_on) = match shop.device(cell)? {
        Device::Plate => ("plate", shop.builder_on(cell).is_some()),
        Device::Button { is_lit, .. } => ("button", is_lit),
        Device::Stand { tool: own, .. } => (tool(own), shop.tool_on(cell).is_some()),
    };
    Some(json!({ "cell": cell, "kind": kind, "on": is_on }))
}
