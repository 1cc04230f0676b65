//! Observations against what the crew's own view tells, cell by cell.

use std::sync::Arc;

use baldosa_core::observe::Observer as _;
use baldosa_core::{Action as _, Diagnostics, Game, LevelText, Rng, Seat, Settings, Stream};

use super::*;
use crate::Action;
use crate::view::Memory;

fn compare(view: &View<'_>, seen: &[Bytes]) {
    let (level, state, memory) = (&*view.game.level, view.state, &mut Memory::default());
    let shop = view.shop(memory);
    for (cell, bytes) in level.map.size().cells().zip(seen) {
        let ground = match shop.map.at(cell) {
            Ground::Unseen => Terrain::Unseen as u8,
            Ground::Floor => Terrain::Floor as u8,
            Ground::Bell if state.bell > 0 => Terrain::RungBell as u8,
            _ => codes::ground(level, state, cell),
        };
        let held = shop.builder_on(cell).and_then(|seat| shop.crew[seat].hands.piece());
        let flying = shop.flights.iter().rfind(|flight| flight.cell == cell).map(|own| own.piece);
        let rack = shop.racks(|_| true).any(|own| own == cell);
        let piece = held.or(flying).or(shop.loose.at(cell)).map(|own| codes::kind(own.kind));
        let is_own = cell == shop.crew[0].cell;
        assert_eq!(bytes[GROUND], ground, "{cell:?}");
        assert!(piece.map_or((bytes[PIECE] > 0) == rack, |kind| bytes[PIECE] == kind), "{cell:?}");
        assert_eq!(bytes[SLOT] > codes::SLOT_CELL, shop.placed_on(cell).is_some(), "{cell:?}");
        assert_eq!(bytes[ACTOR] >= codes::GOAT, shop.is_taken(cell) || is_own, "{cell:?}");
        assert_eq!(bytes[ACTOR] >= 128 + codes::OWN, is_own, "{cell:?}");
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
            (Observer::new(&game, Lens::Board(size)), vec![[0; PLANES]; size.area()]);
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
    let kinds =
        std::collections::BTreeSet::from_iter(crate::piece::Kind::sturdy().map(codes::kind));
    assert!(kinds.into_iter().eq(1..codes::SLOT_CELL));
    let bar = crate::piece::Kind::sturdy().next().unwrap();
    let poses = crate::piece::Orientation::all()
        .map(|orientation| codes::pose(Piece { kind: bar, orientation }));
    assert!(poses.eq([0, 1, 0, 1, 0, 1, 0, 1]));
}
