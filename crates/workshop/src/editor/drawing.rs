//! Paints on the map and the blueprints as one drawing, and adds the tables that it needs.
//!
//! The table of a rack or a hazard stays when its cells are erased, so it can be painted again.

use std::collections::{BTreeMap, BTreeSet};

use baldosa_core::editor;
use baldosa_core::{Cell, Message, msg};

use super::brush::Brush;
use super::file::LevelFile;
use crate::level::{BilingualText, Level, Rows, SLOT_LISTS, listed_in, write};
use crate::map::SITES;
use crate::piece::{Orientation, Piece, PieceKind};

/// The symbol on each cell, in the coordinates of the map before the edit. Blanks are left out.
type Symbols = BTreeMap<Cell, char>;

#[derive(Clone, PartialEq)]
struct Drawing {
    map: Symbols,
    /// Each blueprint, keyed by the symbol of its site.
    blueprints: BTreeMap<char, Blueprint>,
}

#[derive(Clone, Default, PartialEq)]
struct Blueprint {
    slots: Symbols,
    /// The letters under each of [`SLOT_LISTS`].
    lists: [String; 5],
}

pub(super) fn paint(
    file: &mut LevelFile<'_>,
    level: &Level,
    brush: Brush,
    cells: &[Cell],
) -> Result<(), Message> {
    let old = Drawing::read(file)?;
    let mut new = old.clone();
    match brush {
        Brush::Eraser => {
            let on_map = cells.iter().filter(|cell| old.map.contains_key(cell));
            let bare =
                on_map.filter(|cell| old.blueprints.values().all(|blueprint| !blueprint.has(cell)));
            new.fill('.', &Vec::from_iter(bare.copied()));
            new.blueprints.values_mut().for_each(|blueprint| blueprint.remove_slots(cells));
        }
        Brush::Symbol(start @ '1'..='4') => {
            if let Some(&cell) = cells.last() {
                new.fill('.', &Vec::from_iter(old.cells_of(start)));
                new.fill(start, &[cell]);
            }
        }
        Brush::Symbol(symbol) => new.fill(symbol, cells),
        Brush::Rack(_) if cells.is_empty() => {}
        Brush::Rack(kind) => new.fill(rack_for(kind, file, level, &old)?, cells),
        Brush::Slot(kind) => new.add_slot(kind, cells, file)?,
    }
    new.write(&old, file)
}

/// Returns the letter of a rack with this kind of piece, and adds one to the file if needed. A rack
/// that is not on the map comes first, so that painting after erasing brings back the same one.
fn rack_for(
    kind: PieceKind,
    file: &mut LevelFile<'_>,
    level: &Level,
    old: &Drawing,
) -> Result<char, Message> {
    let racks = level.info.racks.iter().filter(|rack| rack.piece.kind == kind);
    if let Some(rack) = racks.min_by_key(|rack| old.has(rack.symbol)) {
        return Ok(rack.symbol);
    }
    // The definition of an erased rack is replaced only when every letter has one.
    let letter = ('a'..='z')
        .filter(|&letter| !old.has(letter))
        .min_by_key(|letter| file.get(&format!("racks.{letter}")).is_some())
        .ok_or(msg!("workshop-edit-no-letter"))?;
    let rack = write::rack(Piece { kind, orientation: Orientation::default() });
    file.open_table("racks");
    file.set(&format!("racks.{letter}"), rack)?;
    Ok(letter)
}

/// The path of the structure that is built on a site.
fn structure_on(site: char, file: &LevelFile<'_>) -> Option<String> {
    file.items("structure").into_iter().find(|path| {
        file.string(&format!("{path}.site"))
            .is_some_and(|name| name.to_uppercase().chars().eq([site]))
    })
}

fn sites() -> impl Iterator<Item = char> {
    SITES.iter().flat_map(|(_, name)| name.chars())
}

/// The top left corner of the box around some cells.
fn corner(cells: impl Iterator<Item = Cell>) -> Option<Cell> {
    cells.reduce(|a, b| Cell::new(a.row.min(b.row), a.col.min(b.col)))
}

