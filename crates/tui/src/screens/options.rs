//! The options of a game in its menu: people, seats, bot and settings.

use baldosa_arcade::{GameEntry, LevelSource, Options};
use baldosa_core::{Message, Setting, msg};
use baldosa_paint::Line;
use crossterm::event::KeyCode;

use crate::MAX_PEOPLE;
use crate::canvas::Canvas;
use crate::list::{List, MenuKey};

#[derive(Clone, Copy)]
enum OptionKind {
    People,
    Seats,
    Bot,
    Setting(&'static Setting),
}

struct Selector {
    kind: OptionKind,
    /// `None` stands for the game's default.
    values: Vec<Option<String>>,
    selected: usize,
}

impl Selector {
    fn value(&self) -> Option<&str> {
        self.values[self.selected].as_deref()
    }
}

pub(super) struct OptionsPane {
    game: GameEntry,
    selectors: Vec<Selector>,
    list: List,
}

impl OptionsPane {
    /// `source` determines how many seats can be chosen.
    pub(super) fn new(source: &LevelSource) -> Self {
        let about = source.game.about;
        let seats = source.label().players;
        let numbers = |kind, range: std::ops::RangeInclusive<usize>, default: usize| Selector {
            kind,
            selected: default.saturating_sub(*range.start()),
            values: range.map(|number| Some(number.to_string())).collect(),
        };
        let words = |kind, words: Vec<&str>| Selector {
            kind,
            selected: 0,
            values: [None]
                .into_iter()
                .chain(words.into_iter().map(|word| Some(word.into())))
                .collect(),
        };
        let mut selectors = vec![
            numbers(OptionKind::People, 0..=MAX_PEOPLE.min(*seats.end()), 1),
            numbers(OptionKind::Seats, seats, about.default_players),
            words(OptionKind::Bot, about.bots.to_vec()),
        ];
        selectors.extend(
            about.settings.iter().map(|setting| {
                words(OptionKind::Setting(setting), setting.menu_values().collect())
            }),
        );
        selectors.retain(|selector| selector.values.len() > 1);
        Self { game: source.game, selectors, list: List::default() }
    }

    pub(super) fn options(&self) -> Options {
        let mut options = Options::default();
        for (kind, value) in
            self.selectors.iter().filter_map(|selector| Some((selector.kind, selector.value()?)))
        {
            match kind {
                OptionKind::People => options.humans = value.parse().ok(),
                OptionKind::Seats => options.players = value.parse().ok(),
                OptionKind::Bot => options.bots.push(value.to_owned()),
                OptionKind::Setting(setting) => {
                    options.settings.push((setting.key.to_owned(), value.to_owned()))
                }
            }
        }
        // With a person in every seat, the bot that was picked has nowhere to sit.
        if self.game.about.guided_bot.is_none() && options.humans >= options.players.or(Some(1)) {
            options.bots.clear();
        }
        options
    }

    pub(super) fn press(&mut self, key: KeyCode) -> MenuKey {
        let key = self.list.press(key, self.selectors.len());
        let selector = &mut self.selectors[self.list.selected];
        let turn = match key {
            MenuKey::Left => selector.values.len() - 1,
            MenuKey::Right => 1,
            other => return other,
        };
        selector.selected = (selector.selected + turn) % selector.values.len();
        MenuKey::Moved
    }

    /// An option at its default shows the value that it would have on `source`.
    pub(super) fn lines(
        &self,
        source: &LevelSource,
        width: usize,
        rows: usize,
        has_focus: bool,
        canvas: &Canvas<'_>,
    ) -> Vec<Line> {
        let usual =
            source.configure(&Options { humans: self.options().humans, ..Options::default() });
        let line = |selector: &Selector| {
            let label = match selector.kind {
                OptionKind::People => msg!("tui-people"),
                OptionKind::Seats => msg!("tui-seats"),
                OptionKind::Bot => msg!("tui-bot"),
                OptionKind::Setting(setting) => {
                    self.game.message(&format!("label-{}", setting.key))
                }
            };
            let value = match (selector.value(), selector.kind, &usual) {
                (Some(value), ..) => value.to_owned(),
                (None, OptionKind::Setting(setting), Ok(usual)) => {
                    usual.settings.get(setting).to_string()
                }
                (None, OptionKind::Setting(setting), Err(_)) => setting.default.to_owned(),
                (None, ..) => self.game.usual_bot(self.options().humans.or(Some(1))).to_owned(),
            };
            let value = canvas.translate(&match selector.kind {
                OptionKind::Bot => msg!("bot-name", name = value),
                _ => msg!("setting-word", word = value),
            });
            let value = if selector.value().is_some() { value } else { format!("({value})") };
            let [less, more] =
                [("◄", "<"), ("►", ">")].map(|(arrow, ascii)| canvas.painter.glyph(arrow, ascii));
            Line::from(canvas.translate(&label))
                .justify(format!("{less} {value:^10} {more}"), width)
        };
        self.list.lines(self.selectors.iter().map(line).collect(), rows, has_focus, canvas.painter)
    }

    pub(super) fn description(&self) -> Message {
        let selector = &self.selectors[self.list.selected];
        match (selector.kind, selector.value()) {
            (OptionKind::People, _) => msg!("tui-people-blurb"),
            (OptionKind::Seats, _) => msg!("tui-seats-blurb"),
            (OptionKind::Bot, Some(bot)) => self.game.message(&format!("bot-{bot}")),
            (OptionKind::Bot, None) => msg!("tui-bot-blurb"),
            (OptionKind::Setting(setting), _) => {
                self.game.message(&format!("setting-{}", setting.key))
            }
        }
    }
}
