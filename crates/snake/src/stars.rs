//! What the second and third stars ask for, and what a game earns.

use baldosa_core::{Message, msg};

use crate::game::{Snake, State};
use crate::level::Level;
use crate::variant::Variant;
use crate::world::World;
use crate::{bots, built_in};

/// What a game that clears the level needs for a star.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mark {
    /// The fewest points that will do.
    pub(crate) score: Option<i64>,
    /// The most moves that will do.
    pub(crate) moves: Option<u64>,
}

/// The marks for two and three stars.
pub(crate) type Marks = [Mark; 2];

/// Moves that every computed mark allows besides its percentage, which matters on a small level.
const SPARE_MOVES: u64 = 10;

/// Marks for a level on which paint can raise the score.
pub(crate) const fn by_score(two_stars: i64, three_stars: i64, moves: u64) -> Marks {
    [
        Mark { score: Some(two_stars), moves: None },
        Mark { score: Some(three_stars), moves: Some(moves) },
    ]
}

/// Marks for a level that always gives the same score.
pub(crate) const fn by_moves(two_stars: u64, three_stars: u64) -> Marks {
    [Mark { score: None, moves: Some(two_stars) }, Mark { score: None, moves: Some(three_stars) }]
}

impl Mark {
    fn points_short(self, world: &World) -> Option<i64> {
        Some(self.score? - world.score).filter(|&points| points > 0)
    }

    pub(crate) fn moves_over(self, world: &World) -> Option<u64> {
        world.moves.checked_sub(self.moves?).filter(|&moves| moves > 0)
    }

    fn is_met(self, world: &World) -> bool {
        self.points_short(world).is_none() && self.moves_over(world).is_none()
    }

    fn goal(self) -> Message {
        match (self.score, self.moves) {
            (Some(score), Some(moves)) => msg!("snake-goal-both", score = score, moves = moves),
            (Some(score), None) => msg!("snake-goal-score", score = score),
            (None, Some(moves)) => msg!("snake-goal-moves", moves = moves),
            (None, None) => msg!("snake-goal-clear"),
        }
    }
}

/// The marks of a game. Endless play has none.
pub(crate) fn marks(game: &Snake, shortest_route: u32) -> Option<Marks> {
    let level = &*game.level;
    (!game.endless).then(|| match game.variant {
        Variant::Standard => *level
            .marks
            .get_or_init(|| built_in::marks(level).unwrap_or_else(|| estimated_marks(level))),
        Variant::Original => {
            let allowed = |extra| u64::from(shortest_route) * (100 + extra) / 100 + SPARE_MOVES;
            let [two_stars, three_stars] = extra_percents(level).map(allowed);
            by_moves(two_stars, three_stars)
        }
    })
}

/// In the original variant the score is fixed and the route depends on the seed. So its marks allow
/// a percentage more moves than the shortest route. A longer snake needs more detours.
fn extra_percents(level: &Level) -> [u64; 2] {
    let growth: u64 =
        level.items.iter().map(|(_, item)| u64::from(item.growth(Variant::Original))).sum();
    let percent = (growth * 2 / 3).next_multiple_of(5);
    [2 * percent + 10, percent]
}

/// Sets the marks a little short of what a quick search achieves.
fn estimated_marks(level: &Level) -> Marks {
    let bots::Estimate { paint_bonus, moves } = bots::estimate(level);
    let base: i64 =
        level.items.iter().map(|(_, item)| i64::from(item.points(Variant::Standard))).sum();
    let score = |percent: i64| base + (paint_bonus * percent / 100 / 5).max(1) * 5;
    let moves = |percent: u64| (moves * percent / 100 + SPARE_MOVES).next_multiple_of(5);
    match paint_bonus {
        0 => by_moves(moves(160), moves(115)),
        _ => by_score(score(45), score(85), moves(120)),
    }
}

pub(crate) fn earned(game: &Snake, state: &State) -> u8 {
    if !state.world.is_cleared() {
        return 0;
    }
    let marks = marks(game, state.shortest_route).into_iter().flatten();
    1 + marks.take_while(|mark| mark.is_met(&state.world)).count() as u8
}

/// What each star asks for.
pub(crate) fn goals(game: &Snake) -> Vec<Message> {
    let Some(marks) = marks(game, 0) else { return Vec::new() };
    let [two_stars, three_stars] = match game.variant {
        Variant::Standard => marks.map(Mark::goal),
        Variant::Original => extra_percents(&game.level)
            .map(|percent| msg!("snake-goal-route", percent = percent, spare = SPARE_MOVES)),
    };
    vec![msg!("snake-goal-clear"), two_stars, three_stars]
}

/// Says what cost the next star, if there is one.
pub(crate) fn notes(game: &Snake, state: &State) -> Vec<Message> {
    let world = &state.world;
    if game.endless {
        return Vec::new();
    }
    if !world.is_cleared() {
        return vec![msg!("snake-missed-items", count = world.items_left)];
    }
    let mut marks = marks(game, state.shortest_route).into_iter().flatten().zip(2u8..);
    let Some((mark, stars)) = marks.find(|(mark, _)| !mark.is_met(world)) else {
        return Vec::new();
    };
    let points = mark
        .points_short(world)
        .map(|count| msg!("snake-missed-score", stars = stars, count = count));
    let moves = mark
        .moves_over(world)
        .map(|count| msg!("snake-missed-moves", stars = stars, count = count));
    points.into_iter().chain(moves).collect()
}
