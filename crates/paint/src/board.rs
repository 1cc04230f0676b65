//! Draws a board as text, or the part of it that fits in a window.

use baldosa_core::scene::{Board, Color, Frame, Tile};
use baldosa_core::{Cell, Grid};

use crate::line::{Line, Span};
use crate::painter::Painter;
use crate::window::Window;

const FRAME: Color = Color(0x6c7a96);

impl Painter<'_> {
    pub fn tile(self, tile: Tile) -> Span {
        Span {
            background: tile.background,
            ..Span::colored(self.glyph(tile.glyph, tile.ascii), tile.color)
        }
    }

    /// Draws the board inside its frame. Arrows mark the sides on which the window cuts it off.
    pub fn board(self, board: &Board, window: Window) -> Vec<Line> {
        let over = |below: Option<Tile>, tile: Tile| {
            Some(Tile { background: tile.background.or(below.and_then(|b| b.background)), ..tile })
        };
        let mut tiles =
            Grid::from_fn(window.size, |at| board.tiles(window.corner + at).fold(None, over));
        for actor in
            board.actors.iter().filter(|actor| window.size.contains(actor.cell - window.corner))
        {
            let tile = &mut tiles[actor.cell - window.corner];
            *tile = over(*tile, actor.tile);
        }
        let blank = || Span::plain(" ".repeat(board.cell_width));
        let row = |row| {
            Line(
                (0..window.size.cols)
                    .map(|col| {
                        tiles[Cell::new(row, col)].map_or_else(blank, |tile| self.tile(tile))
                    })
                    .collect(),
            )
        };
        self.framed((0..window.size.rows).map(row), board, window)
    }

    fn framed(self, rows: impl Iterator<Item = Line>, board: &Board, window: Window) -> Vec<Line> {
        let [top_left, top_right, bottom_left, bottom_right, top, bottom, side] = match board.frame
        {
            _ if !window.has_border(board) => return rows.collect(),
            Frame::None => [" "; 7],
            Frame::Wall if !self.ascii => ["▄", "▄", "▀", "▀", "▄", "▀", "█"],
            Frame::Wall | Frame::Plain => ["+", "+", "+", "+", "-", "-", "|"],
        };
        let beyond = window.corner + Cell::new(window.size.rows, window.size.cols);
        let hint = |is_cut: bool, arrow, ascii| is_cut.then(|| self.glyph(arrow, ascii));
        let border = |wall: &str, arrow: Option<&str>, index: usize| match arrow {
            Some(arrow) if index % 4 == 2 => Span::colored(arrow, Color::NOTICE),
            Some(_) => Span::plain(" "),
            None => Span::colored(wall, FRAME),
        };
        let edge = |left, wall, right, arrow| {
            let middle = (0..window.size.cols as usize * board.cell_width)
                .map(|index| border(wall, arrow, index));
            Line(
                [border(left, None, 0)]
                    .into_iter()
                    .chain(middle)
                    .chain([border(right, None, 0)])
                    .collect(),
            )
        };
        let (left, right) =
            (hint(window.corner.col > 0, "◄", "<"), hint(beyond.col < board.size().cols, "►", ">"));
        let mut lines = vec![edge(top_left, top, top_right, hint(window.corner.row > 0, "▲", "^"))];
        lines.extend(rows.enumerate().map(|(index, row)| {
            Line::from(border(side, left, index)).and(row).and(border(side, right, index))
        }));
        lines.push(edge(
            bottom_left,
            bottom,
            bottom_right,
            hint(beyond.row < board.size().rows, "▼", "v"),
        ));
        lines
    }
}
