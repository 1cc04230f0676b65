//! The rules, as a position, some moves and the position that results.

use std::collections::BTreeSet;

use baldosa_core::generator::{Difficulty, read_without_warnings};
use baldosa_core::{
    Action as _, Cell, Dir, Input, Language, Seat, Severity, Size, Stream, Translator,
};

use super::snake::Cause;
use super::*;

type Body<'a> = &'a [(i16, i16)];

fn cells(places: Body<'_>) -> Vec<Cell> {
    places.iter().map(|&(row, col)| Cell::new(row, col)).collect()
}

/// An open board of 7×7. The food in the corner keeps more from appearing at once.
fn setup(snakes: &[Body<'_>]) -> Setup {
    let snakes = snakes.iter().map(|body| (cells(body), 50)).collect();
    let (size, food) = (Size::new(7, 7), cells(&[(6, 6)]));
    Setup { size, food, snakes, hazard_damage: 14, ..Setup::default() }
}

fn actions(moves: &str) -> Vec<Action> {
    moves.split(' ').map(|name| Action::named(name).unwrap()).collect()
}

/// Plays a turn for each item, which has a move for each snake.
fn play(setup: &Setup, turns: &[&str]) -> (Versus, State) {
    let (game, mut state) = setup.start().unwrap();
    turns.iter().for_each(|moves| game.step(&mut state, &actions(moves), &mut ()));
    (game, state)
}

fn deaths(setup: &Setup, turns: &[&str]) -> Vec<Option<Cause>> {
    let snakes = play(setup, turns).1.position.snakes;
    snakes.iter().map(|snake| snake.death.map(|death| death.cause)).collect()
}

fn outcomes((game, state): &(Versus, State)) -> Vec<&'static str> {
    let outcome = |seat| game.seat_outcome(state, seat).map_or("playing", |outcome| outcome.id);
    (0..game.players).map(outcome).collect()
}

fn standard(players: usize, settings: &[(&str, &str)]) -> Versus {
    let settings = Settings::resolve(about::ABOUT.settings, settings.iter().copied()).unwrap();
    Versus::new(read_without_warnings::<Versus>(about::STANDARD).unwrap(), &settings, players)
}

const LEFT: Body<'_> = &[(3, 2), (3, 1), (3, 0)];
const RIGHT: Body<'_> = &[(3, 4), (3, 5), (3, 6)];
const LONG_RIGHT: Body<'_> = &[(3, 4), (3, 5), (3, 6), (2, 6)];
const FAR: Body<'_> = &[(6, 2), (6, 1), (6, 0)];

#[test]
fn a_move_costs_one_health_and_no_move_repeats_the_last_or_goes_up() {
    let snakes = play(&setup(&[LEFT, &[(5, 5); 3]]), &["wait wait"]).1.position.snakes;
    assert_eq!(snakes[0].body, cells(&[(3, 3), (3, 2), (3, 1)]));
    assert_eq!(snakes[1].body, cells(&[(4, 5), (5, 5), (5, 5)]));
    assert_eq!(snakes[0].health, 49);
}

#[test]
fn a_snake_that_eats_on_its_last_point_of_health_lives() {
    let mut hungry = setup(&[LEFT, FAR]);
    hungry.snakes[0].1 = 1;
    assert_eq!(deaths(&hungry, &["right right"]), [Some(Cause::Starved), None]);
    hungry.food = cells(&[(3, 3)]);
    let snake = &play(&hungry, &["right right"]).1.position.snakes[0];
    assert_eq!((snake.death, snake.health), (None, 100));
    assert_eq!(snake.body, cells(&[(3, 3), (3, 2), (3, 1), (3, 1)]));
}

#[test]
fn two_heads_on_one_food_both_eat_before_they_are_judged() {
    let food = cells(&[(3, 3)]);
    let (_, state) =
        play(&Setup { food: food.clone(), ..setup(&[LEFT, LONG_RIGHT]) }, &["right left"]);
    let [short, long] = &state.position.snakes[..] else { panic!() };
    assert_eq!((short.length(), long.length(), long.health), (4, 5, 100));
    assert_eq!((short.death.unwrap().cause, long.death), (Cause::HeadOn(1), None));
    assert!(!state.position.food.contains(food[0]));
    let equal = Setup { food, ..setup(&[LEFT, RIGHT]) };
    assert_eq!(deaths(&equal, &["right left"]), [Some(Cause::HeadOn(1)), Some(Cause::HeadOn(0))]);
}

