//! Ctrl-C and its like, for a command that has external bots to end or results to keep.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use baldosa_lab::Lab;
use signal_hook::{consts, flag};

use crate::console::Stop;

#[derive(Default)]
pub(crate) struct Interrupt(Arc<AtomicUsize>);

impl Interrupt {
    /// From now on a signal halts the lab, and no longer ends the program at once.
    pub(crate) fn halting(lab: &Lab) -> io::Result<Self> {
        let caught = Self::default();
        let signals = consts::TERM_SIGNALS.iter().copied();
        #[cfg(unix)]
        let signals = signals.chain([consts::SIGHUP]);
        for signal in signals {
            flag::register_usize(signal, caught.0.clone(), signal as usize)?;
            flag::register(signal, lab.halt().clone())?;
        }
        Ok(caught)
    }

    /// Stops if one has come.
    pub(crate) fn check(&self) -> Result<(), Stop> {
        match self.0.load(Ordering::SeqCst) {
            0 => Ok(()),
            signal => Err(Stop::by_signal(signal as i32)),
        }
    }
}
