use std::collections::BTreeMap;

use baldosa_core::observe::FieldOfView;
use baldosa_core::{Action as _, Diagnostics, Dir, Game, Seat, Stream};

use super::*;
use crate::builder::Builder;
use crate::level::Level;
use crate::scenario::{Scenario, bot, built_in, structure};

fn board(game: &Workshop, state: &State, seat: usize) -> Vec<u8> {
    let size = game.level.map.size();
    let mut codes = vec![0; Plane::ALL.len() * size.area()];
    WorkshopTraining.observe(&game.view(state), seat, FieldOfView::Board(size), &mut codes);
    codes
}

fn vector(scenario: &Scenario, seat: usize) -> Vec<u8> {
    let mut codes = vec![0; Vector::ALL.len()];
    WorkshopTraining.write_vector(&scenario.game.view(&scenario.state), seat, &mut codes);
    codes
}

fn potential(scenario: &Scenario, name: &str) -> i32 {
    let term = SCHEMA.shaping.iter().position(|&known| known == name).unwrap();
    let seats = 0..scenario.state.crew.len();
    WorkshopTraining.potential(&scenario.game.view(&scenario.state), seats, term)
}

/// Calls `check` on every `gap`th state of each built-in level, as sloppy `crew`s play it.
fn for_some_states(gap: u32, mut check: impl FnMut(&Workshop, &State, &mut Rng)) {
    for (text, seed) in built_in().zip(0..) {
        let level = Level::read(text, &mut Diagnostics::default()).unwrap();
        let (mut scenario, mut rng) = (Scenario::of(level, &[]), Rng::new(seed, Stream::Level));
        let mut bots = Vec::from_iter((0..scenario.state.crew.len()).map(|seat| bot("crew", seat)));
        while !scenario.state.ended && scenario.state.tick < 160 {
            let view = scenario.game.view(&scenario.state);
            let act = |(index, bot): (usize, &mut Box<dyn Player<Workshop>>)| match rng.one_in(8) {
                true => rng.pick(Action::ALL).0,
                false => bot.act(&view, Seat { index, people: 0 }),
            };
            let actions = bots.iter_mut().enumerate().map(act).collect();
            scenario.step(actions);
            if scenario.state.tick.is_multiple_of(gap) {
                check(&scenario.game, &scenario.state, &mut rng);
            }
        }
    }
}

fn random_actions(state: &State, rng: &mut Rng) -> Vec<Action> {
    state.crew.iter().map(|_| rng.pick(Action::ALL).0).collect()
}

#[test]
fn states_that_look_alike_have_the_same_future() {
    let mut pairs = 0;
    for_some_states(40, |game, start, rng| {
        let mut by_look = BTreeMap::<_, State>::new();
        // Only one builder's actions differ, so that different histories often end alike.
        for branch in (0..120).filter(|_| !game.level.hides_things) {
            let mut state = start.clone();
            for _ in 0..4 {
                let mut actions = vec![Action::Wait; state.crew.len()];
                actions[branch % 2] = rng.pick(&Action::ALL[..9]).0;
                game.step(&mut state, &actions, &mut ());
            }
            let mut twin = by_look.entry(board(game, &state, 0)).or_insert(state.clone()).clone();
            twin.rng = state.rng.clone();
            pairs += usize::from(twin != state);
            for _ in 0..if twin == state { 0 } else { 12 } {
                let actions = random_actions(&state, rng);
                game.step(&mut state, &actions, &mut ());
                game.step(&mut twin, &actions, &mut ());
                assert!(board(game, &state, 0) == board(game, &twin, 0), "{state:?}\n{twin:?}");
                assert_eq!(game.score(&state), game.score(&twin));
            }
        }
    });
    assert!(pairs > 20, "{pairs}");
}

#[test]
fn the_board_shows_each_part_of_a_builder_and_of_the_game() {
    let Scenario { game, state, .. } = Scenario::new("a12~!");
    let builders: [fn(&mut Builder); 4] =
        [|it| it.pushes = 2, |it| it.rest = 1, |it| it.slide = Some(Dir::Left), |it| it.away = 3];
    let games: [fn(&mut State); 5] = [
        |it| it.tick = 1,
        |it| it.bell = 9,
        |it| it.clock_offset = 1,
        |it| it.counters.lost = 1,
        |it| it.counters.wrong_placements = 1,
    ];
    let mut states = vec![state.clone(); 1 + 2 * builders.len() + games.len()];
    let mut each = states.iter_mut();
    for (change, seat) in builders.into_iter().flat_map(|change| [(change, 0), (change, 1)]) {
        change(&mut each.next().unwrap().crew[seat]);
    }
    games.into_iter().zip(each).for_each(|(change, state)| change(state));
    let boards = std::collections::BTreeSet::from_iter(states.iter().map(|it| board(&game, it, 0)));
    assert_eq!(boards.len(), states.len());
}

