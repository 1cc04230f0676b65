//! Whole games on the built-in and generated levels: stars, the first key and the original variant.

use std::collections::BTreeSet;
use std::time::Duration;

use baldosa_core::generator::{Difficulty, read_without_warnings};
use baldosa_core::scene::Panel;
use baldosa_core::{
    Event, Game, Input, Language, LevelText, Review, Rng, Seat, Settings, Stream, Translator, msg,
};
use baldosa_snake::{Snake, State};

const SEAT: Seat = Seat { index: 0, people: 0 };
const ORIGINAL: (&str, &str) = ("variant", "original");

fn levels() -> impl Iterator<Item = (&'static str, &'static str)> {
    Snake::ABOUT.levels.iter().map(|level| match level.text {
        LevelText::Fixed(text) => (level.name, text),
        LevelText::Seeded(_) => panic!("not a file"),
    })
}

fn game(text: &str, choices: &[(&str, &str)]) -> Snake {
    let settings = Settings::resolve(Snake::ABOUT.settings, choices.iter().copied()).unwrap();
    Snake::new(read_without_warnings::<Snake>(text).unwrap(), &settings, 1)
}

/// Plays for up to 1,000 ticks, and returns the last state and the events.
fn play(game: &Snake, bot: &str, seed: u64) -> (State, Vec<Event>) {
    let mut bot = Snake::bot(bot, Rng::new(seed, Stream::Seat(0))).unwrap();
    let (mut state, mut events) = (game.start(seed), Vec::new());
    for _ in 0..1000 {
        if game.outcome(&state).is_none() {
            let action = bot.act(&game.view(&state), SEAT);
            game.step(&mut state, &[action], &mut events);
        }
    }
    game.audit(&state).unwrap();
    (state, events)
}

fn stars(game: &Snake, bot: &str, seed: u64) -> u8 {
    game.stars(&play(game, bot, seed).0)
}

#[test]
fn the_planner_earns_three_stars_on_every_level_and_greedy_seldom_does() {
    let mut greedy = 0;
    for (name, text) in levels() {
        let game = game(text, &[]);
        for seed in 0..2 {
            assert_eq!(stars(&game, "planner", seed), 3, "{name}, seed {seed}");
            greedy += usize::from(stars(&game, "greedy", seed) == 3);
        }
    }
    assert!(greedy <= 8, "{greedy} of 40");
}

#[test]
fn a_generated_level_gets_marks_that_the_planner_meets() {
    for (difficulty, seed) in Difficulty::ALL.into_iter().zip(0..3) {
        let text = (Snake::ABOUT.generator.write)(&mut Rng::new(seed, Stream::Level), difficulty);
        let game = game(&text, &[]);
        assert_eq!(game.star_goals().len(), 3);
        assert_eq!(stars(&game, "planner", seed), 3, "{text}");
    }
}

#[test]
fn a_level_of_ones_own_gives_three_stars_only_if_the_paint_is_used() {
    let game = game(";\n5,10,6;5,10,8;5,10,10;5,10,12\n2,0,0", &[]);
    let seed = (0..).find(|&seed| game.view(&game.start(seed)).head().row > 10).unwrap();
    assert_eq!(["planner", "greedy"].map(|bot| stars(&game, bot, seed)), [3, 1]);
}

#[test]
fn a_first_key_leaves_time_to_react() {
    for (name, text) in levels() {
        let game = game(text, &[]);
        for (seed, key) in (0..200).zip(["up", "down", "left", "right"].into_iter().cycle()) {
            let (mut state, mut person) =
                (game.start(seed), Snake::person("", Rng::new(0, Stream::Seat(0))));
            person.on_input(Input::Tap(key), &game.view(&state));
            let heading = |state: &State| Snake::describe(&game.view(state))["heading"].clone();
            let first_heading = heading(&state);
            for tick in 0..3 {
                let action = person.act(&game.view(&state), SEAT);
                game.step(&mut state, &[action], &mut ());
                assert_eq!(game.outcome(&state), None, "{name}, seed {seed}, {key}");
                // After a turn to the side, the person has chosen what lies ahead.
                if tick == 0 && heading(&state) == key && first_heading != key {
                    break;
                }
            }
        }
    }
}

#[test]
fn every_text_exists_in_both_languages() {
    let endless = &Snake::MODES[0];
    let mut texts =
        Vec::from_iter(Snake::WORLDS.iter().map(|world| msg!(format!("snake-world-{}", world.id))));
    for (name, text) in levels().chain([(endless.name, endless.text)]) {
        texts.push(msg!(format!("snake-level-{name}")));
        let label = Snake::label(&read_without_warnings::<Snake>(text).unwrap());
        texts.extend(label.region.map(|region| region.name));
        for choices in [&[][..], &[ORIGINAL], endless.presets] {
            let game = game(text, choices);
            let (state, mut review) = (game.start(0), Review::default());
            let mut scene = Snake::scene(&game.view(&state));
            Snake::person("", Rng::new(0, Stream::Seat(0))).annotate(
                &game.view(&state),
                SEAT,
                &mut scene,
            );
            game.review(&play(&game, "greedy", 0).0, &mut review);
            let Panel::Rows(rows) = scene.panels.remove(0) else { panic!("no rows") };
            texts.extend(rows.into_iter().map(|row| row.label));
            texts.extend(scene.prompts.into_iter().map(|prompt| prompt.text));
            texts.extend(review.notes.into_iter().chain(game.star_goals()));
        }
    }
    for language in Language::ALL {
        let translator = Translator::new(language, [Snake::ABOUT.texts]);
        for text in &texts {
            assert!(!translator.translate(text).starts_with("snake-"), "{text:?}");
        }
    }
}

#[test]
fn the_original_order_comes_from_the_seed_whoever_plays() {
    let (_, text) = levels().next().unwrap();
    let game = game(text, &[ORIGINAL]);
    let order = |bot, seed| {
        let meals = play(&game, bot, seed).1.into_iter().filter(|event| event.points > 0);
        Vec::from_iter(meals.map(|event| event.cell))
    };
    let orders = [0, 1, 2].map(|seed| order("planner", seed));
    assert_eq!(BTreeSet::from_iter(&orders).len(), 3);
    for (planned, seed) in orders.iter().zip(0..) {
        assert_eq!((planned.len(), BTreeSet::from_iter(planned).len()), (11, 11));
        let greedy = order("greedy", seed);
        assert!(greedy.len() > 3 && planned.starts_with(&greedy), "seed {seed}");
    }
}

#[test]
fn an_original_tick_lasts_200_ms_at_any_pace() {
    let game = game(";\n1,2,2\n;", &[ORIGINAL, ("pace", "10")]);
    assert_eq!(game.tick_length(&game.start(0)), Duration::from_millis(200));
}

#[test]
fn the_planner_clears_the_first_world_briskly_in_the_original_variant() {
    for (name, text) in levels().take(Snake::WORLDS[0].levels) {
        let game = game(text, &[ORIGINAL]);
        for seed in 0..5 {
            assert!(stars(&game, "planner", seed) >= 2, "{name}, seed {seed}");
        }
    }
}

#[test]
fn endless_original_play_goes_on_with_one_consumable_and_has_no_marks() {
    let game = game(";\n1,2,2;2,9,9\n;", &[ORIGINAL, ("endless", "on")]);
    let (state, meals) = play(&game, "planner", 0);
    assert!(meals.len() > 20, "{}", meals.len());
    assert_eq!((game.view(&state).meals().count(), game.star_goals()), (1, vec![]));
}
