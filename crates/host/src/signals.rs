//! The Unix signals that ask the program to end.

use signal_hook::consts;

/// Ctrl-C, `kill` and their like. SIGHUP is left out if it is being ignored, as under `nohup`,
/// since a handler would undo that. Call this before setting any handler.
pub fn ending_signals() -> Vec<i32> {
    let hangup = (!*IS_HANGUP_IGNORED).then_some(consts::SIGHUP);
    consts::TERM_SIGNALS.iter().copied().chain(hangup).collect()
}

/// Only unsafe code can read how a signal is handled. But a child inherits an ignored signal, so
/// this asks a shell to hang up on itself, and sees whether it survives.
static IS_HANGUP_IGNORED: std::sync::LazyLock<bool> = std::sync::LazyLock::new(|| {
    let shell = std::process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).output();
    shell.is_ok_and(|output| output.status.success())
});
