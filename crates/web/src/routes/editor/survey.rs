//! All that the editor shows of a text, after an edit if one is asked for.

use axum::Json;
use axum::response::Response;
use baldosa_arcade::{Level, Options, Stage};
use baldosa_core::editor::{Choices, Edit, Field, FieldKind, Section, Tool};
use baldosa_core::{Cell, Diagnostic, msg};
use baldosa_paint::Drawing;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Call, Draft, Sketch};
use crate::wire::Wire;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::routes) struct Request {
    draft: Draft,
    #[serde(default)]
    choices: Choices,
    edit: Option<Change>,
}

#[derive(Deserialize)]
#[serde(untagged, deny_unknown_fields)]
enum Change {
    /// A byte reaches beyond any board, and leaves no sum of two cells to overflow.
    Paint {
        tool: String,
        cells: Vec<[i8; 2]>,
    },
    Set {
        key: String,
        value: String,
    },
}

impl From<Change> for Edit {
    fn from(change: Change) -> Self {
        let cell = |[row, col]: [i8; 2]| Cell::new(row.into(), col.into());
        match change {
            Change::Paint { tool, cells } => {
                Self::Paint { tool, cells: cells.into_iter().map(cell).collect() }
            }
            Change::Set { key, value } => Self::Set { key, value },
        }
    }
}

/// An edit that cannot be made is no failure: the answer is the text as it was, with a `refusal`.
pub(in crate::routes) async fn survey(call: Call, Json(request): Json<Request>) -> Response {
    call.answer_in_turn(move |call| {
        let before = call.admit(&request.draft)?;
        let after = request.edit.map(|change| {
            let text = (before.game.about.editor.edit)(&before.text, &change.into())?;
            call.sketch(before.game, &before.name, &text)
        });
        let (sketch, refusal) = match after.transpose() {
            Ok(after) => (after.unwrap_or(before), None),
            Err(why) => (before, Some(call.translate(&why))),
        };
        let mut json = describe(&sketch, &request.choices, call);
        json["refusal"] = refusal.into();
        Ok(json)
    })
    .await
}

fn describe(Sketch { game, name, text, board }: &Sketch, choices: &Choices, call: &Call) -> Value {
    let (level, mut faults) = Level::check(*game, name, text);
    let stage =
        level.clone().and_then(|level| Stage::from(level).prepare(&Options::default()).ok());
    if stage.is_some_and(|stage| stage.begin(0).outcome().is_some()) {
        faults.diagnostics.push(Diagnostic::warning("nothing-to-do", msg!("web-nothing-to-do")));
    }
    let toolbox = (game.about.editor.toolbox)(text, choices);
    let sections = |all: &[Section]| Value::from_iter(all.iter().map(|own| section(own, call)));
    json!({
        "text": text,
        "still": board.as_ref().map(|own| Wire::new(call.translator()).still(&Drawing::whole(own))),
        "isValid": level.is_some(),
        "faults": Value::from_iter(faults.diagnostics.iter().map(|own| fault(own, call))),
        "omitted": faults.diagnostics.omitted(),
        "palette": sections(&toolbox.palette),
        "settings": sections(&toolbox.settings),
    })
}

fn fault(Diagnostic { severity, message, spans, cells, .. }: &Diagnostic, call: &Call) -> Value {
    let spans = Vec::from_iter(spans.iter().map(|span| [span.line, span.column, span.len]));
    json!({ "severity": severity, "message": call.translate(message), "spans": spans, "cells": cells })
}

fn section(Section { title, fields, tools }: &Section, call: &Call) -> Value {
    let tool = |Tool { id, name, about, icon, symbol, stamp }: &Tool| {
        let about = about.as_ref().map(|about| call.translate(about));
        json!({
            "id": id,
            "name": call.translate(name),
            "about": about,
            "icon": icon,
            "symbol": symbol,
            "stamp": stamp,
        })
    };
    let field = |Field { key, label, value, takes }: &Field| {
        let takes = match takes {
            FieldKind::Line => json!({ "kind": "line" }),
            FieldKind::Flag => json!({ "kind": "flag" }),
            FieldKind::Number(range) => {
                json!({ "kind": "number", "min": range.start(), "max": range.end() })
            }
            FieldKind::Word(words) => {
                let words = words.iter().map(|(word, name)| json!([word, call.translate(name)]));
                json!({ "kind": "word", "words": Value::from_iter(words) })
            }
        };
        json!({ "key": key, "label": call.translate(label), "value": value, "takes": takes })
    };
    json!({
        "title": call.translate(title),
        "fields": Value::from_iter(fields.iter().map(field)),
        "tools": Value::from_iter(tools.iter().map(tool)),
    })
}
