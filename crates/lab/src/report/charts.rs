//! The report's charts, as inline SVG. Their colours and type are in `style.css`.

use maud::{Markup, html};

use crate::estimate::Estimate;
use crate::trace_summary::TraceSummary;

const WIDTH: f64 = 900.0;
const BINS: usize = 48;
/// Contenders beyond these are drawn in grey.
const COLOURS: usize = 8;

/// Maps a range of values onto a range of pixels.
#[derive(Clone, Copy)]
struct Axis {
    values: [f64; 2],
    pixels: [f64; 2],
}

impl Axis {
    fn at(self, value: f64) -> f64 {
        let ([low, high], [first, last]) = (self.values, self.pixels);
        let share = ((value - low) / (high - low)).clamp(0.0, 1.0);
        ((first + share * (last - first)) * 10.0).round() / 10.0
    }

    /// A few round, whole values.
    fn ticks(self) -> impl Iterator<Item = f64> {
        let [low, high] = self.values;
        let steps = (0..18).flat_map(|power| [1.0, 2.0, 5.0].map(|step| step * 10f64.powi(power)));
        let step = steps.into_iter().find(|step| (high - low) / step <= 8.0).unwrap_or(high - low);
        ((low / step).ceil() as i64..=(high / step).floor() as i64).map(move |n| n as f64 * step)
    }
}

fn color_class(index: usize) -> String {
    format!("ink-{}", index.min(COLOURS))
}

/// Shortens a name in the middle, since commands differ at their end and names at their start.
fn short(name: &str) -> String {
    let letters = Vec::from_iter(name.chars());
    match letters.len() {
        ..=24 => name.to_owned(),
        all => letters[..10].iter().chain(&['…']).chain(&letters[all - 13..]).collect(),
    }
}

pub(super) struct Distribution {
    pub(super) name: String,
    pub(super) scores: Vec<f64>,
    pub(super) estimate: Option<Estimate>,
}

/// A histogram for each contender, over its mean and interval, all on one axis.
pub(super) fn histograms(rows: &[Distribution], label: &str) -> Markup {
    const ROW: f64 = 54.0;
    let scores = || rows.iter().flat_map(|row| row.scores.iter().copied());
    let (low, high) = (scores().fold(f64::MAX, f64::min), scores().fold(f64::MIN, f64::max));
    // Scores are whole, and every bin takes as many of them.
    let (left, width) = (low - 0.5, ((high - low + 1.0) / BINS as f64).ceil());
    let bins = ((high - left) / width).ceil();
    let spare = (BINS as f64 - bins) / 2.0 * width;
    let axis =
        Axis { values: [left - spare, left + bins * width + spare], pixels: [200.0, WIDTH - 20.0] };
    let bottom = ROW * rows.len() as f64;
    let histogram = |index: usize, row: &Distribution| {
        let mut counts = [0u32; BINS];
        row.scores.iter().for_each(|score| counts[((score - left) / width) as usize] += 1);
        let (base, most) =
            (ROW * index as f64 + 40.0, f64::from(counts.into_iter().max().unwrap_or(1)));
        html! {
            g class=(color_class(index)) {
                text.name x="188" y=(base - 6.0) { (short(&row.name)) title { (row.name) } }
                line.rule x1=(axis.pixels[0]) x2=(axis.pixels[1]) y1=(base) y2=(base) {}
                @for (bin, count) in counts.into_iter().enumerate().filter(|&(_, count)| count > 0) {
                    @let (from, height) = (left + bin as f64 * width, (32.0 * f64::from(count) / most).ceil().max(2.0));
                    rect x=(axis.at(from)) y=(base - height) width="13" height=(height) {
                        title { (from + 0.5) " … " (from + width - 0.5) ": " (count) }
                    }
                }
                @if let Some(estimate @ Estimate { mean, margin }) = row.estimate {
                    @let [from, to] = [-1.0, 1.0].map(|side| axis.at(mean + side * margin.unwrap_or(0.0)));
                    line.interval x1=(from) x2=(to) y1=(base + 6.0) y2=(base + 6.0) {}
                    circle.mean cx=(axis.at(mean)) cy=(base + 6.0) r="3.5" { title { (estimate) } }
                }
            }
        }
    };
    html! {
        svg.chart viewBox={ "0 0 " (WIDTH) " " (bottom + 22.0) } role="img" aria-label=(label) {
            @for tick in axis.ticks() {
                line.rule x1=(axis.at(tick)) x2=(axis.at(tick)) y1="0" y2=(bottom) {}
                text.across x=(axis.at(tick)) y=(bottom + 16.0) { (tick) }
            }
            @for (index, row) in rows.iter().enumerate() { (histogram(index, row)) }
        }
    }
}

