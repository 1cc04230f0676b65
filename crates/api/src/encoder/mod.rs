//! Turns snapshots into frames for one page: in its language, and with only what has changed.

mod status;

use std::collections::HashMap;
use std::sync::Arc;

use baldosa_core::scene::{Actor, Board, Color, Figure, Panel, Prompt, Row, Stack};
use baldosa_core::{Event, Grid, msg};
use baldosa_paint::Drawing;
use baldosa_session::ClientId;

use crate::snapshot::View;
use crate::{Call, Snapshot, wire};

pub struct Encoder<'a> {
    call: Call<'a>,
    /// The page numbers the stacks of sprites in the order in which it receives them.
    stack_numbers: HashMap<Stack, u32>,
    unsent_stacks: Vec<wire::Stack>,
    /// The view that the page was last sent, and its cells as numbered stacks.
    sent: Option<(Arc<View>, Grid<wire::Layers>)>,
}

impl<'a> Encoder<'a> {
    pub fn new(call: Call<'a>) -> Self {
        Self { call, stack_numbers: HashMap::new(), unsent_stacks: Vec::new(), sent: None }
    }

    pub(crate) fn still(mut self, board: &Board) -> wire::Still {
        wire::Still { picture: self.picture(board), stacks: self.unsent_stacks }
    }

    /// Returns `None` if the client is not in the room.
    pub fn frame(&mut self, snapshot: &Snapshot, client: ClientId) -> Option<wire::Frame> {
        let (view, sent) = (snapshot.views.get(&client)?, self.sent.take());
        let old = sent.as_ref().map(|(old, _)| old);
        let (actors, cells) = (self.actors(&view.drawing.actors), self.cells(&view.drawing));
        let same_window = sent.as_ref().filter(|(old, old_cells)| {
            old.drawing.corner == view.drawing.corner && old_cells.size() == cells.size()
        });
        let changes = same_window.map(|(_, old_cells)| {
            let pairs = cells.iter().zip(old_cells.iter()).enumerate();
            let changed = pairs.filter(|(_, (new, old))| new != old);
            changed.map(|(index, ((_, &layers), _))| (index, layers)).collect()
        });
        let old_panels = old.map_or(&[][..], |old| &old.panels);
        let frame = wire::Frame {
            tick: view.tick,
            glide: view.glide.as_millis() as u64,
            focus: view.focus.iter().map(|&cell| cell.into()).collect(),
            actors,
            board: changes.is_none().then(|| board(&view.drawing, &cells)),
            pointers: (old.is_none_or(|old| old.pointers != view.pointers))
                .then(|| self.actors(&view.pointers)),
            figures: (old.is_none_or(|old| old.figures != view.figures))
                .then(|| view.figures.iter().map(figure).collect()),
            changes,
            panels: (old_panels != view.panels).then(|| {
                let panels = view.panels.iter().enumerate();
                panels
                    .map(|(index, panel)| {
                        (old_panels.get(index) != Some(panel)).then(|| self.panel(panel))
                    })
                    .collect()
            }),
            prompts: (old.is_none_or(|old| old.prompts != view.prompts))
                .then(|| view.prompts.iter().map(|prompt| self.prompt(prompt)).collect()),
            status: old
                .is_none_or(|old| old.status != view.status)
                .then(|| self.status(view, client)),
            events: (!view.events.is_empty())
                .then(|| view.events.iter().map(|&event| self.event(event, view)).collect()),
            // This comes last, as the fields above may number new stacks.
            stacks: Some(std::mem::take(&mut self.unsent_stacks))
                .filter(|stacks| !stacks.is_empty()),
        };
        self.sent = Some((view.clone(), cells));
        Some(frame)
    }

    fn number(&mut self, stack: Stack) -> u32 {
        let next = self.stack_numbers.len() as u32;
        *self.stack_numbers.entry(stack).or_insert_with(|| {
            self.unsent_stacks.push(Vec::from_iter(stack).as_slice().into());
            next
        })
    }

    fn cells(&mut self, drawing: &Drawing) -> Grid<wire::Layers> {
        let numbers = Vec::from_iter(drawing.stacks.iter().map(|&stack| self.number(stack)));
        drawing.cells.map(|layers| wire::Layers(layers.map(|index| numbers[usize::from(index)])))
    }

    fn actors(&mut self, actors: &[Actor]) -> Vec<wire::Actor> {
        let actors = actors.iter().map(|actor| {
            let [body, tether] = [actor.tile.sprites, actor.tether].map(|stack| self.number(stack));
            wire::Actor(actor.id, actor.cell.into(), body, tether)
        });
        actors.collect()
    }

    fn picture(&mut self, source: &Board) -> wire::Picture {
        let drawing = Drawing::whole(source);
        wire::Picture {
            board: board(&drawing, &self.cells(&drawing)),
            actors: self.actors(&drawing.actors),
        }
    }

    fn row(&mut self, row: &Row) -> wire::Row {
        wire::Row {
            icon: row.icon.map(|icon| self.number(icon.sprites)),
            label: self.call.translate(&row.label),
            value: row.value.as_ref().map(|value| self.call.translate(value)),
        }
    }

    fn panel(&mut self, panel: &Panel) -> wire::Panel {
        match *panel {
            Panel::Rows(ref rows) => {
                wire::Panel::Rows { rows: rows.iter().map(|row| self.row(row)).collect() }
            }
            Panel::Gauge { ref row, part, whole, color } => {
                wire::Panel::Gauge { row: self.row(row), part, whole, color: css(color) }
            }
            Panel::Trend { ref label, value } => {
                wire::Panel::Trend { label: self.call.translate(label), value }
            }
            Panel::Pictures(ref pictures) => {
                let pictures = pictures.iter().map(|(caption, board)| wire::CaptionedPicture {
                    caption: self.call.translate(caption),
                    picture: self.picture(board),
                });
                wire::Panel::Pictures { pictures: pictures.collect() }
            }
            Panel::Gap => wire::Panel::Gap,
        }
    }

    fn prompt(&self, &Prompt { seat, controls, ref text, color }: &Prompt) -> wire::Prompt {
        wire::Prompt {
            seat,
            controls: controls.to_vec(),
            text: self.call.translate(text),
            color: css(color),
        }
    }

    fn event(&self, Event { id, cell, points }: Event, view: &View) -> wire::GameEvent {
        let text = self.call.translate(&msg!(id, points = points));
        let cue = (view.game.about.cue)(id).into();
        wire::GameEvent { id, cell: cell.into(), points, text, cue }
    }
}

fn board(drawing: &Drawing, cells: &Grid<wire::Layers>) -> wire::Board {
    wire::Board {
        corner: drawing.corner.into(),
        rows: cells.size().rows,
        cols: cells.size().cols,
        trimmed: drawing.is_trimmed,
        cells: cells.iter().map(|(_, &layers)| layers).collect(),
    }
}

fn figure(Figure { cells, motion, .. }: &Figure) -> wire::Figure {
    wire::Figure { cells: cells.iter().map(|&cell| cell.into()).collect(), motion }
}

fn css(Color(rgb): Color) -> String {
    format!("#{rgb:06x}")
}
