//! Moodle's grading worksheet or Canvas's gradebook: tells who is in the class, and takes the marks.

use std::io;
use std::path::Path;

use baldosa_arcade::Error;
use baldosa_core::{Diagnostic, Language, Message, Translator, msg, text};
use baldosa_course::Assignment;
use baldosa_host::files;

use super::{Marked, Student, Submission, format_mark, plain_words};
use crate::archive_error;
use crate::csv_file::escape_formulas;

const MAX_KIB: usize = 8 << 10;
const MOST_ROWS: usize = 10_000;

// Each column's headings, in lower case and without accents, the English one first.
const MOODLE_ID: &[&str] = &["identifier", "identificador"];
const MOODLE_NAME: &[&str] = &["full name", "nombre completo"];
const MOODLE_GRADE: &[&str] = &["grade", "calificacion"];
const MOODLE_MAXIMUM: &[&str] = &["maximum grade", "calificacion maxima"];
const MOODLE_UNLOCKED: &[&str] = &["grade can be changed", "la calificacion puede ser cambiada"];
const MOODLE_COMMENT: &[&str] = &["feedback comments", "comentarios de retroalimentacion"];
const CANVAS_ID: &[&str] = &["id"];
const CANVAS_NAME: &[&str] = &["student", "estudiante", "alumno"];
const CANVAS_MAXIMUM: &[&str] = &["points possible", "puntos posibles"];
const EMAIL: &[&str] = &[
    "email address",
    "direccion de correo",
    "direccion email",
    "correo electronico",
    "sis login id",
];

pub struct Worksheet {
    separator: u8,
    /// Every row of the file, to be written back.
    rows: Vec<Vec<String>>,
    header: usize,
    is_moodle: bool,
    id: usize,
    grade: usize,
    /// The rows of students, each with the index of its submission once they have been matched.
    students: Vec<(usize, Option<usize>)>,
}

impl Worksheet {
    /// `column` chooses among the assignments of a gradebook.
    pub fn read(path: &Path, assignment: &Assignment, column: Option<&str>) -> Result<Self, Error> {
        let text = files::read(path).map_err(|error| archive_error(path).unwrap_or(error))?;
        let invalid =
            |diagnostic: Diagnostic| Error::invalid(&path.to_string_lossy(), "", diagnostic);
        text::check_size(&text, MAX_KIB).map_err(invalid)?;
        let found = [b',', b';', b'\t']
            .into_iter()
            .find_map(|separator| Self::with_separator(&text, separator));
        let sheet = found
            .ok_or_else(|| msg!("class-not-a-worksheet"))
            .and_then(|sheet| sheet.with_grades_in(assignment, column));
        sheet.map_err(|message| invalid(Diagnostic::error("invalid-worksheet", message)))
    }

    fn with_separator(text: &str, separator: u8) -> Option<Self> {
        let mut reader = csv::ReaderBuilder::new();
        let reader = reader
            .has_headers(false)
            .flexible(true)
            .delimiter(separator)
            .from_reader(text.as_bytes());
        let records = reader.into_records().flatten().take(MOST_ROWS + 1);
        let rows =
            Vec::from_iter(records.map(|record| Vec::from_iter(record.iter().map(str::to_owned))));
        let (header, (is_moodle, id)) = rows.iter().enumerate().find_map(|(index, row)| {
            let canvas = || Some((false, find(row, CANVAS_NAME).and(find(row, CANVAS_ID))?));
            Some((index, find(row, MOODLE_ID).map(|id| (true, id)).or_else(canvas)?))
        })?;
        let mut sheet =
            Self { separator, rows, header, is_moodle, id, grade: 0, students: Vec::new() };
        sheet.students = (header + 1..sheet.rows.len())
            .filter(|&row| sheet.id_in(row).is_some())
            .map(|row| (row, None))
            .collect();
        Some(sheet)
    }

