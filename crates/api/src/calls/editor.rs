//! The editor's limits on a draft, opening a file as one, and proving one.

use baldosa_arcade::proof::Proof;
use baldosa_arcade::{GameEntry, Level, decode};
use baldosa_core::editor::{Edit, LONGEST_SIDE};
use baldosa_core::scene::Board;
use baldosa_core::{Message, msg, text};

use crate::{Call, wire};

/// In characters. File systems take about 255 bytes.
pub(super) const LONGEST_FILE_NAME: usize = 60;

/// A draft that is within the editor's limits. It need not be a valid level.
pub(super) struct AcceptedDraft {
    pub(super) game: GameEntry,
    pub(super) name: String,
    pub(super) text: String,
    pub(super) board: Option<Board>,
}

impl Call<'_> {
    /// Decodes a level file as `check` would, and finds its game. A file that no game recognises
    /// goes to `open_game`, whose editor the page is showing.
    pub fn decode_file(
        self,
        open_game: &str,
        name: &str,
        bytes: &[u8],
    ) -> Result<wire::DecodedFile, Message> {
        let text = decode(name, bytes).map_err(|error| error.message())?;
        let (open, likeliest) = (self.api.game(open_game)?, GameEntry::of_file(name, &text));
        let game = if has_signs_of(likeliest, name, &text) { likeliest } else { open };
        Ok(wire::DecodedFile { game: game.about.id, text: self.accept(game, name, &text)?.text })
    }

    /// `run` plays the proof's games, on whatever threads it has. If it stops early, it also
    /// returns a message that says why.
    pub fn prove(
        self,
        draft: &wire::Draft,
        run: impl FnOnce(&Level) -> Result<(Proof, Option<Message>), Message>,
    ) -> Result<wire::Proof, Message> {
        let level = self.valid_level(draft)?;
        let (proof, unfinished) = run(&level)?;
        let lines =
            proof.errors().map(|error| error.message).chain(proof.summary()).chain(unfinished);
        let tune = |tuning| (level.game.about.editor.edit)(&level.text, &Edit::Tune(tuning)).ok();
        Ok(wire::Proof {
            holds: proof.holds(),
            lines: lines.map(|line| self.translate(&line)).collect(),
            lost: proof.trials.iter().find_map(|trial| {
                Some(wire::LostGame { seats: trial.players, seed: *trial.lost_seeds.first()? })
            }),
            tuned: proof.tuning.clone().and_then(tune).filter(|text| **text != *level.text),
        })
    }

    pub(super) fn valid_level(self, draft: &wire::Draft) -> Result<Level, Message> {
        let AcceptedDraft { game, name, text, .. } =
            self.accept(self.api.game(&draft.game)?, &draft.name, &draft.text)?;
        Level::read(game, &name, &text).map_err(|error| error.message())
    }

    pub(super) fn accept(
        self,
        game: GameEntry,
        name: &str,
        text: &str,
    ) -> Result<AcceptedDraft, Message> {
        let max_bytes = self.api.limits.draft_bytes;
        if text.len() > max_bytes {
            return Err(msg!("web-draft-too-long", kib = max_bytes >> 10));
        }
        // The editor shows the text as it will be read once it is saved to a file.
        let text = text::decode(text.as_bytes()).map_err(|error| error.message)?;
        let board = (game.sketch)(&text);
        if board
            .as_ref()
            .map(Board::size)
            .is_some_and(|size| size.rows.max(size.cols) > LONGEST_SIDE)
        {
            return Err(msg!("web-board-too-large", side = LONGEST_SIDE));
        }
        let name = text::printable(name).chars().take(2 * LONGEST_FILE_NAME).collect();
        Ok(AcceptedDraft { game, name, text, board })
    }
}

/// Whether the game finds anything of its own in a file, however broken. The comparison is with
/// an empty file and a blank board, because a game may claim every file that no other does.
fn has_signs_of(game: GameEntry, name: &str, text: &str) -> bool {
    let (recognises, blank) = (game.about.recognises, game.about.editor.blank);
    recognises(name, text) > recognises("", "")
        || (game.sketch)(text).is_some_and(|board| Some(board) != (game.sketch)(blank))
}
