//! Does many small jobs on all cores.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;

/// Calls `work` with each index below `count`, on all cores, and passes each result to `receive`
/// on this thread, in no fixed order. It stops at the first error of `receive`.
///
/// No thread outlives the call, so a process may fork afterward.
pub fn in_parallel<T: Send, E>(
    count: usize,
    work: impl Fn(usize) -> T + Sync,
    mut receive: impl FnMut(usize, T) -> Result<(), E>,
) -> Result<(), E> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let (next, work) = (&AtomicUsize::new(0), &work);
    thread::scope(|scope| {
        let (sender, results) = mpsc::sync_channel(64 * cores);
        for sender in std::iter::repeat_n(sender, cores.min(count)) {
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            let mut indices = indices.take_while(move |&index| index < count);
            scope.spawn(move || indices.all(|index| sender.send((index, work(index))).is_ok()));
        }
        results.into_iter().try_for_each(|(index, result)| receive(index, result))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_index_is_worked_once_and_an_error_stops_the_rest() {
        for count in [0, 1, 500] {
            let mut squares = vec![0; count];
            let add = |index: usize, square| {
                squares[index] += square;
                Ok::<_, ()>(())
            };
            in_parallel(count, |index| index * index, add).unwrap();
            assert_eq!(squares, Vec::from_iter((0..count).map(|index| index * index)));
        }
        assert_eq!(in_parallel(usize::MAX / 2, |_| (), |_, ()| Err("full")), Err("full"));
    }
}
