//! Finds the columns of the names and of the commands by their headings, in English or Spanish.

use baldosa_core::{Diagnostic, Message, msg};

use super::commands::{is_command, may_be_command, names_a_file};
use super::rows::Row;

// Each list holds words in lower case and without accents, separated by spaces.
const NAME: &str = "name names nombre nombres fullname firstname lastname forename surname \
    surnames apellido apellidos";
const STUDENT: &str = "student students pupil participant author estudiante estudiantes alumno \
    alumnos alumna participante autor";
const TEAM_OR_ACCOUNT: &str = "team group user username login equipo grupo usuario";
const NOT_A_CONTENDER: &str = "file course class teacher school assignment id email number \
    archivo fichero curso clase profesor tarea correo numero";
const WHOLE_NAME: &str = "full fullname completo";
const GIVEN_NAME: &str = "first firstname given forename pila";
const FAMILY_NAME: &str = "last lastname family surname surnames apellido apellidos";
const OTHER_NAME_PART: &str = "middle second preferred primer segundo paterno materno";
/// These change nothing. Single letters are left from `Alumno/a` and `Student's name`.
const FILLER: &str = "and of the to line legal y de del la el linea a o s";
const COMMAND: &str = "command comando";
const RUN: &str = "run ejecucion ejecutar";
/// Headings for the commands that may also mean something else, the more usual ones first.
const COMMAND_SYNONYMS: [&str; 3] = [
    "bot program programa orden",
    "cmd commands comandos script executable ejecutable run ejecutar agent agente",
    "url address direccion server servidor",
];

pub(super) struct Columns {
    /// Several are joined, as a surname and a first name.
    pub(super) names: Vec<usize>,
    pub(super) command: usize,
    pub(super) count: usize,
}

impl Columns {
    /// The columns of a roster that has no headings.
    pub(super) fn name_and_command() -> Self {
        Self { names: vec![0], command: 1, count: 2 }
    }

    /// Chooses by the headings, and then by what the rows below them hold.
    pub(super) fn choose(header: &Row, body: &[Row]) -> Result<Self, Diagnostic> {
        let headings = headings(header);
        let ambiguous = |id: &'static str, candidates: &[&Heading]| {
            let cells = candidates.iter().map(|heading| header.cell(heading.column));
            let list = Message::list(cells.map(Message::excerpt));
            header.error("ambiguous-roster", msg!(id, headings = list))
        };
        let command = match command_candidates(&headings, body)[..] {
            [] => return Err(header.error("ambiguous-roster", msg!("lab-roster-no-commands"))),
            [only] => only.column,
            ref several => return Err(ambiguous("lab-roster-which-command", several)),
        };
        let others = headings.iter().filter(|heading| heading.column != command);
        let names = name_candidates(others, body);
        if names.iter().filter(|heading| !heading.is_part_of_a_name()).count() > 1 {
            return Err(ambiguous("lab-roster-which-name", &names));
        }
        let names = match names[..] {
            // As in a roster with no headings, a single column before the commands names them.
            [] if command == 1 => vec![0],
            [] => return Err(header.error("ambiguous-roster", msg!("lab-roster-no-names"))),
            _ => names.iter().map(|heading| heading.column).collect(),
        };
        Ok(Self { names, command, count: header.cells.len() })
    }
}

/// Whether a row has a heading for the commands. Any but `Command` needs one for the names too.
pub(super) fn is_header(row: &Row) -> bool {
    let headings = headings(row);
    let has_names_beside = |column| {
        headings.iter().any(|heading| heading.column != column && heading.name_rank().is_some())
    };
    let command = best(headings.iter(), Heading::command_rank);
    command.first().is_some_and(|command| {
        has_names_beside(command.column) || command.command_rank() == Some(0) && headings.len() > 1
    })
}

/// Whether a cell is a heading that no student could be called, as `Name` is and `Student 2` is not.
pub(super) fn is_name_heading(cell: &str) -> bool {
    let heading = Heading { column: 0, words: words(cell) };
    heading.has(NAME) || heading.words.len() == 1 && heading.name_rank().is_some()
}

/// The words of a cell, in lower case and without accents.
pub(super) fn words(cell: &str) -> Vec<String> {
    let plain = deunicode::deunicode(cell).to_lowercase();
    let words = plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_owned).collect()
}

pub(super) fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

