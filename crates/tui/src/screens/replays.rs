//! The list of saved games to watch again.

use std::path::PathBuf;

use baldosa_arcade::store::replay_name;
use baldosa_arcade::{Error, Playback};
use baldosa_core::scene::Color;
use baldosa_core::{Message, msg};
use baldosa_paint::Line;
use crossterm::event::KeyCode;

use super::Viewer;
use crate::Context;
use crate::app::{Screen, Transition};
use crate::canvas::{Canvas, ENTER};
use crate::list::{List, MenuKey};

#[derive(Default)]
pub(super) struct Replays {
    paths: Vec<PathBuf>,
    list: List,
    /// A summary of the selected replay, or the reason why it cannot be opened.
    about: Option<Result<Message, Message>>,
}

impl Replays {
    fn open(&mut self) -> Option<Playback> {
        let opened = baldosa_host::files::read_replay(self.paths.get(self.list.selected)?);
        self.about = Some(opened.as_ref().map_err(Error::message).map(|playback| {
            let (level, result) = (&playback.current().level, playback.own_result());
            let outcome = level.game.outcome_name(result.outcome);
            msg!(
                "tui-replay-of",
                game = level.game.message("name"),
                level = level.title(),
                outcome = outcome,
                score = result.score
            )
        }));
        opened.ok()
    }
}

impl Screen for Replays {
    fn enter(&mut self, context: &mut Context) {
        self.paths = context.read(|store| store.replays());
        self.open();
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>) {
        canvas.title(&msg!("tui-replays"), Line::default());
        canvas.help(&[
            ("↑↓", msg!("tui-choose")),
            (ENTER, msg!("tui-watch")),
            ("Esc", msg!("tui-back")),
        ]);
        let Some(path) = self.paths.get(self.list.selected) else {
            return canvas.notice(&msg!("tui-no-replays"));
        };
        let (left, width) = canvas.page();
        let name = |path: &PathBuf| Line::from(canvas.translate(&replay_name(path).into()));
        canvas.put(
            left,
            2,
            &self.list.lines(
                self.paths.iter().map(name).collect(),
                canvas.height - 7,
                true,
                canvas.painter,
            ),
        );
        let mut footnote = match &self.about {
            Some(Ok(about)) => canvas.wrapped(about, Color::TEXT, width),
            Some(Err(error)) => canvas.wrapped(error, Color::BAD, width),
            None => Vec::new(),
        };
        footnote.extend(canvas.wrapped(&path.as_path().into(), Color::FAINT, width));
        canvas.put(left, canvas.height - 4, &footnote);
    }

    fn press(&mut self, key: KeyCode, context: &mut Context) -> Transition {
        let before = self.list.selected;
        match self.list.press(key, self.paths.len()) {
            MenuKey::Back => Transition::Back,
            MenuKey::Choose => self.open().map_or(Transition::Stay, |playback| {
                Transition::Open(Box::new(Viewer::new(playback, context)))
            }),
            _ => {
                if self.list.selected != before {
                    self.open();
                }
                Transition::Stay
            }
        }
    }
}
