//! Compiles a bot's Java file with its runner.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::{fs, io};

use baldosa_arcade::external::Cause;
use baldosa_arcade::io_cause;
use baldosa_core::msg;

const CLASSES: &str = "classes";
const BOT: &str = "bot";
/// The first errors are the useful ones, and the log keeps only its end.
const FLAGS: &str = "-encoding UTF-8 -J-Dfile.encoding=UTF-8 -g -proc:none -Xmaxerrs 5 -nowarn";

/// `library` names the runner's files in `folder`. Returns the arguments with which `java` runs
/// the bot, or the compiler's errors.
pub(crate) fn compile<'a>(
    folder: &Path,
    library: impl Iterator<Item = &'a str>,
    path: &Path,
    source: &str,
) -> Result<Result<Vec<OsString>, String>, Cause> {
    let compile = || -> io::Result<_> {
        let class = path.file_stem().unwrap_or_default().to_string_lossy();
        let copy = Path::new(BOT).join(format!("{class}.java"));
        fs::create_dir(folder.join(BOT))?;
        fs::write(folder.join(&copy), with_import(source))?;
        let mut javac = Command::new("javac");
        javac.current_dir(folder).args(FLAGS.split(' ')).args(["-d", CLASSES]);
        // The bot may use the classes in the files beside it.
        javac.arg("-sourcepath").arg(std::path::absolute(path)?.with_file_name(""));
        let output = javac.args(library).arg(copy).output()?;
        if !output.status.success() {
            return Ok(Err(String::from_utf8_lossy(&output.stderr).trim_end().to_owned()));
        }
        let classes = folder.join(CLASSES);
        let mut names = class_names(&classes)?;
        names.sort_by_key(|name| (*name != class, name.clone()));
        let start = ["-cp".into(), classes.into(), "baldosa.Runner".into()];
        Ok(Ok(start.into_iter().chain(names.into_iter().map(OsString::from)).collect()))
    };
    compile().map_err(|error| {
        Cause::CannotStart(msg!("bot-cannot-start", program = "javac", cause = io_cause(&error)))
    })
}

/// Imports the library, and drops the `package` line that an IDE adds. Each line keeps its number.
fn with_import(source: &str) -> String {
    let lines = source.lines().map(|line| match line.trim_start().strip_prefix("package ") {
        Some(rest) => rest.split_once(';').map_or(line, |(_, after)| after),
        None => line,
    });
    format!("import baldosa.*; {}", Vec::from_iter(lines).join("\n"))
}

/// The top-level classes that are in no package.
fn class_names(folder: &Path) -> io::Result<Vec<String>> {
    let files = fs::read_dir(folder)?.flatten().map(|entry| entry.file_name());
    let names = files.filter_map(|file| Some(file.to_str()?.strip_suffix(".class")?.to_owned()));
    Ok(names.filter(|name| !name.contains('$')).collect())
}
