//! The progress bar of a long run.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// A run shorter than this shows no progress bar.
const QUIET: Duration = Duration::from_millis(400);

pub(super) struct Progress {
    bar: ProgressBar,
    /// When the bar is to appear, if standard error is a terminal.
    due: Option<Instant>,
}

impl Progress {
    pub(super) fn new(total: u64) -> Self {
        let style = ProgressStyle::with_template("[{wide_bar}] {pos}/{len} {eta_precise}")
            .expect("a valid template");
        let bar = ProgressBar::with_draw_target(Some(total), ProgressDrawTarget::hidden())
            .with_style(style.progress_chars("=> "));
        Self { bar, due: io::stderr().is_terminal().then(|| Instant::now() + QUIET) }
    }

    pub(super) fn advance(&self) {
        if let Some(due) = self.due {
            if self.bar.is_hidden() && Instant::now() >= due {
                self.bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            self.bar.inc(1);
        }
    }

    /// Takes the bar off the screen while something else is printed.
    pub(super) fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }
}
