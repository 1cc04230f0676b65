//! The commands, one to a file.

mod arcade;
mod check;
mod compare;
mod generate;
mod list;
mod new_bot;
mod rankings;
mod replay;
mod run;
mod score;
mod serve;
mod show;

use std::path::Path;
use std::{fs, io};

use baldosa_arcade::outside::Failure;
use baldosa_arcade::{Cabinet, Error, Match, Options, Prepared, Stage, Verdict};
use baldosa_core::scene::Color;
use baldosa_core::{Message, msg};
use baldosa_paint::{Line, Painter, Span};

use crate::args::{Command, Setup};
use crate::console::{Console, Stop};

/// The width of a list of labelled figures.
const FIGURES_WIDTH: usize = 40;

pub(crate) fn run(command: Option<Command>, console: &mut Console) -> Result<(), Stop> {
    match command {
        None => arcade::open(console),
        Some(Command::Play(args)) => arcade::play(&args, console),
        Some(Command::Run(args)) => run::run(&args, console),
        Some(Command::Compare(args)) => compare::compare(&args, console),
        Some(Command::NewBot(args)) => new_bot::new_bot(&args, console),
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
        Some(Command::Help { .. }) => unreachable!("help is given while parsing"),
    }
}

/// The levels that `--level` names, or else all the built-in ones.
fn stages(game: Cabinet, level: Option<&Path>) -> Result<Vec<Stage>, Error> {
    level.map_or_else(|| Ok(Stage::built_in(game)), |level| Stage::chosen(game, level))
}

/// Those levels, for bots to play.
fn prepared(
    setup: &Setup,
    options: &Options,
    console: &mut Console,
) -> Result<Vec<Prepared>, Error> {
    let stages = stages(Cabinet::named(&setup.game)?, setup.level.as_deref())?;
    warn_of_unused_settings(&stages, options, console);
    stages.iter().map(|stage| stage.prepare(options)).collect()
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    matches!((a.canonicalize(), b.canonicalize()), (Ok(a), Ok(b)) if a == b)
}

/// Why an outside bot failed, after the `place` if that is not known, and the end of its log.
fn failure_lines(failure: &Failure, place: Option<Message>, painter: Painter<'_>) -> Vec<Line> {
    const LOG_LINES: usize = 12;
    let place = place.map(|place| painter.say(&place) + " ").unwrap_or_default();
    let cause = Line::from(place).and(Span::colored(painter.say(&failure.message()), Color::BAD));
    let log = failure.log.lines().skip(failure.log.lines().count().saturating_sub(LOG_LINES));
    let log = log.map(|line| format!("  | {}", painter.say(&line.replace('\t', "    ").into())));
    let file = failure
        .log_file
        .iter()
        .map(|path| painter.say(&msg!("cli-log-file", path = path.as_path())));
    [cause].into_iter().chain(log.chain(file).map(Line::from)).collect()
}

/// Writes a picture that is already whole, so that a failure to draw it leaves any old file alone.
fn write_picture(path: &Path, picture: io::Result<Vec<u8>>) -> Result<(), Error> {
    picture.and_then(|bytes| fs::write(path, bytes)).map_err(|error| Error::writing(path, &error))
}

/// A setting that shapes seeded levels does nothing when there is none.
fn warn_of_unused_settings(stages: &[Stage], options: &Options, console: &mut Console) {
    let is_given = |key: &&&str| {
        options.settings.iter().any(|(given, _)| given.trim().eq_ignore_ascii_case(key))
    };
    if !stages.iter().any(Stage::is_seeded) {
        for &key in stages[0].game.about.level_settings.iter().filter(is_given) {
            console.warn(&msg!("cli-unused-setting", key = key));
        }
    }
}

/// A finished match for people: who played, the final board, and the result item by item.
fn final_report(
    game: &Match,
    verdict: &Verdict,
    players: Message,
    painter: Painter<'_>,
) -> Vec<Line> {
    let (cabinet, level) = (game.level.game, game.level.name.as_str());
    let mut lines = vec![painter.heading(&msg!(
        "cli-match",
        game = cabinet.says("name"),
        level = level,
        players = players,
        seed = game.seed
    ))];
    lines.extend(painter.scene(&game.scene()));
    lines.extend(game.summary().iter().map(|row| painter.row(row, FIGURES_WIDTH)));
    let stars = if cabinet.about.stars > 1 {
        painter.stars(verdict.stars, cabinet.about.stars)
    } else {
        String::new()
    };
    let result = msg!(
        "cli-result",
        outcome = cabinet.outcome_name(verdict.outcome),
        score = verdict.score,
        ticks = verdict.ticks
    );
    lines.extend([painter.heading(&result).and(format!("  {stars}")), Line::default()]);
    lines
}

fn bots_of(game: &Match) -> Vec<&str> {
    game.seats().iter().map(|seat| seat.name()).collect()
}
