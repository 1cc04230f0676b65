//! The rules, each as a small room, some moves, and the room that results; then the bots.

#[path = "../benches/planner/optimum.rs"]
mod optimum;

use std::collections::{BTreeSet, VecDeque};

use baldosa_core::{Action as _, Cell, Dir, Input, LevelText, Seat, Stream};

use super::*;
use crate::room::{Picture, Square};

const SEAT: Seat = Seat { index: 0, people: 0 };
const CLASSIC: &str = include_str!("rooms/classic.txt");
const NO_LIMITS: &str = "bag=unlimited battery=unlimited";

struct Trial {
    game: Vacuum,
    state: State,
}

fn settings(choices: &str) -> Settings {
    let choices = choices.split_whitespace().map(|choice| choice.split_once('=').unwrap());
    Settings::resolve(Vacuum::ABOUT.settings, [("cat", "off")].into_iter().chain(choices)).unwrap()
}

fn file(text: &str, choices: &str) -> Trial {
    let room = Vacuum::read(text, &mut Diagnostics::default()).unwrap();
    let game = Vacuum::new(Arc::new(room), &settings(choices), 1);
    Trial { state: game.start(0), game }
}

fn framed(rows: &[&str]) -> String {
    let edge = "-".repeat(rows[0].chars().count());
    format!("+{edge}+\n|{}|\n+{edge}+\n", rows.join("|\n|"))
}

/// A room with no visiting cat, unless `choices` asks for one.
fn room(rows: &[&str], choices: &str) -> Trial {
    file(&framed(rows), choices)
}

impl Trial {
    fn play(&mut self, actions: &str) -> &mut Self {
        for name in actions.split_whitespace() {
            self.step(Action::named(name).unwrap());
        }
        self
    }

    fn step(&mut self, action: Action) {
        self.game.step(&mut self.state, &[action], &mut ());
        self.game.audit(&self.state).unwrap();
    }

    fn let_act(&mut self, player: &mut dyn Player<Vacuum>, ticks: usize) -> &mut Self {
        for _ in 0..ticks {
            self.step(player.act(&self.game.view(&self.state), SEAT));
        }
        self
    }

    /// Lets a bot play to the end, and returns its steps.
    fn finish(&mut self, bot: &str, seed: u64) -> u64 {
        let mut bot = Vacuum::bot(bot, Rng::new(seed, Stream::Seat(0))).unwrap();
        self.state = self.game.start(seed);
        for _ in 0..100_000 {
            if self.outcome() == Some("clean") {
                return self.state.counts.steps;
            }
            let action = bot.act(&self.game.view(&self.state), SEAT);
            self.game.step(&mut self.state, &[action], &mut ());
        }
        panic!("not clean with seed {seed}: {:?}", self.state.counts);
    }

    fn outcome(&self) -> Option<&str> {
        self.game.outcome(&self.state).map(|outcome| outcome.id)
    }

    #[track_caller]
    fn shows(&mut self, rows: &[&str]) -> &mut Self {
        let view = self.game.view(&self.state);
        let squares = baldosa_core::Grid::from_fn(view.size(), |cell| view.square(cell).unwrap());
        let picture = Picture { squares, vacuum: Some(view.vacuum), cat: view.cat() };
        assert_eq!(picture.to_string(), framed(rows));
        self
    }

    #[track_caller]
    fn has(&mut self, stat: &str, value: u64) -> &mut Self {
        assert_eq!(self.game.stats(&self.state)[stat], value, "{stat}");
        self
    }
}

#[test]
fn entering_takes_one_level_and_standing_takes_none() {
    let mut trial = room(&["(O)OOO · "], "");
    trial.play("right wait wait right").shows(&[" · ***(O)"]).has("bag", 1).has("battery_left", 13);
    assert_eq!(trial.game.score(&trial.state), 10 - 2);
}

#[test]
fn walls_furniture_and_the_cat_are_bumps_that_cost_nothing() {
    room(&["\"^\"(O)###", " ·  · ooo"], "")
        .play("left up right")
        .has("bumps", 3)
        .has("battery_left", 25);
}

