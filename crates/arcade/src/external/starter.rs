//! The comments of the code that a student starts from.

use baldosa_core::Language;

/// A starter's comments begin with `en: ` or `es: `. Those in the reader's language are kept.
pub fn starter_in(language: Language, starter: &str) -> String {
    let line = |line: &str| {
        let words = line.trim_start_matches([' ', '#', '/', '*']);
        match Language::ALL.into_iter().find_map(|written_in| {
            Some((written_in, words.strip_prefix(written_in.code())?.strip_prefix(": ")?))
        }) {
            Some((written_in, rest)) => (written_in == language)
                .then(|| format!("{}{rest}\n", &line[..line.len() - words.len()])),
            None => Some(format!("{line}\n")),
        }
    };
    starter.lines().filter_map(line).collect()
}
