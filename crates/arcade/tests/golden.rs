//! Replays recorded by released versions must still verify, and show what they showed then.
//!
//! A replay's own checksums leave out part of the state, such as the hazards. So
//! `golden/digests.tsv` also has, for each replay, digests of every tick's events, bot views,
//! observations and scenes. The first three are promised to users and never change. After a
//! deliberate change to how a game looks, renew the `scenes` column from the table that the failing
//! test writes.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use baldosa_arcade::{CATALOG, Playback, Visitor, visit_games};
use baldosa_core::observe::{FieldOfView, Observer};
use baldosa_core::scene::{Board, Panel, Row, Scene, Stack, Tile};
use baldosa_core::{Action, Checksum, Diagnostics, Event, Game, Rng, Seat, Settings, Stream};
use serde::Deserialize;

/// Each of these events must occur in some replay, so that the replays catch regressions in it.
const WORKSHOP_EVENTS: &str = "burnt caught crushed doors-open fell flung gates-switch lost mirage \
    nailed placed-exactly placed-roughly scrapped shattered shoved slipped stolen too-heavy \
    tool-broke wasted";

/// The statistics that a game has gained since its replays were recorded.
const ADDED_STATS: [(&str, &str); 1] = [("snake", "stars")];

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden")
}

fn replay_paths() -> BTreeSet<PathBuf> {
    let paths = folder().read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().unwrap() == "json").collect()
}

#[test]
fn every_game_has_golden_replays_and_they_all_verify() {
    let game = |path: PathBuf| {
        let playback = Playback::read("replay", &fs::read_to_string(&path).unwrap());
        playback.unwrap_or_else(|error| panic!("{path:?}: {error:?}")).current().level.game.about.id
    };
    let games = BTreeSet::from_iter(replay_paths().into_iter().map(game));
    // The example game has no stability guarantee.
    let ids = CATALOG.iter().map(|game| game.about.id).filter(|&id| id != "coins");
    assert_eq!(games, ids.collect());
}

#[test]
fn golden_replays_show_what_they_showed_when_they_were_recorded() {
    let mut digests = Digests::default();
    visit_games(&mut digests);
    let header = "replay\tevents\tviews\tobservations\tscenes\n".to_owned();
    let table = digests.rows.values().fold(header, |table, row| table + row);
    let renewed = Path::new(env!("CARGO_TARGET_TMPDIR")).join("digests.tsv");
    fs::write(&renewed, &table).unwrap();
    let expected = fs::read_to_string(folder().join("digests.tsv")).unwrap();
    for (actual, expected) in table.lines().zip(expected.lines()) {
        assert_eq!(actual, expected, "the whole table is in {renewed:?}");
    }
    assert_eq!(table.lines().count(), expected.lines().count());

    let is_missing = |event: &&str| !digests.event_ids.contains(&*format!("workshop-{event}"));
    assert_eq!(Vec::from_iter(WORKSHOP_EVENTS.split(' ').filter(is_missing)), [""; 0]);
}

/// The parts of a replay file that are needed to play it.
#[derive(Deserialize)]
struct Recording {
    start: Start,
    actions: Vec<String>,
}

#[derive(Deserialize)]
struct Start {
    game: String,
    rules: u32,
    text: String,
    settings: BTreeMap<String, String>,
    seed: u64,
}

#[derive(Default)]
struct Digests {
    rows: BTreeMap<PathBuf, String>,
    event_ids: BTreeSet<&'static str>,
}

impl Visitor for Digests {
    fn visit<G: Game>(&mut self) {
        for path in replay_paths() {
            let recording: Recording = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
            if recording.start.game == G::ABOUT.id {
                let digests = digests::<G>(&recording, &mut self.event_ids);
                let digests = digests.map(|digest| digest.to_string()).join("\t");
                let row = format!("{}\t{digests}\n", path.file_stem().unwrap().display());
                self.rows.insert(path, row);
            }
        }
    }
}

