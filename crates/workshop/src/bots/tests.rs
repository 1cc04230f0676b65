//! How `crew` works, alone and beside a person.

use baldosa_core::{Diagnostics, Game, LevelText, Player, Rng, Seat, Stream};

use crate::state::Hands;
use crate::trial::{Trial, structure};
use crate::{Level, Workshop};

fn bot(name: &str, seat: usize) -> Box<dyn Player<Workshop>> {
    Workshop::bot(name, Rng::new(1, Stream::Seat(seat))).unwrap()
}

/// Lets bots play to the end. The first `people` of them pass for persons.
fn finish(mut trial: Trial, names: &[&str], people: u8) -> Trial {
    let mut bots: Vec<_> = names.iter().enumerate().map(|(seat, name)| bot(name, seat)).collect();
    while trial.outcome().is_none() {
        let view = trial.game.view(&trial.state);
        // Whoever passes for a person does not know it.
        let seat = |index| Seat {
            index,
            people: if index < people.into() { 0 } else { (1 << people) - 1 },
        };
        let actions =
            bots.iter_mut().enumerate().map(|(index, bot)| bot.act(&view, seat(index))).collect();
        trial.step(actions);
    }
    trial
}

fn campaign(players: usize) -> impl Iterator<Item = Trial> {
    Workshop::ABOUT.levels.iter().map(move |built_in| {
        let LevelText::Fixed(text) = built_in.text else { panic!("not a file") };
        let mut level = Level::read(text, &mut Diagnostics::default()).unwrap();
        level.map.starts.truncate(players);
        Trial::of(level, &[])
    })
}

const PAUSE: &str = "........................................";

#[test]
fn crew_completes_the_campaign_beside_a_person() {
    for (trial, number) in campaign(2).zip(1..) {
        assert_eq!(
            finish(trial, &["crew", "crew"], 1).outcome(),
            Some("complete"),
            "level {number}"
        );
    }
}

#[test]
fn crew_does_all_the_light_work_beside_an_idle_mate() {
    for (trial, number) in campaign(2).zip(1..) {
        let light =
            trial.game.level.brief.slots.iter().filter(|slot| !slot.piece.kind.heavy).count();
        assert_eq!(finish(trial, &["idle", "crew"], 0).state.placed.len(), light, "level {number}");
    }
}

#[test]
fn an_idle_crew_scores_nothing() {
    for trial in campaign(2) {
        let trial = finish(trial, &["idle", "idle"], 0);
        assert_eq!((trial.game.score(&trial.state), trial.game.stars(&trial.state)), (0, 0));
    }
}

#[test]
fn crew_hands_over_where_there_is_no_way_round() {
    let trial = finish(Trial::new("a..#AAA .1.=.2. ...#..."), &["crew", "crew"], 0);
    assert_eq!(trial.outcome(), Some("complete"));
}

#[test]
fn crew_comes_to_a_heavy_piece_and_follows_under_it() {
    let mut trial =
        Trial::with("h1......2 ......... ....AAA..", &structure("xxx", "wood = 'x'\nheavy = 'x'"));
    let mate = &mut *bot("crew", 1);
    trial.beside(mate, "<u").beside(mate, PAUSE);
    assert_eq!(trial.state.crew[1].hands, Hands::Helping(0));
    assert_eq!(trial.beside(mate, ">...>...>...>...>...v...v...u").outcome(), Some("complete"));
}

#[test]
fn crew_leaves_alone_a_slot_for_which_a_person_carries_the_piece() {
    let mut trial = Trial::new("a1....2 ....... AAA....");
    trial.beside(&mut *bot("crew", 1), &format!("<u{PAUSE}{PAUSE}"));
    assert_eq!((trial.state.ledger.taken, trial.state.placed.len()), (1, 0));
}

#[test]
fn crew_lifts_a_persons_piece_only_when_called_and_never_rings() {
    let mut trial = Trial::new("AAA...! b1....2 ......a");
    let mate = &mut *bot("crew", 1);
    trial.beside(mate, &format!("<u^u{PAUSE}{PAUSE}")).shows("o1o");
    assert_eq!(trial.outcome(), None);
    trial.beside(mate, &format!("cv<v{PAUSE}{PAUSE}{PAUSE}"));
    assert_eq!(trial.outcome(), Some("complete"));
}

#[test]
fn crew_serves_a_call_at_a_counter() {
    let mut trial = Trial::new("a..#AAA .2.=1.. ...#... .......");
    trial.beside(&mut *bot("crew", 1), &format!("<c{PAUSE}"));
    assert!(trial.state.loose.at(baldosa_core::Cell::new(1, 3)).is_some());
}

#[test]
fn called_from_the_racks_side_crew_waits_across_the_counter() {
    let mut trial = Trial::new("a..#AAA ..1=... ...#..2 .......");
    trial.beside(&mut *bot("crew", 1), ">c....................").shows("a..#AAA ..1=2..");
}

#[test]
fn where_the_keys_are_taught_the_last_piece_waits_for_the_learner() {
    let (mut trial, mate) = (campaign(2).next().unwrap(), &mut *bot("crew", 1));
    assert_eq!(trial.beside(mate, &PAUSE.repeat(8)).state.placed.len(), 2);
    assert_eq!(trial.beside(mate, &PAUSE.repeat(4)).outcome(), Some("complete"));
}

#[test]
fn beside_a_person_crew_acts_four_times_a_second() {
    Trial::new("a...........2 1. AAA")
        .beside(&mut *bot("crew", 1), "........")
        .shows("a.......2....");
}

#[test]
fn builders_who_make_way_for_each_other_do_not_dance_for_ever() {
    let bench = |more| structure("xxx.. ..yyy zzz..", &format!("wood = 'xyz'\n{more}"));
    let mut rng = Rng::new(1, Stream::Level);
    let mut played = 0;
    for round in 0..600 {
        let mut symbols: Vec<char> =
            "#a######### #.........# #..AAAAA..h #..AAAAA..# #..AAAAA..# #.........# ###########"
                .chars()
                .collect();
        for symbol in "1234#####=#".chars() {
            let floor = (0..symbols.len()).filter(|&at| symbols[at] == '.');
            let at = rng.choose(floor).unwrap();
            symbols[at] = symbol;
        }
        let trial = Trial::with(
            &String::from_iter(&symbols),
            &bench(if round % 2 == 0 { "heavy = 'xz'" } else { "" }),
        );
        let map = &trial.game.level.map;
        let yards = map.size().regions(|cell| map.is_floor(cell), baldosa_core::Cell::neighbours);
        if yards.len() == 1
            && Level::read(&trial.game.level.to_string(), &mut Diagnostics::default()).is_some()
        {
            played += 1;
            let outcome = finish(trial, &["crew"; 4], 0).outcome();
            assert_eq!(
                outcome,
                Some("complete"),
                "{}",
                String::from_iter(symbols).replace(' ', "\n")
            );
        }
    }
    assert!(played > 100);
}

#[test]
fn crew_rings_the_bell_when_what_is_left_over_is_out_of_reach() {
    let mut trial = Trial::new("a1__.# .2#### AAA!##");
    trial.play("< u > t . . . .").shows("a1__*#");
    let trial = finish(trial, &["crew", "crew"], 0);
    assert_eq!((trial.outcome(), trial.sheet().left_over), (Some("complete"), 1));
    assert!(trial.sheet().seconds_left > 40);
}
