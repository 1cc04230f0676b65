//! What the server refuses, and its limits.

use futures_util::SinkExt;
use tokio::io::AsyncReadExt;
use tokio_tungstenite::tungstenite::Message as Packet;

use super::*;

#[tokio::test]
async fn a_page_cannot_name_a_program() {
    let (site, _replays) = serve(false, patient());
    let answer = site.open(json!({ "game": "snake", "people": 0, "bot": "exec:true" })).await;
    assert!(answer["error"].as_str().unwrap().starts_with("there is no bot “exec:true”"));
}
use crate::client::send;

async fn get(site: &Site, path: &str, headers: &str) -> u16 {
    site.raw(&format!("GET {path} HTTP/1.1\r\n{headers}"), "").await.0
}

#[tokio::test]
async fn only_our_own_host_and_origin_are_answered() {
    let (site, _) = serve(false, patient());
    let host = &site.host;
    for (headers, status) in [
        (format!("Host: {host}"), 200),
        (format!("Host: {host}\r\nOrigin: http://{host}"), 200),
        ("Host: LocalHost:1".to_owned(), 200),
        ("Host: [::1]:1".to_owned(), 200),
        ("Host: games.example".to_owned(), 403),
        ("Host: localhost.example".to_owned(), 403),
        ("Host: 127.0.0.1.example".to_owned(), 403),
        ("Host: 192.0.2.7".to_owned(), 403),
        ("Accept: */*".to_owned(), 403),
        (format!("Host: {host}\r\nOrigin: http://games.example"), 403),
        (format!("Host: {host}\r\nOrigin: http://127.0.0.1:1"), 403),
        (format!("Host: {host}\r\nOrigin: null"), 403),
    ] {
        for path in ["/", "/api/rankings"] {
            assert_eq!(get(&site, path, &headers).await, status, "{headers}");
        }
    }
    let foreign = format!("Host: {host}\r\nOrigin: http://games.example\r\nUpgrade: websocket");
    assert_eq!(get(&site, "/api/rooms/BCDF/socket?device=a&tab=a", &foreign).await, 403);
}

#[tokio::test]
async fn on_a_network_every_path_needs_the_token() {
    let ((site, _), (other, _)) = (serve(true, patient()), serve(true, patient()));
    let (host, base) = (format!("Host: {}", site.host), site.base.as_str());
    assert_eq!(base.len(), 22);
    for (path, status) in [
        (base, 200),
        (&format!("{base}js/main.js"), 200),
        (&base[..21], 307),
        (&base[..20], 403),
        (&other.base, 403),
        ("/", 403),
        ("/js/main.js", 403),
        ("/api/arcade", 403),
    ] {
        assert_eq!(get(&site, path, &host).await, status, "{path}");
    }
}

#[tokio::test]
async fn a_page_can_name_no_file_and_no_program() {
    let (site, _) = serve(false, patient());
    for path in ["/../Cargo.toml", "/js/../../Cargo.toml", "/%2e%2e/Cargo.toml", "/Cargo.toml"] {
        assert_eq!(get(&site, path, "Host: localhost").await, 404, "{path}");
    }
    let level = "../snake/src/niveles/nivel1.txt";
    let refusal = site.open(json!({ "game": "snake", "level": level, "people": 1 })).await;
    assert_eq!(refusal["error"], format!("There is no level “{level}”."));
    let refusal = site.open(json!({ "game": "snake", "people": 0, "bot": "exec:true" })).await;
    assert!(refusal["error"].as_str().unwrap().starts_with("there is no bot “exec:true”"));
    let refusal = site.api("POST", "rooms/saved?device=a&tab=a&replay=Cargo.toml", "").await;
    assert_eq!(refusal["error"], "The replay “Cargo.toml” is gone, or cannot be read.");
}

#[tokio::test]
async fn a_setting_takes_only_the_values_on_offer() {
    let (site, _) = serve(false, patient());
    let wish = |size| json!({ "game": "vacuum", "level": "random", "people": 0, "settings": { "size": size } });
    assert!(site.open(wish("40x30")).await["code"].is_string());
    let refusal = site.open(wish("1000x1000")).await;
    assert_eq!(refusal["error"], "size = 1000x1000 is not one of the values that the page offers.");
}

