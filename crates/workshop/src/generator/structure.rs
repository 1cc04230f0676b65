//! Generates a symmetric structure, piece by piece from the bottom up.

use baldosa_core::{Cell, Dir, Grid, Rng, Size};

use crate::level::{BilingualText, StructureSpec, listed_in};
use crate::piece::{Orientation, Piece, PieceKind};

/// The names of structures, in English and Spanish.
pub(super) const NAMES: [[&str; 2]; 10] = [
    ["Totem", "Tótem"],
    ["Monument", "Monumento"],
    ["Fountain", "Fuente"],
    ["Statue", "Estatua"],
    ["Trophy", "Trofeo"],
    ["Fort", "Fuerte"],
    ["Pavilion", "Pabellón"],
    ["Throne", "Trono"],
    ["Lookout", "Mirador"],
    ["Emblem", "Emblema"],
];

/// Each piece takes the snuggest of this many random positions. More would make a solid block.
const TRIES: usize = 3;

pub(super) struct GeneratedStructure {
    pub(super) name: [&'static str; 2],
    kinds: Vec<PieceKind>,
    /// For each cell, the index in `kinds` of the slot that covers it.
    slots: Grid<Option<usize>>,
}

impl GeneratedStructure {
    /// Returns `None` if the site fills up before it has `count` pieces.
    pub(super) fn grow(
        name: [&'static str; 2],
        site: Size,
        kinds: &[PieceKind],
        count: usize,
        turns: bool,
        rng: &mut Rng,
    ) -> Option<Self> {
        let mut structure = Self { name, kinds: Vec::new(), slots: Grid::filled(site, None) };
        let ways = Vec::from_iter(Orientation::all().take(if turns { 8 } else { 1 }));
        while structure.kinds.len() < count {
            let room = count - structure.kinds.len();
            let places = |kind| {
                let pieces = ways.iter().map(|&orientation| Piece { kind, orientation });
                let laid = pieces.flat_map(|piece| site.cells().map(move |handle| (piece, handle)));
                let fitting =
                    laid.filter_map(|(piece, handle)| structure.with_mirror_image(piece, handle));
                Some((kind, Vec::from_iter(fitting.filter(|pair| pair.len() <= room))))
            };
            // The least used kind goes first, so that every rack is needed.
            let options =
                kinds.iter().copied().filter_map(places).filter(|(_, places)| !places.is_empty());
            let uses = |kind| structure.kinds.iter().filter(|&&used| used == kind).count();
            let (kind, places) = options.min_by_key(|&(kind, _)| (uses(kind), rng.below(100)))?;
            let tries = (0..TRIES).map(|_| &places[rng.index(places.len())]);
            for cells in tries.max_by_key(|pair| structure.contact(&pair[0]))? {
                cells.iter().for_each(|&cell| structure.slots[cell] = Some(structure.kinds.len()));
                structure.kinds.push(kind);
            }
        }
        Some(structure)
    }

    pub(super) fn uses(&self, kind: PieceKind) -> bool {
        self.kinds.contains(&kind)
    }

    pub(super) fn spec(&self, site: u8) -> StructureSpec {
        let symbol = |slot: usize| char::from(b'a' + slot as u8);
        let lists = std::array::from_fn(|list| {
            let slots = (0..self.kinds.len()).filter(|&slot| listed_in(self.kinds[slot])[list]);
            slots.map(symbol).collect()
        });
        let blueprint = self.slots.map(|slot| slot.map_or('.', symbol));
        let name = BilingualText::new(self.name);
        StructureSpec { name, site, blueprint, lists, stages: Vec::new(), motion: None }
    }

    fn is_built(&self, cell: Cell) -> bool {
        self.slots.get(cell).is_some_and(Option::is_some)
    }

    fn contact(&self, cells: &[Cell]) -> usize {
        cells.iter().flat_map(|cell| cell.neighbours()).filter(|&near| self.is_built(near)).count()
    }

    /// Returns the cells of a piece and of its mirror image, or of just one if the two coincide.
    /// Returns `None` unless they fit and touch what is already built.
    fn with_mirror_image(&self, piece: Piece, handle: Cell) -> Option<Vec<Vec<Cell>>> {
        let size = self.slots.size();
        if !piece.cells(handle).all(|cell| self.slots.get(cell) == Some(&None)) {
            return None;
        }
        let cells = Vec::from_iter(piece.cells(handle));
        let image =
            Vec::from_iter(cells.iter().map(|cell| Cell::new(cell.row, size.cols - 1 - cell.col)));
        let holds = match self.kinds.is_empty() {
            true => cells.iter().any(|cell| !size.contains(cell.step(Dir::Down))),
            false => self.contact(&cells) > 0,
        };
        match image.iter().filter(|cell| cells.contains(cell)).count() {
            _ if !holds => None,
            0 => Some(vec![cells, image]),
            shared if shared == cells.len() => Some(vec![cells]),
            _ => None,
        }
    }
}
