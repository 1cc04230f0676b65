//! Writes what version 1 reports of an episode: observations, action masks and counts.

use std::ops::Range;

use baldosa_core::observe::FieldOfView;
use baldosa_core::training::Planes;
use baldosa_core::{Cell, Game};

use super::{training, write_one_hot};
use crate::EnvConfig;
use crate::episode::Episode;
use crate::levels::LoadedLevel;

/// Whose observations are wanted.
#[derive(Clone)]
pub enum Subject {
    Seats(Range<usize>),
    /// The whole board with nothing hidden, once for each environment.
    State,
}

/// Each array has an equal part for each environment, or is empty if it is not wanted. Either
/// `codes` or `one_hot` must be.
#[derive(Default)]
pub struct Observed<'a> {
    pub codes: &'a mut [u8],
    pub one_hot: &'a mut [f32],
    pub vectors: &'a mut [f32],
    pub masks: &'a mut [bool],
    /// What every seat did on the last tick, and in the whole episode.
    pub events: &'a mut [i32],
    pub contributions: &'a mut [i32],
    pub seeds: &'a mut [u64],
    /// The index of the episode's level, or -1 if it is not listed, and then that of its mate.
    pub choices: &'a mut [i64],
}

impl Observed<'_> {
    /// Takes the part of the first `count` of its `total` environments off the front.
    pub(crate) fn split_off(&mut self, count: usize, total: usize) -> Self {
        macro_rules! fronts {
            ($($array:ident)*) => {
                Self { $($array: {
                    let length = self.$array.len() / total * count;
                    self.$array.split_off_mut(..length).unwrap_or_default()
                }),* }
            };
        }
        fronts!(codes one_hot vectors masks events contributions seeds choices)
    }

    /// Fills the part of one environment. `scratch` is for codes that only become channels.
    pub(crate) fn write<G: Game>(
        mut self,
        config: &EnvConfig,
        (level, episode): (&LoadedLevel<G>, &Episode<G>),
        subject: &Subject,
        scratch: &mut Vec<u8>,
    ) {
        let (game, state, training) = (&level.game, &episode.state, training::<G>());
        let v1 = config.v1.as_ref().expect("it is a version 1 environment");
        let Subject::Seats(seats) = subject else {
            let fov = FieldOfView::Board(v1.board);
            return self.write_grid::<G>(fov, scratch, |codes| {
                training.paint_state(game, state, &mut Planes::new(codes, fov, Cell::default()));
            });
        };
        if let ([seed], [level_index, mate]) = (&mut *self.seeds, &mut *self.choices) {
            let (tally, mate_index) = episode.tally_and_mate();
            (*seed, *mate) = (episode.seed, mate_index as i64);
            *level_index = level.index.map_or(-1, |index| index as i64);
            self.events.copy_from_slice(&tally.of_tick);
            self.contributions.copy_from_slice(&tally.of_episode);
        }
        let fov = config.radius.map_or(FieldOfView::Board(v1.board), FieldOfView::Window);
        let mut rest = Observed { events: &mut [], contributions: &mut [], ..self };
        for seat in seats.clone() {
            let (mut out, view) =
                (rest.split_off(1, seats.end - seat), game.seat_view(state, seat));
            out.write_grid::<G>(fov, scratch, |codes| training.observe(&view, seat, fov, codes));
            if !out.vectors.is_empty() {
                let features = training.schema().vector;
                training.write_vector(&view, seat, zeroed(scratch, features.len()));
                write_one_hot(features, scratch, out.vectors);
            }
            out.masks.fill(false);
            for (is_allowed, &(action, _)) in out.masks.iter_mut().zip(game.actions()) {
                *is_allowed = training.allows(&view, seat, action);
            }
        }
    }

    fn write_grid<G: Game>(
        &mut self,
        fov: FieldOfView,
        scratch: &mut Vec<u8>,
        paint: impl FnOnce(&mut [u8]),
    ) {
        if self.one_hot.is_empty() {
            self.codes.fill(0);
            return paint(self.codes);
        }
        let features = training::<G>().schema().planes_of(fov);
        paint(zeroed(scratch, features.len() * fov.size().area()));
        write_one_hot(features, scratch, self.one_hot);
    }
}

fn zeroed(scratch: &mut Vec<u8>, length: usize) -> &mut [u8] {
    scratch.clear();
    scratch.resize(length, 0);
    scratch
}
