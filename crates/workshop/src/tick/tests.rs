//! The rules of play.

use baldosa_core::Game;

use crate::builder::Hands;
use crate::scenario::{Scenario, structure};

#[test]
fn toward_a_wall_or_a_pit_a_builder_only_turns() {
    Scenario::new("_1#").play("< > ^").shows("_1#");
}

#[test]
fn builders_follow_each_other_even_in_a_ring() {
    Scenario::new("123.").play(">>>").shows(".123");
    Scenario::new("12 43").play(">v<^").shows("41 32");
    Scenario::new("123#").play(">>>").shows("123#");
}

#[test]
fn a_contested_cell_goes_to_a_seat_that_rotates() {
    Scenario::new("1.2").play("><").shows(".12");
    Scenario::new("1.2").play(".. ><").shows("12.");
}

#[test]
fn half_a_second_of_pushing_swaps_places() {
    Scenario::new("12").play("> > >").shows("12").play(">").shows("21");
    Scenario::new("12").play(">< >< >< ><").shows("21");
    Scenario::new("12").play("> > > ^ > > >").shows("12");
}

#[test]
fn a_rack_takes_back_only_its_own_kind_and_a_bin_anything() {
    let mut scenario = Scenario::new("a1b .%.");
    scenario.play("< u u u v u < u > u > >").shows("a1b .%.");
    assert_eq!(
        (scenario.state.counters.returned, scenario.sheet().left_over, scenario.sheet().wasted),
        (2, 1, 0)
    );
}

#[test]
fn a_dropped_piece_goes_to_the_nearest_free_cell() {
    Scenario::new("#a## .1#.").play("^ u v u ^ u v u").shows("#a## *1#.");
}

#[test]
fn a_counter_holds_one_piece_for_either_side() {
    let mut scenario = Scenario::new("a1=2");
    scenario.play("< u > u").shows("a1*2").play(".< .u").shows("a1=2");
    assert!(scenario.holds(1));
}

#[test]
fn two_who_reach_for_one_piece_get_one_piece_and_no_surprise() {
    let mut scenario = Scenario::new("a1=2 #.#a");
    scenario.play("< u > u .v .u .^ .u .<").shows("a1*2").play("uu");
    assert_eq!(
        (scenario.holds(0), scenario.holds(1), scenario.state.loose.count()),
        (false, true, 1)
    );
}

#[test]
fn a_piece_is_set_down_around_its_handle_and_can_be_lifted() {
    let mut scenario = Scenario::new("AAA AAA a1.");
    scenario.play("< u ^ u").shows("AAA o1o a..").play("< u").shows("AAA 1AA a..");
    assert_eq!(scenario.state.counters.wrong_placements, 1);
}

#[test]
fn sticking_out_is_refused_freely_and_colliding_at_a_cost() {
    let mut scenario = Scenario::with("AAAAA a1...", &structure("xxx", "wood = 'x'"));
    scenario.play("< u ^ < u").shows("1AAAA a....").play("> > u v < < u ^ u").shows("A1ooA a....");
    assert_eq!((scenario.holds(0), scenario.state.counters.wrong_placements), (true, 1));
}

#[test]
fn pieces_rotate_and_mirror_in_the_hand() {
    let mut scenario = Scenario::with("AAAA AAAA l1..", &structure("xxx x..", "wood = 'x'"));
    scenario.play("< u ^ ^ < r u").shows("1ooA oAAA");
    let mut scenario = Scenario::with("AAAA AAAA l1..", &structure("xxx ..x", "wood = 'x'"));
    scenario.play("< u ^ ^ > r m u").shows("oo1A AAoA");
    assert_eq!(scenario.outcome(), Some("complete"));
}

#[test]
fn a_throw_flies_four_cells_over_counters_pits_and_full_hands() {
    let mut scenario = Scenario::new("a1=_2.. ####a##");
    scenario.play("<v uu > t").shows("a1~_2..").wait(3).shows("a1=_2*.");
}

