//! The replay file, and the recorder that makes one.

use std::collections::BTreeMap;

use baldosa_core::{Checksum, Diagnostic, Outcome, Settings, json, msg};
use serde::{Deserialize, Serialize};

use crate::dyn_game::DynGame;
use crate::lineup::PERSON;
use crate::{ABANDONED, GameEntry, Level, Occupant};

const FORMAT: &str = "baldosa-replay";
const VERSION: u32 = 1;
pub(crate) const INVALID: &str = "invalid-replay";
/// Ticks from one checksum to the next.
pub(crate) const TICKS_PER_CHECKSUM: usize = 100;
/// An action is one digit in this base.
pub(crate) const RADIX: u32 = 36;

/// Notes are recorded until they take about this many bytes of the file.
const NOTE_BYTES: usize = 2 << 20;

/// For each seat, an external bot's notes by tick. Empty if there are none.
pub(crate) type Notes = Vec<BTreeMap<u64, String>>;

/// For each tick on which a seat changed hands, the players from then on.
pub(crate) type SeatChanges = BTreeMap<u64, Vec<String>>;

/// A whole match, which needs no other file and no bot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Replay {
    format: String,
    version: u32,
    pub(crate) start: Header,
    pub(crate) outcome: String,
    pub(crate) ticks: u64,
    pub(crate) score: i64,
    /// For each seat, a digit for each tick.
    pub(crate) actions: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) notes: Notes,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) seat_changes: SeatChanges,
    /// One for each checkpoint, and one for the end. Each covers all that came before it.
    pub(crate) checksums: Vec<String>,
}

/// Everything that is fixed before the first tick.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Header {
    pub(crate) game: String,
    pub(crate) rules: u32,
    pub(crate) level: String,
    pub(crate) text: String,
    pub(crate) settings: BTreeMap<String, String>,
    pub(crate) seed: u64,
    pub(crate) players: Vec<String>,
}

impl Header {
    /// The first seat that a person had.
    pub(crate) fn first_person(&self) -> Option<usize> {
        self.players.iter().position(|player| player == crate::PERSON)
    }

    pub(crate) fn of(level: &Level, settings: &Settings, seats: &[Occupant], seed: u64) -> Self {
        Self {
            game: level.game.about.id.to_owned(),
            rules: settings.rules(),
            level: level.name.clone(),
            text: level.plain_text().to_owned(),
            settings: settings
                .iter()
                .map(|(key, value)| (key.to_owned(), value.to_string()))
                .collect(),
            seed,
            players: seats.iter().map(|seat| seat.name().to_owned()).collect(),
        }
    }

    /// Reads the level and the settings, under the version of the rules that it names.
    pub(crate) fn load(&self) -> Result<(Level, Settings), Diagnostic> {
        let invalid = |message| Diagnostic::error(INVALID, message);
        let game = GameEntry::named(&self.game).map_err(|error| invalid(error.message()))?;
        // Versions of the rules count from 1.
        if self.rules == 0 {
            return Err(invalid(msg!("not-a-replay")));
        }
        if self.rules > game.about.rules {
            let message = msg!("newer-rules", version = self.rules, known = game.about.rules);
            return Err(Diagnostic::error("newer-version", message));
        }
        let level = Level::read_structure(game, &self.level, &self.text, self.rules);
        let level =
            level.map_err(|error| invalid(msg!("replay-level", fault = error.message())))?;
        let choices = self.settings.iter().map(|(key, value)| (key.as_str(), value.as_str()));
        let settings = Settings::resolve(game.about.settings, choices).map_err(invalid)?;
        if !level.label().players.contains(&self.players.len()) {
            return Err(invalid(msg!("replay-seats")));
        }
        Ok((level, settings.with_rules(self.rules)))
    }

    fn checksum(&self) -> Checksum {
        let mut checksum = Checksum::default();
        checksum
            .text(&self.game)
            .number(self.rules)
            .text(&self.level)
            .text(&self.text)
            .number(self.seed);
        for text in self.settings.iter().flat_map(|(key, value)| [key, value]).chain(&self.players)
        {
            checksum.text(text);
        }
        checksum
    }
}

impl Replay {
    pub(crate) fn parse(text: &str) -> Result<Self, Diagnostic> {
        match crate::versioned::version(text, FORMAT, INVALID)? {
            None => Err(Diagnostic::error(INVALID, msg!("not-a-replay"))),
            Some(VERSION) => json::read(text, INVALID),
            Some(version) => {
                let message = msg!("newer-replay", version = version, known = VERSION);
                Err(Diagnostic::error("newer-version", message))
            }
        }
    }

