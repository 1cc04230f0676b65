//! A tournament's results as tables, which the terminal and the HTML report both show.

use baldosa_core::{Message, msg};

use super::standings::{Record, Row, milliseconds};
use super::{Format, Standings};
use crate::Table;
use crate::comparison::levels_name;

impl Standings<'_> {
    pub fn heading(&self) -> Message {
        let tournament = self.tournament;
        let format = match tournament.format {
            Format::RoundRobin => msg!("tournament-round-robin"),
            Format::Swiss { rounds } => msg!("tournament-swiss", rounds = rounds),
        };
        msg!(
            "tournament-heading",
            game = tournament.game().message("name"),
            levels = levels_name(&tournament.levels),
            format = format,
            seed = tournament.seed,
        )
    }

    /// The head-to-head table has only the best `columns` contenders.
    pub fn tables(&self, columns: usize) -> impl Iterator<Item = Table> {
        let all =
            [self.ranking(), self.head_to_head(columns), self.time_per_move(), self.problems()];
        all.into_iter().filter(|table| !table.rows.is_empty())
    }

    fn ranking(&self) -> Table {
        let row = |Row { contender, rank, rating, totals }: &Row| {
            let Record { wins, draws, losses } = totals.record;
            let rating = format!("{:.0} ± {:.0}", rating.value, rating.margin);
            let counts = [wins, draws, losses, totals.failed].map(Message::from);
            [(*rank).into(), self.name(*contender).into(), rating.into()]
                .into_iter()
                .chain(counts)
                .collect()
        };
        let headings = [
            "lab-bot",
            "tournament-rating",
            "lab-won",
            "tournament-drawn",
            "tournament-lost",
            "lab-failed",
        ];
        let (games, pair) = (self.games.count(), self.tournament.games_per_pair());
        Table {
            title: msg!("lab-standings"),
            headings: ["#".into()].into_iter().chain(headings.map(|id| msg!(id))).collect(),
            rows: self.rows.iter().map(row).collect(),
            text_columns: 2,
            note: Some(msg!("tournament-standings-note", games = games, pair = pair)),
        }
    }

    fn head_to_head(&self, columns: usize) -> Table {
        let best = &self.rows[..columns.min(self.rows.len())];
        // Rows are numbered, since contenders that tie share a rank.
        let row = |(own, number): (&Row, usize)| {
            let cell = |rival: &Row| match self.pairs.get(&[own.contender, rival.contender]) {
                Some(Record { wins, draws, losses }) => format!("{wins}-{draws}-{losses}").into(),
                None => "".into(),
            };
            [number.into(), self.name(own.contender).into()]
                .into_iter()
                .chain(best.iter().map(cell))
                .collect()
        };
        let is_cut = best.len() < self.rows.len();
        let note = if is_cut { "tournament-best-pairs-note" } else { "tournament-pairs-note" };
        Table {
            title: msg!("tournament-head-to-head"),
            headings: ["#".into(), msg!("lab-bot")]
                .into_iter()
                .chain((1..=best.len()).map(Message::from))
                .collect(),
            rows: best.iter().zip(1..).map(row).collect(),
            text_columns: 2,
            note: Some(msg!(note, count = best.len())),
        }
    }

    fn time_per_move(&self) -> Table {
        let has_misses = self.rows.iter().any(|row| row.totals.times.missed > 0);
        let row = |Row { contender, totals, .. }: &Row| {
            let times = totals.times;
            let [mean, longest] =
                [times.mean()?, times.longest].map(|it| format!("{:.3}", milliseconds(it)));
            let cells = [self.name(*contender).into(), mean.into(), longest.into()];
            Some(cells.into_iter().chain(has_misses.then(|| times.missed.into())).collect())
        };
        let headings = ["lab-bot", "lab-mean-ms", "lab-longest-ms"].into_iter();
        let note = msg!("tournament-time-note");
        Table {
            title: msg!("lab-time-per-move"),
            headings: headings
                .chain(has_misses.then_some("tournament-missed"))
                .map(|id| msg!(id))
                .collect(),
            rows: self.rows.iter().filter_map(row).collect(),
            text_columns: 1,
            note: Some(if has_misses { msg!("tournament-missed-note", note = note) } else { note }),
        }
    }

    /// Each row is short, so that its problem spans the rest of it.
    fn problems(&self) -> Table {
        let in_play = self.rows.iter().filter_map(|row| {
            Some(vec![self.name(row.contender).into(), row.totals.problem.as_deref()?.into()])
        });
        let left_out = self.left_out();
        let left_out = left_out
            .map(|(name, why)| vec![name.into(), msg!("tournament-left-out", cause = why.clone())]);
        Table {
            title: msg!("tournament-problems"),
            headings: vec![msg!("lab-bot"), msg!("tournament-first-problem"), "".into()],
            rows: left_out.chain(in_play).collect(),
            text_columns: 2,
            note: None,
        }
    }
}
