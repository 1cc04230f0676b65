//! Works out a level's time limit and star scores from how bots do on it.

use std::sync::Arc;

use baldosa_core::Game;
use baldosa_core::generator::{Rollout, Tuning};

use crate::game::Workshop;
use crate::level::Level;
use crate::limits::TICKS_PER_SECOND;
use crate::state::State;

/// The time limit for the games that the bots play here.
const TIMEOUT_SECONDS: u32 = 900;
const MIN_SECONDS: u32 = 90;
const ROUND_SECONDS: u32 = 30;

/// Plays `games` games as `crew` and as `novice` for each crew size. Returns `None` unless the bots
/// win more than half of each set.
///
/// The limit is twice the median time of the smallest `novice` crew, plus half a minute. Two stars
/// need the score that `novice` reaches in three games of four, and three stars need the score
/// halfway between the two bots' medians.
pub(crate) fn of(level: &Level, games: u64, keep_going: &dyn Fn() -> bool) -> Option<Tuning> {
    let limited = |seconds| {
        let mut level = level.clone();
        level.info.seconds = seconds;
        Arc::new(level)
    };
    let (untimed, sizes) = (limited(TIMEOUT_SECONDS), Workshop::label(level).players);
    let wins = |bot, players| {
        let rollout = Rollout::<Workshop>::new(untimed.clone(), bot, players);
        let (mut wins, mut losses) = (Vec::new(), 0);
        for seed in 0..games {
            match rollout
                .win(seed, (0..TIMEOUT_SECONDS * TICKS_PER_SECOND).take_while(|_| keep_going()))
            {
                Some(end) => wins.push(end),
                None if !keep_going() || 2 * (losses + 1) >= games => return None,
                None => losses += 1,
            }
        }
        Some(wins)
    };
    let ends =
        sizes.map(|players| Some((players, wins("crew", players)?, wins("novice", players)?)));
    let ends: Vec<(usize, Vec<State>, Vec<State>)> = ends.collect::<Option<_>>()?;

    let median_ticks = quartile(ends[0].2.iter().map(|end| end.tick), 2);
    let seconds = (2 * median_ticks / TICKS_PER_SECOND + ROUND_SECONDS)
        .next_multiple_of(ROUND_SECONDS)
        .max(MIN_SECONDS);
    let tuned = limited(seconds);
    let stars = ends.iter().map(|(players, crew, novice)| {
        let judge = Rollout::<Workshop>::new(tuned.clone(), "crew", *players).game;
        let score =
            |ends: &[State], which| quartile(ends.iter().map(|end| judge.score(end)), which);
        let three = (score(novice, 2) + score(crew, 2)) / 2;
        // Where time does not score, both bots get full marks, so two stars allow a small mistake.
        let two = score(novice, 1).min(three - three / 50);
        (*players, [two, three].map(|score| score.max(0) / 5 * 5))
    });
    Some(Tuning { seconds, stars: stars.collect() })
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

    const SHED: &str = include_str!("levels/7.toml");

    #[test]
    fn a_tuning_comes_near_that_of_a_built_in_level_whatever_its_own_limit() {
        let rushed = SHED.replace("seconds = 120", "seconds = 1");
        let [level, rushed] =
            [SHED, &rushed].map(|text| read_without_warnings::<Workshop>(text).unwrap());
        assert_eq!(rushed.info.seconds, 1);
        let tuning = of(&rushed, 3, &|| true).unwrap();
        assert_eq!(tuning.seconds, level.info.seconds);
        for ((_, [two, three]), [_, expected]) in tuning.stars.into_iter().zip(&level.info.stars) {
            assert!(
                two < three && three.abs_diff((*expected).into()) <= 15,
                "{two} {three} {expected}"
            );
        }
    }
}
