//! `compare`: several bots on the same levels and seeds.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};

use baldosa_arcade::{Error, GameEntry};
use baldosa_core::msg;
use baldosa_lab::{Comparison, CsvFile, Pool, Results};

use super::contenders::{self, Sources};
use super::levels::match_configs;
use super::output;
use super::report::{failure_lines, table_lines};
use crate::args::{Compare, sandbox};
use crate::console::{Console, Exit, INVALID};
use crate::interrupt::Interrupt;
use crate::progress::Progress;

pub(super) fn compare(args: &Compare, console: &mut Console) -> Result<(), Exit> {
    let comparison = comparison(args, console)?;
    if !comparison.has_players() {
        print(&Results::new(&comparison), console)?;
        return Err(Exit::Status(INVALID));
    }
    let mut inputs = output::level_files(comparison.levels.iter().map(|level| &level.source));
    inputs.extend(args.roster.as_deref());
    output::check_outputs([&args.csv, &args.summary, &args.report], inputs)?;
    let writing = |path: &Path, error| Error::writing(path, &error);
    let open = |path: &PathBuf| {
        File::create(path).and_then(CsvFile::of_episodes).map_err(|error| writing(path, error))
    };
    let mut csv_file = args.csv.as_ref().map(open).transpose()?;

    let (pool, mut results) = (Pool::new(args.jobs), Results::new(&comparison));
    let (interrupt, progress) =
        (Interrupt::stopping(&pool)?, Progress::new(comparison.episode_count()));
    let mut warnings = BTreeMap::new();
    let played = comparison.play(&pool, |episode| {
        if let Some((csv_file, path)) = csv_file.as_mut().zip(args.csv.as_ref()) {
            csv_file.add(&comparison, &episode).map_err(|error| writing(path, error))?;
        }
        if let Some((contender, warning)) = episode.warning() {
            warnings.entry(contender).or_insert(warning);
        }
        results.add(episode);
        progress.advance();
        Ok::<_, Error>(())
    });
    drop(progress);

    // The files are written before the tables, since the terminal may be gone, and each is written
    // even if another fails. With no results, existing files are left as they are.
    let has_results = |_: &&PathBuf| results.fixtures() > 0;
    let summarised = args.summary.iter().filter(has_results).try_for_each(|path| {
        let mut bytes = Vec::new();
        let written = CsvFile::summarise(&mut bytes, &results, console.translator);
        output::replace(path, written.map(|()| bytes))
    });
    let reported = args.report.iter().filter(has_results).try_for_each(|path| {
        output::replace(path, Ok(baldosa_lab::report(&results, console.translator).into()))
    });
    warnings.values().for_each(|warning| console.warn(warning));
    let printed = print(&results, console);
    played.and(summarised).and(reported)?;
    printed?;
    interrupt
        .check()
        .inspect_err(|_| console.warn(&msg!("cli-cut-short", games = results.fixtures())))
}

fn comparison(args: &Compare, console: &mut Console) -> Result<Comparison, Error> {
    let game = GameEntry::named(&args.setup.game)?;
    let processes = args.external.processes(sandbox(args.sandbox)?)?;
    let levels = match_configs(&args.setup, &args.setup.options(None, &[], None)?, console)?;
    let sources =
        Sources { submissions: None, roster: args.roster.as_deref(), bots: &args.contender };
    Ok(Comparison {
        contenders: contenders::read(&sources, game, processes, console)?,
        seed: args.setup.first_seed(&levels[0].source, args.seeds.get())?,
        levels,
        rounds: args.seeds.get(),
        max_ticks: args.tick_limit,
        is_detailed: args.report.is_some(),
        has_pairs: !args.no_pairs,
    })
}

fn print(results: &Results<'_>, console: &mut Console) -> Result<(), Exit> {
    let painter = console.painter();
    for (failure, level, seed) in results.failures() {
        let place = msg!("cli-failed-in", level = level, seed = seed);
        console.print_error(failure_lines(failure, Some(place), painter));
    }
    console.print([painter.heading(&results.heading())])?;
    results.tables().try_for_each(|table| console.print(table_lines(&table, painter)))?;
    console.flush()
}
