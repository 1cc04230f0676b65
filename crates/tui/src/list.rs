//! A list with one item chosen, which scrolls to keep it in sight.

use baldosa_paint::{Line, Painter, Span};
use crossterm::event::KeyCode;

use crate::canvas::ACCENT;

const PAGE: usize = 10;

#[derive(Clone, Copy, Default)]
pub(crate) struct List {
    pub(crate) selected: usize,
}

/// The keys that mean the same in every menu.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum MenuKey {
    Choose,
    Back,
    Left,
    Right,
    /// A key that the list does not handle, in lower case.
    Other(KeyCode),
    /// The list has handled the key.
    Moved,
}

impl List {
    pub(crate) fn press(&mut self, key: KeyCode, len: usize) -> MenuKey {
        let len = len.max(1);
        self.selected = match lower_case(key) {
            KeyCode::Up | KeyCode::Char('w') => (self.selected + len - 1) % len,
            KeyCode::Down | KeyCode::Char('s') => (self.selected + 1) % len,
            KeyCode::PageUp => self.selected.saturating_sub(PAGE),
            KeyCode::PageDown => (self.selected + PAGE).min(len - 1),
            KeyCode::Home => 0,
            KeyCode::End => len - 1,
            KeyCode::Enter | KeyCode::Char(' ') => return MenuKey::Choose,
            KeyCode::Esc | KeyCode::Char('q') => return MenuKey::Back,
            KeyCode::Left | KeyCode::Char('a') => return MenuKey::Left,
            KeyCode::Right | KeyCode::Char('d') => return MenuKey::Right,
            other => return MenuKey::Other(other),
        };
        MenuKey::Moved
    }

    /// Returns at most `rows` items, each indented by two columns to leave room for the pointer.
    pub(crate) fn lines(
        self,
        items: Vec<Line>,
        rows: usize,
        has_focus: bool,
        painter: Painter<'_>,
    ) -> Vec<Line> {
        let (len, first) = (
            items.len(),
            self.selected.saturating_sub(rows / 2).min(items.len().saturating_sub(rows)),
        );
        let line = |(index, mut item): (usize, Line)| {
            let pointer = match index {
                _ if index == self.selected && has_focus => painter.glyph("► ", "> "),
                _ if index == self.selected => painter.glyph("· ", ". "),
                _ if index == first && first > 0 => painter.glyph("↑ ", "^ "),
                _ if index + 1 == first + rows && index + 1 < len => painter.glyph("↓ ", "v "),
                _ => "  ",
            };
            for span in item.0.iter_mut().filter(|_| index == self.selected && has_focus) {
                (span.bold, span.color) = (true, span.color.or(Some(ACCENT)));
            }
            Line::from(Span::colored(pointer, ACCENT)).and(item)
        };
        items.into_iter().enumerate().skip(first).take(rows).map(line).collect()
    }
}

pub(crate) fn lower_case(key: KeyCode) -> KeyCode {
    match key {
        KeyCode::Char(c) => KeyCode::Char(c.to_ascii_lowercase()),
        other => other,
    }
}
