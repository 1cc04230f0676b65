//! The commands and their flags. What `--help` says of them is in `locales`.

use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;

use baldosa_arcade::{Error, MAX_TICKS, Options};
use baldosa_core::{Message, msg};
use clap::{Args, Parser, Subcommand};

pub(crate) const DEFAULT_PORT: u16 = 8347;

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
    Help {
        command: Option<String>,
    },
}

// A game, and how to set it up.
#[derive(Args)]
pub(crate) struct Setup {
    pub(crate) game: String,
    #[arg(long, value_name = "L")]
    pub(crate) level: Option<PathBuf>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    players: Option<usize>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(crate) seed: Option<u64>,
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
}

impl Setup {
    pub(crate) fn options(&self, humans: Option<usize>, bots: &[String]) -> Result<Options, Error> {
        let pair = |choice: &String| match choice.split_once('=') {
            Some((key, value)) => Ok((key.to_owned(), value.to_owned())),
            None => {
                Err(Error::Usage(msg!("cli-set-needs-value", choice = Message::excerpt(choice))))
            }
        };
        let settings = self.set.iter().map(pair).collect::<Result<_, _>>()?;
        Ok(Options { humans, players: self.players, bots: bots.to_vec(), settings })
    }
}

#[derive(Args)]
pub(crate) struct Play {
    #[command(flatten)]
    pub(crate) setup: Setup,
    #[arg(long, value_name = "B")]
    pub(crate) bot: Vec<String>,
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    pub(crate) humans: usize,
}

#[derive(Args)]
pub(crate) struct Run {
    #[command(flatten)]
    pub(crate) setup: Setup,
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
    pub(crate) setup: Setup,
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
}

#[derive(Args)]
pub(crate) struct Serve {
    #[arg(long, value_name = "N", default_value_t = DEFAULT_PORT, allow_negative_numbers = true)]
    pub(crate) port: u16,
    #[arg(long)]
    pub(crate) lan: bool,
    #[arg(long)]
    pub(crate) no_open: bool,
}
