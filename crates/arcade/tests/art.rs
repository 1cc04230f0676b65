//! Each game's art has every sprite that it shows.

use std::collections::BTreeSet;

use baldosa_arcade::{CATALOG, LevelSource, Options};
use baldosa_core::scene::{Board, Panel, Scene};

fn sprites(Scene { board, panels, .. }: Scene, names: &mut BTreeSet<&str>) {
    let mut stacks = Vec::new();
    let mut add = |board: &Board| {
        stacks.extend(board.palette().iter().map(|tile| tile.sprites));
        stacks.extend(board.actors.iter().flat_map(|actor| [actor.tile.sprites, actor.tether]));
    };
    add(&board);
    let mut rows = Vec::new();
    for panel in panels {
        match panel {
            Panel::Pictures(all) => all.iter().for_each(|(_, board)| add(board)),
            Panel::Rows(all) => rows.extend(all),
            Panel::Gauge { row, .. } => rows.push(*row),
            Panel::Trend { .. } | Panel::Gap => {}
        }
    }
    stacks.extend(rows.into_iter().filter_map(|row| Some(row.icon?.sprites)));
    names.extend(stacks.into_iter().flatten().map(|sprite| sprite.name));
}

/// The sprites of a sheet are its outermost groups.
fn drawn(sheet: &str) -> impl Iterator<Item = &str> {
    sheet.lines().filter_map(|line| line.strip_prefix("  <g id=\"")?.split('"').next())
}

#[test]
fn every_sprite_that_is_shown_is_defined_exactly_once() {
    for &game in CATALOG {
        let mut shown = BTreeSet::from(["cover"]);
        for source in LevelSource::built_in(game) {
            let label = source.label();
            shown.insert(label.region.map_or("island", |region| region.island));
            let players = Some(*label.players.end());
            for bot in [game.about.default_bot, "random"] {
                let options = Options { players, bots: vec![bot.to_owned()], ..Options::default() };
                let mut now = source.configure(&options).unwrap().start(1);
                while now.outcome().is_none() && now.ticks() < 200 {
                    (0..3).for_each(|_| now.tick(&mut Vec::new()));
                    sprites(now.scene(), &mut shown);
                }
            }
        }
        let all = Vec::from_iter(game.about.art.iter().flat_map(|sheet| drawn(sheet)));
        let distinct = BTreeSet::from_iter(all.iter().copied());
        assert_eq!(all.len(), distinct.len(), "{}", game.about.id);
        assert_eq!(Vec::from_iter(shown.difference(&distinct)), [&""; 0], "{}", game.about.id);
    }
}

/// Catches a misspelt sprite name in a rarely shown scene, which would leave the real sprite
/// unused.
#[test]
fn every_sprite_that_is_defined_is_used_by_its_game() {
    fn sources(folder: &std::path::Path) -> String {
        let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
        paths
            .map(|path| {
                if path.is_dir() { sources(&path) } else { std::fs::read_to_string(path).unwrap() }
            })
            .collect()
    }
    /// A game's id starts with the name of its crate. The games of one crate share sheets.
    fn crate_of(id: &str) -> &str {
        id.split_once('-').map_or(id, |(name, _)| name)
    }
    for &game in CATALOG {
        let (about, folder) = (game.about, crate_of(game.about.id));
        let code = sources(
            &std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(folder).join("src"),
        );
        let games = CATALOG.iter().filter(|game| crate_of(game.about.id) == folder);
        let controls = Vec::from_iter(games.flat_map(|game| game.about.controls));
        let is_named = |name: &str| {
            let (first, rest) = name.split_once('-').unwrap_or_default();
            ["cover", "island", "frame", "frame-corner"].contains(&name)
                || code.contains(&format!("\"{name}\""))
                || code.contains(&format!("art_of!(\"{first}\")"))
                    && code.contains(&format!("\"-{rest}\""))
                || first == "control" && controls.iter().any(|control| control.id == rest)
        };
        let unnamed =
            about.art.iter().flat_map(|sheet| drawn(sheet)).filter(|name| !is_named(name));
        assert_eq!(Vec::from_iter(unnamed), [""; 0], "{}", about.id);
    }
}
