//! The commands, one to a file, and what they share: `contenders`, `levels`, `output` and `report`.

mod arcade;
mod assignments;
mod backup;
mod battlesnake_server;
mod check;
mod compare;
mod contenders;
mod generate;
mod grade;
mod gradescope;
mod levels;
mod list;
mod manual;
mod new_bot;
mod offered_bots;
mod output;
mod rankings;
mod replay;
mod report;
mod run;
mod score;
mod serve;
mod show;
mod start;
mod tournament;

use crate::args::Command;
use crate::console::{Console, Exit};

pub(crate) fn run(command: Option<Command>, console: &mut Console) -> Result<(), Exit> {
    match command {
        #[cfg(windows)]
        None if baldosa_host::windows_console::is_own() => serve::from_menu(console),
        None => arcade::open(console),
        Some(Command::Play(args)) => arcade::play(&args, console),
        Some(Command::Run(args)) => run::run(&args, console),
        Some(Command::Compare(args)) => compare::compare(&args, console),
        Some(Command::Tournament(args)) => tournament::tournament(&args, console),
        Some(Command::BattlesnakeServer(args)) => battlesnake_server::serve(&args, console),
        Some(Command::NewBot(args)) => new_bot::new_bot(&args, console),
        Some(Command::Assignments { assignment, json }) => {
            assignments::assignments(assignment.as_deref(), json, console)
        }
        Some(Command::Start(args)) => start::start(&args, console),
        Some(Command::Grade(args)) => grade::grade(&args, console),
        Some(Command::Gradescope(args)) => gradescope::gradescope(&args, console),
        Some(Command::Check(args)) => check::check(&args, console),
        Some(Command::Show(args)) => show::show(&args, console),
        Some(Command::Generate(args)) => generate::generate(&args, console),
        Some(Command::Serve(args)) => serve::serve(&args, console),
        Some(Command::Score { sheet, json }) => score::score(&sheet, json, console),
        Some(Command::Replay { file, verify, gif }) => {
            replay::replay(&file, verify, gif.as_deref(), console)
        }
        Some(Command::List { game, json }) => list::list(game.as_deref(), json, console),
        Some(Command::Rankings { json }) => rankings::rankings(json, console),
        Some(Command::Export { backup }) => backup::export(&backup, console),
        Some(Command::Import { backup }) => backup::import(&backup, console),
        Some(Command::Completions { shell }) => manual::completions(shell, console),
        Some(Command::Man) => manual::man(console),
        Some(Command::Help { .. }) => unreachable!("help is given while parsing"),
    }
}
