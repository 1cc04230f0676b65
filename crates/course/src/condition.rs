//! What a test expects of a game, such as `won`, `bumps = 0` or `steps <= 1.5 * planner + 2`.

use serde_json::Value;

/// What can be measured of a game, by name.
pub(crate) type Measures = Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Comparison {
    AtMost,
    AtLeast,
    Equal,
    Unequal,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Condition {
    /// As the file has it.
    pub(crate) text: String,
    /// A name, or a path such as `sheet.wasted`.
    pub(crate) measure: String,
    pub(crate) comparison: Comparison,
    /// A word to compare with, or the reference whose own measure `factor` multiplies.
    pub(crate) word: Option<String>,
    factor: f64,
    plus: f64,
}

impl Condition {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        use Comparison::*;
        let signs = [
            ("<=", AtMost),
            ("≤", AtMost),
            (">=", AtLeast),
            ("≥", AtLeast),
            ("!=", Unequal),
            ("==", Equal),
            ("=", Equal),
        ];
        let split = |(sign, comparison)| Some((text.split_once(sign)?, comparison));
        let ((measure, bound), comparison) =
            signs.into_iter().find_map(split).unwrap_or(((text, "true"), Equal));
        let (term, plus) = bound.split_once('+').unwrap_or((bound, "0"));
        let (factor, word) = match term.split_once('*') {
            Some((word, factor) | (factor, word)) if number(factor).is_some() => {
                (number(factor)?, Some(name(word)?))
            }
            Some(_) => return None,
            None => number(term)
                .map(|number| (number, None))
                .or_else(|| Some((1.0, Some(name(term)?))))?,
        };
        let (text, measure, plus) = (text.trim().to_owned(), name(measure)?, number(plus)?);
        Some(Self { text, measure, comparison, word, factor, plus })
    }

    pub(crate) fn value<'a>(&self, measures: &'a Measures) -> Option<&'a Value> {
        self.measure.split('.').try_fold(measures, |value, key| value.get(key))
    }

    /// The number to compare with, given the measures of the reference that `word` names, if any.
    /// It is `None` if that word is only a word.
    pub(crate) fn bound(&self, reference: Option<&Measures>) -> Option<f64> {
        let base = if self.word.is_some() { self.value(reference?)?.as_f64()? } else { 1.0 };
        // Measures are whole numbers. The margin keeps 1.1 × 10 from rounding up to 12.
        let (exact, margin) = (self.factor * base + self.plus, 1e-6);
        Some(match self.comparison {
            Comparison::AtMost => (exact + margin).floor(),
            Comparison::AtLeast => (exact - margin).ceil(),
            Comparison::Equal | Comparison::Unequal => exact,
        })
    }

    pub(crate) fn holds(&self, measures: &Measures, bound: Option<f64>) -> bool {
        let value = self.value(measures).unwrap_or(&Value::Null);
        let is_word = |value: &Value| {
            let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
            self.word == Some(text)
        };
        let is_equal = match (value, bound) {
            (_, Some(_)) => value.as_f64() == bound,
            (Value::Array(words), None) => words.iter().any(is_word),
            (_, None) => is_word(value),
        };
        match self.comparison {
            Comparison::AtMost => {
                value.as_f64().is_some_and(|value| bound.is_none_or(|bound| value <= bound))
            }
            Comparison::AtLeast => {
                value.as_f64().is_some_and(|value| bound.is_none_or(|bound| value >= bound))
            }
            Comparison::Equal => is_equal,
            Comparison::Unequal => !is_equal,
        }
    }
}

fn number(text: &str) -> Option<f64> {
    text.trim().replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

fn name(text: &str) -> Option<String> {
    let name = text.trim().trim_matches(['"', '\'']);
    let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "_-.".contains(c));
    is_name.then(|| name.to_ascii_lowercase())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn conditions_compare_with_numbers_words_and_references() {
        let measures = json!({"won": true, "steps": 11, "crash": null, "order": ["a"], "sheet": {"wasted": 0}});
        let holds = |text| {
            let condition = Condition::parse(text).unwrap();
            let reference =
                (condition.word.as_deref() == Some("bot")).then(|| json!({"steps": 10}));
            condition.holds(&measures, condition.bound(reference.as_ref()))
        };
        let true_ones = [
            "won",
            "Steps<=11",
            "steps >= 1.1 * bot",
            "steps ≤ bot*1,1",
            "steps == bot + 1",
            "crash != body",
            "order = a",
            "sheet.wasted = 0",
        ];
        let false_ones =
            ["won = false", "steps <= 1.09 * bot", "steps != 11", "crash <= 3", "order = b"];
        assert_eq!((true_ones.map(holds), false_ones.map(holds)), ([true; 8], [false; 5]));
    }

    #[test]
    fn anything_else_is_refused() {
        for text in ["", "steps < 3", "steps <=", "steps <= a * b", "3 = steps", "steps <= 1 + bot"]
        {
            assert_eq!(Condition::parse(text), None, "{text}");
        }
    }
}
