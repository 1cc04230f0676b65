//! The itemised result of a match, beside its ranking and the entry of a name.

use baldosa_arcade::GameEntry;
use baldosa_arcade::store::{Entry, LONGEST_NAME};
use baldosa_core::scene::{Color, Row};
use baldosa_core::{Message, msg, text};
use baldosa_paint::{Line, Span};
use baldosa_session::Results;
use crossterm::event::KeyCode;

use super::rankings::entry_line;
use crate::canvas::{ACCENT, Canvas, ENTER};
use crate::list::lower_case;

const COLUMN: usize = 34;

/// What a key asks for.
pub(super) enum Answer {
    /// The name to rank the game under, as typed so far.
    Name(String),
    NextLevel,
    Offer,
    Restart,
    Leave,
}

pub(super) struct ResultsDialog {
    results: Results,
    naming: Naming,
    /// The name that the game was first ranked under. Esc goes back to it.
    suggestion: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Naming {
    /// The suggestion is shown, and the first letter typed replaces it.
    Suggested,
    Typing,
    Done,
}

impl ResultsDialog {
    pub(super) fn new(results: Results) -> Self {
        // The player is not asked for a name if the game scored no points.
        let entry =
            results.place.map(|place| &results.best[place]).filter(|entry| entry.score != 0);
        let naming = if entry.is_some() { Naming::Suggested } else { Naming::Done };
        let suggestion = entry.map(|entry| entry.name.clone()).unwrap_or_default();
        Self { results, naming, suggestion }
    }

    pub(super) fn has_ranking(&self) -> bool {
        !self.results.best.is_empty()
    }

    pub(super) fn press(&mut self, key: KeyCode) -> Option<Answer> {
        if let Some(place) = self.results.place.filter(|_| self.naming != Naming::Done) {
            return self.edit_name(place, key).map(Answer::Name);
        }
        match lower_case(key) {
            KeyCode::Enter if self.results.has_next => Some(Answer::NextLevel),
            KeyCode::Enter => Some(Answer::Restart),
            KeyCode::Char('r') if !self.results.is_between_levels => Some(Answer::Restart),
            KeyCode::Char('o') if self.results.offer.is_some() => Some(Answer::Offer),
            KeyCode::Esc | KeyCode::Char('q') => Some(Answer::Leave),
            _ => None,
        }
    }

    fn edit_name(&mut self, place: usize, key: KeyCode) -> Option<String> {
        let name = &mut self.results.best[place].name;
        match key {
            KeyCode::Enter => {}
            KeyCode::Esc => name.clone_from(&self.suggestion),
            KeyCode::Backspace => drop(name.pop()),
            KeyCode::Char(c) if self.naming == Naming::Suggested && c != ' ' => {
                *name = text::printable(&c.to_string())
            }
            KeyCode::Char(c)
                if self.naming == Naming::Typing && name.chars().count() < LONGEST_NAME =>
            {
                name.push_str(&text::printable(&c.to_string()));
            }
            _ => return None,
        }
        let is_done = matches!(key, KeyCode::Enter | KeyCode::Esc);
        self.naming = if is_done { Naming::Done } else { Naming::Typing };
        Some(name.clone())
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, game: GameEntry, restarts_campaign: bool) {
        let (results, painter) = (&self.results, canvas.painter);
        let column = COLUMN.min((canvas.width - 8) / 2);
        let mut items = Vec::from_iter(results.rows.iter().map(|row| painter.row(row, column)));
        items.push(Span::colored(painter.glyph("─", "-").repeat(column), Color::FAINT).into());
        items.extend(
            results
                .total
                .map(|total| painter.row(&Row::stat(results.total_label.clone(), total), column)),
        );
        items.push(
            painter.row(&Row::stat(msg!("time"), Message::clock(results.time.as_secs())), column),
        );

        let seed = canvas.text(&results.seed.into(), Color::FAINT);
        items.push(canvas.text(&msg!("tui-seed"), Color::FAINT).justify(seed, column));

        let mut lines = if self.results.best.is_empty() {
            items
        } else {
            baldosa_paint::beside(items, self.ranking(canvas, column), 3)
        };
        let notes = results.notes.iter().map(|note| (note, Color::NOTICE));
        let notes = notes.chain(results.share_line.iter().map(|line| (line, Color::TEXT)));
        lines.extend(notes.flat_map(|(note, color)| canvas.wrapped(note, color, 2 * column + 3)));
        let again = if restarts_campaign { msg!("tui-campaign-again") } else { msg!("tui-again") };
        let keys = match self.naming {
            Naming::Done if results.is_between_levels => {
                vec![(ENTER, msg!("tui-next-level")), ("Q", msg!("tui-leave"))]
            }
            Naming::Done if results.has_next => {
                vec![(ENTER, msg!("tui-next-level")), ("R", again), ("Q", msg!("tui-leave"))]
            }
            Naming::Done => vec![(ENTER, again), ("Q", msg!("tui-leave"))],
            _ => vec![(ENTER, msg!("tui-keep-name")), ("Esc", msg!("tui-cancel"))],
        };
        let hints =
            keys.iter().map(|(key, label)| canvas.key_hint(key, label).and("  ".to_owned()));
        lines.extend([Line::default(), hints.fold(Line::default(), Line::and)]);
        let offer = results.offer.as_ref().filter(|_| self.naming == Naming::Done);
        lines.extend(offer.map(|label| canvas.key_hint("O", label)));

        let stars = results.stars.filter(|_| game.about.stars > 1);
        let stars = stars
            .map_or(String::new(), |stars| format!("  {}", painter.stars(stars, game.about.stars)));
        let color = if results.won { Color::GOOD } else { Color::BAD };
        canvas.dialog(Span::colored(canvas.translate(&results.outcome) + &stars, color), lines);
    }

    fn ranking(&self, canvas: &Canvas<'_>, width: usize) -> Vec<Line> {
        let mut lines = vec![canvas.text(&msg!("tui-best-games"), Color::FAINT)];
        for (place, entry) in self.results.best.iter().enumerate() {
            let (is_this_game, typing) =
                (Some(place) == self.results.place, self.naming != Naming::Done);
            let shown = if is_this_game && typing {
                &Entry { name: format!("{}_", entry.name), ..entry.clone() }
            } else {
                entry
            };
            let pointer = if is_this_game { canvas.painter.glyph("►", ">") } else { " " };
            let mut line = Line::from(pointer.to_owned()).and(entry_line(
                place,
                shown,
                width - 1,
                canvas.painter,
            ));
            line.0.iter_mut().filter(|_| is_this_game).for_each(|span| span.color = Some(ACCENT));
            lines.push(line);
        }
        if self.naming != Naming::Done {
            lines.extend([Line::default(), canvas.text(&msg!("tui-type-name"), Color::NOTICE)]);
        } else if self.results.replay.is_some() {
            lines.extend([Line::default(), canvas.text(&msg!("tui-replay-kept"), Color::FAINT)]);
        }
        lines
    }
}
