//! The editor's form for everything that is not drawn. A field's key is its path in the file.

use baldosa_core::editor::{self, Field, FieldKind, FieldValue, Section};
use baldosa_core::generator::Tuning;
use baldosa_core::text::is_blank;
use baldosa_core::{Message, msg};
use toml_edit::{Array, Item, Value};

use super::file::LevelFile;
use crate::hazards::{HAZARD_DEFS, HazardDef};
use crate::level::{Level, MAX_SECONDS, MAX_STAR_SCORE};
use crate::limits::{LAST_LEVEL, MAX_CREW};
use crate::piece::{Material, PieceKind, Rack, Shape};
use crate::theme::Theme;

const LANGUAGES: [&str; 2] = ["en", "es"];

/// The label of a piece's trait, such as its material, or of one of the trait's values.
pub(super) fn trait_label(word: &str) -> Message {
    msg!("workshop-edit-trait", word = word)
}

pub(super) fn words<T>(all: &[(T, &str)]) -> FieldKind {
    FieldKind::Word(all.iter().map(|&(_, word)| (word.to_owned(), trait_label(word))).collect())
}

pub(super) fn sections(file: &LevelFile<'_>, level: &Level) -> Vec<Section> {
    let info = &level.info;
    let label_of = |key: &str| msg!("workshop-edit-setting", key = key);
    let number =
        |key, value: u32, range| Field::new(key, label_of(key), value, FieldKind::Number(range));
    let bilingual_text = |path: String, key: &str| {
        let (path, label) = (path + key, label_of(key));
        LANGUAGES.map(|language| {
            let path = format!("{path}.{language}");
            let label = msg!("workshop-edit-in", label = label.clone(), language = language);
            Field::new(&path, label, file.string(&path).unwrap_or_default(), FieldKind::Line)
        })
    };
    let scenes = Theme::ALL.iter().map(|theme| (theme.name.to_owned(), theme.region().name));
    let flag = |key, default| {
        let value = file.get(key).and_then(Item::as_bool).unwrap_or(default);
        Field::new(key, label_of(key), value, FieldKind::Flag)
    };
    let rules = [
        Field::new("scene", label_of("scene"), info.theme.name, FieldKind::Word(scenes.collect())),
        number("seconds", info.seconds, 1..=MAX_SECONDS),
        number("min_crew", info.min_crew as u32, 1..=MAX_CREW as u32),
        number("scoring", info.scoring.into(), 1..=LAST_LEVEL.into()),
        flag("outline", true),
        flag("teach", false),
    ];
    let texts = ["name", "hint"].into_iter().flat_map(|key| bilingual_text(String::new(), key));
    let stars = level.crew_sizes().flat_map(|crew| {
        [0, 1].map(|index| {
            let path = format!("stars.{crew}.{index}");
            let score = file.get(&path).and_then(Item::as_integer).map(|score| score.to_string());
            let label = msg!("workshop-edit-star", crew = crew, stars = index + 2);
            Field::new(
                path,
                label,
                score.unwrap_or_default(),
                FieldKind::Number(0..=MAX_STAR_SCORE),
            )
        })
    });
    let has_stars = file.get("stars").is_some();
    let has_stars =
        Field::new("stars", msg!("workshop-edit-has-stars"), has_stars, FieldKind::Flag);
    let structures = file.items("structure").into_iter().map(|path| {
        let site = Message::excerpt(file.string(&format!("{path}.site")).unwrap_or_default());
        Section::of_fields(
            msg!("workshop-edit-site", site = site),
            bilingual_text(path + ".", "name"),
        )
    });
    let everywhere = HAZARD_DEFS.iter().filter(|def| def.symbols.is_empty()).map(|def| {
        Field::new(def.name, hazard_name(def), file.get(def.name).is_some(), FieldKind::Flag)
    });
    let hazards = level.hazard_configs.iter().map(|config| {
        let settings = config.def.settings.iter().zip(&config.settings).map(|(setting, value)| {
            let path = format!("{}.{}", config.def.name, setting.key);
            Field::new(path, label_of(setting.key), value, FieldKind::Number(setting.range.clone()))
        });
        Section::of_fields(hazard_name(config.def), settings)
    });
    let sections = [
        Section::of_fields(msg!("workshop-edit-level"), texts.chain(rules)),
        Section::of_fields(msg!("workshop-edit-stars"), [has_stars].into_iter().chain(stars)),
        Section::of_fields(msg!("workshop-edit-unused"), unused_tables(file, level)),
        Section::of_fields(msg!("workshop-edit-everywhere"), everywhere),
    ];
    let all =
        sections.into_iter().chain(hazards).chain(structures).chain(info.racks.iter().map(rack));
    all.filter(|section| !section.fields.is_empty()).collect()
}

/// A flag for each rack and hazard that has a table but no cell. Clearing it removes the table.
fn unused_tables(file: &LevelFile<'_>, level: &Level) -> Vec<Field> {
    let is_drawn = |symbol| level.spec.map.iter().any(|(_, &drawn)| drawn == symbol);
    let racks = level.info.racks.iter().filter(|rack| !is_drawn(rack.symbol));
    let racks = racks.map(|rack| (format!("racks.{}", rack.symbol), rack_name(rack)));
    let hazards = HAZARD_DEFS
        .iter()
        .filter(|def| file.get(def.name).is_some() && level.hazards().all(|name| name != def.name))
        .map(|def| (def.name.to_owned(), hazard_name(def)));
    racks.chain(hazards).map(|(key, name)| Field::new(key, name, true, FieldKind::Flag)).collect()
}

