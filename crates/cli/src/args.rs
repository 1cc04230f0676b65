//! The commands and their flags. What `--help` says of them is in `locales`.

use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use baldosa_arcade::external::{BotLimits, Launcher};
use baldosa_arcade::{Daily, Error, LevelSource, MAX_TICKS, Options, battlesnake};
use baldosa_core::{Message, msg};
use baldosa_host::{ProcessLauncher, Sandbox, fresh_seed};
use clap::{Args, Parser, Subcommand};

pub(crate) const DEFAULT_PORT: u16 = 8347;
/// A server waits this long for a program to start, which may mean loading a model.
pub(crate) const SLOW_START: Duration = Duration::from_secs(30);
pub(crate) const MOVE_TIME: Duration = Duration::from_secs(1);

#[derive(Parser)]
#[command(name = "baldosa", version)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    #[arg(long, global = true, value_name = "es|en", value_parser = ["es", "en"], ignore_case = true, display_order = 90)]
    lang: Option<String>,
    #[arg(long, global = true, display_order = 91)]
    pub(crate) ascii: bool,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    Play(Play),
    Serve(Serve),
    Run(Run),
    Compare(Compare),
    Tournament(Tournament),
    BattlesnakeServer(BattlesnakeServer),
    NewBot(NewBot),
    Assignments {
        #[arg(id = "shown_assignment", value_name = "ASSIGNMENT", conflicts_with = "json")]
        assignment: Option<PathBuf>,
        #[arg(long)]
        json: bool,
    },
    Start(Start),
    Grade(Grade),
    Gradescope(Gradescope),
    Check(Check),
    Show(Show),
    Generate(Generate),
    Score {
        sheet: PathBuf,
        #[arg(long)]
        json: bool,
    },
    Replay {
        file: PathBuf,
        #[arg(long)]
        verify: bool,
        #[arg(long, value_name = "FILE")]
        gif: Option<PathBuf>,
    },
    List {
        game: Option<String>,
        #[arg(long)]
        json: bool,
    },
    Rankings {
        #[arg(long)]
        json: bool,
    },
    Export {
        #[arg(value_name = "FILE")]
        backup: PathBuf,
    },
    Import {
        #[arg(value_name = "FILE")]
        backup: PathBuf,
    },
    Completions {
        shell: clap_complete::Shell,
    },
    Man,
    Help {
        command: Option<String>,
    },
}

// A game, and how to set it up.
#[derive(Args, Debug)]
pub(crate) struct GameArgs {
    #[arg(display_order = 0)]
    pub(crate) game: String,
    #[arg(long, value_name = "L")]
    pub(crate) level: Option<PathBuf>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    players: Option<usize>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(crate) seed: Option<u64>,
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    rules: Option<u32>,
}

impl GameArgs {
    /// The given seed, or that of a daily level, or else a fresh one. It fails if the last
    /// episode's seed would overflow.
    pub(crate) fn first_seed(&self, source: &LevelSource, episodes: u64) -> Result<u64, Error> {
        let seed = self.seed.or(source.daily().map(Daily::seed)).unwrap_or_else(fresh_seed);
        let fits = seed.checked_add(episodes - 1).map(|_| seed);
        fits.ok_or_else(|| Error::Usage(msg!("cli-seed-overflow", most = u64::MAX)))
    }

    pub(crate) fn options(
        &self,
        humans: Option<usize>,
        bots: &[String],
        launcher: Option<Arc<dyn Launcher>>,
    ) -> Result<Options, Error> {
        let pair = |choice: &String| match choice.split_once('=') {
            Some((key, value)) => Ok((key.to_owned(), value.to_owned())),
            None => {
                Err(Error::Usage(msg!("cli-set-needs-value", choice = Message::excerpt(choice))))
            }
        };
        let settings = self.set.iter().map(pair).collect::<Result<_, _>>()?;
        let Self { players, rules, .. } = *self;
        Ok(Options {
            humans,
            players,
            bots: bots.to_vec(),
            settings,
            rules,
            launcher,
            ..Options::default()
        })
    }
}

