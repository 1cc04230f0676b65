//! The sheet holds everything that the score depends on, and can be read from JSON.

use baldosa_core::{Diagnostic, Diagnostics, Message, json, msg};
use serde::{Deserialize, Serialize};

use crate::limits::LAST_LEVEL;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sheet {
    #[serde(deserialize_with = "saturating")]
    pub(crate) level: u8,
    #[serde(default)]
    pub(crate) seconds_left: u32,
    #[serde(default)]
    pub(crate) overtime: bool,
    #[serde(deserialize_with = "json::objects")]
    pub(crate) structures: Vec<StructureResult>,
    #[serde(default)]
    pub(crate) left_over: u32,
    #[serde(default)]
    pub(crate) wasted: u32,
    #[serde(default)]
    pub(crate) wrong_placements: u32,
    #[serde(default)]
    pub(crate) lost: u32,
    #[serde(default)]
    pub(crate) key_lost: u32,
}

/// How much of one structure was built.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StructureResult {
    pub(crate) slots: u32,
    #[serde(deserialize_with = "json::objects")]
    pub(crate) pieces: Vec<PieceMatch>,
}

/// How well a placed piece matches its slot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PieceMatch {
    #[serde(deserialize_with = "saturating")]
    pub(crate) precision: u8,
    pub(crate) material: bool,
    pub(crate) orientation: bool,
    pub(crate) size: bool,
    #[serde(default)]
    pub(crate) heavy: bool,
}

/// Turns an out-of-range integer into an invalid value, so that the error can state the real range.
fn saturating<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<u8, D::Error> {
    Ok(u8::try_from(i64::deserialize(deserializer)?).unwrap_or(u8::MAX))
}

const INVALID: &str = "invalid-sheet";

impl Sheet {
    pub fn read(text: &str) -> Result<Self, Diagnostics> {
        let sheet: Self = json::read(text, INVALID)?;
        let mut found = Diagnostics::default();
        let mut demand = |holds: bool, path: &dyn Fn() -> String, message: &'static str| {
            if !holds {
                found.push(Diagnostic::error(INVALID, msg!(message, path = Message::from(path()))));
            }
        };
        demand((1..=LAST_LEVEL).contains(&sheet.level), &|| "level".into(), "workshop-sheet-level");
        demand(
            !sheet.overtime || sheet.level == LAST_LEVEL,
            &|| "overtime".into(),
            "workshop-sheet-overtime",
        );
        demand(
            !sheet.structures.is_empty(),
            &|| "structures".into(),
            "workshop-sheet-no-structure",
        );
        for (index, structure) in sheet.structures.iter().enumerate() {
            let path = || format!("structures[{index}]");
            demand(structure.slots > 0, &path, "workshop-sheet-no-slot");
            demand(
                structure.pieces.len() <= structure.slots as usize,
                &path,
                "workshop-sheet-too-many",
            );
            for (index, piece) in structure.pieces.iter().enumerate() {
                let path = || format!("{}.pieces[{index}].precision", path());
                demand((1..=100).contains(&piece.precision), &path, "workshop-sheet-precision");
            }
        }
        if found.has_errors() { Err(found) } else { Ok(sheet) }
    }
}
