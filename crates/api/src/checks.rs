//! The steps that pages are having graded.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use baldosa_course::{Cases, Grader};

/// A page that is closed never says so. Past this many, the check that has waited longest is dropped.
const MOST_CHECKS: usize = 200;

#[derive(Default)]
pub(crate) struct Checks {
    waiting: Mutex<VecDeque<(u64, Grader)>>,
    /// The games of each built-in step, by the ids of its assignment and its own.
    cases: Mutex<BTreeMap<(String, String), Arc<Cases>>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Checks {
    pub(crate) fn keep(&self, id: u64, grader: Grader) {
        let mut waiting = lock(&self.waiting);
        waiting.push_back((id, grader));
        if waiting.len() > MOST_CHECKS {
            waiting.pop_front();
        }
    }

    pub(crate) fn take(&self, id: u64) -> Option<Grader> {
        let mut waiting = lock(&self.waiting);
        let index = waiting.iter().rposition(|&(known, _)| known == id)?;
        waiting.remove(index).map(|(_, grader)| grader)
    }

    pub(crate) fn built_in_cases(&self) -> MutexGuard<'_, BTreeMap<(String, String), Arc<Cases>>> {
        lock(&self.cases)
    }
}
