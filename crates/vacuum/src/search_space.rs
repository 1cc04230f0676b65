//! Cleaning a few cells of a room, as a graph of states for a student's search.

use std::collections::BTreeMap;

use baldosa_core::{Action as _, Cell, Diagnostics, Dir, Rng, Settings, Stream};

use crate::about::ABOUT;
use crate::room::{Ground, Room};
use crate::rules::Action;
use crate::settings::Config;
use crate::state::State;

/// The states are all that can be reached from the first, which is the start. Those with no dirt are
/// goals.
pub struct SearchSpace {
    /// The room's file, with only the dirt that the search is to clean.
    pub room: String,
    pub states: Vec<SearchState>,
}

pub struct SearchState {
    pub position: Cell,
    pub dirt: Vec<Cell>,
    pub successors: Vec<Successor>,
}

#[derive(Clone, Copy)]
pub struct Successor {
    pub action: &'static str,
    /// An index into [`SearchSpace::states`].
    pub state: usize,
    pub cost: u32,
}

/// What makes a search out of a room.
#[derive(Clone, Copy, Debug)]
pub struct SearchRules {
    /// How many of the room's dirty cells stay, each with one level of dirt.
    pub dirty_cells: usize,
    /// The cost of a move from a cell that is beside furniture. Any other move costs 1. If it were
    /// the cost of entering, the first path found to each state would be its cheapest, and a search
    /// that never reconsiders one would pass.
    pub furniture_cost: u32,
}

impl SearchSpace {
    pub const GAME: &str = ABOUT.id;
    /// With these settings, a plan plays out as the search foresaw it.
    pub const SETTINGS: [(&str, &str); 5] = [
        ("cat", "off"),
        ("battery", "unlimited"),
        ("bag", "unlimited"),
        ("cleaning", "auto"),
        ("sight", "all"),
    ];
    pub const MOST_STATES: usize = 20_000;

    /// `text` is a valid room's plain text. Returns `None` if there are too many states.
    pub fn new(text: &str, settings: &Settings, rules: SearchRules, seed: u64) -> Option<Self> {
        let whole = Room::read_plain(text, &mut Diagnostics::default()).expect("a valid room");
        let directions = Config::new(settings, whole.floor_cells).directions;
        let (room, dirt) = with_less_dirt(&Room::new(whole.layout, directions), rules, seed);
        let grid = &room.layout.grid;
        let is_furniture = |cell| matches!(grid.get(cell), Some(Ground::Furniture(_)));
        let cost = |cell: Cell| match cell.neighbours().into_iter().any(is_furniture) {
            true => rules.furniture_cost,
            false => 1,
        };

        let start = (room.starts[0], dirt);
        let (mut found, mut indices) = (vec![start.clone()], BTreeMap::from([(start, 0)]));
        let mut states = Vec::new();
        while let Some((position, dirt)) = found.get(states.len()).cloned() {
            let successor = |dir: Dir| {
                let to = position.step(dir);
                let next = (to, Vec::from_iter(dirt.iter().copied().filter(|&cell| cell != to)));
                let state = *indices.entry(next).or_insert_with_key(|next| {
                    found.push(next.clone());
                    found.len() - 1
                });
                Successor {
                    action: Action::ALL[Action::Move(dir).index()].1,
                    state,
                    cost: cost(position),
                }
            };
            let successors = room.open_dirs(position).map(successor).collect();
            states.push(SearchState { position, dirt, successors });
            if found.len() > Self::MOST_STATES {
                return None;
            }
        }
        Some(Self { room: room.to_string(), states })
    }
}

/// The room with a fixed start and no cat, and the dirty cells that the seed picks to stay.
fn with_less_dirt(room: &Room, rules: SearchRules, seed: u64) -> (Room, Vec<Cell>) {
    let (mut layout, start) = (room.layout.clone(), State::new(room, seed).vacuum);
    let is_dirty = |&cell: &Cell| cell != start && layout.grid[cell].dirt() > 0;
    let mut dirt = Vec::from_iter(room.region.iter().copied().filter(is_dirty));
    let mut rng = Rng::new(seed, Stream::NextEpisode);
    while dirt.len() > rules.dirty_cells {
        dirt.swap_remove(rng.index(dirt.len()));
    }
    dirt.sort();
    for cell in layout.grid.size().cells() {
        if let Ground::Floor(level) = &mut layout.grid[cell] {
            *level = dirt.contains(&cell).into();
        }
    }
    (layout.vacuum, layout.cat) = (Some(start), None);
    (Room::new(layout, room.directions), dirt)
}
