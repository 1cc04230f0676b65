//! Results as CSV, in which nothing that a user wrote can become a formula.

use std::io::{self, Write};

use baldosa_core::{Translator, text};

use crate::results::win_rate;
use crate::{Comparison, Episode, Results};

/// Each row is written out at once, so that an interruption loses none.
pub struct CsvFile<W: Write>(csv::Writer<W>);

/// Puts an apostrophe before any character that would start a formula. It also does so after each
/// comma and semicolon, where a spreadsheet with other settings would start a new cell.
pub(crate) fn escape_formulas(words: &str) -> String {
    let escape = |part: &str| {
        let first = part.trim_start_matches(|c| text::is_blank(c) || c == '"');
        let is_formula = first.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    text::printable(words).split_inclusive([';', ',']).map(escape).collect()
}

impl<W: Write> CsvFile<W> {
    pub(crate) fn new(mut file: W, headings: &str) -> io::Result<Self> {
        // Without a byte-order mark, Excel misreads accents.
        file.write_all("\u{feff}".as_bytes())?;
        let mut csv_file = Self(csv::Writer::from_writer(file));
        csv_file.row(headings.split(',').map(str::to_owned))?;
        Ok(csv_file)
    }

    pub(crate) fn row(&mut self, cells: impl IntoIterator<Item = String>) -> io::Result<()> {
        self.0.write_record(cells)?;
        self.0.flush()
    }

    /// Starts a file that has a row for each episode.
    pub fn of_episodes(file: W) -> io::Result<Self> {
        Self::new(file, "game,bot,mate,level,seed,outcome,won,ticks,score,reason,failed_bot")
    }

    pub fn add(&mut self, comparison: &Comparison, episode: &Episode) -> io::Result<()> {
        let [bot, mate] =
            episode.team.map(|member| escape_formulas(&comparison.contenders[member].name));
        self.row([
            comparison.game().about.id.to_owned(),
            bot,
            if episode.team[0] == episode.team[1] { String::new() } else { mate },
            escape_formulas(&comparison.levels[episode.level].source.name),
            (comparison.seed + episode.round).to_string(),
            episode.outcome.id.to_owned(),
            u8::from(episode.outcome.won).to_string(),
            episode.ticks.to_string(),
            episode.score.to_string(),
            episode.failure.as_ref().map_or("", |failure| failure.reason()).to_owned(),
            episode
                .failed_contender()
                .map(|member| escape_formulas(&comparison.contenders[member].name))
                .unwrap_or_default(),
        ])
    }

    /// Writes a row for each contender, in the order in which they were given.
    pub fn summarise(file: W, results: &Results<'_>, translator: &Translator) -> io::Result<()> {
        let mut csv_file =
            Self::new(file, "game,bot,rank,episodes,win_percent,mean_score,margin,failed,problem")?;
        let ranks = results.ranks();
        for (index, contender) in results.comparison.contenders.iter().enumerate() {
            let (games, estimate) = (results.games(index), results.estimate(index));
            let figure =
                |value: Option<f64>| value.map(|value| format!("{value:.2}")).unwrap_or_default();
            let rank = ranks.iter().find(|&&(ranked, _)| ranked == index);
            let failure = results.failed_game(index).and_then(|episode| episode.failure.as_ref());
            let problem =
                contender.occupant.clone().err().or(failure.map(|failure| failure.summary()));
            csv_file.row([
                results.comparison.game().about.id.to_owned(),
                escape_formulas(&contender.name),
                rank.map(|(_, rank)| rank.to_string()).unwrap_or_default(),
                games.len().to_string(),
                figure(estimate.map(|_| win_rate(games))),
                figure(estimate.map(|estimate| estimate.mean)),
                figure(estimate.and_then(|estimate| estimate.margin)),
                games.iter().filter(|game| game.failed).count().to_string(),
                problem
                    .map(|problem| escape_formulas(&translator.translate(&problem)))
                    .unwrap_or_default(),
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
        assert_eq!(
            texts.map(escape_formulas),
            ["'=1+1", "' @a", "␉-2", "a;'=b,' +c", texts[4], texts[5]]
        );
    }
}
