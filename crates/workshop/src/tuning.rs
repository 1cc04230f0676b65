//! Works out a level's time limit and star scores from how bots do on it. `novice` stands in for a
//! new player, and `crew` for an expert.

use std::sync::Arc;

use baldosa_core::generator::{Rollout, Tuning};
use baldosa_core::{Game, Rng, Stream};

use crate::game::Workshop;
use crate::level::Level;
use crate::limits::TICKS_PER_SECOND;
use crate::score::scores_time;
use crate::state::State;

/// The time limit for the games that the bots play here.
const TIMEOUT_SECONDS: u32 = 900;
/// The points of the largest bonus that one mistake can cost.
const ONE_MISTAKE: i64 = 100;

/// Plays `games` games with each of several line-ups. Returns `None` unless the bots win more than
/// half of each set. `docs/workshop-levels.md` gives the formulas in words.
pub(crate) fn of(level: &Level, games: u64, keep_going: &dyn Fn() -> bool) -> Option<Tuning> {
    let limited = |seconds| {
        let mut level = level.clone();
        level.info.seconds = seconds;
        Arc::new(level)
    };
    let (untimed, sizes) = (limited(TIMEOUT_SECONDS), level.crew_sizes());
    let wins = |first, others, players| {
        let rollout = Rollout::<Workshop>::new(untimed.clone(), others, players);
        let (mut wins, mut losses) = (Vec::new(), 0);
        for seed in 0..games {
            let mut bots = rollout.bots(seed);
            bots[0] = Workshop::bot(first, Rng::new(seed, Stream::Seat(0)))?;
            let ticks = (0..TIMEOUT_SECONDS * TICKS_PER_SECOND).take_while(|_| keep_going());
            let end = rollout.play(bots, seed, ticks);
            match rollout.game.outcome(&end) {
                Some(outcome) if outcome.won => wins.push(end),
                _ if !keep_going() || 2 * (losses + 1) >= games => return None,
                _ => losses += 1,
            }
        }
        Some(wins)
    };

    let is_timed = scores_time(level.info.scoring);
    let novices = wins("novice", "novice", *sizes.start())?;
    let median = quartile(novices.iter().map(|end| end.tick), 2) / TICKS_PER_SECOND;
    let seconds = match is_timed {
        true => (median * 135 / 100 / 5 * 5).max(30),
        false => (2 * median + 30).next_multiple_of(30).max(90),
    };

    let (tuned, mut stars, mut least) = (limited(seconds), Vec::new(), [0; 2]);
    for players in sizes {
        let judge = Rollout::<Workshop>::new(tuned.clone(), "crew", players).game;
        let score =
            |ends: &[State], which| quartile(ends.iter().map(|end| judge.score(end)), which);
        let (slow, fast) = (wins("novice", "mate", players)?, wins("crew", "mate", players)?);
        let three = (3 * score(&slow, 2) + 2 * score(&fast, 2)) / 5;
        let two = if is_timed { score(&slow, 1).min(three) - ONE_MISTAKE } else { three * 7 / 8 };
        // A larger crew never needs fewer points.
        least = [least[0].max(two / 5 * 5), least[1].max(three / 5 * 5)];
        stars.push((players, least));
    }
    Some(Tuning { seconds, stars })
}

fn quartile<T: Ord + Copy>(values: impl Iterator<Item = T>, which: usize) -> T {
    let mut values = Vec::from_iter(values);
    values.sort_unstable();
    values[(values.len() - 1) * which / 4]
}

#[cfg(test)]
mod tests {
    use baldosa_core::generator::read_without_warnings;

    use super::*;

    #[test]
    fn a_tuning_comes_near_that_of_a_built_in_level_whatever_its_own_limit() {
        let level = read_without_warnings::<Workshop>(include_str!("levels/7.toml")).unwrap();
        let mut rushed = Level::clone(&level);
        rushed.info.seconds = 1;
        let tuning = of(&rushed, 3, &|| true).unwrap();
        assert!(tuning.seconds.abs_diff(level.info.seconds) <= 10, "{tuning:?}");
        for ((_, [two, three]), [_, expected]) in tuning.stars.into_iter().zip(&level.info.stars) {
            assert!(
                two < three && three.abs_diff((*expected).into()) <= 15,
                "{two} {three} {expected}"
            );
        }
    }
}
