//! A configured game and its state: the rounds, the pauses between them, and who has won.

use std::sync::Arc;

use baldosa_core::{Events, Outcome, Rng, Stream};

use super::MAX_SNAKES;
use super::arena::Arena;
use super::position::Position;
use crate::world::Action;

/// The ticks for which the end of a round is shown, and then the start of the next.
const RESULT_TICKS: u8 = 12;
pub(super) const READY_TICKS: u8 = 9;

pub struct Versus {
    pub(super) arena: Arc<Arena>,
    pub(super) players: usize,
    /// The game is the best of this many.
    pub(super) rounds: u8,
    /// The turns from one shrinking of the board to the next.
    pub(super) shrink: Option<u32>,
    /// In turns a second.
    pub(super) pace: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(super) position: Position,
    pub(super) phase: Phase,
    /// It counts from 1.
    pub(super) round: u8,
    pub(super) standings: [Standing; MAX_SNAKES],
    pub(super) rng: Rng,
}

/// The pauses hold the ticks that are left of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    Playing,
    RoundOver(u8),
    Ready(u8),
    Over { winner: Option<u8> },
}

/// How a seat has done so far. The greater is the better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Standing {
    pub(super) rounds_won: u8,
    /// The seat's score: how many rivals it has outlived, in all rounds.
    pub(super) outlived: u8,
}

impl Versus {
    #[inline]
    pub(super) fn reset(&self, state: &mut State, seed: u64) {
        (state.phase, state.round, state.standings) = (Phase::Playing, 1, Default::default());
        state.rng = Rng::new(seed, Stream::World);
        state.position.start_round(&self.arena, &mut state.rng);
    }

    #[inline]
    pub(super) fn tick(&self, state: &mut State, actions: &[Action], events: &mut impl Events) {
        state.phase = match state.phase {
            Phase::Playing => self.play_turn(state, actions, events),
            Phase::RoundOver(1) => {
                state.round += 1;
                state.position.start_round(&self.arena, &mut state.rng);
                Phase::Ready(READY_TICKS)
            }
            Phase::RoundOver(left) => Phase::RoundOver(left - 1),
            Phase::Ready(1) => Phase::Playing,
            Phase::Ready(left) => Phase::Ready(left - 1),
            over @ Phase::Over { .. } => over,
        };
    }

    /// Returns the phase that follows.
    #[inline]
    fn play_turn(&self, state: &mut State, actions: &[Action], events: &mut impl Events) -> Phase {
        let State { position, standings, rng, .. } = state;
        let before = position.living().count();
        position.play_turn(&self.arena, actions, events);
        let after = position.living().count();
        position.living().for_each(|(seat, _)| standings[seat].outlived += (before - after) as u8);
        if after <= 1 {
            position.living().for_each(|(seat, _)| standings[seat].rounds_won += 1);
            return self.after_round(state);
        }
        position.spawn_food(&self.arena, rng);
        if self.shrink.is_some_and(|turns| position.turn.is_multiple_of(turns)) {
            position.shrink(&self.arena, rng);
        }
        Phase::Playing
    }

    /// The game ends after its last round, or once nobody can catch up with the leader.
    fn after_round(&self, state: &State) -> Phase {
        let standings = &state.standings[..self.players];
        let leader = (0..self.players).max_by_key(|&seat| standings[seat]).unwrap_or(0);
        let others = (0..self.players).filter(|&seat| seat != leader);
        let second = others.map(|seat| standings[seat]).max().unwrap_or_default();
        match self.rounds - state.round {
            left @ 1.. if second.rounds_won + left >= standings[leader].rounds_won => {
                Phase::RoundOver(RESULT_TICKS)
            }
            _ => Phase::Over { winner: (standings[leader] > second).then_some(leader as u8) },
        }
    }

    /// In a game of one round, a snake that loses has the cause of its death as its outcome.
    #[inline]
    pub(super) fn outcome_of(&self, state: &State, seat: usize) -> Option<Outcome> {
        let death = state.position.snakes[seat].death.filter(|_| self.rounds == 1);
        let is_level_with_best = || state.standings.iter().all(|it| *it <= state.standings[seat]);
        match state.phase {
            Phase::Over { winner } if winner == Some(seat as u8) => Some(Outcome::win("won")),
            Phase::Over { winner: None } if is_level_with_best() => Some(Outcome::loss("draw")),
            Phase::Over { .. } if death.is_none() => Some(Outcome::loss("lost")),
            _ => death.map(|death| Outcome::loss(death.cause.id())),
        }
    }
}

impl State {
    /// The first round, under way from this position.
    pub(super) fn new(position: Position, seed: u64) -> Self {
        let rng = Rng::new(seed, Stream::World);
        Self { position, phase: Phase::Playing, round: 1, standings: Default::default(), rng }
    }

    pub(super) fn winner(&self) -> Option<usize> {
        if let Phase::Over { winner } = self.phase { winner.map(usize::from) } else { None }
    }
}
