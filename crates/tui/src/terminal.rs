//! Takes over the terminal, and gives it back however the program ends.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;
use std::{panic, thread};

use crossterm::event::{self, Event, KeyboardEnhancementFlags as Flags};
use crossterm::{cursor, execute, terminal};
use ratatui::backend::CrosstermBackend;

static TAKEN: AtomicBool = AtomicBool::new(false);

/// Why the arcade wakes up.
pub(crate) enum TerminalEvent {
    Event(Event, Instant),
    Signal(i32),
    #[cfg_attr(not(unix), expect(dead_code))]
    Suspend,
    Failure(io::Error),
}

pub(crate) struct Terminal {
    /// Never dropped, because ratatui would panic while printing an error to a closed terminal.
    pub(crate) screen: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    pub(crate) events: Receiver<TerminalEvent>,
    has_mouse: bool,
}

impl Terminal {
    pub(crate) fn enter() -> io::Result<Self> {
        let (sender, events) = mpsc::channel();
        forward_signals(sender.clone())?;
        let report_panic = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report_panic(panic);
        }));

        let screen = ratatui::Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(
            1 << 16,
            io::stdout(),
        )))?;
        let this = Self { screen: ManuallyDrop::new(screen), events, has_mouse: false };
        take()?;
        thread::Builder::new().name("keys".into()).spawn(move || forward_events(&sender))?;
        Ok(this)
    }

    /// Does what Ctrl-Z does outside raw mode: signals the whole job, which may have more processes
    /// than this one. The terminal is restored first, as the shell may take it back at once.
    pub(crate) fn ask_to_suspend(&self) {
        #[cfg(unix)]
        if has_job_control() {
            restore();
            rustix::process::kill_current_process_group(rustix::process::Signal::TSTP).ok();
        }
    }

    /// Gives the terminal back and stops the program. Returns when it has been resumed.
    pub(crate) fn suspend(&mut self) -> io::Result<()> {
        restore();
        #[cfg(unix)]
        if has_job_control() {
            signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
        }
        take()?;
        self.has_mouse = false;
        // With no record of the last frame, all of the next one is drawn.
        self.screen.swap_buffers();
        Ok(())
    }

    /// Captures the mouse only while a game uses it, since capture stops people selecting text.
    pub(crate) fn capture_mouse(&mut self, wanted: bool) -> io::Result<()> {
        match (std::mem::replace(&mut self.has_mouse, wanted), wanted) {
            (false, true) => execute!(io::stdout(), event::EnableMouseCapture),
            (true, false) => execute!(io::stdout(), event::DisableMouseCapture),
            _ => Ok(()),
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

fn take() -> io::Result<()> {
    TAKEN.store(true, Ordering::SeqCst);
    terminal::enable_raw_mode()?;
    execute!(
        io::stdout(),
        terminal::EnterAlternateScreen,
        terminal::Clear(terminal::ClearType::All),
        event::EnableFocusChange
    )?;
    // Querying support for key releases can block for seconds, so they are simply requested.
    // Other terminals ignore the request. Windows refuses it, but reports releases anyway.
    let flags = Flags::DISAMBIGUATE_ESCAPE_CODES | Flags::REPORT_EVENT_TYPES;
    execute!(io::stdout(), event::PushKeyboardEnhancementFlags(flags)).ok();
    Ok(())
}

/// Restores the terminal. Each step is tried even if the one before fails.
fn restore() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        execute!(io::stdout(), event::PopKeyboardEnhancementFlags).ok();
        execute!(io::stdout(), event::DisableMouseCapture).ok();
        execute!(
            io::stdout(),
            event::DisableFocusChange,
            terminal::LeaveAlternateScreen,
            cursor::Show
        )
        .ok();
        terminal::disable_raw_mode().ok();
    }
}

fn forward_events(sender: &Sender<TerminalEvent>) {
    loop {
        let wake = event::read().map_or_else(TerminalEvent::Failure, |event| {
            TerminalEvent::Event(event, Instant::now())
        });
        let failed = matches!(wake, TerminalEvent::Failure(_));
        if sender.send(wake).is_err() || failed {
            return;
        }
    }
}

#[cfg(unix)]
fn forward_signals(sender: Sender<TerminalEvent>) -> io::Result<()> {
    use signal_hook::consts::SIGTSTP;
    let numbers = baldosa_host::ending_signals().into_iter().chain([SIGTSTP]);
    let mut signals = signal_hook::iterator::Signals::new(numbers)?;
    let event = |signal| match signal {
        SIGTSTP => TerminalEvent::Suspend,
        _ => TerminalEvent::Signal(signal),
    };
    let forward =
        move || signals.forever().try_for_each(|signal| sender.send(event(signal))).is_ok();
    thread::Builder::new().name("signals".into()).spawn(forward).map(drop)
}

#[cfg(windows)]
fn forward_signals(sender: Sender<TerminalEvent>) -> io::Result<()> {
    const SIGTERM: i32 = 15;
    baldosa_host::windows_console::on_ending(move || {
        drop(sender.send(TerminalEvent::Signal(SIGTERM)))
    })
}

/// Whether a shell can resume the program. None can if it is in the first job of its session, as
/// when a terminal or `ssh` starts it directly.
#[cfg(unix)]
fn has_job_control() -> bool {
    rustix::process::getsid(None).is_ok_and(|session| session != rustix::process::getpgrp())
}