#[tokio::test]
async fn the_numbers_of_rooms_and_of_clients_per_room_are_limited() {
    let (site, _) = serve(false, Limits { rooms: 1, pages_per_room: 1, ..patient() });
    let room = site.open(workshop(true)).await;
    assert!(site.open(workshop(true)).await["error"].as_str().unwrap().contains("its 1 rooms"));
    let mut host = site.enter(&room, "host").await;
    phase(&mut host, "waiting").await;
    assert!(closed(&mut site.enter(&room, "late").await).await.contains("is full"));

    send(&mut host, json!({ "do": "leave" })).await;
    closed(&mut host).await;
    assert!(site.open(workshop(true)).await["code"].is_string());
}

#[tokio::test]
async fn a_misbehaving_client_is_disconnected_and_the_game_continues() {
    let (site, _replays) = serve(false, Limits { messages_per_second: 5, ..patient() });
    let room = site.open(workshop(false)).await;
    let mut host = site.enter(&room, "host").await;
    phase(&mut host, "countdown").await;
    let long = json!({ "do": "name", "name": "n".repeat(2000) }).to_string();
    for (packets, reason) in [
        (vec![Packet::text(long)], "up to 1024 bytes"),
        (vec![Packet::text("{\"do\":\"explode\"}")], "not a command"),
        (vec![Packet::binary(vec![1])], "not a command"),
        (vec![Packet::text("{\"do\":\"pause\"}"); 200], "more than 5 messages a second"),
    ] {
        let mut rude = site.enter(&room, "rude").await;
        for packet in packets {
            rude.feed(packet).await.unwrap();
        }
        rude.flush().await.unwrap();
        assert!(closed(&mut rude).await.contains(reason), "{reason}");
    }
    tick(&mut host, 3).await;
}

#[tokio::test]
async fn an_unresponsive_player_is_replaced_by_a_bot() {
    let (site, _replays) = serve(false, Limits { silence: Duration::from_secs(3), ..patient() });
    let room = site.open(workshop(false)).await;
    let (mut host, mut frozen) =
        (site.enter(&room, "host").await, site.enter(&room, "frozen").await);
    send(&mut frozen, json!({ "do": "sit" })).await;
    let status = status(&mut host, |status| status["seats"][1]["holder"]["away"] == true).await;
    assert_eq!(status["seats"][1]["holder"]["name"], "frozen");
    tick(&mut host, 20).await;
}

#[tokio::test]
async fn a_request_that_never_ends_is_cut_off() {
    let (site, _) = serve(false, Limits { request_time: Duration::from_millis(50), ..patient() });
    let mut stream = tokio::net::TcpStream::connect(&site.host).await.unwrap();
    let read = tokio::time::timeout(PATIENCE, stream.read(&mut [0])).await;
    assert_eq!(read.unwrap().unwrap(), 0);
}

#[tokio::test]
async fn one_address_cannot_use_up_all_connections() {
    let limits = Limits { requests_per_address: 2, request_time: 60 * PATIENCE, ..patient() };
    let (site, _) = serve(false, limits);
    let connect = async || tokio::net::TcpStream::connect(&site.host).await.unwrap();
    let (_first, _second, mut third) = (connect().await, connect().await, connect().await);
    assert_eq!(tokio::time::timeout(PATIENCE, third.read(&mut [0])).await.unwrap().unwrap(), 0);
}

#[tokio::test]
async fn a_replay_file_has_its_limits() {
    let api_limits = baldosa_api::Limits { replay_bytes: 200_000, ..Default::default() };
    let (site, _) = serve_with(false, Limits { large_rooms: 1, ..patient() }, api_limits, || 1);
    let path = "rooms/file?device=a&tab=a&replay=mine.json";
    let head = format!("POST /api/{path} HTTP/1.1\r\nHost: localhost");
    assert_eq!(site.raw(&head, &" ".repeat(200_001)).await.0, 413);
    assert_eq!(
        site.api("POST", path, "{}").await["error"],
        "mine.json: this is not a Baldosa replay"
    );

    let vacuum = baldosa_arcade::GameEntry::named("vacuum").unwrap();
    let settings = vec![("size".to_owned(), "101x100".to_owned())];
    let options = baldosa_arcade::Options { settings, ..Default::default() };
    let source = baldosa_arcade::LevelSource::named(vacuum, "random").unwrap();
    let large = source.configure(&options).unwrap().start(1).recorded().replay().unwrap().to_json();
    let room = site.api("POST", path, &large).await;
    let board = tick(&mut site.enter(&room, "a").await, 0).await["board"].take();
    assert_eq!([&board["rows"], &board["cols"]], [66, 66]);
    assert!(site.api("POST", path, &large).await["error"].as_str().unwrap().contains("very large"));
}
