//! The editor's tools, with icons drawn in the level's theme.

use baldosa_core::editor::{Choices, Field, FieldKind, Section, Tool};
use baldosa_core::scene::{Board, Sprite};
use baldosa_core::{Cell, Grid, Message, Size, msg};

use super::brush::Brush;
use super::settings::{trait_label, words};
use crate::hazards::HAZARD_DEFS;
use crate::level::{Level, LevelSpec};
use crate::map::{Ground, SITES};
use crate::piece::{Material, Orientation, Piece, PieceKind, Shape};
use crate::scene;

const GROUND: [(char, &str); 8] = [
    ('#', "wall"),
    ('.', "floor"),
    ('^', "obstacle"),
    ('_', "pit"),
    (' ', "outside"),
    ('=', "counter"),
    ('%', "bin"),
    ('!', "bell"),
];

/// A drawn level that has one of each symbol, from which the icons are taken.
struct IconSource {
    row: String,
    board: Board,
}

impl IconSource {
    fn new(level: Option<&Level>) -> Self {
        let hazards = HAZARD_DEFS.iter().flat_map(|def| def.symbols).map(|&(symbol, _)| symbol);
        let symbols = GROUND.map(|(symbol, _)| symbol).into_iter().chain("1234ABCD".chars());
        let row = String::from_iter(symbols.chain(hazards));
        let symbol =
            |cell: Cell| if cell.row == 1 { row.as_bytes()[cell.col as usize].into() } else { '.' };
        let spec = LevelSpec::new(Grid::from_fn(Size::new(3, row.len() as i16), symbol));
        let theme = level.map_or(spec.theme, |level| level.info.theme);
        Self { board: scene::floor_plan(&Level::sketch(LevelSpec { theme, ..spec })), row }
    }

    fn icon(&self, symbol: char) -> impl Iterator<Item = Sprite> {
        self.board.sprites(Cell::new(1, self.row.find(symbol).expect("a sampled symbol") as i16))
    }

    fn tool(&self, symbol: char, name: Message) -> Tool {
        Tool {
            symbol: Some(symbol),
            ..Tool::new(Brush::Symbol(symbol).id(), name, self.icon(symbol))
        }
    }

    fn rack(&self, brush: Brush, kind: PieceKind) -> Tool {
        let icon = self.icon('#').chain(scene::rack(kind).sprites);
        let symbol = if let Brush::Symbol(symbol) = brush { Some(symbol) } else { None };
        let name = match symbol {
            Some(symbol) => {
                msg!("workshop-edit-own-rack", symbol = symbol.to_string(), piece = kind.name())
            }
            None => msg!("workshop-edit-rack", piece = kind.name()),
        };
        Tool { symbol, ..Tool::new(brush.id(), name, icon).single() }
    }

    fn slot(&self, kind: PieceKind) -> Tool {
        let piece = Piece { kind, orientation: Orientation::default() };
        let name = msg!("workshop-edit-slot", piece = kind.name());
        let tool =
            Tool::new(Brush::Slot(kind).id(), name, self.icon('A').chain(scene::miniature(piece)));
        Tool { stamp: piece.cells(Cell::default()).collect(), ..tool }
            .about(msg!("workshop-edit-slot-about"))
    }
}

