//! Turns a page's request into a call, and the result into JSON. Every transport has these routes.

use std::collections::BTreeMap;

use baldosa_arcade::proof::Proof;
use baldosa_arcade::{Backup, Level};
use baldosa_core::{Language, Message, msg};
use percent_encoding::percent_decode_str;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::wire::{self, Hosting};
use crate::{Api, Call, RoomSetup};

/// The most bytes in a request that holds no level, replay or link.
const SMALL_BODY: usize = 1 << 10;
const LINK_BODY: usize = 64 << 10;
/// A search that never ends sends a line for each of its tens of thousands of nodes.
const CHECK_BODY: usize = 2 << 20;
/// The path to which a page sends each answer of a student's code.
pub const CHECK_ANSWER: &str = "checks/answer";

/// What differs between a server and a browser's worker.
pub trait Transport {
    fn hosting(&self) -> Hosting;
    /// Where other devices can join, if they can.
    fn link(&self) -> Option<String>;
    /// Returns the new room's code.
    fn open_room(&self, setup: RoomSetup, opener: wire::Identity) -> Result<String, Message>;
    /// The rooms that invite others in.
    fn listed_rooms(&self, call: Call<'_>) -> Vec<wire::RoomListing>;
    /// Plays a proof's games. If it stops early, it also returns a message that says why.
    fn prove(&self, level: &Level) -> Result<(Proof, Option<Message>), Message>;
}

pub struct Request {
    /// What follows `api/`, still percent-encoded.
    pub path: String,
    pub query: String,
    /// A request that changes something has one, and a request that only reads has none.
    pub body: Option<Vec<u8>>,
}

pub struct Response {
    /// As in HTTP.
    pub status: u16,
    /// It is empty if the request was not one that the page makes.
    pub json: String,
}

enum Failure {
    NotFound,
    Malformed,
    Refused(Message),
}

impl From<Message> for Failure {
    fn from(message: Message) -> Self {
        Self::Refused(message)
    }
}

/// The language that a URL's query asks for.
pub fn language_of(query: &str) -> Language {
    let pairs: BTreeMap<String, String> = serde_urlencoded::from_str(query).unwrap_or_default();
    pairs.get("lang").and_then(|tag| Language::of_locale(tag)).unwrap_or(Language::English)
}

impl Api {
    /// The most bytes that a request to this path may carry.
    pub fn body_limit(&self, path: &str, transport: &dyn Transport) -> usize {
        match path {
            // JSON can take six bytes to escape one, and an edit adds the cells that it paints.
            "editor/file" | "editor/proof" | "editor/survey" | "links/level" | "rooms/draft" => {
                8 * self.limits.draft_bytes
            }
            "assignments/file" | "assignments/handout" | "checks" => 8 * self.limits.draft_bytes,
            CHECK_ANSWER => CHECK_BODY,
            "rooms/file" => self.limits.replay_bytes,
            "links/open" | "rooms/link" => LINK_BODY,
            "backup" if transport.hosting() != Hosting::SharedServer => Backup::MAX_BYTES,
            _ => SMALL_BODY,
        }
    }

    /// Whether a request can keep a core busy, as by generating a level or playing a replay
    /// through. A proof is not counted, because [`Transport::prove`] sets its own limits.
    pub fn is_heavy(&self, request: &Request) -> bool {
        match (&*Vec::from_iter(request.path.split('/')), &request.body) {
            (["levels", _, level], _) => !self.is_built_in(level),
            (["rooms"], Some(_)) => request
                .json::<wire::GameRequest>()
                .is_ok_and(|game| game.level.is_some_and(|level| !self.is_built_in(&level))),
            (["editor", "proof"], _) => false,
            (
                ["backup" | "checks" | "replays"]
                | ["assignments", "handout"]
                | ["editor" | "links" | "rooms", _],
                _,
            ) => true,
            _ => false,
        }
    }