fn digests<G: Game>(
    Recording { start, actions }: &Recording,
    event_ids: &mut BTreeSet<&'static str>,
) -> [Checksum; 4] {
    let choices = start.settings.iter().map(|(key, value)| (key.as_str(), value.as_str()));
    let settings = Settings::resolve(G::ABOUT.settings, choices).unwrap().with_rules(start.rules);
    let level = G::read_structure(&start.text, start.rules, &mut Diagnostics::default()).unwrap();
    let (game, seats) = (G::new(Arc::new(level), &settings, actions.len()), actions.len());
    let mut state = game.start(start.seed);
    let mut observers =
        [FieldOfView::Board(G::sketch(&start.text).unwrap().size()), FieldOfView::Window(4)]
            .map(|fov| (G::Observer::new(&game, fov), fov.size().area()));
    // A person's prompts and previews are part of the scene.
    let person = G::person(G::ABOUT.default_bot, Rng::new(0, Stream::Seat(0)));

    let [mut events, mut views, mut observations, mut scenes] = <[Checksum; 4]>::default();
    for tick in 0..actions[0].len() {
        let action = |digits: &String| {
            G::Action::ALL[usize::from_str_radix(&digits[tick..=tick], 36).unwrap()].0
        };
        let mut emitted = Vec::new();
        game.step(&mut state, &Vec::from_iter(actions.iter().map(action)), &mut emitted);
        for Event { id, cell, points } in emitted {
            event_ids.insert(id);
            let cue = serde_json::to_string(&(G::ABOUT.cue)(id)).unwrap();
            events.number(tick as u64).text(id).cell(cell).number(points as u32).text(&cue);
        }
        let view = game.view(&state);
        for (observer, cells) in &mut observers {
            let mut bytes = vec![0; seats * *cells * G::Observer::PLANES];
            observer.observe(&view, &mut bytes);
            observations.text(&String::from_iter(bytes.into_iter().map(char::from)));
        }
        for (term, name) in G::Observer::SHAPING.iter().enumerate() {
            observations.text(name).number(G::Observer::shaping(&view, term) as u64);
        }
        // Views and scenes are slow to make, so they are sampled. No hazard's cycle is a multiple
        // of this interval.
        if tick % 7 == 0 {
            let mut stats = game.stats(&state);
            for (_, field) in ADDED_STATS.iter().filter(|(id, _)| *id == G::ABOUT.id) {
                stats.as_object_mut().unwrap().shift_remove(*field).unwrap();
            }
            views.text(&G::describe(&view).to_string()).text(&stats.to_string());
            let mut scene = G::scene(&view);
            person.annotate(&view, Seat { index: tick % seats, people: 1 }, &mut scene);
            add_scene(&mut scenes, &scene);
        }
    }
    game.summary(&state).iter().for_each(|row| add_row(&mut scenes, row));
    [events, views, observations, scenes]
}

fn add_scene(digest: &mut Checksum, Scene { board, panels, prompts, focus }: &Scene) {
    add_board(digest, board);
    for panel in panels {
        match panel {
            Panel::Rows(rows) => rows.iter().for_each(|row| add_row(digest, row)),
            Panel::Gauge { row, part, whole, color } => {
                add_row(digest.number(*part).number(*whole).number(color.0), row);
            }
            Panel::Pictures(pictures) => {
                for (caption, board) in pictures {
                    add_board(digest.text(&format!("{caption:?}")), board);
                }
            }
            Panel::Trend { .. } | Panel::Gap => _ = digest.text(&format!("{panel:?}")),
        }
    }
    digest.text(&format!("{prompts:?} {focus:?}"));
}

fn add_row(digest: &mut Checksum, Row { icon, label, value }: &Row) {
    digest.text(&format!("{label:?} {value:?}"));
    icon.iter().for_each(|&icon| add_tile(digest, icon));
}

fn add_board(digest: &mut Checksum, board: &Board) {
    for cell in board.size().cells() {
        board.tiles(cell).for_each(|tile| add_tile(digest.cell(cell), tile));
    }
    for actor in &board.actors {
        add_tile(digest.number(actor.id).cell(actor.cell), actor.tile);
        add_sprites(digest, actor.tether);
    }
}

fn add_tile(digest: &mut Checksum, Tile { color, background, glyph, ascii, sprites }: Tile) {
    let background = background.map_or(u32::MAX, |color| color.0);
    add_sprites(digest.number(color.0).number(background).text(glyph).text(ascii), sprites);
}

fn add_sprites(digest: &mut Checksum, sprites: Stack) {
    for sprite in sprites {
        let [right, down] = sprite.shift.map(|shift| shift as u8);
        let pose = [sprite.turns, sprite.mirrored.into(), sprite.percent, right, down, 0, 0, 0];
        digest.text(sprite.name).number(u64::from_le_bytes(pose));
    }
}
