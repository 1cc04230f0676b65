//! What the server grants, so that no client can take it from the others.

use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub rooms: usize,
    /// Replays and drafts of huge boards or great length, each of which can keep a core busy.
    pub large_rooms: usize,
    pub pages_in_a_room: usize,
    pub message_bytes: usize,
    /// A page may also save up two seconds' worth.
    pub messages_a_second: u32,
    pub replay_bytes: usize,
    /// The text of a level in the editor.
    pub draft_bytes: usize,
    /// After this, a proof in the editor tells what it has found so far.
    pub proof_time: Duration,
    /// Requests under way at once, not counting the rooms' sockets.
    pub requests: usize,
    /// How many of those one address may have. A browser makes six, and a class may share one.
    pub requests_of_one: usize,
    /// From connecting to the end of the answer. The headers get a sixth of it.
    pub request_time: Duration,
    /// A page that neither answers nor reads for this long has dropped.
    pub silence: Duration,
    /// After this, another player may take the seat of one who dropped.
    pub seat_kept: Duration,
    /// A room closes after this long with no page in it.
    pub empty_room: Duration,
    /// A room closes after this long with no input.
    pub idle_room: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            rooms: 200,
            large_rooms: 2,
            pages_in_a_room: 40,
            message_bytes: 1 << 10,
            messages_a_second: 100,
            replay_bytes: 4 << 20,
            draft_bytes: 128 << 10,
            proof_time: Duration::from_secs(20),
            requests: 256,
            requests_of_one: 128,
            request_time: Duration::from_secs(30),
            silence: Duration::from_secs(6),
            seat_kept: Duration::from_secs(2 * 60),
            empty_room: Duration::from_secs(5 * 60),
            idle_room: Duration::from_secs(30 * 60),
        }
    }
}
