//! Links: what they carry, and what is said of one that cannot be read.

use baldosa_arcade::{Challenge, Link, Occupant, Playback};
use baldosa_core::{Message, msg};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

const REPLAY: &str = include_str!("golden/workshop-5-1.json");

fn level(text: &str) -> Link {
    Link::Level { game: "snake".into(), name: "año.txt".into(), text: text.into() }
}

fn packed(json: &[u8]) -> String {
    let compressed = miniz_oxide::deflate::compress_to_vec_zlib(json, 9);
    format!("#/link/1.{}.end", URL_SAFE_NO_PAD.encode(compressed))
}

#[test]
fn each_kind_comes_back_whole_however_it_was_pasted() {
    let replay = Playback::read("replay", REPLAY).unwrap().replay().clone();
    let challenge = Link::Challenge(Challenge::of(&replay, "Ñu"));
    for link in [level("4,4\n1,2,2\n;\n"), Link::Replay(replay), challenge] {
        let fragment = link.fragment().unwrap();
        for (at, gap) in [(0, ""), (30, "\r\n  "), (3, "\n> "), (30, "%0D%0A%3E%20")] {
            let (start, end) = fragment.split_at(at);
            let pasted = format!("see <https://a.example/b/{start}{gap}{end}>.");
            assert!(Link::is_in(&pasted) && Link::read(&pasted).as_ref() == Ok(&link), "{pasted}");
        }
    }
}

#[test]
fn a_link_of_version_1_still_opens() {
    let link = "#/link/1.eNptT1sOgjAQvApZfzTABzExhEt4AOSjwRVJlrbpA5XHufz3ZG4lxpgwP-3MzmZnRqivgghlg1CMYJ0wLnwa0bEAvai971Lth4EQEjCe0EKRJUDYI7Hj0hrrUntD1Dx3eOd1iNN_xCc5bY87pVT0ekbqg4m1wL7eeE0LJIjlpvptLsaVGxzAonOtbDjjOAeGZ07LyLN8nyegSTzQ8LQEza-SUAVbrQy3PXAtufSGeX4DoNdZvA.end";
    let Ok(Link::Challenge(challenge)) = Link::read(link) else { panic!("not a challenge") };
    assert_eq!((challenge.score, challenge.seed()), (61, 111_181_838));
    assert_eq!(challenge.config().unwrap().source.game.about.id, "vacuum-puzzle");
}

#[test]
fn no_cut_and_no_changed_character_is_misread() {
    let link = level("4,4;5,5\n1,2,2;1,3,5\n3,6,8\n");
    let fragment = link.fragment().unwrap();
    for at in "#/link/".len()..fragment.len() {
        assert_eq!(Link::read(&fragment[..at]), Err(msg!("link-cut")));
        for other in ["", "A", "z", "é"] {
            let changed = Link::read(&[&fragment[..at], other, &fragment[at + 1..]].concat());
            assert!(changed.is_err() || changed == Ok(link.clone()), "{at} {other}");
        }
    }
}

#[test]
fn each_fault_has_its_own_message() {
    let cases: [(String, Message); 6] = [
        ("https://a.example/#/room/ABCD".into(), msg!("not-a-link")),
        ("#/link/2.AAAA.end".into(), msg!("newer-link", version = 2, known = 1)),
        ("#/link/1.AAAA.end".into(), msg!("link-damaged")),
        (packed(br#"{"program":"sh"}"#), msg!("link-damaged")),
        (packed(&vec![b' '; 4 << 20]), msg!("link-too-large", kib = 256)),
        (format!("#/link/1.{}.end", "A".repeat(9000)), msg!("link-too-long", characters = 7500)),
    ];
    cases.into_iter().for_each(|(text, message)| assert_eq!(Link::read(&text), Err(message)));
}

#[test]
fn what_could_not_be_read_again_gets_no_link() {
    assert_eq!(level(&" ".repeat(300_000)).fragment(), None);
    let noise = (0..9000u64).map(|n| (n.pow(4) % 9973).to_string());
    assert_eq!(level(&String::from_iter(noise)).fragment(), None);
}

#[test]
fn a_challenge_never_starts_the_program_that_it_names() {
    let replay =
        REPLAY.replacen("\"crew\"", "\"exec:sh\"", 1).replacen("\"crew\"", "\"person\"", 1);
    let challenge = Challenge::of(&serde_json::from_str(&replay).unwrap(), "");
    let seats = challenge.config().unwrap().seats;
    assert_eq!(seats[..2], [Occupant::Bot("mate"), Occupant::Person("mate")]);
}
