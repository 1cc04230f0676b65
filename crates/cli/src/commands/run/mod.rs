//! `run`: bots play with no screen.

mod tally;

use std::path::Path;
use std::time::{Duration, Instant};

use baldosa_arcade::{Cabinet, Error, Match, Replay, Verdict, files, fresh_seed};
use baldosa_core::{Message, msg};
use baldosa_lab::{Batch, Lab};
use baldosa_paint::{Line, Painter};
use serde_json::json;

use super::{bots_of, final_report, stages, warn_of_unused_settings};
use crate::args::Run;
use crate::console::{Console, Stop};
use crate::progress::Progress;
use tally::Tally;

/// How long finished episodes may wait to be printed.
const PRINT_EVERY: Duration = Duration::from_millis(100);

pub(super) fn run(args: &Run, console: &mut Console) -> Result<(), Stop> {
    let options = args.setup.options(None, &args.bot)?;
    let stages = stages(Cabinet::named(&args.setup.game)?, args.setup.level.as_deref())?;
    warn_of_unused_settings(&stages, &options, console);
    let levels =
        stages.iter().map(|stage| stage.prepare(&options)).collect::<Result<Vec<_>, _>>()?;
    let (seed, episodes) = (args.setup.seed.unwrap_or_else(fresh_seed), args.episodes.get());
    if seed.checked_add(episodes - 1).is_none() {
        return Err(Error::Usage(msg!("cli-seed-overflow", most = u64::MAX)).into());
    }
    if args.setup.seed.is_none() && args.json {
        console.tell([console.say(&msg!("cli-drawn-seed", seed = seed)).into()]);
    }

    let (lab, progress) =
        (Lab::new(args.jobs), Progress::new(episodes.saturating_mul(levels.len() as u64)));
    for level in &levels {
        let batch = Batch {
            level,
            seed,
            episodes,
            max_ticks: args.max_ticks,
            record: args.record.is_some(),
        };
        let mut runner = Runner {
            progress: &progress,
            tally: Tally::default(),
            waiting: Vec::new(),
            printed: Instant::now(),
        };
        let painter = console.painter();
        let digest =
            |game: &Match| Episode::of(game, args, painter).inspect(|_| progress.advance());
        let played = lab.run(batch, digest, |episode| runner.take(episode?, console));
        if played.is_ok() && !args.json && episodes > 1 {
            runner.waiting = runner.tally.report(level, seed, console);
        }
        runner.print(console).and(played)?;
    }
    Ok(())
}

/// What is kept of a match once it is over.
struct Episode {
    verdict: Verdict,
    lines: Vec<Line>,
}

impl Episode {
    fn of(game: &Match, args: &Run, painter: Painter<'_>) -> Result<Self, Error> {
        let verdict = game.verdict();
        if let (Some(folder), Some(replay)) = (&args.record, game.replay()) {
            record(folder, &replay, game.seed)?;
        }
        let lines = match args.episodes.get() {
            _ if args.json => vec![json_line(game, &verdict).into()],
            1 => final_report(game, &verdict, Message::list(bots_of(game)), painter),
            _ => Vec::new(),
        };
        Ok(Self { verdict, lines })
    }
}

fn json_line(game: &Match, verdict: &Verdict) -> String {
    let line = json!({
        "game": game.level.game.about.id,
        "level": game.level.name,
        "seed": game.seed,
        "bots": bots_of(game),
        "outcome": verdict.outcome.id,
        "ticks": verdict.ticks,
        "score": verdict.score,
        "stats": verdict.stats,
    });
    line.to_string()
}

fn record(folder: &Path, replay: &Replay, seed: u64) -> Result<(), Error> {
    let (stem, text) = (format!("{}-{seed}", replay.label()), replay.to_json());
    if text.len() as u64 > files::MAX_BYTES {
        return Err(Error::File(msg!("cli-replay-too-long", name = stem)));
    }
    baldosa_saves::write_new(folder, &stem, &text).map(drop)
}

/// Takes one level's episodes in order, and prints them around the progress bar.
struct Runner<'a> {
    progress: &'a Progress,
    tally: Tally,
    waiting: Vec<Line>,
    printed: Instant,
}

impl Runner<'_> {
    fn take(&mut self, episode: Episode, console: &mut Console) -> Result<(), Stop> {
        self.tally.add(&episode.verdict);
        self.waiting.extend(episode.lines);
        if !self.waiting.is_empty() && self.printed.elapsed() >= PRINT_EVERY {
            self.print(console)
        } else {
            Ok(())
        }
    }

    fn print(&mut self, console: &mut Console) -> Result<(), Stop> {
        self.printed = Instant::now();
        self.progress.aside(|| {
            console.print(self.waiting.drain(..))?;
            console.flush()
        })
    }
}
