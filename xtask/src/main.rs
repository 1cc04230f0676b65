//! The project's chores, run as `cargo xtask TASK`.

use std::env;
use std::process::{Command, ExitCode};

const USAGE: &str = "\
usage: cargo xtask TASK [ARGUMENT]...

  test [FILTER]   run every test, or those whose name holds FILTER
  lint            check the formatting, and run clippy with warnings denied
  bench           measure the simulators' speed and the default bots' results
  campaign [N]... play Workshop's levels, or those numbered, and judge its bots by their targets";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let passed = match arguments.split_first().map(|(task, rest)| (task.as_str(), rest)) {
        Some(("test", rest)) => cargo("test --workspace --locked --no-fail-fast", rest),
        Some(("lint", [])) => {
            cargo("fmt --all --check", &[])
                && cargo("clippy --workspace --all-targets --locked -- -D warnings", &[])
        }
        Some(("bench", [])) => cargo("bench --package baldosa-lab --bench figures --locked", &[]),
        Some(("campaign", rest)) => {
            cargo("bench --package baldosa-workshop --bench campaign --locked --", rest)
        }
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn cargo(command: &str, rest: &[String]) -> bool {
    let cargo = env::var_os("CARGO").unwrap_or_else(|| "cargo".into());
    let status = Command::new(cargo).args(command.split(' ')).args(rest).status();
    status.inspect_err(|error| eprintln!("cannot start cargo: {error}")).is_ok_and(|s| s.success())
}
