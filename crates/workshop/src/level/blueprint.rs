//! Turns each structure's blueprint into slots on its site.

use baldosa_core::scene::Figure;
use baldosa_core::{Cell, Diagnostic, Diagnostics, Grid, Span, msg};

use super::source_map::{PictureSpan, SourceMap};
use super::spec::{BilingualText, LevelSpec, StructureSpec};
use crate::action::Action;
use crate::map::{Ground, Map, SITES};
use crate::piece::{Material, Orientation, Piece, PieceKind, Rack, Shape};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Structure {
    pub(crate) name: BilingualText,
    pub(crate) site: u8,
    /// The top left corner of the site's bounding box, where the blueprint begins.
    pub(crate) corner: Cell,
    pub(crate) motion: &'static str,
}

/// A place on a site where the blueprint asks for a particular piece.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Slot {
    pub(crate) structure: usize,
    /// The stage that reveals it, from 0.
    pub(crate) stage: usize,
    pub(crate) piece: Piece,
    /// The cell by which the piece is placed and picked up.
    pub(crate) handle: Cell,
    /// The cells that it covers, in reading order.
    pub(crate) cells: Vec<Cell>,
}

impl Slot {
    /// The fewest turns and flips that make a piece fit this slot, and where its handle then goes.
    pub(crate) fn turns_to_fit(&self, piece: Piece) -> Option<(&'static [Action], Cell)> {
        use Action::{Mirror as M, Rotate as R};
        const WAYS: [&[Action]; 8] =
            [&[], &[R], &[M], &[R, R], &[R, M], &[M, R], &[R, R, R], &[R, R, M]];
        let turn = |way: Orientation, &action: &Action| {
            if action == R { way.rotated() } else { way.flipped() }
        };
        WAYS.into_iter().find_map(|turns| {
            let turned = piece.turned(turns.iter().fold(piece.orientation, turn));
            Some((turns, turned.handle_to_cover(&self.cells)?))
        })
    }

    /// The cells that a piece shares with this slot, as a percentage of the cells in either.
    pub(crate) fn precision(&self, piece: Piece, handle: Cell) -> u8 {
        let shared = piece.cells(handle).filter(|cell| self.cells.contains(cell)).count();
        (100 * shared / (piece.cells(handle).len() + self.cells.len() - shared)) as u8
    }
}

#[derive(Default)]
pub(super) struct Layout {
    pub(super) structures: Vec<Structure>,
    pub(super) slots: Vec<Slot>,
}

pub(super) fn lay_out(
    spec: &LevelSpec,
    map: &Map,
    source: &SourceMap,
    found: &mut Diagnostics,
) -> Layout {
    let mut layout = Layout::default();
    for (structure, &spans) in spec.structures.iter().zip(&source.structures) {
        layout.add(structure, map, &spec.racks, spans, found);
    }
    layout.slots.sort_by_key(|slot| slot.stage);
    // A structure that could not be read may be meant for any site.
    if spec.structures.is_empty() || source.skipped_structure {
        return layout;
    }
    for (site, name) in SITES {
        let cells = site_cells(map, site);
        if !cells.is_empty() && spec.structures.iter().all(|structure| structure.site != site) {
            let error = Diagnostic::error("empty-site", msg!("workshop-empty-site", site = name));
            found.push(error.at(source.map.of(cells[0])).on(cells));
        }
    }
    layout
}

fn site_cells(map: &Map, site: u8) -> Vec<Cell> {
    map.size().cells().filter(|&cell| map.at(cell) == Ground::Site(site)).collect()
}

/// The groups of touching cells that have the same symbol, in reading order.
fn groups(symbols: &Grid<char>) -> Vec<Vec<Cell>> {
    let alike = |cell: Cell| {
        cell.neighbours().into_iter().filter(move |&next| symbols.get(next) == Some(&symbols[cell]))
    };
    symbols.size().regions(|cell| !matches!(symbols[cell], '.' | ' '), alike)
}

impl Layout {
    fn add(
        &mut self,
        spec: &StructureSpec,
        map: &Map,
        racks: &[Rack],
        (site_span, picture): (Span, PictureSpan),
        found: &mut Diagnostics,
    ) {
        let (site, site_name) = (site_cells(map, spec.site), SITES[usize::from(spec.site)].1);
        let mut site_error = |code, message, span| {
            found.push(Diagnostic::error(code, message).at(span).on(site.clone()));
        };
        let (Some(top), Some(left)) = (site.first(), site.iter().map(|cell| cell.col).min()) else {
            return site_error("no-site", msg!("workshop-no-site", site = site_name), site_span);
        };
        if self.structures.iter().any(|other| other.site == spec.site) {
            let message = msg!("workshop-slots-overlap", site = site_name);
            return site_error("slots-overlap", message, site_span);
        }
        let (corner, groups) = (Cell::new(top.row, left), groups(&spec.blueprint));
        if groups.is_empty() {
            site_error("empty-site", msg!("workshop-no-slots"), picture.whole);
        }
        for group in groups {
            let symbol = spec.blueprint[group[0]];
            let cells: Vec<Cell> = group.iter().map(|&cell| corner + cell).collect();
            let mut error = |code, message: &'static str| {
                let message = msg!(message, symbol = symbol.to_string(), site = site_name);
                let on_map = cells.iter().copied().filter(|&cell| map.size().contains(cell));
                found.push(Diagnostic::error(code, message).at(picture.of(group[0])).on(on_map));
            };
            let (material, traits) = match spec.lists.each_ref().map(|list| list.contains(symbol)) {
                [true, false, false, traits @ ..] => (Material::Wood, traits),
                [false, true, false, traits @ ..] => (Material::Brick, traits),
                [false, false, true, traits @ ..] => (Material::Metal, traits),
                _ => {
                    error("unknown-symbol", "workshop-no-material");
                    continue;
                }
            };
            match fitting_piece(&cells, material, traits, racks) {
                None => error("unknown-shape", "workshop-unknown-shape"),
                Some(_) if !cells.iter().all(|cell| site.contains(cell)) => {
                    error("slot-off-site", "workshop-slot-off-site")
                }
                Some((piece, handle)) => {
                    let stage = spec.stages.iter().position(|stage| stage.contains(symbol));
                    let (structure, stage) = (self.structures.len(), stage.unwrap_or(0));
                    self.slots.push(Slot { structure, stage, piece, handle, cells })
                }
            }
        }
        let (name, motion) = (spec.name.clone(), spec.motion.unwrap_or(Figure::MOTIONS[0]));
        self.structures.push(Structure { name, site: spec.site, corner, motion });
    }
}

/// Finds the piece that covers `cells`, and its handle. It prefers a piece as a rack supplies it.
fn fitting_piece(
    cells: &[Cell],
    material: Material,
    [heavy, key]: [bool; 2],
    racks: &[Rack],
) -> Option<(Piece, Cell)> {
    let kinds = Shape::ALL.into_iter().flat_map(|(shape, _)| {
        [false, true].map(|large| PieceKind { shape, large, material, heavy, fragile: false, key })
    });
    let any = kinds
        .flat_map(|kind| Orientation::all().map(move |orientation| Piece { kind, orientation }));
    let racked = racks.iter().map(|rack| rack.piece).filter(|piece| {
        (piece.kind.material, piece.kind.heavy, piece.kind.key) == (material, heavy, key)
    });
    racked.chain(any).find_map(|piece| Some((piece, piece.handle_to_cover(cells)?)))
}
