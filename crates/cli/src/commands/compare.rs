//! `compare`: several bots on the same levels and seeds.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use baldosa_arcade::external::Launcher;
use baldosa_arcade::{Error, GameEntry, Occupant};
use baldosa_core::msg;
use baldosa_host::files;
use baldosa_lab::{Contender, Contest, Lab, Results, Sheet, Table};
use baldosa_paint::{Line, Painter};

use super::levels::config;
use super::output;
use super::report::failure_lines;
use crate::args::Compare;
use crate::console::{Console, INVALID, Stop};
use crate::interrupt::Interrupt;
use crate::progress::Progress;

pub(super) fn compare(args: &Compare, console: &mut Console) -> Result<(), Stop> {
    let contest = contest(args, console)?;
    if !contest.has_players() {
        print(&Results::new(&contest), console)?;
        return Err(Stop::Status(INVALID));
    }
    check_outputs(args, &contest)?;
    let writing = |path: &Path, error| Error::writing(path, &error);
    let open = |path: &PathBuf| {
        File::create(path).and_then(Sheet::of_episodes).map_err(|own| writing(path, own))
    };
    let mut sheet = args.csv.as_ref().map(open).transpose()?;

    let (lab, mut results) = (Lab::new(args.jobs), Results::new(&contest));
    let (interrupt, progress) = (Interrupt::halting(&lab)?, Progress::new(contest.episodes()));
    let played = contest.play(&lab, |episode| {
        if let Some((sheet, path)) = sheet.as_mut().zip(args.csv.as_ref()) {
            sheet.add(&contest, &episode).map_err(|error| writing(path, error))?;
        }
        results.add(episode);
        progress.advance();
        Ok::<_, Error>(())
    });
    drop(progress);

    // The files come first, since the terminal may be gone; and none waits on another's success.
    // With no results, earlier ones are left as they are.
    let is_worth_it = |_: &&PathBuf| results.fixtures() > 0;
    let summarised = args.summary.iter().filter(is_worth_it).try_for_each(|path| {
        let mut bytes = Vec::new();
        let written = Sheet::summarise(&mut bytes, &results, console.translator);
        output::replace(path, written.map(|()| bytes))
    });
    let reported = args.report.iter().filter(is_worth_it).try_for_each(|path| {
        output::replace(path, Ok(baldosa_lab::report(&results, console.translator).into()))
    });
    let printed = print(&results, console);
    played.and(summarised).and(reported)?;
    printed?;
    interrupt
        .check()
        .inspect_err(|_| console.warn(&msg!("cli-cut-short", games = results.fixtures())))
}

fn contest(args: &Compare, console: &mut Console) -> Result<Contest, Error> {
    let (game, launcher) = (GameEntry::named(&args.setup.game)?, args.external.launcher()?);
    let levels = config(&args.setup, &args.setup.options(None, &[], None)?, console)?;
    let mut contest = Contest {
        levels,
        contenders: contenders(args, game, &launcher)?,
        seed: args.setup.first_seed(args.seeds.get())?,
        rounds: args.seeds.get(),
        max_ticks: args.tick_limit,
        is_detailed: args.report.is_some(),
        has_pairs: !args.no_pairs,
    };
    contest.number_namesakes();
    Ok(contest)
}

/// With none named, all the built-in bots.
fn contenders(
    args: &Compare,
    game: GameEntry,
    launcher: &Arc<dyn Launcher>,
) -> Result<Vec<Contender>, Error> {
    let named = |name: &str| {
        let occupant = Occupant::bot(game.about, name, Some(launcher)).map_err(Error::Usage)?;
        Ok(Contender { name: occupant.name().to_owned(), occupant: Ok(occupant) })
    };
    if args.contender.is_empty() && args.roster.is_none() {
        return game.about.bots.iter().copied().map(named).collect();
    }
    let read = |path: &PathBuf| baldosa_lab::roster(path, &files::read(path)?, game, launcher);
    let class = args.roster.as_ref().map(read).transpose()?;
    class
        .into_iter()
        .flatten()
        .map(Ok)
        .chain(args.contender.iter().map(|name| named(name)))
        .collect()
}

/// Before any game is played: each file can be written, and is neither an input nor another's.
fn check_outputs(args: &Compare, contest: &Contest) -> Result<(), Error> {
    let mut taken = output::level_files(contest.levels.iter().map(|level| &level.source));
    taken.extend(args.roster.as_deref());
    for path in [&args.csv, &args.summary, &args.report].into_iter().flatten() {
        output::keep_apart(path, &taken)?;
        File::options()
            .append(true)
            .create(true)
            .open(path)
            .map_err(|error| Error::writing(path, &error))?;
        taken.push(path);
    }
    Ok(())
}

fn print(results: &Results<'_>, console: &mut Console) -> Result<(), Stop> {
    let painter = console.painter();
    for (failure, level, seed) in results.failures() {
        let place = msg!("cli-failed-in", level = level, seed = seed);
        console.tell(failure_lines(failure, Some(place), painter));
    }
    console.print([painter.heading(&results.heading())])?;
    results.tables().try_for_each(|table| console.print(lines(&table, painter)))?;
    console.flush()
}

fn lines(table: &Table, painter: Painter<'_>) -> Vec<Line> {
    let rows = [&table.heads].into_iter().chain(&table.rows);
    let rows = Vec::from_iter(
        rows.map(|row| Vec::from_iter(row.iter().map(|own| Line::from(painter.translate(own))))),
    );
    let widths = Vec::from_iter((0..table.heads.len()).map(|place| {
        let cells =
            rows.iter().filter(|row| !table.is_remark(row, place)).filter_map(|row| row.get(place));
        cells.map(Line::width).max().unwrap_or(0)
    }));
    let line = |row: &Vec<Line>| {
        row.iter().enumerate().fold(Line::default(), |line, (place, cell)| {
            line.and("  ".to_owned()).and(match cell.clone() {
                cell if table.is_remark(row, place) => cell,
                cell if place < table.word_columns => cell.fitted(widths[place]),
                cell => Line::from(" ".repeat(widths[place] - cell.width())).and(cell),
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
