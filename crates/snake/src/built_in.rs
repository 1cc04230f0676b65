//! The built-in levels: their files, worlds, looks, hints and marks for stars.

use baldosa_core::scene::{Color, Tile};
use baldosa_core::{BuiltIn, LevelText, Message, Mode, Region, World, msg};

use crate::game::Snake;
use crate::level::Level;
use crate::scene::WALL;
use crate::stars::{Marks, by_moves, by_score};
use crate::variant::Variant;

const LEVELS_PER_WORLD: usize = 5;

pub(crate) const WORLDS: &[World] = &[
    World::new("campaign", LEVELS_PER_WORLD),
    World::new("studio", LEVELS_PER_WORLD),
    World::new("lake", LEVELS_PER_WORLD),
    World::new("castle", LEVELS_PER_WORLD),
];

/// Each world's wall, and its sprite on the map.
const LOOKS: [(Tile, &str); WORLDS.len()] = [
    (WALL, "island"),
    (Tile::new("wall-studio", ["██", "##"], Color(0xc9a26b)), "island-studio"),
    (Tile::new("wall-lake", ["██", "##"], Color(0x3f6fb5)), "island-lake"),
    (Tile::new("wall-castle", ["██", "##"], Color(0xa5624f)), "island-castle"),
];

pub(crate) const MODES: &[Mode] =
    &[Mode::new("endless", include_str!("niveles/endless.txt"), &[("endless", "on")])];

macro_rules! levels {
    ($($name:literal => $marks:expr,)*) => {
        pub(crate) const LEVELS: &[BuiltIn] =
            &[$(BuiltIn::fixed($name, include_str!(concat!("niveles/", $name, ".txt")))),*];
        const MARKS: &[Marks] = &[$($marks),*];
    };
}

// A level file has no place for marks, so they are listed here.
levels! {
    "nivel1" => by_moves(100, 80),
    "nivel2" => by_score(700, 800, 130),
    "nivel3" => by_score(1100, 1300, 135),
    "nivel4" => by_score(1425, 1600, 155),
    "nivel5" => by_score(2225, 2675, 195),
    "nivel6" => by_score(1725, 2100, 135),
    "nivel7" => by_score(1725, 2100, 145),
    "nivel8" => by_score(2250, 2750, 145),
    "nivel9" => by_score(1475, 1775, 175),
    "nivel10" => by_score(2225, 2700, 190),
    "nivel11" => by_score(1925, 2375, 120),
    "nivel12" => by_score(1875, 2275, 180),
    "nivel13" => by_score(2100, 2550, 175),
    "nivel14" => by_score(1825, 2175, 260),
    "nivel15" => by_score(2125, 2575, 140),
    "nivel16" => by_score(1725, 2125, 100),
    "nivel17" => by_score(2025, 2450, 180),
    "nivel18" => by_score(1950, 2275, 205),
    "nivel19" => by_score(1575, 1825, 210),
    "nivel20" => by_score(2250, 2650, 190),
}

/// The index of the built-in level with this board. A copy or a replay of one is found too.
fn index_of(level: &Level) -> Option<usize> {
    *level.built_in.get_or_init(|| {
        let printed = level.to_string();
        LEVELS.iter().position(|built_in| match built_in.text {
            LevelText::Fixed(text) => text.lines().eq(printed.lines()),
            LevelText::Seeded(_) => false,
        })
    })
}

pub(crate) fn wall(level: &Level) -> Tile {
    index_of(level).map_or(WALL, |index| LOOKS[index / LEVELS_PER_WORLD].0)
}

pub(crate) fn region(level: &Level) -> Option<Region> {
    let world = index_of(level)? / LEVELS_PER_WORLD;
    Some(Region {
        name: msg!(format!("snake-region-{}", WORLDS[world].id)),
        island: LOOKS[world].1,
    })
}

pub(crate) fn marks(level: &Level) -> Option<Marks> {
    index_of(level).map(|index| MARKS[index])
}

/// A level's own hint is about the standard rules, so other rules have a hint of their own.
pub(crate) fn hint(game: &Snake) -> Option<Message> {
    match game.variant {
        Variant::Original => Some(msg!("snake-hint-original")),
        Variant::Standard if game.endless => Some(msg!("snake-hint-endless")),
        Variant::Standard => {
            index_of(&game.level).map(|index| msg!(format!("snake-hint-{}", LEVELS[index].name)))
        }
    }
}
