//! A comparison as an HTML page.

mod charts;
mod worst;

use baldosa_core::{Message, Translator, msg};
use maud::{Markup, html};

use crate::comparison::shared_settings;
use crate::estimate::Estimate;
use crate::html::{self, data_url};
use crate::{Results, Table};

struct Report<'a> {
    results: &'a Results<'a>,
    translator: &'a Translator,
    /// The contenders that played, the best first. Each has the colour of its place.
    ranking: Vec<usize>,
}

pub fn report(results: &Results<'_>, translator: &Translator) -> String {
    Report { results, translator, ranking: results.ranking() }.page()
}

impl Report<'_> {
    fn translate(&self, message: Message) -> String {
        self.translator.translate(&message)
    }

    fn name(&self, contender: usize) -> String {
        self.translate(self.results.name(contender))
    }

    fn page(&self) -> String {
        let (results, heading) = (self.results, self.translate(self.results.heading()));
        let settings = shared_settings(&results.comparison.levels);
        let terms = msg!("lab-terms", settings = settings, ticks = results.comparison.max_ticks);
        let body = html! {
            header { h1 { (heading) } p { (self.translate(terms)) } }
            (self.table(&results.standings()))
            (self.table(&results.leads()))
            @if !self.ranking.is_empty() {
                (self.distributions())
                (self.table(&results.by_level()))
                (self.table(&results.pairs()))
                (self.table(&results.time_per_move()))
                (self.traces())
                (self.worst_games())
            }
        };
        html::page(self.translator.language(), &heading, body)
    }

    fn table(&self, table: &Table) -> Markup {
        html::table(table, self.translator)
    }

    /// Histograms of the scores: of all games together, and then of each level.
    fn distributions(&self) -> Markup {
        let (results, levels) = (self.results, &self.results.comparison.levels);
        let chart = |level: Option<usize>| {
            let rows = self.ranking.iter().map(|&contender| {
                let games = level.map_or_else(
                    || results.games(contender).to_vec(),
                    |level| results.games_on(contender, level),
                );
                let scores = Vec::from_iter(games.iter().map(|game| game.score as f64));
                let estimate = if level.is_some() {
                    Estimate::of(&scores)
                } else {
                    results.estimate(contender)
                };
                charts::Distribution { name: self.name(contender), scores, estimate }
            });
            charts::histograms(&Vec::from_iter(rows), &self.translate(msg!("lab-distributions")))
        };
        html! {
            section {
                h2 { (self.translate(msg!("lab-distributions"))) }
                (chart(None))
                p { (self.translate(msg!("lab-distributions-note"))) }
                @if levels.len() > 1 {
                    details {
                        summary { (self.translate(msg!("lab-by-level"))) }
                        @for (place, level) in levels.iter().enumerate().take(results.fixtures()) {
                            h3 { (self.translate(level.source.name.as_str().into())) }
                            (chart(Some(place)))
                        }
                    }
                }
            }
        }
    }

    fn traces(&self) -> Markup {
        let comparison = self.results.comparison;
        let level = |(place, level): (usize, &baldosa_arcade::MatchConfig)| {
            let trace = |&contender: &usize| {
                Some((self.name(contender), self.results.traces.get(&(place, contender))?))
            };
            let traces = Vec::from_iter(self.ranking.iter().map_while(trace));
            let (_, first) = traces.first()?;
            let figure = self.translate(comparison.game().message("trace"));
            let board = level.level(comparison.seed);
            let board = (board.game.sketch)(&board.text).filter(|_| first.block == 1);
            let picture = board
                .and_then(|board| baldosa_paint::png(comparison.game().about.art, &board).ok());
            let picture = picture.map(|png| data_url("image/png", &png));
            let ticks = |end, all| match end < all {
                true => self.translate(msg!("lab-ticks-cut", end = end, all = all)),
                false => self.translate(msg!("lab-ticks")),
            };
            Some(html! {
                section {
                    h2 { (self.translate(msg!("lab-course", level = level.source.name.as_str()))) }
                    (charts::line_chart(&traces, &figure, ticks))
                    h3 { (self.translate(msg!("lab-visits"))) }
                    (charts::heat_maps(&traces, place, picture))
                    p { (self.translate(msg!("lab-visits-note", games = first.mapped_episodes))) }
                }
            })
        };
        html! { @for section in comparison.levels.iter().enumerate().filter_map(level) { (section) } }
    }
}