fn hazard_name(def: &HazardDef) -> Message {
    msg!("workshop-hazard", name = def.name)
}

fn rack_name(Rack { symbol, piece }: &Rack) -> Message {
    msg!("workshop-edit-own-rack", symbol = symbol.to_string(), piece = piece.kind.name())
}

fn rack(rack @ Rack { symbol, piece }: &Rack) -> Section {
    let (kind, [shape, size, material]) = (piece.kind, piece.kind.words());
    let field = |key, value: &dyn ToString, takes| {
        Field::new(format!("racks.{symbol}.{key}"), trait_label(key), value.to_string(), takes)
    };
    let fields = [
        field("shape", &shape, words(&Shape::ALL)),
        field("size", &size, words(&PieceKind::SIZES)),
        field("material", &material, words(&Material::ALL)),
        field("turns", &piece.orientation.turns, FieldKind::Number(0..=3)),
        field("heavy", &kind.heavy, FieldKind::Flag),
        field("fragile", &kind.fragile, FieldKind::Flag),
        field("key", &kind.key, FieldKind::Flag),
    ];
    Section::of_fields(rack_name(rack), fields)
}

pub(super) fn set(
    file: &mut LevelFile<'_>,
    level: &Level,
    key: &str,
    value: &str,
) -> Result<(), Message> {
    let mut fields = sections(file, level).into_iter().flat_map(|section| section.fields);
    let field = fields.find(|field| field.key == key).ok_or_else(|| editor::unknown(key))?;
    let (table, _) = key.rsplit_once('.').unwrap_or_default();
    let is_hazard = |name| HAZARD_DEFS.iter().any(|def| def.name == name);
    let is_table = key == "stars" || table == "racks" || is_hazard(key);
    match field.accept(value)? {
        _ if field.value == value => {}
        FieldValue::Flag(true) if key == "stars" => {
            add_stars(file, level, &format!("stars.{}", level.info.min_crew), 0)?;
        }
        FieldValue::Flag(true) if is_table => file.open_table(key),
        FieldValue::Flag(false) if is_table => file.remove(key),
        FieldValue::Flag(flag) => file.set(key, flag)?,
        FieldValue::Text(text) if table.ends_with("name") && text.chars().all(is_blank) => {
            return Err(msg!("workshop-edit-wants-name", label = field.label));
        }
        FieldValue::Text(text) if matches!(field.takes, FieldKind::Line) => {
            file.set(key, text)?;
            complete_translation(file, table, text)?;
        }
        FieldValue::Text(word) => file.set(key, word)?,
        FieldValue::Number(score) if table.starts_with("stars") && file.get(key).is_none() => {
            add_stars(file, level, table, score)?;
        }
        FieldValue::Number(number) => {
            if is_hazard(table) {
                file.open_table(table);
            }
            file.set(key, i64::from(number))?;
        }
    }
    Ok(())
}

/// Copies a text to the language that lacks one, and removes a hint that is empty in both.
fn complete_translation(file: &mut LevelFile<'_>, table: &str, text: &str) -> Result<(), Message> {
    let paths = LANGUAGES.map(|language| format!("{table}.{language}"));
    for path in &paths {
        if file.get(path).is_none() {
            file.set(path, text)?;
        }
    }
    if table == "hint" && paths.iter().all(|path| file.string(path) == Some("")) {
        file.remove(table);
    }
    Ok(())
}

/// Gives the crew size at `path`, and any other that has no star scores, `score` for both.
fn add_stars(
    file: &mut LevelFile<'_>,
    level: &Level,
    path: &str,
    score: u32,
) -> Result<(), Message> {
    file.open_table("stars");
    file.set(path, Array::from_iter([i64::from(score); 2]))?;
    complete_stars(file, level)
}

/// Gives each crew size that lacks star scores those of the nearest size that has them.
pub(super) fn complete_stars(file: &mut LevelFile<'_>, level: &Level) -> Result<(), Message> {
    let path = |crew| format!("stars.{crew}");
    for crew in level.crew_sizes() {
        let given =
            (1..=MAX_CREW).filter_map(|size| Some((size, file.get(&path(size))?.as_array()?)));
        if let Some((_, scores)) = given.min_by_key(|(size, _)| size.abs_diff(crew))
            && file.get(&path(crew)).is_none()
        {
            file.set(&path(crew), Value::from_iter(scores.iter().filter_map(Value::as_integer)))?;
        }
    }
    Ok(())
}

pub(super) fn tune(file: &mut LevelFile<'_>, tuning: &Tuning) -> Result<(), Message> {
    file.set("seconds", i64::from(tuning.seconds))?;
    file.open_table("stars");
    let mut stars = tuning.stars.iter();
    stars.try_for_each(|&(crew, scores)| {
        file.set(&format!("stars.{crew}"), Value::from_iter(scores))
    })
}
