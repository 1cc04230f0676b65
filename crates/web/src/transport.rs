//! What the API leaves to the server: its links, its rooms, and the threads of a proof.

use std::time::Instant;

use baldosa_api::wire::{Hosting, Identity, RoomListing};
use baldosa_api::{Call, RoomSetup, Transport};
use baldosa_arcade::Level;
use baldosa_arcade::proof::{Proof, ProofProgress};
use baldosa_core::{Message, msg};
use rayon::ThreadPoolBuilder;

use crate::rooms::RoomOutput;
use crate::state::ServerState;

impl Transport for ServerState {
    fn hosting(&self) -> Hosting {
        if self.address.has_token() { Hosting::SharedServer } else { Hosting::PrivateServer }
    }

    fn link(&self) -> Option<String> {
        self.address.shared_links().into_iter().next()
    }

    fn open_room(&self, setup: RoomSetup, opener: Identity) -> Result<String, Message> {
        self.rooms.open(setup, opener)
    }

    fn listed_rooms(&self, call: Call<'_>) -> Vec<RoomListing> {
        let listing = |(code, output)| match output {
            RoomOutput::Open(snapshot) => snapshot.listing(code, call),
            RoomOutput::Closed(_) => None,
        };
        self.rooms.listed().into_iter().filter_map(listing).collect()
    }

    /// It leaves one core to the rooms.
    fn prove(&self, level: &Level) -> Result<(Proof, Option<Message>), Message> {
        let _permit = self.proofs.try_acquire().map_err(|_| msg!("web-proof-busy"))?;
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let pool = ThreadPoolBuilder::new().num_threads((cores - 1).max(1)).build();
        let (pool, time) = (pool.map_err(|error| error.to_string())?, self.limits.proof_time);
        let deadline = Deadline(Instant::now() + time);
        let proof = pool.install(|| baldosa_host::prove(level, &deadline));
        let late = || msg!("web-proof-late", seconds = time.as_secs());
        Ok((proof, (!deadline.keep_going()).then(late)))
    }
}

struct Deadline(Instant);

impl ProofProgress for Deadline {
    fn keep_going(&self) -> bool {
        Instant::now() < self.0
    }
}
