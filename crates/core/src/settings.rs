//! The settings that a game declares, and the checked values that it is given.

use std::fmt;

use crate::{Message, Size, msg};

/// One setting of a game. Its description is the message `GAME-setting-KEY`.
///
/// A new setting's default must play as the game did without it, and a default never changes:
/// replays and rankings that lack a setting are read as having its default.
#[derive(Debug)]
pub struct Setting {
    pub key: &'static str,
    pub default: &'static str,
    /// The values that are words, such as `off`.
    pub words: &'static [&'static str],
    /// The other values, if any.
    pub form: Option<Form>,
    /// What a menu offers beside the words.
    pub suggestions: &'static [&'static str],
}

#[derive(Clone, Copy, Debug)]
pub enum Form {
    Number {
        min: u32,
        max: u32,
    },
    /// `WIDTHxHEIGHT`, with each side in the range.
    Size {
        min: u32,
        max: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Word(&'static str),
    Number(u32),
    Size(Size),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Word(word) => f.write_str(word),
            Self::Number(number) => write!(f, "{number}"),
            Self::Size(size) => write!(f, "{}x{}", size.cols, size.rows),
        }
    }
}

impl Setting {
    /// The values that a menu offers.
    pub fn menu_values(&self) -> impl Iterator<Item = &'static str> {
        self.suggestions.iter().chain(self.words).copied()
    }

    /// A description of the accepted values, for help and errors.
    pub fn values(&self) -> Message {
        let form = self.form.map(|form| match form {
            Form::Number { min, max } => msg!("form-number", min = min, max = max),
            Form::Size { min, max } => msg!("form-size", min = min, max = max),
        });
        Message::list(form.into_iter().chain(self.words.iter().map(|&word| word.into())))
    }

    fn parse(&self, text: &str) -> Option<Value> {
        let text = text.trim();
        if let Some(word) = self.words.iter().find(|word| word.eq_ignore_ascii_case(text)) {
            return Some(Value::Word(word));
        }
        let within = |text: &str, min, max| text.parse().ok().filter(|n| (min..=max).contains(n));
        match self.form? {
            Form::Number { min, max } => within(text, min, max).map(Value::Number),
            Form::Size { min, max } => {
                let (width, height) = text.split_once(['x', 'X', '×'])?;
                let (cols, rows) = (within(width, min, max)?, within(height, min, max)?);
                Some(Value::Size(Size::new(rows as i16, cols as i16)))
            }
        }
    }
}

/// The version of the rules to play, and a checked value for every setting of one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    rules: u32,
    values: Vec<(&'static str, Value)>,
}

impl Settings {
    /// The defaults, overridden by `choices` in order, under version 1 of the rules.
    pub fn resolve<'a>(
        declared: &'static [Setting],
        choices: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, Message> {
        let default = |setting: &Setting| setting.parse(setting.default).expect("a valid default");
        let mut values: Vec<_> = declared.iter().map(|s| (s.key, default(s))).collect();
        for (key, text) in choices {
            let Some(index) = declared.iter().position(|s| s.key.eq_ignore_ascii_case(key.trim()))
            else {
                let known = Message::list(declared.iter().map(|setting| setting.key));
                return Err(msg!("unknown-setting", key = Message::excerpt(key), known = known));
            };
            let setting = &declared[index];
            values[index].1 = setting.parse(text).ok_or_else(|| {
                let (value, known) = (Message::excerpt(text), setting.values());
                msg!("bad-setting", key = setting.key, value = value, known = known)
            })?;
        }
        Ok(Self { rules: 1, values })
    }

    /// `rules` must be from 1 to the game's [`About::rules`](crate::About::rules).
    pub fn with_rules(self, rules: u32) -> Self {
        Self { rules, ..self }
    }

    pub fn rules(&self) -> u32 {
        self.rules
    }

    /// The value of a setting that the game declares.
    pub fn get(&self, setting: &Setting) -> Value {
        self.values.iter().find(|(key, _)| *key == setting.key).expect("a declared setting").1
    }

    /// The value, unless it is a word.
    pub fn number(&self, setting: &Setting) -> Option<u32> {
        match self.get(setting) {
            Value::Number(number) => Some(number),
            Value::Word(_) | Value::Size(_) => None,
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (&'static str, Value)> {
        self.values.iter().copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const DECLARED: &[Setting] = &[Setting {
        key: "size",
        default: "8x7",
        words: &["huge"],
        form: Some(Form::Size { min: 2, max: 9 }),
        suggestions: &[],
    }];

    fn size(text: &str) -> Option<Value> {
        Some(Settings::resolve(DECLARED, [("size", text)]).ok()?.get(&DECLARED[0]))
    }

    #[test]
    fn a_value_is_read_whole_or_refused() {
        assert_eq!(size("3X2"), Some(Value::Size(Size::new(2, 3))));
        assert_eq!(size(" Huge"), Some(Value::Word("huge")));
        for wrong in ["", "3", "1x3", "3x10", "3x3x3", "-3x3"] {
            assert_eq!(size(wrong), None, "{wrong}");
        }
    }

    #[test]
    fn an_unknown_key_lists_the_right_ones() {
        let error = Settings::resolve(DECLARED, [("sise", "3x3")]).unwrap_err();
        assert_eq!(error, msg!("unknown-setting", key = "sise", known = Message::list(["size"])));
    }
}