fn read_picture(file: &LevelFile<'_>, path: &str, from: Cell) -> Result<Symbols, Message> {
    let Some(rows) = file.string(path).and_then(Rows::of) else { return Ok(Symbols::new()) };
    let symbols = rows.symbols()?;
    let drawn = symbols.iter().filter(|&(_, &symbol)| symbol != ' ');
    Ok(drawn.map(|(cell, &symbol)| (from + cell, symbol)).collect())
}

/// Writes a picture with its corner at `first`. It keeps its indent, and `filler` fills its gaps.
fn write_picture(
    file: &mut LevelFile<'_>,
    path: &str,
    (symbols, first): (&Symbols, Cell),
    filler: char,
) -> Result<(), Message> {
    let indent = " ".repeat(file.string(path).and_then(Rows::of).map_or(0, |rows| rows.indent));
    let last = symbols.keys().fold(first, |a, b| Cell::new(a.row.max(b.row), a.col.max(b.col)));
    let row = |row| {
        let symbol = |col| symbols.get(&Cell::new(row, col)).copied().unwrap_or(filler);
        let line = indent.chars().chain((first.col..=last.col).map(symbol));
        String::from_iter(line).trim_end_matches(' ').to_owned() + "\n"
    };
    let text = String::from_iter((first.row..=last.row).map(row));
    Rows::of(&text).ok_or(msg!("workshop-edit-no-map"))?.symbols()?;
    file.set(path, write::picture(&text))
}

impl Drawing {
    fn read(file: &LevelFile<'_>) -> Result<Self, Message> {
        let map = read_picture(file, "map", Cell::default())?;
        let mut drawing = Self { map, blueprints: BTreeMap::new() };
        for site in sites() {
            if let Some((path, first)) = structure_on(site, file).zip(drawing.corner_of(site)) {
                let mut slots = read_picture(file, &format!("{path}.blueprint"), first)?;
                slots.retain(|_, &mut symbol| symbol != '.');
                let list = |key| file.string(&format!("{path}.{key}")).unwrap_or("").to_owned();
                drawing.blueprints.insert(site, Blueprint { slots, lists: SLOT_LISTS.map(list) });
            }
        }
        Ok(drawing)
    }

    fn cells_of(&self, symbol: char) -> impl Iterator<Item = Cell> {
        self.map.iter().filter(move |&(_, &drawn)| drawn == symbol).map(|(&cell, _)| cell)
    }

    fn has(&self, symbol: char) -> bool {
        self.cells_of(symbol).next().is_some()
    }

    fn corner_of(&self, site: char) -> Option<Cell> {
        corner(self.cells_of(site))
    }

    /// Paints cells of the map, and removes any slot whose site is painted over.
    fn fill(&mut self, symbol: char, cells: &[Cell]) {
        let others = self.blueprints.iter_mut().filter(|&(&site, _)| site != symbol);
        others.for_each(|(_, blueprint)| blueprint.remove_slots(cells));
        self.map.extend(cells.iter().map(|&cell| (cell, symbol)));
        self.map.retain(|_, &mut drawn| drawn != ' ');
    }

    /// Adds a slot to the site that it lies on or beside, or else to a new site.
    fn add_slot(
        &mut self,
        kind: PieceKind,
        cells: &[Cell],
        file: &LevelFile<'_>,
    ) -> Result<(), Message> {
        let cells = Vec::from_iter(BTreeSet::from_iter(cells.iter().copied()));
        let mut ways = Orientation::all().map(|orientation| Piece { kind, orientation });
        if !ways.any(|piece| piece.handle_to_cover(&cells).is_some()) {
            return Err(editor::unknown(&Brush::Slot(kind).id()));
        }
        let around = Vec::from_iter(cells.iter().flat_map(|cell| cell.neighbours()));
        let mut near = cells.iter().chain(&around).filter_map(|cell| self.map.get(cell).copied());
        let is_unused = |&site: &char| {
            let path = structure_on(site, file).map(|path| format!("{path}.blueprint"));
            let drawn = path.and_then(|path| file.string(&path)).unwrap_or_default();
            !self.has(site) && drawn.chars().all(|c| c == '.' || c.is_whitespace())
        };
        let site = (near.find(|&symbol| sites().any(|site| site == symbol)))
            .or_else(|| sites().find(is_unused))
            .ok_or(msg!("workshop-edit-no-site"))?;
        self.fill(site, &cells);
        self.blueprints.entry(site).or_default().add_slot(kind, &cells, &around)
    }