#[test]
fn a_throw_stops_before_a_wall_is_caught_or_is_wasted() {
    Scenario::new("a1#").play("< u > t <").shows("a1#").play("u").shows("a1#");
    Scenario::new("a.1.#").play("< u > t . .").shows("a.1*#");
    assert!(Scenario::new("a1=2.").play("< u > t .").holds(1));
    assert_eq!(Scenario::new("a1____").play("< u > t . . .").sheet().wasted, 1);
}

#[test]
fn a_heavy_piece_moves_only_with_a_helper_within_two_steps() {
    let mut scenario = Scenario::new("h1..2...");
    scenario.play("< u >u t").shows("h1..2...").play(".< .u >> >> >>").shows("h..1.2..");
    scenario.play(".. .> .. .>").shows("h..1.2..");
    assert!(matches!(scenario.state.crew[0].hands, Hands::Leading(..)));
    scenario.play(".u <.").shows("h.1*.2..");
}

#[test]
fn two_steps_do_not_reach_through_a_wall() {
    let mut scenario = Scenario::new("h1#2");
    assert_eq!(scenario.play("< u .u").state.crew[1].hands, Hands::Empty);
}

#[test]
fn a_heavy_piece_cannot_be_inched_along_alone() {
    let mut scenario = Scenario::new("h1.2");
    scenario.play("< u .u v u").play("> . .> .. <").shows("h1.2").play("> . <").play("> . v");
    let before = scenario.state.loose.clone();
    scenario.play("< u u").play("> u u");
    assert_eq!((scenario.state.loose.count(), &scenario.state.loose), (1, &before));
}

#[test]
fn a_swap_that_parts_the_carriers_drops_their_piece() {
    let mut scenario = Scenario::new("h1.23");
    scenario.play("< u .u ..< ..< ..< ..<").shows("h1.32");
    assert_eq!((scenario.holds(0), scenario.state.loose.count()), (false, 1));
}

#[test]
fn the_level_ends_by_itself_only_when_exact_and_tidy() {
    let mut scenario = Scenario::new("AAA a1%");
    scenario.play("< u v u < u ^ u");
    assert_eq!(scenario.outcome(), None);
    assert_eq!(scenario.play("v u").outcome(), Some("complete"));
    assert_eq!(Scenario::new("AAA b1%").play("< u ^ u").outcome(), None);
}

#[test]
fn the_bell_needs_two_rings_close_together_and_flights_land_first() {
    assert_eq!(Scenario::new("!1").play("< u").wait(24).play("u").outcome(), None);
    assert_eq!(Scenario::new("1!2").play(">< uu").outcome(), None);
    let mut scenario = Scenario::new("!1a2.....");
    scenario.play("<< .u u> ut");
    assert_eq!((scenario.outcome(), scenario.sheet().left_over), (Some("incomplete"), 1));
}

#[test]
fn doubled_time_lasts_longer_but_scores_from_the_standard_limit() {
    let level = (*Scenario::new("1").game.level).clone();
    let mut standard = Scenario::of(level.clone(), &[]);
    assert_eq!(
        (standard.wait(479).outcome(), standard.wait(1).outcome()),
        (None, Some("incomplete"))
    );
    let mut doubled = Scenario::of(level, &[("time", "double"), ("pace", "slow")]);
    assert_eq!(doubled.wait(81).sheet().seconds_left, 49);
    assert_eq!((doubled.wait(878).outcome(), doubled.sheet().seconds_left), (None, 0));
    assert_eq!(doubled.game.tick_length(&doubled.state).as_micros(), 187_500);
}

