//! The progress bar of a long task, on standard error.

use std::io::{self, IsTerminal};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// A task shorter than this shows no bar.
const DELAY: Duration = Duration::from_millis(400);
/// The spinner turns even while one long episode plays.
const SPIN: Duration = Duration::from_millis(120);

/// Dropping it takes the bar off the screen.
pub(crate) struct Progress(ProgressBar);

impl Progress {
    pub(crate) fn new(total: u64) -> Self {
        let style =
            ProgressStyle::with_template("{spinner} {elapsed_precise} [{wide_bar}] {pos}/{len}");
        let style = style.expect("a valid template").progress_chars("=> ").tick_chars("|/-\\ ");
        let bar = ProgressBar::with_draw_target(Some(total), ProgressDrawTarget::hidden())
            .with_style(style);
        if io::stderr().is_terminal() {
            let later = bar.downgrade();
            thread::spawn(move || {
                thread::sleep(DELAY);
                if let Some(bar) = later.upgrade() {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                    bar.enable_steady_tick(SPIN);
                }
            });
        }
        Self(bar)
    }

    pub(crate) fn hidden() -> Self {
        Self(ProgressBar::hidden())
    }

    pub(crate) fn advance(&self) {
        self.0.inc(1);
    }

    /// Takes the bar off the screen while something else is printed.
    pub(crate) fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        self.0.suspend(print)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
