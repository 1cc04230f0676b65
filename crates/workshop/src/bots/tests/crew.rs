//! How `crew` works, alone and beside a person.

use baldosa_core::{Cell, Diagnostics, Dir, Game, Rng, Seat, Stream};

use crate::action::Action;
use crate::bots::walker::Walker;
use crate::builder::Hands;
use crate::event::EventKind;
use crate::level::Level;
use crate::scenario::{Scenario, bot, built_in, structure};
use crate::world::KnownWorld;

pub(super) fn campaign(players: usize) -> impl Iterator<Item = Scenario> {
    built_in().map(move |text| {
        let mut level = Level::read(text, &mut Diagnostics::default()).unwrap();
        level.map.starts.truncate(players);
        Scenario::of(level, &[])
    })
}

/// The levels where most pieces need a hand-over, a plate or a button.
const NEED_TWO: [u8; 12] = [7, 11, 12, 13, 15, 16, 18, 19, 20, 21, 24, 25];
pub(super) const PAUSE: &str = "........................................";

#[test]
fn crew_completes_the_campaign_beside_a_person() {
    for (scenario, number) in campaign(2).zip(1..) {
        assert_eq!(
            scenario.finish(&["crew", "crew"], 1).outcome(),
            Some("complete"),
            "level {number}"
        );
    }
}

#[test]
fn beside_an_idle_mate_crew_does_all_the_light_work_unless_the_floor_plan_needs_two() {
    for (scenario, number) in campaign(2).zip(1..) {
        let slots = scenario.game.level.info.slots.clone();
        let light = slots.iter().filter(|slot| !slot.piece.kind.heavy).count();
        let placed = scenario.finish(&["idle", "crew"], 0).state.placed.len();
        match NEED_TWO.contains(&number) {
            true => assert!(2 * placed < slots.len(), "level {number}"),
            false => assert_eq!(placed, light, "level {number}"),
        }
    }
}

#[test]
fn an_idle_crew_scores_nothing() {
    for scenario in campaign(2) {
        let scenario = scenario.finish(&["idle", "idle"], 0);
        assert_eq!(
            (scenario.game.score(&scenario.state), scenario.game.stars(&scenario.state)),
            (0, 0)
        );
    }
}

#[test]
fn crew_hands_over_where_there_is_no_way_round() {
    let scenario = Scenario::new("a..#AAA .1.=.2. ...#...").finish(&["crew", "crew"], 0);
    assert_eq!(scenario.outcome(), Some("complete"));
}

#[test]
fn crew_comes_to_a_heavy_piece_and_follows_under_it() {
    let mut scenario = Scenario::with(
        "h1......2 ......... ....AAA..",
        &structure("xxx", "wood = 'x'\nheavy = 'x'"),
    );
    let mate = &mut *bot("crew", 1);
    scenario.beside(mate, "<u").beside(mate, PAUSE);
    assert_eq!(scenario.state.crew[1].hands, Hands::Helping(0));
    assert_eq!(scenario.beside(mate, ">...>...>...>...>...v...v...u").outcome(), Some("complete"));
}

#[test]
fn two_pairs_of_carriers_who_stand_between_each_other_get_free() {
    let mut scenario = Scenario::with(
        "AAA#### AAA.... ....... #h#.... ###3142 #######",
        &structure("xxx\nyyy", "wood = 'xy'\nheavy = 'xy'"),
    );
    let mut racks = scenario.game.level.info.racks.iter();
    let piece = racks.find(|rack| rack.symbol == 'h').unwrap().piece;
    let hands =
        [Hands::Helping(1), Hands::Leading(piece, 0), Hands::Leading(piece, 3), Hands::Helping(2)];
    scenario.state.crew.iter_mut().zip(hands).for_each(|(builder, hands)| builder.hands = hands);
    scenario.state.counters.taken = 2;
    assert_eq!(scenario.finish(&["crew"; 4], 0).outcome(), Some("complete"));
}

#[test]
fn crew_leaves_alone_a_slot_for_which_a_person_carries_the_piece() {
    let mut scenario = Scenario::new("a1....2 ....... AAA....");
    scenario.beside(&mut *bot("crew", 1), &format!("<u{PAUSE}{PAUSE}"));
    assert_eq!((scenario.state.counters.taken, scenario.state.placed.len()), (1, 0));
}

#[test]
fn crew_lifts_a_persons_piece_only_when_called_and_never_rings() {
    let mut scenario = Scenario::new("AAA...! b1....2 ......a");
    let mate = &mut *bot("crew", 1);
    scenario.beside(mate, &format!("<u^u{PAUSE}{PAUSE}")).shows("o1o");
    assert_eq!(scenario.outcome(), None);
    scenario.beside(mate, &format!("cv<v{PAUSE}{PAUSE}{PAUSE}"));
    assert_eq!(scenario.outcome(), Some("complete"));
}

