//! What the API leaves to a browser's worker.

use std::cell::{RefCell, RefMut};
use std::time::Duration;

use baldosa_api::wire::{Hosting, Identity, RoomListing};
use baldosa_api::{Call, RoomSetup, Time, Transport};
use baldosa_arcade::Level;
use baldosa_arcade::proof::{Proof, ProofProgress};
use baldosa_core::{Message, msg};

use crate::browser;
use crate::rooms::Rooms;

/// A proof has a worker to itself and delays nobody, so it gets longer than on a server.
const PROOF_TIME: Duration = Duration::from_secs(120);

pub(crate) struct WorkerTransport(RefCell<Rooms>);

impl WorkerTransport {
    pub(crate) fn new(rooms: Rooms) -> Self {
        Self(RefCell::new(rooms))
    }

    pub(crate) fn rooms(&self) -> RefMut<'_, Rooms> {
        self.0.borrow_mut()
    }
}

impl Transport for WorkerTransport {
    fn hosting(&self) -> Hosting {
        Hosting::Site
    }

    fn link(&self) -> Option<String> {
        None
    }

    fn open_room(&self, setup: RoomSetup, opener: Identity) -> Result<String, Message> {
        let code = browser::fresh_seed().to_string();
        self.rooms().open(code.clone(), setup, opener, browser::uptime());
        Ok(code)
    }

    fn listed_rooms(&self, _: Call<'_>) -> Vec<RoomListing> {
        Vec::new()
    }

    fn prove(&self, level: &Level) -> Result<(Proof, Option<Message>), Message> {
        let deadline = Deadline(browser::uptime() + PROOF_TIME);
        let proof = Proof::sequential(level, &deadline);
        let late = || msg!("web-proof-late", seconds = PROOF_TIME.as_secs());
        Ok((proof, (!deadline.keep_going()).then(late)))
    }
}

struct Deadline(Time);

impl ProofProgress for Deadline {
    fn keep_going(&self) -> bool {
        browser::uptime() < self.0
    }
}