    fn with_grades_in(
        self,
        assignment: &Assignment,
        column: Option<&str>,
    ) -> Result<Self, Message> {
        let headings = &self.rows[self.header];
        if self.rows.len() > MOST_ROWS {
            return Err(msg!("lab-roster-too-many-rows", most = MOST_ROWS));
        } else if self.students.is_empty() {
            return Err(msg!("class-worksheet-empty"));
        } else if self.is_moodle {
            return Ok(Self {
                grade: find(headings, MOODLE_GRADE).ok_or_else(|| msg!("class-no-grade-column"))?,
                ..self
            });
        }
        // Canvas heads an assignment's column with its title, and its number in brackets.
        let is_assignment = |&index: &usize| {
            let number =
                headings[index].trim().strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
            number.is_some_and(|(_, number)| number.parse::<u64>().is_ok())
        };
        let all = Vec::from_iter((0..headings.len()).filter(is_assignment));
        let own_names = [
            &*assignment.id,
            assignment.title.get(Language::English),
            assignment.title.get(Language::Spanish),
        ];
        let names = Vec::from_iter(
            column
                .as_ref()
                .map_or(&own_names[..], std::slice::from_ref)
                .iter()
                .map(|name| plain_words(name)),
        );
        let is_named = |index: &&usize| {
            let words = plain_words(&headings[**index]);
            column.is_none() && all.len() == 1
                || names
                    .iter()
                    .any(|name| words.windows(name.len().max(1)).any(|part| part == name))
        };
        match Vec::from_iter(all.iter().filter(is_named))[..] {
            [&grade] => Ok(Self { grade, ..self }),
            _ if all.is_empty() => Err(msg!("class-no-grade-column")),
            _ => Err(msg!(
                "class-which-column",
                known = Message::list(all.iter().map(|&index| headings[index].as_str()))
            )),
        }
    }

    fn cell(&self, row: usize, headings: &[&str]) -> Option<&str> {
        let cell = self.rows[row].get(find(&self.rows[self.header], headings)?)?;
        Some(cell.trim_matches(text::is_blank)).filter(|cell| !cell.is_empty())
    }

    /// The number at the end of `Participant 4071`, or Canvas's own.
    fn id_in(&self, row: usize) -> Option<&str> {
        let cell = self.rows[row].get(self.id)?.trim_matches(text::is_blank);
        let number = &cell[cell.trim_end_matches(|c: char| c.is_ascii_digit()).len()..];
        Some(number).filter(|number| !number.is_empty() && (self.is_moodle || *number == cell))
    }

    fn student_in(&self, row: usize) -> Student {
        let name = self.cell(row, if self.is_moodle { MOODLE_NAME } else { CANVAS_NAME });
        Student {
            name: text::printable(name.unwrap_or(self.rows[row][self.id].trim())),
            id: self.id_in(row).map(str::to_owned),
            email: self.cell(row, EMAIL).filter(|email| email.contains('@')).map(text::printable),
            group: None,
            is_on_moodle: self.is_moodle,
        }
    }

    /// Gives each submission its row's name, id and e-mail, and adds an empty submission for each row
    /// that has none. Returns a warning for each submission that has no row.
    pub fn match_with(&mut self, submissions: &mut Vec<Submission>) -> Vec<Message> {
        let listed = Vec::from_iter(self.students.iter().map(|&(row, _)| self.student_in(row)));
        let listed_names = Vec::from_iter(listed.iter().map(sorted_name));
        let mut warnings = Vec::new();
        for (index, Submission { student, .. }) in submissions.iter_mut().enumerate() {
            let name = sorted_name(student);
            let is_same = |&at: &usize| match (
                &student.id,
                student.email.as_ref().zip(listed[at].email.as_ref()),
            ) {
                (Some(_), _) => student.id == listed[at].id,
                (None, Some((email, other))) => email.eq_ignore_ascii_case(other),
                (None, None) => {
                    name == listed_names[at] || listed[at].id.as_ref() == Some(&student.name)
                }
            };
            match Vec::from_iter((0..listed.len()).filter(is_same))[..] {
                [at] if self.students[at].1.is_none() => {
                    self.students[at].1 = Some(index);
                    let has_name = self
                        .cell(
                            self.students[at].0,
                            if self.is_moodle { MOODLE_NAME } else { CANVAS_NAME },
                        )
                        .is_some();
                    let name = if has_name { &listed[at].name } else { &student.name }.clone();
                    let email = listed[at].email.clone().or(student.email.take());
                    *student =
                        Student { name, email, group: student.group.take(), ..listed[at].clone() };
                }
                [] => warnings.push(msg!("class-not-in-worksheet", name = student.name.as_str())),
                _ => warnings.push(msg!("class-several-rows", name = student.name.as_str())),
            }
        }
        for ((_, submission), student) in
            self.students.iter_mut().zip(listed).filter(|((_, found), _)| found.is_none())
        {
            *submission = Some(submissions.len());
            submissions.push(Submission { student, code: Err(msg!("class-nothing")) });
        }
        warnings
    }

