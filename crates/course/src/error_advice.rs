//! Advice on the errors that beginners meet most. Each language words its own errors in English.

use baldosa_core::{Message, msg};

/// The id of each piece of advice, and words of Python, JavaScript or Java that call for it. The
/// first that fits is given.
const ADVICE: [(&str, &[&str]); 10] = [
    ("whole-move", &["(action=", "{ action:"]),
    ("indentation", &["IndentationError", "TabError"]),
    ("syntax", &["SyntaxError"]),
    ("no-value-yet", &["UnboundLocalError", "before initialization"]),
    ("unknown-name", &["NameError", "is not defined"]),
    ("none", &["NoneType", "NullPointerException"]),
    ("undefined", &["properties of undefined", "properties of null"]),
    ("unknown-part", &["AttributeError", "is not a function"]),
    ("position", &["IndexError", "OutOfBounds", "empty sequence", "empty range", "is empty"]),
    ("key", &["KeyError"]),
];

/// An index into `ADVICE`.
#[derive(Clone, Copy)]
pub(crate) struct Advice(u8);

impl Advice {
    /// Advice on a traceback, or on an answer that is no action.
    pub(crate) fn on(text: &str) -> Option<Self> {
        // A traceback's indented lines quote the program, which may hold any words.
        let own_lines = Vec::from_iter(text.lines().filter(|line| !line.starts_with([' ', '\t'])));
        let is_there = |words: &&str| own_lines.iter().any(|line| line.contains(words));
        ADVICE.iter().position(|(_, signs)| signs.iter().any(is_there)).map(|at| Self(at as u8))
    }

    pub(crate) fn message(self) -> Message {
        msg!(format!("course-advice-{}", ADVICE[usize::from(self.0)].0))
    }
}

#[cfg(test)]
mod tests {
    use baldosa_core::{Language, Translator};

    use super::*;

    #[test]
    fn each_error_gets_its_advice_and_quoted_code_gets_none() {
        let translator = Translator::new(Language::Spanish, [crate::TEXTS]);
        let advice = |text| Advice::on(text).map(|advice| translator.translate(&advice.message()));
        for (text, words) in [
            (r#"{"tick": 0, "action": "Step(action='left', cell"}"#, ".action"),
            ("AttributeError: 'NoneType' object has no attribute 'row'", "return"),
            ("    raise KeyError\nIndexError: list index out of range", "vacía"),
            ("UnboundLocalError: cannot access local variable 'a'", "global"),
        ] {
            assert!(advice(text).is_some_and(|advice| advice.contains(words)), "{text}");
        }
        assert_eq!(advice("    except KeyError: 1 / 0\nZeroDivisionError: by zero"), None);
        assert!(
            ADVICE.iter().all(|(_, signs)| advice(signs[0]).is_some_and(|it| it.contains(' ')))
        );
    }
}
