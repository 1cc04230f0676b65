//! Writes the results of a class, or of one student, into a folder.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use baldosa_arcade::Error;
use baldosa_core::{Message, Translator};
use baldosa_course::Assignment;
use baldosa_host::atomic;
use rayon::prelude::*;

use super::archive::zip_of;
use super::{AlikePair, Marked, Student, Submission, Worksheet, feedback};
use crate::CsvFile;
use crate::csv_file::escape_formulas;

const LONGEST_FILE_NAME: usize = 80;

pub struct Outputs<'a> {
    pub assignment: &'a Assignment,
    pub seed: u64,
    /// There is at least one, and each has its mark.
    pub submissions: &'a [Submission],
    pub marks: &'a [Marked],
    pub alike: &'a [AlikePair],
    pub translator: &'a Translator,
}

fn write(path: &Path, bytes: std::io::Result<Vec<u8>>) -> Result<(), Error> {
    let bytes = fs::create_dir_all(path.with_file_name("")).and(bytes);
    atomic::replace(path, &bytes.map_err(|error| Error::writing(path, &error))?)
}

impl Outputs<'_> {
    /// The files that [`Self::write`] puts at the top of its folder.
    pub const FILES: [&'static str; 5] =
        ["report.html", "marks.csv", "feedback.zip", "worksheet.csv", "gradebook.csv"];

    /// Returns the file to upload with the marks, and a warning for each mark that is not in it.
    pub fn write(
        &self,
        folder: &Path,
        worksheet: Option<&Worksheet>,
    ) -> Result<(Option<PathBuf>, Vec<Message>), Error> {
        let names = self.file_names();
        let page = |(submission, marked): (&Submission, &Marked)| {
            feedback::page(&submission.student, marked, self.assignment, self.translator)
        };
        let pages: Vec<String> = self.submissions.par_iter().zip(self.marks).map(page).collect();
        let paths = Vec::from_iter(names.iter().map(|name| format!("feedback/{name}.html")));
        for (path, page) in paths.iter().zip(&pages) {
            write(&folder.join(path), Ok(page.clone().into()))?;
        }
        let in_zip =
            Vec::from_iter(self.submissions.iter().zip(&names).map(|(submission, name)| {
                let suffix =
                    if submission.student.is_on_moodle { "_assignsubmission_file" } else { "" };
                format!("{name}{suffix}/feedback.html")
            }));
        write(
            &folder.join("feedback.zip"),
            zip_of(in_zip.iter().zip(&pages).map(|(name, page)| (&**name, page.as_bytes(), false))),
        )?;
        write(&folder.join("report.html"), Ok(self.class_report(&paths).into()))?;
        write(&folder.join("marks.csv"), self.marks_file())?;
        let Some(worksheet) = worksheet else { return Ok((None, Vec::new())) };
        let path = folder.join(worksheet.file_name());
        let filled = worksheet.filled(self.marks, self.assignment, self.translator);
        let (bytes, warnings) = filled.map_err(|error| Error::writing(&path, &error))?;
        write(&path, Ok(bytes))?;
        Ok((Some(path), warnings))
    }

    /// A name for each student that no other has, and that any system takes. Moodle reads the id
    /// that ends it, and is confused by any other underscore.
    fn file_names(&self) -> Vec<String> {
        let mut taken = BTreeSet::new();
        let name = |Submission { student, .. }: &Submission| {
            let plain = student
                .name
                .chars()
                .map(|c| if c.is_alphanumeric() || "-@.".contains(c) { c } else { ' ' });
            let plain = Vec::from_iter(String::from_iter(plain).split_whitespace()).join(" ");
            let plain =
                plain[..plain.floor_char_boundary(LONGEST_FILE_NAME)].trim_matches([' ', '.']);
            let id = student.id.as_ref().map_or(String::new(), |id| format!("_{id:.20}"));
            let numbered = (1..).map(|copy| match copy {
                1 if !plain.is_empty() => format!("{plain}{id}"),
                _ => format!("{plain} ({copy}){id}").trim_start().to_owned(),
            });
            numbered
                .into_iter()
                .find(|name| taken.insert(name.to_lowercase()))
                .expect("some number is free")
        };
        self.submissions.iter().map(name).collect()
    }

    fn marks_file(&self) -> std::io::Result<Vec<u8>> {
        let steps = String::from_iter(
            self.marks[0].report.steps.iter().map(|step| format!("{},", step.id)),
        );
        let mut bytes = Vec::new();
        let mut file =
            CsvFile::new(&mut bytes, &format!("student,id,email,mark,max,{steps}problem"))?;
        for (Submission { student, .. }, marked) in self.submissions.iter().zip(self.marks) {
            let text =
                |text: Option<&String>| text.map_or(String::new(), |text| escape_formulas(text));
            let mark = |mark: f64| if marked.is_final { mark.to_string() } else { String::new() };
            let who = [Some(&student.name), student.id.as_ref(), student.email.as_ref()].map(text);
            let total = [mark(marked.report.mark), marked.report.max.to_string()];
            let steps = marked.report.steps.iter().map(|step| mark(step.mark));
            file.row(
                who.into_iter().chain(total).chain(steps).chain([text(marked.problem.as_ref())]),
            )?;
        }
        drop(file);
        Ok(bytes)
    }
}

/// Writes one student's page and each step's replay. Returns the page's path, and each replay's.
pub fn write_feedback(
    folder: &Path,
    student: &Student,
    marked: &Marked,
    assignment: &Assignment,
    translator: &Translator,
) -> Result<(PathBuf, Vec<Option<PathBuf>>), Error> {
    let page = folder.join(format!("{}.html", assignment.id));
    write(&page, Ok(feedback::page(student, marked, assignment, translator).into()))?;
    let replays = marked.report.steps.iter().map(|step| {
        let path = folder.join(feedback::replay_name(assignment, step));
        step.replay
            .as_ref()
            .map(|replay| write(&path, Ok(replay.to_json().into())).map(|()| path))
            .transpose()
    });
    Ok((page, replays.collect::<Result<_, _>>()?))
}
