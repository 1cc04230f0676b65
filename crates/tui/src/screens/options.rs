//! The options of a game in its menu: people, seats, bot and settings.

use baldosa_arcade::{GameEntry, LevelSource, Options};
use baldosa_core::{Message, Setting, msg};
use baldosa_paint::Line;
use crossterm::event::KeyCode;

use crate::MOST_PEOPLE;
use crate::canvas::Canvas;
use crate::list::{List, MenuKey};

#[derive(Clone, Copy)]
enum Topic {
    People,
    Seats,
    Bot,
    Setting(&'static Setting),
}

struct Dial {
    topic: Topic,
    /// `None` leaves it to the game.
    values: Vec<Option<String>>,
    chosen: usize,
}

impl Dial {
    fn value(&self) -> Option<&str> {
        self.values[self.chosen].as_deref()
    }
}

pub(super) struct OptionsPane {
    game: GameEntry,
    dials: Vec<Dial>,
    list: List,
}

impl OptionsPane {
    /// The seats on offer are those of `source`.
    pub(super) fn new(source: &LevelSource) -> Self {
        let about = source.game.about;
        let seats = source.label().players;
        let numbers = |topic, range: std::ops::RangeInclusive<usize>, default: usize| Dial {
            topic,
            chosen: default.saturating_sub(*range.start()),
            values: range.map(|number| Some(number.to_string())).collect(),
        };
        let words = |topic, words: Vec<&str>| Dial {
            topic,
            chosen: 0,
            values: [None]
                .into_iter()
                .chain(words.into_iter().map(|word| Some(word.into())))
                .collect(),
        };
        let mut dials = vec![
            numbers(Topic::People, 0..=MOST_PEOPLE.min(*seats.end()), 1),
            numbers(Topic::Seats, seats, about.default_players),
            words(Topic::Bot, about.bots.to_vec()),
        ];
        dials.extend(
            about
                .settings
                .iter()
                .map(|setting| words(Topic::Setting(setting), setting.menu_values().collect())),
        );
        dials.retain(|dial| dial.values.len() > 1);
        Self { game: source.game, dials, list: List::default() }
    }

    pub(super) fn options(&self) -> Options {
        let mut options = Options::default();
        for (topic, value) in self.dials.iter().filter_map(|dial| Some((dial.topic, dial.value()?)))
        {
            match topic {
                Topic::People => options.humans = value.parse().ok(),
                Topic::Seats => options.players = value.parse().ok(),
                Topic::Bot => options.bots.push(value.to_owned()),
                Topic::Setting(setting) => {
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
        let key = self.list.press(key, self.dials.len());
        let dial = &mut self.dials[self.list.chosen];
        let turn = match key {
            MenuKey::Left => dial.values.len() - 1,
            MenuKey::Right => 1,
            other => return other,
        };
        dial.chosen = (dial.chosen + turn) % dial.values.len();
        MenuKey::Moved
    }

    /// What is left to the game is shown as it would be on `source`.
    pub(super) fn lines(
        &self,
        source: &LevelSource,
        width: usize,
        rows: usize,
        has_focus: bool,
        canvas: &Canvas<'_>,
    ) -> Vec<Line> {
        let about = self.game.about;
        let usual =
            source.configure(&Options { humans: self.options().humans, ..Options::default() });
        let line = |dial: &Dial| {
            let label = match dial.topic {
                Topic::People => msg!("tui-people"),
                Topic::Seats => msg!("tui-seats"),
                Topic::Bot => msg!("tui-bot"),
                Topic::Setting(setting) => self.game.message(&format!("label-{}", setting.key)),
            };
            let value = match (dial.value(), dial.topic, &usual) {
                (Some(value), ..) => value.to_owned(),
                (None, Topic::Setting(setting), Ok(usual)) => {
                    usual.settings.get(setting).to_string()
                }
                (None, Topic::Setting(setting), Err(_)) => setting.default.to_owned(),
                (None, ..) => about.guided_bot.unwrap_or(about.default_bot).to_owned(),
            };
            let value = canvas.translate(&msg!("setting-word", word = value));
            let value = if dial.value().is_some() { value } else { format!("({value})") };
            let [less, more] =
                [("◄", "<"), ("►", ">")].map(|(arrow, ascii)| canvas.painter.glyph(arrow, ascii));
            Line::from(canvas.translate(&label)).spread(format!("{less} {value:^10} {more}"), width)
        };
        self.list.lines(self.dials.iter().map(line).collect(), rows, has_focus, canvas.painter)
    }

    pub(super) fn description(&self) -> Message {
        let dial = &self.dials[self.list.chosen];
        match (dial.topic, dial.value()) {
            (Topic::People, _) => msg!("tui-people-blurb"),
            (Topic::Seats, _) => msg!("tui-seats-blurb"),
            (Topic::Bot, Some(bot)) => self.game.message(&format!("bot-{bot}")),
            (Topic::Bot, None) => msg!("tui-bot-blurb"),
            (Topic::Setting(setting), _) => self.game.message(&format!("setting-{}", setting.key)),
        }
    }
}