#[test]
fn a_diagonal_passes_one_corner_but_not_between_two() {
    room(&["(O)###", " · ***"], "").play("down-right").shows(&[" · ###", " · (O)"]);
    room(&[" ·  ·  · ", " · (O)###", " · ###ooo", " ·  ·  · "], "")
        .play("down-right")
        .has("bumps", 1);
}

#[test]
fn a_full_bag_empties_itself_ten_ticks_later() {
    let mut trial = room(&["(O)oooooo"], "bag=1");
    trial.play(&"right ".repeat(11)).shows(&[" · (O)ooo"]).has("bumps", 0).has("bags_emptied", 1);
    assert_eq!(trial.play("right").outcome(), Some("clean"));
}

#[test]
fn a_manual_bag_waits_to_be_emptied() {
    let mut trial = room(&["(O)oooooo"], "bag=1 empty-bag=manual");
    trial
        .play(&"right ".repeat(300))
        .has("steps", 1)
        .play("empty empty right")
        .has("steps", 2)
        .has("bags_emptied", 1);
}

#[test]
fn the_first_ending_that_holds_is_the_outcome() {
    let ending = |row, choices| room(&[row], choices).play("right").outcome().map(str::to_owned);
    assert_eq!(ending("(O)ooo", "battery=1 bag=1 empty-bag=stop").unwrap(), "clean");
    assert_eq!(ending("(O)***", "battery=1 bag=1 empty-bag=stop").unwrap(), "battery-empty");
    assert_eq!(ending("(O)***", "bag=1 empty-bag=stop").unwrap(), "bag-full");
    assert_eq!(room(&["(O) · "], "").outcome(), Some("clean"));
    assert_eq!(room(&["(O)ooo"], "battery=0").outcome(), Some("battery-empty"));
}

#[test]
fn the_cat_steps_every_second_tick_and_leaves_after_twenty_four() {
    let mut trial = room(&["ooo(O) · \"^\""], "");
    trial.play("wait").shows(&["ooo(O) · \"^\""]).play("wait").shows(&["ooo(O)\"^\" · "]);
    trial.play("wait wait").shows(&["ooo(O)ooo\"^\""]).play(&"wait ".repeat(19));
    assert!(trial.state.cat.is_some());
    trial.play("wait").shows(&["ooo(O)000000"]).has("dirt_added", 8).has("cat_visits", 1);
    assert_eq!(trial.game.score(&trial.state), -80);
}

#[test]
fn the_cat_comes_about_as_often_as_it_is_set_to() {
    let mut trial = room(&["(O)ooo · "], "cat=16");
    trial.play(&"wait ".repeat(40_000));
    assert!((970..1030).contains(&trial.state.counts.cat_visits), "{:?}", trial.state.counts);
}

#[test]
fn nothing_out_of_sight_reaches_the_scene() {
    let scene = |row| {
        let trial = room(&[row], "sight=1 battery=9");
        Vacuum::scene(&trial.game.view(&trial.state))
    };
    assert_eq!(scene("(O) · ***\"^\"###"), scene("(O) ·  · oooooo"));
    assert_ne!(scene("(O)ooo · "), scene("(O) · ooo"));
}

#[test]
fn a_cat_that_comes_in_out_of_sight_is_not_announced() {
    let Trial { game, mut state } = room(&["(O) ·  ·  · ooo"], "sight=1 cat=1");
    let mut events = Vec::new();
    (0..1000).for_each(|_| game.step(&mut state, &[Action::Wait], &mut events));
    assert!(!events.is_empty() && events.iter().all(|event| event.cell == Cell::new(0, 1)));
}

#[test]
fn the_random_walk_takes_the_exact_mean_to_cross_a_room() {
    const RUNS: u64 = 40_000;
    let mut trial = file(include_str!("../tests/cases/corner.txt"), NO_LIMITS);
    let mean = (0..RUNS).map(|seed| trial.finish("random", seed)).sum::<u64>() as f64 / RUNS as f64;
    // The standard error of this mean is about 1.
    assert!((mean - 225.29).abs() < 3.0, "{mean}");
}

#[test]
fn the_bots_rank_as_expected_on_classic() {
    let mut trial = file(CLASSIC, NO_LIMITS);
    trial.has("dirt_start", 38);
    let [planner, nearest, dirtiest] =
        ["planner", "nearest", "dirtiest"].map(|bot| trial.finish(bot, 1));
    assert_eq!(planner, 53);
    assert!(
        (54..=68).contains(&nearest) && (nearest..=80).contains(&dirtiest),
        "{nearest} {dirtiest}"
    );
}

