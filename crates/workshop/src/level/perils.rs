//! Finds which hazards a level has, with the cells and the settings of each.

use baldosa_core::{Diagnostic, Diagnostics, msg};

use super::source_map::SourceMap;
use super::spec::LevelSpec;
use crate::hazards::{About, Knob, Plan, ROSTER};

pub(super) fn plans(spec: &LevelSpec, source: &SourceMap, found: &mut Diagnostics) -> Vec<Plan> {
    let plan = |&about: &&'static About| {
        let About { name, symbols, most, .. } = *about;
        let table =
            spec.hazards.iter().zip(&source.hazards).find(|(table, _)| table.about == about);
        let all = spec.map.iter().map(|(cell, &symbol)| (cell, symbol));
        let mut cells = Vec::from_iter(all.filter(|&(_, symbol)| about.role(symbol).is_some()));
        if let Some(&(cell, symbol)) = cells.get(most) {
            let message = msg!("workshop-too-many", symbol = symbol.to_string(), most = most);
            found.push(source.error("too-large", message, cell));
            cells.truncate(most);
        }
        let exists = if symbols.is_empty() { table.is_some() } else { !cells.is_empty() };
        if let Some((_, &span)) = table.filter(|_| !exists) {
            let symbols = String::from_iter(symbols.iter().flat_map(|&(symbol, _)| [' ', symbol]));
            let message = msg!("workshop-unused-table", name = name, symbols = symbols.trim());
            found.push(Diagnostic::warning("unused-table", message).at(span));
        }
        let value =
            |knob: &Knob| table.and_then(|(table, _)| table.get(knob)).unwrap_or(knob.default);
        exists.then(|| Plan { about, knobs: about.knobs.iter().map(value).collect(), cells })
    };
    ROSTER.iter().filter_map(plan).collect()
}
