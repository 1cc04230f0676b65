//! The games, their levels and art, and the page's words.

use axum::extract::{Path, Query};
use axum::response::Response;
use baldosa_arcade::store::LONGEST_NAME;
use baldosa_arcade::{Options, Stage};
use baldosa_core::{Campaign, Control, Message, Setting, msg};
use baldosa_paint::Drawing;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::{Call, editor, series};
use crate::TEXTS;
use crate::wire::Wire;

pub(super) async fn arcade(call: Call) -> Response {
    call.answer(|call| {
        let shared = &call.shared;

        Ok(json!({
            "games": Value::from_iter(shared.stages.iter().map(|stages| game(stages, call))),
            "words": words(call),
            "link": shared.address.lan_links().first(),

            "longestName": LONGEST_NAME,
            "replayBytes": shared.limits.replay_bytes,
            "draftBytes": shared.limits.draft_bytes,
            "longestFileName": editor::LONGEST_FILE_NAME,
            "problem": shared.problem.as_ref().map(|problem| call.translate(problem)),
        }))
    })
    .await
}

/// Every `page-` message, with `{name}` where each argument goes.
fn words(call: &Call) -> Map<String, Value> {
    let word = |line: &'static str| {
        let (id, text) = line.split_once(" = ")?;
        let names = text.split("{ $").skip(1).filter_map(|rest| rest.split(' ').next());
        let arguments = names.map(|name| (name, format!("{{{name}}}").into())).collect();
        Some((id.strip_prefix("page-")?.to_owned(), (id, arguments)))
    };
    let said = |(key, (id, arguments)): (_, (&'static str, _))| {
        (key, call.translate(&Message::Id(id.into(), arguments)).into())
    };
    TEXTS.en.lines().filter_map(word).map(said).collect()
}

fn game(stages: &[Stage], call: &Call) -> Value {
    let (game, about) = (stages[0].game, stages[0].game.about);
    let says = |topic: &str| call.translate(&game.says(topic));
    let level = |stage: &Stage| {
        let label = stage.label();
        let region = label.region.as_ref();
        json!({
            "name": stage.name,
            "title": call.translate(&stage.title()),
            "seats": [label.players.start(), label.players.end()],
            "region": region.map(|region| call.translate(&region.name)),
            "island": region.map_or("island", |region| region.island),
        })
    };
    let control = |control: &Control| {
        let keys = control.keys.map(|keys| Vec::from_iter(keys.iter().map(|key| key.id())));
        json!({ "id": control.id, "label": call.translate(&msg!(control.label)), "keys": keys })
    };
    let setting = |setting: &Setting| {
        let values = setting.menu_values();
        json!({
            "key": setting.key,
            "label": says(&format!("label-{}", setting.key)),
            "about": says(&format!("setting-{}", setting.key)),
            "values": Value::from_iter(values.map(|value| json!([value, word(value, call)]))),
            "shapesLevel": about.level_settings.contains(&setting.key),
        })
    };
    let bot = |name: &&str| json!({ "name": name, "about": says(&format!("bot-{name}")) });
    json!({
        "id": about.id,
        "name": says("name"),
        "blurb": says("blurb"),
        "stars": about.stars,
        "legibleCell": about.legible_cell,
        "inOneGo": about.campaign == Campaign::Continuous,
        "seats": about.default_players,
        "isGuided": about.guided_bot.is_some(),
        "bot": about.guided_bot.unwrap_or(about.default_bot),
        "bots": Value::from_iter(about.bots.iter().map(bot)),
        "levels": Value::from_iter(stages.iter().map(level)),
        "generated": Value::from_iter(Stage::generated(game).iter().map(level)),
        "editor": json!({
            "extension": about.editor.extension,
            "blank": about.editor.blank,
            "grows": about.editor.grows,
        }),
        "controls": Value::from_iter(about.controls.iter().map(control)),
        "settings": Value::from_iter(about.settings.iter().map(setting)),
    })
}

pub(super) fn word(value: &str, call: &Call) -> String {
    call.translate(&msg!("setting-word", word = value))
}

pub(super) async fn art(call: Call, Path(game): Path<String>) -> Response {
    call.answer(move |call| Ok(json!(call.stages(&game)?[0].game.about.art))).await
}

#[derive(Deserialize)]
pub(super) struct Seeded {
    /// Given for a generated level.
    seed: Option<u64>,
}

/// A level's text, its board as it begins, and the settings that a person would usually have in it.
pub(super) async fn level(
    call: Call,
    Path((game, name)): Path<(String, String)>,
    Query(Seeded { seed }): Query<Seeded>,
) -> Response {
    call.answer_about(&name.clone(), move |call| {
        let (stages, place) = series(call.stages(&game)?, &name)?;
        let stage = &stages[place];
        let options = Options { humans: Some(1), ..Options::default() };
        let prepared = stage.prepare(&options).map_err(|error| error.message())?;
        let begun = prepared.begin(seed.unwrap_or(0));
        let drawing = Drawing::whole(&begun.scene().board);
        let usual =
            prepared.settings.iter().map(|(key, value)| (key, word(&value.to_string(), call)));
        let mut json = Wire::new(call.translator()).still(&drawing);
        (json["usual"], json["isSeeded"]) = (usual.collect(), stage.is_seeded().into());
        json["text"] = (*begun.level.text).into();
        Ok(json)
    })
    .await
}
