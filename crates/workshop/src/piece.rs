//! Pieces: their shapes, materials and orientations.

use std::num::NonZeroU16;

use baldosa_core::{Cell, Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Bar,
    Corner,
    L,
    T,
    S,
    Square,
}

impl Shape {
    pub(crate) const ALL: [(Self, &str); 6] = [
        (Self::Bar, "bar"),
        (Self::Corner, "corner"),
        (Self::L, "L"),
        (Self::T, "T"),
        (Self::S, "S"),
        (Self::Square, "square"),
    ];

    /// The cells around the handle, as a rack hands the piece out. Both sizes of a shape have
    /// the same symmetry.
    fn cells(self, large: bool) -> &'static [(i16, i16)] {
        let (all, small): (&[_], _) = match self {
            Self::Bar => (&[(0, 0), (0, -1), (0, 1), (0, -2), (0, 2)], 3),
            Self::Corner => (&[(0, 0), (-1, 0), (0, 1), (-2, 0), (0, 2)], 3),
            Self::L => (&[(0, 0), (0, 1), (-1, 0), (-2, 0), (-3, 0)], 4),
            Self::T => (&[(0, 0), (0, -1), (0, 1), (1, 0), (2, 0)], 4),
            Self::S => (&[(0, 0), (0, 1), (1, 0), (1, -1), (0, 2), (1, -2)], 4),
            Self::Square => {
                (&[(0, 0), (0, 1), (1, 0), (1, 1), (-1, -1), (-1, 0), (-1, 1), (0, -1), (1, -1)], 4)
            }
        };
        if large { all } else { &all[..small] }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Material {
    Wood,
    Brick,
    Metal,
}

impl Material {
    pub(crate) const ALL: [(Self, &str); 3] =
        [(Self::Wood, "wood"), (Self::Brick, "brick"), (Self::Metal, "metal")];
}

/// Everything that distinguishes pieces, apart from their orientation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PieceKind {
    pub(crate) shape: Shape,
    pub(crate) large: bool,
    pub(crate) material: Material,
    pub(crate) heavy: bool,
    pub(crate) fragile: bool,
    pub(crate) key: bool,
}

impl PieceKind {
    pub(crate) const SIZES: [(bool, &str); 2] = [(false, "small"), (true, "large")];

    /// Every kind that is not fragile, and so every kind that a slot can ask for.
    pub(crate) fn non_fragile() -> impl Iterator<Item = Self> {
        let with_traits = |shape, material| {
            (0..8).map(move |bits| {
                let [large, heavy, key] = [1, 2, 4].map(|bit| bits & bit != 0);
                Self { shape, large, material, heavy, fragile: false, key }
            })
        };
        Shape::ALL.into_iter().flat_map(move |(shape, _)| {
            Material::ALL.into_iter().flat_map(move |(material, _)| with_traits(shape, material))
        })
    }

    /// The names of the traits that a slot of this kind requires, as used in files and for badges.
    pub(crate) fn required_traits(self) -> impl Iterator<Item = &'static str> {
        [self.heavy.then_some("heavy"), self.key.then_some("key")].into_iter().flatten()
    }

    /// Its shape, size and material, as a file names them.
    pub(crate) fn words(self) -> [&'static str; 3] {
        [
            Shape::ALL[self.shape as usize].1,
            Self::SIZES[usize::from(self.large)].1,
            Material::ALL[self.material as usize].1,
        ]
    }

    pub(crate) fn name(self) -> Message {
        let [shape, size, material] = self.words();
        msg!(
            "workshop-piece",
            shape = shape,
            size = size,
            material = material,
            heavy = u8::from(self.heavy),
            fragile = u8::from(self.fragile),
            key = u8::from(self.key),
        )
    }

    /// Whether a piece of this kind has every trait that `slot` requires.
    pub(crate) fn may_fill(self, slot: Self) -> bool {
        (self.heavy || !slot.heavy) && (self.key || !slot.key)
    }

    /// Whether this is exactly the kind that `slot` asks for, ignoring whether it is fragile.
    pub(crate) fn suits(self, slot: Self) -> bool {
        Self { fragile: slot.fragile, ..self } == slot
    }
}

/// Mirrored left to right or not, then turned clockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Orientation {
    pub(crate) turns: u8,
    pub(crate) mirrored: bool,
}

