//! Limits on what a page may send, and on how long a room waits for it.

use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub replay_bytes: usize,
    /// The length of a level's text in the editor.
    pub draft_bytes: usize,
    /// After this long, another player may take the seat of one who has disconnected.
    pub seat_grace_period: Duration,
    /// A room closes after this long with no page in it.
    pub empty_room: Duration,
    /// A room closes after this long with no input.
    pub idle_room: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            replay_bytes: 4 << 20,
            draft_bytes: 128 << 10,
            seat_grace_period: Duration::from_secs(2 * 60),
            empty_room: Duration::from_secs(5 * 60),
            idle_room: Duration::from_secs(30 * 60),
        }
    }
}
