//! A tournament as an HTML page: its tables, and its best games, which play in the page.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use baldosa_arcade::Playback;
use baldosa_core::{Message, Translator, msg};
use maud::{Markup, html};

use super::replay_player::{SCRIPT, Sprites};
use super::{Fixture, Played, Standings};
use crate::comparison::{level_name, shared_settings};
use crate::html::{self, data_url};

const MOST_COLUMNS: usize = 60;
const PAIRS_SHOWN: usize = 5;
/// A longer game would make the page too large.
const MOST_TICKS: usize = 1500;

type Game = (Fixture, Played);

pub fn report(standings: &Standings<'_>, translator: &Translator) -> String {
    let (tournament, translate) = (standings.tournament, |message| translator.translate(&message));
    let (heading, mut sprites) = (translate(standings.heading()), Sprites::default());
    let settings = shared_settings(&tournament.levels);
    let terms = msg!("tournament-terms", settings = settings, ticks = tournament.max_ticks);
    let games = best_games(standings).into_iter();
    let games = Vec::from_iter(
        games.map(|(title, game)| article(standings, title, game, &mut sprites, translator)),
    );
    let body = html! {
        header { h1 { (heading) } p { (translate(terms)) } }
        @for table in standings.tables(MOST_COLUMNS) { (html::table(&table, translator)) }
        @if !games.is_empty() {
            section {
                h2 { (translate(msg!("tournament-best"))) }
                p { (translate(msg!("tournament-best-note"))) }
                (sprites.definitions(tournament.game().about.art))
                div.replays { @for game in games { (game) } }
            }
        }
    };
    html::page_with_script(translator.language(), &heading, body, Some(SCRIPT))
}

/// The longest game that was played out between each of the best pairs, and the greatest upset. Each
/// comes with the id of its title.
fn best_games<'a>(standings: &Standings<'a>) -> Vec<(&'static str, &'a Game)> {
    let rows = standings.rows.iter();
    let rows = BTreeMap::from_iter(rows.map(|row| (row.contender, row)));
    let decided = standings.games.0.iter().filter_map(|game @ (fixture, played)| {
        let seat = played.winner.filter(|_| played.failure.is_none())?;
        let [winner, loser] = [seat, 1 - seat].map(|seat| rows[&fixture.seats[seat]]);
        (played.actions.len() <= 2 * MOST_TICKS).then_some((winner, loser, game))
    });
    let mut longest = BTreeMap::<_, &Game>::new();
    for (winner, loser, game) in decided.clone() {
        let mut pair = [winner, loser].map(|row| (row.rank, row.contender));
        pair.sort_by_key(|&place| Reverse(place));
        let kept = longest.entry(pair).or_insert(game);
        if game.1.actions.len() > kept.1.actions.len() {
            *kept = game;
        }
    }
    let upset = decided.filter(|(winner, loser, _)| winner.rank > loser.rank).max_by_key(
        |(winner, loser, game)| {
            ((loser.rating.value - winner.rating.value) as i64, game.1.actions.len())
        },
    );
    let upset = upset.map(|(_, _, game)| game);
    let others =
        longest.into_values().filter(|&game| upset.is_none_or(|it| !std::ptr::eq(it, game)));
    let others = others.take(PAIRS_SHOWN).map(|game| ("tournament-beats", game));
    others.chain(upset.map(|game| ("tournament-upset", game))).collect()
}

fn article(
    standings: &Standings<'_>,
    title: &'static str,
    (fixture, played): &Game,
    sprites: &mut Sprites,
    translator: &Translator,
) -> Markup {
    let (tournament, translate) =
        (standings.tournament, |message: Message| translator.translate(&message));
    let replay = tournament.replay(*fixture, played);
    let mut playback = Playback::of_link(&replay).expect("a game plays as it did");
    let (names, seat) = (fixture.seats.map(|it| standings.name(it)), played.winner.unwrap_or(0));
    let loss = tournament.game().outcome_name(playback.result.seats[1 - seat].outcome);
    let level = level_name(&tournament.levels[fixture.level]);
    let ticks = playback.result.ticks;
    let ending = msg!(
        "tournament-ending",
        level = level,
        seed = fixture.seed,
        ticks = ticks,
        loser = names[1 - seat],
        outcome = loss
    );
    let file = format!("{}-{}.json", replay.label(), fixture.seed);
    html! {
        article {
            h3 { (translate(msg!(title, winner = names[seat], loser = names[1 - seat]))) }
            (sprites.player(&mut playback, translator))
            p { (translate(ending)) }
            p { a href=(data_url("application/json", replay.to_json().as_bytes())) download=(file) {
                (translate(msg!("tournament-save-replay")))
            } }
        }
    }
}
