//! Stars: how many a game earns, which are still within reach, and what cost the next one.
//!
//! A complete level earns one, and the others depend on nothing but the score.

use std::cmp::Reverse;

use baldosa_core::{Message, msg};

use crate::game::Workshop;
use crate::level::LevelInfo;
use crate::limits::TICKS_PER_SECOND;
use crate::score::{self, PASSABLE, PieceMatch, Sheet};
use crate::state::State;

/// The results name at most this many mistakes.
const MOST_MISTAKES: usize = 2;

/// The score for two or three stars, in a game in progress.
pub(crate) struct Mark {
    pub(crate) stars: u8,
    pub(crate) score: i64,
    pub(crate) chance: Chance,
}

/// Whether flawless work from now on would reach a mark.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Chance {
    Open,
    /// It would if it were finished within these seconds.
    For(u32),
    Missed,
}

/// Each number of stars above one that the level gives this crew, with the score that it needs.
fn scores(Workshop { level, players, .. }: &Workshop) -> impl Iterator<Item = (u8, i64)> {
    let scores = level.info.stars.get(players - level.info.min_crew).into_iter().flatten();
    (2..).zip(scores.map(|&score| score.into()))
}

pub(crate) fn earned(game: &Workshop, state: &State) -> u8 {
    let sheet = game.sheet(state);
    let total = sheet.score().total;
    match state.ended && sheet.is_complete() {
        true => 1 + scores(game).filter(|&(_, score)| total >= score).count() as u8,
        false => 0,
    }
}

pub(crate) fn goals(game: &Workshop) -> Vec<Message> {
    let info = &game.level.info;
    let start = game.sheet(&State::new(&game.level, game.players, 0));
    let goal = |(_, score)| match chance(info, &start, score) {
        Chance::For(seconds) => {
            msg!("workshop-goal-timed", score = score, time = Message::clock(seconds.into()))
        }
        Chance::Open if score::scores_time(info.scoring) => {
            msg!("workshop-goal-flawless", score = score)
        }
        Chance::Open | Chance::Missed => msg!("workshop-goal-score", score = score),
    };
    let time = Message::clock((game.last_tick / TICKS_PER_SECOND).into());
    [msg!("workshop-goal-finish", time = time)].into_iter().chain(scores(game).map(goal)).collect()
}

pub(crate) fn marks(game: &Workshop, state: &State) -> Vec<Mark> {
    let (info, sheet) = (&game.level.info, game.sheet(state));
    let mark = |(stars, score)| Mark { stars, score, chance: chance(info, &sheet, score) };
    scores(game).map(mark).collect()
}

fn chance(info: &LevelInfo, sheet: &Sheet, score: i64) -> Chance {
    let best = with_exact_pieces(info, sheet);
    match seconds_needed(&best, score, sheet.seconds_left) {
        None => Chance::Missed,
        Some(0) => Chance::Open,
        Some(needed) => Chance::For(sheet.seconds_left - needed),
    }
}

/// The fewest seconds to spare, up to `most`, with which the sheet would reach `score`.
fn seconds_needed(sheet: &Sheet, score: i64, most: u32) -> Option<u32> {
    let total = |seconds_left| Sheet { seconds_left, ..sheet.clone() }.score().total;
    let seconds = Vec::from_iter(0..=most);
    seconds.get(seconds.partition_point(|&seconds| total(seconds) < score)).copied()
}

/// The sheet as it would be with the right piece in every slot, and nothing left over.
fn with_exact_pieces(info: &LevelInfo, sheet: &Sheet) -> Sheet {
    let mut exact = Sheet { left_over: 0, ..sheet.clone() };
    exact.structures.iter_mut().for_each(|structure| structure.pieces.clear());
    for slot in &info.slots {
        let heavy = slot.piece.kind.heavy;
        let piece =
            PieceMatch { precision: 100, material: true, orientation: true, size: true, heavy };
        exact.structures[slot.structure].pieces.push(piece);
    }
    exact
}

