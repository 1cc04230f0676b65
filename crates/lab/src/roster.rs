//! Reads a roster: a class's names and bot commands, as a spreadsheet or text editor saves them.

use std::path::Path;
use std::sync::Arc;

use baldosa_arcade::external::{Launcher, PREFIX, Program};
use baldosa_arcade::{Error, GameEntry, Occupant};
use baldosa_core::{Diagnostic, Message, Span, msg, text};

use crate::Contender;

const MAX_ENTRIES: usize = 1000;
const MAX_KIB: usize = 1024;
const LONGEST_NAME: usize = 100;
/// If several fit equally well the last wins, since a name is likelier to hold a comma than a tab.
const SEPARATORS: [u8; 3] = *b",;\t";
/// Words that identify a column by its heading, the most reliable first.
const NAME_HEADINGS: [&[&str]; 2] = [
    &["name", "names", "surname", "nombre", "nombres", "apellido", "apellidos"],
    &["student", "pupil", "estudiante", "alumno", "alumna"],
];
const COMMAND_HEADINGS: [&[&str]; 2] =
    [&["command", "comando"], &["bot", "program", "programa", "orden"]];
/// How far down the headings may be, under a title.
const TOP_LINES: usize = 10;

struct Columns {
    separator: u8,
    /// Several are joined, as a surname and a first name.
    names: Vec<usize>,
    command: usize,
    count: usize,
}

/// A line's number, with the entry's name and its command, or what is wrong with the line.
type Entry = (usize, String, Result<String, Message>);

/// An invalid line becomes a contender that cannot play. Commands run in the roster's folder.
pub fn roster(
    path: &Path,
    text: &str,
    game: GameEntry,
    launcher: &Arc<dyn Launcher>,
) -> Result<Vec<Contender>, Error> {
    let entries =
        entries(text).map_err(|error| Error::invalid(&path.to_string_lossy(), text, error))?;
    let folder = path.parent().filter(|folder| !["", "."].map(Path::new).contains(folder));
    let folder = folder.map(std::path::absolute).transpose();
    let folder = folder.map_err(|error| Error::reading(path, &error))?;
    let contender = |(line, name, command): Entry| {
        let occupant = command.and_then(|command| {
            Occupant::bot(game.about, &command, None).or_else(|_| {
                let program =
                    Program::new(command.strip_prefix(PREFIX).unwrap_or(&command), launcher)?;
                Ok(Occupant::Program(Arc::new(program.named(name.clone(), folder.clone()))))
            })
        });
        let occupant =
            occupant.map_err(|error| msg!("lab-roster-line", line = line, fault = error));
        Contender { name, occupant }
    };
    Ok(entries.into_iter().map(contender).collect())
}

fn entries(text: &str) -> Result<Vec<Entry>, Diagnostic> {
    text::check_size(text, MAX_KIB)?;
    let is_filled = |(_, line): &(usize, &str)| {
        !["", "sep="].contains(&line.trim_matches(|c| text::is_blank(c) || c == ',' || c == ';'))
    };
    let filled = (1..).zip(text.lines()).filter(is_filled);
    let header = SEPARATORS.into_iter().rev().find_map(|separator| {
        let mut top = filled.clone().take(TOP_LINES);
        let is_title = |line: &str| is_comment(line) || fields(line, separator).len() < 2;
        let (number, line) =
            top.find(|(_, line)| headings(line, separator).is_some() || !is_title(line))?;
        Some((number, headings(line, separator)?))
    });
    let first = header.as_ref().map_or(0, |(number, _)| number + 1);
    let lines = filled.filter(|&(number, line)| number >= first && !is_comment(line));
    let lines = Vec::from_iter(lines.take(MAX_ENTRIES + 1));
    let columns = header.map(|(_, columns)| columns).unwrap_or_else(|| {
        let fitting = |&separator: &u8| {
            lines.iter().filter(|(_, line)| fields(line, separator).len() == 2).count()
        };
        let separator = SEPARATORS.into_iter().max_by_key(fitting).unwrap_or(b',');
        Columns { separator, names: vec![0], command: 1, count: 2 }
    });

    if let Some(&(line, _)) = lines.get(MAX_ENTRIES) {
        let error = Diagnostic::error("too-large", msg!("lab-roster-too-long", most = MAX_ENTRIES));
        return Err(error.at(Span::new(line, 1, 1)));
    }
    let entry = |&(number, line): &(usize, &str)| {
        let fields = fields(line, columns.separator);
        let field = |at: usize| fields.get(at).map_or("", String::as_str);
        let name = Vec::from_iter(columns.names.iter().map(|&at| field(at))).join(" ");
        let (name, command) = (name.trim(), field(columns.command).to_owned());
        let command = match (name.is_empty(), command.is_empty()) {
            _ if fields.len() > columns.count => {
                Err(msg!("lab-roster-fields", found = fields.len(), wanted = columns.count))
            }
            _ if name.ends_with('"') && name.matches('"').count() == 1 => {
                Err(msg!("lab-roster-broken-cell"))
            }
            (false, false) => Ok(command),
            _ => Err(msg!("lab-roster-incomplete")),
        };
        (number, name.chars().take(LONGEST_NAME).collect(), command)
    };
    match lines[..] {
        [] => Err(Diagnostic::error("empty-roster", msg!("lab-roster-empty"))),
        _ => Ok(lines.iter().map(entry).collect()),
    }
}

