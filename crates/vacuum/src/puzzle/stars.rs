//! How many moves earn each star, and what the results say about it.

use baldosa_core::{Message, Offer, Review, msg};

use super::bots::SOLVER;

/// The most moves that earn three stars, and two. Any clean room earns one.
#[derive(Clone, Copy)]
pub(super) struct Marks {
    pub(super) par: usize,
    pub(super) two_stars: usize,
}

impl Marks {
    pub(super) fn new(par: usize) -> Self {
        Self { par, two_stars: par + (par / 5).max(2) }
    }

    /// The stars for a room that was cleaned in this many moves.
    pub(super) fn stars(self, moves: usize) -> u8 {
        1 + u8::from(moves <= self.two_stars) + u8::from(moves <= self.par)
    }

    pub(super) fn goals(self) -> Vec<Message> {
        vec![
            msg!("vacuum-puzzle-goal-clean"),
            msg!("vacuum-puzzle-goal-moves", moves = self.two_stars),
            msg!("vacuum-puzzle-goal-par", moves = self.par),
        ]
    }

    /// Reviews a room that was cleaned in this many moves.
    pub(super) fn review(self, moves: usize, review: &mut Review) {
        review.notes.push(match self.stars(moves) {
            1 => {
                msg!("vacuum-puzzle-missed-second", extra = moves - self.two_stars, par = self.par)
            }
            2 => msg!("vacuum-puzzle-missed-third", extra = moves - self.par, par = self.par),
            _ => msg!("vacuum-puzzle-made-par"),
        });
        review.offer = Some(Offer::Watch { label: msg!("vacuum-puzzle-watch"), bot: SOLVER });
    }
}
