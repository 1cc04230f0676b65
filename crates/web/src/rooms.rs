//! The open rooms. Each runs on its own thread, so a slow or panicking room affects no other.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use baldosa_api::wire::Identity;
use baldosa_api::{Api, ClientEvent, ClientId, Room, RoomSetup, Snapshot, TICK_BUDGET};
use baldosa_arcade::Saved;
use baldosa_core::{Message, msg};
use baldosa_host::Saver;
use tokio::sync::{Semaphore, watch};

use crate::{Limits, address};

const CODE_LETTERS: usize = 4;
/// How long a server that is stopping waits for its pages to be told.
const CLOSING_TIME: Duration = Duration::from_secs(1);

pub(crate) enum RoomInput {
    Client(ClientId, ClientEvent),
    Saved(Saved),
    ServerStopped,
}

#[derive(Clone)]
pub(crate) enum RoomOutput {
    Open(Arc<Snapshot>),
    Closed(Message),
}

#[derive(Clone)]
pub(crate) struct RoomHandle {
    pub(crate) inbox: mpsc::Sender<RoomInput>,
    /// Holds only the latest output, so a slow page skips frames and delays nobody.
    pub(crate) output: watch::Receiver<RoomOutput>,
    /// Each connected page holds a permit.
    pub(crate) pages: Arc<Semaphore>,
    is_listed: bool,
    is_large: bool,
}

type RoomsByCode = BTreeMap<String, (RoomHandle, JoinHandle<()>)>;

pub(crate) struct Rooms {
    api: Arc<Api>,
    limits: Limits,
    saver: Arc<Saver>,
    open: Mutex<RoomsByCode>,
}

impl Rooms {
    pub(crate) fn new(api: Arc<Api>, limits: Limits, saver: Arc<Saver>) -> Self {
        Self { api, limits, saver, open: Mutex::default() }
    }

    /// Opens a room, and returns its code.
    pub(crate) fn open(
        self: &Arc<Self>,
        setup: RoomSetup,
        opener: Identity,
    ) -> Result<String, Message> {
        let failure = |error: std::io::Error| msg!("web-cannot-open", cause = error.to_string());
        let (is_listed, is_large) = (setup.is_listed, setup.is_large());
        let mut open = self.lock();
        if is_large
            && open.values().filter(|(room, _)| room.is_large).count() >= self.limits.large_rooms
        {
            return Err(msg!("web-too-many-large", most = self.limits.large_rooms));
        }
        if open.len() >= self.limits.rooms {
            return Err(msg!("web-too-many-rooms", most = self.limits.rooms));
        }
        let code = loop {
            let code = address::random_letters(CODE_LETTERS).map_err(failure)?.to_ascii_uppercase();
            if !open.contains_key(&code) {
                break code;
            }
        };
        let (inbox, inputs) = mpsc::channel();
        let (publisher, output) = watch::channel(RoomOutput::Open(Arc::default()));
        let (rooms, thread_code, own_inbox) = (self.clone(), code.clone(), inbox.clone());
        let thread = thread::Builder::new().name(format!("room {code}")).spawn(move || {
            let run =
                AssertUnwindSafe(|| rooms.run(setup, opener, &own_inbox, &inputs, &publisher));
            let reason = catch_unwind(run).unwrap_or_else(|_| msg!("web-room-failed"));
            rooms.lock().remove(&thread_code);
            publisher.send_replace(RoomOutput::Closed(reason));
        });
        let pages = Arc::new(Semaphore::new(self.limits.pages_per_room));
        let room = RoomHandle { inbox, output, pages, is_listed, is_large };
        open.insert(code.clone(), (room, thread.map_err(failure)?));
        Ok(code)
    }

    /// Runs a room until it closes, and returns the reason.
    fn run(
        &self,
        setup: RoomSetup,
        opener: Identity,
        inbox: &mpsc::Sender<RoomInput>,
        inputs: &mpsc::Receiver<RoomInput>,
        publisher: &watch::Sender<RoomOutput>,
    ) -> Message {
        let origin = Instant::now();
        let mut room = Room::new(self.api.clone(), setup, opener, Duration::ZERO);
        let save = |save| {
            let inbox = inbox.clone();
            self.saver.save(save, move |saved| drop(inbox.send(RoomInput::Saved(saved))));
        };
        let reason = 'open: loop {
            let first = inputs.recv_timeout(room.next_deadline().saturating_sub(origin.elapsed()));
            for input in first.into_iter().chain(inputs.try_iter()) {
                match input {
                    RoomInput::Client(client, event) => {
                        room.handle(client, event, origin.elapsed())
                    }
                    RoomInput::Saved(saved) => room.on_saved(saved),
                    RoomInput::ServerStopped => break 'open msg!("web-server-stopped"),
                }
            }
            let now = origin.elapsed();
            if room.has_expired(now) {
                break msg!("web-room-expired");
            }
            let publish =
                |snapshot| drop(publisher.send_replace(RoomOutput::Open(Arc::new(snapshot))));
            room.advance(now, || origin.elapsed() < now + TICK_BUDGET, publish);
            room.take_saves().into_iter().for_each(save);
        };
        room.close().into_iter().for_each(save);
        reason
    }

    pub(crate) fn get(&self, code: &str) -> Option<RoomHandle> {
        self.lock().get(&code.to_ascii_uppercase()).map(|(room, _)| room.clone())
    }

    /// The code and latest output of each room that invites others in.
    pub(crate) fn listed(&self) -> Vec<(String, RoomOutput)> {
        let open = self.lock();
        let listed = open.iter().filter(|(_, (room, _))| room.is_listed);
        listed.map(|(code, (room, _))| (code.clone(), room.output.borrow().clone())).collect()
    }

    /// Returns when every room has handed its game to the saver, and its pages have had a moment to be told.
    pub(crate) async fn close_all(&self) {
        let open = std::mem::take(&mut *self.lock());
        let (rooms, threads): (Vec<_>, Vec<_>) = open.into_values().unzip();
        for room in &rooms {
            room.inbox.send(RoomInput::ServerStopped).ok();
        }
        let join_all = move || threads.into_iter().for_each(|thread| drop(thread.join()));
        tokio::task::spawn_blocking(join_all).await.ok();
        let pages_gone = async {
            for room in &rooms {
                drop(room.pages.acquire_many(self.limits.pages_per_room as u32).await);
            }
        };
        tokio::time::timeout(CLOSING_TIME, pages_gone).await.ok();
    }

    fn lock(&self) -> MutexGuard<'_, RoomsByCode> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
