//! Text for a person, kept as data until the reader's language is known.

use std::borrow::Cow;

/// A message in no language yet. A [`Translator`](crate::Translator) turns it into text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// A message of a crate's `locales`, with its arguments.
    Id(Cow<'static, str>, Box<[(&'static str, Message)]>),
    Number(i64),
    /// Text that reads the same in any language. It may come from a user.
    Verbatim(String),
    /// A user's text in both languages.
    Bilingual {
        en: Box<str>,
        es: Box<str>,
    },
    /// Items, to be joined with commas.
    List(Vec<Message>),
}

/// Builds a [`Message`] from an id and named arguments: `msg!("row-count", rows = 3)`.
#[macro_export]
macro_rules! msg {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message::Id(
            $id.into(),
            Box::new([$((stringify!($name), $crate::Message::from($value))),*]),
        )
    };
}

impl Message {
    pub fn list<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    /// The start of a user's text, short enough to quote.
    pub fn excerpt(text: &str) -> Self {
        match text.char_indices().nth(40) {
            Some((end, _)) => format!("{}…", &text[..end]).into(),
            None => text.into(),
        }
    }

    /// A duration as `minutes:seconds`.
    pub fn clock(seconds: u64) -> Self {
        format!("{}:{:02}", seconds / 60, seconds % 60).into()
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        Self::Verbatim(text.to_owned())
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self::Verbatim(text)
    }
}

impl From<&std::path::Path> for Message {
    fn from(path: &std::path::Path) -> Self {
        path.display().to_string().into()
    }
}

macro_rules! from_integers {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Message {
            fn from(number: $integer) -> Self {
                // Fluent holds numbers as floats, which would round a large seed.
                match i128::try_from(number) {
                    Ok(exact) if exact.abs() < 1 << 53 => Self::Number(exact as i64),
                    _ => Self::Verbatim(number.to_string()),
                }
            }
        }
    )*};
}

from_integers!(u8, u16, u32, u64, usize, i16, i32, i64);
