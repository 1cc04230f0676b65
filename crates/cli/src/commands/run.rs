//! `run`: bots play with no screen.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::time::{Duration, Instant};

use baldosa_arcade::{Cabinet, Error, Match, Prepared, Replay, Verdict, files, fresh_seed};
use baldosa_core::scene::Row;
use baldosa_core::{Message, Outcome, msg};
use baldosa_lab::{Batch, Lab};
use baldosa_paint::{Line, Painter};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use serde_json::json;

use super::{FIGURES_WIDTH, bots_of, final_report, stages};
use crate::args::Run;
use crate::console::{Console, Stop};

/// A run shorter than this shows no progress bar.
const QUIET: Duration = Duration::from_millis(400);
/// How long finished episodes may wait to be printed.
const PRINT_EVERY: Duration = Duration::from_millis(100);

pub(super) fn run(args: &Run, console: &mut Console) -> Result<(), Stop> {
    let options = args.setup.options(None, &args.bot)?;
    let stages = stages(Cabinet::named(&args.setup.game)?, args.setup.level.as_deref())?;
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
        self.progress.bar.suspend(|| {
            console.print(self.waiting.drain(..))?;
            console.flush()
        })
    }
}

struct Progress {
    bar: ProgressBar,
    /// When the bar is to appear, if standard error is a terminal.
    due: Option<Instant>,
}

impl Progress {
    fn new(total: u64) -> Self {
        let style = ProgressStyle::with_template("[{wide_bar}] {pos}/{len} {eta_precise}")
            .expect("a valid template");
        let bar = ProgressBar::with_draw_target(Some(total), ProgressDrawTarget::hidden())
            .with_style(style.progress_chars("=> "));
        Self { bar, due: io::stderr().is_terminal().then(|| Instant::now() + QUIET) }
    }

    fn advance(&self) {
        if let Some(due) = self.due {
            if self.bar.is_hidden() && Instant::now() >= due {
                self.bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            self.bar.inc(1);
        }
    }
}

/// Sums over a level's episodes.
#[derive(Default)]
struct Tally {
    episodes: u64,
    outcomes: BTreeMap<&'static str, (Outcome, u64)>,
    ticks: u128,
    score: i128,
    score_range: Option<(i64, i64)>,
    /// The sum of each stat that is a number.
    stats: Vec<(String, f64)>,
}

impl Tally {
    fn add(&mut self, verdict: &Verdict) {
        self.episodes += 1;
        self.outcomes.entry(verdict.outcome.id).or_insert((verdict.outcome, 0)).1 += 1;
        self.ticks += u128::from(verdict.ticks);
        self.score += i128::from(verdict.score);
        let (low, high) = self.score_range.unwrap_or((verdict.score, verdict.score));
        self.score_range = Some((low.min(verdict.score), high.max(verdict.score)));
        let stats = verdict.stats.as_object().into_iter().flatten();
        for (name, value) in stats.filter_map(|(name, value)| Some((name, value.as_f64()?))) {
            match self.stats.iter_mut().find(|(own, _)| own == name) {
                Some((_, sum)) => *sum += value,
                None => self.stats.push((name.clone(), value)),
            }
        }
    }

    fn report(&self, level: &Prepared, seed: u64, console: &Console) -> Vec<Line> {
        let (game, (low, high)) = (level.stage.game, self.score_range.unwrap_or_default());
        let mean = |sum: f64| format!("{:.1}", sum / self.episodes as f64);
        let mut rows: Vec<Row> = (self.outcomes.values())
            .map(|&(outcome, count)| {
                Row::figure(
                    game.outcome_name(outcome),
                    format!("{count} ({}%)", mean(100.0 * count as f64)),
                )
            })
            .collect();
        rows.push(Row::figure(msg!("cli-mean-score"), mean(self.score as f64)));
        rows.push(Row::figure(msg!("cli-score-range"), format!("{low} / {high}")));
        rows.push(Row::figure(msg!("cli-mean-ticks"), mean(self.ticks as f64)));
        rows.extend(self.stats.iter().map(|(name, sum)| {
            Row::figure(msg!("cli-mean-stat", stat = name.as_str()), mean(*sum))
        }));

        let (name, players) =
            (level.stage.name.as_str(), Message::list(level.seats.iter().map(|seat| seat.name())));
        let heading = msg!(
            "cli-batch",
            game = game.says("name"),
            level = name,
            players = players,
            episodes = self.episodes,
            seed = seed
        );
        let rows = rows
            .iter()
            .map(|row| Line::from("  ".to_owned()).and(console.painter().row(row, FIGURES_WIDTH)));
        [console.heading(&heading)].into_iter().chain(rows).chain([Line::default()]).collect()
    }
}
