//! Reads the legend that a room's file may have beside, above or below its frame.
//!
//! A legend is free text in Spanish or English, such as `ooo  Nivel 2` or `Gato: ^w^`. A line is
//! split at the glyphs in it, and the words between them are the glyphs' labels.

use std::collections::BTreeSet;

use super::glyph::{CELL_WIDTH, Glyph};
use super::layout::{Content, Furniture, MAX_DIRT};

/// A longer line is no part of a legend, and a longer label is prose.
const LONGEST_LINE: usize = 300;
const MAX_LABEL_WORDS: usize = 5;

const THINGS: [(Content, &str); 4] = [
    (Content::Vacuum, "aspiradora aspirador robot roomba vacuum"),
    (Content::Cat, "gato gata gatito cat"),
    (Content::Floor(0), "limpio limpia vacio vacia libre clean empty"),
    (
        Content::Furniture(Furniture::SOLID),
        "mueble muebles sofa mesa silla armario pared muro obstaculo \
         furniture couch table chair wall obstacle",
    ),
];
/// Words that say how dirty a cell is. The first that a label has gives its level.
const DEGREES: [(u8, &str); 4] = [
    (4, "sucisimo sucisima extremadamente extrema maxima filthy extremely"),
    (1, "algo poco poca ligeramente leve baja slightly somewhat little light"),
    (3, "muy bastante mucha alta very heavy"),
    (2, "sucio sucia media dirty medium"),
];
/// The words that make a number or a degree a level of dirt.
const DIRT_WORDS: &str = "nivel suciedad sucio sucia sucisimo sucisima level dirt dirty filthy";
/// Other words that may come with them.
const FILLERS: &str = "leyenda legend de un zona casilla celda of a cell";

/// What a legend says of one glyph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) glyph: Glyph,
    pub(super) content: Content,
    /// Whether a level of dirt was only described, as in "very dirty", and not given as a number.
    pub(super) is_vague: bool,
}

/// Returns the entries in one line of text. Only the glyphs in `known` are looked for.
pub(super) fn entries(line: &[char], known: &BTreeSet<Glyph>) -> Vec<Entry> {
    if line.len() > LONGEST_LINE {
        return Vec::new();
    }
    let (glyphs, labels) = split(line, known);
    // A glyph that comes twice decorates a title, as in `*** Level 1 ***`.
    if BTreeSet::from_iter(&glyphs).len() < glyphs.len() {
        return Vec::new();
    }
    let paired = |labels: &[String]| {
        Vec::from_iter(glyphs.iter().zip(labels).filter_map(|(&glyph, label)| entry(glyph, label)))
    };
    let (labels_before, labels_after) = (paired(&labels), paired(&labels[1..]));
    // A lone glyph in the middle of a sentence is punctuation, as in `Waiting ... 1`.
    let is_in_sentence = glyphs.len() == 1 && labels[0].trim_end().ends_with(char::is_alphabetic);
    match labels_before.len() > labels_after.len() || is_in_sentence {
        true => labels_before,
        false => labels_after,
    }
}

/// Returns a line's glyphs, and the text before, between and after them.
fn split(line: &[char], known: &BTreeSet<Glyph>) -> (Vec<Glyph>, Vec<String>) {
    let (mut glyphs, mut labels, mut at) = (Vec::new(), Vec::new(), 0);
    let mut label = String::new();
    while at < line.len() {
        if let Some((glyph, len)) = glyph_at(line, at, known) {
            glyphs.push(glyph);
            labels.push(std::mem::take(&mut label));
            at += len;
        } else {
            label.push(line[at]);
            at += 1;
        }
    }
    labels.push(label);
    (glyphs, labels)
}

/// Returns the glyph that stands by itself at an index of a line, and its length there. A legend
/// may leave out the spaces that pad a glyph to three characters.
fn glyph_at(line: &[char], at: usize, known: &BTreeSet<Glyph>) -> Option<(Glyph, usize)> {
    (1..=CELL_WIDTH).rev().find_map(|len| {
        let symbols = line.get(at..at + len)?;
        let joins = |neighbour: Option<&char>, end: char| {
            end == ' ' || neighbour.is_some_and(|&c| c.is_alphanumeric() || c == end)
        };
        if joins(line[..at].last(), symbols[0]) || joins(line.get(at + len), symbols[len - 1]) {
            return None;
        }
        let padded = |left: usize| {
            let mut glyph = [' '; CELL_WIDTH];
            glyph[left..left + len].copy_from_slice(symbols);
            glyph
        };
        (0..=CELL_WIDTH - len).map(padded).find(|glyph| known.contains(glyph)).zip(Some(len))
    })
}

fn entry(glyph: Glyph, label: &str) -> Option<Entry> {
    let words = label.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let words = Vec::from_iter(words.map(|word| deunicode::deunicode(word).to_lowercase()));
    let (content, is_vague) = meaning(&words).filter(|_| words.len() <= MAX_LABEL_WORDS)?;
    Some(Entry { glyph, content, is_vague })
}

/// What a label's words mean, and whether that is [vague](Entry::is_vague).
fn meaning(words: &[String]) -> Option<(Content, bool)> {
    let is_in = |list: &str, word: &str| list.split(' ').any(|known| known == word);
    let has = |list: &str| words.iter().any(|word| is_in(list, word));
    let mut things = THINGS.iter().filter(|(_, names)| has(names));
    if let Some(&(thing, _)) = things.next() {
        return things.next().is_none().then_some((thing, false));
    }

    let level =
        |word: &str| word.parse().ok().filter(|&level| word.len() == 1 && level <= MAX_DIRT);
    let lists = || DEGREES.iter().map(|&(_, list)| list).chain([DIRT_WORDS, FILLERS]);
    let is_known = |word: &String| level(word).is_some() || lists().any(|list| is_in(list, word));
    if !words.iter().all(is_known) {
        return None;
    }
    match Vec::from_iter(words.iter().filter_map(|word| level(word)))[..] {
        [level] => Some((Content::Floor(level), false)),
        [] if has(DIRT_WORDS) => {
            let &(level, _) = DEGREES.iter().find(|(_, degrees)| has(degrees))?;
            Some((Content::Floor(level), true))
        }
        _ => None,
    }
}
