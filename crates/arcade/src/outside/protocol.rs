//! The lines that pass between Baldosa and an outside bot.

use baldosa_core::{Message, Rng, Stream, json, msg, text};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Cause;
use crate::Match;

const VERSION: u32 = 1;
/// In characters. The rest is cut off.
pub(crate) const LONGEST_NOTE: usize = 200;

/// What a seat is told of a tick. The first line that a program gets also has `start`.
pub(crate) fn line(game: &Match, seat: usize, is_first: bool) -> String {
    let mut line = tick(game, seat);
    if is_first {
        let about = game.level.game.about;
        let settings = game.settings.iter().map(|(key, value)| (key, value.to_string()));
        line["start"] = json!({
            "protocol": VERSION,
            "game": about.id,
            "rules": about.rules,
            "seats": game.seats().len(),
            "actions": game.play.actions(),
            "settings": Value::from_iter(settings),
            // The game's own seed would tell what is going to happen.
            "seed": Rng::new(game.seed, Stream::Seat(seat)).below(1 << 31),
        });
    }
    line.to_string()
}

pub(crate) fn last_line(game: &Match, seat: usize) -> String {
    let (mut line, outcome) = (tick(game, seat), game.verdict().outcome);
    line["end"] = json!({ "outcome": outcome.id, "won": outcome.won });
    line.to_string()
}

fn tick(game: &Match, seat: usize) -> Value {
    let people = (0..game.seats().len()).filter(|&own| game.seats()[own].is_person());
    let mut line = json!({
        "tick": game.ticks(),
        "seat": seat,
        "people": Vec::from_iter(people),
        "score": game.score(),
    });
    line["view"] = game.play.describe();
    line
}

pub(crate) struct Reply {
    /// Its place among the game's actions.
    pub(crate) action: u8,
    pub(crate) note: Option<String>,
}

impl Reply {
    /// The tick is there so that a line too many cannot pass for the next answer.
    pub(super) fn read(line: &[u8], tick: u64, actions: &[&str]) -> Result<Self, Cause> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Answer {
            tick: u64,
            action: String,
            note: Option<String>,
        }
        let nonsense = |fault: Message| {
            let line = Message::excerpt(String::from_utf8_lossy(line).trim());
            Cause::Nonsense(msg!("bot-nonsense", line = line, fault = fault))
        };
        let line = text::decode(line).map_err(|fault| nonsense(fault.message))?;
        if !line.trim_start().starts_with('{') {
            return Err(nonsense(msg!("bot-no-object")));
        }
        let answer: Answer = json::read(&line, "").map_err(|fault| nonsense(fault.message))?;
        if answer.tick < tick {
            return Err(Cause::Repeated(answer.tick));
        } else if answer.tick > tick {
            return Err(nonsense(msg!("bot-wrong-tick", tick = tick)));
        }
        let action = actions.iter().position(|&own| own == answer.action).ok_or_else(|| {
            let known = Message::list(actions.iter().copied());
            let action = Message::excerpt(&answer.action);
            Cause::Nonsense(msg!("bot-unknown-action", action = action, known = known))
        })?;
        let note = answer.note.filter(|note| !note.is_empty());
        let note = note.map(|note| note.chars().take(LONGEST_NOTE).collect());
        Ok(Self { action: action as u8, note })
    }
}
