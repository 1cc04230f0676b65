//! The editor's limits, and its proofs.

use super::*;

const ROOM: &str = "+------+\n|(O)ooo|\n+------+\n";

fn draft(game: &str, text: &str) -> Value {
    json!({ "game": game, "name": "../a\u{1b}.txt", "text": text })
}

fn room(rows: usize, cols: usize) -> Value {
    let (side, rest) = (format!("+{}+\n", "---".repeat(cols)), "ooo".repeat(cols - 1));
    let rows = format!("|(O){rest}|\n") + &format!("|ooo{rest}|\n").repeat(rows - 1);
    draft("vacuum", &format!("{side}{rows}{side}"))
}

async fn post(site: &Site, path: &str, body: Value) -> Value {
    site.api("POST", &format!("{path}?device=host&tab=1"), &body.to_string()).await
}

#[tokio::test]
async fn a_draft_past_a_limit_is_refused_on_every_route() {
    let (site, _replays) =
        serve_api(baldosa_api::Limits { draft_bytes: 1 << 10, ..Default::default() });
    for (draft, why) in [
        (room(20, 20), "The editor takes a text of up to 1 KiB."),
        (room(1, 101), "The editor takes a board of up to 100 × 100 cells."),
    ] {
        let text = draft["text"].as_str().unwrap();
        let answers = [
            site.api("POST", "editor/file?name=a.txt&game=snake", text).await,
            post(&site, "editor/survey", json!({ "draft": draft })).await,
            post(&site, "rooms/draft", json!({ "draft": draft, "people": 1 })).await,
            post(&site, "editor/proof", draft.clone()).await,
        ];
        assert_eq!(answers.map(|answer| answer["error"].clone()), [why; 4]);
    }

    let edit = json!({ "key": "height", "value": "100" });
    let grown =
        post(&site, "editor/survey", json!({ "draft": draft("vacuum", ROOM), "edit": edit }));
    let grown = grown.await;
    assert_eq!(
        [&grown["text"], &grown["refusal"]],
        [ROOM, "The editor takes a text of up to 1 KiB."]
    );
}

#[tokio::test]
async fn the_number_of_large_drafts_in_play_is_limited() {
    let (site, _replays) = serve(false, Limits { large_rooms: 0, ..patient() });
    let play = |draft| post(&site, "rooms/draft", json!({ "draft": draft, "people": 0 }));
    assert!(play(room(51, 50)).await["error"].as_str().unwrap().contains("very large"));
    assert!(play(room(50, 50)).await["code"].is_string());
}

#[tokio::test]
async fn a_proof_that_times_out_reports_neither_success_nor_a_lost_game() {
    let (hasty, _replays) = serve(false, Limits { proof_time: Duration::ZERO, ..patient() });
    let late = post(&hasty, "editor/proof", draft("vacuum", ROOM)).await;
    assert_eq!((&late["holds"], &late["lost"]), (&json!(false), &Value::Null));
    assert!(late["lines"][0].as_str().unwrap().contains("had not finished"));

    let (site, _replays) = serve(false, patient());
    assert_eq!(post(&site, "editor/proof", draft("vacuum", ROOM)).await["holds"], true);
}

#[tokio::test]
async fn a_broken_file_opens_in_its_own_game_or_else_in_the_open_editor() {
    let (site, _replays) = serve(false, patient());
    for (name, text, open, game) in [
        ("a.toml", "name = {", "snake", "workshop"),
        ("a.txt", "format = 1\nmap = '''\nooo", "snake", "workshop"),
        ("a.txt", "name = { en = 'Shed'\nmap = '''", "snake", "workshop"),
        ("a.txt", "+======+\n|...  x|", "snake", "vacuum"),
        ("a.txt", "3\n2\n@_*\n_#", "snake", "vacuum"),
        ("a.txt", "+------+\n|(O)oo|\n+------+", "snake", "vacuum"),
        ("a.txt", &format!("format = A4\n{ROOM}"), "workshop", "vacuum"),
        ("a.txt", "4,4;oops\n;\n;", "workshop", "snake"),
        ("a.txt", "one\ntwo\nthree", "vacuum", "vacuum"),
    ] {
        let answer = site.api("POST", &format!("editor/file?name={name}&game={open}"), text).await;
        assert_eq!(answer["game"], game, "{text}");
    }
}

#[tokio::test]
async fn a_stroke_that_moves_the_top_or_left_edge_reports_the_shift() {
    let (site, _replays) = serve(false, patient());
    for (tool, cell, shift) in [
        ("#", [-1, 1], [1, 0]),
        ("#", [3, -1], [0, 1]),
        (" ", [-1, -1], [0, 0]),
        (" ", [0, 1], [-1, 0]),
        (" ", [1, 2], [0, 0]),
    ] {
        let draft = draft("workshop", r#"map = " #\n###\n #""#);
        let body = json!({ "draft": draft, "edit": { "tool": tool, "cells": [cell] } });
        assert_eq!(post(&site, "editor/survey", body).await["shift"], json!(shift), "{cell:?}");
    }
}
