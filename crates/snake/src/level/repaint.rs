//! Changes some cells in a level's text, and preserves every other entry, even an invalid one.

use std::collections::BTreeSet;

use baldosa_core::{Cell, Diagnostics};

use super::lines::{self, List};
use super::parse::parse_entries;
use crate::ground::Ground;
use crate::pos::SIZE;

/// Returns the edited text, or `None` if its three lines cannot be identified.
pub(crate) fn repaint(text: &str, ground: Ground, cells: &[Cell]) -> Option<String> {
    let cells = BTreeSet::from_iter(cells.iter().copied().filter(|&cell| SIZE.contains(cell)));
    let mut rows = Vec::from_iter(text.split('\n').map(str::to_owned));
    for (list, line) in
        List::ALL.into_iter().zip(lines::find_lists(text, &mut Diagnostics::default())?)
    {
        let old = Vec::from_iter(parse_entries(line, list));
        let mut unlisted = cells.clone();
        let kept = old.iter().filter(|&&(_, content)| match content {
            Some((cell, was)) if cells.contains(&cell) => was == ground && unlisted.remove(&cell),
            _ => true,
        });
        let mut entries = Vec::from_iter(kept.map(|&(entry, _)| entry.to_owned()));
        let keeps_all = entries.len() == old.len();
        entries.extend(unlisted.into_iter().filter_map(|cell| list.entry(ground, cell)));
        if !keeps_all || entries.len() > old.len() {
            let row = &mut rows[line.number - 1];
            row.replace_range(row.len() - line.text.len().., &lines::join(&entries));
        }
    }
    Some(rows.join("\n"))
}
