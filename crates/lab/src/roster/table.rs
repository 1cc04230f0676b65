//! Finds a roster's table: its separator, its columns, and the rows that are entries.

use baldosa_core::{Diagnostic, Message, msg};

use super::commands::{is_command, may_be_command};
use super::headings::{Columns, is_header, is_name_heading};
use super::rows::{self, Row};
use super::{at_line, titles};

/// If several fit equally well the last wins, since a name is likelier to hold a comma than a tab.
const SEPARATORS: [u8; 3] = *b",;\t";
/// How far down the headings may be, under titles.
const TOP_ROWS: usize = 30;

pub(super) struct Table {
    pub(super) columns: Columns,
    pub(super) rows: Vec<Row>,
    pub(super) warnings: Vec<Message>,
}

impl Table {
    pub(super) fn read(text: &str) -> Result<Self, Diagnostic> {
        let mut readings = Vec::new();
        for separator in SEPARATORS {
            let rows = rows::read(text, separator)?;
            readings.push((header_index(&rows), rows));
        }
        let rank = |(header, rows): &(Option<usize>, Vec<Row>)| match *header {
            Some(index) if !rows[index].has_hash => (true, (0, 0)),
            // These headings may be a comment, whose punctuation says nothing of the separator.
            Some(index) => (false, fit(&rows[index + 1..], |row| &row.cells)),
            None => (false, fit(rows, second_of_two)),
        };
        match readings.into_iter().max_by_key(rank).expect("there are separators") {
            (Some(header), rows) => Self::with_headings(rows, header),
            (None, rows) => Self::without_headings(rows),
        }
    }

    fn with_headings(mut top: Vec<Row>, header: usize) -> Result<Self, Diagnostic> {
        let mut rows = top.split_off(header + 1);
        let header = top.remove(header);
        // Lists that were joined have their headings more than once.
        rows.retain(|row| row.cells != header.cells);
        let columns = Columns::choose(&header, &rows)?;
        rows.retain(|row| !is_unfilled(row, &columns));

        let is_entry = |row: &&Row| {
            let is_label = row.cell(0).ends_with(':');
            !row.has_hash && !is_label && is_command(row.cell(columns.command))
        };
        if let Some(row) = top.iter().filter(|row| row.cells.len() > 1).find(is_entry) {
            let message = msg!("lab-roster-above-headings", line = header.line);
            return Err(row.error("ambiguous-roster", message));
        }

        // A `#` belongs to an id, unless other ids are written without one.
        let has_plain_id = |row: &Row| {
            row.cell(0).starts_with(char::is_alphanumeric)
                && may_be_command(row.cell(columns.command))
        };
        let has_plain_ids = rows.iter().any(has_plain_id);
        let mut warnings = Vec::new();
        rows.retain(|row| {
            let may_be_entry = row.has_hash && has_id_with_hash(row, &columns);
            if may_be_entry && has_plain_ids {
                warnings.push(at_line(row.line, msg!("lab-roster-taken-for-comment")));
            }
            !row.has_hash || may_be_entry && !has_plain_ids
        });
        Ok(Self { columns, rows, warnings })
    }

    fn without_headings(mut rows: Vec<Row>) -> Result<Self, Diagnostic> {
        let columns = Columns::name_and_command();
        check_command_column(&rows, columns.command)?;
        rows.retain(|row| !row.has_hash);
        let (titles, doubtful) = titles::count(&rows);
        let warning = |row: &Row, id: &'static str| at_line(row.line, msg!(id));
        let mut warnings = Vec::from_iter(
            rows.drain(..titles).map(|row| warning(&row, "lab-roster-taken-for-title")),
        );
        warnings.extend(rows[..doubtful].iter().map(|row| warning(row, "lab-roster-may-be-title")));
        Ok(Self { columns, rows, warnings })
    }
}

/// Headings may begin with `#`, as in `#,name,command`, but so may a comment about the columns.
fn header_index(rows: &[Row]) -> Option<usize> {
    let first_entry = rows.iter().position(|row| !row.has_hash && may_be_command(row.cell(1)));
    let is_candidate = |&index: &usize| {
        let row = &rows[index];
        // Below another entry, `Student 2,bot` is an entry too.
        let is_above_entries = first_entry.is_none_or(|first| index <= first);
        let has_rows_below = || rows[index + 1..].iter().any(|below| below.cells.len() > 1);
        is_header(row)
            && (is_above_entries || row.cells.iter().any(|cell| is_name_heading(cell)))
            && (!row.has_hash || has_rows_below())
    };
    (0..rows.len().min(TOP_ROWS)).filter(is_candidate).min_by_key(|&index| rows[index].has_hash)
}

/// How well the rows read as entries, with a command among the `candidates` of each. If none does,
/// how many have several cells.
fn fit(rows: &[Row], candidates: fn(&Row) -> &[String]) -> (usize, usize) {
    let split_rows = rows.iter().filter(|row| row.cells.len() > 1);
    let weight = |cell: &String| usize::from(is_command(cell)) + usize::from(may_be_command(cell));
    match split_rows.clone().filter_map(|row| candidates(row).iter().map(weight).max()).sum() {
        0 => (0, split_rows.count()),
        sum => (sum, 0),
    }
}

/// The cell that holds a row's command if the roster has no headings.
fn second_of_two(row: &Row) -> &[String] {
    if row.cells.len() == 2 && !row.has_hash { &row.cells[1..] } else { &[] }
}

/// Refuses a roster whose commands are in another column than the expected one.
fn check_command_column(rows: &[Row], expected: usize) -> Result<(), Diagnostic> {
    if rows.iter().any(|row| may_be_command(row.cell(expected))) {
        return Ok(());
    }
    let misplaced = |row: &Row| {
        let column = row.cells.iter().position(|cell| is_command(cell))?;
        Some(row.error("ambiguous-roster", msg!("lab-roster-needs-headings", column = column + 1)))
    };
    let is_comment = |row: &Row| row.has_hash && row.cells.len() <= 2;
    let mut rows = rows.iter().filter(|row| row.cells.len() > 1 && !is_comment(row));
    rows.find_map(misplaced).map_or(Ok(()), Err)
}

/// Whether a row has no name, no command and no words, as one that was numbered in advance.
fn is_unfilled(row: &Row, columns: &Columns) -> bool {
    columns.names.iter().chain([&columns.command]).all(|&column| row.cell(column).is_empty())
        && !row.cells.iter().any(|cell| cell.contains(char::is_alphabetic))
}

/// Whether a row begins with an id such as `#101`, and has a name that is not commented out.
fn has_id_with_hash(row: &Row, columns: &Columns) -> bool {
    let names = || columns.names.iter().map(|&column| row.cell(column));
    let id = row.cell(0).strip_prefix('#').unwrap_or_default();
    let is_one_word = id.starts_with(char::is_alphanumeric) && !id.contains(' ');
    columns.command != 0
        && (is_one_word || id.trim().parse::<u64>().is_ok())
        && names().any(|name| !name.is_empty())
        && !names().any(|name| name.starts_with('#'))
}
