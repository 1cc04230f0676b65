//! How a page opens and finds rooms, and what it sends to one.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::board::Cell;

/// Who a page says it is. The two ids are random, and are never shown to other pages.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct Identity {
    pub device: String,
    pub tab: String,
    #[serde(default)]
    pub name: String,
}

impl From<Identity> for baldosa_session::Identity {
    fn from(Identity { device, tab, name }: Identity) -> Self {
        Self { device, tab, name }
    }
}

/// Asks for a room with a level of the game's own.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct GameRequest {
    pub game: String,
    /// Without one, all the levels of `world` are played as one campaign.
    pub level: Option<String>,
    #[serde(default)]
    pub world: usize,
    /// For a level that is made from its seed: the seed of the one that the page has previewed.
    pub seed: Option<u64>,
    /// How many people play at the device that asks.
    pub people: usize,
    pub seats: Option<usize>,
    pub bot: Option<String>,
    #[serde(default)]
    pub settings: BTreeMap<String, String>,
    /// Whether the room is listed, and waits for its host to start the game.
    #[serde(default)]
    pub invites: bool,
}

#[derive(Serialize, TS)]
pub struct OpenedRoom {
    pub code: String,
}

#[derive(Serialize, TS)]
pub struct RoomListing {
    pub code: String,
    pub game: &'static str,
    pub title: String,
    pub host: String,
    /// How many more people could sit down now.
    pub free: usize,
}

/// `hand` counts the people at the device, from 0.
#[derive(Debug, Deserialize, TS)]
#[serde(tag = "do", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Command {
    Hold {
        hand: usize,
        control: String,
    },
    Release {
        hand: usize,
        control: String,
    },
    Pick {
        cell: Cell,
    },
    /// Takes a seat for one more person at this device. With `hand`, it is ignored unless that is
    /// the next person, so that sending it twice does no more than sending it once.
    Sit {
        #[ts(optional)]
        hand: Option<usize>,
    },
    /// With `hand`, it is ignored unless that is the last person.
    Stand {
        #[ts(optional)]
        hand: Option<usize>,
    },
    Name {
        name: String,
    },
    Play,
    Pause,
    Speed {
        by: i8,
    },
    Restart,
    Next,
    AcceptOffer,
    EndCampaign,
    /// Renames the ranking entry of the game that has just ended.
    Sign {
        name: String,
    },
    Seek {
        tick: u64,
    },
    TakeOver {
        seat: usize,
    },
    Leave,
}
