//! Reads a roster: a class's names and bot commands, as a spreadsheet or text editor saves them.

mod archive;
mod commands;
mod headings;
mod rows;
mod table;
mod titles;

use std::path::Path;
use std::sync::Arc;

use baldosa_arcade::external::{Launcher, PREFIX, Program};
use baldosa_arcade::{Error, GameEntry, Occupant, battlesnake};
use baldosa_core::{Diagnostic, Message, msg, text};

use crate::Contender;
pub use archive::archive_error;
use headings::Columns;
use rows::Row;
use table::Table;

const MAX_ENTRIES: usize = 1000;
const MAX_KIB: usize = 1024;
const LONGEST_NAME: usize = 100;

pub struct Roster {
    pub contenders: Vec<Contender>,
    /// One for each line that could be read in two ways. It says which was chosen.
    pub warnings: Vec<Message>,
}

struct Entry {
    line: usize,
    name: String,
    /// The command, or what is wrong with the row.
    command: Result<String, Message>,
}

/// An invalid row becomes a contender that cannot play. Commands run in the roster's folder.
pub fn roster(
    path: &Path,
    text: &str,
    game: GameEntry,
    launcher: &Arc<dyn Launcher>,
) -> Result<Roster, Error> {
    let (entries, warnings) =
        entries(text).map_err(|error| Error::invalid(&path.to_string_lossy(), text, error))?;
    let folder = path.parent().filter(|folder| !["", "."].map(Path::new).contains(folder));
    let folder = folder.map(std::path::absolute).transpose();
    let folder = folder.map_err(|error| Error::reading(path, &error))?;
    let contender = |Entry { line, name, command }| {
        let occupant = command.and_then(|command| {
            Occupant::bot(game.about, &command, None).or_else(|_| {
                let program = match battlesnake::is_address(&command) {
                    true => Program::of_name(&command, launcher)?,
                    false => {
                        Program::new(command.strip_prefix(PREFIX).unwrap_or(&command), launcher)?
                    }
                };
                program.check_game(game.about.id)?;
                Ok(Occupant::Program(Arc::new(program.named(name.clone(), folder.clone()))))
            })
        });
        Contender { name, occupant: occupant.map_err(|error| at_line(line, error)) }
    };
    Ok(Roster { contenders: entries.into_iter().map(contender).collect(), warnings })
}

fn at_line(line: usize, message: Message) -> Message {
    msg!("lab-roster-line", line = line, fault = message)
}

/// Returns the entries and the warnings.
fn entries(text: &str) -> Result<(Vec<Entry>, Vec<Message>), Diagnostic> {
    text::check_size(text, MAX_KIB)?;
    let Table { columns, rows, warnings } = Table::read(text)?;
    if rows.is_empty() {
        return Err(Diagnostic::error("empty-roster", msg!("lab-roster-empty")));
    }
    if let Some(row) = rows.get(MAX_ENTRIES) {
        return Err(row.error("too-large", msg!("lab-roster-too-long", most = MAX_ENTRIES)));
    }
    Ok((rows.iter().map(|row| entry(row, &columns)).collect(), warnings))
}

fn entry(row: &Row, columns: &Columns) -> Entry {
    let parts = columns.names.iter().flat_map(|&column| row.cell(column).lines().map(str::trim));
    let name = Vec::from_iter(parts.filter(|part| !part.is_empty())).join(" ");
    let command = match row.cell(columns.command) {
        _ if row.cells.len() > columns.count => {
            Err(msg!("lab-roster-fields", found = row.cells.len(), wanted = columns.count))
        }
        command if command.is_empty() || name.is_empty() => Err(msg!("lab-roster-incomplete")),
        command if command.contains('\n') => Err(msg!("lab-roster-several-commands")),
        command => Ok(command.to_owned()),
    };
    Entry { line: row.line, name: name.chars().take(LONGEST_NAME).collect(), command }
}

#[cfg(test)]
mod tests;
