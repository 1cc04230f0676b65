//! The project's tasks, run as `cargo xtask TASK`.

mod code_tools;
mod dist;
mod files;
mod fuzz;
mod installs;
mod page;
mod pictures;
mod programs;
mod python;
mod research;
mod site;
mod toolchain;
mod windows;

use std::process::ExitCode;
use std::{env, fs};

use programs::{baldosa, cargo, command, passes};

const USAGE: &str = "\
usage: cargo xtask TASK [ARGUMENT]...

  test [FILTER]   run the tests, in Rust, a browser and Python, or those whose name holds FILTER
  lint            check the formatting, and run clippy, Biome, tsc, ruff and mypy
  slow-page [F]   run the slow browser tests, or those whose name holds F
  example-game    put the example game in the catalog, and test it in every front end
  code-tools      add Python and the full code editor to the page, from npm
  site            build the static site, in target/site
  site-speed      measure the site's pace with the browser slowed fourfold
  dist            build the downloads, in target/dist, and try the Linux ones
  windows         build for Windows, and test under Wine
  browsers        play in Firefox and WebKit, on the site and under serve
  bench           measure the simulators' speed and the default bots' results
  peers [FLAG]... measure the Python package beside its peers; see --help
  version-1       measure the speed of version 1 of the environments
  suite           check and play every level of the benchmark's suite
  baselines [F].. train the baselines and print their table, or with `smoke` only try them
  interop [T]...  train with each research tool, or with those named
  installs        install the command and the Python package in each way, outside this folder
  limits          measure how oversized input is refused, and how time and memory grow with the work
  marking [A]...  time the marking of a class of 100, for each assignment or those named
  fuzz S [T]...   fuzz each reader, or the targets T, for S seconds; needs cargo-fuzz
  protocol        measure the ticks a second of an external bot
  planners        judge Snake's and the vacuum's planners by their targets
  versus          play each of Snake Versus's bots against the one before it
  versus-speed    measure the steps a second of Snake Versus in Python
  campaign [N]... play Workshop's levels, or those numbered, and judge its bots by their targets
  mixes [S N]     measure how often Workshop's crew wins on N random mixes of hazards, from seed S
  generators [G]  make 200 levels of each game, or of game G, and judge them by their targets
  school          load the server with 100 rooms of four clients
  pictures        record GIFs of the games for the README";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let passed = match arguments.split_first().map(|(task, rest)| (task.as_str(), rest)) {
        Some(("test", rest)) => {
            // They come first, so that the program is built only once.
            (programs::find(&["npm"]).is_none() || code_tools::add())
                & passes(cargo("test --workspace --locked --no-fail-fast").args(rest))
                & page::test(rest, false)
                & python::test(rest)
        }
        Some(("slow-page", rest)) => code_tools::add() && page::test(rest, true),
        Some(("example-game", [])) => example_game(),
        Some(("lint", [])) => {
            passes(&mut cargo("fmt --all --check"))
                && passes(&mut cargo(
                    "clippy --workspace --all-targets --all-features --locked -- -D warnings",
                ))
                && page::lint()
                && python::lint()
        }
        Some(("code-tools", [])) => code_tools::add(),
        Some(("site", [])) => site::build().is_some(),
        Some(("site-speed", [])) => page::site_speed(),
        Some(("dist", [])) => dist::build(),
        Some(("windows", [])) => windows::test(),
        Some(("browsers", [])) => page::other_browsers(),
        Some(("bench", [])) => passes(&mut bench("baldosa-lab", "figures")),
        Some(("peers", rest)) => python::run("benchmarks/peers.py", rest),
        Some(("version-1", [])) => python::run("benchmarks/version_1.py", &[]),
        Some(("suite", [])) => python::run("python/suite/check.py", &[]),
        Some(("baselines", [word])) if word == "smoke" => research::smoke_test(),
        Some(("baselines", rest)) => research::baselines(rest),
        Some(("interop", rest)) => research::interop(rest),
        Some(("installs", [])) => {
            let folder = env::temp_dir().join(format!("baldosa-installs-{}", std::process::id()));
            let passed = fs::create_dir(&folder).is_ok()
                && installs::command_line(&folder) & python::installs(&folder.join("python"));
            fs::remove_dir_all(folder).ok();
            passed
        }
        Some(("limits", [])) => baldosa("release")
            .is_some_and(|program| passes(command("python3", "benchmarks/limits.py").arg(program))),
        Some(("marking", rest)) => baldosa("release").is_some_and(|program| {
            passes(command("python3", "benchmarks/marking.py").arg(program).args(rest))
        }),
        Some(("fuzz", [seconds, names @ ..])) => fuzz::run(seconds, names),
        Some(("protocol", [])) => passes(&mut bench("baldosa-lab", "protocol")),
        Some(("planners", [])) => {
            passes(&mut bench("baldosa-snake", "planner"))
                & passes(&mut bench("baldosa-vacuum", "planner"))
        }
        Some(("versus", [])) => passes(&mut bench("baldosa-snake", "versus")),
        Some(("versus-speed", [])) => python::run("benchmarks/versus.py", &[]),
        Some(("campaign", rest)) => passes(bench("baldosa-workshop", "campaign").args(rest)),
        Some(("mixes", rest)) => passes(bench("baldosa-workshop", "mixes").args(rest)),
        Some(("generators", rest)) => passes(bench("baldosa-lab", "generators").args(rest)),
        Some(("school", [])) => baldosa("release")
            .is_some_and(|program| passes(bench("baldosa-web", "school").env("BALDOSA", program))),
        Some(("pictures", [])) => pictures::record(),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// With the example game in the catalog, runs the suites that cover every game, and that game's
/// own.
fn example_game() -> bool {
    let test = "test --workspace --locked --features baldosa/example-game";
    passes(&mut cargo(&format!(
        "{test} --test art --test conformance --test editors --test example_game"
    ))) && passes(&mut cargo(&format!("{test} --test terminal example_game")))
        && python::test_example_game()
}

fn bench(package: &str, name: &str) -> std::process::Command {
    cargo(&format!("bench --package {package} --bench {name} --locked --"))
}
