//! Reads each structure's blueprint into slots on its site.

use baldosa_core::{Cell, Diagnostic, Size, Span, msg};

use super::map::SITES;
use super::table::{Source, Table, Value};
use super::{Ground, Map, Picture, Rack, Wording};
use crate::piece::{Kind, Material, Orientation, Piece, Shape};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Structure {
    pub(crate) name: Wording,
    pub(crate) site: u8,
    /// The top left corner of the site's bounding box, where the blueprint begins.
    pub(crate) corner: Cell,
}

/// A piece in a place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Slot {
    pub(crate) structure: usize,
    pub(crate) symbol: char,
    pub(crate) piece: Piece,
    pub(crate) handle: Cell,
    /// In reading order.
    pub(crate) cells: Vec<Cell>,
}

#[derive(Default)]
pub(super) struct Plans {
    pub(super) structures: Vec<Structure>,
    pub(super) slots: Vec<Slot>,
    /// Where each slot stands in the file.
    pub(super) places: Vec<Span>,
}

pub(super) fn read_all(
    tables: &[Value<'_>],
    map: &Map,
    racks: &[Rack],
    map_picture: &Picture,
    source: &dyn Source,
) -> Plans {
    let mut plans = Plans::default();
    let drafts: Vec<_> = tables.iter().map(|value| value.table().and_then(Draft::read)).collect();
    for draft in drafts.iter().flatten() {
        plans.add(draft, map, racks, source);
    }
    for (site, name) in SITES {
        let unclaimed =
            |draft: &Option<Draft>| draft.as_ref().is_some_and(|draft| draft.site != site);
        let cells = site_cells(map, site);
        if let Some(&first) =
            cells.first().filter(|_| !drafts.is_empty() && drafts.iter().all(unclaimed))
        {
            let message = msg!("workshop-empty-site", site = name);
            source.report(
                Diagnostic::error("empty-site", message).at(map_picture.span(first)).on(cells),
            );
        }
    }
    plans
}

fn site_cells(map: &Map, site: u8) -> Vec<Cell> {
    map.size().cells().filter(|&cell| map.at(cell) == Ground::Site(site)).collect()
}

/// A `[[structure]]` table as written.
struct Draft {
    name: Wording,
    site: u8,
    site_place: Span,
    picture: Picture,
    /// The symbols of each material's slots, of the heavy ones and of the key ones.
    materials: [String; 3],
    heavy: String,
    key: String,
}

impl Draft {
    fn read(mut table: Table<'_>) -> Option<Self> {
        let name = table.required("name").and_then(|value| value.bilingual()).map(Wording::read);
        let site =
            table.required("site").and_then(|value| Some((value.word(&SITES)?, value.span())));
        let picture = table.required("blueprint").and_then(|value| value.picture());
        let drawn = |symbol| {
            picture.as_ref().is_none_or(|p| p.symbols.iter().any(|(_, &own)| own == symbol))
        };
        let mut symbols = |key| {
            let Some(value) = table.optional(key) else { return String::new() };
            let symbols = value.line().unwrap_or_default().replace([' ', ','], "");
            if let Some(stray) = symbols.chars().find(|&symbol| !drawn(symbol)) {
                value.fail(
                    "unknown-symbol",
                    msg!("workshop-no-such-slot", symbol = stray.to_string()),
                );
            }
            symbols
        };
        let materials = Material::ALL.map(|(_, key)| symbols(key));
        let [heavy, key] = ["heavy", "key"].map(symbols);
        table.finish();
        let (site, site_place) = site?;
        Some(Self {
            name: name.unwrap_or_default(),
            site,
            site_place,
            picture: picture?,
            materials,
            heavy,
            key,
        })
    }

    /// The groups of touching cells that have one symbol, in reading order.
    fn groups(&self) -> Vec<Vec<Cell>> {
        let symbols = &self.picture.symbols;
        let alike = |cell: Cell| {
            cell.neighbours()
                .into_iter()
                .filter(move |&next| symbols.get(next) == Some(&symbols[cell]))
        };
        Size::regions(symbols.size(), |cell| !matches!(symbols[cell], '.' | ' '), alike)
    }

    fn material(&self, symbol: char) -> Option<Material> {
        let mut listed = Material::ALL
            .iter()
            .zip(&self.materials)
            .filter(|(_, symbols)| symbols.contains(symbol));
        listed.next().filter(|_| listed.next().is_none()).map(|(&(material, _), _)| material)
    }
}

impl Plans {
    fn add(&mut self, draft: &Draft, map: &Map, racks: &[Rack], source: &dyn Source) {
        let site = site_cells(map, draft.site);
        let site_name = SITES[usize::from(draft.site)].1;
        let at_site = |code, message| {
            source.report(Diagnostic::error(code, message).at(draft.site_place).on(site.clone()))
        };
        let (Some(top), Some(left)) = (site.first(), site.iter().map(|cell| cell.col).min()) else {
            return at_site("no-site", msg!("workshop-no-site", site = site_name));
        };
        if self.structures.iter().any(|other| other.site == draft.site) {
            return at_site("slots-overlap", msg!("workshop-slots-overlap", site = site_name));
        }
        let corner = Cell::new(top.row, left);
        let groups = draft.groups();
        if groups.is_empty() {
            let fault = Diagnostic::error("empty-site", msg!("workshop-no-slots"));
            source.report(fault.at(draft.picture.whole).on(site.clone()));
        }
        for group in groups {
            let (symbol, place) = (draft.picture.symbols[group[0]], draft.picture.span(group[0]));
            let cells: Vec<Cell> = group.iter().map(|&cell| corner + cell).collect();
            let fault = |code, message: &'static str| {
                let message = msg!(message, symbol = symbol.to_string(), site = site_name);
                let on_map = cells.iter().copied().filter(|&cell| map.size().contains(cell));
                source.report(Diagnostic::error(code, message).at(place).on(on_map));
            };
            let Some(material) = draft.material(symbol) else {
                fault("unknown-symbol", "workshop-no-material");
                continue;
            };
            let traits = [&draft.heavy, &draft.key].map(|symbols| symbols.contains(symbol));
            match fitting_piece(&cells, material, traits, racks) {
                None => fault("unknown-shape", "workshop-unknown-shape"),
                Some(_) if !cells.iter().all(|cell| site.contains(cell)) => {
                    fault("slot-off-site", "workshop-slot-off-site")
                }
                Some((piece, handle)) => {
                    self.slots.push(Slot {
                        structure: self.structures.len(),
                        symbol,
                        piece,
                        handle,
                        cells,
                    });
                    self.places.push(place);
                }
            }
        }
        self.structures.push(Structure { name: draft.name.clone(), site: draft.site, corner });
    }
}

/// The piece that covers `cells`, with its handle. As a rack hands it out, if that fits.
fn fitting_piece(
    cells: &[Cell],
    material: Material,
    [heavy, key]: [bool; 2],
    racks: &[Rack],
) -> Option<(Piece, Cell)> {
    let kinds = Shape::ALL.into_iter().flat_map(|(shape, _)| {
        [false, true].map(|large| Kind { shape, large, material, heavy, fragile: false, key })
    });
    let any = kinds
        .flat_map(|kind| Orientation::all().map(move |orientation| Piece { kind, orientation }));
    let racked = racks.iter().map(|rack| rack.piece).filter(|piece| {
        (piece.kind.material, piece.kind.heavy, piece.kind.key) == (material, heavy, key)
    });
    racked.chain(any).find_map(|piece| Some((piece, piece.handle_to_cover(cells)?)))
}