    /// Who played each seat on a tick.
    pub fn players_at(&self, tick: u64) -> &[String] {
        self.seat_changes
            .range(..=tick)
            .next_back()
            .map_or(&self.start.players, |(_, players)| players)
    }

    /// Whether a person played each seat on a tick.
    pub fn people_at(&self, tick: u64) -> impl Iterator<Item = bool> {
        self.players_at(tick).iter().map(|player| player == PERSON)
    }

    /// Writes each seat's action on a tick. The digits must have been checked.
    pub fn read_actions(&self, tick: u64, actions: &mut [u8]) {
        for (action, digits) in actions.iter_mut().zip(&self.actions) {
            let digit = char::from(digits.as_bytes()[tick as usize]);
            *action = digit.to_digit(RADIX).expect("the digits were checked") as u8;
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("a replay is plain data") + "\n"
    }

    /// Whether the match was still going on, or was left before its end.
    pub fn is_abandoned(&self) -> bool {
        self.outcome == ABANDONED.id
    }

    /// The game and the level, for use in a file name on any platform.
    pub fn label(&self) -> String {
        file_label(&self.start.game, &self.start.level)
    }
}

pub(crate) fn file_label(game: &str, level: &str) -> String {
    let stem = std::path::Path::new(level).file_stem().unwrap_or_default();
    format!("{game}-{}", safe_for_file_name(&stem.to_string_lossy()))
}

/// The start of a name, with only the characters that any file name can hold.
pub(crate) fn safe_for_file_name(name: &str) -> String {
    let plain = name.chars().take(40).map(|c| if c.is_alphanumeric() { c } else { '_' });
    let plain = String::from_iter(plain);
    plain[..plain.floor_char_boundary(100)].to_owned()
}

pub(crate) struct Recorder {
    pub(crate) notes: Notes,
    note_bytes: usize,
    seat_changes: SeatChanges,
    /// The players of the next tick, if they may have changed.
    next_players: Option<Vec<String>>,
    header: Header,
    actions: Vec<String>,
    running: Checksum,
    pub(crate) checksums: Vec<String>,
}

impl Recorder {
    pub(crate) fn new(header: Header) -> Self {
        let actions = vec![String::new(); header.players.len()];
        let (notes, checksums, seat_changes, next_players) = Default::default();
        Self {
            notes,
            note_bytes: 0,
            seat_changes,
            next_players,
            running: header.checksum(),
            header,
            actions,
            checksums,
        }
    }

    pub(crate) fn note(&mut self, tick: u64, seat: usize, note: &str) {
        self.note_bytes += note.len() + 20;
        if self.note_bytes <= NOTE_BYTES {
            self.notes.resize_with(self.actions.len(), BTreeMap::new);
            self.notes[seat].insert(tick, note.to_owned());
        }
    }

    /// Says who plays from the next tick on.
    pub(crate) fn seat(&mut self, players: Vec<String>) {
        self.next_players = Some(players);
    }

    /// Records a tick that has just been played.
    pub(crate) fn add(&mut self, actions: &[u8], game: &dyn DynGame) {
        if let Some(players) = self.next_players.take()
            && players != *self.seat_changes.values().next_back().unwrap_or(&self.header.players)
        {
            self.seat_changes.insert(self.actions[0].len() as u64, players);
        }
        for (digits, &action) in self.actions.iter_mut().zip(actions) {
            digits.push(
                char::from_digit(action.into(), RADIX).expect("a game has at most 36 actions"),
            );
            self.running.number(action);
        }
        if self.actions[0].len().is_multiple_of(TICKS_PER_CHECKSUM) {
            game.fingerprint(&mut self.running);
            self.checksums.push(self.running.to_string());
        }
    }

    pub(crate) fn replay(&self, game: &dyn DynGame, outcome: Outcome) -> Replay {
        let mut last = self.running.clone();
        for (notes, seat) in self.notes.iter().zip(0u64..) {
            for (&tick, note) in notes {
                last.number(seat).number(tick).text(note);
            }
        }
        for (&tick, players) in &self.seat_changes {
            players.iter().fold(last.number(tick), |last, player| last.text(player));
        }
        game.fingerprint(last.text(outcome.id).number(game.score(None) as u64));
        Replay {
            format: FORMAT.to_owned(),
            version: VERSION,
            start: self.header.clone(),
            outcome: outcome.id.to_owned(),
            ticks: self.actions[0].len() as u64,
            score: game.score(None),
            actions: self.actions.clone(),
            notes: self.notes.clone(),
            seat_changes: self.seat_changes.clone(),
            checksums: self.checksums.iter().cloned().chain([last.to_string()]).collect(),
        }
    }
}
