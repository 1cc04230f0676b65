//! Splits a roster's text into rows of cells.

use baldosa_core::{Diagnostic, Message, Span, msg, text};

/// This counts titles and comments too, and bounds the work that a file can cause.
const MAX_ROWS: usize = 10_000;

/// A row that is not blank.
pub(super) struct Row {
    /// The number of its first line.
    pub(super) line: usize,
    /// They are trimmed, and the last is not empty.
    pub(super) cells: Vec<String>,
    /// Whether its line begins with `#`. One inside quotes or in a formula's error does not count.
    pub(super) has_hash: bool,
    pub(super) follows_blank_row: bool,
}

impl Row {
    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(super) fn error(&self, code: &'static str, message: Message) -> Diagnostic {
        Diagnostic::error(code, message).at(Span::new(self.line, 1, 1))
    }
}

pub(super) fn read(text: &str, separator: u8) -> Result<Vec<Row>, Diagnostic> {
    let lines = Vec::from_iter(text.lines());
    let (mut rows, mut index, mut follows_blank_row) = (Vec::new(), 0, false);
    while let Some(line) = lines.get(index) {
        let (mut cells, line_count) = match is_filler(line) {
            true => (Vec::new(), 1),
            false => multiline_record(&lines[index..], separator)
                .unwrap_or_else(|| (first_record(&plain(line), separator), 1)),
        };
        cells.iter_mut().for_each(|cell| *cell = cell.trim().to_owned());
        while cells.pop_if(|last| last.is_empty()).is_some() {}
        let is_blank = cells.is_empty();
        if !is_blank {
            let has_hash = line.trim_start_matches(text::is_blank).starts_with('#')
                && !is_formula_error(&cells[0]);
            rows.push(Row { line: index + 1, cells, has_hash, follows_blank_row });
        }
        if let Some(row) = rows.get(MAX_ROWS) {
            return Err(row.error("too-large", msg!("lab-roster-too-many-rows", most = MAX_ROWS)));
        }
        (index, follows_blank_row) = (index + line_count, is_blank);
    }
    Ok(rows)
}

/// Whether a line holds only separators, Excel's `sep=` hint, or the fence of a pasted code block.
fn is_filler(line: &str) -> bool {
    let content = line.trim_matches(|c| text::is_blank(c) || [',', ';', '"'].contains(&c));
    ["", "sep="].contains(&content) || content.starts_with("```")
}

/// Whether a cell is what a spreadsheet shows for a formula that failed, such as `#REF!`.
fn is_formula_error(cell: &str) -> bool {
    let is_capital_word = !cell.contains(|c: char| c.is_lowercase() || c.is_whitespace());
    is_capital_word && (cell.ends_with(['!', '?']) || cell.starts_with("#N/"))
}

/// Removes the indent and invisible characters, and turns special spaces into plain ones.
fn plain(record: &str) -> String {
    let visible = record.chars().filter(|&c| !text::is_zero_width(c));
    let spaced = visible.map(|c| if c.is_whitespace() && c != '\t' && c != '\n' { ' ' } else { c });
    spaced.skip_while(|&c| c == ' ').collect()
}

fn first_record(text: &str, separator: u8) -> Vec<String> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    let record = reader.records().next().and_then(Result::ok).unwrap_or_default();
    record.iter().map(str::to_owned).collect()
}

/// Reads a record that has line breaks inside quotes, and counts its lines.
///
/// A CSV reader lets a quote that was left open by mistake take in the rows below it. So the
/// record counts only if its closing quote stands at the end of a cell.
fn multiline_record(lines: &[&str], separator: u8) -> Option<(Vec<String>, usize)> {
    let has_odd_quotes = |line: &str| line.matches('"').count() % 2 == 1;
    if !has_odd_quotes(lines[0]) {
        return None;
    }
    let breaks = 1 + lines[1..].iter().position(|line| has_odd_quotes(line))?;
    let text = plain(&lines[..=breaks].join("\n"));
    let cells = first_record(&text, separator);
    // Inside a cell quotes are doubled, so the first single one on the last line is the closing one.
    let last_line = lines[breaks].replace("\"\"", "");
    let after_cell = last_line.split_once('"')?.1.trim_start_matches(' ').bytes().next();
    let is_whole = cells.concat().matches('\n').count() == breaks;
    (is_whole && after_cell.is_none_or(|byte| byte == separator)).then_some((cells, breaks + 1))
}