#[test]
fn a_tail_can_be_followed_except_on_the_turn_after_a_meal() {
    let chase = setup(&[&[(3, 3), (3, 2), (3, 1)], &[(3, 0), (2, 0), (1, 0)]]);
    assert_eq!(deaths(&chase, &["right right"; 2]), [None, None]);
    let fed = Setup { food: cells(&[(3, 4)]), ..chase };
    assert_eq!(deaths(&fed, &["right right"]), [None, None]);
    assert_eq!(deaths(&fed, &["right right"; 2]), [None, Some(Cause::Body(0))]);

    let ring = [(3, 3), (3, 2), (2, 2), (2, 3)];
    assert_eq!(deaths(&setup(&[&ring, FAR]), &["up right"]), [None, None]);
    let doubled = [&ring[..], &[(2, 3)]].concat();
    assert_eq!(deaths(&setup(&[&doubled, FAR]), &["up right"]), [Some(Cause::Itself), None]);
}

#[test]
fn a_move_into_the_neck_is_taken_and_kills() {
    assert_eq!(deaths(&setup(&[LEFT, FAR]), &["left right"]), [Some(Cause::Itself), None]);
    let stacked = setup(&[&[(3, 3); 3], FAR]);
    assert_eq!(deaths(&stacked, &["down right"]), [None, None]);
    assert_eq!(deaths(&stacked, &["down right", "up right"]), [Some(Cause::Itself), None]);
}

