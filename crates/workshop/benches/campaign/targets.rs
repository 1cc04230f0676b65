//! The campaign's targets. `novice` stands in for a new player, `crew` for an expert, and `idle` for
//! someone who touches no key.

use crate::common::{GameResult, mean_decision_time};
use crate::games::Games;
use crate::{CREWS, LINEUPS, Report};

/// A target, what was measured, and whether that meets it.
type Verdict = (String, String, bool);

pub(crate) fn judge(reports: &[Report]) -> Vec<Verdict> {
    [wins(reports), shares(reports), stars_and_limits(reports), levels(reports), speed(reports)]
        .concat()
}

fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

fn games_of<'a>(
    reports: impl IntoIterator<Item = &'a Report>,
    bots: [&'a str; 2],
) -> impl Iterator<Item = &'a GameResult> {
    reports.into_iter().flat_map(move |report| &report.of(bots).0)
}

fn wins(reports: &[Report]) -> Vec<Verdict> {
    let crews = CREWS.map(|lineup| (LINEUPS[lineup], 0.98, 0.9));
    let others: [(&[&str], _, _); 4] = [
        (&["novice", "novice"], 0.8, 0.6),
        (&["crew", "novice"], 0.9, 0.8),
        (&["novice", "mate"], 0.9, 0.8),
        (&["crew", "mate"], 0.98, 0.9),
    ];
    let verdict = |(bots, of_all, of_each): (&[&str], f64, f64)| {
        let lineup = LINEUPS.iter().position(|lineup| *lineup == bots).expect("a played line-up");
        let rates = reports.iter().map(|report| report.games[lineup].win_rate());
        let overall = rates.clone().sum::<f64>() / reports.len() as f64;
        let worst = rates.fold(1.0, f64::min);
        let [bots, all, each] = [bots.join(", "), percent(of_all), percent(of_each)];
        (
            format!("Wins of {bots}, overall and on the worst level: {all}, {each}"),
            format!("{}, {}", percent(overall), percent(worst)),
            overall >= of_all && worst >= of_each,
        )
    };
    crews.chain(others).map(verdict).collect()
}

fn shares(reports: &[Report]) -> Vec<Verdict> {
    let best = games_of(reports, ["idle"; 2]).map(|game| game.score).max().unwrap_or(0);
    let wins = games_of(reports, ["idle", "mate"]).filter(|game| game.won).count();
    let beside_mate = ["idle", "novice", "crew"].map(|first| games_of(reports, [first, "mate"]));
    let solo = beside_mate.into_iter().flatten().map(|game| game.solo).fold(0.0, f64::max);
    let needs_two =
        |report: &&Report| games_of([*report], ["idle", "crew"]).all(|game| game.placed < 0.5);
    let need_two = reports.iter().filter(needs_two).count();
    vec![
        ("Best score of idle, idle: 0".into(), best.to_string(), best == 0),
        ("Wins of idle, mate: 0".into(), wins.to_string(), wins == 0),
        (
            "Most of a level that mate both fetches and places: two thirds".into(),
            percent(solo),
            solo <= 2.0 / 3.0,
        ),
        (
            "Levels where idle, crew place under half: all but 15".into(),
            format!("{need_two} of {}", reports.len()),
            need_two + 15 >= reports.len(),
        ),
    ]
}

fn stars_and_limits(reports: &[Report]) -> Vec<Verdict> {
    let timed = || reports.iter().filter(|report| report.limit.is_some());
    let three_stars = |first| {
        let games = || games_of(timed(), [first, "mate"]);
        games().filter(|game| game.stars == 3).count() as f64 / games().count().max(1) as f64
    };
    let [novice, crew] = ["novice", "crew"].map(three_stars);
    let slack = |report: &Report| Some(report.limit? / report.of(["novice"; 2]).median_seconds());
    let slack = reports.iter().filter_map(slack).fold(0.0, f64::max);
    vec![
        (
            "Three stars of novice, mate, where time scores: at most 25%".into(),
            percent(novice),
            novice <= 0.25,
        ),
        (
            "Three stars of crew, mate, where time scores: at least 70%".into(),
            percent(crew),
            crew >= 0.7 || timed().next().is_none(),
        ),
        (
            "Loosest such limit, over the median time of novice, novice: 1.4".into(),
            format!("{slack:.2}"),
            slack <= 1.4,
        ),
    ]
}

fn levels(reports: &[Report]) -> Vec<Verdict> {
    let judged = Vec::from_iter(reports.iter().filter_map(|report| report.matters));
    let significant = judged.iter().filter(|&&matters| matters).count();
    let faster = reports.iter().filter(|r| r.games[2].seconds() < r.games[0].seconds()).count();
    vec![
        (
            "Levels whose new hazards matter: all".into(),
            format!("{significant} of {}", judged.len()),
            significant == judged.len(),
        ),
        (
            "Levels where four beat two: all but 3".into(),
            format!("{faster} of {}", reports.len()),
            faster + 3 >= reports.len(),
        ),
    ]
}

fn speed(reports: &[Report]) -> Vec<Verdict> {
    let crews = reports.iter().flat_map(|report| &report.games[CREWS]);
    let games = crews.flat_map(|Games(games)| games);
    let longest = games.clone().map(|game| game.longest).max().unwrap_or_default();
    let verdict = |(what, time, limit): (_, std::time::Duration, f64)| {
        let millis = time.as_secs_f64() * 1e3;
        (format!("{what} decision of crew: {limit} ms"), format!("{millis:.3} ms"), millis < limit)
    };
    [("Mean", mean_decision_time(games), 0.2), ("Longest", longest, 125.0)].map(verdict).into()
}
