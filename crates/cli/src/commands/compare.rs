//! `compare`: several bots on the same levels and seeds.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use baldosa_arcade::external::Launcher;
use baldosa_arcade::{Error, GameEntry, Occupant};
use baldosa_core::msg;
use baldosa_host::files;
use baldosa_lab::{Comparison, Contender, CsvFile, Pool, Results, Table, archive_error};
use baldosa_paint::{Line, Painter};

use super::levels::match_configs;
use super::output;
use super::report::failure_lines;
use crate::args::Compare;
use crate::console::{Console, Exit, INVALID};
use crate::interrupt::Interrupt;
use crate::progress::Progress;

pub(super) fn compare(args: &Compare, console: &mut Console) -> Result<(), Exit> {
    let comparison = comparison(args, console)?;
    if !comparison.has_players() {
        print(&Results::new(&comparison), console)?;
        return Err(Exit::Status(INVALID));
    }
    check_outputs(args, &comparison)?;
    let writing = |path: &Path, error| Error::writing(path, &error);
    let open = |path: &PathBuf| {
        File::create(path).and_then(CsvFile::of_episodes).map_err(|error| writing(path, error))
    };
    let mut csv_file = args.csv.as_ref().map(open).transpose()?;

    let (pool, mut results) = (Pool::new(args.jobs), Results::new(&comparison));
    let (interrupt, progress) =
        (Interrupt::stopping(&pool)?, Progress::new(comparison.episode_count()));
    let played = comparison.play(&pool, |episode| {
        if let Some((csv_file, path)) = csv_file.as_mut().zip(args.csv.as_ref()) {
            csv_file.add(&comparison, &episode).map_err(|error| writing(path, error))?;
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
    let printed = print(&results, console);
    played.and(summarised).and(reported)?;
    printed?;
    interrupt
        .check()
        .inspect_err(|_| console.warn(&msg!("cli-cut-short", games = results.fixtures())))
}

fn comparison(args: &Compare, console: &mut Console) -> Result<Comparison, Error> {
    let (game, launcher) =
        (GameEntry::named(&args.setup.game)?, args.external.launcher(args.sandbox)?);
    let levels = match_configs(&args.setup, &args.setup.options(None, &[], None)?, console)?;
    let mut comparison = Comparison {
        contenders: contenders(args, game, &launcher, console)?,
        seed: args.setup.first_seed(&levels[0].source, args.seeds.get())?,
        levels,
        rounds: args.seeds.get(),
        max_ticks: args.tick_limit,
        is_detailed: args.report.is_some(),
        has_pairs: !args.no_pairs,
    };
    comparison.number_duplicate_names();
    Ok(comparison)
}

/// If the user names no bot, all the built-in bots compete.
fn contenders(
    args: &Compare,
    game: GameEntry,
    launcher: &Arc<dyn Launcher>,
    console: &mut Console,
) -> Result<Vec<Contender>, Error> {
    let named = |name: &str| {
        let occupant = Occupant::bot(game.about, name, Some(launcher)).map_err(Error::Usage)?;
        Ok(Contender { name: occupant.name().to_owned(), occupant: Ok(occupant) })
    };
    if args.contender.is_empty() && args.roster.is_none() {
        return game.about.bots.iter().copied().map(named).collect();
    }
    let mut class = Vec::new();
    if let Some(path) = &args.roster {
        let text = files::read(path).map_err(|error| archive_error(path).unwrap_or(error))?;
        let roster = baldosa_lab::roster(path, &text, game, launcher)?;
        roster.warnings.iter().for_each(|warning| console.warn(warning));
        class = roster.contenders;
    }
    class.into_iter().map(Ok).chain(args.contender.iter().map(|name| named(name))).collect()
}

/// Checks, before any game is played, that each output can be written and is used for nothing else.
fn check_outputs(args: &Compare, comparison: &Comparison) -> Result<(), Error> {
    let mut taken = output::level_files(comparison.levels.iter().map(|level| &level.source));
    taken.extend(args.roster.as_deref());
    for path in [&args.csv, &args.summary, &args.report].into_iter().flatten() {
        output::check_not_in_use(path, &taken)?;
        File::options()
            .append(true)
            .create(true)
            .open(path)
            .map_err(|error| Error::writing(path, &error))?;
        taken.push(path);
    }
    Ok(())
}

fn print(results: &Results<'_>, console: &mut Console) -> Result<(), Exit> {
    let painter = console.painter();
    for (failure, level, seed) in results.failures() {
        let place = msg!("cli-failed-in", level = level, seed = seed);
        console.print_error(failure_lines(failure, Some(place), painter));
    }
    console.print([painter.heading(&results.heading())])?;
    results.tables().try_for_each(|table| console.print(lines(&table, painter)))?;
    console.flush()
}

fn lines(table: &Table, painter: Painter<'_>) -> Vec<Line> {
    let rows = [&table.headings].into_iter().chain(&table.rows);
    let rows = Vec::from_iter(
        rows.map(|row| Vec::from_iter(row.iter().map(|cell| Line::from(painter.translate(cell))))),
    );
    let widths = Vec::from_iter((0..table.headings.len()).map(|index| {
        let cells = rows
            .iter()
            .filter(|row| !table.spans_rest_of_row(row, index))
            .filter_map(|row| row.get(index));
        cells.map(Line::width).max().unwrap_or(0)
    }));
    let line = |row: &Vec<Line>| {
        row.iter().enumerate().fold(Line::default(), |line, (index, cell)| {
            line.and("  ".to_owned()).and(match cell.clone() {
                cell if table.spans_rest_of_row(row, index) => cell,
                cell if index < table.text_columns => cell.fit_to_width(widths[index]),
                cell => Line::from(" ".repeat(widths[index] - cell.width())).and(cell),
            })
        })
    };
    let note = table.note.iter().map(|note| Line::from(format!("  {}", painter.translate(note))));
    [Line::default(), painter.heading(&table.title)]
        .into_iter()
        .chain(rows.iter().map(line))
        .chain(note)
        .collect()
}
