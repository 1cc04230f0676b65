//! Tests of the puzzle's rules, par, players and rooms.

use std::collections::BTreeSet;

use baldosa_core::editor::{Choices, Edit};
use baldosa_core::generator::{Difficulty, read_without_warnings};
use baldosa_core::{
    Action as _, Cell, Dir, Event, Input, Language, LevelText, Offer, Seat, Severity, Stream,
    Translator, msg,
};

use super::*;
use crate::room::Room;
use crate::tests::framed;

const SEAT: Seat = Seat { index: 0, people: 1 };
/// Its par is 4: right, right, down, up.
const SMALL: [&str; 3] = ["(O)ooo***", " · ###ooo", "### ·  · "];

struct Fixture {
    game: Puzzle,
    state: State,
    events: Vec<Event>,
}

fn file(text: &str) -> Fixture {
    let game = Puzzle::on(read_without_warnings::<Puzzle>(text).expect(text));
    Fixture { state: game.start(0), game, events: Vec::new() }
}

fn room(rows: &[&str]) -> Fixture {
    file(&framed(rows))
}

fn built_in() -> impl Iterator<Item = (&'static str, &'static str)> {
    Puzzle::ABOUT.levels.iter().map(|level| match level.text {
        LevelText::Fixed(text) => (level.name, text),
        LevelText::Seeded(_) => panic!("the rooms are fixed"),
    })
}

fn bot(name: &str) -> Box<dyn Player<Puzzle>> {
    Puzzle::bot(name, Rng::new(0, Stream::Seat(0))).unwrap()
}

fn person() -> Box<dyn Player<Puzzle>> {
    Puzzle::person("", Rng::new(0, Stream::Seat(0)))
}

impl Fixture {
    fn step(&mut self, action: Action) {
        self.game.step(&mut self.state, &[action], &mut self.events);
        self.game.audit(&self.state).unwrap();
    }

    fn play(&mut self, actions: &str) -> &mut Self {
        actions.split_whitespace().for_each(|name| self.step(Action::named(name).unwrap()));
        self
    }

    /// Lets a player act until the game ends or waits for input, and returns the ticks.
    fn run(&mut self, player: &mut dyn Player<Puzzle>) -> usize {
        let mut ticks = 0;
        while self.state.outcome().is_none() && !player.is_waiting() {
            self.step(player.act(&self.game.view(&self.state), SEAT));
            ticks += 1;
            assert!(ticks < 2000);
        }
        ticks
    }

    /// Gives a person all these inputs at once, and then plays the turns.
    fn send(&mut self, person: &mut dyn Player<Puzzle>, inputs: &[Input]) -> usize {
        inputs.iter().for_each(|&input| person.on_input(input, &self.game.view(&self.state)));
        self.run(person)
    }

    fn position(&self) -> (Cell, Vec<u8>, usize, i64) {
        let crate::State { vacuum, dirt, .. } = &self.state.simulation;
        (*vacuum, dirt.values().to_vec(), self.state.moves(), self.game.score(&self.state))
    }

    fn review(&self) -> Review {
        let mut review = Review::default();
        review.stars = self.game.stars(&self.state);
        self.game.review(&self.state, &mut review);
        review
    }

    /// The fewest further moves that clean the room, by breadth-first search on the simulation's
    /// rules. It shares nothing with the solver. `moves` says which moves may be tried.
    fn search(&self, moves: impl Fn(&crate::State) -> Vec<Dir>) -> usize {
        let (game, mut seen) = (&self.game.simulation, BTreeSet::new());
        let mut frontier = vec![self.state.simulation.clone()];
        let dirty = Vec::from_iter(frontier[0].dirt.iter().filter(|(_, dirt)| **dirt > 0));
        let dirty = Vec::from_iter(dirty.into_iter().map(|(cell, _)| cell));
        let mut depth = 0;
        while frontier.iter().all(|state| game.outcome(state).is_none()) {
            assert!(!frontier.is_empty());
            depth += 1;
            for state in std::mem::take(&mut frontier) {
                for dir in moves(&state) {
                    let mut next = state.clone();
                    game.step(&mut next, &[crate::Action::Move(dir)], &mut ());
                    let dirt = dirty.iter().fold(0, |key, &cell| 5 * key + next.dirt[cell] as u64);
                    if seen.insert((dirt, next.vacuum)) {
                        frontier.push(next);
                    }
                }
            }
        }
        depth
    }

