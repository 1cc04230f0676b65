//! Windows's console: who owns it, and the events that ask its programs to end.

use std::{io, thread};

use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};
use windows_sys::Win32::System::Console::GetConsoleProcessList;

/// Whether no shell shares the console, which is so after a double click.
pub fn is_own() -> bool {
    let mut ids = [0; 2];
    #[expect(unsafe_code)]
    // SAFETY: it writes at most as many ids as it is told that the buffer holds.
    let processes = unsafe { GetConsoleProcessList(ids.as_mut_ptr(), ids.len() as u32) };
    processes == 1
}

/// Resolves on Ctrl-C, on Ctrl-Break, or when the window is closed. After a close, Windows gives the
/// program five seconds to save and end. It must be called within a Tokio runtime.
pub fn ending() -> io::Result<impl Future<Output = ()>> {
    let (mut interrupt, mut break_key, mut close) = (ctrl_c()?, ctrl_break()?, ctrl_close()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = break_key.recv() => {}
            _ = close.recv() => {}
        }
    })
}

/// Like [`ending`], for a program with no runtime. `handler` is called on another thread.
pub fn on_ending(handler: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let ending = runtime.block_on(async { ending().map(Box::pin) })?;
    let wait = move || {
        runtime.block_on(ending);
        handler();
    };
    thread::Builder::new().name("signals".into()).spawn(wait).map(drop)
}
