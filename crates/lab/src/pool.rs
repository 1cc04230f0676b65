//! Work on all cores, with results in a fixed order.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use baldosa_arcade::{Match, MatchConfig};
use rayon::{ThreadPool, ThreadPoolBuilder};

/// Jobs quicker than this are handed out several at a time, up to `LARGEST_PARCEL`.
const PARCEL_TIME: Duration = Duration::from_millis(2);
const LARGEST_PARCEL: u64 = 128;
/// How far each thread may get ahead of a slow job. Memory holds no more results than that.
const PARCELS_A_THREAD: usize = 32;
const MOST_THREADS: usize = 256;

/// Episodes of one level. Episode `i` takes the seed `seed + i`.
#[derive(Clone, Copy)]
pub struct Batch<'a> {
    pub level: &'a MatchConfig,
    pub seed: u64,
    pub episodes: u64,
    pub max_ticks: u64,
    pub record: bool,
}

pub struct Lab {
    /// `None` works on the calling thread.
    pool: Option<ThreadPool>,
    halt: Arc<AtomicBool>,
}

impl Lab {
    /// With `jobs` threads, or one for each core.
    pub fn new(jobs: Option<NonZeroUsize>) -> Self {
        let jobs =
            jobs.or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
        let pool = || ThreadPoolBuilder::new().num_threads(jobs.min(MOST_THREADS)).build().ok();
        Self { pool: if jobs > 1 { pool() } else { None }, halt: Arc::default() }
    }

    /// Once this is set no match begins, and those under way are given up. Those that have
    /// finished are still handed over.
    pub fn halt(&self) -> &Arc<AtomicBool> {
        &self.halt
    }

    pub(crate) fn goes_on(&self) -> bool {
        !self.halt.load(Relaxed)
    }

    /// Plays a batch. `digest` sees each finished match on any thread, and `take` gets what it
    /// made of them in order, until it fails.
    pub fn run<T: Send, E>(
        &self,
        batch: Batch<'_>,
        digest: impl Fn(&Match) -> T + Sync,
        take: impl FnMut(T) -> Result<(), E>,
    ) -> Result<(), E> {
        let play = |episode: u64| {
            let fresh = batch.level.start(batch.seed.wrapping_add(episode));
            let mut game = if batch.record { fresh.recorded() } else { fresh };
            game.finish_unless(batch.max_ticks, || !self.goes_on()).then(|| digest(&game))
        };
        self.map(batch.episodes, play, take)
    }

    /// Does the jobs numbered up to `count`. A failure of `take` halts the lab.
    pub(crate) fn map<T: Send, E>(
        &self,
        count: u64,
        job: impl Fn(u64) -> Option<T> + Sync,
        mut take: impl FnMut(T) -> Result<(), E>,
    ) -> Result<(), E> {
        let work =
            &|jobs: std::ops::Range<u64>| jobs.take_while(|_| self.goes_on()).filter_map(&job);
        let Some(pool) = &self.pool else { return work(0..count).try_for_each(take) };
        pool.in_place_scope_fifo(|scope| {
            let (mut parcels, mut next, mut size) = (VecDeque::new(), 0, 1);
            loop {
                let most = PARCELS_A_THREAD * pool.current_num_threads();
                while next < count && parcels.len() < most && self.goes_on() {
                    let (jobs, (done, parcel)) =
                        (next..next + size.min(count - next), mpsc::sync_channel(1));
                    next = jobs.end;
                    parcels.push_back(parcel);
                    scope.spawn_fifo(move |_| {
                        let began = Instant::now();
                        done.send((Vec::from_iter(work(jobs)), began.elapsed())).ok();
                    });
                }
                // If a job has panicked, the scope passes that on.
                let Some(Ok((results, time))) = parcels.pop_front().map(|own| own.recv()) else {
                    return Ok(());
                };
                let done = results.len() as u64;
                size =
                    if time < PARCEL_TIME { 2 * done } else { done / 2 }.clamp(1, LARGEST_PARCEL);
                results
                    .into_iter()
                    .try_for_each(&mut take)
                    .inspect_err(|_| self.halt.store(true, Relaxed))?;
            }
        })
    }
}
