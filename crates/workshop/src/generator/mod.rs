//! Makes up levels: structures, a floor plan around them, hazards, and a limit that bots have set.

mod floor;
mod structure;
mod tricks;

use std::fmt::Write;

use baldosa_core::generator::{Difficulty, Tuning, read_without_warnings};
use baldosa_core::{Rng, Size};

use crate::piece::{Kind, Material, Shape};
use crate::{Workshop, tuning};
use floor::Floor;
use structure::Structure;
use tricks::Trick;

/// The most rooms, each at its widest or as its site needs, with their walls.
pub(crate) const LARGEST: [Size; 5] =
    [Size::new(8, 23), Size::new(16, 23), Size::new(17, 25), Size::new(16, 28), Size::new(17, 28)];

pub(crate) fn write(rng: &mut Rng, difficulty: Difficulty) -> String {
    // The hazards are settled first, or those that are easiest to lay would crowd out the others.
    let tricks = tricks::choose(rng, difficulty);
    loop {
        let Some(draft) = Draft::new(&tricks, rng, difficulty) else { continue };
        let level = read_without_warnings::<Workshop>(
            &draft.text(&Tuning { seconds: 1, stars: Vec::new() }),
        );
        if let Some(tuning) = level.and_then(|level| tuning::of(&level, 1, &|| true)) {
            return draft.text(&tuning);
        }
    }
}

struct Draft<'a> {
    difficulty: Difficulty,
    scene: &'static str,
    tricks: &'a [&'static Trick],
    structures: Vec<Structure>,
    racks: Vec<Kind>,
    floor: Floor,
}

impl<'a> Draft<'a> {
    fn new(tricks: &'a [&'static Trick], rng: &mut Rng, difficulty: Difficulty) -> Option<Self> {
        let kinds = kinds(rng, difficulty, tricks.iter().all(|trick| trick.spares_bearers));
        let (rows, cols) = difficulty.select([(4, 5), (5, 5), (6, 7), (5, 7), (6, 7)]);
        let (site, pieces) = (
            Size::new(rows, cols),
            difficulty.select::<&[usize]>([&[3], &[5], &[7], &[5, 4], &[7, 5]]),
        );
        let mut names = structure::NAMES.to_vec();
        let structures = pieces.iter().map(|&count| {
            let name = names.swap_remove(rng.index(names.len()));
            Structure::grow(name, site, &kinds, count, difficulty.number() > 1, rng)
        });
        let structures: Vec<Structure> = structures.collect::<Option<_>>()?;
        let racks = Vec::from_iter(
            kinds.into_iter().filter(|&kind| structures.iter().any(|own| own.uses(kind))),
        );

        let mut floor = Floor::new(site, structures.len(), rng, difficulty);
        for symbol in ('a'..).take(racks.len()).chain(['%', '!']) {
            floor.fit(symbol, rng)?;
        }
        for trick in tricks {
            trick.lay(&mut floor, rng, difficulty)?;
        }
        floor.decorate(rng, difficulty);
        let scene =
            tricks.first().map_or_else(|| rng.pick(&["forest", "cave"]), |first| first.scene);
        (racks.len() > 1).then_some(Self { difficulty, scene, tricks, structures, racks, floor })
    }

    fn text(&self, tuning: &Tuning) -> String {
        let [en, es] = [0, 1].map(|language| self.structures[0].name[language]);
        let mut text = String::new();
        let mut add = |line: std::fmt::Arguments<'_>| {
            writeln!(text, "{line}").expect("a string takes any text")
        };
        add(format_args!("format = 1\nname = {{ en = \"Project {en}\", es = \"Proyecto {es}\" }}"));
        if let Some(Trick { hint: [en, es], .. }) = self.tricks.first() {
            add(format_args!("hint.en = \"{en}\"\nhint.es = \"{es}\""));
        }
        let scoring = self.difficulty.select([3, 7, 10, 16, 22]);
        add(format_args!(
            "scoring = {scoring}\nscene = \"{}\"\nseconds = {}",
            self.scene, tuning.seconds
        ));
        add(format_args!("\nmap = '''\n{}'''", self.floor));
        if !tuning.stars.is_empty() {
            add(format_args!("\n[stars]"));
        }
        for (players, [two, three]) in &tuning.stars {
            add(format_args!("{players} = [{two}, {three}]"));
        }
        add(format_args!("\n[racks]"));
        for (kind, symbol) in self.racks.iter().zip('a'..) {
            let (shape, material) =
                (Shape::ALL[kind.shape as usize].1, Material::ALL[kind.material as usize].1);
            let size = if kind.large { ", size = \"large\"" } else { "" };
            let heavy = if kind.heavy { ", heavy = true" } else { "" };
            add(format_args!(
                "{symbol} = {{ shape = \"{shape}\"{size}, material = \"{material}\"{heavy} }}"
            ));
        }
        for (structure, site) in self.structures.iter().zip('A'..) {
            add(format_args!("\n[[structure]]\nsite = \"{site}\"\n{structure}"));
        }
        for trick in self.tricks {
            add(format_args!("\n[{}]{}", trick.name, trick.settings));
        }
        text
    }
}

/// The kinds of piece to build with, no two of one shape and size.
fn kinds(rng: &mut Rng, difficulty: Difficulty, may_be_heavy: bool) -> Vec<Kind> {
    let is_allowed = |&(shape, large): &(Shape, bool)| match difficulty.number() {
        // These lie the same when mirrored, and so need no turning.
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
        Kind { shape, large, material, heavy, fragile: false, key: false }
    };
    (0..difficulty.select([3, 3, 4, 5, 6])).map(kind).collect()
}
