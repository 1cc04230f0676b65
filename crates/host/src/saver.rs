//! Writes saves on a thread of its own, so that no game waits for the store.

use std::collections::VecDeque;
use std::io;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use baldosa_arcade::store::SharedStore;
use baldosa_arcade::{Save, Saved};
use baldosa_core::{Message, msg};

/// The wait before a failed save is tried again. It doubles with each failure, up to the longest.
const FIRST_RETRY: Duration = Duration::from_millis(250);
const LONGEST_RETRY: Duration = Duration::from_secs(4);

/// A save that fails is kept and tried again, even after its session has closed.
pub struct Saver {
    pub store: SharedStore,
    shared: Arc<Shared>,
    thread: Mutex<Option<JoinHandle<()>>>,
}

#[derive(Default)]
struct Shared {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    /// At most one for each match. A job stays here while it is being written.
    jobs: VecDeque<Job>,
    is_finishing: bool,
    /// Why saves were given up, once the saver is finishing.
    lost: Vec<Message>,
}

#[derive(Clone)]
struct Job {
    save: Save,
    reply: Arc<dyn Fn(Saved) + Send + Sync>,
    failure: Option<Failure>,
}

#[derive(Clone)]
struct Failure {
    problems: Vec<Message>,
    wait: Duration,
    retry_at: Instant,
}

impl Saver {
    /// `warn` is told of a problem when it begins, and not on each try.
    pub fn start(store: SharedStore, warn: impl Fn(&Message) + Send + 'static) -> io::Result<Self> {
        let shared = Arc::new(Shared::default());
        let (for_thread, its_store) = (shared.clone(), store.clone());
        let work = move || for_thread.work(&its_store, warn);
        let thread = thread::Builder::new().name("saver".into()).spawn(work)?;
        Ok(Self { store, shared, thread: Mutex::new(Some(thread)) })
    }

    /// Returns at once. `reply` is called after each try, unless a later save of the same match
    /// has replaced this one by then.
    pub fn save(&self, save: Save, reply: impl Fn(Saved) + Send + Sync + 'static) {
        let mut state = self.shared.lock();
        match state.jobs.iter_mut().find(|job| job.save.is_same_match(&save)) {
            Some(job) => {
                (job.save, job.reply) = (save, Arc::new(reply));
                job.failure.iter_mut().for_each(|failure| failure.retry_at = Instant::now());
            }
            None => state.jobs.push_back(Job { save, reply: Arc::new(reply), failure: None }),
        }
        self.shared.changed.notify_one();
    }

    /// Whether anything has yet to be written.
    pub fn is_busy(&self) -> bool {
        !self.shared.lock().jobs.is_empty()
    }

    /// Why a save is waiting to be tried again, if one is.
    pub fn problem(&self) -> Option<Message> {
        let cause = self.shared.lock().problems().next()?.clone();
        Some(msg!("save-retrying", cause = cause))
    }

    /// Tries every save once more, and returns the reasons for whatever is still not saved.
    pub fn finish(&self) -> Vec<Message> {
        self.shared.lock().is_finishing = true;
        self.shared.changed.notify_one();
        let thread = self.thread.lock().unwrap_or_else(PoisonError::into_inner).take();
        thread.map(JoinHandle::join);
        let mut lost = std::mem::take(&mut self.shared.lock().lost);
        lost.dedup();
        lost.into_iter().map(|cause| msg!("save-lost", cause = cause)).collect()
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.finish();
    }
}

impl State {
    fn problems(&self) -> impl Iterator<Item = &Message> {
        self.jobs.iter().flat_map(|job| &job.failure).flat_map(|failure| &failure.problems)
    }
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn work(&self, store: &SharedStore, warn: impl Fn(&Message)) {
        while let Some((job, is_last_try)) = self.next_job() {
            let saved = job.save.write(&mut *store.lock());
            let problems = saved.problems.clone();
            (job.reply)(saved);
            self.record(&job, problems, is_last_try).iter().for_each(&warn);
        }
    }

    /// Waits for a job that is due, and says whether this is its last try. A job that has never
    /// failed goes first. Returns `None` once the saver has finished.
    fn next_job(&self) -> Option<(Job, bool)> {
        let retry_at = |job: &Job| job.failure.as_ref().map(|failure| failure.retry_at);
        let mut state = self.lock();
        loop {
            let job = state.jobs.iter().min_by_key(|job| retry_at(job));
            let wait = job.map_or(Duration::MAX, |job| {
                retry_at(job)
                    .map_or(Duration::ZERO, |at| at.saturating_duration_since(Instant::now()))
            });
            if state.is_finishing || wait.is_zero() {
                return Some((job?.clone(), state.is_finishing));
            }
            state =
                self.changed.wait_timeout(state, wait).unwrap_or_else(PoisonError::into_inner).0;
        }
    }

    /// Takes the outcome of a try, and returns the warnings about problems that are new.
    fn record(&self, tried: &Job, problems: Vec<Message>, is_last_try: bool) -> Vec<Message> {
        let mut state = self.lock();
        let is_new =
            |problem: &&Message| !is_last_try && state.problems().all(|old| old != *problem);
        let warning = |cause: &Message| msg!("save-retrying", cause = cause.clone());
        let warnings = problems.iter().filter(is_new).map(warning).collect();

        let index = state.jobs.iter().position(|job| job.save.is_same_match(&tried.save));
        let mut job = index.and_then(|index| state.jobs.remove(index)).expect("the job was kept");
        if job.save.revision != tried.save.revision {
            let failure = Failure { problems, wait: FIRST_RETRY, retry_at: Instant::now() };
            job.failure = Some(failure).filter(|failure| !failure.problems.is_empty());
            state.jobs.push_back(job);
        } else if is_last_try {
            state.lost.extend(problems);
        } else if !problems.is_empty() {
            let wait = job.failure.map_or(FIRST_RETRY, |last| LONGEST_RETRY.min(2 * last.wait));
            job.failure = Some(Failure { problems, wait, retry_at: Instant::now() + wait });
            state.jobs.push_back(job);
        }
        warnings
    }
}
