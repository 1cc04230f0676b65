//! Tests of the rules and the bots. A rule test plays moves in a small room and checks the result.

#[path = "../benches/planner/optimum.rs"]
mod optimum;

use std::collections::{BTreeSet, VecDeque};

use baldosa_core::{Action as _, Cell, Dir, Input, LevelText, Offer, Review, Seat, Stream, msg};

use super::*;
use crate::about::CLASSIC;
use crate::room::{Ground, Layout};

const SEAT: Seat = Seat { index: 0, people: 0 };
const NO_LIMITS: &str = "bag=unlimited battery=unlimited";

struct Fixture {
    game: Vacuum,
    state: State,
}

fn settings(choices: &str) -> Settings {
    let choices = choices.split_whitespace().map(|choice| choice.split_once('=').unwrap());
    Settings::resolve(Vacuum::ABOUT.settings, [("cat", "off")].into_iter().chain(choices)).unwrap()
}

fn file(text: &str, choices: &str) -> Fixture {
    let room = Vacuum::read(text, &mut Diagnostics::default()).unwrap();
    let game = Vacuum::new(Arc::new(room), &settings(choices), 1);
    Fixture { state: game.start(0), game }
}

pub(crate) fn framed(rows: &[&str]) -> String {
    let edge = "-".repeat(rows[0].chars().count());
    format!("+{edge}+\n|{}|\n+{edge}+\n", rows.join("|\n|"))
}

/// A room with no visiting cat, unless `choices` asks for one.
fn room(rows: &[&str], choices: &str) -> Fixture {
    file(&framed(rows), choices)
}

impl Fixture {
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

    fn run_player(&mut self, player: &mut dyn Player<Vacuum>, ticks: usize) -> &mut Self {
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
        let grid = baldosa_core::Grid::from_fn(view.size(), |cell| view.ground(cell).unwrap());
        let layout = Layout { grid, vacuum: Some(view.vacuum), cat: view.cat() };
        assert_eq!(layout.to_string(), framed(rows));
        self
    }

    #[track_caller]
    fn has(&mut self, stat: &str, value: u64) -> &mut Self {
        assert_eq!(self.game.stats(&self.state)[stat], value, "{stat}");
        self
    }
}

#[test]
fn entering_a_cell_cleans_one_level_and_waiting_cleans_none() {
    let mut fixture = room(&["(O)OOO · "], "");
    fixture.play("right wait wait right").shows(&[" · ***(O)"]);
    fixture.has("bag", 1).has("battery_left", 13);
    assert_eq!(fixture.game.score(&fixture.state), 10 - 2);
}

#[test]
fn under_the_textbooks_rules_only_an_action_cleans_and_diagonals_bump() {
    let mut fixture = room(&["(O)***", " ·  · "], "directions=4 cleaning=manual");
    fixture.play("down-right right").has("bumps", 1).has("dirt_left", 2);
    fixture.play("clean left").shows(&["(O)ooo", " ·  · "]).has("bag", 1).has("steps", 3);
    room(&["(O)***"], "").play("right clean").has("dirt_left", 1).has("steps", 1);
}

#[test]
fn the_cat_stays_as_long_as_its_setting_says() {
    let mut fixture = room(&["\"^\" ·  · (O)ooo"], "cat-visit=3");
    assert!(fixture.play("wait wait").state.cat.is_some());
    assert!(fixture.play("wait").state.cat.is_none());
}

#[test]
fn a_bot_empties_a_manual_bag_only_while_it_is_watched() {
    let mut fixture = room(&["(O)oooooo"], "bag=1 empty-bag=manual");
    let mut bot = Vacuum::bot("nearest", Rng::new(0, Stream::Seat(0))).unwrap();
    fixture.run_player(&mut *bot, 20).has("dirt_left", 1);
    bot.on_watched();
    assert_eq!(fixture.run_player(&mut *bot, 2).outcome(), Some("clean"));
}

