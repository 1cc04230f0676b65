//! Results as CSV, in which nothing that a user wrote can become a formula.

use std::io::{self, Write};

use baldosa_core::{Translator, text};

use crate::results::win_rate;
use crate::{Contest, Episode, Results};

/// Each row is written out at once, so that it outlives any interruption.
pub struct Sheet<W: Write>(csv::Writer<W>);

/// Where a cell may begin, even for a spreadsheet that splits at semicolons, a quote goes before
/// any sign that starts a formula.
fn inert(words: &str) -> String {
    let defuse = |part: &str| {
        let first = part.trim_start_matches(|c| text::is_blank(c) || c == '"');
        let is_formula = first.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    text::printable(words).split_inclusive([';', ',']).map(defuse).collect()
}

impl<W: Write> Sheet<W> {
    fn new(mut file: W, heads: &str) -> io::Result<Self> {
        // Without this mark Excel misreads accents.
        file.write_all("\u{feff}".as_bytes())?;
        let mut sheet = Self(csv::Writer::from_writer(file));
        sheet.row(heads.split(',').map(str::to_owned))?;
        Ok(sheet)
    }

    fn row(&mut self, cells: impl IntoIterator<Item = String>) -> io::Result<()> {
        self.0.write_record(cells)?;
        self.0.flush()
    }

    /// For a row for each episode.
    pub fn of_episodes(file: W) -> io::Result<Self> {
        Self::new(file, "game,bot,mate,level,seed,outcome,won,ticks,score,reason,failed_bot")
    }

    pub fn add(&mut self, contest: &Contest, episode: &Episode) -> io::Result<()> {
        let [bot, mate] = episode.team.map(|own| inert(&contest.contenders[own].name));
        self.row([
            contest.game().about.id.to_owned(),
            bot,
            if episode.team[0] == episode.team[1] { String::new() } else { mate },
            inert(&contest.levels[episode.level].source.name),
            (contest.seed + episode.round).to_string(),
            episode.outcome.id.to_owned(),
            u8::from(episode.outcome.won).to_string(),
            episode.ticks.to_string(),
            episode.score.to_string(),
            episode.failure.as_ref().map_or("", |own| own.reason()).to_owned(),
            episode.culprit().map(|own| inert(&contest.contenders[own].name)).unwrap_or_default(),
        ])
    }

    /// Writes a row for each contender, in the order in which they were given.
    pub fn summarise(file: W, results: &Results<'_>, translator: &Translator) -> io::Result<()> {
        let mut sheet =
            Self::new(file, "game,bot,rank,episodes,win_percent,mean_score,margin,failed,problem")?;
        let ranks = results.ranks();
        for (place, contender) in results.contest.contenders.iter().enumerate() {
            let (marks, estimate) = (results.marks(place), results.estimate(place));
            let figure = |own: Option<f64>| own.map(|own| format!("{own:.2}")).unwrap_or_default();
            let rank = ranks.iter().find(|&&(own, _)| own == place);
            let failure = results.failed_game(place).and_then(|own| own.failure.as_ref());
            let problem = contender.occupant.clone().err().or(failure.map(|own| own.message()));
            sheet.row([
                results.contest.game().about.id.to_owned(),
                inert(&contender.name),
                rank.map(|(_, rank)| rank.to_string()).unwrap_or_default(),
                marks.len().to_string(),
                figure(estimate.map(|_| win_rate(marks))),
                figure(estimate.map(|own| own.mean)),
                figure(estimate.and_then(|own| own.margin)),
                marks.iter().filter(|mark| mark.failed).count().to_string(),
                problem.map(|own| inert(&translator.translate(&own))).unwrap_or_default(),
            ])?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_begins_a_formula() {
        let texts = ["=1+1", " @a", "\t-2", "a;=b, +c", "exec:python3 -u a.py", "Núñez"];
        assert_eq!(texts.map(inert), ["'=1+1", "' @a", "␉-2", "a;'=b,' +c", texts[4], texts[5]]);
    }
}
