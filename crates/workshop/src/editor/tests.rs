use baldosa_core::generator::{Tuning, read_without_warnings};
use baldosa_core::{Cell, Diagnostics, Game, msg};

use super::*;
use crate::game::Workshop;

const NOTED: &str = "# Above all.
format = 1
name = { en = 'Shed', es = 'Galpón' }
scoring = 5
seconds = 90 # Tight.
map = '''
  #a##b#
  1AAA:%
  2AAA.!
  '''

[stars]
2 = [10, 20]

[racks]
a = { shape = 'bar', material = 'wood' }
# A decoy.
b = { shape = 'T', material = 'metal' }

[[structure]] # The only one.
name = { en = 'Shelf', es = 'Estante' }
site = 'A'
blueprint = '''
xxx
yyy
'''
wood = 'xy'
";

fn try_paint(text: &str, tool: &str, cells: &[[i16; 2]]) -> Result<String, Message> {
    let cells = cells.iter().map(|&[row, col]| Cell::new(row, col)).collect();
    edit(text, &Edit::Paint { tool: tool.to_owned(), cells })
}

fn paint(text: &str, tool: &str, cells: &[[i16; 2]]) -> String {
    try_paint(text, tool, cells).unwrap()
}

fn try_set(text: &str, key: &str, value: &str) -> Result<String, Message> {
    edit(text, &Edit::Set { key: key.to_owned(), value: value.to_owned() })
}

fn set(text: &str, key: &str, value: &str) -> String {
    try_set(text, key, value).unwrap()
}

fn is_flawless(text: &str) -> bool {
    read_without_warnings::<Workshop>(text).is_some()
}

#[test]
fn a_slot_and_the_rack_that_it_then_asks_for_make_the_blank_level_valid() {
    let slotted =
        paint(EDITOR.blank, "slot bar large brick heavy", &[7, 8, 9, 10, 11].map(|col| [3, col]));
    assert!(
        slotted.contains("'''\n.....\naaaaa\n'''\nbrick = \"a\"\nheavy = \"a\"\n"),
        "{slotted}"
    );
    let toolbox = toolbox(&slotted, &Choices::new());
    let needed =
        toolbox.palette.iter().find(|section| section.title == msg!("workshop-edit-needed"));
    assert!(!is_flawless(&slotted));
    assert!(is_flawless(&paint(&slotted, &needed.unwrap().tools[0].id, &[[0, 3]])));
}

#[test]
fn a_change_touches_only_its_own_value() {
    assert_eq!(set(NOTED, "seconds", "120"), NOTED.replace("= 90 #", "= 120 #"));
    assert_eq!(set(NOTED, "stars.2.1", "25"), NOTED.replace("20]", "25]"));
    assert_eq!(paint(NOTED, "=", &[[2, 4]]), NOTED.replace(".!\n  '''", "=!\n'''"));
    assert_eq!(paint(NOTED, "#", &[[0, 0]]), NOTED);
}

#[test]
fn a_rack_that_is_erased_and_painted_again_keeps_its_definition() {
    let twins = NOTED.replace("'T', material = 'metal'", "'bar', material = 'wood', turns = 1");
    let repainted = paint(&paint(&twins, "#", &[[0, 4]]), "rack bar small wood", &[[0, 4]]);
    assert_eq!(repainted, twins.replace("!\n  '''", "!\n'''"));
    assert!(toolbox(&twins, &Choices::new()).tools().any(|tool| tool.id == "b"));
}

#[test]
fn a_hazard_that_is_erased_and_painted_again_keeps_its_settings() {
    let flooded = set(&paint(NOTED, "~", &[[2, 4]]), "lava.flood_seconds", "9");
    assert!(flooded.contains("\n[lava]\nflood_seconds = 9\n"), "{flooded}");
    assert_eq!(paint(&paint(&flooded, "eraser", &[[2, 4]]), "~", &[[2, 4]]), flooded);
}

#[test]
fn an_unused_table_is_removed_on_request_but_its_comments_stay() {
    let walled = set(&paint(NOTED, "#", &[[0, 4]]), "racks.b", "false");
    assert!(!walled.contains("metal") && walled.ends_with("\n# A decoy.\n"), "{walled}");
    assert_eq!(set(&format!("{NOTED}[lava]\n"), "lava", "false"), NOTED);
    assert_eq!(set(&set(NOTED, "heat", "true"), "heat", "false"), NOTED);
    assert!(try_set(NOTED, "racks.a", "false").is_err());
}