#[test]
fn picking_a_cell_that_cannot_be_reached_gets_an_answer_for_a_while() {
    for (col, reason) in [(2, "vacuum-picked-furniture"), (3, "vacuum-picked-unreachable")] {
        let mut fixture = room(&["(O)ooo### · "], "");
        let mut person = Vacuum::person("", Rng::new(0, Stream::Seat(0)));
        person.on_input(Input::Pick(Cell::new(0, col)), &fixture.game.view(&fixture.state));
        for (ticks, is_shown) in [(1, true), (20, false)] {
            fixture.run_player(&mut *person, ticks);
            let view = fixture.game.view(&fixture.state);
            let mut scene = Vacuum::scene(&view);
            person.annotate(&view, SEAT, &mut scene);
            let says = scene.prompts.iter().any(|prompt| prompt.text == baldosa_core::msg!(reason));
            assert_eq!(says, is_shown);
        }
    }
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
    let mut fixture = room(&["(O)oooooo"], "bag=1");
    fixture.play(&"right ".repeat(11)).shows(&[" · (O)ooo"]).has("bumps", 0).has("bags_emptied", 1);
    assert_eq!(fixture.play("right").outcome(), Some("clean"));
}

#[test]
fn a_manual_bag_waits_to_be_emptied() {
    let mut fixture = room(&["(O)oooooo"], "bag=1 empty-bag=manual");
    fixture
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
    let mut fixture = room(&["ooo(O) · \"^\""], "");
    fixture.play("wait").shows(&["ooo(O) · \"^\""]).play("wait").shows(&["ooo(O)\"^\" · "]);
    fixture.play("wait wait").shows(&["ooo(O)ooo\"^\""]).play(&"wait ".repeat(19));
    assert!(fixture.state.cat.is_some());
    fixture.play("wait").shows(&["ooo(O)000000"]).has("dirt_added", 8).has("cat_visits", 1);
    assert_eq!(fixture.game.score(&fixture.state), -80);
}

#[test]
fn the_cat_visits_at_the_configured_rate() {
    let mut fixture = room(&["(O)ooo · "], "cat=16");
    fixture.play(&"wait ".repeat(40_000));
    assert!((970..1030).contains(&fixture.state.counts.cat_visits), "{:?}", fixture.state.counts);
}

#[test]
fn nothing_out_of_sight_reaches_the_scene() {
    let scene = |row| {
        let fixture = room(&[row], "sight=1 battery=9");
        Vacuum::scene(&fixture.game.view(&fixture.state))
    };
    assert_eq!(scene("(O) · ***\"^\"###"), scene("(O) ·  · oooooo"));
    assert_ne!(scene("(O)ooo · "), scene("(O) · ooo"));
}

#[test]
fn a_cat_that_comes_in_out_of_sight_is_not_announced() {
    let Fixture { game, mut state } = room(&["(O) ·  ·  · ooo"], "sight=1 cat=1");
    let mut events = Vec::new();
    (0..1000).for_each(|_| game.step(&mut state, &[Action::Wait], &mut events));
    assert!(!events.is_empty() && events.iter().all(|event| event.cell == Cell::new(0, 1)));
}

#[test]
fn the_random_bot_matches_its_theoretical_mean_steps() {
    const RUNS: u64 = 40_000;
    let mut fixture = file(include_str!("../tests/cases/corner.txt"), NO_LIMITS);
    let mean =
        (0..RUNS).map(|seed| fixture.finish("random", seed)).sum::<u64>() as f64 / RUNS as f64;
    // The standard error of this mean is about 1.
    assert!((mean - 225.29).abs() < 3.0, "{mean}");
}

#[test]
fn the_bots_rank_as_expected_on_classic() {
    let mut fixture = file(CLASSIC, NO_LIMITS);
    fixture.has("dirt_start", 38);
    let [planner, nearest, dirtiest] =
        ["planner", "nearest", "dirtiest"].map(|bot| fixture.finish(bot, 1));
    assert_eq!(planner, 53);
    assert!(
        (54..=68).contains(&nearest) && (nearest..=80).contains(&dirtiest),
        "{nearest} {dirtiest}"
    );
}