#[test]
fn the_board_shows_what_a_hazard_remembers() {
    // Each pair of games takes as long, and ends with the builders as they began.
    for (map, one, other) in [
        ("1P.|. 2P.##", ">> << . .", ". . >> <<"),
        ("1+.", "> < . .", ". . > <"),
        ("#@@## .12Y.", "^ u . .", "^ . . u"),
        ("a1. ### ...", "< u v u . .", "< u v . . u"),
    ] {
        let [one, other] = [one, other].map(|ticks| {
            let mut scenario = Scenario::with(map, "[heat]");
            scenario.play(ticks);
            (scenario.state.crew.clone(), board(&scenario.game, &scenario.state, 0))
        });
        assert!(one.0 == other.0 && one.1 != other.1, "{map}");
    }
}

#[test]
fn no_code_is_above_its_largest_and_a_masked_action_is_as_good_as_waiting() {
    let mut masked = 0;
    for_some_states(5, |game, state, rng| {
        let (codes, area) = (board(game, state, 1), game.level.map.size().area());
        for (feature, plane) in Plane::ALL.iter().zip(codes.chunks(area)) {
            assert!(plane.iter().all(|&code| code <= feature.codes.largest()), "{}", feature.name);
        }
        let mut actions = random_actions(state, rng);
        let mut after = |action| {
            let mut state = state.clone();
            actions[0] = action;
            game.step(&mut state, &actions, &mut ());
            state
        };
        for &(action, name) in Action::ALL {
            if !WorkshopTraining.allows(&game.view(state), 0, action) {
                assert_eq!(after(action), after(Action::Wait), "{name}");
                masked += 1;
            }
        }
    });
    assert!(masked > 1000, "{masked}");
}

#[test]
fn nothing_in_the_dark_shows_in_the_planes_or_the_vector_but_it_does_in_the_state() {
    let [one, other] = ["1....a.W#.", "1....#.?a."].map(|map| Scenario::with(map, "[darkness]"));
    assert_eq!(board(&one.game, &one.state, 0), board(&other.game, &other.state, 0));
    assert_eq!(vector(&one, 0), vector(&other, 0));
    let [one, other] = [one, other].map(|Scenario { game, state, .. }| {
        let size = game.level.map.size();
        let (mut codes, fov) = (vec![0; size.area()], FieldOfView::Board(size));
        WorkshopTraining.paint_state(
            &game,
            &state,
            &mut Planes::new(&mut codes, fov, Cell::default()),
        );
        codes
    });
    assert_ne!(one, other);
}

#[test]
fn the_vector_leads_round_a_wall_to_the_useful_rack_and_then_to_its_slot() {
    let mut scenario =
        Scenario::with("b1#a# #...2 #A### #A### #A###", &structure("x x x", "wood = 'x'"));
    let way = |scenario: &Scenario, first: Vector, steps: Vector| {
        let vector = vector(scenario, 0);
        (vector[..][first], vector[..][steps])
    };
    let bit = |dir: Dir| 1 << dir as u8;
    assert_eq!(way(&scenario, Vector::RackWay, Vector::RackSteps), (bit(Dir::Down), 4));
    assert_eq!(way(&scenario, Vector::MateWay, Vector::MateSteps), (bit(Dir::Down), 4));
    assert_eq!(vector(scenario.play("v > > ^"), 0)[..][Vector::Arrived], 0b01);
    assert_eq!(way(scenario.play("u"), Vector::SlotWay, Vector::SlotSteps), (bit(Dir::Left), 4));
    // The mate is no longer sent to the rack.
    assert_eq!(vector(&scenario, 1)[..][Vector::RackSteps], 0);
    let fits = ["< < v", "r", "v"].map(|ticks| vector(scenario.play(ticks), 0)[..][Vector::Fit]);
    assert_eq!(fits, [0b001, 0b011, 0b111]);
}

#[test]
fn a_second_piece_for_the_last_slot_is_not_worth_carrying() {
    let mut scenario = Scenario::new("1a2");
    assert_eq!(potential(scenario.play(">< u"), "carry"), 1);
    assert_eq!(potential(scenario.play(".u"), "carry"), 1);
}

#[test]
fn approach_rises_on_each_step_of_a_piece_up_to_its_slot() {
    // The last two need a counter, and a door that takes two to open.
    for (map, ticks) in
        [("a.1.AAA", "< u > > > >"), ("a1.=2.AAA", "< u >"), ("#a1.P|AAA #2.P#####", "< u > >")]
    {
        let mut scenario = Scenario::new(map);
        for tick in ticks.split(' ') {
            let before = potential(&scenario, "approach");
            assert!(potential(scenario.play(tick), "approach") > before, "{map}: {tick}");
        }
    }
}

#[test]
fn random_starts_vary_and_keep_each_builder_on_their_own_side() {
    let level = Level::clone(&Scenario::new("a1..=2.~.. #...=.W~AAA").game.level);
    let game = Scenario::of(level, &[("starts", "random")]).game;
    let mut seen = [(); 2].map(|()| std::collections::BTreeSet::new());
    let mut reused = game.start(0);
    for seed in 0..100 {
        game.restart(&mut reused, seed);
        assert_eq!(reused, game.start(seed));
        seen.iter_mut().zip(&reused.crew).for_each(|(seen, it)| seen.extend([it.cell]));
    }
    assert_eq!(seen.each_ref().map(|cells| cells.len()), [6, 3]);
    assert!(seen[0].iter().all(|cell| cell.col < 4) && seen[1].iter().all(|cell| cell.col < 7));
}