#[test]
fn crew_serves_a_call_at_a_counter() {
    let mut scenario = Scenario::new("a..#AAA .2.=1.. ...#... .......");
    scenario.beside(&mut *bot("crew", 1), &format!("<c{PAUSE}"));
    assert!(scenario.state.loose.at(Cell::new(1, 3)).is_some());
}

#[test]
fn called_from_the_racks_side_crew_waits_across_the_counter() {
    let mut scenario = Scenario::new("a..#AAA ..1=... ...#..2 .......");
    scenario.beside(&mut *bot("crew", 1), ">c....................").shows("a..#AAA ..1=2..");
}

#[test]
fn where_the_keys_are_taught_the_last_piece_waits_for_the_learner() {
    let (mut scenario, mate) = (campaign(2).next().unwrap(), &mut *bot("crew", 1));
    assert_eq!(scenario.beside(mate, &PAUSE.repeat(8)).state.placed.len(), 2);
    assert_eq!(scenario.beside(mate, &PAUSE.repeat(4)).outcome(), Some("complete"));
}

#[test]
fn beside_a_person_crew_acts_four_times_a_second() {
    Scenario::new("a...........2 1. AAA")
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
        let scenario = Scenario::with(
            &String::from_iter(&symbols),
            &bench(if round % 2 == 0 { "heavy = 'xz'" } else { "" }),
        );
        let map = &scenario.game.level.map;
        let regions = map.size().regions(|cell| map.is_floor(cell), Cell::neighbours);
        if regions.len() == 1
            && Level::read(&scenario.game.level.to_string(), &mut Diagnostics::default()).is_some()
        {
            played += 1;
            let outcome = scenario.finish(&["crew"; 4], 0).outcome();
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
    let mut scenario = Scenario::new("a1__.# .2#### AAA!##");
    scenario.play("< u > t . . . .").shows("a1__*#");
    let scenario = scenario.finish(&["crew", "crew"], 0);
    assert_eq!((scenario.outcome(), scenario.sheet().left_over), (Some("complete"), 1));
    assert!(scenario.sheet().seconds_left > 40);
}

fn has_emitted(scenario: &Scenario, kind: EventKind) -> bool {
    scenario.events.iter().any(|event| event.id == kind.id())
}

#[test]
fn crew_throws_a_fragile_piece_only_to_someone_who_catches_it() {
    let scenario = Scenario::new("f1___..... ##___.AAA2").finish(&["crew", "crew"], 0);
    assert!(has_emitted(&scenario, EventKind::Caught));
    assert_eq!((scenario.outcome(), scenario.sheet().wasted), (Some("complete"), 0));
}

#[test]
fn crew_relays_a_piece_through_a_third_region_before_it_burns() {
    let scenario = Scenario::with("a1=.....=3AAA ###2....#####", "[heat]\nburn_seconds = 2");
    let scenario = scenario.finish(&["crew"; 3], 0);
    assert_eq!((scenario.outcome(), scenario.sheet().lost), (Some("complete"), 0));
}

#[test]
fn crew_snatches_a_piece_off_the_ice_as_it_slides_by() {
    let mut scenario = Scenario::new("a1.******.AAA");
    scenario.play("< u > t . . . .").shows("a.1...*...AAA");
    let scenario = scenario.finish(&["crew"], 0);
    assert_eq!((scenario.outcome(), scenario.state.counters.taken), (Some("complete"), 1));
}

#[test]
fn crew_slides_into_the_dark_to_find_a_rack() {
    let scenario = Scenario::with("a****1AAA", "[darkness]").finish(&["crew"], 0);
    assert_eq!(scenario.outcome(), Some("complete"));
}

#[test]
fn crew_boards_a_platform_beside_a_person_who_stops_at_its_edge() {
    let plan = structure("xxx", "wood = 'x'\nheavy = 'x'") + "[platforms]\ndock_seconds = 4";
    let mut scenario = Scenario::with("h.1.MM---.AAA ..2.MM---....", &plan);
    scenario.beside(&mut *bot("crew", 1), &format!("<<u....>..>..>..{}", &PAUSE[..28]));
    assert_eq!((scenario.state.crew[0].cell, scenario.holds(0)), (Cell::new(0, 7), true));
}

#[test]
fn crew_takes_a_piece_that_a_person_has_left_on_a_counter_and_stands_by() {
    let mut scenario = Scenario::with("a1=..2AAA", "[heat]");
    assert_eq!(
        scenario.beside(&mut *bot("crew", 1), &format!("<u>u{PAUSE}")).outcome(),
        Some("complete")
    );
}

#[test]
fn crew_lets_go_of_a_piece_that_would_burn_only_when_a_person_is_there() {
    let (mut scenario, mate) =
        (Scenario::with("a2=#AAA ##.1... #######", "[heat]"), &mut *bot("crew", 1));
    assert!(scenario.beside(mate, &PAUSE.repeat(3)).holds(1));
    assert!(scenario.shows_prompt("workshop-offers"));
    assert!(scenario.beside(mate, "<^........u").holds(0));
}

#[test]
fn crew_pushes_past_a_creature_that_cannot_move() {
    let scenario = Scenario::new("a1.#AAA #.R=2.. #######").finish(&["crew", "crew"], 0);
    assert_eq!(scenario.outcome(), Some("complete"));
}

#[test]
fn crew_matches_a_persons_plate_and_button() {
    let mut porch = Scenario::new("1P.|.a 2..### P..###");
    assert!(has_emitted(porch.beside(&mut *bot("crew", 1), ">............"), EventKind::DoorsOpen));
    let (mut yard, mate) = (Scenario::new("@1...2..@ Y######## a"), &mut *bot("crew", 1));
    assert!(has_emitted(yard.beside(mate, "<u............u...."), EventKind::GatesSwitch));
}

#[test]
fn two_bots_put_a_heavy_piece_down_to_switch_the_gates() {
    let scenario = Scenario::with(
        "###h### #.....# ###X### @1...2@ ....... ###Y### ..AAA.. .......",
        &structure("xxx", "wood = 'x'\nheavy = 'x'"),
    );
    assert_eq!(scenario.finish(&["crew", "crew"], 0).outcome(), Some("complete"));
}

#[test]
fn a_novice_acts_at_most_three_times_a_second_and_one_step_in_twenty_is_wrong() {
    let mut level = (*Scenario::new("a...1 AAA..").game.level).clone();
    level.info.seconds = 750;
    let scenario = Scenario::of(level, &[]);
    let mut novice = bot("novice", 0);
    let mut state = scenario.state.clone();
    let actions = Vec::from_iter((0..6000).map(|tick| {
        state.tick = tick;
        novice.act(&scenario.game.view(&state), Seat { index: 0, people: 0 })
    }));
    let acts = |ticks: &[Action]| ticks.iter().filter(|&&action| action != Action::Wait).count();
    assert_eq!(actions.windows(8).map(acts).max(), Some(3));
    let right = actions.iter().filter(|&&action| action == Action::Step(Dir::Left));
    assert!((70..130).contains(&(acts(&actions) - right.count())));
}

#[test]
fn a_lone_builder_moves_as_forecast_on_every_kind_of_floor() {
    let mut rng = Rng::new(2, Stream::Level);
    for _ in 0..200 {
        let floors = Vec::from_iter("...#_=:~G*UV<>TSO".chars());
        let mut row = || String::from_iter((0..6).map(|_| rng.pick(&floors)));
        let mut scenario =
            Scenario::new(&format!("{} {} 1.M--. {} {}", row(), row(), row(), row()));
        let (level, start) = (scenario.game.level.clone(), scenario.state.clone());
        let mut walker = Some(Walker::of(&start.crew[0]));
        while let Some(before) = walker.filter(|walker| walker.ahead < 100) {
            let step = rng.choose([None].into_iter().chain(Dir::STRAIGHT.map(Some))).unwrap();
            walker = before.tick(&KnownWorld::full(&level, &start), step, false);
            scenario.step(vec![step.map_or(Action::Wait, Action::Step)]);
            let builder = Some(scenario.state.crew[0]).filter(|builder| builder.away == 0);
            assert_eq!(
                walker.map(|walker| walker.cell),
                builder.map(|builder| builder.cell),
                "{level}"
            );
        }
    }
}

#[test]
fn crew_throws_over_a_pit_only_where_that_beats_the_way_round() {
    let throws = |pit_rows| {
        let map = format!("a1___2AAA {}#........", "#.___.### ".repeat(pit_rows));
        let scenario = Scenario::new(&map).finish(&["crew", "crew"], 0);
        assert_eq!(scenario.outcome(), Some("complete"));
        has_emitted(&scenario, EventKind::Caught)
    };
    assert_eq!([0, 8].map(throws), [false, true]);
}

#[test]
fn crew_takes_the_lantern_to_look_for_a_rack_but_leaves_it_to_a_person() {
    let takes_it = |people| {
        let (mut scenario, mut mate) =
            (Scenario::with("L2..........a #AAA1", "[darkness]"), bot("crew", 1));
        (0..8).any(|_| {
            let action = mate.act(&scenario.game.view(&scenario.state), Seat { index: 1, people });
            scenario.step(vec![Action::Wait, action]);
            scenario.state.crew[1].hands.stand().is_some()
        })
    };
    assert_eq!([0, 1].map(takes_it), [true, false]);
}

#[test]
fn a_hammer_is_put_back_when_the_only_nails_are_in_another_yard() {
    let mut scenario =
        Scenario::with("H.1.=.2.H a...#.AAA ....#.AAA", &structure("xxx yyy", "wood = 'xy'"));
    scenario.play("< < u");
    assert_eq!(scenario.finish(&["novice"; 2], 0).outcome(), Some("complete"));
}
