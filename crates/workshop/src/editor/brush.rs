//! What a tool paints, and the id by which the page names it.

use crate::piece::PieceKind;

#[derive(Clone, Copy)]
pub(super) enum Brush {
    /// Removes a slot, or paints plain floor where there is no slot.
    Eraser,
    Symbol(char),
    Slot(PieceKind),
    Rack(PieceKind),
}

impl Brush {
    pub(super) fn id(self) -> String {
        let words = |what, kind: PieceKind| {
            Vec::from_iter([what].into_iter().chain(kind.words()).chain(kind.required_traits()))
                .join(" ")
        };
        match self {
            Self::Eraser => "eraser".to_owned(),
            Self::Symbol(symbol) => symbol.to_string(),
            Self::Slot(kind) => words("slot", kind),
            Self::Rack(kind) => words("rack", kind),
        }
    }

    pub(super) fn named(id: &str) -> Option<Self> {
        let pieces = PieceKind::non_fragile().flat_map(|kind| [Self::Slot(kind), Self::Rack(kind)]);
        let symbols = (' '..='~').map(Self::Symbol);
        [Self::Eraser].into_iter().chain(symbols).chain(pieces).find(|brush| brush.id() == id)
    }
}
