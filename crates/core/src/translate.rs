//! Turns messages into Spanish or English text that is safe to print.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::Message;
use crate::text::printable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Spanish,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Spanish];

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Spanish => "es",
        }
    }

    /// The language of a locale such as `es`, `es-AR` or `en_GB.UTF-8`, if it is one of ours.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|language| code.eq_ignore_ascii_case(language.code()))
    }
}

/// One crate's Fluent files.
#[derive(Clone, Copy, Debug)]
pub struct Texts {
    pub en: &'static str,
    pub es: &'static str,
}

/// Embeds the calling crate's `locales/en.ftl` and `locales/es.ftl`.
#[macro_export]
macro_rules! texts {
    () => {
        $crate::Texts {
            en: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/en.ftl")),
            es: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/es.ftl")),
        }
    };
}

pub struct Translator {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Translator {
    pub fn new(language: Language, texts: impl IntoIterator<Item = Texts>) -> Self {
        let locale = language.code().parse().expect("our language codes are valid");
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // Terminals show the marks that isolate arguments as stray characters.
        bundle.set_use_isolating(false);
        for texts in texts {
            let source = match language {
                Language::English => texts.en,
                Language::Spanish => texts.es,
            };
            let resource = FluentResource::try_new(source.to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(valid_part, _)| valid_part));
        }
        Self { language, bundle }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// The message as text. Users' control characters come out as visible signs.
    pub fn translate(&self, message: &Message) -> String {
        match message {
            Message::Id(id, arguments) => self.format(id, arguments),
            Message::Number(number) => number.to_string(),
            Message::Verbatim(text) => printable(text),
            Message::Bilingual { en, es } => printable(match self.language {
                Language::English => en,
                Language::Spanish => es,
            }),
            Message::List(items) => {
                items.iter().map(|item| self.translate(item)).collect::<Vec<_>>().join(", ")
            }
        }
    }

    /// A missing message or argument stops a debug build, so that every test looks for them.
    fn format(&self, id: &str, arguments: &[(&'static str, Message)]) -> String {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no {:?} message {id}", self.language);
        let Some(pattern) = pattern else { return id.to_owned() };
        let arguments: FluentArgs = (arguments.iter())
            .map(|(name, value)| match value {
                Message::Number(number) => (*name, FluentValue::from(number)),
                other => (*name, FluentValue::from(self.translate(other))),
            })
            .collect();
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "message {id}: {errors:?}");
        text.into_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::msg;

    #[test]
    fn a_users_text_stays_text() {
        let texts = Texts { en: "", es: "hello = ¡Hola, { $name }!" };
        let text = Translator::new(Language::Spanish, [texts])
            .translate(&msg!("hello", name = "\x1b[2J{ $name }\n"));
        assert_eq!(text, "¡Hola, ␛[2J{ $name }␊!");
    }

    #[test]
    fn a_large_seed_keeps_every_digit() {
        let texts = Texts { en: "seed = { $seed }", es: "" };
        let text =
            Translator::new(Language::English, [texts]).translate(&msg!("seed", seed = u64::MAX));
        assert_eq!(text, "18446744073709551615");
    }

    #[test]
    fn locales_are_matched_by_their_language() {
        assert_eq!(Language::of_locale("es_AR.UTF-8"), Some(Language::Spanish));
        assert_eq!(Language::of_locale("est"), None);
    }
}