    pub fn answer(&self, request: &Request, transport: &dyn Transport) -> Response {
        let call = self.in_language(language_of(&request.query));
        let (status, json) = match route(call, request, transport) {
            Ok(json) => (200, json),
            Err(Failure::Malformed) => (400, String::new()),
            Err(Failure::NotFound) => (404, String::new()),
            Err(Failure::Refused(why)) => {
                (422, json(wire::Failure { error: call.translate(&why) }))
            }
        };
        Response { status, json }
    }
}

fn route(call: Call<'_>, request: &Request, transport: &dyn Transport) -> Result<String, Failure> {
    let decode = |segment| percent_decode_str(segment).decode_utf8_lossy();
    let segments = Vec::from_iter(request.path.split('/').map(decode));
    let path = Vec::from_iter(segments.iter().map(|segment| &**segment));
    // The store holds every player's games, and the paths of the host's level files.
    if path == ["backup"] && transport.hosting() == Hosting::SharedServer {
        return Err(msg!("web-no-backup").into());
    }
    match &request.body {
        None => get(call, &path, request, transport),
        Some(body) => post(call, &path, request, body, transport),
    }
}

fn get(
    call: Call<'_>,
    path: &[&str],
    request: &Request,
    transport: &dyn Transport,
) -> Result<String, Failure> {
    let from = || Ok::<_, Failure>(request.optional("from")?.unwrap_or(0));
    Ok(match *path {
        ["arcade"] => json(call.catalog(transport)),
        ["art", game] => json(call.art(game)?),
        ["assignments"] => json(call.assignments()),
        ["backup"] => json(call.export()?),
        ["daily", game] => json(call.daily(game)?),
        ["levels", game, level] => {
            json(call.preview(game, level, request.optional("seed")?, request.query()?)?)
        }
        ["links", "challenge"] => {
            json(call.game_link(&request.required("replay")?, Some(&request.required("name")?))?)
        }
        ["links", "replay"] => json(call.game_link(&request.required("replay")?, None)?),
        ["progress", game] => json(call.progress(game)?),
        ["rankings"] => json(call.rankings(from()?)?),
        ["replays"] => json(call.replays(from()?)?),
        ["rooms"] => json(transport.listed_rooms(call)),
        ["sounds", game] => json(call.sounds(game)?),
        ["trophies", game] => json(call.trophies(game)?),
        _ => return Err(Failure::NotFound),
    })
}

fn post(
    call: Call<'_>,
    path: &[&str],
    request: &Request,
    body: &[u8],
    transport: &dyn Transport,
) -> Result<String, Failure> {
    let open = |setup| {
        Ok::<_, Failure>(json(wire::OpenedRoom {
            code: transport.open_room(setup, request.query()?)?,
        }))
    };
    Ok(match *path {
        ["assignments", "file"] => json(call.decode_text(body)?),
        ["assignments", "handout"] => json(call.handout(&request.json()?, transport.hosting())?),
        ["backup"] => json(call.import(&request.required("name")?, body)?),
        ["checks"] => json(call.begin_check(&request.json()?, transport.hosting())?),
        ["checks", "answer"] => json(call.answer_check(request.json()?)?),
        ["editor", "file"] => {
            json(call.decode_file(&request.required("game")?, &request.required("name")?, body)?)
        }
        ["editor", "proof"] => json(call.prove(&request.json()?, |level| transport.prove(level))?),
        ["editor", "survey"] => json(call.survey(request.json()?)?),
        ["links", "level"] => json(call.level_link(&request.json()?)?),
        ["links", "open"] => json(call.open_link(&request.json::<String>()?)?),
        ["rooms"] => open(call.game_room(request.json()?)?)?,
        ["rooms", "draft"] => open(call.playtest_room(&request.json()?)?)?,
        ["rooms", "file"] => open(call.replay_file_room(&request.required("replay")?, body)?)?,
        ["rooms", "link"] => open(call.link_room(&request.json::<String>()?)?)?,
        ["rooms", "saved"] => open(call.saved_replay_room(&request.required("replay")?)?)?,
        _ => return Err(Failure::NotFound),
    })
}

impl Request {
    fn query<T: DeserializeOwned>(&self) -> Result<T, Failure> {
        serde_urlencoded::from_str(&self.query).map_err(|_| Failure::Malformed)
    }

    fn optional<T: std::str::FromStr>(&self, key: &str) -> Result<Option<T>, Failure> {
        let pairs: BTreeMap<String, String> = self.query()?;
        pairs.get(key).map(|value| value.parse().map_err(|_| Failure::Malformed)).transpose()
    }

    fn required(&self, key: &str) -> Result<String, Failure> {
        self.optional(key)?.ok_or(Failure::Malformed)
    }

    fn json<T: DeserializeOwned>(&self) -> Result<T, Failure> {
        serde_json::from_slice(self.body.as_deref().unwrap_or_default())
            .map_err(|_| Failure::Malformed)
    }
}

fn json(value: impl Serialize) -> String {
    serde_json::to_string(&value).expect("wire types are valid JSON")
}
