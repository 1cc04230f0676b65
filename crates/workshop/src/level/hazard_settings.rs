//! Finds which hazards a level has, with the cells and the settings of each.

use baldosa_core::{Diagnostic, Diagnostics, msg};

use super::source_map::SourceMap;
use super::spec::LevelSpec;
use crate::hazards::{HAZARD_DEFS, HazardConfig, HazardDef, HazardSetting};

pub(super) fn configs(
    spec: &LevelSpec,
    source: &SourceMap,
    found: &mut Diagnostics,
) -> Vec<HazardConfig> {
    let config = |&def: &&'static HazardDef| {
        let HazardDef { name, symbols, max_count, .. } = *def;
        let table = spec.hazards.iter().zip(&source.hazards).find(|(table, _)| table.def == def);
        let all = spec.map.iter().map(|(cell, &symbol)| (cell, symbol));
        let mut cells = Vec::from_iter(all.filter(|&(_, symbol)| def.role(symbol).is_some()));
        if let Some(&(cell, symbol)) = cells.get(max_count) {
            let message = msg!("workshop-too-many", symbol = symbol.to_string(), most = max_count);
            found.push(source.error("too-large", message, cell));
            cells.truncate(max_count);
        }
        let exists = if symbols.is_empty() { table.is_some() } else { !cells.is_empty() };
        if let Some((_, &span)) = table.filter(|_| !exists) {
            let symbols = String::from_iter(symbols.iter().flat_map(|&(symbol, _)| [' ', symbol]));
            let message = msg!("workshop-unused-table", name = name, symbols = symbols.trim());
            found.push(Diagnostic::warning("unused-table", message).at(span));
        }
        let value = |setting: &HazardSetting| {
            table.and_then(|(table, _)| table.get(setting)).unwrap_or(setting.default)
        };
        exists.then(|| HazardConfig {
            def,
            settings: def.settings.iter().map(value).collect(),
            cells,
        })
    };
    HAZARD_DEFS.iter().filter_map(config).collect()
}
