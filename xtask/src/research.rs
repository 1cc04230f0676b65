//! The checks that need PyTorch: the baselines, and the tools that researchers train with.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::programs::{baldosa, passes, root};
use crate::python::{self, python};

/// Each has a list of requirements and a script, in `python/interop`.
const TOOLS: [&str; 5] = ["sb3", "torchrl", "supersuit", "rllib", "minari"];

pub(crate) fn smoke_test() -> bool {
    let (Some(venv), Some(program)) = (torch_venv("dev"), baldosa("dev")) else { return false };
    passes(&mut python(&venv, "-m mypy python/baldosa/baselines benchmarks/baselines.py"))
        && passes(
            with_package(&venv, "-m pytest --quiet python/tests/baselines_smoke.py")
                .env("BALDOSA", program),
        )
}

pub(crate) fn baselines(flags: &[String]) -> bool {
    torch_venv("training")
        .is_some_and(|venv| passes(with_package(&venv, "benchmarks/baselines.py").args(flags)))
}

/// Each tool gets a virtual environment of its own, as they need different versions of Gymnasium.
pub(crate) fn interop(names: &[String]) -> bool {
    if let Some(unknown) = names.iter().find(|name| !TOOLS.contains(&name.as_str())) {
        eprintln!("there is no tool {unknown}; there are: {}", TOOLS.join(", "));
        return false;
    }
    let Some(torch) = torch_venv("training").and_then(|venv| site_packages(&venv)) else {
        return false;
    };
    let trains = |tool: &str| {
        // PyTorch takes gigabytes, so they all use one copy of it.
        let share_torch = |venv: &Path| {
            let link = site_packages(venv).map(|folder| folder.join("torch.pth"));
            link.is_some_and(|link| fs::write(link, torch.to_string_lossy().as_bytes()).is_ok())
        };
        let requirements = format!("python/interop/{tool}.txt");
        python::prepared_venv(&format!("interop-{tool}"), &requirements, share_torch).is_some_and(
            |venv| passes(&mut with_package(&venv, &format!("python/interop/with_{tool}.py"))),
        )
    };
    let chosen =
        TOOLS.into_iter().filter(|&tool| names.is_empty() || names.iter().any(|it| it == tool));
    chosen.filter(|tool| !trains(tool)).count() == 0
}

/// Builds the package with this profile, and returns a virtual environment that has PyTorch.
fn torch_venv(profile: &str) -> Option<PathBuf> {
    python::venv("torch", "xtask/requirements-torch.txt").filter(|_| python::build(profile))
}

/// Python, with the package that was last built on its path.
fn with_package(venv: &Path, words: &str) -> Command {
    let mut command = python(venv, words);
    command.env("PYTHONPATH", root().join("python"));
    command
}

fn site_packages(venv: &Path) -> Option<PathBuf> {
    let mut ask = python(venv, "-c");
    let answer = ask.arg("import sysconfig; print(sysconfig.get_path('purelib'))").output().ok()?;
    Some(String::from_utf8(answer.stdout).ok()?.trim().into())
}
