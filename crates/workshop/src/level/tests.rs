//! The level format.

use baldosa_core::observe::{FieldOfView, Observer as _};
use baldosa_core::{Action as _, Game, Rng, Seat, Stream};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::action::Action;
use crate::game::Workshop;
use crate::scenario::{Scenario, bot, built_in};
use crate::view::Observer;

const SAMPLE: &str = "\
format = 1
name = { en = 'Shelf', es = 'Estante' }
scoring = 2
seconds = 60
map = '''
#a#####
#1.AAA#
#2.AAA#
#######
'''
[racks]
a = { shape = 'bar', material = 'wood' }
[[structure]]
name = { en = 'Shelf', es = 'Estante' }
site = 'A'
blueprint = '''
xxx
yyy
'''
wood = 'xy'
";

fn read(text: &str) -> (Option<Level>, Diagnostics) {
    let mut found = Diagnostics::default();
    (Level::read(text, &mut found), found)
}

fn read_structure(text: &str) -> Option<Level> {
    let mut found = Diagnostics::default();
    let level = Workshop::read_structure(text, 1, &mut found);
    assert_eq!(level.is_none(), found.has_errors());
    level
}

#[test]
fn each_error_has_its_code_and_position() {
    let second = "wood = 'xy'\n[[structure]]\nname = { en = 'A', es = 'A' }\nsite = 'A'\nblueprint = 'zzz'\nwood = 'z'";
    let heavy =
        [("'wood' }", "'wood', heavy = true }"), ("wood = 'xy'", "wood = 'xy'\nheavy = 'xy'")];
    type Edits<'a> = &'a [(&'a str, &'a str)];
    let cases: &[(Edits<'_>, &str, usize, usize)] = &[
        (&[("scoring = 2", "scoring = ")], "syntax", 3, 11),
        (&[("format = 1", "format = 2")], "newer-version", 1, 10),
        (&[("scoring = 2", "scoring = 2\ncolour = 3")], "unknown-key", 4, 1),
        (&[("'wood' }", "'wood', havy = true }")], "unknown-key", 12, 41),
        (&[("scoring = 2\n", "")], "missing-key", 1, 1),
        (&[("scoring = 2", "scoring = 28")], "bad-value", 3, 11),
        (&[("'bar'", "'ring'")], "bad-value", 12, 15),
        (&[("#2.", "#2;")], "unknown-symbol", 8, 3),
        (&[("#2.", "#2z")], "unknown-symbol", 8, 3),
        (&[("wood = 'xy'", "wood = 'x'")], "unknown-symbol", 18, 1),
        (&[("#2.", "#21")], "duplicate-start", 8, 3),
        (&[("#2.", "#3.")], "too-few-starts", 8, 2),
        (&[("#2.", "#..")], "too-few-starts", 5, 7),
        (&[("yyy", "yy")], "unknown-shape", 18, 1),
        (&[("yyy", ".yyy")], "slot-off-site", 18, 2),
        (&[("#2.", "#2B")], "empty-site", 8, 3),
        (&[("wood = 'xy'", second)], "slots-overlap", 23, 8),
        (&[("wood = 'xy'", "wood = 'x'\nbrick = 'y'")], "unsupplied-slot", 18, 1),
        (&[("#a#####", "##a####"), ("#1.", "#1#")], "unreachable-rack", 6, 3),
        (&[("#1.", "#1#"), ("#2.", "#2=")], "unreachable-site", 17, 1),
        (&[("#2.", "#2P")], "broken-hazard", 8, 3),
        (
            &[("#1.", "P1|"), ("#2.", "#P#"), ("seconds", "min_crew = 1\nseconds")],
            "crew-too-small",
            18,
            1,
        ),
        (&[("#2.", "#2M")], "broken-hazard", 8, 3),
        (&[("#2.", "#2-")], "broken-hazard", 8, 3),
        (&[("#a#####", "Ha#####")], "unreachable-hammer", 17, 1),
        (&[("#######", "#G#####\n#_#####\n#_#####\n#_#####\n#.#####")], "no-way-back", 13, 2),
        (&[("wood = 'xy'", "wood = 'xy'\n[heat]\nburn_seconds = 1")], "bad-value", 22, 16),
        (&[("wood = 'xy'", "wood = 'xy'\nstages = ['x', 'z']")], "unknown-symbol", 21, 16),
        (&[("wood = 'xy'", "wood = 'xy'\nstages = ['x', 'xy']")], "bad-value", 21, 16),
        (&[("wood = 'xy'", "wood = 'xy'\nstages = 'x'")], "bad-value", 21, 10),
        (&[("wood = 'xy'", "wood = 'xy'\n[heat]\nburn = 3")], "unknown-key", 22, 1),
        (&[heavy[0], heavy[1], ("seconds", "min_crew = 1\nseconds")], "crew-too-small", 18, 1),
    ];
    for &(edits, code, line, column) in cases {
        let text =
            edits.iter().fold(SAMPLE.to_owned(), |text, (from, to)| text.replacen(from, to, 1));
        let (level, found) = read(&text);
        let first = found.iter().next().unwrap_or_else(|| panic!("{code} was not found"));
        assert_eq!((first.code, first.spans[0].line, first.spans[0].column), (code, line, column));
        let is_reachability = ["unsupplied", "unreachable", "no-way-back", "crew-too-small"]
            .iter()
            .any(|prefix| code.starts_with(prefix));
        assert_eq!(read_structure(&text).is_some(), is_reachability, "{code}");
        assert!(level.is_none() && found.iter().all(|other| other.code == code), "{found:?}");
    }
}

#[test]
fn a_site_may_be_supplied_across_a_counter_or_a_pit_but_not_a_wall() {
    let valid = |barrier| {
        read(&SAMPLE.replace("#1.AAA#", "#1#AAA#").replace("#2.AAA#", &format!("#.{barrier}AAA2")))
            .0
            .is_some()
    };
    assert_eq!(['=', '_', '#'].map(valid), [true, true, false]);
}

#[test]
fn a_table_for_a_hazard_that_is_not_on_the_map_gets_a_warning() {
    let (level, found) = read(&format!("{SAMPLE}[lava]"));
    assert!(level.is_some());
    assert_eq!(Vec::from_iter(found.iter().map(|found| found.code)), ["unused-table"]);
}

#[test]
fn a_door_that_only_a_larger_crew_can_open_is_no_way_back() {
    let map = "#a#####\n#1PAAA#\n#.PAAA3\n#|#####\n#2#####";
    let (_, found) = read(&SAMPLE.replace("#a#####\n#1.AAA#\n#2.AAA#", map));
    assert_eq!(Vec::from_iter(found.iter().map(|found| found.code)), ["no-way-back"]);
}

#[test]
fn an_indented_picture_reads_as_the_plain_one() {
    let indented = SAMPLE.replace("\n#", "\n  #").replace("#\n", "# \u{a0}\n");
    assert_eq!(read(&indented).0.unwrap(), read(SAMPLE).0.unwrap());
}

#[test]
fn the_campaign_is_valid_and_reads_back_from_print() {
    for (text, number) in built_in().zip(1..) {
        let (level, found) = read(text);
        assert_eq!(found, Diagnostics::default(), "level {number}");
        let level = level.unwrap();
        assert_eq!(
            (level.info.scoring, level.info.min_crew, level.map.starts.len()),
            (number, 2, 4)
        );
        assert_eq!(Level::from_spec(level.spec.clone()).as_ref(), Some(&level));
        assert_eq!(read_structure(text).as_ref(), Some(&level));
        assert_eq!(read(&level.to_string()).0, Some(level));
    }
}

/// Runs everything that a front end runs on a game: the bots, the rules, the scene and the
/// observer.
fn play_with_noise(level: Level, rng: &mut Rng) {
    let mut scenario = Scenario::of(level, &[]);
    let seats = scenario.state.crew.len();
    let mut bots = Vec::from_iter((0..seats).map(|seat| bot("crew", seat)));
    let (person, fov) = (Workshop::person("", rng.clone()), FieldOfView::Window(3));
    let mut observer = Observer::new(&scenario.game, fov);
    let mut out = vec![0; seats * fov.size().area() * Observer::PLANES];
    for tick in 0..100 {
        let view = scenario.game.view(&scenario.state);
        observer.observe(&view, &mut out);
        if tick % 25 == 0 {
            person.annotate(&view, Seat { index: 0, people: 1 }, &mut Workshop::scene(&view));
            Workshop::describe(&view);
        }
        let actions = bots.iter_mut().enumerate().map(|(index, bot)| match rng.one_in(4) {
            true => rng.pick(Action::ALL).0,
            false => bot.act(&view, Seat { index, people: 0 }),
        });
        let actions = actions.collect();
        scenario.step(actions);
    }
    scenario.game.stats(&scenario.state);
}

#[test]
fn a_level_that_fails_only_the_reachability_checks_is_safe_to_play() {
    let (mut rng, mut codes) = (Rng::new(1, Stream::Level), std::collections::BTreeSet::new());
    let symbols = Vec::from_iter("....####__=**OG~>+TS?aHLWR".chars());
    for round in 0..400 {
        let map =
            ["xxxxxxx x1xAAAx xxxAAAx x2xxxxx", "xPx|xxx x1xAAAx xx#AAA# xPxxx2x", "1xAAA xxAAA"];
        let fill = |symbol| match symbol {
            'x' => rng.pick(&symbols),
            ' ' => '\n',
            symbol => symbol,
        };
        let map = String::from_iter(map[round % 3].chars().map(fill));
        let text = SAMPLE.replace("#a#####\n#1.AAA#\n#2.AAA#\n#######", &map);
        let text = format!("min_crew = 1\n{text}{}", rng.pick(&["", "heavy = 'x'", "[darkness]"]));
        let (valid, found) = read(&text);
        if let Some(level) = read_structure(&text).filter(|_| valid.is_none()) {
            codes.extend(found.iter().map(|error| error.code));
            play_with_noise(level, &mut rng);
        }
    }
    assert_eq!(codes.len(), 6, "every kind of reachability error was played: {codes:?}");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 1500, failure_persistence: None, ..Default::default() })]

    #[test]
    fn an_edited_level_has_an_error_or_reads_back_from_print(
        text in prop::sample::select(Vec::from_iter(built_in())),
        edits in prop::collection::vec((any::<prop::sample::Index>(), "[.#^_=%!a-dAWPM*G|@HL?1-5 \"'\nñ]?"), 1..3),
    ) {
        let mut symbols: Vec<char> = text.chars().collect();
        for (at, patch) in edits {
            let at = at.index(symbols.len());
            symbols.splice(at..=at, patch.chars());
        }
        let text = String::from_iter(symbols);
        let (level, found) = read(&text);
        prop_assert_eq!(level.is_none(), found.has_errors());
        prop_assert!(Workshop::sketch(&text).is_some() || level.is_none());
        prop_assert_eq!(level.as_ref().and_then(|level| read(&level.to_string()).0), level);
    }
}
