//! The state that all requests share.

use std::sync::Arc;

use baldosa_api::Api;
use tokio::sync::Semaphore;

use crate::Limits;
use crate::address::Address;
use crate::rooms::Rooms;

pub(crate) struct ServerState {
    pub(crate) api: Arc<Api>,
    pub(crate) address: Address,
    pub(crate) limits: Limits,
    pub(crate) rooms: Arc<Rooms>,
    /// Heavy requests wait here and run one at a time, which leaves a core to the rooms.
    pub(crate) heavy_work: Arc<Semaphore>,
    /// A proof takes too long to wait for, so a second one is refused.
    pub(crate) proofs: Semaphore,
    pub(crate) check_sockets: Arc<Semaphore>,
}
