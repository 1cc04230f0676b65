//! `generate`: prints a new level, or writes a pool of them.

use std::fs;
use std::path::Path;

use baldosa_arcade::{Error, GameEntry, LevelPool, MAX_POOL};
use baldosa_core::generator::Difficulty;
use baldosa_core::{Message, msg};
use baldosa_host::{atomic, files, fresh_seed, in_parallel};

use crate::args::Generate;
use crate::console::{Console, Exit};
use crate::progress::Progress;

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
    let (Some(count), Some(folder)) = (args.count, &args.out) else {
        return Ok(console.print_raw(game.generate(seed, difficulty).trim_end())?);
    };
    let count = u32::try_from(count.get()).ok().filter(|&count| count <= MAX_POOL);
    let count = count.ok_or_else(|| Error::Usage(msg!("cli-pool-too-large", most = MAX_POOL)))?;
    write_pool(&LevelPool { game, difficulty, seed, is_proved: args.prove }, count, folder)?;
    let done = msg!("cli-pool-written", count = count, path = folder.as_path());
    Ok(console.print([console.translate(&done).into()])?)
}

fn write_pool(pool: &LevelPool, count: u32, folder: &Path) -> Result<(), Error> {
    fs::create_dir_all(folder).map_err(|error| Error::writing(folder, &error))?;
    // A folder is read whole, so levels that are there would become part of the pool.
    if !files::level_files(folder)?.is_empty() {
        return Err(Error::File(msg!("cli-pool-exists", path = folder)));
    }
    let progress = Progress::new(count.into());
    in_parallel(
        count as usize,
        |index| {
            let index = index as u32;
            atomic::create(&folder.join(pool.name(index)), pool.text(index).as_bytes())
        },
        |_, written| written.map(|()| progress.advance()),
    )
}
