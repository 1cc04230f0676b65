//! How `mate` leaves a person their share, and stays useful afterwards.

use baldosa_core::{Game, Message, Player, Review, Seat};

use super::crew::{PAUSE, campaign};
use crate::action::Action;
use crate::builder::Hands;
use crate::game::Workshop;
use crate::scenario::{Scenario, bot, structure};

const BESIDE_A_PERSON: Seat = Seat { index: 1, people: 1 };

/// Three bars, of which the person's share is one.
fn three_bars(lists: &str) -> Scenario {
    Scenario::with("a.....AAA ......AAA h..2..AAA .1.......", &structure("xxx yyy zzz", lists))
}

/// The id of the message with which the bot explains itself, if any.
fn reason(scenario: &Scenario, mate: &dyn Player<Workshop>) -> Option<String> {
    let view = scenario.game.view(&scenario.state);
    let mut scene = Workshop::scene(&view);
    mate.annotate(&view, BESIDE_A_PERSON, &mut scene);
    scene.prompts.into_iter().find_map(|prompt| match prompt.text {
        Message::Id(id, _) if id.contains("-mate-") => Some(id.into_owned()),
        _ => None,
    })
}

#[test]
fn beside_someone_idle_it_wins_no_level_and_says_why_it_has_stopped() {
    for (mut scenario, number) in campaign(2).zip(1..) {
        let mate = &mut *bot("mate", 1);
        let mut unexplained = 0;
        while scenario.outcome().is_none() {
            let before = scenario.state.crew[1];
            scenario.beside(mate, ".");
            let now = scenario.state.crew[1];
            let is_explained = reason(&scenario, mate).is_some() || now.call.is_some();
            let is_still = (now.cell, now.hands) == (before.cell, before.hands) && now.away == 0;
            let is_held_up = now.hands.is_gripping();
            unexplained =
                if is_still && !is_explained && !is_held_up { unexplained + 1 } else { 0 };
            assert!(unexplained <= 16, "level {number}, tick {}", scenario.state.tick);
        }
        let (placed, slots) = (scenario.state.placed.len(), scenario.game.level.info.slots.len());
        assert!(3 * placed <= 2 * slots, "level {number}: {placed} of {slots}");
    }
}

#[test]
fn several_mates_still_leave_the_first_seat_a_piece() {
    for players in [3, 4] {
        let bots = &["idle", "mate", "mate", "mate"][..players];
        let scenario = campaign(players).next().unwrap().finish(bots, 0);
        assert_eq!(scenario.state.placed.len(), 2);
    }
}

#[test]
fn mates_alone_finish_the_work() {
    for players in 2..=4 {
        for (scenario, number) in campaign(players).zip(1..=7) {
            let outcome = scenario.finish(&["mate"; 4][..players], 0).outcome();
            assert_eq!(outcome, Some("complete"), "level {number}, {players} players");
        }
    }
}

#[test]
fn called_after_its_share_it_brings_a_piece_and_does_not_place_it() {
    let (mut scenario, mate) = (three_bars("wood = 'xyz'"), &mut *bot("mate", 1));
    assert_eq!(scenario.beside(mate, &PAUSE.repeat(3)).state.placed.len(), 2);
    assert_eq!(reason(&scenario, mate).as_deref(), Some("workshop-mate-share-done"));
    scenario.beside(mate, &format!("c{PAUSE}{PAUSE}"));
    assert!(scenario.holds(0) && scenario.state.placed.len() == 2);
}

#[test]
fn a_piece_that_the_person_supplies_counts_as_theirs() {
    let (mut scenario, mate) = (three_bars("wood = 'xyz'"), &mut *bot("mate", 1));
    scenario.beside(mate, &PAUSE.repeat(3)).beside(mate, "^^^<u>u<vvv");
    assert_eq!(scenario.beside(mate, &PAUSE.repeat(2)).outcome(), Some("complete"));
}

#[test]
fn it_helps_with_a_heavy_piece_that_is_the_persons() {
    let lists = "wood = 'xyz'\nheavy = 'z'";
    let (mut scenario, mate) = (three_bars(lists), &mut *bot("mate", 1));
    scenario.beside(mate, &PAUSE.repeat(4));
    assert_eq!(reason(&scenario, mate).as_deref(), Some("workshop-mate-will-lift"));
    scenario.beside(mate, "<^u").beside(mate, PAUSE);
    assert_eq!(scenario.state.crew[1].hands, Hands::Helping(0));
}

#[test]
fn swapping_builders_does_not_hand_the_person_its_credit() {
    let (mut scenario, mate) = (three_bars("wood = 'xyz'"), &mut *bot("mate", 1));
    scenario.beside(mate, &PAUSE.repeat(3));
    for _ in 0..120 {
        let action = mate.act(&scenario.game.view(&scenario.state), Seat { index: 0, people: 2 });
        scenario.step(vec![action, Action::Wait]);
    }
    assert_eq!(scenario.state.placed.len(), 2);
}

#[test]
fn only_crew_beside_a_person_is_an_assist() {
    let scenario = three_bars("wood = 'xyz'");
    let review = |name, people| {
        let mut review = Review::default();
        review.stars = 3;
        let (view, seat) = (scenario.game.view(&scenario.state), Seat { index: 1, people });
        bot(name, 1).review(&view, seat, &mut review);
        (review.stars, review.assist)
    };
    assert_eq!(review("crew", 1), (1, Some("crew")));
    assert_eq!([review("crew", 0), review("mate", 1), review("novice", 1)], [(3, None); 3]);
}
