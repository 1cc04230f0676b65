//! Plays the engine's side of the API: it turns the lines of the bot protocol into requests, and the
//! responses into answers. Each round is a game of its own.

use std::time::Duration;

use baldosa_core::{Dir, Message, msg};
use baldosa_snake::versus::FOOD_CHANCE;
use serde::Deserialize;
use serde_json::{Value, json};

use super::wire::{self, Customizations, Point, Profile, Request};
use super::{API_VERSION, check_game};

/// The longest shout, and the longest part of a snake's looks, in characters.
const LONGEST_TEXT: usize = 256;
/// The API has no walls, so they are sent as hazards that do this much damage.
pub(super) const DEADLY: u8 = 100;
/// What Battlesnake's own engine sends in a game whose board does not shrink.
const USUAL_SHRINK: u32 = 25;

/// A request to a bot's server. With no body it is a GET.
pub struct Call {
    pub path: &'static str,
    pub body: Option<String>,
    pub timeout: Duration,
}

pub struct Response {
    /// The body of a response with status 200, or else what went wrong.
    pub body: Result<Vec<u8>, Message>,
    pub time: Duration,
}

/// Sends a request, and waits for its response.
pub type Http<'a> = &'a dyn Fn(Call) -> Response;

/// How a bot's server answered the last request for a move.
#[derive(Clone, Debug, Default)]
pub struct Exchange {
    pub(crate) latency: Duration,
    /// Why it gave no valid move, if it did not.
    pub(crate) fault: Option<Message>,
    shout: String,
    customizations: Customizations,
}

impl Exchange {
    /// An item of the `players` that a line has when it is for a [`Client`].
    pub(crate) fn profile(&self, name: &str) -> Value {
        let (latency, shout) = (self.latency.as_millis().to_string(), self.shout.clone());
        json!(Profile {
            name: name.into(),
            latency,
            shout,
            customizations: self.customizations.clone()
        })
    }
}

#[derive(Deserialize)]
struct Line {
    tick: u64,
    seat: usize,
    view: View,
    players: Vec<Profile>,
}

#[derive(Deserialize)]
struct View {
    map: Vec<String>,
    snake: Vec<[i16; 2]>,
    health: u8,
    death: Option<String>,
    rivals: Vec<Rival>,
    food: Vec<[i16; 2]>,
    hazards: Vec<[i16; 2]>,
    hazard_damage: u8,
    round: u32,
    turn: u32,
}

#[derive(Deserialize)]
struct Rival {
    seat: usize,
    snake: Vec<[i16; 2]>,
    health: u8,
}

/// One seat of one match.
pub struct Client {
    /// It differs for each match.
    match_id: String,
    info_timeout: Duration,
    timeout: Duration,
    shrink: Option<u32>,
    customizations: Customizations,
    /// Whether a game has been started and not ended.
    is_playing: bool,
}

impl Client {
    pub fn new(match_id: String, info_timeout: Duration, timeout: Duration) -> Self {
        let (shrink, customizations, is_playing) = Default::default();
        Self { match_id, info_timeout, timeout, shrink, customizations, is_playing }
    }

    /// Returns the answer to a line. It fails only if the server is not there to begin with.
    pub fn ask(&mut self, line: &str, http: Http<'_>) -> Result<(String, Exchange), Message> {
        let line: Value = serde_json::from_str(line).expect("a line is JSON");
        if let Some(start) = line.get("start") {
            check_game(start["game"].as_str().unwrap_or_default())?;
            self.shrink = start["settings"]["shrink"].as_str().and_then(|turns| turns.parse().ok());
            self.customizations = self.greet(http)?;
        }
        let line = Line::deserialize(line).expect("a line of this game");
        if !std::mem::replace(&mut self.is_playing, true) {
            self.post("/start", &line, http);
        }
        let Response { body, time } = self.post("/move", &line, http);
        let (action, shout, fault) = match body.and_then(|body| read_move(&body)) {
            Ok((dir, shout)) => (dir.name(), shout, None),
            Err(fault) => ("wait", String::new(), Some(fault)),
        };
        let answer = json!({ "tick": line.tick, "action": action, "note": shout }).to_string();
        let (latency, customizations) = (time.min(self.timeout), self.customizations.clone());
        Ok((answer, Exchange { latency, fault, shout, customizations }))
    }

    /// Takes a line that needs no answer, and tells the server if its game is over.
    pub fn tell(&mut self, line: &str, is_last: bool, http: Http<'_>) {
        if self.is_playing {
            let line: Line = serde_json::from_str(line).expect("a line of this game");
            if is_last || line.view.rivals.len() + usize::from(line.view.death.is_none()) <= 1 {
                self.post("/end", &line, http);
                self.is_playing = false;
            }
        }
    }

