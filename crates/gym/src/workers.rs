//! The threads that step a batch's shards. They last as long as the batch, because starting a
//! thread takes longer than stepping a thousand environments.

use std::hint::spin_loop;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{mem, process};

use rayon::{ThreadPool, ThreadPoolBuilder};

/// How long a thread waits for another before it sleeps. Waking takes about as long.
const SPIN: Duration = Duration::from_micros(100);

#[derive(Default)]
pub(crate) struct Workers {
    /// The threads, and the process that started them. A forked process does not have them.
    pool: Option<(ThreadPool, u32)>,
}

impl Workers {
    /// Runs the jobs in parallel, and returns whether all returned true. Every call must have the
    /// same number of jobs. Each goes to the same thread as last time, whose cache has its data.
    #[inline]
    pub(crate) fn run_all(
        &mut self,
        mut jobs: impl ExactSizeIterator<Item = impl FnOnce() -> bool + Send>,
    ) -> bool {
        let first = jobs.next().expect("a batch has a shard");
        if jobs.len() == 0 {
            return first();
        }
        let others = Vec::from_iter(jobs.map(|job| Mutex::new(Some(job))));
        let (running, all) = (AtomicUsize::new(others.len()), AtomicBool::new(true));
        self.pool(others.len()).in_place_scope(|scope| {
            scope.spawn_broadcast(|_, thread| {
                let job = others[thread.index()].lock().ok().and_then(|mut job| job.take());
                all.fetch_and(job.expect("each job is taken once")(), Relaxed);
                running.fetch_sub(1, Relaxed);
            });
            all.fetch_and(first(), Relaxed);
            spin_until(|| running.load(Relaxed) == 0);
        });
        all.into_inner()
    }

    fn pool(&mut self, threads: usize) -> &ThreadPool {
        self.forget_if_forked();
        let start = || ThreadPoolBuilder::new().num_threads(threads).build();
        &self.pool.get_or_insert_with(|| (start().expect("threads can start"), process::id())).0
    }

    /// Dropping the parent's pool could wait for a lock that one of its threads held.
    fn forget_if_forked(&mut self) {
        mem::forget(self.pool.take_if(|(_, owner)| *owner != process::id()));
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        self.forget_if_forked();
    }
}

fn spin_until(is_ready: impl Fn() -> bool) {
    let began = Instant::now();
    while !is_ready() && began.elapsed() < SPIN {
        spin_loop();
    }
}
