//! The keys and the label of a match's speed.

use baldosa_arcade::Clock;
use crossterm::event::KeyCode;

pub(crate) fn press(clock: &mut Clock, key: KeyCode) {
    match key {
        KeyCode::Char('+' | '=') => clock.shift(1),
        KeyCode::Char('-') => clock.shift(-1),
        _ => {}
    }
}

pub(crate) fn label(clock: &Clock) -> String {
    format!("x{}", clock.speed())
}
