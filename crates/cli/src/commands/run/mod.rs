//! `run`: bots play with no screen.

mod summary;

use std::path::Path;
use std::time::{Duration, Instant};

use baldosa_arcade::external::{Failure, MoveTimes};
use baldosa_arcade::{Error, Match, MatchResult, Replay, SeatResult};
use baldosa_core::{Message, msg};
use baldosa_host::atomic::{self, IfSame};
use baldosa_host::files;
use baldosa_lab::{Batch, Pool};
use baldosa_paint::{Line, Painter};
use serde_json::json;

use super::levels::match_configs;
use super::report::{bots_of, failure_lines, final_report, player_names};
use crate::args::Run;
use crate::console::{Console, Exit};
use crate::interrupt::Interrupt;
use crate::progress::Progress;
use summary::Summary;

/// Quick episodes are printed together, at most this often.
const PRINT_EVERY: Duration = Duration::from_millis(100);

pub(super) fn run(args: &Run, console: &mut Console) -> Result<(), Exit> {
    let options =
        args.setup.options(None, &args.bot, Some(args.external.launcher(args.sandbox)?))?;
    let (levels, episodes) = (match_configs(&args.setup, &options, console)?, args.episodes.get());
    let seed = args.setup.first_seed(&levels[0].source, episodes)?;
    if args.setup.seed.is_none() && args.json {
        console.print_error([console.translate(&msg!("cli-drawn-seed", seed = seed)).into()]);
    }

    let pool = Pool::new(args.jobs);
    let progress = match args.external.may_be_debugged() {
        true => Progress::hidden(),
        false => Progress::new(episodes.saturating_mul(levels.len() as u64)),
    };
    let interrupt = Interrupt::stopping(&pool)?;
    args.record.iter().for_each(|folder| atomic::clear_stale(folder, atomic::TEMPORARY));
    for level in &levels {
        let batch = Batch {
            level,
            seed,
            episodes,
            max_ticks: args.max_ticks,
            record: args.record.is_some(),
        };
        let mut printer = EpisodePrinter {
            progress: &progress,
            summary: Summary::default(),
            waiting: Vec::new(),
            printed: Instant::now(),
            should_report_failure: !args.json,
            has_warned: false,
        };
        let painter = console.painter();
        let summarise =
            |game: &Match| Episode::of(game, args, painter).inspect(|_| progress.advance());
        let played = pool.run(batch, summarise, |episode| printer.take(episode?, console));
        let played = played.and_then(|()| interrupt.check());
        if played.is_ok() && !args.json && episodes > 1 {
            printer.waiting = printer.summary.report(level, seed, console);
        }
        printer.print(console).and(played)?;
    }
    Ok(())
}

/// What is kept of a match once it is over.
struct Episode {
    result: MatchResult,
    lines: Vec<Line>,
    /// A failure, and a message with its level and seed.
    failure: Option<Box<(Failure, Message)>>,
    warning: Option<Message>,
}

impl Episode {
    fn of(game: &Match, args: &Run, painter: Painter<'_>) -> Result<Self, Error> {
        let result = game.result();
        if let (Some(folder), Some(replay)) = (&args.record, game.replay()) {
            record(folder, &replay, game.seed)?;
        }
        let lines = match args.episodes.get() {
            _ if args.json => vec![json_line(game, &result, painter).into()],
            1 => final_report(game, &result, player_names(bots_of(game)), painter),
            _ => Vec::new(),
        };
        let place = || msg!("cli-failed-in", level = game.level.name.as_str(), seed = game.seed);
        Ok(Self {
            result,
            lines,
            failure: game.failure.clone().map(|failure| (failure, place()).into()),
            warning: game
                .warning
                .clone()
                .map(|it| msg!("cli-warning-in", place = place(), warning = it)),
        })
    }
}

fn json_line(game: &Match, result: &MatchResult, painter: Painter<'_>) -> String {
    let mut line = json!({
        "game": game.level.game.about.id,
        "level": game.level.name,
        "seed": game.seed,
        "bots": bots_of(game),
        "outcome": result.outcome.id,
        "ticks": result.ticks,
        "score": result.score,
        "stats": result.stats,
    });
    if !result.seats.is_empty() {
        let seat = |(seat, times): (&SeatResult, &MoveTimes)| {
            let mut fields = json!({ "outcome": seat.outcome.id, "score": seat.score });
            if times.missed > 0 {
                fields["missed_moves"] = times.missed.into();
            }
            fields
        };
        line["seats"] = result.seats.iter().zip(&game.move_times).map(seat).collect();
    }
    if let Some(failure) = &game.failure {
        line["reason"] = failure.reason().into();
        line["seat"] = failure.seat.into();
        line["message"] = painter.translator.translate(&failure.message()).into();
        line["log"] = failure.log.as_str().into();
    }
    line.to_string()
}

fn record(folder: &Path, replay: &Replay, seed: u64) -> Result<(), Error> {
    let (stem, text) = (format!("{}-{seed}", replay.label()), replay.to_json());
    if text.len() as u64 > files::MAX_BYTES {
        return Err(Error::File(msg!("cli-replay-too-long", name = stem)));
    }
    atomic::write_new(folder, &stem, &text, IfSame::Reuse).map(drop)
}

/// Takes one level's episodes in order, and prints them around the progress bar.
struct EpisodePrinter<'a> {
    progress: &'a Progress,
    summary: Summary,
    waiting: Vec<Line>,
    printed: Instant,
    /// Only a level's first failure is reported in full.
    should_report_failure: bool,
    /// Likewise its first warning.
    has_warned: bool,
}

impl EpisodePrinter<'_> {
    fn take(&mut self, episode: Episode, console: &mut Console) -> Result<(), Exit> {
        self.summary.add(&episode.result);
        self.waiting.extend(episode.lines);
        if let Some((failure, place)) =
            episode.failure.filter(|_| self.should_report_failure).map(|boxed| *boxed)
        {
            self.should_report_failure = false;
            self.print(console)?;
            let lines = failure_lines(&failure, Some(place), console.painter());
            self.progress.suspend(|| console.print_error(lines));
        }
        if let Some(warning) = episode.warning.filter(|_| !self.has_warned) {
            self.has_warned = true;
            self.progress.suspend(|| console.warn(&warning));
        }
        if !self.waiting.is_empty() && self.printed.elapsed() >= PRINT_EVERY {
            self.print(console)
        } else {
            Ok(())
        }
    }

    fn print(&mut self, console: &mut Console) -> Result<(), Exit> {
        self.printed = Instant::now();
        self.progress.suspend(|| {
            console.print(self.waiting.drain(..))?;
            console.flush()
        })
    }
}
