//! Limits that keep one client from slowing the server down for the others.

use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub rooms: usize,
    /// Rooms with a huge board or a very long replay, each of which can keep a core busy.
    pub large_rooms: usize,
    pub pages_per_room: usize,
    pub message_bytes: usize,
    /// A page may also send two seconds' worth in one burst.
    pub messages_per_second: u32,
    /// After this long, a proof in the editor reports what it has found so far.
    pub proof_time: Duration,
    /// Requests in progress at once, not counting the rooms' sockets. There can be as many sockets
    /// for students' checks.
    pub requests: usize,
    /// A browser makes up to six requests at once, and a whole class may share one address.
    pub requests_per_address: usize,
    /// From connecting to the end of the answer. The headers must arrive in a sixth of this.
    pub request_time: Duration,
    /// A page that neither answers nor reads for this long counts as disconnected.
    pub silence: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            rooms: 200,
            large_rooms: 2,
            pages_per_room: 40,
            message_bytes: 1 << 10,
            messages_per_second: 100,
            proof_time: Duration::from_secs(20),
            requests: 256,
            requests_per_address: 128,
            request_time: Duration::from_secs(30),
            silence: Duration::from_secs(6),
        }
    }
}
