//! Compiles Java's runner, and a bot's files against it.

use std::ffi::OsString;
use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;

use baldosa_arcade::external::{Cause, SourceLanguage};
use baldosa_core::msg;
use tempfile::TempDir;

use crate::files::file_name;
use crate::runner::launch_in_place;
use crate::{BotFiles, Runners};

/// Each run is short, so the JVM's quick compiler serves better than its thorough one.
const QUICK_START: [&str; 3] = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xshare:auto"];
/// The first errors are the useful ones.
const FLAGS: &str =
    "-encoding UTF-8 -J-Dfile.encoding=UTF-8 -g -proc:none -Xmaxerrs 5 -nowarn -d .";
/// The exit status with which `javac` blames the source, and not itself.
const ERRORS_IN_SOURCE: i32 = 1;
const LONGEST_ERRORS: usize = 4 << 10;

fn javac(arguments: impl IntoIterator<Item = OsString>) -> Vec<OsString> {
    let quick_start = QUICK_START.map(|flag| format!("-J{flag}").into());
    let flags = FLAGS.split(' ').map(OsString::from).chain(quick_start);
    ["javac".into()].into_iter().chain(flags).chain(arguments).collect()
}

fn run(mut javac: Command) -> Result<(), Cause> {
    let missing = |_| Cause::CannotStart(msg!("bot-no-interpreter", program = "javac"));
    let output = javac.output().map_err(missing)?;
    let errors = &output.stderr[..output.stderr.len().min(LONGEST_ERRORS)];
    let errors =
        String::from_utf8_lossy(errors).trim_end().replace(&format!(".{MAIN_SEPARATOR}"), "");
    match output.status.code() {
        Some(0) => Ok(()),
        Some(ERRORS_IN_SOURCE) if errors.contains(".java:") => Err(Cause::DoesNotCompile(errors)),
        _ => {
            let cause = errors.lines().next().map_or(output.status.to_string(), str::to_owned);
            Err(Cause::CannotStart(msg!("bot-cannot-start", program = "javac", cause = cause)))
        }
    }
}

pub(crate) fn compile_library(folder: &Path) -> Result<(), Cause> {
    let files = SourceLanguage::Java.runner_files().iter().map(|(name, _)| name.into());
    // Our own files fail only with a JDK that is too old.
    run(launch_in_place(&javac(files), Some(folder)).command)
        .map_err(|_| Cause::CannotStart(msg!("bot-no-interpreter", program = "javac 17")))
}

/// Returns the folder of the bot's classes. They are all put in no package.
pub(crate) fn compile(
    runners: &Runners,
    library: &Path,
    files: &BotFiles,
    main: &Path,
) -> Result<TempDir, Cause> {
    let is_java =
        |name: &&PathBuf| SourceLanguage::of_file(&file_name(name)) == Some(SourceLanguage::Java);
    let source = |name: &Path| {
        let text = files.text(name);
        let class = public_class(&text).map_or_else(|| stem(name), str::to_owned);
        (PathBuf::from(format!("{class}.java")), with_import(&text).into_bytes())
    };
    let others = files.0.keys().filter(is_java).map(|name| source(name));
    let main = source(main);
    let arguments = [
        "-cp".as_ref(),
        library,
        "-sourcepath".as_ref(),
        ".".as_ref(),
        &Path::new(".").join(&main.0),
    ]
    .map(OsString::from);
    let sources = BotFiles(others.chain([main]).collect());
    let launch = runners.launch_in_copy(&javac(arguments), &sources, &[library])?;
    run(launch.command)?;
    Ok(launch.scratch.expect("it ran in a copy"))
}

/// The arguments with which `java` runs the bot whose classes are in `classes`.
pub(crate) fn arguments(library: &Path, classes: &Path, main: &Path) -> Vec<OsString> {
    let files =
        fs::read_dir(classes).into_iter().flatten().flatten().map(|entry| entry.file_name());
    let names = files.filter_map(|file| Some(file.to_str()?.strip_suffix(".class")?.to_owned()));
    let mut names = Vec::from_iter(names.filter(|name| !name.contains('$')));
    names.sort_by_key(|name| (*name != stem(main), name.clone()));
    let start = ["-Xss16m".as_ref(), "-cp".as_ref(), library, "baldosa.Runner".as_ref(), classes];
    let words = QUICK_START.map(OsString::from).into_iter().chain(start.map(OsString::from));
    words.chain(names.into_iter().map(OsString::from)).collect()
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// A file must bear this name, whatever a browser or a course platform has called it.
fn public_class(source: &str) -> Option<&str> {
    source.lines().find_map(|line| {
        let rest = line.strip_prefix("public ")?;
        let rest = rest.trim_start_matches("final ").strip_prefix("class ")?.trim_start();
        rest.split(|c: char| !c.is_alphanumeric() && c != '_').next()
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
