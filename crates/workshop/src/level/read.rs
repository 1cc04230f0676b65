//! Reads a level's TOML into a `LevelSpec`.

use baldosa_core::scene::Figure;
use baldosa_core::text::is_blank;
use baldosa_core::toml_reader::{TomlDocument, TomlKey, TomlTable, TomlValue};
use baldosa_core::{Diagnostics, Grid, Message, Span, msg};

use super::picture::Rows;
use super::source_map::{PictureSpan, SourceMap};
use super::spec::{
    BilingualText, DEFAULT_MIN_CREW, FORMAT, HazardSpec, LevelSpec, MAX_SECONDS, MAX_STAR_SCORE,
    SLOT_LISTS, StructureSpec,
};
use crate::hazards::{HAZARD_DEFS, HazardDef, HazardSetting};
use crate::limits::{LAST_LEVEL, MAX_CREW};
use crate::map::SITES;
use crate::piece::{Material, Orientation, Piece, PieceKind, Rack, Shape};
use crate::theme::Theme;

const MAX_KIB: usize = 64;

/// Reads as much as it can. A bad value is reported and replaced with a default, but without a
/// map there is no spec.
pub(crate) fn read_spec(text: &str, found: &mut Diagnostics) -> Option<(LevelSpec, SourceMap)> {
    baldosa_core::text::check_size(text, MAX_KIB).map_err(|error| found.push(error)).ok()?;
    let is_hazard = |key: &str| crate::hazards::HAZARD_DEFS.iter().any(|def| def.name == key);
    let document = TomlDocument::parse(text, is_hazard, found)?;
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
    let name = top.required("name").and_then(bilingual_name);
    let hint = top.optional("hint").and_then(|value| bilingual_text(value, TomlValue::line));
    let scoring = top.required("scoring").and_then(|value| value.number(1..=LAST_LEVEL.into()));
    let themes = Vec::from_iter(Theme::ALL.iter().map(|theme| (theme, theme.name)));
    let theme = top.optional("scene").and_then(|value| value.word(&themes));
    let seconds = top.required("seconds").and_then(|value| value.number(1..=MAX_SECONDS));
    let crew = top.optional("min_crew");
    let min_crew = crew
        .and_then(|value| value.number(1..=MAX_CREW as u32))
        .map_or(DEFAULT_MIN_CREW, |crew| crew as usize);
    let outline = top.optional("outline").and_then(|value| value.flag());
    let teach = top.optional("teach").and_then(|value| value.flag());
    let picture = top.required("map").and_then(read_picture);
    let stars = top.optional("stars").and_then(|value| value.table());
    let racks =
        top.required("racks").and_then(|value| value.table()).map(racks).unwrap_or_default();
    let structures = top.required("structure").and_then(|value| value.list()).unwrap_or_default();
    let (hazards, hazard_spans) =
        HAZARD_DEFS.iter().filter_map(|def| hazard(def, &mut top)).unzip();
    top.finish();

    let (map, map_span) = picture?;
    let is_drawn = |&start: &char| map.iter().any(|(_, &symbol)| symbol == start);
    let starts = ('1'..).take(MAX_CREW).filter(is_drawn).count();
    let table_count = structures.len();
    let (structures, structure_spans): (Vec<_>, _) =
        structures.into_iter().filter_map(structure).unzip();
    let source = SourceMap {
        map: map_span,
        min_crew: crew.map_or(map_span.whole, TomlValue::span),
        structures: structure_spans,
        hazards: hazard_spans,
        skipped_structure: structures.len() < table_count,
    };
    let defaults = LevelSpec::new(map);
    let spec = LevelSpec {
        name: name.unwrap_or_default(),
        hint,
        scoring: scoring.map_or(defaults.scoring, |level| level as u8),
        theme: theme.unwrap_or(defaults.theme),
        seconds: seconds.unwrap_or(defaults.seconds),
        min_crew,
        outline: outline.unwrap_or(defaults.outline),
        teach: teach.unwrap_or(defaults.teach),
        map: defaults.map,
        stars: stars.map(|table| star_scores(table, min_crew, starts)).unwrap_or_default(),
        racks,
        structures,
        hazards,
    };
    Some((spec, source))
}

/// A blank name gets only a warning, because format 1 allows it.
fn bilingual_name(value: TomlValue<'_>) -> Option<BilingualText> {
    bilingual_text(value, |value| {
        value.line().inspect(|name| {
            if name.chars().all(is_blank) {
                value.warn("empty-name", msg!("workshop-empty-name"));
            }
        })
    })
}

