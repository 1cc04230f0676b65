//! Decides what each glyph of one framed room means: from its legend, its cells and its frame.

use std::collections::BTreeSet;

use baldosa_core::{Diagnostic, Finding, Message, msg};

use super::frame::Frame;
use super::glyph::{
    CAT, CLEAN, Glyph, OTHER_CATS, ROUND_CATS, Scale, VACUUM, fixed_content, glyph, is_one_of,
};
use super::layout::Content;
use super::legend::{self, Entry};

/// What showed which scale a room is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Evidence {
    Legend,
    /// A cell of `...`.
    Dots,
    /// A frame of `=`.
    Frame,
    None,
}

#[derive(Clone, Debug)]
pub(crate) struct Notation {
    pub(crate) scale: Scale,
    evidence: Evidence,
    /// The glyphs that mean something other than what the scale says. The first match counts.
    named: Vec<(Glyph, Content)>,
}

impl Notation {
    /// The notation that Baldosa writes.
    pub(crate) const PLAIN: Self =
        Self { scale: Scale::Older, evidence: Evidence::None, named: Vec::new() };

    /// `frame` must have been found in `text`. `suggests_newer` says whether its edges are a sign
    /// of the newer scale.
    pub(super) fn infer(text: &str, frame: &Frame<'_>, suggests_newer: bool) -> Self {
        let drawn = BTreeSet::from_iter(frame.cells().map(|(glyph, _)| glyph));
        let legend = read_legend(text, frame, &drawn);
        let is_named = |glyph| legend.iter().any(|entry| entry.glyph == glyph);
        let has_dots =
            drawn.iter().any(|&glyph| Scale::Newer.is_marked_by(glyph) && !is_named(glyph));
        let (scale, evidence) = match scale_of(&legend) {
            Some(scale) => (scale, Evidence::Legend),
            None if has_dots => (Scale::Newer, Evidence::Dots),
            None if suggests_newer => (Scale::Newer, Evidence::Frame),
            None => (Scale::Older, Evidence::None),
        };

        // One entry alone may be a heading, so it takes a fuller legend to overrule the scale.
        let is_full = BTreeSet::from_iter(legend.iter().map(|entry| entry.glyph)).len() > 1;
        let is_confirmed =
            |glyph| legend.iter().any(|entry| entry.glyph == glyph && agrees(entry, scale));
        let counts = |entry: &&Entry| match scale.content(entry.glyph) {
            None => true,
            Some(_) => is_full && !entry.is_vague && !is_confirmed(entry.glyph),
        };
        let named = legend.iter().filter(counts).map(|entry| (entry.glyph, entry.content));
        let mut notation = Self { scale, evidence, named: named.collect() };

        let has_vacuum =
            drawn.iter().any(|&glyph| notation.content(glyph) == Some(Content::Vacuum));
        let cats = OTHER_CATS.iter().chain(ROUND_CATS.iter().filter(|_| has_vacuum));
        notation.named.extend(cats.map(|cat| (glyph(cat), Content::Cat)));
        notation
    }

    pub(crate) fn content(&self, glyph: Glyph) -> Option<Content> {
        let named = || self.named.iter().find(|(named, _)| *named == glyph).map(|named| named.1);
        fixed_content(glyph).or_else(named).or_else(|| self.scale.content(glyph))
    }

    /// The glyph for a level of dirt, unless the legend has given every such glyph another meaning.
    pub(crate) fn dirt_glyph(&self, level: u8) -> Option<Glyph> {
        let usual = glyph(self.scale.glyphs()[usize::from(level)]);
        let mut glyphs = [usual].into_iter().chain(self.named.iter().map(|&(glyph, _)| glyph));
        glyphs.find(|&glyph| self.content(glyph) == Some(Content::Floor(level)))
    }

    /// The error for a glyph that has no [content](Self::content).
    pub(super) fn error(&self, glyph: Glyph) -> Diagnostic {
        let cell = String::from_iter(glyph);
        if self.scale.other().is_marked_by(glyph) {
            let (scale, reason) = (self.scale_name(), self.reason());
            let message = msg!("vacuum-mixed-scales", cell = cell, scale = scale, reason = reason);
            return Diagnostic::error("mixed-scales", message);
        }
        let message = match () {
            () if glyph.contains(&'\t') => msg!("vacuum-tab"),
            () if is_one_of(&ROUND_CATS, glyph) => msg!("vacuum-cat-or-vacuum", cell = cell),
            () => {
                let dirt = Message::list(self.scale.glyphs()[1..].iter().copied());
                msg!("vacuum-unknown-cell", cell = cell, dirt = dirt)
            }
        };
        Diagnostic::error("unknown-cell", message)
    }

    pub(super) fn finding(&self) -> Finding {
        let message =
            msg!("vacuum-read-on-scale", scale = self.scale_name(), reason = self.reason());
        Finding { key: "scale", value: self.scale.id(), message }
    }

    /// The scale's name, with the glyph that each level has in this room.
    fn scale_name(&self) -> Message {
        let level = |level| Some(format!("{} {level}", String::from_iter(self.dirt_glyph(level)?)));
        let levels = Message::list((1..=super::MAX_DIRT).filter_map(level));
        msg!(format!("vacuum-scale-{}", self.scale.id()), levels = levels)
    }

    fn reason(&self) -> Message {
        msg!(match self.evidence {
            Evidence::Legend => "vacuum-scale-by-legend",
            Evidence::Dots => "vacuum-scale-by-dots",
            Evidence::Frame => "vacuum-scale-by-frame",
            Evidence::None => "vacuum-scale-by-default",
        })
    }
}

fn read_legend(text: &str, frame: &Frame<'_>, drawn: &BTreeSet<Glyph>) -> Vec<Entry> {
    // Glyphs that the room does not draw are still needed, to tell one label from the next.
    let usual = Scale::ALL.iter().flat_map(|scale| scale.glyphs());
    let usual = usual.chain(&CLEAN).chain(&VACUUM).chain(&OTHER_CATS).chain(&ROUND_CATS);
    let known = usual.chain(&[CAT, "###"]).map(|text| glyph(text)).chain(drawn.iter().copied());
    let known = BTreeSet::from_iter(known);
    frame.surroundings(text).flat_map(|line| legend::entries(&line, &known)).collect()
}

fn agrees(entry: &Entry, scale: Scale) -> bool {
    scale.content(entry.glyph) == Some(entry.content)
}

/// The scale that more of a legend's entries support, if either.
fn scale_of(legend: &[Entry]) -> Option<Scale> {
    let [older, newer] = Scale::ALL.map(|scale| {
        let dirt = || legend.iter().filter(|entry| matches!(entry.content, Content::Floor(1..)));
        // Words such as "dirty" are loose, so naming `...` or `000` at all counts for more.
        let is_marked = dirt().any(|entry| scale.is_marked_by(entry.glyph));
        (is_marked, dirt().filter(|entry| agrees(entry, scale)).count())
    });
    (older != newer).then_some(if older > newer { Scale::Older } else { Scale::Newer })
}
