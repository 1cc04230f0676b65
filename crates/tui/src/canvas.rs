//! Puts lines, boxes and key help on the screen.

use baldosa_core::scene::Color;
use baldosa_core::{Key, Message};
use baldosa_paint::{Line, Painter, Span};
use ratatui::buffer::Buffer;
use ratatui::style::{self, Style};

use crate::Context;

pub(crate) const ACCENT: Color = Color(0x5fd7ff);
/// Stands for the one key of the menus whose name depends on the language.
pub(crate) const ENTER: &str = "Enter";
const BAR: Color = Color(0x262a33);
/// The width for which menus are laid out. A wider window centres them.
const PAGE: usize = 78;

pub(crate) struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub(crate) context: &'a Context,
    pub(crate) painter: Painter<'a>,
    pub(crate) width: usize,
    /// The rows above the key help.
    pub(crate) height: usize,
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(buffer: &'a mut Buffer, context: &'a Context) -> Self {
        let (width, height) = (buffer.area.width.into(), buffer.area.height.into());
        let canvas = Self { buffer, context, painter: context.painter(), width, height };
        canvas.buffer.set_style(canvas.buffer.area, canvas.style(&Span::default()));
        canvas
    }

    fn style(&self, span: &Span) -> Style {
        let color = |color| match self.context.colors.convert(color) {
            Some(anstyle::Color::Rgb(rgb)) => style::Color::Rgb(rgb.0, rgb.1, rgb.2),
            Some(anstyle::Color::Ansi256(index)) => style::Color::Indexed(index.0),
            _ => style::Color::Reset,
        };
        let style = Style::reset()
            .fg(color(span.color.unwrap_or(Color::TEXT)))
            .bg(color(span.background.unwrap_or(Color::NIGHT)));
        if span.bold { style.bold() } else { style }
    }

    pub(crate) fn translate(&self, message: &Message) -> String {
        self.painter.translate(message)
    }

    pub(crate) fn text(&self, message: &Message, color: Color) -> Line {
        Span::colored(self.translate(message), color).into()
    }

    pub(crate) fn wrapped(&self, message: &Message, color: Color, width: usize) -> Vec<Line> {
        textwrap::wrap(&self.translate(message), width.max(1))
            .into_iter()
            .map(|line| Span::colored(line, color).into())
            .collect()
    }

    /// The left edge and the width of a menu.
    pub(crate) fn page(&self) -> (usize, usize) {
        let width = PAGE.min(self.width - 2);
        ((self.width - width) / 2, width)
    }

    /// Draws lines at a position. Whatever does not fit is cut off.
    pub(crate) fn put(&mut self, left: usize, top: usize, lines: &[Line]) {
        for (line, row) in lines.iter().zip(top..self.height) {
            let mut column = left.min(self.width) as u16;
            for span in &line.0 {
                column = self
                    .buffer
                    .set_stringn(column, row as u16, &span.text, usize::MAX, self.style(span))
                    .0;
            }
        }
    }

    pub(crate) fn centre(&mut self, top: usize, lines: &[Line]) {
        for (line, row) in lines.iter().zip(top..) {
            self.put(self.width.saturating_sub(line.width()) / 2, row, std::slice::from_ref(line));
        }
    }

    /// Draws the title bar across the top.
    pub(crate) fn title(&mut self, title: &Message, right: Line) {
        let title = Span::colored(format!(" {}", self.translate(title)), ACCENT).bold();
        let mut bar = Line::from(title).justify(right.and(" ".to_owned()), self.width);
        bar.0.iter_mut().for_each(|span| span.background = span.background.or(Some(BAR)));
        self.put(0, 0, &[bar]);
    }

    /// Draws a warning over the title bar.
    pub(crate) fn warning(&mut self, message: &Message) {
        let text = Span::colored(format!(" {}", self.translate(message)), Color::NIGHT).bold();
        let mut bar = Line::from(text).fit_to_width(self.width);
        bar.0.iter_mut().for_each(|span| span.background = Some(Color::NOTICE));
        self.put(0, 0, &[bar]);
    }

    /// Draws the keys and what they do along the bottom. Later drawing stays above them.
    pub(crate) fn help<K: AsRef<str>>(&mut self, entries: &[(K, Message)]) {
        let entries: Vec<Line> =
            entries.iter().map(|(keys, label)| self.key_hint(keys.as_ref(), label)).collect();
        self.footer(entries);
    }

    /// Shows other keys in the rows that the help took, so that nothing above them moves.
    pub(crate) fn replace_help<K: AsRef<str>>(&mut self, entries: &[(K, Message)]) {
        let top = std::mem::replace(&mut self.height, self.buffer.area.height.into());
        self.put(0, top, &vec![Line::default().fit_to_width(self.width); self.height - top]);
        self.help(entries);
        self.height = top;
    }

    pub(crate) fn key_hint(&self, keys: &str, label: &Message) -> Line {
        let keys = self.translate(&if keys == ENTER { Key::Enter.name() } else { keys.into() });
        Line::from(Span::colored(format!("{keys} "), Color::NOTICE).bold())
            .and(self.text(label, Color::FAINT))
    }

    /// Wraps entries into as few bottom rows as possible.
    fn footer(&mut self, entries: Vec<Line>) {
        let mut rows: Vec<Line> = Vec::new();
        for entry in entries {
            match rows.pop_if(|row| row.width() + 2 + entry.width() < self.width) {
                Some(row) => rows.push(row.and("  ".to_owned()).and(entry)),
                None => rows.push(entry),
            }
        }
        let top = self.height.saturating_sub(rows.len());
        self.centre(top, &rows);
        self.height = top;
    }

    /// Draws a message alone in the middle of the screen.
    pub(crate) fn notice(&mut self, message: &Message) {
        let lines = self.wrapped(message, Color::NOTICE, self.width.min(PAGE - 8));
        self.centre(self.height.saturating_sub(lines.len()) / 2, &lines);
    }

    /// Draws a framed box in the middle of the screen, over whatever is there.
    pub(crate) fn dialog(&mut self, heading: Span, lines: Vec<Line>) {
        let width = lines
            .iter()
            .map(Line::width)
            .chain([Line::from(heading.clone()).width() + 2])
            .max()
            .unwrap_or(0);
        let edge = |glyph, ascii, count| {
            Span::colored(self.painter.glyph(glyph, ascii).repeat(count), ACCENT)
        };
        let pad = || " ".to_owned();
        let top = Line::from(edge("╭─", "+-", 1)).and(pad()).and(heading.bold()).and(pad());
        let rule = edge("─", "-", width + 3 - top.width());
        let mut boxed = vec![top.and(rule).and(edge("╮", "+", 1))];
        boxed.extend(lines.into_iter().map(|line| {
            Line::from(edge("│ ", "| ", 1)).and(line.fit_to_width(width)).and(edge(" │", " |", 1))
        }));
        boxed.push(
            Line::from(edge("╰", "+", 1)).and(edge("─", "-", width + 2)).and(edge("╯", "+", 1)),
        );
        // A wide box would leave only scraps of the screen beside it.
        let margin = if self.width.saturating_sub(width) < 16 { self.width } else { 0 };
        let top = (self.height + 1).saturating_sub(boxed.len()) / 2;
        self.put(0, top, &vec![Line::default().fit_to_width(margin); boxed.len()]);
        self.centre(top, &boxed);
    }
}
