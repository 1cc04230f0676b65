//! Builds the map from the symbols of a level's picture.

use baldosa_core::{Cell, Diagnostics, Message, msg};

use super::source_map::SourceMap;
use super::spec::LevelSpec;
use crate::hazards::{HAZARD_DEFS, HazardConfig};
use crate::limits::MAX_CREW;
use crate::map::{Ground, HazardSpot, Map, SITES, SYMBOLS};
use crate::piece::Rack;

/// The most cells in all sites together, which bounds the pieces that can be placed.
const MAX_SITE_CELLS: usize = 288;

pub(super) fn build(
    spec: &LevelSpec,
    configs: &[HazardConfig],
    source: &SourceMap,
    found: &mut Diagnostics,
) -> Map {
    let mut error = |code, message, cell| found.push(source.error(code, message, cell));
    let mut map = Map::blank(spec.map.size());
    let mut starts = [None; MAX_CREW];
    for (cell, &symbol) in spec.map.iter() {
        let ground =
            fixed_ground(symbol, &spec.racks).or_else(|| hazards_ground(cell, symbol, configs));
        let seat = symbol.to_digit(10).and_then(|number| (number as usize).checked_sub(1));
        match seat.and_then(|seat| starts.get_mut(seat)).map(|start| start.replace(cell)) {
            Some(Some(_)) => {
                let message = msg!("workshop-duplicate-start", seat = symbol.to_string());
                error("duplicate-start", message, cell);
            }
            None if ground.is_none() => error("unknown-symbol", unknown_symbol(symbol), cell),
            _ => {}
        }
        map.learn(cell, ground.unwrap_or(Ground::Floor));
    }

    if let Some(gap) = starts.iter().position(Option::is_none)
        && let Some(&beyond) = starts[gap..].iter().flatten().next()
    {
        error("too-few-starts", msg!("workshop-missing-start", seat = gap + 1), beyond);
    }
    let is_site = |&cell: &Cell| matches!(map.at(cell), Ground::Site(_));
    if let Some(cell) = map.size().cells().filter(is_site).nth(MAX_SITE_CELLS) {
        error("too-large", msg!("workshop-sites-too-large", most = MAX_SITE_CELLS), cell);
    }
    map.starts = starts.into_iter().flatten().collect();
    map
}

fn fixed_ground(symbol: char, racks: &[Rack]) -> Option<Ground> {
    let plain = SYMBOLS.iter().find(|&&(_, listed)| listed == symbol).map(|&(ground, _)| ground);
    let site = || {
        SITES.iter().find(|(_, name)| name.starts_with(symbol)).map(|&(site, _)| Ground::Site(site))
    };
    let rack =
        || racks.iter().position(|rack| rack.symbol == symbol).map(|rack| Ground::Rack(rack as u8));
    plain.or_else(site).or_else(rack)
}

fn hazards_ground(cell: Cell, symbol: char, configs: &[HazardConfig]) -> Option<Ground> {
    configs.iter().zip(0..).find_map(|(config, hazard)| {
        let role = config.def.role(symbol)?;
        // A symbol beyond the hazard's limit has been reported, and is not in its config.
        let Ok(index) = config.cells.binary_search(&(cell, symbol)) else {
            return Some(Ground::Floor);
        };
        Some(Ground::of(HazardSpot { cell, index: index as u16, hazard, role, symbol }))
    })
}

fn unknown_symbol(symbol: char) -> Message {
    if symbol.is_ascii_lowercase() {
        return msg!("workshop-undefined-rack", symbol = symbol.to_string());
    }
    let plain = SYMBOLS.iter().map(|&(_, known)| known).filter(|&known| known != ' ');
    let hazards = HAZARD_DEFS.iter().flat_map(|def| def.symbols).map(|&(known, _)| known);
    let ranges = ["1-4", "A-D", "a-z"].map(String::from);
    let known =
        Vec::from_iter(plain.map(String::from).chain(ranges).chain(hazards.map(String::from)));
    msg!("workshop-unknown-symbol", symbol = symbol.to_string(), known = known.join(" "))
}