    fn shortest_route(&self) -> usize {
        self.search(|_| Dir::ALL.to_vec())
    }

    /// The shortest of the routes that always head for the nearest dirt, however ties are broken.
    fn shortest_greedy_route(&self) -> usize {
        let level = &self.game.level;
        self.search(|state| {
            let distance =
                |dir| level.solver().moves_to_dirt(state.vacuum.step(dir), |at| state.dirt[at]);
            let dirs = || level.room.open_dirs(state.vacuum);
            let least = dirs().map(distance).min();
            dirs().filter(|&dir| Some(distance(dir)) == least).collect()
        })
    }
}

#[test]
fn each_rooms_par_is_the_shortest_route_and_the_solver_takes_it() {
    for (name, text) in built_in() {
        let mut fixture = file(text);
        let par = fixture.game.marks.par;
        assert_eq!(fixture.shortest_route(), par, "{name}");
        assert_eq!((fixture.run(&mut *bot("solver")), fixture.review().stars), (par, 3), "{name}");
    }
}

#[test]
fn after_the_first_two_rooms_no_nearest_dirt_route_makes_par() {
    for (name, text) in built_in().skip(2) {
        let fixture = file(text);
        assert!(fixture.shortest_greedy_route() > fixture.game.marks.par, "{name}");
    }
}

#[test]
fn the_solver_finishes_by_the_shortest_route_after_any_mistakes() {
    for seed in 0..40 {
        let mut rng = Rng::new(seed, Stream::Level);
        let mut fixture = file(&generator::write(&mut rng, Difficulty::ALL[seed as usize % 2]));
        (0..seed).for_each(|_| fixture.step(rng.pick(Action::ALL).0));
        assert_eq!(fixture.shortest_route(), fixture.run(&mut *bot("solver")), "seed {seed}");
    }
}

#[test]
fn undo_restores_each_earlier_position_with_its_dirt_and_score() {
    let (mut fixture, mut positions) = (room(&SMALL), Vec::new());
    for action in ["down", "up-right", "right", "left", "down-right"] {
        positions.push(fixture.position());
        fixture.play(action);
    }
    for position in positions.iter().rev() {
        assert_eq!(fixture.play("undo").position(), *position);
    }
    assert_eq!(fixture.play("undo restart").position(), positions[0]);
    assert_eq!(fixture.state.undos, 5);
}

#[test]
fn a_restart_can_be_undone_until_the_next_move() {
    let mut fixture = room(&SMALL);
    let (start, later) = (fixture.position(), fixture.play("right right left").position());
    assert_eq!(fixture.play("restart").position(), start);
    assert_eq!(fixture.play("restart up wait undo").position(), later);
    assert_eq!(fixture.play("restart down undo undo").position(), start);
}

#[test]
fn a_bump_costs_nothing_and_says_what_was_in_the_way() {
    let mut fixture = room(&SMALL);
    let before = fixture.play("down").position();
    assert_eq!(fixture.play("left right down-right wait").position(), before);
    let ids = Vec::from_iter(fixture.events.iter().map(|event| event.id));
    assert_eq!(ids, ["vacuum-bumped", "vacuum-bumped", "vacuum-too-narrow"]);
}

