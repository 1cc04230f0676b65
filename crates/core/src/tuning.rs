//! The time limit and star scores that `check --prove` suggests.

/// A time limit and star scores for a level, suggested from bots' results.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tuning {
    pub seconds: u32,
    /// For each number of players, the scores for two and three stars.
    pub stars: Vec<(usize, [i64; 2])>,
}
