//! Builds and checks the Python package, in a virtual environment of its own under `target`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::programs::{baldosa, command, find, passes, root, skip, target};

const GET_PYTHON: &str = "Python 3.11 or later, with venv (https://python.org)";
/// Has the default bots win each game.
pub(crate) const PLAY: &str = "import baldosa; \
    assert all(baldosa.evaluate(bot, game, episodes=1)[0].won for game, bot in \
    [('snake', 'planner'), ('vacuum', 'planner'), ('workshop', 'crew')]); print(baldosa.__file__)";

pub(crate) fn lint() -> bool {
    with_tools("Python's lints", |venv| {
        let starters =
            ["snake/starters", "snake/starters/versus", "vacuum/starters", "workshop/starters"]
                .map(|folder| format!("mypy crates/{folder}/bot.py"));
        // The baselines are checked with their smoke test, where PyTorch is installed.
        let types = "mypy --exclude baselines python/baldosa python/examples python/suite \
            benchmarks crates/arcade/runners/python";
        let checks = ["ruff check", "ruff format --check", types];
        let mut checks = checks.into_iter().chain(starters.iter().map(String::as_str));
        checks.all(|words| passes(&mut python(venv, &format!("-m {words}"))))
    })
}

/// Runs the tests that need the example game in the package.
pub(crate) fn test_example_game() -> bool {
    with_tools("the Python tests", |venv| {
        develop(venv, "dev --features example-game")
            && passes(&mut python(venv, "-m pytest --quiet python/tests/example_game.py"))
    })
}

pub(crate) fn test(filter: &[String]) -> bool {
    with_tools("the Python tests", |venv| {
        let Some(program) = baldosa("dev").filter(|_| develop(venv, "dev")) else { return false };
        let mut tests = python(venv, "-m pytest --quiet");
        let word = filter.first().filter(|word| !word.starts_with('-'));
        let status =
            tests.args(word.iter().flat_map(|word| ["-k", word])).env("BALDOSA", program).status();
        // pytest has a separate exit status for when a filter matches no test.
        status.is_ok_and(|status| status.success() || word.is_some() && status.code() == Some(5))
    })
}

/// Builds the native module, into `python/baldosa`.
pub(crate) fn build(profile: &str) -> bool {
    with_tools("the Python package", |venv| develop(venv, profile))
}

/// Runs a script against the same build of the package that users get.
pub(crate) fn run(script: &str, arguments: &[String]) -> bool {
    with_tools(script, |venv| {
        develop(venv, "training") && passes(python(venv, script).args(arguments))
    })
}

/// Installs a wheel, a source package and this repository's last commit, each into a new virtual
/// environment outside it, and plays there.
pub(crate) fn installs(folder: &Path) -> bool {
    with_tools("the installs", |venv| {
        let build = |words| passes(python(venv, words).arg(folder));
        let are_built = build("-m maturin build --out") && build("-m maturin sdist --out");
        let packages = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut sources =
            Vec::from_iter(packages.map(|package| package.path().display().to_string()));
        sources.push(format!("git+file://{}", root().display()));
        let installs = |(source, number): (&String, u8)| {
            let fresh = folder.join(number.to_string());
            passes(python(venv, "-m venv").arg(&fresh))
                && passes(
                    python(&fresh, "-m pip install --quiet")
                        .arg(source)
                        .current_dir(folder)
                        .env("CARGO_TARGET_DIR", target()),
                )
                && passes(python(&fresh, "-c").arg(PLAY).current_dir(folder))
        };
        are_built && sources.iter().zip(0..).all(installs)
    })
}

pub(crate) fn python(venv: &Path, words: &str) -> Command {
    tool(venv, "python", words)
}

/// A program of a virtual environment, which is active while it runs.
pub(crate) fn tool(venv: &Path, name: &str, words: &str) -> Command {
    let bin = venv.join(if cfg!(windows) { "Scripts" } else { "bin" });
    let mut tool = command(bin.join(name), words);
    let folders = std::env::var_os("PATH").unwrap_or_default();
    let path = std::env::join_paths([bin].into_iter().chain(std::env::split_paths(&folders)));
    tool.env("VIRTUAL_ENV", venv)
        .env("PATH", path.unwrap_or(folders))
        .env("PIP_DISABLE_PIP_VERSION_CHECK", "1");
    tool
}

/// Builds the package into the virtual environment. Flags may follow the name of the profile.
fn develop(venv: &Path, profile: &str) -> bool {
    passes(&mut python(venv, &format!("-m maturin develop --quiet --profile {profile}")))
}

fn with_tools(what: &str, work: impl FnOnce(&Path) -> bool) -> bool {
    if find(&["python3", "python"]).is_none() {
        return skip(what, GET_PYTHON);
    }
    venv("venv", "xtask/requirements.txt").is_some_and(|venv| work(&venv))
}

/// Returns a virtual environment under `target`, with the packages that a file lists.
pub(crate) fn venv(name: &str, requirements: &str) -> Option<PathBuf> {
    prepared_venv(name, requirements, |_| true)
}

/// Like `venv`, but a new environment is given to `prepare` before anything is installed in it.
pub(crate) fn prepared_venv(
    name: &str,
    requirements: &str,
    prepare: impl FnOnce(&Path) -> bool,
) -> Option<PathBuf> {
    let (system, venv) = (find(&["python3", "python"])?, target().join(name));
    let (wanted, installed) = (root().join(requirements), venv.join("requirements.txt"));
    let is_ready = fs::read(&installed).ok() == fs::read(&wanted).ok()
        || passes(command(system, "-m venv").arg(&venv))
            && prepare(&venv)
            && passes(python(&venv, "-m pip install --quiet --no-compile -r").arg(&wanted))
            && fs::copy(wanted, installed).is_ok();
    is_ready.then_some(venv)
}
