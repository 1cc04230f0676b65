//! Reads a level's hazards: their tables, and what is wrong with them as drawn.

use baldosa_core::{Diagnostic, Span, msg};

use super::table::{Source, Table};
use super::{Map, Picture};
use crate::hazards::{About, Knob, Plan, ROSTER};

/// Every hazard there is, with no cells yet, and where its table stands if the file has one.
pub(super) fn drafts(top: &mut Table<'_>) -> Vec<(Plan, Option<Span>)> {
    let draft = |&about: &&'static About| {
        let value = top.optional(about.name);
        let mut table = value.and_then(|value| value.table());
        let knob = |knob: &Knob| {
            let given = table.as_mut().and_then(|table| table.optional(knob.key));
            given.and_then(|value| value.number(knob.range.clone())).unwrap_or(knob.default)
        };
        let knobs = about.knobs.iter().map(knob).collect();
        table.into_iter().for_each(Table::finish);
        (Plan { about, knobs, cells: Vec::new() }, value.map(|value| value.span()))
    };
    ROSTER.iter().map(draft).collect()
}

/// The hazards that the level has, with their cells.
pub(super) fn plans(
    drafts: Vec<(Plan, Option<Span>)>,
    picture: &Picture,
    source: &dyn Source,
) -> Vec<Plan> {
    let finish = |(mut plan, table): (Plan, Option<Span>)| {
        let About { name, symbols, most, .. } = *plan.about;
        let all = picture.symbols.iter().map(|(cell, &symbol)| (cell, symbol));
        plan.cells = all.filter(|&(_, symbol)| plan.about.role(symbol).is_some()).collect();
        if let Some(&(cell, symbol)) = plan.cells.get(most) {
            let message = msg!("workshop-too-many", symbol = symbol.to_string(), most = most);
            source
                .report(Diagnostic::error("too-large", message).at(picture.span(cell)).on([cell]));
            plan.cells.truncate(most);
        }
        let exists = if symbols.is_empty() { table.is_some() } else { !plan.cells.is_empty() };
        if let Some(span) = table.filter(|_| !exists) {
            let symbols = String::from_iter(symbols.iter().flat_map(|&(symbol, _)| [' ', symbol]));
            let message = msg!("workshop-unused-table", name = name, symbols = symbols.trim());
            source.report(Diagnostic::warning("unused-table", message).at(span));
        }
        exists.then_some(plan)
    };
    drafts.into_iter().filter_map(finish).collect()
}

pub(super) fn check(plans: &[Plan], map: &Map, picture: &Picture, source: &dyn Source) {
    for (cell, message) in plans.iter().filter_map(|plan| (plan.about.fault)(plan, map)) {
        source
            .report(Diagnostic::error("broken-hazard", message).at(picture.span(cell)).on([cell]));
    }
}
