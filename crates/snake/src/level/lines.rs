//! Finds the lines of a file that list the walls, the foods and the power-ups.

use std::collections::BTreeSet;

use baldosa_core::text::{check_size, is_blank};
use baldosa_core::{Cell, Diagnostic, Diagnostics, Message, Span, msg};

use crate::consumable::Consumable;
use crate::ground::Ground;

/// The limit on a file's size, about a thousand times what a full board needs.
const MAX_KIB: usize = 4096;

/// The three lists in a level file, one per line.
#[derive(Clone, Copy)]
pub(super) enum List {
    Walls,
    Foods,
    PowerUps,
}

impl List {
    pub(super) const ALL: [Self; 3] = [Self::Walls, Self::Foods, Self::PowerUps];

    /// The items that this list can hold. The file numbers them from 1.
    pub(super) fn kinds(self) -> &'static [Consumable] {
        match self {
            Self::Walls => &[],
            Self::Foods => Consumable::FOODS,
            Self::PowerUps => Consumable::POWER_UPS,
        }
    }

    /// Formats the entry for a cell, or returns `None` if its content does not belong in this list.
    pub(super) fn entry(self, ground: Ground, Cell { row, col }: Cell) -> Option<String> {
        match (self, ground) {
            (Self::Walls, Ground::Wall) => Some(format!("{row},{col}")),
            (_, Ground::Item(item)) => {
                let kind = self.kinds().iter().position(|&kind| kind == item)? + 1;
                Some(format!("{kind},{row},{col}"))
            }
            _ => None,
        }
    }

    fn name(self) -> Message {
        msg!(["snake-walls", "snake-foods", "snake-power-ups"][self as usize])
    }
}

/// A line without its Markdown quote mark.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub(super) number: usize,
    /// The column at which `text` begins.
    pub(super) column: usize,
    pub(super) text: &'a str,
}

impl<'a> Line<'a> {
    fn new(number: usize, raw: &'a str) -> Self {
        let text = raw.trim_start_matches(|c| is_blank(c) || c == '>');
        Self { number, column: raw[..raw.len() - text.len()].chars().count() + 1, text }
    }

    fn span(&self) -> Span {
        Span::new(self.number, self.column, self.text.chars().count())
    }

    fn is_blank(&self) -> bool {
        self.text.is_empty()
    }

    fn looks_like_a_list(&self) -> bool {
        self.text.contains([',', ';'])
            && self.text.chars().all(|c| c.is_ascii_digit() || is_blank(c) || ",;-".contains(c))
    }
}

pub(super) fn find_lists<'a>(text: &'a str, found: &mut Diagnostics) -> Option<[Line<'a>; 3]> {
    check_size(text, MAX_KIB).map_err(|error| found.push(error)).ok()?;
    let all = || text.lines().zip(1..).map(|(raw, number)| Line::new(number, raw));
    let non_blank = || all().filter(|line| !line.is_blank());
    let count = non_blank().count();

    if let Some(lines) = first_three(non_blank()).filter(|_| count == 3) {
        for blank in all().take(lines[2].number).filter(Line::is_blank) {
            found.push(
                Diagnostic::warning("blank-line", msg!("snake-blank-skipped")).at(blank.span()),
            );
        }
        return Some(lines);
    }
    if let Some(lines) = first_three(all()).filter(|_| non_blank().all(|line| line.number <= 3)) {
        let list_name = |line: &Line<'_>| List::ALL[line.number - 1].name();
        let others = lines.iter().filter(|line| !line.is_blank());
        let others = Message::list(
            others.map(|line| msg!("snake-line-as", line = line.number, list = list_name(line))),
        );
        for blank in lines.iter().filter(|line| line.is_blank()) {
            let message = msg!(
                "snake-blank-as-empty",
                list = list_name(blank),
                count = count,
                others = others.clone()
            );
            found.push(Diagnostic::warning("blank-line", message).at(blank.span()));
        }
        return Some(lines);
    }

    if let Some(top) = drawn_grid(non_blank()) {
        found.push(Diagnostic::error("drawn-grid", msg!("snake-drawn-grid")).at(top.span()));
        return None;
    }
    let stray = non_blank().find(|line| !line.looks_like_a_list()).or_else(|| non_blank().nth(3));
    let (message, span) = match stray {
        Some(line) => (msg!("snake-stray-line", count = count, line = line.number), line.span()),
        None => {
            let last = non_blank().last().map_or(Span::new(1, 1, 0), |line| line.span());
            (msg!("snake-too-few-lines", count = count), last)
        }
    };
    found.push(Diagnostic::error("line-count", message).at(span));
    None
}

/// Returns the first line of a board that is drawn cell by cell: several lines of one length in a
/// row, made of a few different characters.
fn drawn_grid<'a>(lines: impl Iterator<Item = Line<'a>>) -> Option<Line<'a>> {
    const MIN_ROWS: usize = 5;
    const MIN_WIDTH: usize = 8;
    const MAX_SYMBOLS: usize = 10;
    // The rows of an array in source code end in commas, except for the last.
    let width = |line: &Line<'_>| line.text.trim_end().trim_end_matches(',').chars().count();
    let is_row = |line: &Line<'_>| {
        let is_list = line.text.contains(',') && line.text.contains(';');
        let symbols = BTreeSet::from_iter(line.text.chars());
        !is_list && width(line) >= MIN_WIDTH && symbols.len() <= MAX_SYMBOLS
    };
    let lines = Vec::from_iter(lines);
    let mut runs = lines.chunk_by(|a, b| width(a) == width(b) && is_row(a) && is_row(b));
    runs.find(|run| run.len() >= MIN_ROWS).map(|run| run[0])
}

/// Formats a list of entries as one line.
pub(super) fn join(entries: &[String]) -> String {
    if entries.is_empty() { ";".to_owned() } else { entries.join(";") }
}

fn first_three<'a>(mut lines: impl Iterator<Item = Line<'a>>) -> Option<[Line<'a>; 3]> {
    Some([lines.next()?, lines.next()?, lines.next()?])
}
