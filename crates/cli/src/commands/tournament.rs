//! `tournament`: bots play each other, and are rated.

use std::path::{Path, PathBuf};

use baldosa_arcade::{CATALOG, Error, GameEntry, Options};
use baldosa_core::{Message, msg};
use baldosa_host::Sandbox;
use baldosa_lab::Pool;
use baldosa_lab::tournament::{self, Format, Games, Journal, Standings, Tournament};

use super::contenders::{self, Sources};
use super::levels::match_configs;
use super::output;
use super::report::{failure_lines, table_lines};
use crate::args::Tournament as Args;
use crate::console::{Console, Exit, INVALID};
use crate::interrupt::Interrupt;
use crate::progress::Progress;

const MOST_GAMES: u64 = 1_000_000;
/// How many contenders the head-to-head table has in a terminal.
const COLUMNS: usize = 8;

pub(super) fn tournament(args: &Args, console: &mut Console) -> Result<(), Exit> {
    let mut tournament = set_up(args, console)?;
    let inputs = args.roster.iter().chain(&args.class).map(|path| path.as_path());
    let levels = output::level_files(tournament.levels.iter().map(|level| &level.source));
    output::check_outputs([&args.summary, &args.report], inputs.chain(levels).collect())?;

    let (pool, journal) = (Pool::new(args.jobs), open_journal(args, &mut tournament, console));
    let interrupt = Interrupt::stopping(&pool)?;
    try_out_programs(args, &mut tournament, &pool, &interrupt, console)?;
    let all = tournament.game_count();
    if all == 0 {
        journal.remove();
        print(&Standings::new(&tournament, &Games::default()), args, console)?;
        console.warn(&msg!("cli-too-few-contenders"));
        return Err(Exit::Status(INVALID));
    }

    let progress = Progress::new(all);
    let games = tournament.play(&pool, &journal, console.translator, || progress.advance());
    drop(progress);
    interrupt.check().inspect_err(|_| {
        if journal.is_kept() {
            console.warn(&msg!("cli-tournament-cut-short", done = games.count(), all = all));
        }
    })?;

    // The files are written before the tables, since the terminal may be gone, and each is written
    // even if the other fails.
    let (standings, translator) = (Standings::new(&tournament, &games), console.translator);
    let summarised = args.summary.iter().try_for_each(|path| {
        let mut bytes = Vec::new();
        let written = standings.write_csv(&mut bytes, translator);
        output::replace(path, written.map(|()| bytes))
    });
    let reported = args.report.iter().try_for_each(|path| {
        output::replace(path, Ok(tournament::report(&standings, translator).into()))
    });
    print(&standings, args, console)?;
    summarised.and(reported)?;
    journal.remove();
    Ok(())
}

fn set_up(args: &Args, console: &mut Console) -> Result<Tournament, Error> {
    let game = GameEntry::named(&args.setup.game)?;
    let options = args.setup.options(None, &[], None)?;
    if !game.is_per_seat {
        let known = CATALOG.iter().filter(|game| game.is_per_seat);
        let known = Message::list(known.map(|game| game.about.id));
        return Err(Error::Usage(msg!("cli-not-competitive", game = game.about.id, known = known)));
    } else if let Some(path) = args.class.as_ref().filter(|path| is_table(path)) {
        return Err(Error::Usage(msg!("cli-path-is-a-roster", path = path.as_path())));
    } else if options.players.is_some_and(|players| players != 2) {
        return Err(Error::Usage(msg!("cli-tournament-is-for-two")));
    }
    let levels = match_configs(&args.setup, &Options { players: Some(2), ..options }, console)?;

    let (sandbox, lack) = match (!args.no_sandbox).then(Sandbox::new) {
        Some(Err(why)) => (None, Some(why)),
        sandbox => (sandbox.and_then(Result::ok), None),
    };
    let sources = Sources {
        submissions: args.class.as_deref(),
        roster: args.roster.as_deref(),
        bots: &args.rival,
    };
    let contenders = contenders::read(&sources, game, args.external.processes(sandbox)?, console)?;
    let mut programs = contenders.iter().filter_map(|it| it.occupant.as_ref().ok()?.program());
    if let Some(why) = lack.filter(|_| programs.any(|program| !program.is_server)) {
        return Err(Error::Usage(msg!("cli-needs-no-sandbox", cause = why)));
    }

    let count = contenders.iter().filter(|contender| contender.occupant.is_ok()).count();
    let format = match (args.format.as_deref().map(str::to_ascii_lowercase).as_deref(), args.rounds)
    {
        (Some("round-robin"), Some(_)) => return Err(Error::Usage(msg!("cli-rounds-need-swiss"))),
        (_, Some(rounds)) => Format::Swiss { rounds: rounds.get() },
        (Some("round-robin"), None) => Format::RoundRobin,
        (Some(_), None) => Format::swiss(count),
        (None, None) => Format::usual(count),
    };
    let (episodes, max_ticks) = (args.pair_seeds.get(), args.draw_ticks);
    let seed =
        args.setup.first_seed(&levels[0].source, episodes.saturating_mul(format.rounds()))?;
    let tournament = Tournament { levels, contenders, format, seed, episodes, max_ticks };
    match tournament.game_count() {
        ..=MOST_GAMES => Ok(tournament),
        games => Err(Error::Usage(msg!("cli-too-many-games", games = games, most = MOST_GAMES))),
    }
}

fn is_table(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    extension == "csv" || extension == "tsv"
}

/// Without a journal the tournament is still played, but cannot go on after an interruption.
fn open_journal(args: &Args, tournament: &mut Tournament, console: &mut Console) -> Journal {
    // The contenders themselves may change, as when a submission comes late.
    let sources = (std::env::current_dir().ok(), &args.class, &args.roster, &args.rival);
    let limits = (args.external.limits().ok(), args.no_sandbox, tournament.max_ticks);
    let terms = format!("{:?}", (&args.setup, sources, limits));
    let open = |home: PathBuf| {
        let folder = home.join("tournaments");
        Journal::open(&folder, &terms, tournament)
            .map_err(|error| Error::writing(&folder, &error).message())
    };
    let journal = baldosa_saves::home().and_then(open).unwrap_or_else(|cause| {
        console.warn(&msg!("cli-no-journal", cause = cause));
        Journal::default()
    });
    if journal.has_earlier_games() {
        console.print_error([console.translate(&msg!("cli-tournament-resumed")).into()]);
    }
    journal
}

fn try_out_programs(
    args: &Args,
    tournament: &mut Tournament,
    pool: &Pool,
    interrupt: &Interrupt,
    console: &mut Console,
) -> Result<(), Exit> {
    let progress = Progress::new(tournament.contenders.len() as u64);
    let failures = tournament.try_out_programs(pool, || progress.advance());
    drop(progress);
    interrupt.check()?;
    for failure in &failures {
        console.print_error(failure_lines(failure, None, console.painter()));
    }
    if !args.no_sandbox && failures.iter().any(|failure| failure.reason() == "exited") {
        console.print_error([console.translate(&msg!("cli-tournament-confined")).into()]);
    }
    Ok(())
}

fn print(standings: &Standings<'_>, args: &Args, console: &mut Console) -> Result<(), Exit> {
    let painter = console.painter();
    if args.json {
        console.print_raw(standings.json(console.translator))?;
    } else {
        console.print([painter.heading(&standings.heading())])?;
        standings
            .tables(COLUMNS)
            .try_for_each(|table| console.print(table_lines(&table, painter)))?;
    }
    console.flush()
}