fn bilingual_text<'a>(
    value: TomlValue<'a>,
    read_line: impl Fn(TomlValue<'a>) -> Option<String>,
) -> Option<BilingualText> {
    let mut table = value.bilingual()?;
    let [en, es] = ["en", "es"].map(|key| table.required(key).and_then(&read_line));
    table.finish();
    Some(BilingualText { en: en.unwrap_or_default(), es: es.unwrap_or_default() })
}

fn read_picture(value: TomlValue<'_>) -> Option<(Grid<char>, PictureSpan)> {
    let rows =
        value.expect(value.as_str().and_then(Rows::of), || msg!("workshop-wants-picture"))?;
    let symbols = rows.symbols().map_err(|why| value.fail("too-large", why)).ok()?;
    let whole = value.span();
    // Rows map to lines of the file only if a newline follows the opening quotes.
    let on_own_lines = value.source().get(3..4) == Some("\n");
    let corner = Span::new(whole.line + 1 + rows.blank_above, rows.indent + 1, 1);
    Some((symbols, PictureSpan { whole, corner: on_own_lines.then_some(corner) }))
}

fn racks(table: TomlTable<'_>) -> Vec<Rack> {
    let rack = |(key, value): (TomlKey<'_>, TomlValue<'_>)| {
        let symbol = key.text.parse().ok().filter(char::is_ascii_lowercase);
        if symbol.is_none() {
            key.fail("unknown-key", msg!("workshop-rack-key", key = Message::excerpt(key.text)));
        }
        let mut table = value.table()?;
        let shape = table.required("shape").and_then(|value| value.word(&Shape::ALL));
        let large = table.optional("size").and_then(|value| value.word(&PieceKind::SIZES));
        let material = table.required("material").and_then(|value| value.word(&Material::ALL));
        let [heavy, fragile, is_key] = ["heavy", "fragile", "key"]
            .map(|key| table.optional(key).and_then(|value| value.flag()).unwrap_or(false));
        let turns = table.optional("turns").and_then(|value| value.number(0..=3));
        table.finish();
        let kind = PieceKind {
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

fn star_scores(mut table: TomlTable<'_>, min_crew: usize, max_crew: usize) -> Vec<[u32; 2]> {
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

fn structure(value: TomlValue<'_>) -> Option<(StructureSpec, (Span, PictureSpan))> {
    let mut table = value.table()?;
    let name = table.required("name").and_then(bilingual_name).unwrap_or_default();
    let site = table.required("site").and_then(|value| Some((value.word(&SITES)?, value.span())));
    let picture = table.required("blueprint").and_then(read_picture);
    let is_drawn = |symbol| {
        picture.as_ref().is_none_or(|(grid, _)| grid.iter().any(|(_, &drawn)| drawn == symbol))
    };
    let symbols = |value: TomlValue<'_>| {
        let symbols = value.line().unwrap_or_default().replace([' ', ','], "");
        if let Some(unknown) = symbols.chars().find(|&symbol| !is_drawn(symbol)) {
            let message = msg!("workshop-no-such-slot", symbol = unknown.to_string());
            value.fail("unknown-symbol", message);
        }
        symbols
    };
    let lists = SLOT_LISTS.map(|key| table.optional(key).map(symbols).unwrap_or_default());
    let mut stages = Vec::<String>::new();
    for value in table.optional("stages").and_then(|value| value.list()).unwrap_or_default() {
        let stage = symbols(value);
        if let Some(twice) = stage.chars().find(|&c| stages.iter().any(|other| other.contains(c))) {
            value.fail("bad-value", msg!("workshop-two-stages", symbol = twice.to_string()));
        }
        stages.push(stage);
    }
    let motions = Figure::MOTIONS.map(|motion| (motion, motion));
    let motion = table.optional("motion").and_then(|value| value.word(&motions));
    table.finish();
    let ((site, site_span), (blueprint, blueprint_span)) = site.zip(picture)?;
    Some((
        StructureSpec { name, site, blueprint, lists, stages, motion },
        (site_span, blueprint_span),
    ))
}

fn hazard(def: &'static HazardDef, top: &mut TomlTable<'_>) -> Option<(HazardSpec, Span)> {
    let value = top.optional(def.name)?;
    let mut settings = Vec::new();
    if let Some(mut table) = value.table() {
        let given = |setting: &HazardSetting| {
            Some((setting.key, table.optional(setting.key)?.number(setting.range.clone())?))
        };
        settings.extend(def.settings.iter().filter_map(given));
        table.finish();
    }
    Some((HazardSpec { def, settings }, value.span()))
}
