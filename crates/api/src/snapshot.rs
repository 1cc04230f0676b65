//! What a room shows at one moment, for all its pages and not yet translated.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use baldosa_arcade::GameEntry;
use baldosa_core::scene::{Actor, Figure, Panel, Prompt};
use baldosa_core::{Cell, Event};
use baldosa_paint::Drawing;
use baldosa_session::{ClientId, Status};

use crate::{Call, wire};

#[derive(Default)]
pub struct Snapshot {
    /// Clients with the same viewpoint share one view.
    pub(crate) views: BTreeMap<ClientId, Arc<View>>,
}

pub(crate) struct View {
    pub(crate) game: GameEntry,
    pub(crate) tick: u64,
    /// How long actors take to reach their cells. It is zero after a jump.
    pub(crate) glide: Duration,
    pub(crate) drawing: Drawing,
    pub(crate) pointers: Vec<Actor>,
    pub(crate) figures: Vec<Figure>,
    pub(crate) focus: Vec<Cell>,
    pub(crate) panels: Vec<Panel>,
    pub(crate) prompts: Vec<Prompt>,
    /// The events since the previous snapshot.
    pub(crate) events: Vec<Event>,
    pub(crate) status: Status,
}

impl Snapshot {
    /// The room's line in the list of rooms, or `None` while no page is in it.
    pub fn listing(&self, code: String, call: Call<'_>) -> Option<wire::RoomListing> {
        let View { game, status, .. } = &**self.views.values().next()?;
        let host = status.host.and_then(|host| status.member(host));
        Some(wire::RoomListing {
            code,
            game: game.about.id,
            title: call.translate(&status.title),
            host: host.map(|host| host.name.clone()).unwrap_or_default(),
            free: status.free_seats(),
        })
    }
}
