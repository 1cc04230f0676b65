//! Generates levels: structures, a floor plan around them, hazards, and a time limit set by bots.

mod floor;
mod structure;
mod templates;

use std::sync::Arc;

use baldosa_core::generator::{Difficulty, Rollout, Tuning};
use baldosa_core::{Game, Rng, Size};

use crate::game::Workshop;
use crate::level::{BilingualText, Level, LevelSpec, Slot};
use crate::piece::{Material, Orientation, Piece, PieceKind, Rack, Shape};
use crate::state::State;
use crate::theme::Theme;
use crate::tuning;
use crate::world::KnownWorld;
use floor::FloorPlan;
use structure::GeneratedStructure;
use templates::HazardTemplate;

/// The largest map at each difficulty: the most rooms at their largest, with their walls.
pub(crate) const LARGEST: [Size; 5] =
    [Size::new(8, 23), Size::new(16, 23), Size::new(17, 25), Size::new(16, 28), Size::new(17, 28)];

/// Taking, turning and placing a piece takes about as long as this many steps.
const HANDLING_STEPS: u32 = 4;

pub(crate) fn write(rng: &mut Rng, difficulty: Difficulty) -> String {
    first_finished(rng, difficulty, tuned)
}

/// The level has no star scores, and its time limit is an estimate.
pub(crate) fn write_unproved(rng: &mut Rng, difficulty: Difficulty) -> String {
    first_finished(rng, difficulty, |level| {
        Some(LevelSpec { seconds: estimated_seconds(&level), ..level.spec })
    })
}

/// Writes the first valid candidate that `finish` accepts.
fn first_finished(
    rng: &mut Rng,
    difficulty: Difficulty,
    finish: fn(Level) -> Option<LevelSpec>,
) -> String {
    // Hazards are chosen before the retries, or those that are easiest to place would dominate.
    let templates = templates::choose(rng, difficulty);
    loop {
        let level = candidate(&templates, rng, difficulty).and_then(Level::from_spec);
        if let Some(spec) = level.and_then(finish) {
            return spec.to_string();
        }
    }
}

/// About the limit that `tuned` would set, from how far the pieces have to be carried.
fn estimated_seconds(level: &Level) -> u32 {
    let state = State::new(level, 0, 0);
    let world = KnownWorld::full(level, &state);
    let steps = |slot: &Slot| {
        let carry = world.racks_for(slot).map(|rack| rack.manhattan(slot.handle)).min();
        let builders_and_pace = if slot.piece.kind.heavy { 3 } else { 1 };
        (u32::from(carry.unwrap_or(0)) + HANDLING_STEPS) * builders_and_pace
    };
    let seconds = level.info.slots.iter().map(steps).sum::<u32>() * 3 / 4;
    seconds.next_multiple_of(5).max(90)
}

/// Gives a level its limit and star scores, if `crew` then wins it with every size of crew.
///
/// To save time, only the smallest crew is tuned. A larger one needs as many more points as `crew`
/// scores with it.
fn tuned(mut level: Level) -> Option<LevelSpec> {
    let mut smallest = level.clone();
    smallest.map.starts.truncate(level.info.min_crew);
    let Tuning { seconds, stars } = tuning::of(&smallest, 1, &|| true)?;
    level.info.seconds = seconds;
    let level = Arc::new(level);
    let score = |size| {
        let rollout = Rollout::<Workshop>::new(level.clone(), "crew", size);
        Some(rollout.game.score(&rollout.win(0, 0..)?))
    };
    let scores: Vec<i64> = level.crew_sizes().map(score).collect::<Option<_>>()?;
    let mut lead = 0;
    let marks = scores.iter().map(|score| {
        lead = lead.max((score - scores[0]) / 5 * 5);
        stars[0].1.map(|mark| (mark + lead) as u32)
    });
    Some(LevelSpec { seconds, stars: marks.collect(), ..level.spec.clone() })
}

/// A random level, which has yet to be checked and given its time limit.
fn candidate(
    templates: &[&HazardTemplate],
    rng: &mut Rng,
    difficulty: Difficulty,
) -> Option<LevelSpec> {
    let kinds =
        kinds(rng, difficulty, templates.iter().all(|template| template.allows_heavy_carry));
    let (rows, cols) = difficulty.select([(4, 5), (5, 5), (6, 7), (5, 7), (6, 7)]);
    let (site, pieces) = (
        Size::new(rows, cols),
        difficulty.select::<&[usize]>([&[3], &[5], &[7], &[5, 4], &[7, 5]]),
    );
    let mut names = structure::NAMES.to_vec();
    let structures = pieces.iter().map(|&count| {
        let name = names.swap_remove(rng.index(names.len()));
        GeneratedStructure::grow(name, site, &kinds, count, difficulty.number() > 1, rng)
    });
    let structures: Vec<GeneratedStructure> = structures.collect::<Option<_>>()?;
    let racks = Vec::from_iter(
        kinds.into_iter().filter(|&kind| structures.iter().any(|structure| structure.uses(kind))),
    );

    let mut floor = FloorPlan::new(site, structures.len(), rng, difficulty);
    for symbol in ('a'..).take(racks.len()).chain(['%', '!']) {
        floor.add_fixture(symbol, rng)?;
    }
    for template in templates {
        template.place_on(&mut floor, rng, difficulty)?;
    }
    floor.decorate(rng, difficulty);
    let scene =
        templates.first().map_or_else(|| rng.pick(&["forest", "cave"]), |first| first.scene);
    let [en, es] = structures[0].name;
    let rack = |(&kind, symbol)| Rack {
        symbol,
        piece: Piece { kind, orientation: Orientation::default() },
    };
    (racks.len() > 1).then(|| LevelSpec {
        name: BilingualText { en: format!("Project {en}"), es: format!("Proyecto {es}") },
        hint: templates.first().map(|template| BilingualText::new(template.hint)),
        scoring: difficulty.select([3, 7, 10, 16, 22]),
        theme: Theme::ALL.iter().find(|theme| theme.name == scene).expect("a known scene"),
        racks: racks.iter().zip('a'..).map(rack).collect(),
        structures: structures
            .iter()
            .zip(0..)
            .map(|(structure, site)| structure.spec(site))
            .collect(),
        hazards: templates.iter().map(|template| template.spec()).collect(),
        ..LevelSpec::new(floor.symbols)
    })
}

/// Chooses the kinds of piece to build with. No two have the same shape and size.
fn kinds(rng: &mut Rng, difficulty: Difficulty, may_be_heavy: bool) -> Vec<PieceKind> {
    let is_allowed = |&(shape, large): &(Shape, bool)| match difficulty.number() {
        // These look the same when mirrored, so the player never has to turn them.
        1 => shape == Shape::Bar || (shape, large) == (Shape::Square, false),
        2 => !large,
        _ => true,
    };
    let all = Shape::ALL.into_iter().flat_map(|(shape, _)| [(shape, false), (shape, true)]);
    let mut shapes = Vec::from_iter(all.filter(is_allowed));
    let first_material = rng.index(Material::ALL.len());
    let kind = |place: usize| {
        let (shape, large) = shapes.swap_remove(rng.index(shapes.len()));
        let material =
            Material::ALL[(first_material + place % difficulty.select([1, 2, 3, 3, 3])) % 3].0;
        let heavy = may_be_heavy && place == 0 && difficulty.number() >= 3;
        PieceKind { shape, large, material, heavy, fragile: false, key: false }
    };
    (0..difficulty.select([3, 3, 4, 5, 6])).map(kind).collect()
}
