//! A comparison's results as tables, which the terminal and the HTML report both show.

use std::time::Duration;

use baldosa_core::{Message, msg};

use crate::Results;
use crate::comparison::levels_name;
use crate::estimate::Estimate;
use crate::results::{GameResult, mean_score, win_rate};

/// With more contenders than this, each is compared only with the next, and cells are shorter.
const MAX_FULL_COMPARISON: usize = 4;

pub struct Table {
    pub title: Message,
    pub headings: Vec<Message>,
    /// A row may be short. Its last cell is then a message that spans the other columns.
    pub rows: Vec<Vec<Message>>,
    /// How many of the first columns hold text. The others hold numbers.
    pub text_columns: usize,
    pub note: Option<Message>,
}

impl Table {
    pub fn spans_rest_of_row<T>(&self, row: &[T], index: usize) -> bool {
        index + 1 == row.len() && row.len() < self.headings.len()
    }
}

/// It never rounds to 0% or 100%.
fn percent(rate: f64) -> String {
    format!("{:.0}%", if rate > 0.0 && rate < 100.0 { rate.clamp(1.0, 99.0) } else { rate })
}

fn score_and_wins(games: &[GameResult]) -> Message {
    match games {
        [] => "".into(),
        _ => format!("{:.0} ({})", mean_score(games), percent(win_rate(games))).into(),
    }
}

