//! What a room adds to its session: a frame rate, frames that hold only changes, and expiry.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use baldosa_api::{Api, Call, ClientEvent, Config, Encoder, Limits, Room, RoomSetup, Time, wire};
use baldosa_arcade::GameEntry;
use baldosa_arcade::store::SharedStore;
use baldosa_core::Language;
use baldosa_saves::Saves;
use serde_json::{Value, json};

const FRAME: Duration = Duration::from_millis(16);
const REPLAY: &[u8] = include_bytes!("../../arcade/tests/golden/workshop-5-1.json");

fn api() -> Arc<Api> {
    let texts = baldosa_arcade::texts().chain([baldosa_api::TEXTS, baldosa_saves::TEXTS]).collect();
    let (store, limits) = (SharedStore::new(Saves::in_memory()), Limits::default());
    let (fresh_seed, today) = (|| 1, || baldosa_arcade::Date::constant(2027, 1, 31));
    Arc::new(Api::new(Config { texts, store, store_problem: None, limits, fresh_seed, today }))
}

/// A room with one page in it, and a pretend clock.
struct Page<'a> {
    room: Room,
    encoder: Encoder<'a>,
    now: Time,
    saves: Saves,
}

impl<'a> Page<'a> {
    fn open(api: &'a Arc<Api>, setup: impl FnOnce(Call<'_>) -> RoomSetup) -> Self {
        let (call, now) = (api.in_language(Language::English), Time::ZERO);
        let identity: wire::Identity =
            serde_json::from_value(json!({ "device": "a", "tab": "1" })).unwrap();
        let mut room = Room::new(api.clone(), setup(call), identity.clone(), now);
        room.handle(0, ClientEvent::Join(identity), now);
        Self { room, encoder: Encoder::new(call), now, saves: Saves::in_memory() }
    }

    fn game(api: &'a Arc<Api>, request: Value) -> Self {
        Self::open(api, |call| call.game_room(serde_json::from_value(request).unwrap()).unwrap())
    }

    fn send(&mut self, command: Value) -> &mut Self {
        self.room.handle(
            0,
            ClientEvent::Command(serde_json::from_value(command).unwrap()),
            self.now,
        );
        self
    }

    /// Goes to the room's next deadline, at which it must publish a frame.
    fn next_frame(&mut self) -> Value {
        let mut frame = None;
        self.now = self.room.next_deadline();
        self.room.advance(self.now, || true, |snapshot| frame = self.encoder.frame(&snapshot, 0));
        for save in self.room.take_saves() {
            // This store keeps no replays, which is reported and does not matter here.
            self.room.on_saved(save.write(&mut self.saves));
        }
        json!(frame.expect("a frame"))
    }
}

#[test]
fn after_the_first_frame_only_what_has_changed_is_sent() {
    let api = api();
    let mut page = Page::game(&api, json!({ "game": "workshop", "level": "1", "people": 1 }));
    let has =
        |frame: Value| ["board", "changes", "panels", "status"].map(|key| frame.get(key).is_some());
    assert_eq!(has(page.next_frame()), [true, false, true, true]);
    assert_eq!(has(page.next_frame()), [false, true, false, true]);
}

#[test]
fn at_the_top_speed_ticks_are_bunched_into_frames() {
    let api = api();
    let mut page =
        Page::game(&api, json!({ "game": "workshop", "level": "27", "people": 0, "bot": "idle" }));
    page.send(json!({ "do": "speed", "by": 9 }));
    while page.next_frame()["tick"] == 0 {}
    let start = page.now;
    let ticks = Vec::from_iter((0..10).map(|_| page.next_frame()["tick"].as_u64().unwrap()));
    // A tick lasts 125 ms at normal speed, and this is 64 times as fast.
    assert_eq!((page.now - start, ticks[9]), (10 * FRAME, 1 + 160 * 64 / 125));
}

#[test]
fn of_several_seeks_only_the_last_is_shown_and_nothing_glides_to_it() {
    let api = api();
    let mut page = Page::open(&api, |call| call.replay_file_room("replay", REPLAY).unwrap());
    page.send(json!({ "do": "pause" })).next_frame();
    let frame = page
        .send(json!({ "do": "seek", "tick": 90 }))
        .send(json!({ "do": "seek", "tick": 40 }))
        .next_frame();
    assert_eq!([&frame["tick"], &frame["glide"]], [40, 0]);
    let frame = page
        .send(json!({ "do": "seek", "tick": 7 }))
        .send(json!({ "do": "take-over", "seat": 1 }))
        .next_frame();
    assert_eq!((&frame["tick"], &frame["status"]["mine"]), (&json!(7), &json!([1])));
}

#[test]
fn the_last_tick_is_shown_before_the_results() {
    let api = api();
    let mut page = Page::game(&api, json!({ "game": "snake", "level": "nivel1", "people": 1 }));
    page.send(json!({ "do": "hold", "hand": 0, "control": "up" }));
    let (mut before, mut last) = (Value::Null, page.next_frame());
    while last["status"]["phase"] != "over" {
        before = std::mem::replace(&mut last, page.next_frame());
    }
    assert_eq!(before["tick"], last["tick"]);
    assert_eq!(last["status"]["results"]["own"]["place"], 0);
}

#[test]
fn a_room_expires_sooner_when_it_is_empty_than_when_it_is_idle() {
    let api = api();
    let mut page = Page::game(&api, json!({ "game": "snake", "people": 1, "invites": true }));
    page.next_frame();
    assert_eq!(page.room.next_deadline(), api.limits.idle_room);
    assert!(!page.room.has_expired(api.limits.empty_room));
    page.room.handle(0, ClientEvent::Disconnect, Time::ZERO);
    assert!(page.room.has_expired(api.limits.empty_room));
}

#[test]
fn sitting_or_standing_twice_does_no_more_than_once() {
    let api = api();
    let request = json!({ "game": "workshop", "level": "9", "people": 1, "invites": true });
    let mut page = Page::game(&api, request);
    for (command, mine) in [("sit", json!([0, 1])), ("stand", json!([0]))] {
        let command = json!({ "do": command, "hand": 1 });
        assert_eq!(page.send(command.clone()).send(command).next_frame()["status"]["mine"], mine);
    }
}

#[test]
fn a_random_room_is_played_as_it_was_previewed() {
    let api = api();
    let game = GameEntry::named("vacuum").unwrap();
    let size = game.about.settings.iter().find(|setting| setting.key == "size").unwrap();
    let settings = BTreeMap::from([("size".into(), size.menu_values().last().unwrap().into())]);
    let request = json!({ "game": "vacuum", "level": "random", "people": 1, "seed": 77, "settings": settings });
    let preview =
        api.in_language(Language::English).preview("vacuum", "random", Some(77), settings);
    let mut page = Page::game(&api, request);
    while page.next_frame()["tick"] == 0 {}
    let replay = page.room.close().pop().unwrap().replay.unwrap();
    assert_eq!(json!(*replay)["start"]["text"], preview.unwrap().text);
}
