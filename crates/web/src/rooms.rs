//! The open rooms. Each has a thread of its own, so that none waits for another or falls with it.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use baldosa_core::{Message, msg};
use tokio::sync::{Semaphore, watch};

use crate::room::{Bulletin, Letter, Plan, Room};
use crate::{Limits, SharedStore, Warn, address, lock};

const CODE_LETTERS: usize = 4;
const FAREWELL: Duration = Duration::from_secs(1);

pub(crate) struct Rooms {
    limits: Limits,
    store: SharedStore,
    warn: Warn,
    open: Mutex<BTreeMap<String, (Door, JoinHandle<()>)>>,
}

/// The way into a room.
#[derive(Clone)]
pub(crate) struct Door {
    pub(crate) inbox: mpsc::Sender<Letter>,
    /// Holds only the latest, so a slow page skips frames and holds up nobody.
    pub(crate) bulletins: watch::Receiver<Bulletin>,
    pub(crate) places: Arc<Semaphore>,
    is_listed: bool,
    is_large: bool,
}

impl Rooms {
    pub(crate) fn new(limits: Limits, store: SharedStore, warn: Warn) -> Self {
        Self { limits, store, warn, open: Mutex::default() }
    }

    /// Opens a room, and returns its code.
    pub(crate) fn open(self: &Arc<Self>, plan: Plan) -> Result<String, Message> {
        let failure = |error: std::io::Error| msg!("web-cannot-open", cause = error.to_string());
        let is_large = plan.show.is_large();
        let mut open = lock(&self.open);
        if is_large
            && open.values().filter(|(door, _)| door.is_large).count() >= self.limits.large_rooms
        {
            return Err(msg!("web-too-many-large", most = self.limits.large_rooms));
        }
        if open.len() >= self.limits.rooms {
            return Err(msg!("web-too-many-rooms", most = self.limits.rooms));
        }
        let code = loop {
            let code = address::letters(CODE_LETTERS).map_err(failure)?.to_ascii_uppercase();
            if !open.contains_key(&code) {
                break code;
            }
        };
        let ((inbox, letters), (board, bulletins)) =
            (mpsc::channel(), watch::channel(Bulletin::Opening));
        let places = Arc::new(Semaphore::new(self.limits.pages_in_a_room));
        let door = Door { inbox, bulletins, places, is_listed: plan.invites, is_large };
        let (rooms, own_code) = (self.clone(), code.clone());
        let life = move || {
            let room = Room::new(plan, rooms.limits, rooms.store.clone());
            let ending = catch_unwind(AssertUnwindSafe(|| room.run(&letters, &board)));
            let (reason, problems) =
                ending.unwrap_or_else(|_| (msg!("web-room-failed"), Vec::new()));
            problems.iter().for_each(&rooms.warn);
            lock(&rooms.open).remove(&own_code);
            board.send_replace(Bulletin::Closed(reason));
        };
        let thread = thread::Builder::new().name(format!("room {code}")).spawn(life);
        open.insert(code.clone(), (door, thread.map_err(failure)?));
        Ok(code)
    }

    pub(crate) fn door(&self, code: &str) -> Option<Door> {
        lock(&self.open).get(&code.to_ascii_uppercase()).map(|(door, _)| door.clone())
    }

    /// The rooms that invite others in, with their codes.
    pub(crate) fn listed(&self) -> Vec<(String, Bulletin)> {
        let open = lock(&self.open);
        let listed = open.iter().filter(|(_, (door, _))| door.is_listed);
        listed.map(|(code, (door, _))| (code.clone(), door.bulletins.borrow().clone())).collect()
    }

    /// Returns when every room has saved its game, and its pages have had a moment to be told.
    pub(crate) async fn close_all(&self) {
        let all = std::mem::take(&mut *lock(&self.open));
        let (doors, threads): (Vec<_>, Vec<_>) = all.into_values().unzip();
        for door in &doors {
            door.inbox.send(Letter::Close).ok();
        }
        let saving = move || threads.into_iter().for_each(|thread| drop(thread.join()));
        tokio::task::spawn_blocking(saving).await.ok();
        let farewells = async {
            for door in &doors {
                drop(door.places.acquire_many(self.limits.pages_in_a_room as u32).await);
            }
        };
        tokio::time::timeout(FAREWELL, farewells).await.ok();
    }
}
