//! The list of saved games to watch again.

use std::path::{Path, PathBuf};

use baldosa_arcade::Playback;
use baldosa_core::msg;
use baldosa_core::scene::Color;
use baldosa_paint::Line;
use crossterm::event::KeyCode;

use super::Viewer;
use crate::Context;
use crate::app::{Next, Screen};
use crate::canvas::Canvas;
use crate::list::{List, MenuKey};

#[derive(Default)]
pub(super) struct Replays {
    paths: Vec<PathBuf>,
    list: List,
    refusal: Option<baldosa_core::Message>,
}

impl Screen for Replays {
    fn enter(&mut self, context: &mut Context) {
        let paths = context.store.replays();
        self.paths = context.stored(paths);
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>) {
        canvas.title(&msg!("tui-replays"), Line::default());
        canvas.help(&[
            ("↑↓", msg!("tui-choose")),
            ("Enter", msg!("tui-watch")),
            ("Esc", msg!("tui-back")),
        ]);
        let Some(path) = self.paths.get(self.list.chosen) else {
            return canvas.notice(&msg!("tui-no-replays"));
        };
        let (left, width) = canvas.page();
        let name = |path: &PathBuf| {
            Line::from(canvas.say(&Path::new(path.file_stem().unwrap_or_default()).into()))
        };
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
        let footnote = match &self.refusal {
            Some(refusal) => canvas.wrapped(refusal, Color::BAD, width),
            None => canvas.wrapped(&path.as_path().into(), Color::FAINT, width),
        };
        canvas.put(left, canvas.height - 4, &footnote);
    }

    fn press(&mut self, key: KeyCode, _: &mut Context) -> Next {
        self.refusal = None;
        match (self.list.press(key, self.paths.len()), self.paths.get(self.list.chosen)) {
            (MenuKey::Back, _) => return Next::Back,
            (MenuKey::Choose, Some(path)) => match Playback::open(path) {
                Ok(playback) => return Next::Open(Box::new(Viewer::new(playback))),
                Err(error) => self.refusal = Some(error.message()),
            },
            _ => {}
        }
        Next::Stay
    }
}
