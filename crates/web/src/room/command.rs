//! What a page can ask of its room.

use serde::Deserialize;

/// A *hand* is one of the people at a device, counted from 0.
#[derive(Debug, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum Command {
    Hold {
        hand: usize,
        control: String,
    },
    Release {
        hand: usize,
        control: String,
    },
    Pick {
        cell: [i16; 2],
    },
    /// Takes a seat, for one more person at this device.
    Sit,
    Stand,
    Name {
        name: String,
    },
    Play,
    Pause,
    Speed {
        by: i8,
    },
    Restart,
    Next,
    /// Renames the game that was just ranked.
    Sign {
        name: String,
    },
    Seek {
        tick: u64,
    },
    TakeOver {
        seat: usize,
    },
    Leave,
}