#[test]
fn fewer_moves_score_higher_and_the_review_says_what_the_next_star_needs() {
    let finish = |detour: &str| {
        let mut fixture = room(&SMALL);
        fixture.play(detour).play("right right left right down");
        let Review { stars, notes, offer, .. } = fixture.review();
        assert!(matches!(offer, Some(Offer::Watch { bot: "solver", .. })));
        (fixture.game.score(&fixture.state), stars, notes)
    };
    assert_eq!(room(&SMALL).play("right right down up").review().stars, 3);
    let third = msg!("vacuum-puzzle-missed-third", extra = 1, par = 4);
    assert_eq!(finish("down undo"), (35, 2, vec![third]));
    let second = msg!("vacuum-puzzle-missed-second", extra = 1, par = 4);
    assert_eq!(finish("down up"), (33, 1, vec![second]));
    assert_eq!(room(&SMALL).play("down up-right right down up").review().stars, 2);
    assert_eq!(room(&SMALL).play("right").review(), Review::default());
}

#[test]
fn a_route_that_reaches_the_limit_is_lost() {
    let mut fixture = room(&SMALL);
    assert_eq!(fixture.play(&"down up ".repeat(499)).state.outcome(), None);
    assert_eq!(fixture.play("down up undo").state.outcome(), Some(Outcome::loss("out-of-moves")));
    assert_eq!(fixture.review(), Review::default());
}

#[test]
fn each_press_is_one_turn_however_quickly_they_come() {
    let (mut fixture, person) = (room(&SMALL), &mut *person());
    assert!(person.is_waiting());
    assert_eq!(fixture.send(person, &[Input::Hold("down")]), 1);
    assert_eq!(fixture.send(person, &[Input::Release("down")]), 0);
    let presses = [Input::Tap("up"), Input::DoubleTap("down")].repeat(10);
    assert_eq!((fixture.send(person, &presses), fixture.state.moves()), (20, 21));
    assert_eq!(fixture.send(person, &[Input::Repeat("undo"); 30]), 2);
    assert_eq!(fixture.state.moves(), 19);
}

#[test]
fn a_picked_cell_is_driven_to_only_along_a_clear_line() {
    let mut fixture = room(&["(O) ·  ·  · ", " ·  · ###ooo", " ·  ·  ·  · "]);
    let person = &mut *person();
    let mut pick = |cells: &[[i16; 2]]| {
        let picks = cells.iter().map(|&[row, col]| Input::Pick(Cell::new(row, col)));
        fixture.send(person, &Vec::from_iter(picks));
        let view = fixture.game.view(&fixture.state);
        let mut scene = Puzzle::scene(&view);
        person.annotate(&view, SEAT, &mut scene);
        let is_refused = scene.prompts[1].text == msg!("vacuum-puzzle-not-in-line");
        (<[i16; 2]>::from(view.vacuum()), fixture.state.moves(), is_refused)
    };
    assert_eq!(pick(&[[1, 1]]), ([1, 1], 1, false));
    assert_eq!(pick(&[[1, 3]]), ([1, 1], 1, true));
    assert_eq!(pick(&[[0, 3]]), ([1, 1], 1, true));
    assert_eq!(pick(&[[1, 2], [1, 1], [i16::MIN, i16::MAX]]), ([1, 1], 1, false));
    assert_eq!(pick(&[[2, 0], [2, 3]]), ([2, 3], 5, false));
}

#[test]
fn a_watched_solver_takes_two_moves_a_second_and_still_makes_par() {
    let (mut fixture, mut solver) = (room(&SMALL), bot("solver"));
    solver.on_watched();
    let time = fixture.game.tick_length(&fixture.state) * fixture.run(&mut *solver) as u32;
    assert_eq!((time, fixture.state.moves()), (Duration::from_secs(2), 4));
}

