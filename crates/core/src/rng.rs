//! Reproducible randomness. Replays depend on every draw here, so none of it may change.

use rand_xoshiro::rand_core::{Rng as _, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro128PlusPlus};

/// Who draws the numbers. Streams are independent, so a replay plays the same without its bots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    World,
    Level,
    Seat(usize),
    /// For the seed of the episode that comes next.
    NextEpisode,
}

/// Xoshiro128++, seeded through SplitMix64.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(Xoshiro128PlusPlus);

impl Rng {
    #[inline]
    pub fn new(seed: u64, stream: Stream) -> Self {
        let stream = match stream {
            Stream::World => 0,
            Stream::Level => 1,
            Stream::Seat(seat) => 2 + seat as u64,
            Stream::NextEpisode => u64::MAX,
        };
        let mut mixer =
            SplitMix64::seed_from_u64(seed ^ stream.wrapping_mul(0xd1b5_4a32_d192_ed03));
        let state = u128::from(mixer.next_u64()) | u128::from(mixer.next_u64()) << 64;
        Self(Xoshiro128PlusPlus::from_seed(state.to_le_bytes()))
    }

    /// A number in `0..bound`, each equally likely (Lemire's method). `bound` must be positive.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    /// True with chance 1 in `odds`.
    #[inline]
    pub fn one_in(&mut self, odds: u32) -> bool {
        self.below(odds) == 0
    }

    /// A position in a list of `len` items, which must not be empty.
    #[inline]
    pub fn index(&mut self, len: usize) -> usize {
        self.below(len as u32) as usize
    }

    /// One of `items`, which must not be empty.
    #[inline]
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.index(items.len())]
    }

    /// One of `items`, if there is any. Walks them twice, and allocates nothing.
    pub fn choose<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        match items.clone().count() {
            0 => None,
            count => items.nth(self.index(count)),
        }
    }

    pub fn between(&mut self, range: std::ops::RangeInclusive<i16>) -> i16 {
        range.start() + self.index(range.len()) as i16
    }

    /// A seed for a game or a level. It is below 2^53, so a float can hold it.
    #[inline]
    pub fn seed(&mut self) -> u64 {
        u64::from(self.below(1 << 26)) << 27 | u64::from(self.below(1 << 27))
    }

    /// A hash of the generator's state, for checksums.
    pub fn fingerprint(&self) -> u32 {
        self.0.clone().next_u32()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn draws(stream: Stream) -> [u32; 4] {
        let mut rng = Rng::new(7, stream);
        [(); 4].map(|()| rng.below(1000))
    }

    #[test]
    fn the_sequence_is_pinned() {
        assert_eq!(draws(Stream::World), [95, 56, 374, 332]);
    }

    #[test]
    fn streams_are_separate() {
        let all = [Stream::World, Stream::Level, Stream::Seat(0), Stream::Seat(1)].map(draws);
        assert_eq!(std::collections::BTreeSet::from(all).len(), all.len());
    }
}
