//! A pool of threads that plays matches, and returns their results in a fixed order.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use baldosa_arcade::{Match, MatchConfig};
use rayon::{ThreadPool, ThreadPoolBuilder};

/// Jobs quicker than this are handed out several at a time, up to `MAX_CHUNK`.
const CHUNK_TIME: Duration = Duration::from_millis(2);
const MAX_CHUNK: u64 = 128;
/// How far each thread may get ahead of a slow job. This bounds the results held in memory.
const CHUNKS_PER_THREAD: usize = 32;
const MAX_THREADS: usize = 256;

/// Episodes of one level. Episode `i` takes the seed `seed + i`.
#[derive(Clone, Copy)]
pub struct Batch<'a> {
    pub level: &'a MatchConfig,
    pub seed: u64,
    pub episodes: u64,
    pub max_ticks: u64,
    pub record: bool,
}

pub struct Pool {
    /// `None` works on the calling thread.
    threads: Option<ThreadPool>,
    stop_flag: Arc<AtomicBool>,
}

impl Pool {
    /// With `jobs` threads, or one for each core.
    pub fn new(jobs: Option<NonZeroUsize>) -> Self {
        let jobs =
            jobs.or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
        let pool = || ThreadPoolBuilder::new().num_threads(jobs.min(MAX_THREADS)).build().ok();
        Self { threads: if jobs > 1 { pool() } else { None }, stop_flag: Arc::default() }
    }

    /// Once this flag is set, no match starts and those in progress are abandoned. The results of
    /// finished matches are still delivered.
    pub fn stop_flag(&self) -> &Arc<AtomicBool> {
        &self.stop_flag
    }

    pub(crate) fn is_running(&self) -> bool {
        !self.stop_flag.load(Relaxed)
    }

    /// Plays a batch. `summarise` is called with each finished match, on any thread. `take` gets
    /// the summaries in order, and can stop the batch by failing.
    pub fn run<T: Send, E>(
        &self,
        batch: Batch<'_>,
        summarise: impl Fn(&Match) -> T + Sync,
        take: impl FnMut(T) -> Result<(), E>,
    ) -> Result<(), E> {
        let play = |episode: u64| {
            let fresh = batch.level.start(batch.seed.wrapping_add(episode));
            let mut game = if batch.record { fresh.recorded() } else { fresh };
            game.finish_unless(batch.max_ticks, &self.stop_flag).then(|| summarise(&game))
        };
        self.map(batch.episodes, play, take)
    }

    /// Runs the jobs `0..count`, and returns the results of those that gave one, in order.
    pub(crate) fn collect<T: Send>(
        &self,
        count: u64,
        job: impl Fn(u64) -> Option<T> + Sync,
    ) -> Vec<T> {
        let mut results = Vec::new();
        let Ok(()) = self.map(count, job, |result| {
            results.push(result);
            Ok::<_, std::convert::Infallible>(())
        });
        results
    }

    /// Runs the jobs `0..count`. If `take` fails, it sets the stop flag.
    pub(crate) fn map<T: Send, E>(
        &self,
        count: u64,
        job: impl Fn(u64) -> Option<T> + Sync,
        mut take: impl FnMut(T) -> Result<(), E>,
    ) -> Result<(), E> {
        let work =
            &|jobs: std::ops::Range<u64>| jobs.take_while(|_| self.is_running()).filter_map(&job);
        let Some(pool) = &self.threads else { return work(0..count).try_for_each(take) };
        pool.in_place_scope_fifo(|scope| {
            let (mut chunks, mut next, mut size) = (VecDeque::new(), 0, 1);
            loop {
                let most = CHUNKS_PER_THREAD * pool.current_num_threads();
                while next < count && chunks.len() < most && self.is_running() {
                    let (jobs, (done, receiver)) =
                        (next..next + size.min(count - next), mpsc::sync_channel(1));
                    next = jobs.end;
                    chunks.push_back(receiver);
                    scope.spawn_fifo(move |_| {
                        let began = Instant::now();
                        done.send((Vec::from_iter(work(jobs)), began.elapsed())).ok();
                    });
                }
                // If a job has panicked, the scope passes that on.
                let Some(Ok((results, time))) = chunks.pop_front().map(|chunk| chunk.recv()) else {
                    return Ok(());
                };
                let done = results.len() as u64;
                size = if time < CHUNK_TIME { 2 * done } else { done / 2 }.clamp(1, MAX_CHUNK);
                results
                    .into_iter()
                    .try_for_each(&mut take)
                    .inspect_err(|_| self.stop_flag.store(true, Relaxed))?;
            }
        })
    }
}
