//! The best games of every level that has been played.

use std::iter::repeat;

use baldosa_arcade::store::{Entry, RANKED, Ranking};
use baldosa_core::msg;
use baldosa_core::scene::Color;
use baldosa_paint::{Line, Painter, Span};
use crossterm::event::KeyCode;

use crate::Context;
use crate::app::{Screen, Transition};
use crate::canvas::Canvas;
use crate::list::{List, MenuKey};

const SETTINGS_ROWS: usize = 3;

#[derive(Default)]
pub(super) struct Rankings {
    rankings: Vec<Ranking>,
    list: List,
    /// The best games of the selected ranking.
    best: Vec<Entry>,
}

pub(super) fn entry_line(place: usize, entry: &Entry, width: usize, painter: Painter<'_>) -> Line {
    let figures = Line::from(Span::plain(entry.score.to_string()).bold())
        .and(format!("{:>7}", painter.translate(&entry.time())));
    Line::from(format!("{}. {}", place + 1, painter.translate(&entry.player())))
        .justify(figures, width)
}

impl Rankings {
    fn load_best(&mut self, context: &mut Context) {
        if let Some(ranking) = self.rankings.get(self.list.selected) {
            self.best = context.read(|store| store.best(ranking));
        }
    }
}

impl Screen for Rankings {
    fn enter(&mut self, context: &mut Context) {
        self.rankings = context.read(|store| store.rankings());
        self.load_best(context);
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>) {
        canvas.title(&msg!("tui-rankings"), Line::default());
        canvas.help(&[("↑↓", msg!("tui-choose")), ("Esc", msg!("tui-back"))]);
        let Some(ranking) = self.rankings.get(self.list.selected) else {
            return canvas.notice(&msg!("no-rankings"));
        };
        let (left, width) = canvas.page();
        let names = self
            .rankings
            .iter()
            .map(|ranking| Line::from(canvas.translate(&ranking.title())).fit_to_width(width - 2))
            .collect();
        let mut lines = self.list.lines(
            names,
            canvas.height - RANKED - SETTINGS_ROWS - 5,
            true,
            canvas.painter,
        );
        lines
            .push(Span::colored(canvas.painter.glyph("─", "-").repeat(width), Color::FAINT).into());
        let settings = canvas.wrapped(&ranking.described_settings(), Color::FAINT, width);
        lines.extend(settings.into_iter().chain(repeat(Line::default())).take(SETTINGS_ROWS + 1));
        lines.extend(self.best.iter().enumerate().map(|(place, entry)| {
            entry_line(place, entry, width / 2, canvas.painter)
                .and("   ".to_owned())
                .and(canvas.text(&baldosa_host::local_time(&entry.played_at).into(), Color::FAINT))
        }));
        canvas.put(left, 2, &lines);
    }

    fn press(&mut self, key: KeyCode, context: &mut Context) -> Transition {
        match self.list.press(key, self.rankings.len()) {
            MenuKey::Back => return Transition::Back,
            _ => self.load_best(context),
        }
        Transition::Stay
    }
}
