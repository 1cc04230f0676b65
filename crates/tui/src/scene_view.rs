//! Lays a scene out: the board, scrolled if need be, its panels, its prompts and a toast.

use std::time::{Duration, Instant};

use baldosa_core::scene::{Color, Frame, Prompt, Scene};
use baldosa_core::{Cell, Event, Message, Size, msg};
use baldosa_paint::{Line, Span, Window};

use crate::canvas::Canvas;

const PANEL_WIDTHS: std::ops::RangeInclusive<usize> = 26..=34;
const GAP: usize = 2;
const TOAST: Duration = Duration::from_millis(1200);
/// Rows kept for prompts, so that the board does not jump as they come and go.
const PROMPT_ROWS: usize = 3;

#[derive(Default)]
pub(crate) struct SceneView {
    window: Window,
    /// The screen's column and row of the window's first cell, and the width of a cell.
    origin: (usize, usize, usize),
    toast: Option<(Message, Instant)>,
}

impl SceneView {
    pub(crate) fn announce(&mut self, events: &[Event]) {
        if let Some(event) = events.last() {
            self.toast = Some((msg!(event.id, points = event.points), Instant::now()));
        }
    }

    /// Returns the latest event's message, until it expires.
    pub(crate) fn toast(&self, canvas: &Canvas<'_>) -> Line {
        let fresh = self.toast.as_ref().filter(|(_, since)| since.elapsed() < TOAST);
        fresh
            .map(|(text, _)| {
                Span::colored(format!("{}  ", canvas.translate(text)), Color::NOTICE).bold().into()
            })
            .unwrap_or_default()
    }

    /// Draws under the title bar. `keys` names the keys of a prompt.
    pub(crate) fn draw(
        &mut self,
        canvas: &mut Canvas<'_>,
        scene: &Scene,
        focus: Cell,
        keys: impl Fn(&Prompt) -> String,
    ) {
        let (board, painter) = (&scene.board, canvas.painter);
        let rows = canvas.height - 1;
        // If a walled board only just fits, prompts cover its bottom wall so that it need not
        // scroll.
        let spare =
            rows.checked_sub(board.size().rows as usize + 2).filter(|_| board.frame == Frame::Wall);
        let prompt_rows = if scene.prompts.is_empty() {
            0
        } else {
            PROMPT_ROWS.min(spare.unwrap_or(PROMPT_ROWS))
        };
        let (columns, board_rows) = (canvas.width - GAP - PANEL_WIDTHS.start(), rows - prompt_rows);
        let fits = |border: usize| {
            let cells = |room: usize| room.min(i16::MAX as usize) as i16;
            Size::new(cells(board_rows - border), cells((columns - border) / board.cell_width))
        };
        let bare = self.window.follow(board.size(), fits(0), focus);
        let border = if bare.has_border(board) { 2 } else { 0 };
        self.window = self.window.follow(board.size(), fits(border), focus);
        let picture = painter.board(board, self.window);

        let board_width = picture.first().map_or(0, Line::width);
        let panel_width = (canvas.width - board_width - GAP - 2)
            .clamp(*PANEL_WIDTHS.start(), *PANEL_WIDTHS.end());
        let mut panels: Vec<Line> = Vec::new();
        for lines in scene.panels.iter().map(|panel| painter.panel(panel, panel_width)) {
            // A panel that does not fit is left out, or cut short if little has been shown so far.
            if panels.len() + lines.len() <= board_rows || panels.len() < board_rows / 2 {
                panels.extend(lines);
            }
        }
        panels.truncate(board_rows);

        let block_rows = board_rows.min(picture.len().max(20));
        let left = (canvas.width - board_width - GAP - panel_width) / 2;
        let top = 1 + (board_rows - block_rows) / 2;
        let board_top = top + (block_rows - picture.len()) / 2;
        canvas.put(left, board_top, &picture);
        canvas.put(left + board_width + GAP, (top + 1).min(1 + board_rows - panels.len()), &panels);
        self.origin = (left + border / 2, board_top + border / 2, board.cell_width);

        let prompt = |prompt: &Prompt| {
            let keys = Some(keys(prompt)).filter(|keys| !keys.is_empty());
            let keys = keys
                .map(|keys| canvas.key_hint(&format!("[{keys}]"), &"".into()))
                .unwrap_or_default();
            let seat = prompt.seat.filter(|_| scene.focus.len() > 1);
            let seat = seat.map(|seat| format!("{}: ", seat + 1)).unwrap_or_default();
            let lead = keys.and(Span::colored(seat, prompt.color));
            let room = canvas.width.saturating_sub(lead.width());
            let mut lines = canvas.wrapped(&prompt.text, prompt.color, room).into_iter();
            [lead.and(lines.next().unwrap_or_default())].into_iter().chain(lines)
        };
        let prompts: Vec<Line> = scene.prompts.iter().flat_map(prompt).take(PROMPT_ROWS).collect();
        let widest = prompts.iter().map(Line::width).max().unwrap_or(0);
        canvas.put(
            left.min(canvas.page().0).min(canvas.width.saturating_sub(widest)),
            (top + block_rows).min(canvas.height - prompts.len()),
            &prompts,
        );
    }

    /// Shows a countdown's number on the board, in the half that `focus` is not in.
    pub(crate) fn count(&self, canvas: &mut Canvas<'_>, count: u8, focus: Cell) {
        const DIGITS: [[&str; 3]; 3] =
            [[" ▄█ ", "  █ ", " ▄█▄"], ["▀▀▀█", "▄▀▀ ", "█▄▄▄"], ["▀▀▀█", " ▀▀█", "▄▄▄█"]];
        let plain = format!(" {count}  ");
        let rows = if canvas.painter.ascii {
            ["    ", &plain, "    "]
        } else {
            DIGITS[usize::from(count) - 1]
        };
        let lines =
            rows.map(|row| Span::colored(format!("  {row}  "), Color::NOTICE).bold().into());
        let ((left, top, width), Window { corner, size }) = (self.origin, self.window);
        let quarter = if focus.row - corner.row < size.rows / 2 { 3 } else { 1 };
        let middle =
            (left + size.cols as usize * width / 2, top + size.rows as usize * quarter / 4);
        canvas.put(middle.0.saturating_sub(4), middle.1 - 1, &lines);
    }

    /// Returns the board cell at a screen position.
    pub(crate) fn cell_at(&self, column: usize, row: usize) -> Option<Cell> {
        let (left, top, width) = self.origin;
        let at = Cell::new(
            row.checked_sub(top)? as i16,
            column.checked_sub(left)?.checked_div(width)? as i16,
        );
        self.window.size.contains(at).then(|| self.window.corner + at)
    }
}
