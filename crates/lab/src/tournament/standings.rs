//! Adds up a tournament's games, and ranks its contenders.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::time::Duration;

use baldosa_arcade::external::MoveTimes;
use baldosa_core::{Message, Translator};
use serde_json::{Value, json};

use super::ratings::{self, Rating};
use super::{Games, Pair, Tournament};
use crate::CsvFile;
use crate::csv_file::escape_formulas;

/// The fields of a contender, in `--json` and `--summary`.
const FIELDS: &str =
    "name,rank,rating,low,high,wins,draws,losses,failed,missed_moves,mean_ms,longest_ms,problem";

pub struct Standings<'a> {
    pub(super) tournament: &'a Tournament,
    pub(super) games: &'a Games,
    /// The contenders that played, the best first.
    pub(super) rows: Vec<Row>,
    /// For each pair that has met, in both orders, the record of the first.
    pub(super) pairs: BTreeMap<Pair, Record>,
}

pub(super) struct Row {
    pub(super) contender: usize,
    /// From 1. Those whose ratings round to the same number share it.
    pub(super) rank: usize,
    pub(super) rating: Rating,
    pub(super) totals: Totals,
}

#[derive(Clone, Default)]
pub(super) struct Totals {
    pub(super) record: Record,
    /// How many of its losses were forfeits.
    pub(super) failed: u64,
    pub(super) times: MoveTimes,
    /// Its first failure, or else its first missed move.
    pub(super) problem: Option<String>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Record {
    pub(super) wins: u64,
    pub(super) draws: u64,
    pub(super) losses: u64,
}

impl Record {
    fn add(&mut self, winner: Option<usize>, seat: usize) {
        match winner {
            None => self.draws += 1,
            Some(winner) if winner == seat => self.wins += 1,
            Some(_) => self.losses += 1,
        }
    }

    fn points(self) -> f64 {
        self.wins as f64 + self.draws as f64 / 2.0
    }
}

fn totals(tournament: &Tournament, games: &Games) -> Vec<Totals> {
    let mut totals = vec![Totals::default(); tournament.contenders.len()];
    for (fixture, played) in &games.0 {
        for (seat, &contender) in fixture.seats.iter().enumerate() {
            let totals = &mut totals[contender];
            totals.record.add(played.winner, seat);
            totals.times += played.times[seat];
            if played.is_forfeited_by(seat) {
                totals.failed += 1;
                totals.problem.take_if(|_| totals.failed == 1);
                totals.problem = totals.problem.take().or_else(|| played.failure.clone());
            } else if played.times[seat].missed > 0 && played.times[1 - seat].missed == 0 {
                totals.problem = totals.problem.take().or_else(|| played.warning.clone());
            }
        }
    }
    totals
}

/// Each contender's share of the games that it has played, or a half if it has played none.
pub(super) fn shares(tournament: &Tournament, games: &Games) -> Vec<f64> {
    let share = |Totals { record, .. }: Totals| match record.wins + record.draws + record.losses {
        0 => 0.5,
        played => record.points() / played as f64,
    };
    totals(tournament, games).into_iter().map(share).collect()
}

pub(super) fn milliseconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1000.0
}

impl<'a> Standings<'a> {
    pub fn new(tournament: &'a Tournament, games: &'a Games) -> Self {
        let mut pairs = BTreeMap::<Pair, Record>::new();
        for (fixture, played) in &games.0 {
            let [first, second] = fixture.seats;
            pairs.entry([first, second]).or_default().add(played.winner, 0);
            pairs.entry([second, first]).or_default().add(played.winner, 1);
        }
        let entrants = if games.0.is_empty() { Vec::new() } else { tournament.entrants() };
        let points = |pair| pairs.get(&pair).map_or(0.0, |record| record.points());
        let wins = entrants
            .iter()
            .map(|&own| entrants.iter().map(|&rival| points([own, rival])).collect());
        let (ratings, totals) = (ratings::fit(&wins.collect()), totals(tournament, games));
        let shown = |rating: &Rating| rating.value.round() as i64;
        let row = |(&contender, &rating): (&usize, &Rating)| {
            let rank = 1 + ratings.iter().filter(|other| shown(other) > shown(&rating)).count();
            Row { contender, rank, rating, totals: totals[contender].clone() }
        };
        let mut rows = Vec::from_iter(entrants.iter().zip(&ratings).map(row));
        rows.sort_by_key(|row| row.rank);
        Self { tournament, games, rows, pairs }
    }

    pub(super) fn name(&self, contender: usize) -> &str {
        &self.tournament.contenders[contender].name
    }

    /// Each contender that could not play, with the reason.
    pub(super) fn left_out(&self) -> impl Iterator<Item = (&str, &Message)> {
        let contenders = self.tournament.contenders.iter();
        contenders.filter_map(|it| Some((it.name.as_str(), it.occupant.as_ref().err()?)))
    }

    /// Each contender's [`FIELDS`].
    fn records(&self, translator: &Translator) -> Vec<Value> {
        let ranked = self.rows.iter().map(|Row { contender, rank, rating, totals }| {
            let [value, low, high] =
                [0.0, -1.0, 1.0].map(|side| (rating.value + side * rating.margin).round() as i64);
            let Totals { record, failed, times, problem } = totals;
            json!({
                "name": self.name(*contender),
                "rank": rank,
                "rating": value,
                "low": low,
                "high": high,
                "wins": record.wins,
                "draws": record.draws,
                "losses": record.losses,
                "failed": failed,
                "missed_moves": times.missed,
                "mean_ms": times.mean().map(milliseconds),
                "longest_ms": times.mean().map(|_| milliseconds(times.longest)),
                "problem": problem,
            })
        });
        let left_out = self.left_out().map(|(name, why)| {
            let mut record = Value::from_iter(FIELDS.split(',').map(|field| (field, Value::Null)));
            (record["name"], record["problem"]) = (name.into(), translator.translate(why).into());
            record
        });
        ranked.chain(left_out).collect()
    }

    pub fn json(&self, translator: &Translator) -> Value {
        let tournament = self.tournament;
        let pairs = self.rows.iter().enumerate().flat_map(|(place, first)| {
            self.rows[place + 1..].iter().filter_map(move |second| {
                let pair = [first.contender, second.contender];
                let Record { wins, draws, losses } = self.pairs.get(&pair)?;
                let [first, second] = pair.map(|contender| self.name(contender));
                Some(json!({ "first": first, "second": second, "wins": wins, "draws": draws, "losses": losses }))
            })
        });
        json!({
            "game": tournament.game().about.id,
            "levels": Vec::from_iter(tournament.levels.iter().map(|level| &level.source.name)),
            "format": tournament.format.id(),
            "seed": tournament.seed,
            "games": self.games.count(),
            "standings": self.records(translator),
            "pairs": Value::from_iter(pairs),
        })
    }

    pub fn write_csv(&self, file: impl Write, translator: &Translator) -> io::Result<()> {
        let mut csv_file = CsvFile::new(file, FIELDS)?;
        self.records(translator).iter().try_for_each(|record| {
            csv_file.row(FIELDS.split(',').map(|field| match &record[field] {
                Value::Null => String::new(),
                Value::String(text) => escape_formulas(text),
                number => number.to_string(),
            }))
        })
    }
}
