//! The itemised result of a match, beside its ranking and the entry of a name.

use baldosa_arcade::store::{Entry, LONGEST_NAME};
use baldosa_arcade::{Outing, Receipt};
use baldosa_core::scene::{Color, Row};
use baldosa_core::{msg, text};
use baldosa_paint::{Line, Span};
use crossterm::event::KeyCode;

use super::rankings::entry_line;
use crate::Context;
use crate::canvas::{ACCENT, Canvas};
use crate::list::lower_case;

const COLUMN: usize = 34;

/// What the player wants after a match.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sequel {
    NextLevel,
    Again,
    Leave,
}

pub(super) struct Results {
    best: Vec<Entry>,
    /// This game's place among the best.
    place: Option<usize>,
    naming: Naming,
    /// The name that the game was ranked under, to which Esc goes back.
    suggestion: String,
    has_replay: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Naming {
    /// The last name used stands until a key replaces it.
    Suggested,
    Typing,
    Done,
}

impl Results {
    pub(super) fn new(receipt: Receipt, context: &mut Context) -> Self {
        context.problems.extend(receipt.problems);
        let (best, id) = receipt.ranking.unwrap_or_default();
        let place = best.iter().position(|entry| entry.id == id);
        // A game without a point is not worth holding up the next one for.
        let own = place.map(|place| &best[place]).filter(|own| own.score != 0);
        let naming = if own.is_some() { Naming::Suggested } else { Naming::Done };
        let suggestion = own.map(|own| own.name.clone()).unwrap_or_default();
        Self { best, place, naming, suggestion, has_replay: receipt.replay.is_some() }
    }

    pub(super) fn press(
        &mut self,
        key: KeyCode,
        outing: &Outing,
        context: &mut Context,
    ) -> Option<Sequel> {
        if let Some(place) = self.place.filter(|_| self.naming != Naming::Done) {
            self.edit_name(place, key, context);
            return None;
        }
        match lower_case(key) {
            KeyCode::Enter if outing.has_next() => Some(Sequel::NextLevel),
            KeyCode::Enter => Some(Sequel::Again),
            KeyCode::Char('r') if !outing.is_midway() => Some(Sequel::Again),
            KeyCode::Esc | KeyCode::Char('q') => Some(Sequel::Leave),
            _ => None,
        }
    }

    fn edit_name(&mut self, place: usize, key: KeyCode, context: &mut Context) {
        let Entry { id, name, .. } = &mut self.best[place];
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
            _ => return,
        }
        self.naming = if matches!(key, KeyCode::Enter | KeyCode::Esc) {
            Naming::Done
        } else {
            Naming::Typing
        };
        // Saved key by key, so that Ctrl-C keeps what was typed.
        let saved = context.store.rename_entry(*id, name.trim());
        context.stored(saved);
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, outing: &Outing) {
        let (game, verdict, painter) =
            (outing.now.level.game, outing.now.verdict(), canvas.painter);
        let column = COLUMN.min((canvas.width - 8) / 2);
        let mut items: Vec<Line> =
            outing.summary().iter().map(|row| painter.row(row, column)).collect();
        items.push(Span::colored(painter.glyph("─", "-").repeat(column), Color::FAINT).into());
        items.push(painter.row(&Row::stat(msg!("total"), outing.score()), column));
        items.push(painter.row(
            &Row::stat(msg!("time"), baldosa_core::Message::clock(outing.time().as_secs())),
            column,
        ));

        let seed = canvas.text(&outing.now.seed.into(), Color::FAINT);
        items.push(canvas.text(&msg!("tui-seed"), Color::FAINT).spread(seed, column));

        let mut lines = if self.best.is_empty() {
            items
        } else {
            baldosa_paint::beside(items, self.ranking(canvas, column), 3)
        };
        let again =
            if outing.restarts_campaign() { msg!("tui-campaign-again") } else { msg!("tui-again") };
        let keys = match self.naming {
            Naming::Done if outing.is_midway() => {
                vec![("Enter", msg!("tui-next-level")), ("Q", msg!("tui-leave"))]
            }
            Naming::Done if outing.has_next() => {
                vec![("Enter", msg!("tui-next-level")), ("R", again), ("Q", msg!("tui-leave"))]
            }
            Naming::Done => vec![("Enter", again), ("Q", msg!("tui-leave"))],
            _ => vec![("Enter", msg!("tui-keep-name")), ("Esc", msg!("tui-cancel"))],
        };
        let hints =
            keys.iter().map(|(key, label)| canvas.key_hint(key, label).and("  ".to_owned()));
        lines.extend([Line::default(), hints.fold(Line::default(), Line::and)]);

        let stars = if game.about.stars > 1 {
            format!("  {}", painter.stars(verdict.stars, game.about.stars))
        } else {
            String::new()
        };
        let color = if verdict.outcome.won { Color::GOOD } else { Color::BAD };
        canvas.dialog(
            Span::colored(canvas.translate(&game.outcome_name(verdict.outcome)) + &stars, color),
            lines,
        );
    }

    fn ranking(&self, canvas: &Canvas<'_>, width: usize) -> Vec<Line> {
        let mut lines = vec![canvas.text(&msg!("tui-best-games"), Color::FAINT)];
        for (place, entry) in self.best.iter().enumerate() {
            let (is_own, typing) = (Some(place) == self.place, self.naming != Naming::Done);
            let shown = if is_own && typing {
                &Entry { name: format!("{}_", entry.name), ..entry.clone() }
            } else {
                entry
            };
            let pointer = if is_own { canvas.painter.glyph("►", ">") } else { " " };
            let mut line = Line::from(pointer.to_owned()).and(entry_line(
                place,
                shown,
                width - 1,
                canvas.painter,
            ));
            line.0.iter_mut().filter(|_| is_own).for_each(|span| span.color = Some(ACCENT));
            lines.push(line);
        }
        if self.naming != Naming::Done {
            lines.extend([Line::default(), canvas.text(&msg!("tui-type-name"), Color::NOTICE)]);
        } else if self.has_replay {
            lines.extend([Line::default(), canvas.text(&msg!("tui-replay-kept"), Color::FAINT)]);
        }
        lines
    }
}
