//! A room's lifecycle: its seats, who may control it, and how it closes.

use baldosa_arcade::Playback;

use super::*;
use crate::client::send;

async fn seated(site: &Site, room: &Value, device: &str) -> Socket {
    let mut socket = site.enter(room, device).await;
    send(&mut socket, json!({ "do": "sit" })).await;
    status(&mut socket, |status| status["mine"] != json!([])).await;
    socket
}

#[tokio::test]
async fn a_waiting_room_grows_to_four_seats_and_then_others_watch() {
    let (site, _replays) = serve(false, patient());
    let room = site.open(workshop(true)).await;
    let mut host = site.enter(&room, "host").await;
    phase(&mut host, "waiting").await;
    let mut friends = [
        seated(&site, &room, "b").await,
        seated(&site, &room, "c").await,
        seated(&site, &room, "d").await,
    ];
    let mut fifth = site.enter(&room, "e").await;
    send(&mut fifth, json!({ "do": "sit" })).await;
    send(&mut fifth, json!({ "do": "name", "name": "fifth" })).await;
    let status = status(&mut host, |status| status["watchers"] == json!(["fifth"])).await;
    let names = status["seats"].as_array().unwrap().iter().map(|seat| &seat["holder"]["name"]);
    assert_eq!(Vec::from_iter(names), ["host", "b", "c", "d"]);
    assert_eq!(status["canGrow"], false);
    assert_eq!(site.api("GET", "rooms", "").await[0]["free"], 0);

    send(&mut friends[2], json!({ "do": "stand" })).await;
    super::status(&mut fifth, |status| status["mine"] == json!([3])).await;
    send(&mut fifth, json!({ "do": "stand" })).await;
    super::status(&mut host, |status| status["watchers"] == json!(["d"])).await;
    let fewer = super::status(&mut host, |status| status["canGrow"] == true).await;
    assert_eq!(fewer["seats"].as_array().unwrap().len(), 3);
}

#[tokio::test]
async fn only_the_host_can_start_and_only_players_can_pause() {
    let (site, _replays) = serve(false, patient());
    let room = site.open(workshop(true)).await;
    let mut host = site.enter(&room, "host").await;
    phase(&mut host, "waiting").await;
    let (mut friend, mut watcher) = (seated(&site, &room, "b").await, site.enter(&room, "c").await);
    // Once a new name appears, the command sent before it must have been handled.
    let mut turns = 0..;
    let mut after = async |socket: &mut Socket, command: &str| {
        let name = format!("turn {}", turns.next().unwrap());
        send(socket, json!({ "do": command })).await;
        send(socket, json!({ "do": "name", "name": name })).await;
        status(socket, |status| status.to_string().contains(&name)).await
    };
    assert_eq!(after(&mut friend, "play").await["phase"], "waiting");
    assert_ne!(after(&mut host, "play").await["phase"], "waiting");
    assert_ne!(after(&mut watcher, "pause").await["phase"], "paused");
    assert_eq!(after(&mut friend, "restart").await["round"], 0);
    assert_eq!(after(&mut friend, "pause").await["phase"], "paused");
}

#[tokio::test]
async fn a_game_waits_when_its_only_player_disconnects() {
    let (site, _replays) = serve(false, patient());
    let room = site.open(workshop(false)).await;
    let (mut host, mut watcher) = (site.enter(&room, "host").await, site.enter(&room, "b").await);
    phase(&mut host, "running").await;
    drop(host);
    assert_eq!(phase(&mut watcher, "paused").await["seats"][0]["holder"]["away"], true);
    let back = phase(&mut site.enter(&room, "host").await, "paused").await;
    assert_eq!([&back["mine"], &back["isHost"]], [&json!([0]), &json!(true)]);
}

#[tokio::test]
async fn a_disconnected_players_seat_is_released_even_while_paused() {
    let (site, _replays) = serve_api(baldosa_api::Limits {
        seat_grace_period: Duration::from_millis(200),
        ..Default::default()
    });
    let room = site.open(json!({ "game": "snake", "people": 1, "invites": true })).await;
    let (mut host, mut other) = (site.enter(&room, "host").await, site.enter(&room, "b").await);
    phase(&mut host, "waiting").await;
    drop(host);
    status(&mut other, |status| {
        status["host"].is_null() && status["seats"][0]["holder"]["isOpen"] == true
    })
    .await;
    send(&mut other, json!({ "do": "sit" })).await;
    status(&mut other, |status| status["mine"] == json!([0])).await;
}

