//! Reads the entries of the three lines, whether or not they make a sound layout.

use baldosa_core::text::is_blank;
use baldosa_core::{Cell, Diagnostic, Diagnostics, Grid, Message, Span, msg};

use super::lines::{self, Line, List};
use crate::consumable::Consumable;
use crate::spot::{SIZE, Spot, Spots};
use crate::square::Ground;

/// What a file lists, with the place of each entry.
pub(crate) struct Draft {
    pub(super) walls: Grid<Option<Span>>,
    pub(super) items: Vec<Item>,
    /// The whole of each line.
    pub(super) lines: [Span; 3],
}

pub(super) struct Item {
    pub(super) kind: Consumable,
    pub(super) cell: Cell,
    pub(super) span: Span,
}

impl Draft {
    pub(crate) fn read(text: &str, found: &mut Diagnostics) -> Option<Self> {
        let lines = lines::three(text, found)?;
        let mut draft = Self {
            walls: Grid::filled(SIZE, None),
            items: Vec::new(),
            lines: lines.map(|line| Part::of(line).span),
        };
        for entry in entries(lines[0]) {
            draft.add_wall(entry, found);
        }
        for (line, kinds) in [(lines[1], Consumable::FOODS), (lines[2], Consumable::POWER_UPS)] {
            draft.items.extend(entries(line).filter_map(|entry| item(entry, kinds, found)));
        }
        Some(draft)
    }

    fn add_wall(&mut self, entry: Part<'_>, found: &mut Diagnostics) {
        let Some(cell) = wall(entry, found) else { return };
        if let Some(first) = self.walls[cell] {
            let message = msg!("snake-duplicate-wall", row = cell.row, col = cell.col);
            found.push(
                Diagnostic::warning("duplicate-wall", message).at(entry.span).at(first).on([cell]),
            );
        }
        self.walls[cell].get_or_insert(entry.span);
    }

    /// The board as listed. A wall hides a consumable on its cell.
    pub(crate) fn ground(&self) -> Spots<Ground> {
        let mut ground = Spots::filled(Ground::Wall);
        for cell in SIZE.cells().filter(|&cell| self.walls[cell].is_none()) {
            ground[Spot::of(cell)] = Ground::Floor;
        }
        for item in self.items.iter().filter(|item| self.walls[item.cell].is_none()) {
            ground[Spot::of(item.cell)] = Ground::Item(item.kind);
        }
        ground
    }
}

/// Each entry of one of the three lists as it was typed, with what it means if it is sound.
pub(super) fn listed(
    line: Line<'_>,
    list: List,
) -> impl Iterator<Item = (&str, Option<(Cell, Ground)>)> {
    entries(line).map(move |entry| {
        let unheard = &mut Diagnostics::default();
        let meaning = match list {
            List::Walls => wall(entry, unheard).map(|cell| (cell, Ground::Wall)),
            List::Foods | List::PowerUps => {
                item(entry, list.kinds(), unheard).map(|item| (item.cell, Ground::Item(item.kind)))
            }
        };
        (entry.text, meaning)
    })
}

/// A stretch of a line, without the spaces around it.
#[derive(Clone, Copy)]
struct Part<'a> {
    text: &'a str,
    span: Span,
}

impl<'a> Part<'a> {
    fn of(line: Line<'a>) -> Self {
        Self::trimmed(line.text, line.number, line.column)
    }

    fn trimmed(raw: &'a str, line: usize, column: usize) -> Self {
        let text = raw.trim_matches(is_blank);
        let indent = raw.chars().take_while(|&c| is_blank(c)).count();
        Self { text, span: Span::new(line, column + indent, text.chars().count()) }
    }

    fn split(self, separator: char) -> impl Iterator<Item = Self> {
        self.text.split(separator).scan(self.span.column, move |column, raw| {
            let part = Self::trimmed(raw, self.span.line, *column);
            *column += raw.chars().count() + 1;
            Some(part)
        })
    }

    fn is_integer(self) -> bool {
        let digits = self.text.strip_prefix(['-', '+']).unwrap_or(self.text);
        !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
    }

    /// The value of an integer, unless it is huge.
    fn value(self) -> Option<i16> {
        self.text.parse().ok()
    }
}

fn entries(line: Line<'_>) -> impl Iterator<Item = Part<'_>> {
    Part::of(line).split(';').filter(|entry| !entry.text.is_empty())
}

fn numbers<'a, const N: usize>(
    entry: Part<'a>,
    complaint: &'static str,
    found: &mut Diagnostics,
) -> Option<[Part<'a>; N]> {
    let parts = <[Part<'a>; N]>::try_from(entry.split(',').take(N + 1).collect::<Vec<_>>()).ok();
    let numbers = parts.filter(|parts| parts.iter().all(|part| part.is_integer()));
    if numbers.is_none() {
        let message = msg!(complaint, entry = Message::excerpt(entry.text));
        found.push(Diagnostic::error("syntax", message).at(entry.span));
    }
    numbers
}

fn cell(row: Part<'_>, col: Part<'_>, found: &mut Diagnostics) -> Option<Cell> {
    let mut within = |number: Part<'_>, complaint: &'static str| {
        let value = number.value().filter(|value| (0..SIZE.rows).contains(value));
        if value.is_none() {
            let message = msg!(complaint, value = Message::excerpt(number.text));
            found.push(Diagnostic::error("out-of-range", message).at(number.span));
        }
        value
    };
    let (row, col) = (within(row, "snake-bad-row"), within(col, "snake-bad-column"));
    Some(Cell::new(row?, col?))
}

fn wall(entry: Part<'_>, found: &mut Diagnostics) -> Option<Cell> {
    let [row, col] = numbers(entry, "snake-wall-syntax", found)?;
    cell(row, col, found)
}

fn item(entry: Part<'_>, kinds: &[Consumable], found: &mut Diagnostics) -> Option<Item> {
    let [number, row, col] = numbers(entry, "snake-item-syntax", found)?;
    let kind = kinds.iter().zip(1..).find(|&(_, n)| number.value() == Some(n));
    if kind.is_none() {
        let known = kinds
            .iter()
            .zip(1..)
            .map(|(kind, n)| msg!("snake-kind", number = n, name = kind.name()));
        let message = msg!(
            "snake-unknown-kind",
            kind = Message::excerpt(number.text),
            known = Message::list(known)
        );
        found.push(Diagnostic::error("unknown-kind", message).at(number.span));
    }
    let cell = cell(row, col, found)?;
    Some(Item { kind: *kind?.0, cell, span: entry.span })
}
