//! Parses the entries of a level's three lines. `layout.rs` checks whether they can be played.

use baldosa_core::text::is_blank;
use baldosa_core::{Cell, Diagnostic, Diagnostics, Grid, Message, Span, msg};

use super::lines::{self, Line, List};
use crate::consumable::Consumable;
use crate::ground::Ground;
use crate::pos::{Pos, PosMap, SIZE};

/// The walls and items that a file lists, each with its span in the file.
pub(crate) struct ParsedLevel {
    pub(super) walls: Grid<Option<Span>>,
    pub(super) items: Vec<Item>,
    /// The span of each of the three lines.
    pub(super) lines: [Span; 3],
}

pub(super) struct Item {
    pub(super) kind: Consumable,
    pub(super) cell: Cell,
    pub(super) span: Span,
}

impl ParsedLevel {
    pub(crate) fn read(text: &str, found: &mut Diagnostics) -> Option<Self> {
        let lines = lines::find_lists(text, found)?;
        let mut parsed = Self {
            walls: Grid::filled(SIZE, None),
            items: Vec::new(),
            lines: lines.map(|line| Token::of(line).span),
        };
        for entry in entries(lines[0]) {
            parsed.add_wall(entry, found);
        }
        for (line, kinds) in [(lines[1], Consumable::FOODS), (lines[2], Consumable::POWER_UPS)] {
            parsed.items.extend(entries(line).filter_map(|entry| item(entry, kinds, found)));
        }
        Some(parsed)
    }

    fn add_wall(&mut self, entry: Token<'_>, found: &mut Diagnostics) {
        let Some(cell) = wall(entry, found) else { return };
        if let Some(first) = self.walls[cell] {
            let message = msg!("snake-duplicate-wall", row = cell.row, col = cell.col);
            found.push(
                Diagnostic::warning("duplicate-wall", message).at(entry.span).at(first).on([cell]),
            );
        }
        self.walls[cell].get_or_insert(entry.span);
    }

    /// Builds the board. If a wall and a consumable share a cell, the wall wins.
    pub(crate) fn ground(&self) -> PosMap<Ground> {
        let mut ground = PosMap::filled(Ground::Wall);
        for cell in SIZE.cells().filter(|&cell| self.walls[cell].is_none()) {
            ground[Pos::of(cell)] = Ground::Floor;
        }
        for item in self.items.iter().filter(|item| self.walls[item.cell].is_none()) {
            ground[Pos::of(item.cell)] = Ground::Item(item.kind);
        }
        ground
    }
}

/// Returns the text of each entry in a line, with its cell and content if the entry is valid.
pub(super) fn parse_entries(
    line: Line<'_>,
    list: List,
) -> impl Iterator<Item = (&str, Option<(Cell, Ground)>)> {
    entries(line).map(move |entry| {
        let ignored = &mut Diagnostics::default();
        let content = match list {
            List::Walls => wall(entry, ignored).map(|cell| (cell, Ground::Wall)),
            List::Foods | List::PowerUps => {
                item(entry, list.kinds(), ignored).map(|item| (item.cell, Ground::Item(item.kind)))
            }
        };
        (entry.text, content)
    })
}

/// A piece of a line, without the spaces around it.
#[derive(Clone, Copy)]
struct Token<'a> {
    text: &'a str,
    span: Span,
}

impl<'a> Token<'a> {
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
            let token = Self::trimmed(raw, self.span.line, *column);
            *column += raw.chars().count() + 1;
            Some(token)
        })
    }

    fn is_integer(self) -> bool {
        let digits = self.text.strip_prefix(['-', '+']).unwrap_or(self.text);
        !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
    }

    /// Parses the text as an integer, or returns `None` if it does not fit in an `i16`.
    fn value(self) -> Option<i16> {
        self.text.parse().ok()
    }
}

fn entries(line: Line<'_>) -> impl Iterator<Item = Token<'_>> {
    Token::of(line).split(';').filter(|entry| !entry.text.is_empty())
}

fn numbers<'a, const N: usize>(
    entry: Token<'a>,
    message_id: &'static str,
    found: &mut Diagnostics,
) -> Option<[Token<'a>; N]> {
    let tokens = <[Token<'a>; N]>::try_from(entry.split(',').take(N + 1).collect::<Vec<_>>()).ok();
    let numbers = tokens.filter(|tokens| tokens.iter().all(|token| token.is_integer()));
    if numbers.is_none() {
        let message = msg!(message_id, entry = Message::excerpt(entry.text));
        found.push(Diagnostic::error("syntax", message).at(entry.span));
    }
    numbers
}

fn cell(row: Token<'_>, col: Token<'_>, found: &mut Diagnostics) -> Option<Cell> {
    let mut in_range = |number: Token<'_>, message_id: &'static str| {
        let value = number.value().filter(|value| (0..SIZE.rows).contains(value));
        if value.is_none() {
            let message = msg!(message_id, value = Message::excerpt(number.text));
            found.push(Diagnostic::error("out-of-range", message).at(number.span));
        }
        value
    };
    let (row, col) = (in_range(row, "snake-bad-row"), in_range(col, "snake-bad-column"));
    Some(Cell::new(row?, col?))
}

fn wall(entry: Token<'_>, found: &mut Diagnostics) -> Option<Cell> {
    let [row, col] = numbers(entry, "snake-wall-syntax", found)?;
    cell(row, col, found)
}

fn item(entry: Token<'_>, kinds: &[Consumable], found: &mut Diagnostics) -> Option<Item> {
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