    fn write(&self, old: &Self, file: &mut LevelFile<'_>) -> Result<(), Message> {
        if self.map != old.map {
            let first = corner(self.map.keys().copied()).unwrap_or_default();
            write_picture(file, "map", (&self.map, first), ' ')?;
        }
        for (&site, blueprint) in &self.blueprints {
            let was =
                old.blueprints.get(&site).filter(|_| self.corner_of(site) == old.corner_of(site));
            if was != Some(blueprint) {
                blueprint.write(site, self.corner_of(site), file)?;
            }
        }
        Ok(())
    }
}

impl Blueprint {
    fn has(&self, cell: &Cell) -> bool {
        self.slots.contains_key(cell)
    }

    fn uses(&self, letter: char) -> bool {
        self.slots.values().any(|&drawn| drawn == letter)
    }

    /// Removes every slot that covers one of `cells`.
    fn remove_slots(&mut self, cells: &[Cell]) {
        for &cell in cells {
            let Some(&letter) = self.slots.get(&cell) else { continue };
            let mut rest = vec![cell];
            while let Some(cell) = rest.pop() {
                if self.slots.get(&cell) == Some(&letter) {
                    self.slots.remove(&cell);
                    rest.extend(cell.neighbours());
                }
            }
            if !self.uses(letter) {
                self.lists.iter_mut().for_each(|list| list.retain(|listed| listed != letter));
            }
        }
    }

    fn add_slot(
        &mut self,
        kind: PieceKind,
        cells: &[Cell],
        around: &[Cell],
    ) -> Result<(), Message> {
        self.remove_slots(cells);
        let wanted = listed_in(kind);
        let may_share = |&letter: &char| {
            self.lists.each_ref().map(|list| list.contains(letter)) == wanted
                && around.iter().all(|cell| self.slots.get(cell) != Some(&letter))
        };
        let is_fresh = |&letter: &char| !self.uses(letter);
        let letter = (('a'..='z').find(is_fresh))
            .or_else(|| ('a'..='z').chain('A'..='Z').find(may_share))
            .or_else(|| ('A'..='Z').find(is_fresh))
            .ok_or(msg!("workshop-edit-no-letter"))?;
        self.slots.extend(cells.iter().map(|&cell| (cell, letter)));
        for (list, is_wanted) in self.lists.iter_mut().zip(wanted) {
            list.retain(|listed| listed != letter);
            list.extend(is_wanted.then_some(letter));
        }
        Ok(())
    }

    /// `first` is the corner of the site. If the site is gone, the structure is removed too, unless
    /// it is the only one in the file.
    fn write(
        &self,
        site: char,
        first: Option<Cell>,
        file: &mut LevelFile<'_>,
    ) -> Result<(), Message> {
        let path = match structure_on(site, file) {
            Some(path) if first.is_none() && file.items("structure").len() > 1 => {
                file.remove(&path);
                return Ok(());
            }
            Some(path) => path,
            None => {
                let path = file.push_table("structure")?;
                let name = BilingualText {
                    en: format!("Structure {site}"),
                    es: format!("Estructura {site}"),
                };
                file.set(&format!("{path}.name"), write::bilingual_text(&name))?;
                file.set(&format!("{path}.site"), site.to_string())?;
                path
            }
        };
        write_picture(
            file,
            &format!("{path}.blueprint"),
            (&self.slots, first.unwrap_or_default()),
            '.',
        )?;
        for (key, list) in SLOT_LISTS.iter().zip(&self.lists) {
            match format!("{path}.{key}") {
                path if file.string(&path).unwrap_or_default() == list => {}
                path if list.is_empty() => file.remove(&path),
                path => file.set(&path, list)?,
            }
        }
        for path in file.items(&format!("{path}.stages")) {
            let stage = file.string(&path).unwrap_or_default();
            let is_gone = |letter: char| letter.is_alphanumeric() && !self.uses(letter);
            if stage.contains(is_gone) {
                file.set(&path, stage.replace(is_gone, ""))?;
            }
        }
        Ok(())
    }
}
