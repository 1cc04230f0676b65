//! Puts a replay in a report: its sprites as SVG, and its frames as data for `replay_player.js`.

use baldosa_arcade::Playback;
use baldosa_core::scene::{Actor, Sprite, Stack};
use baldosa_core::{Translator, msg};
use baldosa_paint::Drawing;
use maud::{Markup, PreEscaped, html};
use serde_json::json;

pub(super) const SCRIPT: &str = include_str!("replay_player.js");
/// The side of a cell in a game's art.
const CELL: i16 = 64;

/// The stacks of sprites that a page's replays show. Frames refer to them by their index.
#[derive(Default)]
pub(super) struct Sprites(Vec<Stack>);

impl Sprites {
    fn index(&mut self, stack: Stack) -> usize {
        self.0.iter().position(|known| *known == stack).unwrap_or_else(|| {
            self.0.push(stack);
            self.0.len() - 1
        })
    }

    /// Call this after the last [`Self::player`].
    pub(super) fn definitions(&self, art: &[&str]) -> Markup {
        let copies = |sprite: Sprite| {
            let (scale, [right, down]) =
                (f64::from(sprite.percent) / 100.0, sprite.shift.map(i16::from));
            let (across, middle) = (if sprite.mirrored { -scale } else { scale }, CELL / 2);
            html! { @for quarters in (0..4).filter(|quarters| sprite.turns >> quarters & 1 == 1) {
                use href={ "#" (sprite.name) } transform={
                    "translate(" (middle + right) " " (middle + down) ") rotate(" (90 * quarters) ") "
                    "scale(" (across) " " (scale) ") translate(" (-middle) " " (-middle) ")"
                } {}
            } }
        };
        html! {
            svg.store { defs {
                @for sheet in art { (PreEscaped(sheet)) }
                @for (index, stack) in self.0.iter().enumerate() {
                    g id={ "stack-" (index) } { @for sprite in *stack { (copies(sprite)) } }
                }
            } }
        }
    }

    /// The board, its controls, and each player's name beside their first sprite.
    pub(super) fn player(&mut self, playback: &mut Playback, translator: &Translator) -> Markup {
        let first = playback.current().scene();
        let icon = |&cell| first.board.actors.iter().rfind(|actor| actor.cell == cell);
        let icons =
            first.focus.iter().map(|cell| icon(cell).map_or(Stack::EMPTY, |it| it.tile.sprites));
        let icons = Vec::from_iter(icons.map(|stack| self.index(stack)));
        let (mut frames, mut shown, whole) = (Vec::new(), Vec::new(), Drawing::whole(&first.board));
        for _ in 0..=playback.result.ticks {
            let drawing = Drawing::whole(&playback.current().scene().board);
            let indices = Vec::from_iter(drawing.stacks.iter().map(|&stack| self.index(stack)));
            let layers =
                (0..3).flat_map(|layer| drawing.cells.values().iter().map(move |cell| cell[layer]));
            let layers = Vec::from_iter(layers.map(|stack| indices[usize::from(stack)]));
            let changes =
                layers.iter().enumerate().filter(|&(at, stack)| shown.get(at) != Some(stack));
            let actor = |actor: &Actor| {
                let tether = actor.tether.into_iter().map(|sprite| self.index(sprite.into()));
                let (tether, at) = (Vec::from_iter(tether), actor.cell - drawing.corner);
                json!([at.row, at.col, self.index(actor.tile.sprites), tether])
            };
            frames.push(json!([
                Vec::from_iter(changes),
                Vec::from_iter(drawing.actors.iter().map(actor))
            ]));
            shown = layers;
            playback.step(&mut Vec::new());
        }
        let (size, trim) = (whole.cells.size(), if whole.is_trimmed { CELL / 2 } else { 0 });
        let view = [trim, trim, CELL * size.cols - 2 * trim, CELL * size.rows - 2 * trim]
            .map(|it| it.to_string());
        let data = json!({ "cell": CELL, "rows": size.rows, "cols": size.cols, "frames": frames });
        let [play, pause, tick] = ["tournament-play", "tournament-pause", "lab-ticks"]
            .map(|id| translator.translate(&msg!(id)));
        html! {
            figure.replay data-replay=(data) {
                figcaption { @for (name, icon) in playback.players().iter().zip(icons) {
                    span {
                        svg viewBox="-8 -12 80 80" { use href={ "#stack-" (icon) } {} }
                        (translator.translate(&name.as_str().into()))
                    }
                } }
                svg.board viewBox=(view.join(" ")) {}
                div.controls {
                    button data-play=(play) data-pause=(pause) { (play) }
                    input type="range" min="0" max=(playback.result.ticks) aria-label=(tick);
                    output {}
                }
            }
        }
    }
}