impl Results<'_> {
    pub fn heading(&self) -> Message {
        let comparison = self.comparison;
        let levels = levels_name(&comparison.levels);
        let game = comparison.game().message("name");
        msg!(
            "lab-heading",
            game = game,
            levels = levels,
            seeds = self.rounds(),
            seed = comparison.seed
        )
    }

    pub(crate) fn name(&self, contender: usize) -> Message {
        self.comparison.contenders[contender].name.as_str().into()
    }

    /// The tables that the terminal shows.
    pub fn tables(&self) -> impl Iterator<Item = Table> {
        [self.standings(), self.leads(), self.pairs(), self.time_per_move()]
            .into_iter()
            .filter(|table| !table.rows.is_empty())
    }

    pub(crate) fn standings(&self) -> Table {
        let ranked = self.ranks().into_iter().map(|(contender, rank)| {
            let games = self.games(contender);
            vec![
                rank.into(),
                self.name(contender),
                percent(win_rate(games)).into(),
                self.estimate(contender)
                    .map(|estimate| estimate.to_string())
                    .unwrap_or_default()
                    .into(),
                games.iter().filter(|game| game.failed).count().into(),
            ]
        });
        let broken = self.comparison.contenders.iter().filter_map(|contender| {
            Some(vec!["".into(), contender.name.as_str().into(), contender.occupant.clone().err()?])
        });
        Table {
            title: msg!("lab-standings"),
            headings: vec![
                "#".into(),
                msg!("lab-bot"),
                msg!("lab-won"),
                msg!("lab-mean-score"),
                msg!("lab-failed"),
            ],
            rows: ranked.chain(broken).collect(),
            text_columns: 2,
            note: (self.fixtures() > 0).then(|| {
                let note =
                    msg!("lab-standings-note", games = self.fixtures(), seeds = self.rounds());
                match (self.comparison.game().is_per_seat, self.comparison.levels[0].seats.get(1)) {
                    (true, Some(rival)) => msg!("lab-against", note = note, rival = rival.name()),
                    _ => note,
                }
            }),
        }
    }

    pub(crate) fn leads(&self) -> Table {
        let mut ranking = self.ranking();
        ranking.retain(|&contender| !self.always_failed(contender));
        let reach = if ranking.len() > MAX_FULL_COMPARISON { 1 } else { MAX_FULL_COMPARISON };
        let lead = |ahead: usize, behind: usize| {
            let lead = Estimate::of_difference(&self.samples(ahead), &self.samples(behind))?;
            let result = match lead.margin {
                None => msg!("lab-one-seed"),
                Some(margin) if margin == 0.0 && lead.mean == 0.0 => msg!("lab-tie"),
                _ if lead.is_significant() => msg!("lab-clear"),
                _ => msg!("lab-within-noise"),
            };
            Some(vec![self.name(ahead), self.name(behind), result, lead.to_string().into()])
        };
        let rows = ranking.iter().enumerate().flat_map(|(index, &ahead)| {
            ranking[index + 1..].iter().take(reach).filter_map(move |&behind| lead(ahead, behind))
        });
        Table {
            title: msg!("lab-leads"),
            headings: vec![
                msg!("lab-bot"),
                msg!("lab-over"),
                msg!("lab-verdict"),
                msg!("lab-lead"),
            ],
            rows: rows.collect(),
            text_columns: 3,
            note: None,
        }
    }

    pub(crate) fn pairs(&self) -> Table {
        let fixtures = self.paired_fixtures();
        let ranking = if fixtures > 0 { self.ranking() } else { Vec::new() };
        let headings = ranking.iter().zip(1usize..).map(|(_, rank)| rank.into());
        let row = |(&contender, rank): (&usize, usize)| {
            let cells =
                ranking.iter().map(|&mate| match self.team_games([contender, mate], fixtures) {
                    games if ranking.len() > MAX_FULL_COMPARISON => {
                        format!("{:.0}", mean_score(games)).into()
                    }
                    games => score_and_wins(games),
                });
            [rank.into(), self.name(contender)].into_iter().chain(cells).collect()
        };
        let note =
            if ranking.len() > MAX_FULL_COMPARISON { "lab-scores-note" } else { "lab-cells-note" };
        Table {
            title: msg!("lab-pairs"),
            headings: ["#".into(), msg!("lab-bot")].into_iter().chain(headings).collect(),
            rows: ranking.iter().zip(1..).map(row).collect(),
            text_columns: 2,
            note: Some(msg!(note, games = fixtures)),
        }
    }

    /// It has a row for each external bot that has answered more than once.
    pub(crate) fn time_per_move(&self) -> Table {
        let milliseconds = |time: Duration| format!("{:.1}", time.as_secs_f64() * 1000.0).into();
        let row = |contender: usize| {
            let times = self.move_times.get(&contender)?;
            Some(vec![
                self.name(contender),
                milliseconds(times.mean()?),
                milliseconds(times.longest),
            ])
        };
        Table {
            title: msg!("lab-time-per-move"),
            headings: vec![msg!("lab-bot"), msg!("lab-mean-ms"), msg!("lab-longest-ms")],
            rows: self.ranking().into_iter().filter_map(row).collect(),
            text_columns: 1,
            note: Some(msg!("lab-time-note")),
        }
    }

    /// Levels and contenders are its two axes. Whichever has more items gets the rows.
    pub(crate) fn by_level(&self) -> Table {
        let (ranking, levels) = (self.ranking(), &self.comparison.levels);
        let headings = levels.iter().map(|level| level.source.name.as_str().into());
        let mut grid = vec![Vec::from_iter(["".into()].into_iter().chain(headings))];
        grid.extend(ranking.iter().map(|&contender| {
            let cells =
                (0..levels.len()).map(|level| score_and_wins(&self.games_on(contender, level)));
            [self.name(contender)].into_iter().chain(cells).collect()
        }));
        if levels.len() > ranking.len() {
            let column =
                |index| grid.iter().map(|row: &Vec<Message>| Message::clone(&row[index])).collect();
            grid = (0..=levels.len()).map(column).collect();
        }
        let (headings, note) =
            (grid.remove(0), Some(msg!("lab-cells-note", games = self.rounds())));
        Table { title: msg!("lab-by-level"), headings, rows: grid, text_columns: 1, note }
    }

    pub(crate) fn games_on(&self, contender: usize, level: usize) -> Vec<GameResult> {
        self.games(contender).iter().copied().filter(|game| game.level == level).collect()
    }
}
