//! Tests of the rules and the bots. A rule test plays moves on a small board and checks the result.

use baldosa_core::{Action as _, Cell, Dir, Input, Seat, msg};

use super::*;
use crate::consumable::Consumable;
use crate::ground::Ground;
use crate::level::{ParsedLevel, Start};
use crate::pos::{Pos, SIZE};

/// The symbol of each consumable, in the order of `Consumable::ALL`.
const ITEMS: &str = "12345HPS";
const PERSON: Seat = Seat { index: 0, people: 1 };

/// A game drawn in the board's top left corner. `oo@` is the snake, which faces right.
struct Fixture {
    game: Snake,
    state: State,
    rows: Vec<&'static str>,
}

fn board(picture: &'static str) -> Fixture {
    let rows: Vec<_> = picture.split_whitespace().collect();
    let mut ground = ParsedLevel::read(";\n;\n;", &mut Diagnostics::default()).unwrap().ground();
    let mut starts = Vec::new();
    for (row, text) in (0..).zip(&rows) {
        for (col, symbol) in (0..).zip(text.chars()) {
            let pos = Pos::of(Cell::new(row, col));
            if let Some(kind) = ITEMS.find(symbol) {
                ground[pos] = Ground::Item(Consumable::all().nth(kind).unwrap());
            } else if symbol == '#' {
                ground[pos] = Ground::Wall;
            } else if symbol == '@' {
                starts.push(Start {
                    tail: Pos::of(Cell::new(row, col - 2)),
                    heading: Dir::Right,
                    length: 3,
                });
            }
        }
    }
    let level = Level::new(&ground, SIZE.cells().map(Pos::of).collect(), starts);
    let game =
        Snake { level: Arc::new(level), endless: false, variant: Variant::Standard, pace: 6 };
    Fixture { state: game.start(0), game, rows }
}

impl Fixture {
    /// Plays `u`, `d`, `l`, `r`, and `.` for a wait.
    fn play(&mut self, moves: &str) -> &mut Self {
        for letter in moves.chars() {
            let action = Action::ALL[".udlr".find(letter).unwrap()].0;
            self.game.step(&mut self.state, &[action], &mut ());
            self.game.audit(&self.state).unwrap();
        }
        self
    }

    /// Makes the snake this long, as soon as it has moved enough.
    fn grown_to(mut self, length: u16) -> Self {
        self.state.world.growth = length - self.state.world.length();
        self
    }

    /// Restarts under the original variant, from the first seed that shows `first` first.
    fn original(mut self, first: char) -> Self {
        self.game.variant = Variant::Original;
        let first = Consumable::ALL[ITEMS.find(first).unwrap()];
        let shows_it = |state: &State| state.world.items().any(|(_, item)| item == first);
        self.state = (0..).map(|seed| self.game.start(seed)).find(shows_it).unwrap();
        self
    }