#[tokio::test]
async fn an_idle_room_closes_and_an_empty_one_saves_its_game() {
    let short = Duration::from_millis(1500);
    let (site, _replays) =
        serve_api(baldosa_api::Limits { idle_room: short, ..Default::default() });
    let room = site.open(workshop(true)).await;
    assert!(closed(&mut site.enter(&room, "host").await).await.contains("nobody was using it"));
    assert!(closed(&mut site.enter(&room, "host").await).await.contains("no such room"));

    let (site, mut replays) =
        serve_api(baldosa_api::Limits { empty_room: short, ..Default::default() });
    tick(&mut site.enter(&site.open(workshop(false)).await, "host").await, 2).await;
    let replay = tokio::time::timeout(PATIENCE, replays.recv()).await.unwrap().unwrap();
    let playback = Playback::read("saved", &replay).unwrap();
    assert_eq!(
        (playback.result.outcome.id, playback.players()),
        ("abandoned", &["person", "idle"].map(String::from)[..])
    );
}

#[tokio::test]
async fn a_watcher_who_leaves_twice_does_not_cut_the_replay_short() {
    let (site, mut replays) = serve(false, patient());
    let room = site.open(workshop(false)).await;
    let (mut host, mut watcher) = (site.enter(&room, "host").await, site.enter(&room, "b").await);
    tick(&mut watcher, 1).await;
    for _ in 0..2 {
        send(&mut watcher, json!({ "do": "leave" })).await;
    }
    let played = tick(&mut host, 12).await["tick"].as_u64().unwrap();
    send(&mut host, json!({ "do": "leave" })).await;
    let ticks = |text: String| Playback::read("saved", &text).unwrap().result.ticks;
    while ticks(tokio::time::timeout(PATIENCE, replays.recv()).await.unwrap().unwrap()) < played {}
}

#[tokio::test]
async fn a_panic_in_one_room_leaves_the_others_running() {
    // A room asks for a seed on its own thread only when it restarts.
    let fresh_seed = || {
        let is_room = std::thread::current().name().is_some_and(|name| name.starts_with("room"));
        assert!(!is_room, "a panic that the test asked for");
        1
    };
    let (site, _replays) = serve_with(false, patient(), baldosa_api::Limits::default(), fresh_seed);
    let (doomed, sound) = (site.open(workshop(false)).await, site.open(workshop(false)).await);
    let (mut first, mut second) =
        (site.enter(&doomed, "host").await, site.enter(&sound, "host").await);
    let now = tick(&mut first, 1).await["tick"].as_u64().unwrap();
    send(&mut first, json!({ "do": "restart" })).await;
    assert!(closed(&mut first).await.contains("Something went wrong"));
    tick(&mut second, now + 10).await;
    assert_eq!(site.api("GET", "rankings", "").await["total"], 0);
}

#[tokio::test]
async fn commands_that_make_no_sense_are_ignored() {
    let (site, _replays) = serve(false, patient());
    let room = site.open(json!({ "game": "vacuum", "level": "house", "people": 1 })).await;
    let mut host = site.enter(&room, "host").await;
    for command in [
        json!({ "do": "pick", "cell": [32767, -32768] }),
        json!({ "do": "pick", "cell": [500, 500] }),
        json!({ "do": "pick", "cell": [0, 0] }),
        json!({ "do": "hold", "hand": 9, "control": "up" }),
        json!({ "do": "hold", "hand": 0, "control": "swap" }),
        json!({ "do": "take-over", "seat": 7 }),
        json!({ "do": "seek", "tick": u64::MAX }),
        json!({ "do": "sign", "name": "x" }),
        json!({ "do": "next" }),
        json!({ "do": "sit" }),
        json!({ "do": "speed", "by": 127 }),
    ] {
        send(&mut host, command).await;
    }
    assert_eq!(phase(&mut host, "running").await["speed"], 64.0);
    tick(&mut host, 100).await;
}
