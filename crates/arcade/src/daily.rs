//! The level of the day, which is the same for everyone, and the streak of days on which it was won.

use std::iter;

use baldosa_core::{Message, msg};
pub use jiff::civil::Date;

use crate::GameEntry;
use crate::store::Progress;

/// The name of today's level. That of any day is this, a hyphen and the date.
pub const DAILY: &str = "daily";

/// A game's level of one day. Days are counted in UTC.
#[derive(Clone, Copy, Debug)]
pub struct Daily {
    pub game: GameEntry,
    pub date: Date,
}

impl Daily {
    /// Reads a name such as `daily-2027-01-31`.
    pub(crate) fn named(game: GameEntry, name: &str) -> Option<Self> {
        let date = name.strip_prefix(DAILY)?.strip_prefix('-')?.parse().ok()?;
        Some(Self { game, date }).filter(|daily| date.year() >= 0 && daily.name() == name)
    }

    pub fn name(self) -> String {
        format!("{DAILY}-{}", self.date)
    }

    pub fn title(self) -> Message {
        msg!("daily-level-of", date = self.date.to_string())
    }

    /// The date as a number, such as 20270131. The level is made from it, and played with it.
    pub fn seed(self) -> u64 {
        let [month, day] = [self.date.month(), self.date.day()].map(|number| number as u64);
        self.date.year() as u64 * 10_000 + month * 100 + day
    }

    pub fn stars(self, progress: &[Progress]) -> u8 {
        self.game.stars_on(&self.name(), progress)
    }

    /// The streak as a phrase, if there is one.
    pub fn streak(self, progress: &[Progress]) -> Option<Message> {
        let days = self.streak_days(progress);
        (days > 0).then(|| msg!("daily-streak", days = days))
    }

    /// On how many days in a row, up to this one, the daily level earned a star. While this day's
    /// level is still to be won, the streak up to the day before stands.
    fn streak_days(self, progress: &[Progress]) -> usize {
        let won = progress.iter().filter(|done| done.game == self.game.about.id && done.stars > 0);
        let won = std::collections::BTreeSet::from_iter(won.map(|done| done.level.as_str()));
        let is_won = |&date: &Date| won.contains(&*Self { date, ..self }.name());
        let days = iter::successors(Some(self.date), |date| date.yesterday().ok());
        days.skip(usize::from(!is_won(&self.date))).take_while(is_won).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::CATALOG;

    #[test]
    fn a_streak_crosses_years_waits_for_today_and_ends_at_a_day_without_a_star() {
        let won = |(game, day, stars): (usize, &str, u8)| Progress {
            game: CATALOG[game].about.id.into(),
            level: format!("daily-{day}"),
            stars,
            score: 1,
        };
        let progress = [
            (0, "2026-12-29", 1),
            (0, "2026-12-30", 0),
            (1, "2026-12-30", 1),
            (0, "2026-12-31", 3),
            (0, "2027-01-01", 1),
        ]
        .map(won);
        let streak = |day| {
            Daily::named(CATALOG[0], &format!("daily-2027-01-0{day}"))
                .unwrap()
                .streak_days(&progress)
        };
        assert_eq!([1, 2, 3].map(streak), [2, 2, 0]);
    }

    #[test]
    fn only_a_real_date_in_its_one_spelling_names_a_daily_level() {
        let seed = |name| Daily::named(CATALOG[0], name).map(Daily::seed);
        assert_eq!(seed("daily-2028-02-29"), Some(20_280_229));
        for name in ["daily", "daily-2027-02-29", "daily-20270131", "daily--000001-01-01"] {
            assert_eq!(seed(name), None, "{name}");
        }
    }
}