#[derive(Args)]
pub(crate) struct Play {
    #[command(flatten)]
    pub(crate) setup: GameArgs,
    #[arg(long, value_name = "B")]
    pub(crate) bot: Vec<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(crate) humans: Option<usize>,
    #[command(flatten)]
    pub(crate) external: ExternalBots,
}

impl Play {
    /// Whether any flag chooses the level, its settings or its players.
    pub(crate) fn has_choices(&self) -> bool {
        let GameArgs { level, players, seed, set, rules, .. } = &self.setup;
        let numbers = [players.is_some(), seed.is_some(), rules.is_some(), self.humans.is_some()];
        numbers.contains(&true) || level.is_some() || !set.is_empty() || !self.bot.is_empty()
    }
}

#[derive(Args)]
pub(crate) struct Run {
    #[command(flatten)]
    pub(crate) setup: GameArgs,
    #[arg(long, value_name = "B")]
    pub(crate) bot: Vec<String>,
    #[arg(long, value_name = "N", default_value_t = NonZeroU64::MIN, allow_negative_numbers = true)]
    pub(crate) episodes: NonZeroU64,
    #[arg(long, value_name = "N", default_value_t = MAX_TICKS, allow_negative_numbers = true)]
    pub(crate) max_ticks: u64,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(crate) jobs: Option<NonZeroUsize>,
    #[arg(long, value_name = "DIR")]
    pub(crate) record: Option<PathBuf>,
    #[arg(long)]
    pub(crate) json: bool,
    #[arg(long)]
    pub(crate) sandbox: bool,
    #[command(flatten)]
    pub(crate) external: ExternalBots,
}

#[derive(Args)]
pub(crate) struct Check {
    #[arg(required = true)]
    pub(crate) path: Vec<PathBuf>,
    #[arg(long = "game", value_name = "GAME")]
    pub(crate) as_game: Option<String>,
    #[arg(long)]
    pub(crate) prove: bool,
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Args)]
pub(crate) struct Show {
    #[command(flatten)]
    pub(crate) setup: GameArgs,
    #[arg(long, value_name = "FILE")]
    pub(crate) png: Option<PathBuf>,
}

#[derive(Args)]
pub(crate) struct Generate {
    pub(crate) game: String,
    #[arg(id = "level_seed", long = "seed", value_name = "N", allow_negative_numbers = true)]
    pub(crate) seed: Option<u64>,
    #[arg(long, value_name = "1..5", allow_negative_numbers = true)]
    pub(crate) difficulty: Option<String>,
    #[arg(long, value_name = "N", requires = "pool", allow_negative_numbers = true)]
    pub(crate) count: Option<NonZeroU64>,
    #[arg(id = "pool", long = "out", value_name = "DIR", requires = "count")]
    pub(crate) out: Option<PathBuf>,
    #[arg(id = "prove_pool", long = "prove")]
    pub(crate) prove: bool,
}

#[derive(Args)]
pub(crate) struct Serve {
    #[arg(long, value_name = "N", default_value_t = DEFAULT_PORT, allow_negative_numbers = true)]
    pub(crate) port: u16,
    #[arg(long)]
    pub(crate) lan: bool,
    #[arg(long, value_name = "ADDRESS")]
    pub(crate) url: Option<String>,
    #[arg(long)]
    pub(crate) no_open: bool,
    #[arg(long = "bot", value_name = "NAME=B")]
    pub(crate) offered_bot: Vec<String>,
}