/// Sentences that say what stood between a game that has ended and its next star.
pub(crate) fn shortfall(game: &Workshop, state: &State) -> Vec<Message> {
    let (info, sheet) = (&game.level.info, game.sheet(state));
    if !sheet.is_complete() {
        let pieces = sheet.structures.iter().flat_map(|structure| &structure.pieces);
        let missing = info.slots.len() - pieces.filter(|piece| piece.precision >= PASSABLE).count();
        return vec![msg!("workshop-short-of-pieces", pieces = missing)];
    }
    let total = sheet.score().total;
    let Some((stars, score)) = scores(game).find(|&(_, score)| total < score) else {
        return Vec::new();
    };
    let corrections = [
        ("workshop-cost-of-rough", with_exact_pieces(info, &sheet)),
        ("workshop-cost-of-waste", Sheet { wasted: 0, ..sheet.clone() }),
        ("workshop-cost-of-loss", Sheet { lost: 0, ..sheet.clone() }),
        ("workshop-cost-of-order", Sheet { wrong_placements: 0, ..sheet.clone() }),
        ("workshop-cost-of-key", Sheet { key_lost: 0, ..sheet.clone() }),
    ];
    let mut costs = corrections.map(|(id, corrected)| (id, corrected.score().total - total));
    costs.sort_by_key(|&(_, points)| Reverse(points));
    let mistakes = costs.into_iter().filter(|&(_, points)| points > 0).take(MOST_MISTAKES);

    let in_time = Sheet { overtime: false, ..sheet.clone() };
    let needed = seconds_needed(&in_time, score, info.seconds);
    let sooner = needed.filter(|_| score::scores_time(info.scoring)).map(|needed| {
        let last_tick = (info.seconds - needed) * TICKS_PER_SECOND;
        let seconds = state.tick.saturating_sub(last_tick).div_ceil(TICKS_PER_SECOND);
        msg!("workshop-cost-of-time", seconds = seconds)
    });
    [msg!("workshop-short-of-points", points = score - total, stars = stars)]
        .into_iter()
        .chain(mistakes.map(|(id, points)| msg!(id, points = points)))
        .chain(sooner)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scenario::Scenario;

    /// One bar, scored as level 9: 480 points if flawless, and one for each second to spare.
    fn scenario() -> Scenario {
        let mut level = Scenario::new("a1.AAA _.....").game.level.as_ref().clone();
        (level.info.scoring, level.info.seconds, level.info.min_crew) = (9, 60, 1);
        level.info.stars = vec![[430, 530]];
        Scenario::of(level, &[])
    }

    fn chances(Scenario { game, state, .. }: &Scenario) -> Vec<Chance> {
        marks(game, state).into_iter().map(|mark| mark.chance).collect()
    }

    #[test]
    fn a_mark_counts_down_and_the_results_say_how_much_sooner_would_have_done() {
        let mut scenario = scenario();
        assert_eq!(chances(&scenario), [Chance::Open, Chance::For(10)]);
        assert_eq!(chances(scenario.wait(80)), [Chance::Open, Chance::For(0)]);
        assert_eq!(chances(scenario.wait(16)), [Chance::Open, Chance::Missed]);
        let Scenario { game, state, .. } = scenario.play("< u > > > u");
        assert_eq!(earned(game, state), 2);
        let points = msg!("workshop-short-of-points", points = 3, stars = 3);
        assert_eq!(shortfall(game, state), [points, msg!("workshop-cost-of-time", seconds = 3)]);
    }

    #[test]
    fn a_wasted_piece_rules_a_mark_out_and_is_named_in_the_results() {
        let mut scenario = scenario();
        scenario.state.counters.taken = 1;
        scenario.state.counters.wasted = 1;
        assert_eq!(chances(&scenario), [Chance::For(10), Chance::Missed]);
        let Scenario { game, state, .. } = scenario.play("< u > > > u");
        assert_eq!(shortfall(game, state)[1..], [msg!("workshop-cost-of-waste", points = 100)]);
    }
}
