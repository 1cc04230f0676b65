//! Many matches at once, on all cores, with results in a fixed order.
//!
//! This crate is plumbing between Baldosa's crates, not a stable interface.
#![doc(hidden)]

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use baldosa_arcade::{Match, Prepared};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// A round grows until it takes this long, so that results flow and threads still keep busy.
const ROUND_TIME: Duration = Duration::from_millis(250);
/// Memory holds one round of results, however many episodes there are.
const LARGEST_ROUND: u64 = 4096;
const MOST_THREADS: usize = 256;

/// Episodes of one level. Episode `i` takes the seed `seed + i`.
#[derive(Clone, Copy)]
pub struct Batch<'a> {
    pub level: &'a Prepared,
    pub seed: u64,
    pub episodes: u64,
    pub max_ticks: u64,
    pub record: bool,
}

pub struct Lab {
    /// `None` works on the calling thread.
    pool: Option<ThreadPool>,
}

impl Lab {
    /// With `jobs` threads, or one for each core.
    pub fn new(jobs: Option<NonZeroUsize>) -> Self {
        let jobs =
            jobs.or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
        let pool = || ThreadPoolBuilder::new().num_threads(jobs.min(MOST_THREADS)).build().ok();
        Self { pool: if jobs > 1 { pool() } else { None } }
    }

    /// Plays a batch. `digest` sees each finished match on any thread, and `take` gets what it
    /// made of them in order, until it fails.
    pub fn run<T: Send, E>(
        &self,
        batch: Batch<'_>,
        digest: impl Fn(&Match) -> T + Sync,
        mut take: impl FnMut(T) -> Result<(), E>,
    ) -> Result<(), E> {
        let play = |episode: u64| {
            let fresh = batch.level.begin(batch.seed.wrapping_add(episode));
            let mut game = if batch.record { fresh.recorded() } else { fresh };
            game.finish(batch.max_ticks);
            digest(&game)
        };
        let Some(pool) = &self.pool else {
            return (0..batch.episodes).map(play).try_for_each(take);
        };
        let (mut done, mut round) = (0, pool.current_num_threads() as u64);
        while done < batch.episodes {
            let (began, end) = (Instant::now(), batch.episodes.min(done.saturating_add(round)));
            let results: Vec<T> = pool.install(|| (done..end).into_par_iter().map(&play).collect());
            if began.elapsed() < ROUND_TIME {
                round = LARGEST_ROUND.min(2 * round);
            }
            results.into_iter().try_for_each(&mut take)?;
            done = end;
        }
        Ok(())
    }
}
