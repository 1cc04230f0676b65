//! Draws a diagnostic: its message, the source lines that it points at, and the marked board.

use baldosa_core::scene::{Board, Color, Layer, Tile};
use baldosa_core::text::printable;
use baldosa_core::{Cell, Diagnostic, Diagnostics, Severity, Size, msg};
use unicode_width::UnicodeWidthStr;

use crate::line::{Line, Span, to_ascii};
use crate::painter::Painter;
use crate::window::Window;

/// A long line is cut to `MAX_LEAD` characters before the span, and `MAX_EXCERPT` in total.
const MAX_LEAD: usize = 30;
const MAX_EXCERPT: usize = 72;
const BOARD_ROWS: i16 = 24;
const BOARD_COLUMNS: usize = 72;

impl Painter<'_> {
    /// Draws all the diagnostics of the file called `name`.
    pub fn diagnostics(
        self,
        name: &str,
        text: &str,
        board: Option<&Board>,
        found: &Diagnostics,
    ) -> Vec<Line> {
        let mut lines = Vec::new();
        for diagnostic in found.iter() {
            let (severity, color) = match diagnostic.severity {
                Severity::Error => (msg!("severity-error"), Color::BAD),
                Severity::Warning => (msg!("severity-warning"), Color(0xd7a700)),
            };
            let heading =
                Span::colored(format!("{}[{}]", self.translate(&severity), diagnostic.code), color)
                    .bold();
            lines.push(
                Line::from(heading).and(format!(": {}", self.translate(&diagnostic.message))),
            );
            let location =
                diagnostic.spans.first().map(|span| format!(":{}:{}", span.line, span.column));
            lines.push(
                format!("  --> {}{}", self.translate(&name.into()), location.unwrap_or_default())
                    .into(),
            );
            lines.extend(
                diagnostic.spans.iter().flat_map(|&span| self.excerpt(text, span, color)).flatten(),
            );
            lines.extend(board.into_iter().flat_map(|board| self.marked(board, diagnostic, color)));
            lines.push(Line::default());
        }
        if found.omitted() > 0 {
            lines.push(self.translate(&msg!("more-diagnostics", count = found.omitted())).into());
        }
        lines
    }

    /// Draws the source line around a span, with carets under the span.
    fn excerpt(self, text: &str, span: baldosa_core::Span, color: Color) -> Option<[Line; 2]> {
        let line = text.lines().nth(span.line - 1)?;
        let is_short = line.chars().nth(MAX_EXCERPT).is_none();
        let skipped = if is_short { 0 } else { (span.column - 1).saturating_sub(MAX_LEAD) };
        let mut rest = line.chars().skip(skipped);
        let mut take = |count| {
            let part = printable(&rest.by_ref().take(count).collect::<String>());
            if self.ascii { to_ascii(&part) } else { part }
        };
        let lead = span.column - 1 - skipped;
        let marked = span.len.min(MAX_EXCERPT.saturating_sub(lead));
        let (before, spanned, after) =
            (take(lead), take(marked), take(MAX_EXCERPT.saturating_sub(lead + marked)));
        let dots = |is_cut| if is_cut { "..." } else { "" };
        let (opening, closing) = (dots(skipped > 0), dots(rest.next().is_some()));
        let gutter = format!("{:>4} | ", span.line);
        let indent =
            format!("{:>1$}{2}", "| ", gutter.len(), " ".repeat(opening.len() + before.width()));
        Some([
            format!("{gutter}{opening}{before}{spanned}{after}{closing}").into(),
            Line::from(indent).and(Span::colored("^".repeat(spanned.width().max(1)), color).bold()),
        ])
    }

    /// Draws the board around a diagnostic's cells, with row and column numbers.
    fn marked(self, board: &Board, diagnostic: &Diagnostic, color: Color) -> Vec<Line> {
        let Some(&first) = diagnostic.cells.first() else { return Vec::new() };
        let max_size = Size::new(BOARD_ROWS, (BOARD_COLUMNS / board.cell_width) as i16);
        let window = Window::default().follow(board.size(), max_size, first);
        let mark = Tile::new("fault", [&"XXXX"[..board.cell_width]; 2], Color::NIGHT).on(color);
        let mut marked = board.clone();
        diagnostic.cells.iter().for_each(|&cell| marked.put(Layer::Marks, cell, mark));
        marked.actors.retain(|actor| !diagnostic.cells.contains(&actor.cell));

        let rows = self.board(&marked, window);
        let border = (rows.len() - window.size.rows as usize) / 2;
        let Cell { row: top, col: left } = window.corner;
        let ruler = (left..left + window.size.cols)
            .step_by(2)
            .map(|col| format!("{col:<0$}", 2 * board.cell_width));
        let mut lines = vec![
            Span::colored(" ".repeat(7 + border) + &ruler.collect::<String>(), Color::FAINT).into(),
        ];
        lines.extend(rows.into_iter().zip(-(border as i16)..).map(|(line, row)| {
            let number = if (0..window.size.rows).contains(&row) {
                (top + row).to_string()
            } else {
                String::new()
            };
            Line::from(Span::colored(format!("{number:>6} "), Color::FAINT)).and(line)
        }));
        lines
    }
}