#[test]
fn the_board_shows_the_route_and_the_passes_that_are_left() {
    let mut fixture = room(&["(O) · ", " · OOO"]);
    let mut sprites = |actions| {
        fixture.play(actions);
        let board = Puzzle::scene(&fixture.game.view(&fixture.state)).board;
        Vec::from_iter(board.sprites(Cell::new(1, 1)).map(|sprite| (sprite.name, sprite.turns)))
    };
    assert_eq!(
        sprites("down-right up"),
        [("floor", 1), ("route", 1), ("route-diagonal", 8), ("dirt-2", 1), ("passes-2", 1)]
    );
    assert_eq!(sprites("undo undo"), [("floor", 1), ("dirt-3", 1), ("passes-3", 1)]);
    assert!(sprites("down-right").ends_with(&[("vacuum", 1), ("passes-2", 1)]));
}

#[test]
fn a_room_that_is_no_puzzle_is_refused_with_the_reason() {
    let dirt = |cells| framed(&[&format!("(O){}", "ooo".repeat(cells)), &"ooo".repeat(cells + 1)]);
    let cases = [
        (framed(&["(O)\"^\"ooo"]), "has-cat"),
        (framed(&[" · ooo"]), "no-vacuum"),
        (framed(&["(O) · "]), "no-dirt"),
        (framed(&["(O)###ooo"]), "unreachable-dirt"),
        (framed(&[&format!("(O){}ooo", " · ".repeat(15))]), "too-large"),
        (dirt(8), "too-much-dirt"),
        (crate::about::CLASSIC.to_owned(), "too-much-dirt"),
    ];
    for (text, code) in cases {
        for read in [Level::read, Level::read_plain] {
            let mut found = Diagnostics::default();
            assert!(read(&text, &mut found).is_none());
            assert_eq!(found.codes(Severity::Error), [code]);
        }
    }
    let mut found = Diagnostics::default();
    assert!(Puzzle::read("2\n1\n@*\n", &mut found).is_none());
    assert_eq!(found.codes(Severity::Error), ["textbook-world"]);
    // Fifteen dirty cells are the most that there can be.
    assert_eq!(file(&dirt(7)).game.marks.par, 15);
}

#[test]
fn generated_rooms_differ_and_nearest_misses_their_par() {
    let mut texts = BTreeSet::new();
    for (difficulty, seed) in Difficulty::ALL.into_iter().cycle().zip(0..25) {
        let text = generator::write(&mut Rng::new(seed, Stream::Level), difficulty);
        let mut fixture = file(&text);
        assert!(fixture.run(&mut *bot("nearest")) > fixture.game.marks.par, "{text}");
        assert!(fixture.state.is_clean() && texts.insert(text));
    }
}

#[test]
fn the_editor_has_no_cat_and_an_edited_room_loses_its_lesson() {
    let (editor, (_, text)) = (&Puzzle::ABOUT.editor, built_in().next().unwrap());
    let paint = |tool: &str| Edit::Paint { tool: tool.to_owned(), cells: vec![Cell::new(0, 1)] };
    assert!((editor.toolbox)(text, &Choices::new()).tools().all(|tool| tool.id != "cat"));
    assert!((editor.edit)(text, &paint("cat")).is_err());
    assert!(file(text).game.level.lesson.is_some());
    assert!(file(&(editor.edit)(text, &paint("dirt-2")).unwrap()).game.level.lesson.is_none());
}

#[test]
fn each_room_is_in_the_plain_format_and_has_a_title_and_a_lesson_of_one_line() {
    for (name, text) in built_in() {
        assert_eq!(Room::read(text, &mut Diagnostics::default()).unwrap().to_string(), text);
        let lesson = file(text).game.level.lesson.clone().unwrap();
        for language in Language::ALL {
            let translator = Translator::new(language, [Puzzle::ABOUT.texts]);
            for message in [&lesson, &msg!(format!("vacuum-puzzle-level-{name}"))] {
                let line = translator.translate(message);
                assert!(!line.starts_with("vacuum") && line.chars().count() <= 76, "{line}");
            }
        }
    }
}
