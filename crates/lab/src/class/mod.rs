//! Marks a class: reads its submissions as a course platform hands them out, grades each, and writes
//! what the platform takes back. See `docs/teachers.md`.

mod archive;
mod feedback;
pub mod gradescope;
mod layout;
mod marking;
mod outputs;
mod overview;
mod similarity;
mod submission;
mod worksheet;

pub use marking::{Marked, Marker};
pub use outputs::{Outputs, write_feedback};
pub use overview::StepSummary;
pub use similarity::{AlikePair, alike_pairs};
pub use submission::{Class, Code, Student, Submission};
pub use worksheet::Worksheet;

use baldosa_core::Language;

/// A mark as people write it: with no needless zeros, and in Spanish with a decimal comma.
pub fn format_mark(mark: f64, language: Language) -> String {
    let text = ((mark * 100.0).round() / 100.0).to_string();
    if language == Language::Spanish { text.replace('.', ",") } else { text }
}

/// Words in lower case and without accents, for comparing names and headings.
fn plain_words(text: &str) -> Vec<String> {
    let text = deunicode::deunicode(text).to_lowercase();
    text.split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}