    /// A person who has pressed these keys.
    fn person(&self, keys: &[&'static str]) -> person::TurnQueue {
        let mut person = person::TurnQueue::default();
        keys.iter().for_each(|key| person.on_input(Input::Tap(key), &self.game.view(&self.state)));
        person
    }

    /// Plays three ticks after a first key.
    fn started_with(&mut self, key: &'static str) -> &mut Self {
        let mut person = self.person(&[key]);
        assert!(!person.is_waiting());
        for _ in 0..3 {
            let action = person.act(&self.game.view(&self.state), PERSON);
            self.game.step(&mut self.state, &[action], &mut ());
        }
        self
    }

    /// Returns the world after a bot has played to the end, or for `ticks` ticks.
    fn played_by(&self, bot: &str, ticks: usize) -> World {
        let mut bot = Snake::bot(bot, Rng::new(0, Stream::Seat(0))).unwrap();
        let mut state = self.state.clone();
        for _ in 0..ticks {
            if !state.world.is_over() {
                let action = bot.act(&self.game.view(&state), Seat { index: 0, people: 0 });
                self.game.step(&mut state, &[action], &mut ());
            }
        }
        state.world
    }

    #[track_caller]
    fn shows(&mut self, picture: &str) -> &mut Self {
        let world = &self.state.world;
        let symbol = |pos| match world.ground(pos) {
            Ground::Wall => '#',
            Ground::Item(item) => ITEMS.as_bytes()[item as usize] as char,
            Ground::Floor if pos == world.head() => '@',
            Ground::Floor if world.is_free(pos) => '.',
            Ground::Floor => 'o',
        };
        let line = |(row, text): (i16, &&str)| {
            (0..text.len() as i16).map(|col| symbol(Pos::of(Cell::new(row, col)))).collect()
        };
        let shown: Vec<String> = (0..).zip(&self.rows).map(line).collect();
        assert_eq!(shown, picture.split_whitespace().collect::<Vec<_>>());
        self
    }
}

#[test]
fn a_reversal_counts_as_wait() {
    board("oo@..1").play("l").shows(".oo@.1");
}

#[test]
fn the_snake_grows_one_cell_per_tick() {
    let mut fixture = board("oo@1....1");
    fixture.play(".").shows(".oo@....1").play("..").shows(".oooo@..1").play(".").shows("..oooo@.1");
}

#[test]
fn each_consumable_gives_its_points_and_growth() {
    let cases = [
        ("oo@1 1", 25, 2),
        ("oo@2 1", 50, 3),
        ("oo@3 1", 75, 4),
        ("oo@4 1", 90, 5),
        ("oo@5 1", 100, 6),
        ("oo@H 1", 50, 3),
        ("oo@P 1", 75, 3),
        ("oo@S 1", 100, 3),
    ];
    for (picture, points, growth) in cases {
        let world = board(picture).play("........").state.world.clone();
        assert_eq!((world.score, world.length()), (points, 3 + growth), "{picture}");
    }
}

#[test]
fn a_crash_says_what_was_hit() {
    assert_eq!(board("oo@#1").play(".").state.world.crash, Some(Crash::Wall));
    assert_eq!(board("oo@.1").play("u").state.world.crash, Some(Crash::Wall));
    assert_eq!(board("oo@1. ....1").play(".dlu").state.world.crash, Some(Crash::Body));
}

#[test]
fn the_cell_that_the_tail_leaves_is_free() {
    // Six cells long after the banana, the snake runs round a loop of six.
    board("oo@2...... .........1").play(".....dllur").shows(".....o@o.. .....ooo.1");
}

#[test]
fn the_tail_of_a_growing_snake_is_not_free() {
    let mut fixture = board("oo@5.. .....1");
    assert_eq!(fixture.play(".dlu").state.world.crash, Some(Crash::Body));
}

#[test]
fn a_swan_passes_over_the_body_but_not_a_wall() {
    let mut fixture = board("...... oo@S.. .....1");
    fixture.play(".dluu").shows("..@... ..oo.. ..oo.1");
    assert_eq!(fixture.play("u").state.world.crash, Some(Crash::Wall));
}

#[test]
fn paint_doubles_points_for_forty_ticks() {
    let lap = "rrdddllluuur";
    let score = |moves: String| board("oo@P1..5 ........ 1").play(&moves).state.world.score;
    assert_eq!(score("..".into()), 75 + 50);
    // Three laps end on the can's cell 36 ticks later, and the cherry is four cells on.
    assert_eq!(score(format!(".{}rrrr", lap.repeat(3))), 75 + 50 + 200);
    assert_eq!(score(format!(".{}rdrrru", lap.repeat(3))), 75 + 50 + 100);
}

#[test]
fn effects_overlap_and_restart_when_eaten_again() {
    let mut fixture = board("oo@HS.H.1");
    let world = &fixture.play("....").state.world;
    assert_eq!([PowerUp::Hamburger, PowerUp::Swan].map(|p| world.effect_left(p)), [40, 38]);
    assert_eq!(world.skin, Some(PowerUp::Hamburger));
    assert_eq!(fixture.game.tick_length(&fixture.state).as_micros(), 249_999);
}

#[test]
fn eating_everything_clears_the_level() {
    let mut fixture = board("oo@1..");
    fixture.play("...").shows(".oo@..");
    assert_eq!(fixture.game.outcome(&fixture.state), Some(Outcome::win("cleared")));
}

#[test]
fn endless_play_respawns_items_until_the_area_is_full() {
    let mut fixture = board("oo@1# ....# #####");
    let level = Arc::get_mut(&mut fixture.game.level).unwrap();
    level.play_area.retain(|pos| pos.cell().row < 2 && pos.cell().col < 4);
    fixture.game.endless = true;
    fixture.state = fixture.game.start(0);
    assert_eq!(fixture.play(".").state.world.items_left, 1);
    fixture.play(&"dlllurrr".repeat(6));
    assert_eq!(fixture.game.outcome(&fixture.state), Some(Outcome::win("cleared")));
    assert_eq!(fixture.state.world.length(), 8);
}

#[test]
fn input_queues_two_turns_and_ignores_repeats_and_reversals() {
    let fixture = board("oo@.1");
    let view = fixture.game.view(&fixture.state);
    let mut person = fixture.person(&["right", "left", "down", "down", "up", "left", "up"]);
    let actions = [(); 3].map(|()| person.act(&view, PERSON));
    assert_eq!(actions, [Action::Turn(Dir::Down), Action::Turn(Dir::Left), Action::Wait]);
}

#[test]
fn a_person_waits_with_a_prompt_until_a_direction_is_pressed() {
    let fixture = board("oo@.1");
    let view = fixture.game.view(&fixture.state);
    let prompts = |person: &person::TurnQueue| {
        let mut scene = Snake::scene(&view);
        person.annotate(&view, PERSON, &mut scene);
        Vec::from_iter(scene.prompts.into_iter().map(|prompt| prompt.text))
    };
    let mut person = fixture.person(&[]);
    person.on_input(Input::Release("up"), &view);
    assert_eq!((person.is_waiting(), prompts(&person)), (true, vec![msg!("snake-start")]));
    person.on_input(Input::Hold("right"), &view);
    assert_eq!((person.is_waiting(), prompts(&person)), (false, vec![]));
}

#[test]
fn the_reverse_key_starts_with_a_u_turn_on_the_side_with_more_room() {
    board("..#..... ....oo@. .......1").started_with("left").shows("..#..... ........ ....@oo1");
    board("........ ....oo@. ..#....1").started_with("left").shows("....@oo. ........ ..#....1");
}

#[test]
fn a_first_key_that_would_crash_starts_straight_on() {
    for key in ["up", "down", "left", "right"] {
        board("oo@...1 #######").started_with(key).shows("...oo@1 #######");
    }
}

#[test]
fn each_consumable_gives_its_original_points_and_growth() {
    let cases = [
        ("oo@1", 80, 4),
        ("oo@2", 60, 2),
        ("oo@3", 90, 5),
        ("oo@4", 100, 6),
        ("oo@5", 70, 3),
        ("oo@H", 50, 3),
        ("oo@P", 100, 3),
        ("oo@S", 75, 3),
    ];
    for (picture, points, growth) in cases {
        let mut fixture = board(picture).original(picture.chars().last().unwrap());
        let described = Snake::describe(&fixture.game.view(&fixture.state))["items"][0].clone();
        assert_eq!([&described["points"], &described["growth"]], [points, growth], "{picture}");
        let world = &fixture.play(".").state.world;
        assert_eq!([world.score, world.growth.into()], [points, growth], "{picture}");
    }
}

#[test]
fn an_original_meal_replaces_pending_growth() {
    let mut fixture = board("oo@42").original('4');
    fixture.shows("oo@4.").play(".").shows(".oo@2");
    assert_eq!(fixture.play(".").state.world.growth, 2);
}

#[test]
fn an_original_power_up_changes_only_the_look() {
    for (picture, symbol) in [("oo@H1", 'H'), ("oo@P1", 'P'), ("oo@S1", 'S')] {
        let mut fixture = board(picture).original(symbol);
        let world = &fixture.play("..").state.world;
        assert!(world.skin.is_some() && !world.has_effects(), "{picture}");
        assert_eq!(world.score, world.base_score());
    }
}

#[test]
fn the_original_tail_is_fatal() {
    let crash = |fixture: Fixture| fixture.grown_to(4).play(".dlu").state.world.crash;
    assert_eq!(crash(board("oo@..1")), None);
    assert_eq!(crash(board("oo@..1").original('1')), Some(Crash::Body));
}

#[test]
fn an_original_consumable_waits_under_the_snake() {
    let mut fixture = board("oo@52.....").original('2');
    fixture.play("..").shows("..oo@.....");
    let meals = Vec::from_iter(fixture.game.view(&fixture.state).meals());
    assert_eq!(meals, [Cell::new(0, 3)]);
    fixture.play("...").shows("...oooo@..").play(".").shows("...5oooo@.");
}

#[test]
fn the_world_holds_nothing_of_the_original_consumables_to_come() {
    let [one, other] = ["oo@.1 23...", "oo@.1 ..P.5"].map(|picture| board(picture).original('1'));
    assert_eq!(one.state.world, other.state.world);
    let scenes = [&one, &other].map(|fixture| Snake::scene(&fixture.game.view(&fixture.state)));
    assert_eq!(scenes[0], scenes[1]);
}

#[test]
fn stars_need_both_score_and_moves_and_the_review_says_which_was_missed() {
    let result = |moves: &str| {
        let mut fixture = board("oo@.P5. .......");
        fixture.game.level.marks.set(stars::by_score(200, 275, 3)).unwrap();
        let Fixture { game, state, .. } = fixture.play(moves);
        let mut review = Review::default();
        game.review(state, &mut review);
        (game.stars(state), review.notes)
    };
    assert_eq!(result("..."), (3, vec![]));
    assert_eq!(result("drrur"), (2, vec![msg!("snake-missed-moves", stars = 3, count = 2)]));
    assert_eq!(result("drrrul"), (1, vec![msg!("snake-missed-score", stars = 2, count = 25)]));
    assert_eq!(result("..u"), (0, vec![msg!("snake-missed-items", count = 1)]));
}

#[test]
fn the_panel_dims_a_mark_once_it_is_out_of_reach() {
    let icons = |moves: &str| {
        let mut fixture = board("oo@.P5. .......");
        fixture.game.level.marks.set(stars::by_score(175, 275, 3)).unwrap();
        let Fixture { game, state, .. } = fixture.play(moves);
        let scene = Snake::scene(&game.view(state));
        let baldosa_core::scene::Panel::Rows(rows) = &scene.panels[0] else { panic!("no rows") };
        Vec::from_iter(rows.iter().filter_map(|row| Some(row.icon?.ascii)))
    };
    assert_eq!(icons("drr"), ["2*", "3*", "3*"]);
    assert_eq!(icons("drrr"), ["2*", "3*", "3-"]);
    assert_eq!(icons("drrru"), ["2*", "3-", "3-"]);
}

#[test]
fn the_campaign_is_free_of_warnings_and_uses_every_consumable() {
    let mut placed = Vec::new();
    for built_in in Snake::ABOUT.levels {
        let baldosa_core::LevelText::Fixed(text) = built_in.text else { panic!("not a file") };
        let mut found = Diagnostics::default();
        let level = Snake::read(text, &mut found);
        assert_eq!(found, Diagnostics::default(), "{}", built_in.name);
        let level = level.unwrap();
        assert!(built_in::marks(&level).is_some(), "{} is not in printed form", built_in.name);
        placed.extend(level.play_area.iter().map(|&pos| Ground::from_code(level.codes[pos])));
    }
    assert!(Consumable::all().all(|item| placed.contains(&Ground::Item(item))));
}

#[test]
fn a_cramped_snake_starts_as_one_cell_facing_floor_and_grows_to_three() {
    let level =
        Snake::read(include_str!("../tests/cases/small-arena.txt"), &mut Diagnostics::default());
    let game = Snake {
        level: Arc::new(level.unwrap()),
        endless: false,
        variant: Variant::Standard,
        pace: 6,
    };
    for seed in 0..50 {
        let world = game.start(seed).world;
        assert_eq!((world.length(), world.growth), (1, 2));
        assert_eq!(world.obstacle(world.head().step(world.heading)), None);
    }
}

#[test]
fn the_planner_stalls_in_a_room_until_its_tail_clears_the_door() {
    let fixture = board(
        ".....#.....#
         .....#.....#
         .....#.....#
         ..1..#..1..#
         .....#.....#
         ##.#####.###
         oo@.........",
    );
    assert_eq!(fixture.grown_to(20).played_by("planner", 100).items_left, 0);
}

#[test]
fn the_planner_uses_a_swan_to_leave_a_small_room() {
    let fixture = board(
        "...#...#....
         .1.#.1.#....
         ...#...#....
         #.###.##....
         oo@........S",
    );
    assert_eq!(fixture.grown_to(30).played_by("planner", 100).items_left, 0);
}

#[test]
fn the_planner_fetches_the_paint_can_before_the_food() {
    let fixture = board("oo@.5.5.5..... .............P");
    let scores = ["planner", "greedy"].map(|bot| fixture.played_by(bot, 100).score);
    assert_eq!(scores, [75 + 600, 75 + 300]);
}

#[test]
fn the_planner_eats_what_it_can_of_a_level_that_cannot_be_cleared() {
    let fixture = board(
        "...#...#....
         .1.#.1.#....
         ...#...#....
         #.###.##....
         oo@......1.1",
    );
    assert_eq!(fixture.grown_to(30).played_by("planner", 2000).items_left, 1);
}

#[test]
fn in_endless_play_the_planner_fills_most_of_the_board() {
    let mut fixture = board("oo@.5.5.5");
    fixture.game.endless = true;
    let length = fixture.played_by("planner", 5000).length();
    assert!(length > 280, "{length}");
}

#[test]
fn training_shows_when_each_cell_of_the_body_is_free_and_the_way_round_it() {
    use baldosa_core::observe::FieldOfView;
    let Fixture { game, state, .. } = board("..... 1oo@# .....");
    let (training, view) = (Snake::training().unwrap(), game.view(&state));
    let (mut window, mut vector) = ([0; 4 * 25], [0; 8]);
    training.observe(&view, 0, FieldOfView::Window(2), &mut window);
    let middle_rows = [0, 1, 3].map(|plane| &window[25 * plane + 10..][..5]);
    assert_eq!(middle_rows, [[0, 0, 0, 1, 0], [2, 1, 3, 0, 0], [1, 2, 3, 0, 0]]);
    training.write_vector(&view, 0, &mut vector);
    assert_eq!(vector[..2], [1 << Dir::Up as u8, 5]);
    let allowed = Vec::from_iter(Action::ALL.iter().map(|it| training.allows(&view, 0, it.0)));
    assert_eq!(allowed, [true, true, true, false, true]);
}
