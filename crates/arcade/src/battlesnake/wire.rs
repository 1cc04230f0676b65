//! The body of a POST. Every field is written, since bots in typed languages refuse a request that
//! lacks one, and only those that describe the board are needed to read it.

use std::time::Duration;

use baldosa_core::{Cell, Message, json};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Request {
    pub(super) game: Game,
    #[serde(default)]
    pub(super) turn: u32,
    pub(super) board: Board,
    pub(super) you: Snake,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Game {
    pub(super) id: String,
    #[serde(default)]
    pub(super) ruleset: Ruleset,
    #[serde(default)]
    pub(super) map: String,
    /// In milliseconds.
    pub(super) timeout: Option<u32>,
    #[serde(skip_deserializing)]
    pub(super) source: &'static str,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Ruleset {
    pub(super) name: String,
    #[serde(skip_deserializing)]
    pub(super) version: &'static str,
    pub(super) settings: Settings,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Settings {
    pub(super) food_spawn_chance: u32,
    pub(super) minimum_food: u32,
    pub(super) hazard_damage_per_turn: i64,
    #[serde(skip_deserializing)]
    pub(super) hazard_map: &'static str,
    #[serde(skip_deserializing)]
    pub(super) hazard_map_author: &'static str,
    pub(super) royale: Royale,
    #[serde(skip_deserializing)]
    pub(super) squad: Squad,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Royale {
    pub(super) shrink_every_n_turns: u32,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Squad {
    allow_body_collisions: bool,
    shared_elimination: bool,
    shared_health: bool,
    shared_length: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Board {
    pub(super) height: u8,
    pub(super) width: u8,
    /// Only the living.
    pub(super) snakes: Vec<Snake>,
    pub(super) food: Vec<Point>,
    /// A cell that is listed twice does twice the damage.
    #[serde(default)]
    pub(super) hazards: Vec<Point>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Snake {
    pub(super) id: String,
    pub(super) health: u8,
    pub(super) body: Vec<Point>,
    #[serde(skip_deserializing)]
    pub(super) head: Point,
    #[serde(skip_deserializing)]
    pub(super) length: usize,
    #[serde(skip_deserializing)]
    pub(super) squad: &'static str,
    #[serde(flatten, skip_deserializing)]
    pub(super) profile: Profile,
}

/// What a snake's player adds to it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Profile {
    pub(super) name: String,
    /// In milliseconds.
    pub(super) latency: String,
    pub(super) shout: String,
    pub(super) customizations: Customizations,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Customizations {
    pub(super) color: String,
    pub(super) head: String,
    pub(super) tail: String,
}

impl Default for Customizations {
    fn default() -> Self {
        Self { color: "#888888".into(), head: "default".into(), tail: "default".into() }
    }
}

/// `y` grows upward, from the bottom row.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Point {
    x: i16,
    y: i16,
}

impl Point {
    pub(super) fn of([row, col]: [i16; 2], height: u8) -> Self {
        Self { x: col, y: i16::from(height) - 1 - row }
    }

    pub(super) fn cell(self, height: u8) -> Cell {
        Cell::new((i16::from(height) - 1).saturating_sub(self.y), self.x)
    }
}

impl Request {
    pub fn read(body: &str) -> Result<Self, Message> {
        json::read(body, "").map_err(|error| error.message)
    }

    /// The ids of the game and of the snake, since one server may play several snakes of one game.
    pub fn key(&self) -> [String; 2] {
        [self.game.id.clone(), self.you.id.clone()]
    }

    pub fn timeout(&self) -> Duration {
        self.game.timeout.map_or(super::TIMEOUT, |time| Duration::from_millis(time.into()))
    }
}