struct Heading {
    column: usize,
    words: Vec<String>,
}

fn headings(row: &Row) -> Vec<Heading> {
    // `sh command.sh` is an entry's command, and no heading.
    let cells = row.cells.iter().enumerate().filter(|(_, cell)| !names_a_file(cell));
    cells.map(|(column, cell)| Heading { column, words: words(cell) }).collect()
}

impl Heading {
    fn has(&self, list: &str) -> bool {
        self.words.iter().any(|word| is_in(list, word))
    }

    /// Whether each word is in one of the lists, or is a filler or a number.
    fn has_only(&self, lists: &[&str]) -> bool {
        let is_listed = |word| lists.iter().chain(&[FILLER]).any(|list| is_in(list, word));
        self.words.iter().all(|word| is_listed(word) || is_numbered(word))
    }

    /// How surely it heads the commands. The lowest rank is the surest.
    fn command_rank(&self) -> Option<usize> {
        if self.has(COMMAND) {
            return Some(usize::from(!self.has_only(&[COMMAND, RUN])));
        }
        let [word] = &self.words[..] else { return None };
        COMMAND_SYNONYMS.iter().position(|list| is_in(list, word)).map(|index| 2 + index)
    }

    /// How surely it heads the names: `Name`, `Student`, `Bot name`, `Team`, and last `File name`.
    fn name_rank(&self) -> Option<usize> {
        let parts = [NAME, STUDENT, WHOLE_NAME, GIVEN_NAME, FAMILY_NAME, OTHER_NAME_PART];
        match (self.has(NAME), self.has(STUDENT)) {
            (false, false) if !self.has(TEAM_OR_ACCOUNT) => None,
            (true, _) if self.has_only(&parts) => Some(0),
            (_, true) if self.has_only(&parts) => Some(1),
            _ if self.has(NOT_A_CONTENDER) => Some(4),
            (true, _) => Some(2),
            _ => Some(3),
        }
    }

    /// Numbered headings count, so that `Student 1` and `Student 2` name a pair.
    fn is_part_of_a_name(&self) -> bool {
        [GIVEN_NAME, FAMILY_NAME, OTHER_NAME_PART].iter().any(|list| self.has(list))
            || self.words.iter().any(|word| is_numbered(word))
    }

    fn cells<'a>(&self, body: &'a [Row]) -> impl Iterator<Item = &'a str> {
        body.iter().map(|row| row.cell(self.column)).filter(|cell| !cell.is_empty())
    }

    /// Whether its column holds something, but no letter.
    fn heads_numbers(&self, body: &[Row]) -> bool {
        self.cells(body).next().is_some()
            && !self.cells(body).any(|cell| cell.contains(char::is_alphabetic))
    }
}

fn is_numbered(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit())
}

/// The headings that share the lowest rank.
fn best<'a, Rank: Ord>(
    headings: impl Iterator<Item = &'a Heading> + Clone,
    rank: impl Fn(&Heading) -> Option<Rank>,
) -> Vec<&'a Heading> {
    let lowest = headings.clone().filter_map(&rank).min();
    headings.filter(|heading| lowest.is_some() && rank(heading) == lowest).collect()
}

/// `Program` may head a degree, and `Orden` the order of the list, so their cells decide first.
fn command_candidates<'a>(headings: &'a [Heading], body: &[Row]) -> Vec<&'a Heading> {
    best(headings.iter(), |heading| {
        let rank = heading.command_rank().filter(|_| !heading.heads_numbers(body))?;
        let lacks =
            |test: fn(&str) -> bool| !heading.has(COMMAND) && !heading.cells(body).any(test);
        Some((lacks(is_command), lacks(may_be_command), rank))
    })
}

/// The best headings for the names, without those that repeat what the others hold.
fn name_candidates<'a>(
    headings: impl Iterator<Item = &'a Heading> + Clone,
    body: &[Row],
) -> Vec<&'a Heading> {
    let mut names = best(headings, |heading| {
        heading.name_rank().map(|rank| (heading.heads_numbers(body), rank))
    });
    let any_has = |list| names.iter().any(|heading| heading.has(list));
    if any_has(WHOLE_NAME) {
        names.retain(|heading| heading.has(WHOLE_NAME));
    } else if any_has(GIVEN_NAME) && any_has(FAMILY_NAME) {
        names.retain(|heading| heading.is_part_of_a_name());
    }
    names
}