#[test]
fn bots_with_limited_sight_explore_and_clean_up_after_the_cat() {
    for bot in ["planner", "nearest", "dirtiest"] {
        for (seed, sight) in [(1, 1), (2, 2), (3, 5)] {
            let mut fixture =
                file(include_str!("rooms/flat.txt"), &format!("{NO_LIMITS} cat=100 sight={sight}"));
            fixture.finish(bot, seed);
            fixture.has("bumps", 0);
        }
    }
}

#[test]
fn dirtiest_marks_the_nearest_of_the_dirtiest_cells() {
    let mut fixture = room(&["OOO ·  ·  · (O)ooo · OOO"], "");
    let mut bot = Vacuum::bot("dirtiest", Rng::new(0, Stream::Seat(0))).unwrap();
    fixture.run_player(&mut *bot, 1);
    let view = fixture.game.view(&fixture.state);
    let mut scene = Vacuum::scene(&view);
    bot.annotate(&view, SEAT, &mut scene);
    assert_eq!(scene.board.tiles(Cell::new(0, 7)).last().unwrap().glyph, ">O<");
}

#[test]
fn a_person_can_override_a_move_pick_a_goal_and_take_over() {
    let mut fixture = room(&[" ·  · (O) ·  ·  ·  · 000"], "");
    let mut guide = Vacuum::person("planner", Rng::new(0, Stream::Seat(0)));
    let mut send = |fixture: &mut Fixture, input, ticks| {
        guide.on_input(input, &fixture.game.view(&fixture.state));
        fixture.run_player(&mut *guide, ticks).state.vacuum.col
    };
    assert_eq!(send(&mut fixture, Input::Tap("left"), 3), 3);
    assert_eq!(send(&mut fixture, Input::Pick(Cell::new(0, 0)), 4), 1);
    assert_eq!(send(&mut fixture, Input::Pick(Cell::new(9, 9)), 1), 2);
    assert_eq!(send(&mut fixture, Input::Tap("switch"), 3), 2);
}

#[test]
fn random_rooms_of_any_size_are_connected_and_dirty() {
    let LevelText::Seeded(make) = Vacuum::ABOUT.levels[1].text else { panic!("not seeded") };
    for size in ["8x7", "1x2", "9x1", "2x2", "3x9", "30x20"] {
        for seed in 0..100 {
            let room = file(&make(seed, &settings(&format!("size={size}"))), "").game.room;
            assert_eq!(room.region.len() as u64, room.floor_cells);
            assert!(room.dirt > 0);
            let furnished = room.layout.grid.iter().any(|(_, s)| matches!(s, Ground::Furniture(_)));
            assert_eq!(furnished, !["1x2", "9x1"].contains(&size));
        }
    }
}

/// Finds the fewest steps that clean the room, by breadth-first search with the real rules.
fn fewest_steps(Fixture { game, state }: &Fixture) -> u64 {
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
        let text = make(seed, &settings("size=6x4"));
        let mut fixture = file(&text, NO_LIMITS);
        let fewest = fewest_steps(&fixture);
        assert_eq!(fixture.finish("planner", seed), fewest, "{text}");
        assert_eq!(u64::from(optimum::fewest_steps(&text)), fewest, "{text}");
    }
}

impl Fixture {
    fn review(&self, player: &dyn Player<Vacuum>) -> Review {
        let mut review = Review::default();
        review.stars = self.game.stars(&self.state);
        player.review(&self.game.view(&self.state), SEAT, &mut review);
        review
    }

    fn press(&mut self, player: &mut dyn Player<Vacuum>, control: &'static str) -> &mut Self {
        player.on_input(Input::Tap(control), &self.game.view(&self.state));
        self
    }
}

fn seat_rng() -> Rng {
    Rng::new(0, Stream::Seat(0))
}

