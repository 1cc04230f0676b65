//! The project's chores, run as `cargo xtask TASK`.

mod page;
mod pictures;
mod programs;
mod python;

use std::env;
use std::process::ExitCode;

use programs::{baldosa, cargo, passes};

const USAGE: &str = "\
usage: cargo xtask TASK [ARGUMENT]...

  test [FILTER]   run every test, in Rust, a browser and Python, or those whose name holds FILTER
  lint            check the formatting, and run clippy, Biome, tsc, ruff and mypy
  bench           measure the simulators' speed and the default bots' results
  peers [FLAG]... measure the Python package beside its peers; see --help
  installs        install the Python package in each way, outside this folder
  protocol        measure the ticks a second of an outside bot
  planners        judge Snake's and the vacuum's planners by their targets
  campaign [N]... play Workshop's levels, or those numbered, and judge its bots by their targets
  generators [G]  make 200 levels of each game, or of game G, and judge them by their targets
  school          load the server with 100 rooms of four clients
  pictures        film the games for the README";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let passed = match arguments.split_first().map(|(task, rest)| (task.as_str(), rest)) {
        Some(("test", rest)) => {
            passes(cargo("test --workspace --locked --no-fail-fast").args(rest))
                & page::test(rest)
                & python::test(rest)
        }
        Some(("lint", [])) => {
            passes(&mut cargo("fmt --all --check"))
                && passes(&mut cargo("clippy --workspace --all-targets --locked -- -D warnings"))
                && page::lint()
                && python::lint()
        }
        Some(("bench", [])) => passes(&mut bench("baldosa-lab", "figures")),
        Some(("peers", rest)) => python::run("benchmarks/peers.py", rest),
        Some(("installs", [])) => python::installs(),
        Some(("protocol", [])) => passes(&mut bench("baldosa-lab", "protocol")),
        Some(("planners", [])) => {
            passes(&mut bench("baldosa-snake", "planner"))
                & passes(&mut bench("baldosa-vacuum", "planner"))
        }
        Some(("campaign", rest)) => passes(bench("baldosa-workshop", "campaign").args(rest)),
        Some(("generators", rest)) => passes(bench("baldosa-lab", "generators").args(rest)),
        Some(("school", [])) => baldosa("release")
            .is_some_and(|program| passes(bench("baldosa-web", "school").env("BALDOSA", program))),
        Some(("pictures", [])) => pictures::film(),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn bench(package: &str, name: &str) -> std::process::Command {
    cargo(&format!("bench --package {package} --bench {name} --locked --"))
}
