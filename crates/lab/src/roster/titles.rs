//! Tells the titles at the top of a roster from its entries, where no headings stand between them.

use super::commands::{is_command, may_be_command};
use super::headings::{is_in, is_name_heading, words};
use super::rows::Row;

const TITLE_WORDS: &str = "assignment autumn class course export exported fall grades list \
    report roster school section semester spring students submissions summer teacher term winter \
    year alumnos asignatura ano clase comision cuatrimestre curso docente entregas estudiantes \
    informe lista listado materia profesor profesora semestre";

/// How many rows at the top are titles, and how many after those may be either titles or entries.
pub(super) fn count(rows: &[Row]) -> (usize, usize) {
    let Some(first_entry) = rows.iter().position(is_entry) else { return (0, 0) };
    let (top, entries) = rows.split_at(first_entry);
    let names = Vec::from_iter(entries.iter().flat_map(|row| words(row.cell(0))));
    let names_have_digits = names.iter().any(|word| has_digit(word));
    // `Student 1` is no title above `Student 2`, so what the names also have is no sign.
    let is_sign = |word: &String| {
        is_in(TITLE_WORDS, word) && !names.contains(word) || has_digit(word) && !names_have_digits
    };
    let is_double_spaced = entries.get(1).is_some_and(|row| row.follows_blank_row);
    let is_title = |index: usize| {
        let row = &top[index];
        row.cell(0).contains(':')
            || is_name_heading(row.cell(0))
            || rows[index + 1].follows_blank_row && !is_double_spaced
            || row.cells.iter().flat_map(|cell| words(cell)).any(|word| is_sign(&word))
    };
    let titles = (0..top.len()).rfind(|&index| is_title(index)).map_or(0, |last| last + 1);
    (titles, top.len() - titles)
}

/// Whether a row is a name and a command, and not a label and its value as in `Term:,spring`.
fn is_entry(row: &Row) -> bool {
    let command = row.cell(1);
    let has_title_word = || words(command).iter().any(|word| is_in(TITLE_WORDS, word));
    !row.cell(0).ends_with(':')
        && (is_command(command) || may_be_command(command) && !has_title_word())
}

fn has_digit(word: &str) -> bool {
    word.contains(|c: char| c.is_ascii_digit())
}