#[test]
fn short_sighted_bots_explore_and_catch_up_with_the_cat() {
    for bot in ["planner", "nearest", "dirtiest"] {
        for (seed, sight) in [(1, 1), (2, 2), (3, 5)] {
            let mut trial =
                file(include_str!("rooms/flat.txt"), &format!("{NO_LIMITS} cat=100 sight={sight}"));
            trial.finish(bot, seed);
            trial.has("bumps", 0);
        }
    }
}

#[test]
fn dirtiest_marks_the_nearest_of_the_dirtiest_cells() {
    let mut trial = room(&["OOO ·  ·  · (O)ooo · OOO"], "");
    let mut bot = Vacuum::bot("dirtiest", Rng::new(0, Stream::Seat(0))).unwrap();
    trial.let_act(&mut *bot, 1);
    let view = trial.game.view(&trial.state);
    let mut scene = Vacuum::scene(&view);
    bot.annotate(&view, SEAT, &mut scene);
    assert_eq!(scene.board.tiles(Cell::new(0, 7)).last().unwrap().glyph, ">O<");
}

#[test]
fn a_person_nudges_leads_and_takes_over() {
    let mut trial = room(&[" ·  · (O) ·  ·  ·  · 000"], "");
    let mut guide = Vacuum::person("planner", Rng::new(0, Stream::Seat(0)));
    let mut give = |trial: &mut Trial, input, ticks| {
        guide.on_input(input, &trial.game.view(&trial.state));
        trial.let_act(&mut *guide, ticks).state.vacuum.col
    };
    assert_eq!(give(&mut trial, Input::Tap("left"), 3), 3);
    assert_eq!(give(&mut trial, Input::Pick(Cell::new(0, 0)), 4), 1);
    assert_eq!(give(&mut trial, Input::Pick(Cell::new(9, 9)), 1), 2);
    assert_eq!(give(&mut trial, Input::Tap("switch"), 3), 2);
}

#[test]
fn random_rooms_of_any_size_are_connected_and_dirty() {
    let LevelText::Seeded(make) = Vacuum::ABOUT.levels[1].text else { panic!("not seeded") };
    for size in ["8x7", "1x2", "9x1", "2x2", "3x9", "30x20"] {
        for seed in 0..100 {
            let room = file(&make(seed, &settings(&format!("size={size}"))), "").game.room;
            assert_eq!(room.region.len() as u64, room.floor_cells);
            assert!(room.dirt > 0);
            let furnished =
                room.picture.squares.iter().any(|(_, s)| matches!(s, Square::Furniture(_)));
            assert_eq!(furnished, !["1x2", "9x1"].contains(&size));
        }
    }
}

/// The fewest steps that clean the room, by trying every move from every state on the real rules.
fn fewest_steps(Trial { game, state }: &Trial) -> u64 {
    let (mut seen, mut queue) = (BTreeSet::new(), VecDeque::from([state.clone()]));
    loop {
        let state = queue.pop_front().expect("all dirt can be reached");
        if state.counts.dirt_left == 0 {
            return state.counts.steps;
        }
        for dir in Dir::ALL {
            let mut next = state.clone();
            game.step(&mut next, &[Action::Move(dir)], &mut ());
            if seen.insert((next.vacuum, Vec::from_iter(next.dirt.iter().map(|(_, &dirt)| dirt)))) {
                queue.push_back(next);
            }
        }
    }
}

#[test]
fn the_planner_and_its_benchmark_agree_with_exhaustive_search_on_small_rooms() {
    let LevelText::Seeded(make) = Vacuum::ABOUT.levels[1].text else { panic!("not seeded") };
    for seed in 0..60 {
        let picture = make(seed, &settings("size=6x4"));
        let mut trial = file(&picture, NO_LIMITS);
        let fewest = fewest_steps(&trial);
        assert_eq!(trial.finish("planner", seed), fewest, "{picture}");
        assert_eq!(u64::from(optimum::fewest_steps(&picture)), fewest, "{picture}");
    }
}
