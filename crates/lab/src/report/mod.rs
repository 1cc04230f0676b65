//! A contest as one HTML page that needs no other file, and runs no script.

mod charts;
mod worst;

use baldosa_core::{Message, Translator, msg};
use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::estimate::Estimate;
use crate::{Results, Table};

const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

struct Report<'a> {
    results: &'a Results<'a>,
    translator: &'a Translator,
    /// The contenders that played, the best first. Each has the colour of its place.
    ranking: Vec<usize>,
}

pub fn report(results: &Results<'_>, translator: &Translator) -> String {
    Report { results, translator, ranking: results.ranking() }.page().into_string()
}

fn data_url(kind: &str, bytes: &[u8]) -> String {
    format!("data:{kind};base64,{}", BASE64_STANDARD.encode(bytes))
}

impl Report<'_> {
    fn translate(&self, message: Message) -> String {
        self.translator.translate(&message)
    }

    fn name(&self, contender: usize) -> String {
        self.translate(self.results.name(contender))
    }

    fn page(&self) -> Markup {
        let (results, heading) = (self.results, self.translate(self.results.heading()));
        let levels = &results.contest.levels;
        let settings = levels[0].settings.iter().filter(|own| {
            levels.iter().all(|level| level.settings.iter().any(|other| other == *own))
        });
        let settings = Message::list(settings.map(|(key, value)| format!("{key}={value}")));
        let terms = msg!("lab-terms", settings = settings, ticks = results.contest.max_ticks);
        html! {
            (DOCTYPE)
            html lang=(self.translator.language().code()) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta http-equiv="Content-Security-Policy" content=(POLICY);
                    title { (heading) }
                    style { (PreEscaped(include_str!("style.css"))) }
                }
                body {
                    header { h1 { (heading) } p { (self.translate(terms)) } }
                    (self.table(&results.standings()))
                    (self.table(&results.leads()))
                    @if !self.ranking.is_empty() {
                        (self.distributions())
                        (self.table(&results.by_level()))
                        (self.table(&results.pairs()))
                        (self.trails())
                        (self.worst_games())
                    }
                }
            }
        }
    }

    fn table(&self, table: &Table) -> Markup {
        let columns = table.heads.len();
        let class = |place| if place < table.word_columns { "words" } else { "figure" };
        let cell = |row: &[Message], place: usize| {
            let text = self.translator.translate(&row[place]);
            match table.is_remark(row, place) {
                true => html! { td.problem colspan=(columns - place) { (text) } },
                false => html! { td class=(class(place)) { (text) } },
            }
        };
        html! {
            @if !table.rows.is_empty() {
                section {
                    h2 { (self.translator.translate(&table.title)) }
                    div.scroll { table {
                        thead { tr { @for (place, head) in table.heads.iter().enumerate() {
                            th class=(class(place)) { (self.translator.translate(head)) }
                        } } }
                        tbody { @for row in &table.rows {
                            tr { @for place in 0..row.len() { (cell(row, place)) } }
                        } }
                    } }
                    @if let Some(note) = &table.note { p { (self.translator.translate(note)) } }
                }
            }
        }
    }

    /// Of all games together, and then of each level.
    fn distributions(&self) -> Markup {
        let (results, levels) = (self.results, &self.results.contest.levels);
        let chart = |level: Option<usize>| {
            let rows = self.ranking.iter().map(|&own| {
                let marks = level.map_or_else(
                    || results.marks(own).to_vec(),
                    |level| results.marks_on(own, level),
                );
                let scores = Vec::from_iter(marks.iter().map(|mark| mark.score as f64));
                let estimate =
                    if level.is_some() { Estimate::of(&scores) } else { results.estimate(own) };
                charts::Spread { name: self.name(own), scores, estimate }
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

    fn trails(&self) -> Markup {
        let contest = self.results.contest;
        let level = |(place, level): (usize, &baldosa_arcade::MatchConfig)| {
            let trail =
                |&own: &usize| Some((self.name(own), self.results.trails.get(&(place, own))?));
            let trails = Vec::from_iter(self.ranking.iter().map_while(trail));
            let (_, first) = trails.first()?;
            let figure = self.translate(contest.game().message("trace"));
            let board = level.level(contest.seed);
            let board = (board.game.sketch)(&board.text).filter(|_| first.block == 1);
            let picture =
                board.and_then(|board| baldosa_paint::png(contest.game().about.art, &board).ok());
            let picture = picture.map(|png| data_url("image/png", &png));
            let ticks = |end, all| match end < all {
                true => self.translate(msg!("lab-ticks-cut", end = end, all = all)),
                false => self.translate(msg!("lab-ticks")),
            };
            Some(html! {
                section {
                    h2 { (self.translate(msg!("lab-course", level = level.source.name.as_str()))) }
                    (charts::courses(&trails, &figure, ticks))
                    h3 { (self.translate(msg!("lab-visits"))) }
                    (charts::heat_maps(&trails, place, picture))
                    p { (self.translate(msg!("lab-visits-note", games = first.mapped_episodes))) }
                }
            })
        };
        html! { @for section in contest.levels.iter().enumerate().filter_map(level) { (section) } }
    }
}
