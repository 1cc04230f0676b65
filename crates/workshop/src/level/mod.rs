//! A valid level, and the way from its TOML file to one.

mod blueprint;
mod brief;
mod ground;
mod map;
mod perils;
mod picture;
mod print;
mod reach;
mod table;

use baldosa_core::{Diagnostic, Diagnostics, Grid, Message, Span, msg};

use crate::MAX_CREW;
use crate::cells::Cells;
use crate::hazards::{Device, Hazard, Hazards, Plan};
use crate::piece::{Kind, Material, Orientation, Piece, Shape};
use crate::scene::Theme;
use crate::score::LAST_LEVEL;
pub(crate) use blueprint::{Slot, Structure};
pub(crate) use brief::Brief;
pub(crate) use ground::Ground;
pub(crate) use map::{MAX_SIZE, Map, SITES};
use picture::Picture;
pub(crate) use picture::Rows;
use table::{Document, Table};

const FORMAT: u32 = 1;
const MAX_KIB: usize = 64;
pub(crate) const MAX_SECONDS: u32 = 3600;
pub(crate) const MAX_STAR_SCORE: u32 = 1_000_000;
/// The most cells in all sites together, which bounds the pieces that can be placed.
pub(crate) const MAX_SITE_CELLS: usize = 288;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub(crate) brief: Brief,
    pub(crate) map: Map,
    pub(crate) hazard_plans: Vec<Plan>,
    /// As they stand at the start.
    pub(crate) hazards: Hazards,
    /// Whether any hazard can hide something from the crew.
    pub(crate) hides_things: bool,
    /// Whether any cell can be unlit.
    pub(crate) is_dark: bool,
}

/// A designer's text in both languages.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Wording {
    en: String,
    es: String,
}

impl Wording {
    pub(crate) fn message(&self) -> Message {
        Message::Bilingual { en: self.en.as_str().into(), es: self.es.as_str().into() }
    }

