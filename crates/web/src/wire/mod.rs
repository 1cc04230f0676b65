//! Frames as JSON for one page: in its language, and only what it has not been sent yet.
//!
//! `page/js/protocol.js` has the same shapes as types.

mod status;

use std::collections::HashMap;

use baldosa_arcade::store::Entry;
use baldosa_core::scene::{Color, Panel, Prompt, Row, Stack};
use baldosa_core::{Cell, Event, Grid, Message, Translator, msg};
use baldosa_paint::Drawing;
use serde_json::{Value, json};

use crate::room::{Frame, Visit};

pub(crate) struct Wire<'a> {
    translator: &'a Translator,
    /// The page keeps each stack of sprites under a number, in the order in which they came.
    numbers: HashMap<Stack, u32>,
    unsent: Vec<Stack>,
    /// The board as the page has it.
    cells: Option<(Cell, Grid<[u32; 3]>)>,
}

impl<'a> Wire<'a> {
    pub(crate) fn new(translator: &'a Translator) -> Self {
        Self { translator, numbers: HashMap::new(), unsent: Vec::new(), cells: None }
    }

    /// A drawing that stands alone.
    pub(crate) fn still(mut self, drawing: &Drawing) -> Value {
        json!({ "picture": self.picture(drawing), "stacks": self.unsent })
    }

    pub(crate) fn frame(&mut self, frame: &Frame, shown: Option<&Frame>, visit: Visit) -> Value {
        let mut json = json!({
            "tick": frame.tick,
            "glide": frame.glide.as_millis() as u64,
            "focus": frame.focus,
            "actors": self.actors(&frame.drawing),
        });
        let cells = self.numbered(&frame.drawing);
        match &self.cells {
            Some((corner, old))
                if *corner == frame.drawing.corner && old.size() == cells.size() =>
            {
                let pairs = cells.iter().zip(old.iter()).enumerate();
                let changed = pairs.filter(|(_, (new, old))| new != old);
                json["changes"] =
                    changed.map(|(place, ((_, new), _))| json!([place, new])).collect();
            }
            _ => json["board"] = board(&frame.drawing, &cells),
        }
        self.cells = Some((frame.drawing.corner, cells));

        let old_panels = shown.map_or(&[][..], |shown| &shown.panels);
        if old_panels != frame.panels {
            let panel =
                |(place, own)| (old_panels.get(place) != Some(own)).then(|| self.panel(own));
            json["panels"] = frame.panels.iter().enumerate().map(panel).collect();
        }
        if shown.is_none_or(|shown| shown.prompts != frame.prompts) {
            json["prompts"] = frame.prompts.iter().map(|prompt| self.prompt(prompt)).collect();
        }
        if shown.is_none_or(|shown| shown.status != frame.status) {
            json["status"] = self.status(frame, visit);
        }
        if !frame.events.is_empty() {
            json["events"] = frame.events.iter().map(|&event| self.event(event, frame)).collect();
        }
        if !self.unsent.is_empty() {
            json["stacks"] = json!(std::mem::take(&mut self.unsent));
        }
        json
    }

    fn translate(&self, message: &Message) -> String {
        self.translator.translate(message)
    }

    fn number(&mut self, stack: Stack) -> u32 {
        let next = self.numbers.len() as u32;
        *self.numbers.entry(stack).or_insert_with(|| {
            self.unsent.push(stack);
            next
        })
    }

    fn numbered(&mut self, drawing: &Drawing) -> Grid<[u32; 3]> {
        let numbers = Vec::from_iter(drawing.stacks.iter().map(|&stack| self.number(stack)));
        drawing.cells.map(|places| places.map(|place| numbers[usize::from(place)]))
    }

    fn actors(&mut self, drawing: &Drawing) -> Value {
        let actors = drawing.actors.iter();
        actors
            .map(|own| {
                json!([own.id, own.cell, self.number(own.tile.sprites), self.number(own.tether)])
            })
            .collect()
    }

    fn picture(&mut self, drawing: &Drawing) -> Value {
        json!({ "board": board(drawing, &self.numbered(drawing)), "actors": self.actors(drawing) })
    }

    fn row(&mut self, row: &Row) -> Value {
        json!({
            "icon": row.icon.map(|icon| self.number(icon.sprites)),
            "label": self.translate(&row.label),
            "value": row.value.as_ref().map(|value| self.translate(value)),
        })
    }

    fn panel(&mut self, panel: &Panel) -> Value {
        match panel {
            Panel::Rows(rows) => {
                json!({ "kind": "rows", "rows": Value::from_iter(rows.iter().map(|row| self.row(row))) })
            }
            Panel::Gauge { row, part, whole, color } => json!({
                "kind": "gauge", "row": self.row(row), "part": part, "whole": whole, "color": css(*color),
            }),
            Panel::Trend { label, value } => {
                json!({ "kind": "trend", "label": self.translate(label), "value": value })
            }
            Panel::Pictures(all) => {
                let pictures = all.iter().map(|(caption, board)| {
                    json!({ "caption": self.translate(caption), "picture": self.picture(&Drawing::whole(board)) })
                });
                json!({ "kind": "pictures", "pictures": Value::from_iter(pictures) })
            }
            Panel::Gap => json!({ "kind": "gap" }),
        }
    }

    fn prompt(&self, Prompt { seat, controls, text, color }: &Prompt) -> Value {
        json!({ "seat": seat, "controls": controls, "text": self.translate(text), "color": css(*color) })
    }

    fn event(&self, Event { id, cell, points }: Event, frame: &Frame) -> Value {
        let (text, cue) = (self.translate(&msg!(id, points = points)), (frame.game.about.cue)(id));
        json!({ "cell": cell, "points": points, "text": text, "cue": cue })
    }
}

fn board(drawing: &Drawing, cells: &Grid<[u32; 3]>) -> Value {
    json!({
        "corner": drawing.corner,
        "rows": cells.size().rows,
        "cols": cells.size().cols,
        "trimmed": drawing.is_trimmed,
        "cells": Vec::from_iter(cells.iter().map(|(_, numbers)| numbers)),
    })
}

fn css(Color(rgb): Color) -> String {
    format!("#{rgb:06x}")
}

pub(crate) fn entry(entry: &Entry, translator: &Translator) -> Value {
    let [name, time, day] =
        [entry.player(), entry.time(), entry.day()].map(|m| translator.translate(&m));
    json!({ "name": name, "score": entry.score, "time": time, "day": day })
}
