//! The first menu.

use baldosa_arcade::{CATALOG, GameEntry};
use baldosa_core::scene::Color;
use baldosa_core::{Language, Message, Translator, msg};
use baldosa_paint::{Line, Span};
use crossterm::event::KeyCode;

use super::levels::Levels;
use super::rankings::Rankings;
use super::replays::Replays;
use crate::Context;
use crate::app::{Screen, Transition};
use crate::canvas::{Canvas, ENTER};
use crate::list::{List, MenuKey};

/// The program's name, drawn in tiles.
const LOGO: [&str; 5] = [
    "###   ##  #    ###   ##   ###  ## ",
    "#  # #  # #    #  # #  # #    #  #",
    "###  #### #    #  # #  #  ##  ####",
    "#  # #  # #    #  # #  #    # #  #",
    "###  #  # #### ###   ##  ###  #  #",
];
const LOGO_COLORS: [[u32; 2]; 4] =
    [[0x5fd7ff, 0x3fafd7], [0xffd75f, 0xe0b040], [0xff875f, 0xd76a48], [0x87d75f, 0x66b548]];
const MENU_WIDTH: usize = 26;

#[derive(Clone, Copy)]
enum Item {
    Game(GameEntry),
    Rankings,
    Replays,
    Browser,
    Language,
    Quit,
}

impl Item {
    fn all() -> Vec<Self> {
        CATALOG
            .iter()
            .copied()
            .map(Self::Game)
            .chain([Self::Rankings, Self::Replays, Self::Browser, Self::Language, Self::Quit])
            .collect()
    }

    /// Returns the item's name and a one-line description.
    fn words(self) -> (Message, Message) {
        match self {
            Self::Game(game) => (game.message("name"), game.message("blurb")),
            Self::Rankings => (msg!("tui-rankings"), msg!("tui-rankings-blurb")),
            Self::Replays => (msg!("tui-replays"), msg!("tui-replays-blurb")),
            Self::Browser => (msg!("tui-browser"), msg!("tui-browser-blurb")),
            Self::Language => (msg!("tui-other-language"), msg!("tui-other-language-blurb")),
            Self::Quit => (msg!("tui-quit"), msg!("tui-quit-blurb")),
        }
    }
}

#[derive(Default)]
pub(crate) struct Home {
    list: List,
}

impl Screen for Home {
    fn draw(&mut self, canvas: &mut Canvas<'_>) {
        canvas.help(&[
            ("↑↓", msg!("tui-choose")),
            (ENTER, msg!("tui-open")),
            ("Q", msg!("tui-leave")),
        ]);
        let tile = |row: usize, (col, symbol): (usize, char)| match symbol {
            '#' => Span::colored(
                canvas.painter.glyph("██", "##"),
                Color(LOGO_COLORS[col / 5 % LOGO_COLORS.len()][(row + col) % 2]),
            ),
            _ => Span::plain("  "),
        };
        let mut lines: Vec<Line> = LOGO
            .iter()
            .enumerate()
            .map(|(row, text)| Line(text.chars().enumerate().map(|at| tile(row, at)).collect()))
            .collect();
        lines.extend([
            Line::default(),
            canvas.text(&msg!("tui-tagline"), Color::FAINT),
            Line::default(),
        ]);
        let items = Item::all();
        let names = items
            .iter()
            .map(|item| Line::from(canvas.translate(&item.words().0)).fit_to_width(MENU_WIDTH))
            .collect();
        let mut menu = self.list.lines(names, items.len(), true, canvas.painter);
        menu.insert(CATALOG.len(), Line::default());
        lines.extend(menu);
        lines.extend([
            Line::default(),
            canvas.text(&items[self.list.selected].words().1, Color::TEXT),
        ]);
        canvas.centre(canvas.height.saturating_sub(lines.len()) / 2, &lines);
    }

    fn press(&mut self, key: KeyCode, context: &mut Context) -> Transition {
        let items = Item::all();
        match (self.list.press(key, items.len()), items[self.list.selected]) {
            (MenuKey::Back, _) | (MenuKey::Choose, Item::Quit) => Transition::Back,
            (MenuKey::Choose, Item::Game(game)) => Transition::Open(Box::new(Levels::new(game))),
            (MenuKey::Choose, Item::Rankings) => Transition::Open(Box::new(Rankings::default())),
            (MenuKey::Choose, Item::Replays) => Transition::Open(Box::new(Replays::default())),
            (MenuKey::Choose, Item::Browser) => {
                context.wants_browser = true;
                Transition::Back
            }
            (MenuKey::Choose, Item::Language) => {
                let other = Language::ALL
                    [(context.translator.language() as usize + 1) % Language::ALL.len()];
                context.translator = Translator::new(other, context.texts.iter().copied());
                Transition::Stay
            }
            _ => Transition::Stay,
        }
    }
}