    fn read(mut table: Table<'_>) -> Self {
        let [en, es] = ["en", "es"].map(|key| table.required(key).and_then(|value| value.line()));
        table.finish();
        Self { en: en.unwrap_or_default(), es: es.unwrap_or_default() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rack {
    pub(crate) symbol: char,
    pub(crate) piece: Piece,
}

/// Where things stand in the file, for the checks that come after reading.
pub(crate) struct Places {
    map: Picture,
    min_crew: Span,
    slots: Vec<Span>,
}

impl Level {
    pub(crate) fn read(text: &str, found: &mut Diagnostics) -> Option<Self> {
        let (level, places) = Self::read_structure(text, found)?;
        reach::check(&level, &places, found);
        (!found.has_errors()).then_some(level)
    }

    /// Reads a level that is safe to play, but perhaps impossible to complete.
    pub(crate) fn read_structure(text: &str, found: &mut Diagnostics) -> Option<(Self, Places)> {
        let (level, places) = Self::draft(text, found)?;
        let (starts, crew) = (level.map.starts.len(), level.brief.min_crew);
        // Another error may be the cause of a missing start.
        if starts < crew && !found.has_errors() {
            let message = msg!("workshop-too-few-starts", starts = starts, crew = crew);
            found.push(Diagnostic::error("too-few-starts", message).at(places.min_crew));
        }
        (!found.has_errors()).then_some((level, places))
    }

    /// A text as its designer would see it, valid or not: with every slot outlined.
    pub(crate) fn sketch(text: &str) -> Option<Self> {
        let (mut level, _) = Self::draft(text, &mut Diagnostics::default())?;
        level.brief.outline = true;
        Some(level)
    }

    /// Reads as much as it can. Where a value is faulty, it is reported and a stand-in is used.
    pub(crate) fn draft(text: &str, found: &mut Diagnostics) -> Option<(Self, Places)> {
        baldosa_core::text::check_size(text, MAX_KIB).map_err(|fault| found.push(fault)).ok()?;
        let document = Document::parse(text, found)?;
        let mut top = document.root();
        if let Some(format) = top.required("format")
            && let Some(version) = format.number(1..=u32::MAX).filter(|&version| version != FORMAT)
        {
            format.fail(
                "newer-version",
                msg!("workshop-newer-format", version = version, known = FORMAT),
            );
            return None;
        }
        let name = top.required("name").and_then(|value| value.bilingual()).map(Wording::read);
        let hint = top.optional("hint").and_then(|value| value.bilingual()).map(Wording::read);
        let scoring = top.required("scoring").and_then(|value| value.number(1..=LAST_LEVEL.into()));
        let themes = Vec::from_iter(Theme::ALL.iter().map(|theme| (theme, theme.name)));
        let theme = top.optional("scene").and_then(|value| value.word(&themes));
        let seconds = top.required("seconds").and_then(|value| value.number(1..=MAX_SECONDS));
        let crew = top.optional("min_crew");
        let min_crew =
            crew.and_then(|value| value.number(1..=MAX_CREW as u32)).unwrap_or(2) as usize;
        let outline = top.optional("outline").and_then(|value| value.flag()).unwrap_or(true);
        let teach = top.optional("teach").and_then(|value| value.flag()).unwrap_or(false);
        let picture = top.required("map").and_then(|value| value.picture());
        let stars = top.optional("stars").and_then(|value| value.table());
        let racks =
            top.required("racks").and_then(|value| value.table()).map(racks).unwrap_or_default();
        let structures =
            top.required("structure").and_then(|value| value.list()).unwrap_or_default();
        let hazard_drafts = perils::drafts(&mut top);
        top.finish();

        let picture = picture?;
        let hazard_plans = perils::plans(hazard_drafts, &picture, &document);
        let map = Map::read(&picture, &racks, &hazard_plans, &document);
        perils::check(&hazard_plans, &map, &picture, &document);
        let hazards = Hazards::new(&hazard_plans, &map);
        let wants_nails = map
            .landmarks()
            .filter_map(|(_, ground)| ground.spot())
            .any(|spot| hazards[spot].device(spot, 0).is_some_and(Device::is_hammer_stand));
        let stars =
            stars.map(|table| star_scores(table, min_crew, map.starts.len())).unwrap_or_default();
        let plans = blueprint::read_all(&structures, &map, &racks, &picture, &document);
        let mut slot_at = Grid::filled(map.size(), None);
        for (slot, index) in plans.slots.iter().zip(0..=u8::MAX) {
            slot.cells.iter().for_each(|&cell| slot_at[cell] = Some(index));
        }
        let min_crew_place = crew.map_or(picture.whole, |value| value.span());
        let brief = Brief {
            name: name.unwrap_or_default(),
            hint,
            scoring: scoring.unwrap_or(1) as u8,
            theme: theme.unwrap_or(&Theme::ALL[0]),
            seconds: seconds.unwrap_or(1),
            min_crew,
            outline,
            teach,
            wants_nails,
            stars,
            racks,
            structures: plans.structures,
            slots: plans.slots,
            slot_at,
        };
        let hides_things = hazard_plans.iter().any(|plan| plan.about.hides);
        let is_dark = hazards.light(&[]) != Cells::ALL;
        let level = Self { brief, map, hazard_plans, hazards, hides_things, is_dark };
        Some((level, Places { map: picture, min_crew: min_crew_place, slots: plans.places }))
    }

    /// The sizes of crew that can play it.
    pub(crate) fn crews(&self) -> std::ops::RangeInclusive<usize> {
        self.brief.min_crew..=self.map.starts.len()
    }
}

fn racks(table: Table<'_>) -> Vec<Rack> {
    let rack = |(key, value): (table::Key<'_>, table::Value<'_>)| {
        let symbol = key.text.parse().ok().filter(char::is_ascii_lowercase);
        if symbol.is_none() {
            key.fail("unknown-key", msg!("workshop-rack-key", key = Message::excerpt(key.text)));
        }
        let mut table = value.table()?;
        let shape = table.required("shape").and_then(|value| value.word(&Shape::ALL));
        let large = table.optional("size").and_then(|value| value.word(&Kind::SIZES));
        let material = table.required("material").and_then(|value| value.word(&Material::ALL));
        let [heavy, fragile, is_key] = ["heavy", "fragile", "key"]
            .map(|key| table.optional(key).and_then(|value| value.flag()).unwrap_or(false));
        let turns = table.optional("turns").and_then(|value| value.number(0..=3));
        table.finish();
        let kind = Kind {
            shape: shape.unwrap_or(Shape::Bar),
            large: large.unwrap_or(false),
            material: material.unwrap_or(Material::Wood),
            heavy,
            fragile,
            key: is_key,
        };
        let orientation = Orientation { turns: turns.unwrap_or(0) as u8, mirrored: false };
        Some(Rack { symbol: symbol?, piece: Piece { kind, orientation } })
    };
    table.entries().filter_map(rack).collect()
}

fn star_scores(mut table: Table<'_>, min_crew: usize, max_crew: usize) -> Vec<[u32; 2]> {
    let mut stars = Vec::new();
    for (key, crew) in ["1", "2", "3", "4"].into_iter().zip(1..) {
        if !(min_crew..=max_crew).contains(&crew) {
            table.optional(key);
        } else if let Some(value) = table.required(key) {
            let marks = value.list().unwrap_or_default();
            match Vec::from_iter(marks.iter().filter_map(|mark| mark.number(0..=MAX_STAR_SCORE)))[..]
            {
                [two, three] if two <= three => stars.push([two, three]),
                _ => value.fail("bad-value", msg!("workshop-wants-stars")),
            }
        }
    }
    table.finish();
    stars
}

#[cfg(test)]
mod tests;
