//! Finds and runs the programs that the tasks need.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

pub(crate) fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is in the repository")
}

/// Builds a command that runs at the repository's root. `words` are its space-separated arguments.
pub(crate) fn command(program: impl AsRef<Path>, words: &str) -> Command {
    let mut command = Command::new(program.as_ref());
    command.args(words.split_whitespace()).current_dir(root());
    command
}

pub(crate) fn cargo(words: &str) -> Command {
    command(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()), words)
}

pub(crate) fn passes(command: &mut Command) -> bool {
    let status = command.status();
    let program = command.get_program().display();
    status
        .inspect_err(|error| eprintln!("cannot start {program}: {error}"))
        .is_ok_and(|s| s.success())
}

/// Returns Cargo's output folder, which also contains this program.
pub(crate) fn target() -> PathBuf {
    let program = env::current_exe().expect("a program has a path");
    program.ancestors().nth(2).expect("it is in a profile's folder").to_owned()
}

/// Builds the `baldosa` command in the profile `dev` or `release`.
pub(crate) fn baldosa(profile: &str) -> Option<PathBuf> {
    let folder = target().join(if profile == "dev" { "debug" } else { profile });
    // Building with the whole workspace's features reuses what the tests have already built.
    let scope = if profile == "dev" { "--workspace --tests" } else { "" };
    passes(&mut cargo(&format!("build --quiet --locked --profile {profile} {scope}")))
        .then(|| folder.join(format!("baldosa{}", env::consts::EXE_SUFFIX)))
}

/// The first of these programs that is on the path.
pub(crate) fn find(names: &[&str]) -> Option<PathBuf> {
    let folders = Vec::from_iter(env::split_paths(&env::var_os("PATH")?));
    let endings = if cfg!(windows) { &[".exe", ".cmd"][..] } else { &[""] };
    let files = names.iter().flat_map(|name| endings.iter().map(move |end| format!("{name}{end}")));
    files
        .flat_map(|file| folders.iter().map(move |folder| folder.join(&file)))
        .find(|path| path.is_file())
}

/// Whether all these programs are on the path. It names those that are not.
pub(crate) fn has_all(names: &[&str]) -> bool {
    let missing = Vec::from_iter(names.iter().copied().filter(|name| find(&[name]).is_none()));
    if !missing.is_empty() {
        eprintln!("This task needs {}. See CONTRIBUTING.md.", missing.join(", "));
    }
    missing.is_empty()
}

/// Reports a check that cannot run for lack of a tool. That is a failure only in CI.
pub(crate) fn skip(what: &str, needed: &str) -> bool {
    let is_ci = env::var_os("CI").is_some_and(|value| !value.is_empty());
    eprintln!("{}: {what}. Install {needed}.", if is_ci { "FAILED to run" } else { "SKIPPED" });
    !is_ci
}