#[test]
fn when_all_die_at_once_it_is_a_draw_for_those_that_were_left() {
    let early: Body<'_> = &[(0, 0), (1, 0), (2, 0)];
    let three = setup(&[&[(3, 1), (3, 0), (4, 0)], &[(3, 5), (3, 6), (4, 6)], early]);
    assert_eq!(outcomes(&play(&three, &["right left up"])), ["playing", "playing", "hit-wall"]);
    let end = play(&three, &["right left up", "right left up"]);
    assert_eq!(outcomes(&end), ["draw", "draw", "hit-wall"]);
    assert_eq!(end.0.stats(&end.1)["winner"], json!(null));
    assert_eq!([0, 1, 2].map(|seat| end.0.seat_score(&end.1, seat)), [1, 1, 0]);

    let sides: [Body<'_>; 4] = [LEFT, RIGHT, &[(2, 3), (1, 3), (0, 3)], &[(4, 3), (5, 3), (6, 3)]];
    assert_eq!(outcomes(&play(&setup(&sides), &["right left down up"])), ["draw"; 4]);
}

#[test]
fn of_three_heads_on_a_cell_only_one_longer_than_both_others_lives() {
    let long_top: Body<'_> = &[(2, 3), (1, 3), (0, 3), (0, 2)];
    let dead = |snakes: [Body<'_>; 3]| {
        Vec::from_iter(deaths(&setup(&snakes), &["right left down"]).iter().map(Option::is_some))
    };
    assert_eq!(dead([LEFT, RIGHT, long_top]), [true, true, false]);
    assert_eq!(dead([LEFT, LONG_RIGHT, long_top]), [true; 3]);
}

#[test]
fn the_news_blames_the_longest_head_and_tells_of_equals_once() {
    let translator = Translator::new(Language::English, [about::ABOUT.texts]);
    let news = |snakes: [Body<'_>; 3]| {
        let (game, state) = play(&setup(&snakes), &["right left down"]);
        translator.translate(&panels::news(&game.view(&state)).text)
    };
    let top = [(2, 3), (1, 3), (0, 3), (0, 2)];
    assert_eq!(
        news([LEFT, RIGHT, &top[..3]]),
        "Snakes 1, 2 and 3 met head to head, equally long. Nobody wins the round."
    );
    assert_eq!(
        news([LEFT, RIGHT, &top]),
        "Snake 1 met the head of the longer snake 3. \
         Snake 2 met the head of the longer snake 3. Snake 3 wins the round!"
    );
    assert_eq!(
        news([LEFT, LONG_RIGHT, &top]),
        "Snake 1 met the head of the longer snake 3. \
         Snakes 2 and 3 met head to head, equally long. Nobody wins the round."
    );
}

#[test]
fn heads_that_swap_cells_both_die_on_a_neck() {
    let swap = setup(&[&[(3, 3), (3, 2), (3, 1)], LONG_RIGHT]);
    assert_eq!(deaths(&swap, &["right left"]), [Some(Cause::Body(1)), Some(Cause::Body(0))]);
}

#[test]
fn a_body_is_an_obstacle_on_the_turn_of_a_collision_but_not_of_starving_or_leaving_the_board() {
    let mut pair = setup(&[&[(0, 3), (1, 3), (2, 3)], &[(1, 2), (1, 1), (1, 0)]]);
    assert_eq!(deaths(&pair, &["right right"]), [None, Some(Cause::Body(0))]);
    assert_eq!(deaths(&pair, &["up right"]), [Some(Cause::Wall), None]);
    assert_eq!(deaths(&pair, &["down right"]), [Some(Cause::Itself), Some(Cause::Body(0))]);
    pair.snakes[0].1 = 1;
    assert_eq!(deaths(&pair, &["right right"]), [Some(Cause::Starved), None]);
    (pair.snakes[0].1, pair.walls) = (50, cells(&[(0, 4)]));
    assert_eq!(deaths(&pair, &["right right"]), [Some(Cause::Wall), None]);
}

#[test]
fn a_hazard_costs_health_unless_food_is_on_it() {
    let mut hazard = Setup { hazards: cells(&[(3, 3)]), ..setup(&[LEFT, FAR]) };
    let health = |setup: &Setup| play(setup, &["right right"]).1.position.snakes[0].health;
    assert_eq!(health(&hazard), 35);
    hazard.snakes[0].1 = 15;
    assert_eq!(deaths(&hazard, &["right right"]), [Some(Cause::Hazard), None]);
    hazard.food = cells(&[(3, 3)]);
    assert_eq!(health(&hazard), 100);
}

#[test]
fn snakes_start_in_the_corners_or_at_the_sides_each_with_a_food_and_one_in_the_centre() {
    let (game, mut seen) = (standard(4, &[]), BTreeSet::new());
    for seed in 0..200 {
        let position = game.start(seed).position;
        let heads = Vec::from_iter(position.snakes.iter().map(|snake| snake.head()));
        let sets = [[(1, 1), (1, 9), (9, 1), (9, 9)], [(1, 5), (5, 1), (5, 9), (9, 5)]];
        assert!(sets.iter().any(|set| cells(set).iter().all(|cell| heads.contains(cell))));
        assert!(position.food.len() == 5 && position.food.contains(Cell::new(5, 5)));
        let first = &position.snakes[0];
        assert_eq!((first.body.clone(), first.health), (vec![first.head(); 3], 100));
        let near = position.food.cells().filter(|food| food.chebyshev(first.head()) == 1);
        seen.extend(near.map(|food| (first.head(), food)));
    }
    let foods_of = |start| {
        Vec::from_iter(seen.iter().filter(|(head, _)| *head == start).map(|&(_, food)| food))
    };
    assert_eq!(seen.len(), 16);
    assert_eq!(foods_of(Cell::new(1, 1)), cells(&[(0, 2), (2, 0)]));
    assert_eq!(foods_of(Cell::new(5, 9)), cells(&[(4, 10), (6, 10)]));
}

#[test]
fn food_is_topped_up_or_appears_by_chance_on_any_free_cell_that_is_not_beside_a_head() {
    let new_food = |setup: &Setup, seed| {
        let (game, mut state) = setup.start().unwrap();
        state.rng = Rng::new(seed, Stream::World);
        game.step(&mut state, &actions("right right"), &mut ());
        Vec::from_iter(state.position.food.cells().filter(|cell| !setup.food.contains(cell)))
    };
    let stocked = setup(&[LEFT, FAR]);
    let added: usize = (0..4000).map(|seed| new_food(&stocked, seed).len()).sum();
    assert!((540..660).contains(&added), "{added}");

    let bare = Setup { food: Vec::new(), walls: cells(&[(0, 0)]), ..stocked };
    let places = Vec::from_iter((0..1000).flat_map(|seed| new_food(&bare, seed)));
    let barred =
        [(3, 1), (3, 2), (3, 3), (3, 4), (2, 3), (4, 3), (6, 1), (6, 2), (6, 3), (6, 4), (5, 3)];
    let barred = [cells(&barred), bare.walls].concat();
    assert_eq!(places.len(), 1000);
    assert!(
        BTreeSet::from_iter(places)
            .into_iter()
            .eq(bare.size.cells().filter(|it| !barred.contains(it)))
    );
}

fn play_bots(game: &Versus, bots: &[&str], seed: u64, mut watch: impl FnMut(&State)) -> State {
    let bot = |(seat, name): (usize, &&str)| {
        Versus::bot(name, Rng::new(seed, Stream::Seat(seat))).unwrap()
    };
    let (mut bots, mut state) =
        (Vec::from_iter(bots.iter().enumerate().map(bot)), game.start(seed));
    while game.outcome(&state).is_none() {
        let act = |(index, bot): (usize, &mut Box<dyn Player<Versus>>)| {
            bot.act(&game.seat_view(&state, index), Seat { index, people: 0 })
        };
        let actions = Vec::from_iter(bots.iter_mut().enumerate().map(act));
        game.step(&mut state, &actions, &mut ());
        watch(&state);
    }
    state
}

#[test]
fn the_board_shrinks_by_one_side_every_so_many_turns() {
    let (game, mut longest) = (standard(2, &[("shrink", "3")]), 0);
    for seed in 0..20 {
        let end =
            play_bots(&game, &["flood-fill"; 2], seed, |State { position, phase, .. }| {
                let safe = Vec::from_iter(game.arena.floor.without(&position.hazards).cells());
                let Cell { row, col } = safe[safe.len() - 1] - safe[0] + Cell::new(1, 1);
                assert_eq!(safe.len(), (row * col) as usize, "what is safe is a rectangle");
                if *phase == Phase::Playing && row.min(col) > 1 {
                    assert_eq!(22 - (row + col) as u32, position.turn / 3);
                }
            });
        longest = longest.max(end.position.turn);
    }
    assert!((30..120).contains(&longest), "{longest}");
}

/// Plays a game in which, in each round, the seats that are listed for it turn back and so die.
fn best_of(rounds: &str, players: usize, losers: &[&[&[usize]]]) -> (Versus, State) {
    let game = standard(players, &[("rounds", rounds)]);
    let mut state = game.start(1);
    while game.outcome(&state).is_none() {
        let losers = losers[usize::from(state.round) - 1];
        let dying = state
            .position
            .turn
            .checked_sub(1)
            .map_or(&[][..], |turn| losers[(turn as usize).min(losers.len() - 1)]);
        let action = |(index, snake): (usize, &snake::Snake)| match dying.contains(&index) {
            true => Action::Turn(snake.heading.opposite()),
            false if snake.head().row < 4 || snake.heading == Dir::Down => Action::Turn(Dir::Down),
            false => Action::Turn(Dir::Up),
        };
        let actions = Vec::from_iter(state.position.snakes.iter().enumerate().map(action));
        game.step(&mut state, &actions, &mut ());
    }
    (game, state)
}

#[test]
fn a_game_ends_once_its_leader_cannot_be_caught() {
    let end = best_of("5", 2, &[&[&[0]], &[&[1]], &[&[0]], &[&[0]]]);
    assert_eq!(outcomes(&end), ["lost", "won"]);
    let stats = end.0.stats(&end.1);
    assert_eq!(
        [&stats["winner"], &stats["rounds"], &stats["rounds_won"]],
        [&json!(1), &json!(4), &json!([1, 3])]
    );
    assert_eq!(outcomes(&best_of("3", 2, &[&[&[0]], &[&[0, 1]], &[&[1]]])), ["draw"; 2]);
}

#[test]
fn level_rounds_are_decided_by_the_rivals_outlived() {
    let end = best_of("2", 3, &[&[&[2], &[1]], &[&[0], &[2]]]);
    assert_eq!([0, 1, 2].map(|seat| end.0.seat_score(&end.1, seat)), [2, 3, 1]);
    assert_eq!(outcomes(&end), ["lost", "won", "lost"]);
}

#[test]
fn each_bot_beats_the_one_before_in_seven_of_ten_decided_games_with_seats_swapped() {
    let game = standard(2, &[]);
    for &[weaker, stronger] in bots::NAMES.array_windows() {
        let winner = |number: u64| {
            let bots =
                if number.is_multiple_of(2) { [weaker, stronger] } else { [stronger, weaker] };
            play_bots(&game, &bots, number / 2, |_| {}).winner().map(|seat| bots[seat])
        };
        let winners = Vec::from_iter((0..40).filter_map(winner));
        let won = winners.iter().filter(|&&bot| bot == stronger).count();
        assert!(winners.len() > 30 && 10 * won >= 7 * winners.len(), "{stronger}: {won}");
    }
}

#[test]
fn people_who_press_nothing_do_not_run_into_each_other() {
    let game = standard(4, &[]);
    for seed in 0..20 {
        let mut state = game.start(seed);
        let mut people = [(); 4].map(|()| Versus::person("", Rng::new(0, Stream::World)));
        while game.outcome(&state).is_none() {
            let moves = std::array::from_fn::<_, 4, _>(|index| {
                people[index].act(&game.seat_view(&state, index), Seat { index, people: 0b1111 })
            });
            game.step(&mut state, &moves, &mut ());
        }
        let is_late_wall = |it: &super::snake::Snake| {
            it.death.is_some_and(|death| death.cause == Cause::Wall && death.turn > 5)
        };
        assert!(state.position.snakes.iter().all(is_late_wall), "seed {seed}");
    }
}

#[test]
fn a_person_cannot_turn_back_and_starts_toward_open_ground() {
    let game = standard(2, &[]);
    for seed in 0..20 {
        let (mut state, mut person) =
            (game.start(seed), Versus::person("", Rng::new(0, Stream::World)));
        let mut bot = Versus::bot("random", Rng::new(seed, Stream::Seat(1))).unwrap();
        for _ in 0..2 {
            let moves = [(&mut person, 0), (&mut bot, 1)].map(|(player, index)| {
                player.act(&game.seat_view(&state, index), Seat { index, people: 1 })
            });
            game.step(&mut state, &moves, &mut ());
            let back = state.position.snakes[0].heading.opposite().name();
            person.on_input(Input::Tap(back), &game.seat_view(&state, 0));
        }
        let snake = &state.position.snakes[0];
        assert!(snake.is_alive() && game.arena.floor.contains(snake.head().step(snake.heading)));
    }
}

fn codes(text: &str) -> [Vec<&'static str>; 2] {
    let mut found = Diagnostics::default();
    assert_eq!(Versus::read(text, &mut found).is_none(), found.has_errors());
    [Severity::Error, Severity::Warning].map(|severity| found.codes(severity))
}

#[test]
fn an_arena_reads_alike_however_it_is_typed() {
    let read = |text: &str| read_without_warnings::<Versus>(text).unwrap();
    let clean = "snake-versus\nS...S\n.....\n..#..\n.....\nS...S\n";
    let typed =
        "My arena\n\n Viboritas ;;\n\ns;.;.;.;s\n. . . . .\n.,.,#,.,.\n\n.\t.\t.\t.\t.  \nS...S";
    assert_eq!(read(typed), read(clean));
    assert_eq!(
        read(clean).starts,
        [[(0, 0), (0, 4), (4, 0), (4, 4)].map(|(row, col)| Cell::new(row, col))]
    );
}

#[test]
fn each_fault_of_an_arena_has_its_code() {
    let arena = |rows: &str| codes(&format!("snake-versus\n{}", rows.replace(' ', "\n")));
    let faults = [
        ("..... ..... ..x.. ..... .....", "unknown-symbol"),
        ("..... ..... .... ..... .....", "ragged-row"),
        ("..... ..... ..... .....", "bad-size"),
        ("", "bad-size"),
        ("##### ##### ..... ..... .....", "too-small"),
        ("S...S ..... ..... ..... S....", "bad-starts"),
        ("S#..S #.... ..... ..... S...S", "bad-starts"),
    ];
    for (rows, code) in faults {
        assert_eq!(arena(rows)[0], [code], "{rows}");
    }
    assert_eq!(arena(".#... #.... ..... ..... ....."), [vec![], vec!["sealed-area"]]);
    assert_eq!(codes(".....\n".repeat(5).as_str())[0], ["not-an-arena"]);
}

#[test]
fn every_level_of_snakes_is_played_inside_its_walls() {
    for built_in in crate::Snake::ABOUT.levels {
        let baldosa_core::LevelText::Fixed(text) = built_in.text else { continue };
        let solo = crate::Snake::read(text, &mut Diagnostics::default()).unwrap();
        let arena = Arc::new(Versus::read(text, &mut Diagnostics::default()).unwrap());
        assert!(arena.floor.cells().eq(solo.play_area.iter().map(|pos| pos.cell())));
        let game = Versus::new(arena, &about::ABOUT.default_settings(), 4);
        let end =
            play_bots(&game, &["greedy"; 4], 0, |state| assert_eq!(game.audit(state), Ok(())));
        assert!(end.position.turn > 10, "{}", built_in.name);
    }
}

#[test]
fn built_in_and_generated_arenas_have_walls_and_no_dead_end() {
    let generated = (0..100).map(|seed| {
        generator::write(&mut Rng::new(seed, Stream::Level), Difficulty::ALL[seed as usize % 5])
    });
    let built_in = about::ABOUT.levels[1..].iter().map(|level| match level.text {
        baldosa_core::LevelText::Fixed(text) => text.to_owned(),
        baldosa_core::LevelText::Seeded(_) => unreachable!(),
    });
    for text in generated.chain(built_in) {
        let floor = read_without_warnings::<Versus>(&text).unwrap().floor;
        let exits =
            |cell: Cell| cell.neighbours().iter().filter(|&&next| floor.contains(next)).count();
        assert!(text.contains('#') && floor.cells().all(|cell| exits(cell) >= 2), "{text}");
    }
}
