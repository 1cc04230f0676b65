//! Reads JSON documents, with errors as diagnostics in the reader's language.

use std::fmt;
use std::marker::PhantomData;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Deserialize, DeserializeOwned, Deserializer, MapAccess, Visitor};
use serde_json::error::Category;
use serde_path_to_error::{Path, Track};

use crate::{Diagnostic, Message, Span, msg};

/// Reads `text` as the object `T`. A failure becomes a diagnostic with the given `code`.
pub fn read<T: DeserializeOwned>(text: &str, code: &'static str) -> Result<T, Diagnostic> {
    let (mut reader, mut track) = (serde_json::Deserializer::from_str(text), Track::new());
    let value =
        Object::deserialize(serde_path_to_error::Deserializer::new(&mut reader, &mut track));
    value.and_then(|Object(value)| reader.end().map(|()| value)).map_err(|error| {
        let line = error.line().max(1);
        // serde_json counts columns in bytes.
        let row = text.split('\n').nth(line - 1).unwrap_or_default();
        let column = row.char_indices().take_while(|&(at, _)| at < error.column()).count();
        let pasted = error.is_syntax().then(|| crate::text::paste_error(row)).flatten();
        Diagnostic::error(code, pasted.unwrap_or_else(|| explain(&error, &track.path())))
            .at(Span::new(line, column.max(1), 1))
    })
}

/// For `deserialize_with`: a list of objects.
pub fn objects<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<Vec<T>, D::Error> {
    Ok(Vec::deserialize(deserializer)?.into_iter().map(|Object(value)| value).collect())
}

/// A struct that must be written with keys. Left alone, serde would fill one from a list too.
struct Object<T>(T);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Object<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Keys<T>(PhantomData<T>);

        impl<'de, T: Deserialize<'de>> Visitor<'de> for Keys<T> {
            type Value = T;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("an object")
            }

            fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<T, A::Error> {
                T::deserialize(MapAccessDeserializer::new(map))
            }
        }
        deserializer.deserialize_map(Keys(PhantomData)).map(Self)
    }
}

/// serde gives its reasons only as English sentences, so they are recognised by their first words.
fn explain(error: &serde_json::Error, path: &Path) -> Message {
    let sentence = error.to_string();
    let reason = sentence.rsplit_once(" at line ").map_or(&*sentence, |(reason, _)| reason);
    let quoted = || reason.split('`').skip(1).step_by(2);
    let key = Message::excerpt(quoted().next().unwrap_or_default());
    match error.classify() {
        Category::Eof => msg!("json-cut"),
        Category::Syntax | Category::Io => msg!("json-syntax", detail = reason),
        Category::Data if reason.starts_with("unknown field") => {
            msg!("unknown-key", key = key, known = Message::list(quoted().skip(1).take(20)))
        }
        Category::Data if reason.starts_with("missing field") => msg!("missing-key", key = key),
        Category::Data if reason.starts_with("duplicate field") => msg!("repeated-key", key = key),
        Category::Data => {
            let problem = match reason.rsplit_once(", expected ").map(|(_, wanted)| wanted) {
                Some("u8" | "u32" | "u64" | "usize") => msg!("wants-count"),
                Some("i64") => msg!("wants-integer"),
                Some("a boolean") => msg!("wants-flag"),
                Some("a string") => msg!("wants-text"),
                Some("a sequence") => msg!("wants-list"),
                _ => msg!("wants-object"),
            };
            match path.iter().next() {
                Some(_) => {
                    msg!("in-field", field = Message::excerpt(&path.to_string()), fault = problem)
                }
                None => problem,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, serde::Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Sample {
        #[serde(rename = "año")]
        _year: u32,
    }

    fn error(text: &str) -> Diagnostic {
        read::<Sample>(text, "sample").unwrap_err()
    }

    #[test]
    fn each_kind_of_error_has_its_own_message() {
        let unknown = msg!("unknown-key", key = "mes", known = Message::list(["año"]));
        assert_eq!(error(r#"{"mes": 1}"#).message, unknown);
        assert_eq!(error("{}").message, msg!("missing-key", key = "año"));
        assert_eq!(error(r#"{"año": 1, "año": 2}"#).message, msg!("repeated-key", key = "año"));
        let negative = msg!("in-field", field = "año", fault = msg!("wants-count"));
        assert_eq!(error(r#"{"año": -1}"#).message, negative);
        assert_eq!(error("{“año”: 1}").message, msg!("pasted-character", code = "U+201C"));
        assert_eq!(error("```json\n{}\n```").message, msg!("pasted-fence"));
        assert_eq!(error("[3]").message, msg!("wants-object"));
        assert_eq!(error(r#"{"año": 1"#).message, msg!("json-cut"));
    }

    #[test]
    fn columns_count_characters() {
        assert_eq!(error("{\n\"año\": x}").spans, [Span::new(2, 8, 1)]);
    }
}