#[derive(Args)]
pub(crate) struct Compare {
    #[command(flatten)]
    pub(crate) setup: GameArgs,
    #[arg(long = "bot", value_name = "B")]
    pub(crate) contender: Vec<String>,
    #[arg(long, value_name = "FILE")]
    pub(crate) roster: Option<PathBuf>,
    #[arg(
        long = "episodes",
        value_name = "N",
        default_value = "20",
        allow_negative_numbers = true
    )]
    pub(crate) seeds: NonZeroU64,
    #[arg(
        long = "max-ticks",
        value_name = "N",
        default_value_t = 10_000,
        allow_negative_numbers = true
    )]
    pub(crate) tick_limit: u64,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(crate) jobs: Option<NonZeroUsize>,
    #[arg(long, value_name = "FILE")]
    pub(crate) csv: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    pub(crate) summary: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    pub(crate) report: Option<PathBuf>,
    #[arg(long)]
    pub(crate) no_pairs: bool,
    #[arg(long)]
    pub(crate) sandbox: bool,
    #[command(flatten)]
    pub(crate) external: ExternalBots,
}

#[derive(Args)]
pub(crate) struct Tournament {
    #[command(flatten)]
    pub(crate) setup: GameArgs,
    #[arg(value_name = "PATH")]
    pub(crate) class: Option<PathBuf>,
    #[arg(long = "bot", value_name = "B")]
    pub(crate) rival: Vec<String>,
    #[arg(id = "rivals_roster", long = "roster", value_name = "FILE")]
    pub(crate) roster: Option<PathBuf>,
    #[arg(long, value_name = "round-robin|swiss", value_parser = ["round-robin", "swiss"], ignore_case = true)]
    pub(crate) format: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(crate) rounds: Option<NonZeroU64>,
    #[arg(
        long = "episodes",
        value_name = "N",
        default_value = "10",
        allow_negative_numbers = true
    )]
    pub(crate) pair_seeds: NonZeroU64,
    #[arg(
        long = "max-ticks",
        value_name = "N",
        default_value_t = 10_000,
        allow_negative_numbers = true
    )]
    pub(crate) draw_ticks: u64,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(crate) jobs: Option<NonZeroUsize>,
    #[arg(long, value_name = "FILE")]
    pub(crate) summary: Option<PathBuf>,
    #[arg(id = "tournament_report", long = "report", value_name = "FILE")]
    pub(crate) report: Option<PathBuf>,
    #[arg(long)]
    pub(crate) json: bool,
    // Programs are confined anyway. It is accepted so that `compare`'s flags work here too.
    #[arg(long, hide = true, overrides_with = "no_sandbox")]
    sandbox: bool,
    #[arg(long)]
    pub(crate) no_sandbox: bool,
    #[command(flatten)]
    pub(crate) external: ExternalBots,
}

#[derive(Args)]
pub(crate) struct BattlesnakeServer {
    #[arg(long = "bot", value_name = "B")]
    pub(crate) served_bot: String,
    #[arg(long = "port", value_name = "N", default_value_t = 8000, allow_negative_numbers = true)]
    pub(crate) bot_port: u16,
    #[arg(long = "lan")]
    pub(crate) on_network: bool,
    #[arg(long)]
    sandbox: bool,
    #[arg(long, value_name = "DIR")]
    logs: Option<PathBuf>,
}

impl BattlesnakeServer {
    /// The time limits are only for the bot's trial, since each request brings its own.
    pub(crate) fn launcher(&self) -> Result<ProcessLauncher, Error> {
        let (start_time, logs) = (SLOW_START.as_secs().to_string(), self.logs.clone());
        ExternalBots { start_time, move_time: None, logs }.processes(sandbox(self.sandbox)?)
    }
}

#[derive(Args)]
pub(crate) struct NewBot {
    pub(crate) game: String,
    #[arg(value_name = "FILE")]
    pub(crate) bot_file: Option<String>,
    #[arg(long, value_name = "python|javascript|java")]
    pub(crate) template: Option<String>,
}

#[derive(Args)]
pub(crate) struct Start {
    pub(crate) assignment: PathBuf,
    #[arg(id = "start_folder", value_name = "DIR")]
    pub(crate) folder: PathBuf,
    #[arg(long, value_name = "python|javascript|java")]
    pub(crate) template: Option<String>,
}

