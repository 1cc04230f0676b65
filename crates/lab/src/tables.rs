//! A contest's results as tables, for a terminal and for the report alike.

use baldosa_core::{Message, msg};

use crate::Results;
use crate::estimate::Estimate;
use crate::results::{Mark, mean_score, win_rate};

/// With more contenders than this, each is set against the next only, and columns go by rank.
const FEW: usize = 4;

pub struct Table {
    pub title: Message,
    pub heads: Vec<Message>,
    /// A row may be short. Its last cell is then a remark that takes the rest of it.
    pub rows: Vec<Vec<Message>>,
    /// How many of the first columns hold words. The others hold figures.
    pub word_columns: usize,
    pub note: Option<Message>,
}

impl Table {
    pub fn is_remark<T>(&self, row: &[T], place: usize) -> bool {
        place + 1 == row.len() && row.len() < self.heads.len()
    }
}

/// Never 0% or 100% unless it is so.
fn percent(rate: f64) -> String {
    format!("{:.0}%", if rate > 0.0 && rate < 100.0 { rate.clamp(1.0, 99.0) } else { rate })
}

fn score_and_wins(marks: &[Mark]) -> Message {
    match marks {
        [] => "".into(),
        _ => format!("{:.0} ({})", mean_score(marks), percent(win_rate(marks))).into(),
    }
}

impl Results<'_> {
    pub fn heading(&self) -> Message {
        let contest = self.contest;
        let levels = match &contest.levels[..] {
            [_] => contest.level_name(0),
            all => msg!("lab-levels", count = all.len()),
        };
        let game = contest.game().message("name");
        msg!(
            "lab-heading",
            game = game,
            levels = levels,
            seeds = self.rounds(),
            seed = contest.seed
        )
    }

    pub(crate) fn name(&self, contender: usize) -> Message {
        self.contest.contenders[contender].name.as_str().into()
    }

    /// Those that a terminal shows.
    pub fn tables(&self) -> impl Iterator<Item = Table> {
        [self.standings(), self.leads(), self.pairs()]
            .into_iter()
            .filter(|own| !own.rows.is_empty())
    }

    pub(crate) fn standings(&self) -> Table {
        let ranked = self.ranks().into_iter().map(|(own, rank)| {
            let marks = self.marks(own);
            vec![
                rank.into(),
                self.name(own),
                percent(win_rate(marks)).into(),
                self.estimate(own).map(|own| own.to_string()).unwrap_or_default().into(),
                marks.iter().filter(|mark| mark.failed).count().into(),
            ]
        });
        let broken = self.contest.contenders.iter().filter_map(|own| {
            Some(vec!["".into(), own.name.as_str().into(), own.occupant.clone().err()?])
        });
        Table {
            title: msg!("lab-standings"),
            heads: vec![
                "#".into(),
                msg!("lab-bot"),
                msg!("lab-won"),
                msg!("lab-mean-score"),
                msg!("lab-failed"),
            ],
            rows: ranked.chain(broken).collect(),
            word_columns: 2,
            note: (self.fixtures() > 0).then(|| {
                msg!("lab-standings-note", games = self.fixtures(), seeds = self.rounds())
            }),
        }
    }

    pub(crate) fn leads(&self) -> Table {
        let mut ranking = self.ranking();
        ranking.retain(|&own| !self.always_failed(own));
        let reach = if ranking.len() > FEW { 1 } else { FEW };
        let lead = |ahead: usize, behind: usize| {
            let lead = Estimate::of_lead(&self.samples(ahead), &self.samples(behind))?;
            let result = match lead.margin {
                None => msg!("lab-one-seed"),
                Some(margin) if margin == 0.0 && lead.mean == 0.0 => msg!("lab-tie"),
                _ if lead.is_clear() => msg!("lab-clear"),
                _ => msg!("lab-within-noise"),
            };
            Some(vec![self.name(ahead), self.name(behind), result, lead.to_string().into()])
        };
        let rows = ranking.iter().enumerate().flat_map(|(place, &ahead)| {
            ranking[place + 1..].iter().take(reach).filter_map(move |&behind| lead(ahead, behind))
        });
        Table {
            title: msg!("lab-leads"),
            heads: vec![msg!("lab-bot"), msg!("lab-over"), msg!("lab-result"), msg!("lab-lead")],
            rows: rows.collect(),
            word_columns: 3,
            note: None,
        }
    }

    pub(crate) fn pairs(&self) -> Table {
        let fixtures = self.paired_fixtures();
        let ranking = if fixtures > 0 { self.ranking() } else { Vec::new() };
        let heads = ranking.iter().zip(1usize..).map(|(_, rank)| rank.into());
        let row = |(&own, rank): (&usize, usize)| {
            let cells = ranking.iter().map(|&mate| match self.marks_of([own, mate], fixtures) {
                marks if ranking.len() > FEW => format!("{:.0}", mean_score(marks)).into(),
                marks => score_and_wins(marks),
            });
            [rank.into(), self.name(own)].into_iter().chain(cells).collect()
        };
        let note = if ranking.len() > FEW { "lab-scores-note" } else { "lab-cells-note" };
        Table {
            title: msg!("lab-pairs"),
            heads: ["#".into(), msg!("lab-bot")].into_iter().chain(heads).collect(),
            rows: ranking.iter().zip(1..).map(row).collect(),
            word_columns: 2,
            note: Some(msg!(note, games = fixtures)),
        }
    }

    /// The longer of its two lists runs downward.
    pub(crate) fn by_level(&self) -> Table {
        let (ranking, levels) = (self.ranking(), &self.contest.levels);
        let heads = levels.iter().map(|level| level.source.name.as_str().into());
        let mut grid = vec![Vec::from_iter(["".into()].into_iter().chain(heads))];
        grid.extend(ranking.iter().map(|&own| {
            let cells = (0..levels.len()).map(|level| score_and_wins(&self.marks_on(own, level)));
            [self.name(own)].into_iter().chain(cells).collect()
        }));
        if levels.len() > ranking.len() {
            let column =
                |place| grid.iter().map(|row: &Vec<Message>| Message::clone(&row[place])).collect();
            grid = (0..=levels.len()).map(column).collect();
        }
        let (heads, note) = (grid.remove(0), Some(msg!("lab-cells-note", games = self.rounds())));
        Table { title: msg!("lab-by-level"), heads, rows: grid, word_columns: 1, note }
    }

    pub(crate) fn marks_on(&self, contender: usize, level: usize) -> Vec<Mark> {
        self.marks(contender).iter().copied().filter(|mark| mark.level == level).collect()
    }
}