#[test]
fn the_last_level_goes_on_for_a_minute_of_overtime() {
    let mut level = (*Scenario::new("1").game.level).clone();
    level.info.scoring = 27;
    let mut scenario = Scenario::of(level, &[]);
    assert_eq!(
        (scenario.wait(480).sheet().overtime, scenario.wait(1).sheet().overtime),
        (false, true)
    );
    assert_eq!(
        (scenario.wait(478).outcome(), scenario.wait(1).outcome()),
        (None, Some("incomplete"))
    );
}

#[test]
fn pieces_match_slots_one_to_one_by_precision_then_material() {
    // A wood and a brick bar each cover a third of one large wood slot's end.
    let mut scenario = Scenario::with("AAAAAAA b1...a#", &structure(".xxxxx", "wood = 'x'"));
    scenario.play("< u ^ u v > > > > u ^ > u");
    let sheet = serde_json::to_value(scenario.sheet()).unwrap();
    let piece = serde_json::json!({"precision": 33, "material": true, "orientation": true, "size": false, "heavy": false});
    assert_eq!(
        (&sheet["structures"][0]["pieces"], &sheet["left_over"]),
        (&serde_json::json!([piece]), &1.into())
    );
}

#[test]
fn a_heavy_slot_matches_only_a_heavy_piece() {
    let heavy = structure("xxx", "wood = 'x'\nheavy = 'x'");
    let light = Scenario::with("AAA a1.", &heavy).play("< u ^ u").sheet();
    assert_eq!((light.structures[0].pieces.len(), light.left_over), (0, 1));
    let shared = Scenario::with("AAA h12", &heavy).play("< u .u ^ u").sheet();
    assert!(shared.structures[0].pieces[0].heavy);
}

#[test]
fn stars_come_from_the_levels_scores() {
    let stars = |marks| {
        let mut level = (*Scenario::new("AAA a1.").game.level).clone();
        level.info.stars = vec![marks];
        let mut scenario = Scenario::of(level, &[]);
        scenario.play("< u ^ u");
        (scenario.game.score(&scenario.state), scenario.game.stars(&scenario.state))
    };
    assert_eq!(
        [stars([540, 541]), stars([539, 540]), stars([1, 539])],
        [(539, 1), (539, 2), (539, 3)]
    );
}

#[test]
fn a_fragile_piece_survives_only_a_catch_or_a_counter() {
    let wasted = |map, ticks| Scenario::new(map).play(ticks).sheet().wasted;
    let broken = [wasted("f1.", "< u > u"), wasted("f1.....", "< u > t . . . .")];
    let whole = [
        wasted("f1=", "< u > u"),
        wasted("f1..=#", "< u > t . . ."),
        wasted("f1..2", "< u > t . . ."),
    ];
    assert_eq!((broken, whole), ([1; 2], [0; 3]));
}

#[test]
fn a_key_slot_matches_only_a_key_piece_and_a_lost_one_is_counted() {
    let plan = structure("xxx", "wood = 'x'\nkey = 'x'");
    let matched =
        |map| Scenario::with(map, &plan).play("< u ^ u").sheet().structures[0].pieces.len();
    assert_eq!([matched("AAA a1."), matched("AAA k1.")], [0, 1]);
    let key_lost = |map| Scenario::new(map).play("< u > t . .").sheet().key_lost;
    assert_eq!([key_lost("a1_"), key_lost("k1_")], [0, 1]);
}

#[test]
fn a_stage_is_hidden_until_the_one_before_has_a_piece_in_every_slot_even_a_rough_one() {
    let lists = "wood = 'xy'\nstages = ['x', 'y']";
    let mut scenario = Scenario::with("a1AAAA ..AAAA", &structure("xxx. yyy.", lists));
    let shown = |scenario: &Scenario| scenario.described().matches("\"state\"").count();
    assert_eq!(shown(&scenario), 1);
    scenario.play("< u > > > u");
    assert_eq!((scenario.state.placed[0].fills, shown(&scenario)), (None, 2));
    assert_eq!(scenario.events.last().unwrap().id, "workshop-next-stage");
}
