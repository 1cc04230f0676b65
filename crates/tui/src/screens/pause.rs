//! The pause menu.

use baldosa_core::msg;
use baldosa_core::scene::Color;
use baldosa_paint::{Line, Span};
use crossterm::event::KeyCode;

use crate::canvas::{ACCENT, Canvas};
use crate::list::{List, MenuKey, lower_case};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Choice {
    Resume,
    Restart,
    Leave,
}

/// Each choice with its message and key.
const MENU: [(Choice, &str, char); 3] = [
    (Choice::Resume, "tui-resume", 'p'),
    (Choice::Restart, "tui-restart", 'r'),
    (Choice::Leave, "tui-leave-game", 'q'),
];

impl Choice {
    /// The choice that a key stands for, in the menu or during play.
    pub(super) fn of(key: KeyCode) -> Option<Self> {
        let item = MENU.iter().find(|&&(.., letter)| lower_case(key) == KeyCode::Char(letter));
        item.map(|&(choice, ..)| choice).or((key == KeyCode::Esc).then_some(Self::Resume))
    }
}

pub(super) struct PauseMenu(List);

impl PauseMenu {
    pub(super) fn on(choice: Choice) -> Self {
        Self(List { selected: choice as usize })
    }

    pub(super) fn press(&mut self, key: KeyCode) -> Option<Choice> {
        let selected =
            (self.0.press(key, MENU.len()) == MenuKey::Choose).then_some(MENU[self.0.selected].0);
        selected.or(Choice::of(key))
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, restarts_campaign: bool) {
        let item = |&(choice, id, key): &(Choice, &'static str, char)| {
            let id = if choice == Choice::Restart && restarts_campaign {
                "tui-restart-campaign"
            } else {
                id
            };
            Line::from(canvas.translate(&msg!(id)))
                .justify(Span::colored(key.to_ascii_uppercase(), Color::NOTICE), 24)
        };
        let lines = self.0.lines(MENU.iter().map(item).collect(), MENU.len(), true, canvas.painter);
        canvas.dialog(Span::colored(canvas.translate(&msg!("tui-paused")), ACCENT), lines);
    }
}