#[test]
fn a_new_rack_takes_an_unused_letter_when_every_letter_is_defined() {
    let unused = ('c'..='z').map(|letter| format!("{letter}.shape = 'T'\n"));
    let full = NOTED.replace("# A decoy.\n", &String::from_iter(unused));
    let painted = paint(&full, "rack bar small brick", &[[0, 0]]);
    assert!(painted.contains("ca##b#") && painted.contains("brick"), "{painted}");
}

#[test]
fn slots_stay_where_they_are_when_the_map_and_their_site_grow() {
    let grown = paint(&paint(NOTED, ".", &[[1, -1]]), "A", &[[0, 3], [-1, 1]]);
    let slots = Level::sketch_text(&grown).unwrap().info.slots;
    assert_eq!(
        Vec::from_iter(slots.iter().map(|slot| slot.cells[0])),
        [Cell::new(2, 2), Cell::new(3, 2)]
    );
}

#[test]
fn the_eraser_takes_a_whole_slot_before_the_floor_under_it() {
    let erased = paint(NOTED, "eraser", &[[2, 1], [2, 2]]);
    assert_eq!(erased, NOTED.replace("yyy\n", "").replace("'xy'", "\"x\""));
    assert!(paint(&erased, "eraser", &[[2, 1]]).contains("2.AA.!"));
}

#[test]
fn an_erased_slot_leaves_its_stage() {
    let erased = paint(&format!("{NOTED}stages = ['x', 'y']\n"), "eraser", &[[2, 1]]);
    assert!(erased.ends_with("stages = ['x', \"\"]\n"), "{erased}");
    assert!(Workshop::read(&erased, &mut Diagnostics::default()).is_some());
}

#[test]
fn a_slot_away_from_any_site_begins_a_structure_which_goes_with_its_site() {
    let row = [[3, 4], [3, 5], [3, 6]];
    let two = paint(NOTED, "slot bar small wood", &row);
    assert!(two.contains("site = \"B\"") && is_flawless(&two), "{two}");
    assert!(!paint(&two, " ", &row).contains("\"B\""));
}

#[test]
fn a_start_moves_and_a_new_size_of_crew_gets_star_scores() {
    assert!(paint(NOTED, "1", &[[2, 4]]).contains("  .AAA:%\n  2AAA1!"));
    assert!(paint(NOTED, "3", &[[2, 4]]).contains("2 = [10, 20]\n3 = [10, 20]\n"));
    let tuning = Tuning { seconds: 60, stars: vec![(2, [1, 2])] };
    let tuned = edit(NOTED, &Edit::Tune(tuning)).unwrap();
    assert_eq!(tuned, NOTED.replace("90", "60").replace("10, 20", "1, 2"));
}

#[test]
fn a_hint_is_given_in_both_languages_or_in_none() {
    let hinted = set(NOTED, "hint.es", "¡\"Ojo\"!");
    assert!(is_flawless(&hinted) && hinted.matches("Ojo").count() == 2, "{hinted}");
    assert_eq!(set(&set(&hinted, "hint.es", ""), "hint.en", ""), NOTED);
}

#[test]
fn star_scores_are_removed_only_by_their_flag() {
    assert!(["", " ", "1e"].iter().all(|wrong| try_set(NOTED, "stars.2.1", wrong).is_err()));
    assert!(!set(NOTED, "stars", "false").contains("stars"));
    assert!(set(EDITOR.blank, "stars", "true").contains("[stars]\n2 = [0, 0]"));
    assert!(set(EDITOR.blank, "stars.2.0", "100").contains("[stars]\n2 = [100, 100]"));
}

#[test]
fn a_name_cannot_be_emptied_but_a_file_with_an_empty_one_is_valid() {
    for key in ["name.en", "name.es", "structure.0.name.en"] {
        assert!(["", " \u{200b}"].iter().all(|blank| try_set(NOTED, key, blank).is_err()), "{key}");
    }
    let mut found = Diagnostics::default();
    let level = Workshop::read(&NOTED.replace("Shed", "").replace("Estante", " "), &mut found);
    assert!(level.is_some());
    assert_eq!(Vec::from_iter(found.iter().map(|warning| warning.code)), ["empty-name"; 2]);
}

#[test]
fn what_the_format_cannot_hold_is_refused() {
    assert!(try_paint(NOTED, "#", &[[0, 64]]).is_err());
    assert!(try_paint("map = '.'", " ", &[[0, 0]]).is_err());
    assert!(try_paint(NOTED, "slot T small wood", &[[1, 1], [1, 2], [1, 3]]).is_err());
    assert!(try_paint("map = '.'\nracks = 3", "rack T small wood", &[[0, 0]]).is_err());
}
