//! Applies an edit to a draft, and describes the result: its board, diagnostics and toolbox.

use baldosa_arcade::{Level, LevelSource, Options};
use baldosa_core::editor::{Edit, Field, FieldKind, Section, Tool};
use baldosa_core::{Cell, Diagnostic, Message, Severity, msg};

use super::editor::AcceptedDraft;
use crate::{Call, Encoder, wire};

impl Call<'_> {
    /// An edit that cannot be made is not an error. The answer has the old text and a `refusal`.
    pub fn survey(self, request: wire::SurveyRequest) -> Result<wire::Survey, Message> {
        let wire::SurveyRequest { draft, choices, edit } = request;
        let before = self.accept(self.api.game(&draft.game)?, &draft.name, &draft.text)?;
        let edit = edit.map(Edit::from);
        let after = edit.as_ref().map(|edit| self.apply(edit, &before)).transpose();
        let refusal = after.as_ref().err().map(|reason| self.translate(reason));
        let after = after.ok().flatten();
        let shift = edit.zip(after.as_ref()).and_then(|(edit, after)| shift(&edit, &before, after));
        let AcceptedDraft { game, name, text, board } = after.unwrap_or(before);

        let (level, file) = Level::check(game, &name, &text);
        let (is_valid, mut diagnostics) = (level.is_some(), file.diagnostics);
        let config =
            level.and_then(|level| LevelSource::from(level).configure(&Options::default()).ok());
        if config.is_some_and(|config| config.start(0).outcome().is_some()) {
            diagnostics.push(Diagnostic::warning("nothing-to-do", msg!("web-nothing-to-do")));
        }
        let toolbox = (game.about.editor.toolbox)(&text, &choices);
        Ok(wire::Survey {
            text,
            still: board.map(|board| Encoder::new(self).still(&board)),
            shift: shift.unwrap_or_default().into(),
            is_valid,
            faults: diagnostics.iter().map(|diagnostic| self.diagnostic(diagnostic)).collect(),
            omitted: diagnostics.omitted(),
            palette: toolbox.palette.into_iter().map(|section| self.section(section)).collect(),
            settings: toolbox.settings.into_iter().map(|section| self.section(section)).collect(),
            refusal,
        })
    }

    fn apply(self, edit: &Edit, draft: &AcceptedDraft) -> Result<AcceptedDraft, Message> {
        self.accept(draft.game, &draft.name, &(draft.game.about.editor.edit)(&draft.text, edit)?)
    }

    fn diagnostic(
        self,
        Diagnostic { severity, message, spans, cells, .. }: &Diagnostic,
    ) -> wire::Diagnostic {
        wire::Diagnostic {
            severity: match severity {
                Severity::Error => wire::Severity::Error,
                Severity::Warning => wire::Severity::Warning,
            },
            message: self.translate(message),
            spans: spans.iter().map(|span| wire::Span(span.line, span.column, span.len)).collect(),
            cells: cells.iter().map(|&cell| cell.into()).collect(),
        }
    }

    fn section(self, Section { title, fields, tools }: Section) -> wire::Section {
        wire::Section {
            title: self.translate(&title),
            fields: fields.into_iter().map(|field| self.field(field)).collect(),
            tools: tools.into_iter().map(|tool| self.tool(tool)).collect(),
        }
    }

    fn tool(self, Tool { id, name, about, icon, symbol, stamp }: Tool) -> wire::Tool {
        wire::Tool {
            id,
            name: self.translate(&name),
            about: about.map(|about| self.translate(&about)),
            icon: icon.as_slice().into(),
            symbol,
            stamp: stamp.into_iter().map(Into::into).collect(),
        }
    }

    fn field(self, Field { key, label, value, takes }: Field) -> wire::Field {
        let takes = match takes {
            FieldKind::Line => wire::FieldKind::Line,
            FieldKind::Flag => wire::FieldKind::Flag,
            FieldKind::Number(range) => {
                wire::FieldKind::Number { min: *range.start(), max: *range.end() }
            }
            FieldKind::Word(words) => wire::FieldKind::Word {
                words: words
                    .into_iter()
                    .map(|(word, name)| (word, self.translate(&name)))
                    .collect(),
            },
        };
        wire::Field { key, label: self.translate(&label), value, takes }
    }
}

impl From<wire::Edit> for Edit {
    fn from(edit: wire::Edit) -> Self {
        let cell = |[row, col]: [i8; 2]| Cell::new(row.into(), col.into());
        match edit {
            wire::Edit::Paint { tool, cells } => {
                Self::Paint { tool, cells: cells.into_iter().map(cell).collect() }
            }
            wire::Edit::Set { key, value } => Self::Set { key, value },
        }
    }
}

/// How far a stroke moved the board's cells, by growing or trimming it at the top or the left.
fn shift(edit: &Edit, before: &AcceptedDraft, after: &AcceptedDraft) -> Option<Cell> {
    let Edit::Paint { cells, .. } = edit else { return None };
    let (old, new) = (before.board.as_ref()?.size(), after.board.as_ref()?.size());
    let along = |axis: fn(&Cell) -> i16, old: i16, new: i16| {
        let (first, last) = (cells.iter().map(axis).min()?, cells.iter().map(axis).max()?);
        Some(match new - old {
            1.. => (-first).max(0),
            change if first <= 0 && last < old - 1 => change,
            _ => 0,
        })
    };
    let rows = along(|cell| cell.row, old.rows, new.rows)?;
    Some(Cell::new(rows, along(|cell| cell.col, old.cols, new.cols)?))
}