#[derive(Args)]
pub(crate) struct Grade {
    pub(crate) assignment: PathBuf,
    #[arg(id = "submissions", value_name = "PATH")]
    pub(crate) path: PathBuf,
    #[arg(long, value_name = "ID")]
    pub(crate) step: Option<String>,
    #[arg(id = "grading_seed", long = "seed", value_name = "N", allow_negative_numbers = true)]
    pub(crate) seed: Option<u64>,
    #[arg(long, value_name = "DIR")]
    pub(crate) out: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    pub(crate) worksheet: Option<PathBuf>,
    #[arg(long, value_name = "TITLE", requires = "worksheet")]
    pub(crate) column: Option<String>,
    #[arg(id = "grading_jobs", long = "jobs", value_name = "N", allow_negative_numbers = true)]
    pub(crate) jobs: Option<NonZeroUsize>,
    #[arg(long)]
    pub(crate) json: bool,
    #[arg(long)]
    pub(crate) no_sandbox: bool,
    // Only the script of a Gradescope autograder passes this.
    #[arg(long = "gradescope", value_name = "FILE", hide = true)]
    pub(crate) gradescope_results: Option<PathBuf>,
}

#[derive(Args)]
pub(crate) struct Gradescope {
    pub(crate) assignment: PathBuf,
    #[arg(id = "autograder", long = "out", value_name = "FILE", default_value = "autograder.zip")]
    pub(crate) out: PathBuf,
    #[arg(id = "grading_seed", long = "seed", value_name = "N", allow_negative_numbers = true)]
    pub(crate) seed: Option<u64>,
    #[arg(long, value_name = "FILE")]
    pub(crate) program: Option<PathBuf>,
    #[arg(long)]
    pub(crate) no_sandbox: bool,
}

// Time limits and log settings for external bots.
#[derive(Args)]
pub(crate) struct ExternalBots {
    #[arg(long, value_name = "S", default_value = "5", allow_negative_numbers = true)]
    start_time: String,
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    move_time: Option<String>,
    #[arg(long, value_name = "DIR")]
    logs: Option<PathBuf>,
}

fn is_off(time_limit: &str) -> bool {
    time_limit.trim().eq_ignore_ascii_case("off")
}

impl ExternalBots {
    /// A bot with no time limit may be in a debugger, which needs the terminal.
    pub(crate) fn may_be_debugged(&self) -> bool {
        is_off(&self.start_time) && self.move_time.as_deref().is_some_and(is_off)
    }

    pub(crate) fn limits(&self) -> Result<BotLimits, Error> {
        let time = |flag: &str, given: &str| match given.trim().parse::<f64>() {
            Ok(seconds @ 0.001..=86_400.0) => Ok(Some(Duration::from_secs_f64(seconds))),
            _ if is_off(given) => Ok(None),
            _ => Err(Error::Usage(msg!(
                "cli-bad-time",
                flag = flag,
                value = Message::excerpt(given)
            ))),
        };
        let start_time = time("--start-time", &self.start_time)?;
        let given =
            self.move_time.as_deref().map(|given| time("--move-time", given)).transpose()?;
        let [move_time, request_time] =
            [MOVE_TIME, battlesnake::TIMEOUT].map(|usual| given.unwrap_or(Some(usual)));
        Ok(BotLimits { start_time, move_time, request_time })
    }

    /// It also creates the folder for the logs.
    pub(crate) fn processes(&self, sandbox: Option<Sandbox>) -> Result<ProcessLauncher, Error> {
        let limits = self.limits()?;
        if let Some(folder) = &self.logs {
            std::fs::create_dir_all(folder).map_err(|error| Error::writing(folder, &error))?;
        }
        Ok(ProcessLauncher::new(limits, self.logs.clone(), sandbox))
    }

    pub(crate) fn launcher(&self, is_confined: bool) -> Result<Arc<dyn Launcher>, Error> {
        Ok(Arc::new(self.processes(sandbox(is_confined)?)?))
    }
}

pub(crate) fn sandbox(is_wanted: bool) -> Result<Option<Sandbox>, Error> {
    is_wanted.then(Sandbox::new).transpose().map_err(Error::Usage)
}
