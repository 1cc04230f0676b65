//! Compares observations with the crew's `View`, cell by cell.

use std::sync::Arc;

use baldosa_core::observe::Observer as _;
use baldosa_core::{Action as _, Cell, Diagnostics, Game, LevelText, Rng, Seat, Settings, Stream};

use super::codes::Bytes;
use super::*;
use crate::action::Action;
use crate::builder::Tool;
use crate::footing::Footing;
use crate::hazards::Device;
use crate::level::Level;
use crate::map::Ground;
use crate::piece::PieceKind;
use crate::state::State;
use crate::view::Memory;

// The expected bytes are written out from `docs/observations-v0.md`, and not taken from `codes`.

fn documented_ground(world: &KnownWorld<'_>, state: &State, cell: Cell, ahead: u32) -> u8 {
    match (world.device(cell), world.map.at(cell)) {
        (_, Ground::Unseen) => 2,
        (_, Ground::Floor) => 0,
        (Some(Device::Plate), _) => 11,
        (Some(Device::Button { is_lit, .. }), _) => 12 + u8::from(is_lit),
        (Some(Device::Stand { .. }), _) => match world.tool_on(cell) {
            Some(Tool::Hammer) => 14,
            Some(Tool::Lantern) => 15,
            None => 16,
        },
        (_, Ground::Outside | Ground::Wall | Ground::Obstacle | Ground::HazardSolid(_)) => 1,
        (_, Ground::Site(_)) => 3,
        (_, Ground::Pit) => 4,
        (_, Ground::Counter) => 5,
        (_, Ground::Bin) => 6,
        (_, Ground::Bell) => 7 + u8::from(state.bell > 0),
        (_, Ground::Rack(_)) => 9 + u8::from(world.is_mirage(cell, ahead)),
        (_, Ground::HazardFloor(_)) => match world.footing(cell, ahead) {
            Footing::Firm => 17,
            Footing::Brittle => 18,
            Footing::Slow => 19,
            Footing::Slick => 20,
            Footing::Oily => 21,
            Footing::Erupting(_) => 22,
            Footing::Latched(_) => 23,
            Footing::Shut => 24,
            Footing::Crushing => 25,
            Footing::Gone => 26,
            Footing::Moving(dir) => 27 + dir as u8,
        },
    }
}

/// A harmless cell that will change within seven ticks shows what it will be, and when.
fn documented_ground_with_warning(world: &KnownWorld<'_>, state: &State, cell: Cell) -> u8 {
    let ground = |ahead: u8| documented_ground(world, state, cell, ahead.into());
    let is_harmless = [9, 17, 18].contains(&ground(0));
    let change = (1..8).find(|&ahead| is_harmless && ground(ahead) != ground(0));
    change.map_or(ground(0), |ahead| ground(ahead) + 32 * ahead)
}

fn documented_kind(PieceKind { shape, material, large, heavy, key, .. }: PieceKind) -> u8 {
    let [large, heavy, key] = [large, heavy, key].map(u8::from);
    1 + shape as u8 + 6 * material as u8 + 18 * large + 36 * heavy + 72 * key
}

fn compare(view: &View<'_>, seen: &[Bytes]) {
    let (level, state, memory) = (&*view.game.level, view.state, &mut Memory::default());
    let world = view.world(memory);
    for (cell, &[ground, piece, slot, _, who, _]) in level.map.size().cells().zip(seen) {
        let held = world.builder_on(cell).and_then(|seat| world.crew[seat].hands.piece());
        let flying =
            world.flights.iter().rfind(|flight| flight.cell == cell).map(|flight| flight.piece);
        let is_rack = world.racks(|_| true).any(|rack| rack == cell);
        let kind =
            held.or(flying).or(world.loose.at(cell)).map(|piece| documented_kind(piece.kind));
        let is_observer = cell == world.crew[0].cell;
        assert_eq!(ground, documented_ground_with_warning(&world, state, cell), "{cell:?}");
        assert!(kind.map_or((piece > 0) == is_rack, |kind| piece == kind), "{cell:?}");
        assert_eq!(slot >= 146, world.placed_on(cell).is_some(), "{cell:?}");
        assert_eq!(who >= 4, world.is_occupied(cell) || is_observer, "{cell:?}");
        assert_eq!(who >= 128 + 64, is_observer, "{cell:?}");
    }
}

#[test]
fn an_observation_shows_what_the_crew_sees_and_no_more() {
    let settings = Settings::resolve(Workshop::ABOUT.settings, []).unwrap();
    for (built_in, seed) in Workshop::ABOUT.levels.iter().zip(0..) {
        let LevelText::Fixed(text) = built_in.text else { unreachable!() };
        let level = Arc::new(Level::read(text, &mut Diagnostics::default()).unwrap());
        let (size, game) = (level.map.size(), Workshop::new(level, &settings, 3));
        let (mut observer, mut out) =
            (Observer::new(&game, FieldOfView::Board(size)), vec![[0; PLANES]; size.area()]);
        let (mut state, mut rng) = (game.start(seed), Rng::new(seed, Stream::Seat(0)));
        let mut bots = [0, 1, 2].map(|_| Workshop::bot("crew", rng.clone()).unwrap());
        for _ in 0..150 {
            let view = game.view(&state);
            observer.observe(&view, out.as_flattened_mut());
            compare(&view, &out);
            let actions =
                [0, 1, 2].map(|index| match bots[index].act(&view, Seat { index, people: 0 }) {
                    _ if rng.one_in(6) => rng.pick(Action::ALL).0,
                    action => action,
                });
            game.step(&mut state, &actions, &mut ());
        }
    }
}

#[test]
fn kinds_have_codes_of_their_own_and_poses_are_equal_where_pieces_fit() {
    let kinds = std::collections::BTreeSet::from_iter(
        crate::piece::PieceKind::non_fragile().map(codes::kind),
    );
    assert!(kinds.into_iter().eq(1..codes::SLOT_CELL));
    let bar = crate::piece::PieceKind::non_fragile().next().unwrap();
    let poses = crate::piece::Orientation::all()
        .map(|orientation| codes::pose(Piece { kind: bar, orientation }));
    assert!(poses.eq([0, 1, 0, 1, 0, 1, 0, 1]));
}