/// The mean of the game's statistic over time, with a line for each contender.
/// `ticks` makes the label of the axis, from the ticks shown and the ticks played.
pub(super) fn line_chart(
    traces: &[(String, &TraceSummary)],
    figure: &str,
    ticks: impl Fn(u64, u64) -> String,
) -> Markup {
    const STEPS: u64 = 300;
    let mut ends = Vec::from_iter(traces.iter().map(|(_, trace)| trace.last_tick));
    ends.sort_unstable();
    // One very slow bot must not squeeze the others' lines into a corner.
    let end = (3 * ends[(ends.len() - 1) / 2]).max(100).min(ends[ends.len() - 1]).max(1);
    let steps = STEPS.min(end);
    let time_series = |trace: &TraceSummary| {
        Vec::from_iter(trace.time_series((0..=steps).map(|step| step * end / steps)))
    };
    let lines = Vec::from_iter(traces.iter().map(|(name, trace)| (name, time_series(trace))));
    let top =
        lines.iter().flat_map(|(_, points)| points).map(|&(_, value)| value).fold(1.0, f64::max);
    let x = Axis { values: [0.0, end as f64], pixels: [56.0, WIDTH - 20.0] };
    let y = Axis { values: [0.0, top], pixels: [250.0, 30.0] };
    let point = |&(tick, figure): &(u64, f64)| format!("{},{} ", x.at(tick as f64), y.at(figure));
    html! {
        svg.chart viewBox={ "0 0 " (WIDTH) " 290" } role="img" aria-label=(figure) {
            text x="8" y="16" { (figure) }
            text.name x=(x.pixels[1]) y="286" { (ticks(end, ends[ends.len() - 1])) }
            @for tick in y.ticks() {
                line.rule x1=(x.pixels[0]) x2=(x.pixels[1]) y1=(y.at(tick)) y2=(y.at(tick)) {}
                text.name x="48" y=(y.at(tick) + 4.0) { (tick) }
            }
            @for tick in x.ticks() { text.across x=(x.at(tick)) y="268" { (tick) } }
            @for (index, (name, points)) in lines.iter().enumerate().rev() {
                polyline class=(color_class(index)) points=(String::from_iter(points.iter().map(point))) {
                    title { (name) }
                }
            }
        }
        ul.legend {
            @for (index, (name, _)) in lines.iter().enumerate().take(COLOURS) { li class=(color_class(index)) { (name) } }
        }
    }
}

/// A map for each contender, all on one scale. `picture` shows the board inside half a cell of
/// frame.
pub(super) fn heat_maps(
    traces: &[(String, &TraceSummary)],
    level: usize,
    picture: Option<String>,
) -> Markup {
    /// The visits per episode at which each colour starts.
    const STEPS: [f64; 6] = [0.0, 0.5, 1.5, 2.5, 4.5, 9.5];
    const LABELS: [&str; 6] = ["< ½", "1", "2", "3–4", "5–9", "10+"];
    let TraceSummary { size, block, .. } = traces[0].1;
    let [cols, rows] = [size.cols, size.rows].map(|cells| (cells + block - 1) / block + 1);
    let (id, view) = (format!("board-{level}"), format!("-0.5 -0.5 {cols} {rows}"));
    // One path for each colour keeps a class's maps small.
    let patch = |trace: &TraceSummary, heat: usize| {
        let chances = trace.mapped_episodes as f64 * f64::from(*block).powi(2);
        let heat_of = |visits: u64| STEPS.iter().rposition(|&step| visits as f64 / chances >= step);
        let cells = trace.visits.iter().filter(|&(_, &visits)| heat_of(visits) == Some(heat));
        String::from_iter(cells.map(|(cell, _)| format!("M{} {}h1v1h-1z", cell.col, cell.row)))
    };
    html! {
        svg.store { defs {
            @if let Some(url) = picture { image id=(id) href=(url) x="-0.5" y="-0.5" width=(cols) height=(rows) {} }
        } }
        div.maps { @for (name, trace) in traces {
            figure {
                svg viewBox=(view) role="img" aria-label=(name) {
                    use href={ "#" (id) } {}
                    @for heat in 0..STEPS.len() { path class={ "heat-" (heat) } d=(patch(trace, heat)) {} }
                }
                figcaption { (name) }
            }
        } }
        ul.legend { @for (heat, label) in LABELS.iter().enumerate() { li class={ "heat-" (heat) } { (label) } } }
    }
}
