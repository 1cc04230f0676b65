//! What the store holds: progress, rankings and replays.

use axum::extract::{Path, Query};
use axum::response::Response;
use baldosa_arcade::store::Table;
use baldosa_arcade::{Cabinet, Playback};
use baldosa_core::{Message, msg};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Call;
use crate::room::replay_name;
use crate::{lock, wire};

/// A long list comes a part at a time.
#[derive(Deserialize)]
pub(super) struct Part {
    #[serde(default)]
    from: usize,
}

impl Part {
    const LENGTH: usize = 24;

    fn of<T>(
        &self,
        all: &[T],
        item: impl FnMut(&T) -> Result<Value, Message>,
    ) -> Result<Value, Message> {
        let items: Result<Value, _> =
            all.iter().skip(self.from).take(Self::LENGTH).map(item).collect();
        Ok(json!({ "items": items?, "total": all.len() }))
    }
}

/// The stars of each level, or `null` for one that is locked.
pub(super) async fn progress(call: Call, Path(game): Path<String>) -> Response {
    call.answer(move |call| {
        let progress = lock(&call.shared.store).progress()?;
        Ok(json!(call.stages(&game)?[0].game.stars(&progress)))
    })
    .await
}

pub(super) async fn rankings(call: Call, Query(part): Query<Part>) -> Response {
    call.answer(move |call| {
        let tables = lock(&call.shared.store).tables()?;
        part.of(&tables, |table| {
            let best = lock(&call.shared.store).best(table)?;
            // A level that was played from a file is named without its folder.
            let file = std::path::Path::new(&table.level).file_name().unwrap_or_default();
            let table = Table { level: file.to_string_lossy().into_owned(), ..table.clone() };
            Ok(json!({
                "game": table.game,
                "title": call.translate(&table.title()),
                "settings": settings(&table, call),
                "best": Value::from_iter(best.iter().map(|own| wire::entry(own, call.translator()))),
            }))
        })
    })
    .await
}

/// Each by its label, unless this Baldosa does not know it.
fn settings(table: &Table, call: &Call) -> String {
    let game = Cabinet::named(&table.game).ok();
    let setting = |(key, value): (&String, &String)| {
        let game = game.filter(|game| game.about.settings.iter().any(|own| own.key == key));
        let label = game.map_or(key.as_str().into(), |game| game.says(&format!("label-{key}")));
        format!("{}: {}", call.translate(&label), super::catalog::word(value, call))
    };
    Vec::from_iter(table.settings.iter().map(setting)).join(" · ")
}

pub(super) async fn replays(call: Call, Query(part): Query<Part>) -> Response {
    call.answer_in_turn(move |call| {
        let paths = lock(&call.shared.store).replays()?;
        part.of(&paths, |path| Ok(replay(path, call)))
    })
    .await
}

/// What the list says of a replay.
#[derive(Clone)]
pub(crate) struct Gist {
    game: &'static str,
    title: Message,
    outcome: Message,
    score: i64,
}

fn gist(path: &std::path::Path, call: &Call) -> Result<Gist, Message> {
    if let Some(known) = lock(&call.shared.replays).get(path) {
        return Ok(known.clone());
    }
    let playback = open(path)?;
    let (level, verdict) = (&playback.now().level, &playback.verdict);
    let gist = Gist {
        game: level.game.about.id,
        title: level.heading(),
        outcome: level.game.outcome_name(verdict.outcome),
        score: verdict.score,
    };
    lock(&call.shared.replays).insert(path.to_owned(), gist.clone());
    Ok(gist)
}

fn replay(path: &std::path::Path, call: &Call) -> Value {
    let name = replay_name(path);
    match gist(path, call) {
        Err(why) => json!({ "name": name, "error": call.translate(&why) }),
        Ok(Gist { game, title, outcome, score }) => {
            let [title, outcome] = [title, outcome].map(|message| call.translate(&message));
            json!({ "name": name, "game": game, "title": title, "outcome": outcome, "score": score })
        }
    }
}

/// Its errors name the replay, and not the folder that it is in.
pub(super) fn open(path: &std::path::Path) -> Result<Playback, Message> {
    let name = replay_name(path);
    let text =
        baldosa_arcade::files::read(path).map_err(|_| msg!("web-no-replay", name = &*name))?;
    Playback::read(&name, &text).map_err(|error| error.message())
}
