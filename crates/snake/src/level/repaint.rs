//! Changes some cells in a level's text, and keeps every other entry, sound or not.

use std::collections::BTreeSet;

use baldosa_core::{Cell, Diagnostics};

use super::draft::listed;
use super::lines::{self, List};
use crate::spot::SIZE;
use crate::square::Ground;

/// `None` if the three lines cannot be told apart.
pub(crate) fn repaint(text: &str, ground: Ground, cells: &[Cell]) -> Option<String> {
    let cells = BTreeSet::from_iter(cells.iter().copied().filter(|&cell| SIZE.contains(cell)));
    let mut rows = Vec::from_iter(text.split('\n').map(str::to_owned));
    for (list, line) in List::ALL.into_iter().zip(lines::three(text, &mut Diagnostics::default())?)
    {
        let old = Vec::from_iter(listed(line, list));
        let mut unlisted = cells.clone();
        let kept = old.iter().filter(|&&(_, meaning)| match meaning {
            Some((cell, own)) if cells.contains(&cell) => own == ground && unlisted.remove(&cell),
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
