//! The arrays that a step writes into.

use std::ops::Range;

/// `observations` has one for each learner of each environment. The others have
/// [`results_per_env`](crate::EnvConfig::results_per_env) items for each environment.
pub struct Outputs<'a> {
    pub observations: &'a mut [u8],
    pub rewards: &'a mut [f64],
    pub terminated: &'a mut [bool],
    pub truncated: &'a mut [bool],
    pub scores: &'a mut [i64],
    pub won: &'a mut [bool],
    /// Empty if there is no shaping.
    pub shaping: &'a mut [f64],
}

impl Outputs<'_> {
    /// The part that belongs to these environments, each of which has so many bytes and results.
    #[inline]
    pub(crate) fn part(&mut self, envs: Range<usize>, bytes: usize, results: usize) -> Outputs<'_> {
        let range = envs.start * results..envs.end * results;
        Outputs {
            observations: &mut self.observations[envs.start * bytes..envs.end * bytes],
            rewards: &mut self.rewards[range.clone()],
            terminated: &mut self.terminated[range.clone()],
            truncated: &mut self.truncated[range.clone()],
            scores: &mut self.scores[range.clone()],
            won: &mut self.won[range.clone()],
            shaping: self.shaping.get_mut(range).unwrap_or_default(),
        }
    }

    /// Takes up to so many bytes and results off the front.
    pub(crate) fn split_off(&mut self, bytes: usize, results: usize) -> Self {
        Self {
            observations: front(&mut self.observations, bytes),
            rewards: front(&mut self.rewards, results),
            terminated: front(&mut self.terminated, results),
            truncated: front(&mut self.truncated, results),
            scores: front(&mut self.scores, results),
            won: front(&mut self.won, results),
            shaping: front(&mut self.shaping, results),
        }
    }
}

/// Takes up to `count` items off the front.
pub(crate) fn front<'a, T>(items: &mut &'a mut [T], count: usize) -> &'a mut [T] {
    items.split_off_mut(..count.min(items.len())).unwrap_or_default()
}