    pub(super) fn file_name(&self) -> &'static str {
        if self.is_moodle { "worksheet.csv" } else { "gradebook.csv" }
    }

    /// The file with the marks filled in, and a warning for each that could not be.
    pub(super) fn filled(
        &self,
        marks: &[Marked],
        assignment: &Assignment,
        translator: &Translator,
    ) -> io::Result<(Vec<u8>, Vec<Message>)> {
        let (mut rows, mut warnings) = (self.rows.clone(), Vec::new());
        for &(row, submission) in &self.students {
            let Some(marked) = submission.map(|index| &marks[index]) else { continue };
            let mut fill = |column: usize, text: String| {
                let length = rows[row].len().max(column + 1);
                rows[row].resize(length, String::new());
                rows[row][column] = text;
            };
            match self.grade_for(row, marked) {
                _ if !marked.is_final => {}
                Ok(grade) => fill(self.grade, grade),
                Err(id) => warnings.push(msg!(id, name = self.student_in(row).name)),
            }
            // A comment of the teacher's own stays.
            let is_free =
                self.cell(row, MOODLE_COMMENT).is_none_or(|old| old.starts_with(&assignment.id));
            if let Some(column) = find(&self.rows[self.header], MOODLE_COMMENT).filter(|_| is_free)
            {
                fill(column, comment(marked, assignment, translator.language()));
            }
        }
        let byte_order_mark = Vec::from("\u{feff}");
        let mut writer = csv::WriterBuilder::new()
            .flexible(true)
            .delimiter(self.separator)
            .from_writer(byte_order_mark);
        // Neither platform takes a title above the headings.
        rows[self.header..].iter().try_for_each(|row| writer.write_record(row))?;
        Ok((writer.into_inner().map_err(|error| error.into_error())?, warnings))
    }

    /// The mark, scaled to the row's maximum; or the id of a warning.
    fn grade_for(&self, row: usize, marked: &Marked) -> Result<String, &'static str> {
        if self.cell(row, MOODLE_UNLOCKED).is_some_and(|cell| cell.eq_ignore_ascii_case("no")) {
            return Err("class-grade-locked");
        }
        let maximum = match self.is_moodle {
            true => self.cell(row, MOODLE_MAXIMUM),
            false => (self.rows.iter().find(|row| find(row, CANVAS_MAXIMUM).is_some()))
                .and_then(|row| Some(row.get(self.grade)?.trim())),
        };
        let (scale, mark) = match maximum {
            Some(maximum) => parse_maximum(maximum).ok_or("class-no-maximum")?,
            None => return Err("class-no-maximum"),
        };
        let is_spanish = self.is_moodle && find(&self.rows[self.header], &MOODLE_ID[..1]).is_none();
        let has_comma = mark.map_or(is_spanish, |mark| mark == ',');
        let exact = marked.report.mark / f64::from(marked.report.max) * scale;
        let grade = format!("{:.2}", exact.min((scale * 100.0 + 1e-6).floor() / 100.0));
        Ok(if has_comma { grade.replace('.', ",") } else { grade })
    }
}

fn find(row: &[String], headings: &[&str]) -> Option<usize> {
    let cells = Vec::from_iter(row.iter().map(|cell| plain_words(cell).join(" ")));
    headings.iter().find_map(|heading| cells.iter().position(|cell| cell == heading))
}

/// A name's words in alphabetical order, since a list may put the surname first.
fn sorted_name(student: &Student) -> Vec<String> {
    let mut words = plain_words(&student.name);
    words.sort();
    words
}

/// Reads `100`, `100.00` or `1.000,00`, and returns the decimal mark too. `1,000` could mean two
/// things, and is refused.
fn parse_maximum(text: &str) -> Option<(f64, Option<char>)> {
    let (whole, decimals) = text.rsplit_once(['.', ',']).unwrap_or((text, "0"));
    let mark = text.chars().rfind(|c| ".,".contains(*c));
    let number: f64 = format!("{}.{decimals}", whole.replace(['.', ',', ' '], "")).parse().ok()?;
    (number > 0.0 && number.is_finite() && decimals.len() != 3).then_some((number, mark))
}

fn comment(marked: &Marked, assignment: &Assignment, language: Language) -> String {
    let steps =
        marked.report.steps.iter().map(|step| {
            format!("{} {}/{}", step.title, format_mark(step.mark, language), step.max)
        });
    let text = marked.problem.clone().unwrap_or_else(|| Vec::from_iter(steps).join(" · "));
    // Moodle shows a comment as HTML.
    escape_formulas(&format!("{}: {}", assignment.id, text.replace('<', "‹").replace('>', "›")))
}
