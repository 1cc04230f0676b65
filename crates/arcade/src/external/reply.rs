//! An external bot's answer to a tick.

use baldosa_core::{Message, json, msg, text};
use serde::Deserialize;

use super::failure::Cause;

/// The longest note in characters. The rest is cut off.
pub const LONGEST_NOTE: usize = 200;

pub struct Reply {
    /// An index into the game's actions.
    pub(crate) action: u8,
    pub note: Option<String>,
}

impl Reply {
    /// An answer names its tick, so that an extra line is not taken for the next answer.
    pub(crate) fn read(line: &[u8], tick: u64, actions: &[&str]) -> Result<Self, Cause> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Answer {
            tick: u64,
            action: String,
            note: Option<String>,
        }
        let invalid = |error: Message| {
            let line = Message::excerpt(String::from_utf8_lossy(line).trim());
            Cause::InvalidAnswer(msg!("bot-nonsense", line = line, fault = error))
        };
        let line = text::decode(line).map_err(|error| invalid(error.message))?;
        if !line.trim_start().starts_with('{') {
            return Err(invalid(msg!("bot-no-object")));
        }
        let answer: Answer = json::read(&line, "").map_err(|error| invalid(error.message))?;
        if answer.tick < tick {
            return Err(Cause::Repeated(answer.tick));
        } else if answer.tick > tick {
            return Err(invalid(msg!("bot-wrong-tick", tick = tick)));
        }
        let action = actions.iter().position(|&name| name == answer.action).ok_or_else(|| {
            let known = Message::list(actions.iter().copied());
            let action = Message::excerpt(&answer.action);
            Cause::InvalidAnswer(msg!("bot-unknown-action", action = action, known = known))
        })?;
        let note = answer.note.filter(|note| !note.is_empty());
        let note = note.map(|note| note.chars().take(LONGEST_NOTE).collect());
        Ok(Self { action: action as u8, note })
    }
}
