//! What a running program has used, as Linux tells it. Other systems tell nothing.

use std::fs;
use std::time::Duration;

/// The unit of `/proc`'s times, which is the same on every processor that Linux commonly runs on.
const CLOCK_TICK: Duration = Duration::from_millis(10);

pub(crate) struct Usage {
    /// Of all its threads together.
    pub(crate) cpu_time: Duration,
    pub(crate) threads: u32,
}

/// The fields of a `stat` file that follow the program's name.
fn stat_fields(path: &str) -> Option<Vec<String>> {
    let text = fs::read(path).ok()?;
    let text = String::from_utf8_lossy(&text);
    Some(text.rsplit_once(')')?.1.split_whitespace().map(str::to_owned).collect())
}

impl Usage {
    pub(crate) fn of(process: u32) -> Option<Self> {
        const USER_TIME: usize = 11;
        const SYSTEM_TIME: usize = 12;
        const THREADS: usize = 17;
        let fields = stat_fields(&format!("/proc/{process}/stat"))?;
        let number = |index: usize| fields.get(index)?.parse::<u32>().ok();
        let ticks = number(USER_TIME)? + number(SYSTEM_TIME)?;
        Some(Self { cpu_time: CLOCK_TICK * ticks, threads: number(THREADS)? })
    }
}

/// Whether any of its threads is running, or waits for a processor or a disk.
pub(crate) fn is_working(process: u32) -> bool {
    let threads = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    let mut states =
        threads.filter_map(|thread| stat_fields(&format!("{}/stat", thread.path().display())));
    states.any(|fields| fields.first().is_some_and(|state| state == "R" || state == "D"))
}
