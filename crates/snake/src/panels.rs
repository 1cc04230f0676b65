//! The panels beside the board, and the summary of a finished game.

use baldosa_core::scene::{Color, Panel, Row, Tile};
use baldosa_core::{Message, msg};

use crate::consumable::{Consumable, PowerUp};
use crate::event::EventKind;
use crate::scene::{CRASH, item_tile};
use crate::stars::Marks;
use crate::variant::Variant;
use crate::view::View;
use crate::world::World;

/// The icons of the marks for two and three stars: within reach, and missed.
const STARS: [[Tile; 2]; 2] = [
    [
        Tile::new("two-stars", ["2★", "2*"], Color::NOTICE),
        Tile::new("two-stars-missed", ["2☆", "2-"], Color::FAINT),
    ],
    [
        Tile::new("three-stars", ["3★", "3*"], Color::NOTICE),
        Tile::new("three-stars-missed", ["3☆", "3-"], Color::FAINT),
    ],
];

pub(crate) fn of(view: &View<'_>) -> Vec<Panel> {
    let world = view.world;
    let progress = match view.endless {
        true => Row::stat(msg!("snake-eaten"), world.eaten()),
        false => Row::stat(msg!("snake-items-left"), world.items_left),
    };
    let mut status = vec![Row::stat(msg!("snake-length"), world.length()), progress];
    status.extend(view.marks().into_iter().flat_map(|marks| mark_rows(world, marks)));
    let legend = |item: Consumable| {
        let effect =
            item.power_up().filter(|_| world.variant == Variant::Standard).map(effect_name);
        Row::stat(effect.unwrap_or(item.name()), item.points(world.variant))
            .with_icon(item_tile(item))
    };
    let mut panels = vec![Panel::Rows(status)];
    panels.extend(Consumable::all().filter_map(|item| effect(world, item)));
    panels.extend([Panel::Gap, Panel::Rows(Consumable::all().map(legend).collect())]);
    panels
}

/// A row for each figure that a star asks for, as a score to reach or the moves that are left.
fn mark_rows(world: &World, marks: Marks) -> Vec<Row> {
    let mut rows = Vec::new();
    for (mark, icons) in marks.into_iter().zip(STARS) {
        let mut add = |label: &'static str, value: String, is_missed: bool| {
            rows.push(Row::stat(msg!(label), value).with_icon(icons[usize::from(is_missed)]));
        };
        if let Some(score) = mark.score {
            add("snake-points", score.to_string(), score_limit(world) < score);
        }
        if let Some(moves) = mark.moves {
            add(
                "snake-moves",
                moves.saturating_sub(world.moves).to_string(),
                mark.moves_over(world).is_some(),
            );
        }
    }
    rows
}

/// An upper bound on the final score, under the standard rules.
fn score_limit(world: &World) -> i64 {
    let points: i32 = world.items().map(|(_, item)| item.points(Variant::Standard)).sum();
    let has_paint = world.effect_left(PowerUp::PaintCan) > 0
        || world.items().any(|(_, item)| item == Consumable::PaintCan);
    world.score + i64::from(points) * if has_paint { 2 } else { 1 }
}

fn effect_name(power_up: PowerUp) -> Message {
    match power_up {
        PowerUp::Hamburger => msg!("snake-effect-slow"),
        PowerUp::PaintCan => msg!("snake-effect-double"),
        PowerUp::Swan => msg!("snake-effect-cross"),
    }
}

fn effect(world: &World, item: Consumable) -> Option<Panel> {
    let power_up = item.power_up()?;
    let left = Some(world.effect_left(power_up)).filter(|&left| left > 0)?;
    let tile = item_tile(item);
    Some(Panel::Gauge {
        row: Row::stat(effect_name(power_up), left).with_icon(tile).into(),
        part: left.into(),
        whole: PowerUp::TICKS.into(),
        color: tile.background?,
    })
}

pub(crate) fn summary(world: &World) -> Vec<Row> {
    let meal = |item: Consumable| {
        let count = Some(world.meals[item as usize]).filter(|&count| count > 0)?;
        let label = msg!("snake-meals", item = item.name(), count = count);
        Some(
            Row::stat(label, i64::from(item.points(world.variant)) * i64::from(count))
                .with_icon(item_tile(item)),
        )
    };
    let bonus = world.score - world.base_score();
    let crash = world.crash.map(|crash| Row::legend(CRASH, msg!(EventKind::Crashed(crash).id())));
    let paint = (bonus > 0).then(|| Row::stat(msg!("snake-paint-bonus"), bonus));
    let size =
        Row::note(msg!("snake-moves-and-length", moves = world.moves, length = world.length()));
    let meals = Consumable::all().filter_map(meal);
    crash.into_iter().chain([size]).chain(meals).chain(paint).collect()
}
