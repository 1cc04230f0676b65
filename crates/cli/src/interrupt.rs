//! Catches Ctrl-C and similar signals, so that a command can end its bots and keep its results.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use baldosa_lab::Pool;
use signal_hook::flag;

use crate::console::Exit;

#[derive(Default)]
pub(crate) struct Interrupt(Arc<AtomicUsize>);

impl Interrupt {
    /// From now on a signal stops the pool instead of ending the program at once.
    pub(crate) fn stopping(pool: &Pool) -> io::Result<Self> {
        let caught = Self::default();
        for signal in baldosa_host::ending_signals() {
            flag::register_usize(signal, caught.0.clone(), signal as usize)?;
            flag::register(signal, pool.stop_flag().clone())?;
        }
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