impl Orientation {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self::at)
    }

    fn at(index: u8) -> Self {
        Self { turns: index % 4, mirrored: index >= 4 }
    }

    /// Its index in `all`.
    #[inline]
    pub(crate) fn index(self) -> usize {
        usize::from(self.turns % 4) + 4 * usize::from(self.mirrored)
    }

    pub(crate) fn rotated(self) -> Self {
        Self { turns: (self.turns + 1) % 4, ..self }
    }

    /// Mirrors the piece left to right as it now lies, after any turns.
    pub(crate) fn flipped(self) -> Self {
        Self { turns: (4 - self.turns) % 4, mirrored: !self.mirrored }
    }

    #[inline]
    fn apply(self, (row, col): (i16, i16)) -> Cell {
        let col = if self.mirrored { -col } else { col };
        match self.turns {
            0 => Cell::new(row, col),
            1 => Cell::new(col, -row),
            2 => Cell::new(-row, -col),
            _ => Cell::new(-col, row),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    pub(crate) kind: PieceKind,
    pub(crate) orientation: Orientation,
}

impl Piece {
    /// The cells that it covers with its handle on `handle`.
    #[inline]
    pub(crate) fn cells(self, handle: Cell) -> impl ExactSizeIterator<Item = Cell> + Clone {
        let offsets = self.kind.shape.cells(self.kind.large).iter();
        offsets.map(move |&offset| handle + self.orientation.apply(offset))
    }

    pub(crate) fn turned(self, orientation: Orientation) -> Self {
        Self { orientation, ..self }
    }

    /// Where the handle goes for the piece to cover exactly `cells`, which are in reading order.
    pub(crate) fn handle_to_cover(self, cells: &[Cell]) -> Option<Cell> {
        let handle = *cells.first()? - self.cells(Cell::default()).min()?;
        let mut covered = self.cells(handle);
        (covered.len() == cells.len() && covered.all(|cell| cells.contains(&cell)))
            .then_some(handle)
    }

    /// Whether the two have the same shape and orientation, allowing for the shape's symmetry.
    pub(crate) fn is_aligned_with(self, other: Self) -> bool {
        let mut cells: Vec<Cell> = self.turned(other.orientation).cells(Cell::default()).collect();
        cells.sort_unstable();
        self.kind.shape == other.kind.shape && self.handle_to_cover(&cells).is_some()
    }
}

/// A kind of rack: its symbol on the map, and the piece that it hands out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rack {
    pub(crate) symbol: char,
    pub(crate) piece: Piece,
}

/// A piece that has been set down on a site.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placed {
    pub(crate) piece: Piece,
    pub(crate) handle: Cell,
    /// The slot that it fills exactly, in the right material.
    pub(crate) fills: Option<u8>,
    pub(crate) nailed: bool,
    /// The seat that set it down.
    pub(crate) by: u8,
}

impl Placed {
    pub(crate) fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + Clone + use<> {
        self.piece.cells(self.handle)
    }

    pub(crate) fn covers(&self, cell: Cell) -> bool {
        self.handle.chebyshev(cell) <= 3 && self.cells().any(|covered| covered == cell)
    }
}

/// A piece packed into two bytes, for grids that may have one on every cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PackedPiece(NonZeroU16);

impl From<Piece> for PackedPiece {
    #[inline]
    fn from(Piece { kind, orientation }: Piece) -> Self {
        let flags = [kind.large, kind.heavy, kind.fragile, kind.key];
        let flags = flags.into_iter().rfold(0, |bits, flag| bits << 1 | u16::from(flag));
        let numbers =
            (kind.shape as u16) << 5 | (kind.material as u16) << 3 | orientation.index() as u16;
        Self(NonZeroU16::MIN | (numbers << 4 | flags) << 1)
    }
}

impl From<PackedPiece> for Piece {
    #[inline]
    fn from(PackedPiece(bits): PackedPiece) -> Self {
        let field = |shift: u8, width: u8| usize::from(bits.get() >> shift) % (1 << width);
        let [large, heavy, fragile, key] = [1, 2, 3, 4].map(|shift| field(shift, 1) == 1);
        let (material, shape) = (Material::ALL[field(8, 2)].0, Shape::ALL[field(10, 3)].0);
        let kind = PieceKind { shape, large, material, heavy, fragile, key };
        Self { kind, orientation: Orientation::at(field(5, 3) as u8) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn piece(shape: Shape, large: bool) -> Piece {
        let kind = PieceKind {
            shape,
            large,
            material: Material::Wood,
            heavy: false,
            fragile: false,
            key: false,
        };
        Piece { kind, orientation: Orientation::default() }
    }

    #[test]
    fn packing_loses_nothing() {
        for kind in
            PieceKind::non_fragile().flat_map(|kind| [kind, PieceKind { fragile: true, ..kind }])
        {
            for piece in Orientation::all().map(|orientation| Piece { kind, orientation }) {
                assert_eq!(Piece::from(PackedPiece::from(piece)), piece);
            }
        }
    }

    #[test]
    fn both_sizes_of_a_shape_have_its_symmetry() {
        for ((shape, _), looks) in Shape::ALL.into_iter().zip([2, 4, 8, 4, 4, 1]) {
            let aligned = |large| {
                let upright = piece(shape, large);
                Vec::from_iter(
                    Orientation::all().filter(|&way| upright.turned(way).is_aligned_with(upright)),
                )
            };
            assert_eq!(aligned(false).len(), 8 / looks, "{shape:?}");
            assert_eq!(aligned(false), aligned(true), "{shape:?}");
        }
    }

    #[test]
    fn turning_and_flipping_act_on_the_piece_as_it_lies() {
        for way in Orientation::all() {
            let Cell { row, col } = way.apply((-2, 1));
            assert_eq!(way.flipped().apply((-2, 1)), Cell::new(row, -col));
            assert_eq!(way.rotated().apply((-2, 1)), Cell::new(col, -row));
        }
    }
}
