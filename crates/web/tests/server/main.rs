//! Tests the server from the client's side, on loopback.

mod client;
mod editor;
mod guards;
mod rooms;

use std::net::{Ipv4Addr, SocketAddrV4};
use std::path::{Path, PathBuf};
use std::time::Duration;

use baldosa_api::Api;
use baldosa_arcade::store::{Entry, Progress, Ranking, SharedStore, Store};
use baldosa_arcade::{Error, Replay};
use baldosa_core::Message;
use baldosa_host::Saver;
use baldosa_web::{Config, Limits, Server};
use client::{Site, Socket};
use futures_util::StreamExt;
use serde_json::{Value, json};
use tokio::sync::mpsc;

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

/// Sends each replay to the test.
struct ChannelStore(mpsc::UnboundedSender<String>);

impl Store for ChannelStore {
    fn add_entry(&mut self, _: &Ranking, _: &Entry) -> Result<i64, Message> {
        Ok(0)
    }
    fn rename_entry(&mut self, _: i64, _: &str) -> Result<(), Message> {
        Ok(())
    }
    fn last_name(&self) -> Result<String, Message> {
        Ok(String::new())
    }
    fn best(&self, _: &Ranking) -> Result<Vec<Entry>, Message> {
        Ok(Vec::new())
    }
    fn rankings(&self) -> Result<Vec<Ranking>, Message> {
        Ok(Vec::new())
    }
    fn add_progress(&mut self, _: &Progress) -> Result<(), Message> {
        Ok(())
    }
    fn progress(&self) -> Result<Vec<Progress>, Message> {
        Ok(Vec::new())
    }
    fn add_replay(&mut self, replay: &Replay) -> Result<PathBuf, Message> {
        self.0.send(replay.to_json()).ok();
        Ok("kept.json".into())
    }
    fn replace_replay(&mut self, _: &Path, replay: &Replay) -> Result<(), Message> {
        self.add_replay(replay).map(drop)
    }
    fn entries(&self, _: &Ranking) -> Result<Vec<Entry>, Message> {
        unreachable!("no test exports or imports")
    }

    fn import_replay(&mut self, _: &str, _: &str) -> Result<(), Message> {
        unreachable!("no test exports or imports")
    }

    fn replays(&self) -> Result<Vec<PathBuf>, Message> {
        Ok(Vec::new())
    }
    fn read_replay(&self, _: &Path) -> Result<String, Error> {
        unreachable!("it lists no replays")
    }
}

type Replays = mpsc::UnboundedReceiver<String>;

fn serve(lan: bool, limits: Limits) -> (Site, Replays) {
    serve_with(lan, limits, baldosa_api::Limits::default(), baldosa_host::fresh_seed)
}

fn serve_api(limits: baldosa_api::Limits) -> (Site, Replays) {
    serve_with(false, patient(), limits, baldosa_host::fresh_seed)
}

fn serve_with(
    lan: bool,
    limits: Limits,
    api_limits: baldosa_api::Limits,
    fresh_seed: fn() -> u64,
) -> (Site, Replays) {
    let (sender, replays) = mpsc::unbounded_channel();
    let store = SharedStore::new(ChannelStore(sender));
    let saver = Saver::start(store.clone(), |problem| panic!("{problem:?}")).unwrap();
    let server = Server::bind(Config {
        socket: SocketAddrV4::new(Ipv4Addr::LOCALHOST, 0),
        lan,
        public_url: None,
        limits,
        api: Api::new(baldosa_api::Config {
            texts: baldosa_arcade::texts()
                .chain([baldosa_api::TEXTS, baldosa_web::TEXTS])
                .collect(),
            store,
            store_problem: None,
            limits: api_limits,
            fresh_seed,
            today: baldosa_host::today,
        }),
        saver: saver.into(),
    });
    let server = server.unwrap();
    let site = Site::at(&server.link());
    tokio::spawn(server.serve(std::future::pending()));
    (site, replays)
}

/// Limits under which a socket is not dropped for missing pings, because a socket that a test is
/// not reading cannot answer them.
fn patient() -> Limits {
    Limits { silence: 10 * PATIENCE, ..Limits::default() }
}

fn workshop(invites: bool) -> Value {
    json!({ "game": "workshop", "level": "9", "people": 1, "bot": "idle", "invites": invites })
}

/// Returns the first message for which `wanted` is true.
async fn until(socket: &mut Socket, wanted: impl Fn(&Value) -> bool) -> Value {
    let search = async {
        loop {
            let packet = socket.next().await.expect("an open socket").unwrap();
            let json = serde_json::from_slice(&packet.into_data()).unwrap_or_default();
            if wanted(&json) {
                break json;
            }
        }
    };
    tokio::time::timeout(PATIENCE, search).await.expect("the wanted message")
}

async fn status(socket: &mut Socket, wanted: impl Fn(&Value) -> bool) -> Value {
    until(socket, |json| json.get("status").is_some_and(&wanted)).await["status"].take()
}

async fn phase(socket: &mut Socket, phase: &str) -> Value {
    status(socket, |status| status["phase"] == phase).await
}

async fn tick(socket: &mut Socket, least: u64) -> Value {
    until(socket, |json| json["tick"].as_u64() >= Some(least)).await
}

async fn closed(socket: &mut Socket) -> String {
    until(socket, |json| json["closed"].is_string()).await["closed"].as_str().unwrap().to_owned()
}
