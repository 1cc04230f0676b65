//! Draws the panels beside a board, and whole scenes for printing.

use baldosa_core::Message;
use baldosa_core::scene::{Board, Color, Panel, Row, Scene};

use crate::line::{Line, Span};
use crate::painter::Painter;
use crate::window::Window;

const PRINTED_PANEL_WIDTH: usize = 32;
const GAP: usize = 2;

impl Painter<'_> {
    /// Draws the board with its panels to the right.
    pub fn scene(self, scene: &Scene) -> Vec<Line> {
        let panels = scene.panels.iter().flat_map(|panel| self.panel(panel, PRINTED_PANEL_WIDTH));
        beside(self.board(&scene.board, Window::whole(&scene.board)), panels.collect(), GAP + 1)
    }

    pub fn panel(self, panel: &Panel, width: usize) -> Vec<Line> {
        match panel {
            Panel::Rows(rows) => rows.iter().map(|row| self.row(row, width)).collect(),
            &Panel::Gauge { ref row, part, whole, color } => {
                vec![self.gauge(row, (part, whole), color, width)]
            }
            Panel::Trend { label, value } => {
                vec![self.row(&Row::stat(label.clone(), *value), width)]
            }
            Panel::Pictures(pictures) => self.pictures(pictures, width),
            Panel::Gap => vec![Line::default()],
        }
    }

    fn label(self, row: &Row) -> Line {
        let icon = row.icon.map(|icon| Line::from(self.tile(icon)).and(" ".to_owned()));
        icon.unwrap_or_default().and(self.translate(&row.label))
    }

    pub fn row(self, row: &Row, width: usize) -> Line {
        match &row.value {
            Some(value) => {
                self.label(row).justify(Span::plain(self.translate(value)).bold(), width)
            }
            None => self.label(row),
        }
    }

    fn gauge(self, row: &Row, (part, whole): (u32, u32), color: Color, width: usize) -> Line {
        // Space is reserved for the widest value, so the bar keeps its length as the value shrinks.
        let value_width = (2 * whole.to_string().len() + 1).max(7);
        let label = self.label(row);
        let label_width = label.width().max(9);
        let length = width.saturating_sub(label_width + value_width + 2) as u64;
        let full = (u64::from(part) * length).div_ceil(whole.max(1).into()).min(length);
        let bar = Line::from(Span::colored(self.glyph("█", "#").repeat(full as usize), color)).and(
            Span::colored(self.glyph("░", ".").repeat((length - full) as usize), Color(0x585858)),
        );
        let value = row.value.as_ref().map(|value| self.translate(value)).unwrap_or_default();
        label.fit_to_width(label_width + 1).and(bar).justify(Span::plain(value).bold(), width)
    }

    /// Lays pictures out from left to right, wrapping to a new row when `width` is full.
    fn pictures(self, pictures: &[(Message, Board)], width: usize) -> Vec<Line> {
        let (mut lines, mut row) = (Vec::new(), Vec::new());
        for (caption, board) in pictures {
            let mut picture = vec![Line::from(self.translate(caption))];
            picture.extend(self.board(board, Window::whole(board)));
            if widest(&row) + GAP + widest(&picture) > width {
                lines.append(&mut row);
            }
            row = if row.is_empty() { picture } else { beside(row, picture, GAP) };
        }
        lines.extend(row);
        lines
    }
}

fn widest(lines: &[Line]) -> usize {
    lines.iter().map(Line::width).max().unwrap_or(0)
}

/// Joins two blocks of lines side by side, `gap` columns apart.
pub fn beside(mut left: Vec<Line>, right: Vec<Line>, gap: usize) -> Vec<Line> {
    let width = widest(&left) + gap;
    left.resize(left.len().max(right.len()), Line::default());
    for (line, more) in left.iter_mut().zip(right) {
        *line = std::mem::take(line).fit_to_width(width).and(more);
    }
    left
}