pub(super) fn sections(level: Option<&Level>, choices: &Choices) -> Vec<Section> {
    let icons = IconSource::new(level);
    let eraser = Tool::new(Brush::Eraser.id(), msg!("workshop-edit-eraser"), icons.icon('.'))
        .about(msg!("workshop-edit-eraser-about"));
    let ground =
        GROUND.map(|(symbol, name)| icons.tool(symbol, msg!(format!("workshop-edit-{name}"))));
    let start =
        |symbol: char| icons.tool(symbol, msg!("workshop-edit-start", seat = symbol.to_string()));
    let site =
        |symbol: char| icons.tool(symbol, msg!("workshop-edit-site", site = symbol.to_string()));
    let places = ('1'..='4').map(|symbol| start(symbol).single());
    let sites = SITES.iter().flat_map(|(_, name)| name.chars()).map(site);
    let hazards = HAZARD_DEFS.iter().flat_map(|hazard| {
        hazard.symbols.iter().map(|&(symbol, _)| {
            let name = msg!("workshop-edit-symbol", name = hazard.name, part = part(symbol));
            icons.tool(symbol, name).about(msg!("workshop-hazard-does", name = hazard.name))
        })
    });
    let (fields, chosen) = chosen_kind(choices);
    let kinds = Shape::ALL.map(|(shape, _)| PieceKind { shape, ..chosen });
    let slots = Section::of_tools(msg!("workshop-edit-slots"), kinds.map(|kind| icons.slot(kind)));
    let sections = [
        Section::of_tools(msg!("edit-ground"), [eraser].into_iter().chain(ground)),
        Section::of_tools(msg!("workshop-edit-places"), places.chain(sites)),
        Section { fields, ..slots },
        Section::of_tools(
            msg!("workshop-edit-needed"),
            level
                .into_iter()
                .flat_map(missing_kinds)
                .map(|kind| icons.rack(Brush::Rack(kind), kind)),
        ),
        Section::of_tools(msg!("workshop-edit-racks"), rack_tools(level, &kinds, &icons)),
        Section::of_tools(msg!("workshop-edit-hazards"), hazards),
    ];
    sections.into_iter().filter(|section| !section.tools.is_empty()).collect()
}

/// A tool for each of `kinds`, and one for each of the level's racks that those cannot single out.
fn rack_tools(level: Option<&Level>, kinds: &[PieceKind], icons: &IconSource) -> Vec<Tool> {
    let racks = level.map_or(&[][..], |level| &level.info.racks);
    let has_tool = |kind| {
        kinds.contains(&kind) && racks.iter().filter(|rack| rack.piece.kind == kind).count() == 1
    };
    let others = racks.iter().filter(|rack| !has_tool(rack.piece.kind));
    let by_kind = kinds.iter().map(|&kind| icons.rack(Brush::Rack(kind), kind));
    let by_letter = others.map(|rack| icons.rack(Brush::Symbol(rack.symbol), rack.piece.kind));
    by_kind.chain(by_letter).collect()
}

/// Which part of its hazard a symbol is, where there are several.
fn part(symbol: char) -> &'static str {
    match symbol {
        'P' => "plate",
        '|' => "door",
        'U' => "up",
        'V' => "down",
        '<' => "left",
        '>' => "right",
        '@' => "button",
        'X' => "x",
        'Y' => "y",
        '-' => "track",
        _ => "whole",
    }
}

/// The kinds that slots ask for, and that no rack on the map has.
fn missing_kinds(level: &Level) -> impl Iterator<Item = PieceKind> {
    let is_supplied = |kind| {
        level.map.landmarks().any(|(_, ground)| match ground {
            Ground::Rack(rack) => level.info.racks[usize::from(rack)].piece.kind.suits(kind),
            _ => false,
        })
    };
    let is_asked = |kind| level.info.slots.iter().any(|slot| slot.piece.kind.suits(kind));
    PieceKind::non_fragile().filter(move |&kind| is_asked(kind) && !is_supplied(kind))
}

/// The kind of piece that the slot and rack tools use, apart from shape, and the fields that set
/// it.
fn chosen_kind(choices: &Choices) -> (Vec<Field>, PieceKind) {
    let is = |key: &str, value: &str| choices.get(key).is_some_and(|chosen| chosen == value);
    let material = Material::ALL.into_iter().find(|&(_, name)| is("material", name));
    let (material, material_word) = material.unwrap_or(Material::ALL[0]);
    let [large, heavy, key] = ["large", "heavy", "key"].map(|flag| is(flag, "true"));
    let flag = |key, value: bool| Field::new(key, trait_label(key), value, FieldKind::Flag);
    let fields = vec![
        Field::new("material", trait_label("material"), material_word, words(&Material::ALL)),
        flag("large", large),
        flag("heavy", heavy),
        flag("key", key),
    ];
    (fields, PieceKind { shape: Shape::Bar, large, material, heavy, fragile: false, key })
}
