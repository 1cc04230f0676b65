//! Where the parts of a level are in its file, so that diagnostics can point at them.

use baldosa_core::{Cell, Diagnostic, Message, Span};

use super::spec::LevelSpec;

pub(crate) struct SourceMap {
    pub(crate) map: PictureSpan,
    pub(crate) min_crew: Span,
    /// The `site` and the `blueprint` of each structure in the spec.
    pub(crate) structures: Vec<(Span, PictureSpan)>,
    /// The table of each hazard in the spec.
    pub(super) hazards: Vec<Span>,
    /// Whether a structure was too broken to be put in the spec.
    pub(super) skipped_structure: bool,
}

impl SourceMap {
    /// The source map of a spec that did not come from a file.
    pub(crate) fn none(spec: &LevelSpec) -> Self {
        let span = Span::new(1, 1, 0);
        let picture = PictureSpan { whole: span, corner: None };
        Self {
            map: picture,
            min_crew: span,
            structures: vec![(span, picture); spec.structures.len()],
            hazards: vec![span; spec.hazards.len()],
            skipped_structure: false,
        }
    }

    /// An error about one cell of the map.
    pub(super) fn error(&self, code: &'static str, message: Message, cell: Cell) -> Diagnostic {
        Diagnostic::error(code, message).at(self.map.of(cell)).on([cell])
    }
}

#[derive(Clone, Copy)]
pub(crate) struct PictureSpan {
    pub(super) whole: Span,
    /// The top left symbol, if each row is on a line of its own.
    pub(super) corner: Option<Span>,
}

impl PictureSpan {
    pub(crate) fn of(self, cell: Cell) -> Span {
        self.corner.map_or(self.whole, |corner| {
            Span::new(corner.line + cell.row as usize, corner.column + cell.col as usize, 1)
        })
    }
}
