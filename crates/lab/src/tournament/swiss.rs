//! Pairs each round of a Swiss tournament: each contender meets one that has done about as well, and
//! that it has not met.

use std::collections::BTreeSet;

use baldosa_core::Rng;

use super::Pair;

pub(super) struct Draw {
    /// In an order drawn at the start, which breaks ties.
    entrants: Vec<usize>,
    /// Each pair that has met, in both orders.
    met: BTreeSet<Pair>,
    /// Who has sat out a round, once for each.
    byes: Vec<usize>,
}

impl Draw {
    pub(super) fn new(mut entrants: Vec<usize>, rng: &mut Rng) -> Self {
        (1..entrants.len()).for_each(|last| entrants.swap(last, rng.index(last + 1)));
        Self { entrants, met: BTreeSet::new(), byes: Vec::new() }
    }

    /// `shares` has each contender's share of the games that it has played.
    pub(super) fn next_round(&mut self, shares: &[f64]) -> Vec<Pair> {
        // The best is last.
        let mut waiting = self.entrants.clone();
        waiting.sort_by(|&a, &b| shares[a].total_cmp(&shares[b]));
        if waiting.len() % 2 == 1 {
            let byes =
                |&place: &usize| self.byes.iter().filter(|&&it| it == waiting[place]).count();
            let resting = (0..waiting.len()).min_by_key(byes).unwrap_or(0);
            self.byes.push(waiting.remove(resting));
        }
        let (mut pairs, is_new) = (Vec::<Pair>::new(), |pair: Pair| !self.met.contains(&pair));
        while let Some(first) = waiting.pop() {
            let nearest = waiting.iter().rposition(|&second| is_new([first, second]));
            let mut second = waiting.remove(nearest.unwrap_or(waiting.len() - 1));
            // If it has met all that are left, it exchanges rivals with the nearest pair that allows it.
            let places = (0..pairs.len()).rev().flat_map(|index| [(index, 1), (index, 0)]);
            let mut exchanges = places.filter(|&(index, side)| {
                is_new([first, pairs[index][side]]) && is_new([second, pairs[index][1 - side]])
            });
            if let Some((index, side)) = nearest.is_none().then(|| exchanges.next()).flatten() {
                std::mem::swap(&mut second, &mut pairs[index][side]);
            }
            pairs.push([first, second]);
        }
        self.met
            .extend(pairs.iter().flat_map(|&[first, second]| [[first, second], [second, first]]));
        pairs
    }
}

#[cfg(test)]
mod tests {
    use baldosa_core::Stream;

    use super::*;
    use crate::tournament::Format;

    #[test]
    fn nobody_meets_a_rival_twice_or_rests_twice_and_the_best_two_meet() {
        for count in 20..70 {
            let mut draw =
                Draw::new((0..count).collect(), &mut Rng::new(count as u64, Stream::World));
            let (mut wins, rounds) = (vec![0.0; count], Format::swiss(count).rounds() as usize);
            for _ in 0..rounds {
                let pairs = draw.next_round(&wins);
                assert_eq!(BTreeSet::from_iter(pairs.concat()).len(), count - count % 2);
                pairs.iter().for_each(|&[first, second]| wins[first.min(second)] += 1.0);
            }
            assert_eq!(draw.met.len(), rounds * (count - count % 2), "{count}");
            assert_eq!(BTreeSet::from_iter(&draw.byes).len(), draw.byes.len());
            assert!(draw.met.contains(&[0, 1]), "{count}");
        }
    }
}
