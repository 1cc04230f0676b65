//! Checks the Python code, in a virtual environment of its own under `target`.

use std::fs;
use std::path::PathBuf;

use crate::programs::{command, find, passes, root, skip, target};

const GET_PYTHON: &str = "Python 3.10 or later, with venv (https://python.org)";

pub(crate) fn lint() -> bool {
    with_tools("Python's lints", |python| {
        let starters = ["snake", "vacuum", "workshop"]
            .map(|game| format!("mypy --strict crates/{game}/starters"));
        let checks = ["ruff check", "ruff format --check"]
            .into_iter()
            .chain(starters.iter().map(String::as_str));
        checks.into_iter().all(|words| passes(&mut command(&python, &format!("-m {words}"))))
    })
}

fn with_tools(what: &str, work: impl FnOnce(PathBuf) -> bool) -> bool {
    let Some(system) = find(&["python3", "python"]) else { return skip(what, GET_PYTHON) };
    let folder = target().join("venv");
    let python = folder.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
    let (wanted, installed) =
        (root().join("xtask/requirements.txt"), folder.join("requirements.txt"));
    let is_ready = fs::read(&installed).ok() == fs::read(&wanted).ok()
        || passes(command(system, "-m venv").arg(&folder))
            && passes(
                command(&python, "-m pip install --quiet --disable-pip-version-check -r")
                    .arg(&wanted),
            )
            && fs::copy(wanted, installed).is_ok();
    is_ready && work(python)
}
