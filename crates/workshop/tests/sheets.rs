//! Scoring: the table of sheets with their totals, and the sheets that are refused.

use baldosa_core::Message;
use baldosa_workshop::Sheet;
use serde_json::{Value, json};

#[test]
fn every_case_gets_its_total() {
    let cases = include_str!("cases/sheets.jsonl").lines();
    let cases: Vec<Value> = cases.map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(cases.len(), 26);
    for case in cases {
        let sheet = Sheet::read(&case["sheet"].to_string()).unwrap();
        assert_eq!(sheet.score().total, case["total"], "{}", case["name"]);
    }
}

fn sheet(level: i64) -> Value {
    let piece = json!({"precision": 100, "material": true, "orientation": true, "size": true});
    json!({"level": level, "structures": [{"slots": 1, "pieces": [piece]}]})
}

#[test]
fn lines_are_those_that_the_level_uses() {
    let lines = |level| {
        let lines = Sheet::read(&sheet(level).to_string()).unwrap().score().lines_json();
        lines.as_object().unwrap().keys().cloned().collect::<Vec<_>>().join(" ")
    };
    assert_eq!(lines(3), "structure material orientation");
    assert_eq!(lines(6), "structure material size cooperation efficiency");
    assert_eq!(
        lines(10),
        "structure material orientation size cooperation efficiency completeness chaos time"
    );
    assert_eq!(lines(27).split(' ').count(), 11);
}

#[test]
fn a_faulty_sheet_is_refused_for_its_cause() {
    let piece = &sheet(1)["structures"][0]["pieces"][0];
    let rough = |precision| json!({"precision": precision, "material": true, "orientation": true, "size": true});
    let cases = [
        ("level", json!(0), "workshop-sheet-level"),
        ("level", json!(283), "workshop-sheet-level"),
        ("structures", json!([]), "workshop-sheet-no-structure"),
        ("structures", json!([{"slots": 0, "pieces": []}]), "workshop-sheet-no-slot"),
        ("structures", json!([{"slots": 1, "pieces": [piece, piece]}]), "workshop-sheet-too-many"),
        ("structures", json!([{"slots": 1, "pieces": [rough(0)]}]), "workshop-sheet-precision"),
        ("structures", json!([{"slots": 1, "pieces": [rough(101)]}]), "workshop-sheet-precision"),
        ("structures", json!([[1, []]]), "wants-object"),
        ("structures", json!([{"slots": 1, "pieces": [[100, true, true, true]]}]), "wants-object"),
        ("lost", json!(-1), "wants-count"),
        ("lost", json!(1.5), "wants-count"),
        ("overtime", json!(true), "workshop-sheet-overtime"),
        ("bonus", json!(1), "unknown-key"),
    ];
    for (key, value, cause) in cases {
        let mut invalid = sheet(7);
        invalid[key] = value;
        let found = Sheet::read(&invalid.to_string()).unwrap_err();
        let message = match &found.iter().next().unwrap().message {
            Message::Id(id, field_and_fault) if id == "in-field" => &field_and_fault[1].1,
            message => message,
        };
        assert!(matches!(message, Message::Id(id, _) if id == cause), "{found:?}");
    }
}
