//! Finds out why a program has not answered, by trying what would make each kind of mistake answer.
//!
//! The program has already lost its game, and is of no use afterwards.

use std::time::Duration;

use baldosa_core::{Message, msg};

use crate::process::Process;

const SHORT_WAIT: Duration = Duration::from_millis(150);
const LONG_WAIT: Duration = Duration::from_millis(600);
/// The answers to this many lines overflow an output buffer of 8 KiB.
const LINES_TO_FILL_A_BUFFER: usize = 400;
const MOST_EXTRA_BYTES: usize = 4 << 20;

/// `line` is the one that it should have answered, and `log` the end of its standard error.
pub(crate) fn explain(process: &mut Process, line: &str, log: &str) -> Message {
    let answers = |process: &mut Process, wait| matches!(process.receive(wait), Ok(Some(_)));
    if process.has_unended_line() {
        return msg!("bot-hint-no-newline");
    }
    if process.has_unsent_input() {
        return msg!("bot-hint-not-reading");
    }
    if log.lines().last().is_some_and(|last| last.starts_with('{') && last.contains("\"action\"")) {
        return msg!("bot-hint-wrong-stream");
    }
    let cpu_time = process.cpu_time();
    if answers(process, SHORT_WAIT) || process.cpu_time() > cpu_time {
        return msg!("bot-hint-busy");
    }
    process.send(line);
    if answers(process, SHORT_WAIT) {
        return msg!("bot-hint-two-lines");
    }
    let copies = LINES_TO_FILL_A_BUFFER.min(MOST_EXTRA_BYTES / line.len().max(1));
    process.send(&vec![line; copies].join("\n"));
    if answers(process, LONG_WAIT) {
        return msg!("bot-hint-flush");
    }
    if process.has_unsent_input() {
        // Its output may be what has stopped it: nothing is read until all has been sent.
        process.close_input();
        let has_answered = answers(process, Duration::ZERO);
        return msg!(if has_answered { "bot-hint-flush" } else { "bot-hint-not-reading" });
    }
    process.close_input();
    msg!(match answers(process, SHORT_WAIT) {
        true => "bot-hint-reads-all",
        false if process.has_unended_line() => "bot-hint-no-newline",
        false => "bot-hint-no-output",
    })
}