fn is_comment(line: &str) -> bool {
    ["#", "```"].iter().any(|mark| line.trim_start_matches(text::is_blank).starts_with(mark))
}

/// The columns, if this line holds their headings.
fn headings(line: &str, separator: u8) -> Option<Columns> {
    let fields = fields(line, separator);
    let has = |at: usize, names: &[&str]| {
        let field = deunicode::deunicode(&fields[at]).to_lowercase();
        // `bot.py` and `java Bot` are commands, not headings.
        let is_plain = !field.contains(['.', '/']) || field.ends_with("/a");
        let mut words = field.split(|c: char| !c.is_alphanumeric());
        match names.contains(&"bot") {
            true => names.contains(&&*field),
            false => is_plain && words.any(|word| names.contains(&word)),
        }
    };
    let command =
        COMMAND_HEADINGS.iter().find_map(|names| (0..fields.len()).find(|&at| has(at, names)))?;
    let named =
        |names| Vec::from_iter((0..fields.len()).filter(|&at| at != command && has(at, names)));
    let names = NAME_HEADINGS.into_iter().map(named).find(|names| !names.is_empty())?;
    Some(Columns { separator, names, command, count: fields.len() })
}

/// Each line is read by itself, so that a quote left open does not affect the next.
fn fields(line: &str, separator: u8) -> Vec<String> {
    let visible = line.chars().filter(|&c| !text::is_zero_width(c));
    let line =
        String::from_iter(visible.map(|c| if c.is_whitespace() && c != '\t' { ' ' } else { c }));
    let mut reader = csv::ReaderBuilder::new();
    let mut reader = reader
        .has_headers(false)
        .delimiter(separator)
        .from_reader(line.trim_start_matches(' ').as_bytes());
    let record = reader.records().next().and_then(Result::ok).unwrap_or_default();
    let mut fields = Vec::from_iter(record.iter().map(|field| field.trim().to_owned()));
    while fields.pop_if(|last| last.is_empty()).is_some() {}
    fields
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Vec<String> {
        let line = |(line, name, command): Entry| {
            format!("{name}: {}", command.unwrap_or(format!("line {line}")))
        };
        entries(text).unwrap().into_iter().map(line).collect()
    }

    #[test]
    fn a_roster_reads_alike_however_it_was_saved() {
        for text in [
            "\"Núñez, A\",python3 a.py\nB,node b.mjs",
            "sep=;\nNúñez, A;python3 a.py;;\n;;\nB;node b.mjs;\n",
            "# Year 2\n Núñez,\u{a0}A \tpython3\u{a0}a.py\n\n\u{200b}B\t node b.mjs ",
            "Nombre;Comando\nNúñez, A;python3 a.py\nB;node b.mjs",
            "id,COMMAND,Name,Notes\n1,python3 a.py,\"Núñez, A\"\n2,node b.mjs,B,late",
            "Class 2B, spring\n#;Student name;Bot;Command\n1;Núñez, A;x;python3 a.py\n2;B;y;node b.mjs",
            "N° de orden;Apellido, Nombre;Comando\n1;Núñez, A;python3 a.py\n2;B;node b.mjs",
            "```csv\nname;command\nNúñez, A;python3 a.py\nB;node b.mjs\n```",
            "Apellido;Nombre;Bot\nNúñez,;A;python3 a.py\nB;;node b.mjs",
            "Alumno/a\tPrograma\nNúñez, A\tpython3 a.py\nB\tnode b.mjs",
        ] {
            assert_eq!(read(text), ["Núñez, A: python3 a.py", "B: node b.mjs"], "{text}");
        }
    }

    #[test]
    fn an_entry_is_not_taken_for_headings() {
        assert_eq!(read("Student 1,java Bot"), ["Student 1: java Bot"]);
        assert_eq!(read("Student 1,sh command.sh"), ["Student 1: sh command.sh"]);
    }

    #[test]
    fn an_invalid_line_affects_no_other() {
        assert_eq!(read("\"A\nB\",b\nC,c"), ["A: line 1", "B\": line 2", "C: c"]);
        assert_eq!(
            read("A,a\n\"B,b\nC\n,d\nE,e,f\nF,sh -c 'f; g'"),
            ["A: a", "B,b: line 2", "C: line 3", ": line 4", "E: line 5", "F: sh -c 'f; g'"]
        );
    }

    #[test]
    fn a_roster_with_nobody_or_too_many_is_refused() {
        assert_eq!(entries(&"x;".repeat(MAX_KIB << 10)).unwrap_err().code, "too-large");
        assert_eq!(entries("name,command\n# none yet").unwrap_err().code, "empty-roster");
        assert_eq!(entries(&"a,b\n".repeat(MAX_ENTRIES + 1)).unwrap_err().code, "too-large");
    }
}
