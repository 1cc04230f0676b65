//! `rankings`: the best games and the progress in each campaign.

use baldosa_arcade::store::{Entry, Progress, Ranking, Store};
use baldosa_arcade::{CATALOG, Daily, Error, LevelSource};
use baldosa_core::{Message, msg};
use baldosa_paint::Line;
use baldosa_saves::Saves;
use serde_json::json;

use super::report::ROW_WIDTH;
use crate::console::{Console, Exit};

type Rankings = Vec<(Ranking, Vec<Entry>)>;

fn load() -> Result<(Rankings, Vec<Progress>), Message> {
    let saves = Saves::read(&baldosa_saves::home()?)?;
    let rankings = saves
        .rankings()?
        .into_iter()
        .map(|ranking| saves.best(&ranking).map(|best| (ranking, best)));
    Ok((rankings.collect::<Result<_, _>>()?, saves.progress()?))
}

pub(super) fn rankings(json: bool, console: &mut Console) -> Result<(), Exit> {
    let (rankings, progress) = load().map_err(Error::File)?;
    if json {
        let with_entries = |(ranking, best): &(Ranking, Vec<Entry>)| {
            let mut json = json!(ranking);
            json["entries"] = json!(best);
            json
        };
        return Ok(console.print_raw(json!({ "rankings": Vec::from_iter(rankings.iter().map(with_entries)), "progress": progress }))?);
    }

    let mut lines = Vec::from_iter(
        rankings.is_empty().then(|| Line::from(console.translate(&msg!("no-rankings")))),
    );
    for (ranking, best) in &rankings {
        lines.extend([
            console.heading(&ranking.title()),
            format!("  {}", console.translate(&ranking.settings_line().into())).into(),
        ]);
        lines.extend(best.iter().zip(1..).map(|(entry, place)| {
            let played_at = baldosa_host::local_time(&entry.played_at).into();
            let [name, time, played_at] =
                [entry.player(), entry.time(), played_at].map(|text| console.translate(&text));
            Line::from(format!("  {place}. {name}"))
                .justify(format!("{} {time:>6}  {played_at}", entry.score), ROW_WIDTH + 14)
        }));
        lines.push(Line::default());
    }
    for &game in
        CATALOG.iter().filter(|game| progress.iter().any(|done| done.game == game.about.id))
    {
        lines.push(console.heading(&msg!("cli-progress", game = game.message("name"))));
        lines.extend(LevelSource::built_in(game).iter().zip(game.stars(&progress)).map(
            |(source, stars)| {
                let stars = stars.map_or_else(
                    || console.translate(&msg!("tui-locked")),
                    |stars| console.painter().stars(stars, game.about.stars),
                );
                Line::from(format!("  {:8} {}", source.name, console.translate(&source.title())))
                    .justify(stars, ROW_WIDTH + 8)
            },
        ));
        if let Some(streak) = (Daily { game, date: baldosa_host::today() }).streak(&progress) {
            let [label, streak] =
                [msg!("daily-level"), streak].map(|text| console.translate(&text));
            lines.push(format!("  {label}: {streak}").into());
        }
        lines.push(Line::default());
    }
    Ok(console.print(lines)?)
}