#[test]
fn only_the_random_walk_earns_a_star_by_itself() {
    for &name in Vacuum::ABOUT.bots {
        let (mut fixture, bot) =
            (room(&["(O)ooo"], ""), &mut *Vacuum::bot(name, seat_rng()).unwrap());
        let Review { stars, assist, notes, .. } = fixture.run_player(bot, 200).review(bot);
        assert_eq!((fixture.outcome(), assist), (Some("clean"), None));
        assert_eq!((stars, notes.len()), if name == "random" { (1, 0) } else { (0, 1) }, "{name}");
    }
}

#[test]
fn one_tick_of_a_planning_bot_costs_a_person_the_star() {
    for (bot_ticks, expected) in [(0, (1, None)), (1, (0, Some("planner")))] {
        let (mut fixture, guide) =
            (room(&["(O) · ooo"], ""), &mut *Vacuum::person("planner", seat_rng()));
        fixture.run_player(guide, bot_ticks).press(guide, "switch");
        fixture.press(guide, "right").press(guide, "right").run_player(guide, 2);
        let review = fixture.review(guide);
        assert_eq!((fixture.outcome(), (review.stars, review.assist)), (Some("clean"), expected));
    }
}

#[test]
fn a_person_can_switch_past_the_planning_bots_and_keep_the_star() {
    for (ticks_on_each, stars) in [(8, 1), (20, 0)] {
        let (mut fixture, guide) =
            (room(&["(O)ooo"], ""), &mut *Vacuum::person("random", seat_rng()));
        for _ in 0..4 {
            fixture.press(guide, "switch").run_player(guide, ticks_on_each);
        }
        fixture.press(guide, "right").run_player(guide, 1);
        assert_eq!((fixture.outcome(), fixture.review(guide).stars), (Some("clean"), stars));
    }
}

#[test]
fn a_battery_that_the_random_walk_emptied_is_explained() {
    let notes = |text: &str, choices: &str, mut player: Box<dyn Player<Vacuum>>| {
        let mut fixture = file(text, choices);
        let review = fixture.run_player(&mut *player, 2000).review(&*player);
        assert_eq!(fixture.outcome(), Some("battery-empty"));
        assert!(matches!(
            review.offer,
            Some(Offer::Retry { settings: [("battery", "unlimited"), ..], .. })
        ));
        review.notes
    };
    let walk = || Vacuum::bot("random", seat_rng()).unwrap();
    let (flat, remedy) = (msg!("vacuum-flat", steps = 490), msg!("vacuum-flat-remedy"));
    let needed = msg!("vacuum-flat-on-classic", needed = review::CLASSIC_WALK_STEPS);
    let on_classic = [flat.clone(), needed, remedy.clone()];
    assert_eq!(notes(CLASSIC, "cat=100", walk()), on_classic);
    // The figure holds only for that room, with the usual moves.
    let (elsewhere, guide) = ([flat, remedy], Vacuum::person("random", seat_rng()));
    assert_eq!(notes(CLASSIC, "directions=4", walk()), elsewhere);
    assert_eq!(notes(&CLASSIC.replace("***", "000"), "", guide), elsewhere);
}

#[test]
fn the_random_walk_is_not_blamed_for_a_persons_steps() {
    let mut fixture = room(&["(O) ·  ·  ·  ·  · ooo"], "battery=3");
    let guide = &mut *Vacuum::person("random", seat_rng());
    fixture.press(guide, "right").press(guide, "right").run_player(guide, 200);
    assert_eq!(
        (fixture.outcome(), fixture.review(guide)),
        (Some("battery-empty"), Review::default())
    );
}

#[test]
fn the_random_walk_needs_as_many_steps_on_classic_as_the_results_say() {
    let mut fixture = file(CLASSIC, "battery=unlimited");
    let mean = (0..300).map(|seed| fixture.finish("random", seed)).sum::<u64>() / 300;
    assert!(mean.abs_diff(review::CLASSIC_WALK_STEPS) < mean / 10, "{mean}");
}
