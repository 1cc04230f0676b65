//! What an external bot may ask for before its first action: the training observation, and to be
//! kept running between games.

use baldosa_core::observe::FieldOfView;
use baldosa_core::training::Training;
use baldosa_core::{Game, Message, Size, json, msg};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Cause;

const WINDOW_SIDES: std::ops::RangeInclusive<i16> = 3..=129;
const BOARD_SIDES: std::ops::RangeInclusive<i16> = 1..=1000;

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Setup {
    window: Option<i16>,
    /// The rows and columns to which the whole board is padded.
    board: Option<[i16; 2]>,
    #[serde(default)]
    pub(super) persistent: bool,
}

impl Setup {
    /// Returns `None` if the line is not meant as a set-up.
    pub(super) fn read(line: &[u8]) -> Option<Result<Self, Cause>> {
        let setup = serde_json::from_slice::<Value>(line).ok()?.get("setup")?.to_string();
        let setup = json::read::<Self>(&setup, "").map_err(|error| error.message);
        let checked = setup.and_then(|setup| match (setup.window, setup.board) {
            (None, None) => Ok(setup),
            (Some(side), None) if WINDOW_SIDES.contains(&side) && side % 2 == 1 => Ok(setup),
            (None, Some(sides)) if sides.iter().all(|side| BOARD_SIDES.contains(side)) => Ok(setup),
            _ => Err(msg!("bot-bad-setup")),
        });
        Some(checked.map_err(|fault| {
            let line = Message::excerpt(String::from_utf8_lossy(line).trim());
            Cause::InvalidAnswer(msg!("bot-nonsense", line = line, fault = fault))
        }))
    }

    pub(crate) fn field_of_view(self) -> Option<FieldOfView> {
        let board = self.board.map(|[rows, cols]| FieldOfView::Board(Size::new(rows, cols)));
        self.window.map(|side| FieldOfView::Window(side / 2)).or(board)
    }
}

/// The `observation` field of a seat's line.
pub(crate) fn observation<G: Game>(
    training: &dyn Training<G>,
    game: &G,
    view: &G::View<'_>,
    seat: usize,
    fov: FieldOfView,
) -> Value {
    let schema = training.schema();
    let mut codes = vec![0; schema.planes_of(fov).len() * fov.size().area()];
    let mut vector = vec![0; schema.vector.len()];
    training.observe(view, seat, fov, &mut codes);
    training.write_vector(view, seat, &mut vector);
    let mask = game.actions().iter().map(|&(action, _)| training.allows(view, seat, action));
    let grid = STANDARD.encode(codes);
    json!({ "grid": grid, "vector": vector, "action_mask": Value::from_iter(mask) })
}
