//! Catches Ctrl-C and similar signals, so that a command can end its bots and keep its results.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use baldosa_lab::Pool;

use crate::console::Exit;

#[derive(Default)]
pub(crate) struct Interrupt(Arc<AtomicUsize>);

impl Interrupt {
    /// From now on a signal stops the pool instead of ending the program at once.
    #[cfg(unix)]
    pub(crate) fn stopping(pool: &Pool) -> io::Result<Self> {
        use signal_hook::flag;
        let caught = Self::default();
        for signal in baldosa_host::ending_signals() {
            flag::register_usize(signal, caught.0.clone(), signal as usize)?;
            flag::register(signal, pool.stop_flag().clone())?;
        }
        Ok(caught)
    }

    /// From now on Ctrl-C, or closing the console, stops the pool instead of ending the program at
    /// once.
    #[cfg(windows)]
    pub(crate) fn stopping(pool: &Pool) -> io::Result<Self> {
        const SIGINT: usize = 2;
        let caught = Self::default();
        let (signal, stop) = (caught.0.clone(), pool.stop_flag().clone());
        baldosa_host::windows_console::on_ending(move || {
            signal.store(SIGINT, Ordering::SeqCst);
            stop.store(true, Ordering::SeqCst);
        })?;
        Ok(caught)
    }

    /// Fails if a signal has been caught.
    pub(crate) fn check(&self) -> Result<(), Exit> {
        match self.0.load(Ordering::SeqCst) {
            0 => Ok(()),
            signal => Err(Exit::by_signal(signal as i32)),
        }
    }
}
