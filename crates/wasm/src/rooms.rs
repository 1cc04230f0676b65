//! The rooms of one tab, and the page's connections to them.

use std::collections::BTreeMap;
use std::sync::Arc;

use baldosa_api::wire::{Command, Identity, RoomMessage};
use baldosa_api::{Api, Call, ClientEvent, ClientId, Encoder, Room, RoomSetup, TICK_BUDGET, Time};
use baldosa_core::{Message, msg};

use crate::store::BrowserStore;

pub(crate) struct Rooms {
    api: Arc<Api>,
    store: BrowserStore,
    by_code: BTreeMap<String, Room>,
    connections: BTreeMap<ClientId, Connection>,
    messages: Vec<(ClientId, RoomMessage)>,
}

struct Connection {
    code: String,
    call: Call<'static>,
    encoder: Encoder<'static>,
}

impl Rooms {
    pub(crate) fn new(api: Arc<Api>, store: BrowserStore) -> Self {
        let (by_code, connections, messages) = Default::default();
        Self { api, store, by_code, connections, messages }
    }

    pub(crate) fn open(&mut self, code: String, setup: RoomSetup, opener: Identity, now: Time) {
        self.by_code.insert(code, Room::new(self.api.clone(), setup, opener, now));
    }

    pub(crate) fn connect(
        &mut self,
        client: ClientId,
        code: &str,
        call: Call<'static>,
        identity: Identity,
        now: Time,
    ) {
        let connection = Connection { code: code.to_owned(), call, encoder: Encoder::new(call) };
        self.connections.insert(client, connection);
        match self.by_code.get_mut(code) {
            Some(room) => room.handle(client, ClientEvent::Join(identity), now),
            None => self.close_connections(code, &msg!("site-no-room")),
        }
    }

    pub(crate) fn command(&mut self, client: ClientId, command: Command, now: Time) {
        self.handle(client, ClientEvent::Command(command), now);
    }

    pub(crate) fn disconnect(&mut self, client: ClientId, now: Time) {
        self.handle(client, ClientEvent::Disconnect, now);
        self.connections.remove(&client);
    }

    /// Advances every room, and returns the earliest of their next deadlines.
    pub(crate) fn advance(&mut self, clock: fn() -> Time) -> Option<Time> {
        let now = clock();
        let expired = self.by_code.extract_if(.., |_, room| room.has_expired(now));
        for (code, room) in Vec::from_iter(expired) {
            room.close().iter().for_each(|save| drop(save.write(&mut self.store)));
            self.close_connections(&code, &msg!("web-room-expired"));
        }
        for room in self.by_code.values_mut() {
            let has_time = || clock() < now + TICK_BUDGET;
            room.advance(now, has_time, |snapshot| {
                for (&client, connection) in &mut self.connections {
                    let frame = connection.encoder.frame(&snapshot, client);
                    self.messages
                        .extend(frame.map(|frame| (client, RoomMessage::Frame(frame.into()))));
                }
            });
            for save in room.take_saves() {
                room.on_saved(save.write(&mut self.store));
            }
        }
        self.by_code.values().map(Room::next_deadline).min()
    }

    pub(crate) fn take_messages(&mut self) -> Vec<(ClientId, RoomMessage)> {
        std::mem::take(&mut self.messages)
    }

    fn handle(&mut self, client: ClientId, event: ClientEvent, now: Time) {
        let code = self.connections.get(&client).map(|connection| &connection.code);
        if let Some(room) = code.and_then(|code| self.by_code.get_mut(code)) {
            room.handle(client, event, now);
        }
    }

    fn close_connections(&mut self, code: &str, reason: &Message) {
        let closed = self.connections.extract_if(.., |_, connection| connection.code == code);
        self.messages.extend(closed.map(|(client, Connection { call, .. })| {
            (client, RoomMessage::Closed { closed: call.translate(reason) })
        }));
    }
}