    fn greet(&self, http: Http<'_>) -> Result<Customizations, Message> {
        let body = http(Call { path: "/", body: None, timeout: self.info_timeout }).body;
        let info = body.and_then(|body| read_object(&body));
        let info = info.map_err(|fault| msg!("bot-no-info", fault = fault))?;
        if text(&info, "apiversion").as_deref() != Some(API_VERSION) {
            return Err(msg!("bot-other-api", version = API_VERSION));
        }
        let Customizations { color, head, tail } = Customizations::default();
        let [color, head, tail] = [("color", color), ("head", head), ("tail", tail)]
            .map(|(key, usual)| text(&info, key).unwrap_or(usual));
        Ok(Customizations { color, head, tail })
    }

    fn post(&self, path: &'static str, line: &Line, http: Http<'_>) -> Response {
        let body = serde_json::to_string(&self.request(line)).expect("plain data");
        http(Call { path, body: Some(body), timeout: self.timeout })
    }

    fn request(&self, Line { seat, view, players, .. }: &Line) -> Request {
        let (id, height) = (format!("{}-{}", self.match_id, view.round), view.map.len() as u8);
        let points =
            |cells: &[[i16; 2]]| Vec::from_iter(cells.iter().map(|&at| Point::of(at, height)));
        let snake = |seat: usize, body: &[[i16; 2]], health| wire::Snake {
            id: format!("{id}-{seat}"),
            health,
            body: points(body),
            head: Point::of(body[0], height),
            length: body.len(),
            squad: "",
            profile: players[seat].clone(),
        };
        let mut you = snake(*seat, &view.snake, view.health);
        you.profile.customizations = self.customizations.clone();
        let mut snakes =
            Vec::from_iter(view.rivals.iter().map(|it| snake(it.seat, &it.snake, it.health)));
        if view.death.is_none() {
            snakes.insert(view.rivals.partition_point(|rival| rival.seat < *seat), you.clone());
        }

        let rows = view.map.iter().zip(0..);
        let walls = Vec::from_iter(rows.flat_map(|(symbols, row)| {
            symbols
                .chars()
                .zip(0..)
                .filter(|&(symbol, _)| symbol == '#')
                .map(move |(_, col)| [row, col])
        }));
        // A game has one figure for the damage. Beside real hazards, a wall is several on one cell.
        let damage =
            if walls.is_empty() || self.shrink.is_some() { view.hazard_damage } else { DEADLY };
        let hazards =
            [walls.repeat(DEADLY.div_ceil(damage.max(1)).into()), view.hazards.clone()].concat();
        let (width, name) = (view.map[0].len() as u8, self.shrink.map_or("standard", |_| "royale"));
        let settings = wire::Settings {
            food_spawn_chance: FOOD_CHANCE,
            minimum_food: 1,
            hazard_damage_per_turn: damage.into(),
            royale: wire::Royale { shrink_every_n_turns: self.shrink.unwrap_or(USUAL_SHRINK) },
            ..Default::default()
        };
        let version = concat!("v", env!("CARGO_PKG_VERSION"));
        Request {
            game: wire::Game {
                id,
                ruleset: wire::Ruleset { name: name.into(), version, settings },
                map: name.into(),
                timeout: Some(self.timeout.as_millis() as u32),
                source: "custom",
            },
            turn: view.turn,
            board: wire::Board {
                height,
                width,
                snakes,
                food: points(&view.food),
                hazards: points(&hazards),
            },
            you,
        }
    }
}

fn read_object(body: &[u8]) -> Result<Value, Message> {
    serde_json::from_slice(body).ok().filter(Value::is_object).ok_or_else(|| {
        msg!("bot-not-json", body = Message::excerpt(String::from_utf8_lossy(body).trim()))
    })
}

/// The start of a field's text. Battlesnake's own engine takes a key in any letter case.
fn text(object: &Value, key: &str) -> Option<String> {
    let (_, value) =
        object.as_object()?.iter().find(|(found, _)| found.eq_ignore_ascii_case(key))?;
    Some(value.as_str()?.chars().take(LONGEST_TEXT).collect())
}

/// Returns the move and the shout.
fn read_move(body: &[u8]) -> Result<(Dir, String), Message> {
    let answer = read_object(body)?;
    let name = text(&answer, "move").unwrap_or_default();
    let dir = Dir::STRAIGHT.into_iter().find(|dir| dir.name() == name);
    let dir =
        dir.ok_or_else(|| msg!("bot-bad-move", body = Message::excerpt(&answer.to_string())))?;
    Ok((dir, text(&answer, "shout").unwrap_or_default()))
}
