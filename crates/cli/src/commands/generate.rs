//! `generate`: prints a new level.

use baldosa_arcade::{Error, GameEntry};
use baldosa_core::generator::Difficulty;
use baldosa_core::{Message, msg};
use baldosa_host::fresh_seed;

use crate::args::Generate;
use crate::console::{Console, Exit};

pub(super) fn generate(args: &Generate, console: &mut Console) -> Result<(), Exit> {
    let game = GameEntry::named(&args.game)?;
    let difficulty = args.difficulty.as_deref().map_or(Ok(Difficulty::MIDDLE), |given| {
        let known =
            Difficulty::ALL.into_iter().find(|difficulty| difficulty.to_string() == given.trim());
        known.ok_or_else(|| {
            Error::Usage(msg!("cli-bad-difficulty", value = Message::excerpt(given)))
        })
    })?;
    let seed = args.seed.unwrap_or_else(|| {
        let seed = fresh_seed();
        // Standard output is the level's file.
        console.print_error([console.translate(&msg!("cli-drawn-seed", seed = seed)).into()]);
        seed
    });
    Ok(console.print_raw(game.generate(seed, difficulty).trim_end())?)
}
