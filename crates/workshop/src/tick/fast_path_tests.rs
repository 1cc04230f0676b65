//! Compares the tick's fast paths with the plain rules, in games on every level.

use std::sync::Arc;

use baldosa_core::{Action as _, Diagnostics, Game, LevelText, Rng, Seat, Stream};

use super::*;
use crate::motion::Motion;

/// Calls `check` before each tick of games that mix a bot's actions with random ones.
fn for_each_tick(mut check: impl FnMut(&Level, &State, &[Action])) {
    for (built_in, seed) in Workshop::ABOUT.levels.iter().zip(0..) {
        let LevelText::Fixed(text) = built_in.text else { unreachable!() };
        let level = Arc::new(Level::read(text, &mut Diagnostics::default()).unwrap());
        let seats = 2 + seed as usize % 3;
        let game = Workshop::new(level, &Workshop::ABOUT.default_settings(), seats);
        let (mut state, mut rng) = (game.start(seed), Rng::new(seed, Stream::Seat(0)));
        let mut bots = Vec::from_iter((0..seats).flat_map(|_| Workshop::bot("mate", rng.clone())));
        for _ in 0..300 {
            let actions = Vec::from_iter((0..seats).map(|index| {
                let action = bots[index].act(&game.view(&state), Seat { index, people: 0 });
                if rng.one_in(4) { rng.pick(Action::ALL).0 } else { action }
            }));
            check(&game.level, &state, &actions);
            game.step(&mut state, &actions, &mut ());
        }
    }
}

/// The state after some phases of a tick.
fn after(level: &Level, state: &State, phases: impl FnOnce(&mut Tick<'_, ()>)) -> State {
    let mut state = state.clone();
    let events = &mut ();
    phases(&mut Tick {
        level,
        confines_creatures: true,
        state: &mut state,
        events,
        handed_in: false,
    });
    state
}

/// The movement phase, with every step resolved against all the others.
fn move_plainly(tick: &mut Tick<'_, ()>, intents: &Intents) -> Moved {
    let mut wanted = [None; MAX_CREW];
    for seat in 0..tick.state.crew.len() {
        let builder = &mut tick.state.crew[seat];
        builder.rest = builder.rest.saturating_sub(1);
        let Action::Step(dir) = intents[seat].action else { continue };
        if builder.facing != dir {
            (builder.facing, builder.pushes) = (dir, 0);
        }
        if builder.rest == 0 && builder.slide.is_none() && !builder.hands.is_gripping() {
            let from = builder.cell;
            wanted[seat] = tick.world().destination(from, Motion::Step(dir), 0);
        }
    }
    tick.move_together(wanted)
}

#[test]
fn skipping_phases_and_conflicts_changes_nothing() {
    for_each_tick(|level, state, actions| {
        let fast = after(level, state, |tick| {
            let stepped = tick.move_builders(actions.len(), &tick.resolve_intents(actions));
            tick.apply_forced_movement(actions.len(), stepped);
        });
        let plain = after(level, state, |tick| {
            let stepped = move_plainly(tick, &tick.resolve_intents(actions));
            tick.drift_crew(stepped);
            tick.drift_pieces();
            tick.run_hazards(AnyHazard::force);
            tick.apply_falls();
        });
        assert!(fast == plain, "{}, tick {}", level.info.name.en, state.tick);
    });
}

#[test]
fn timetables_and_sight_agree_with_the_hazards() {
    for_each_tick(|level, state, _| {
        let (hazards, time, sight) = (&state.hazards, state.time(), Sight::new(level, state));
        for spot in level.map.landmarks().filter_map(|(_, ground)| ground.spot()) {
            assert_eq!(hazards.footing(spot, time), hazards[spot].footing(spot, time));
            assert_eq!(hazards.hides(spot, time), hazards[spot].hides(spot, time));
            assert_eq!(sight.shows_things(spot.cell), sight.at(spot.cell).shows_things());
        }
    });
}
