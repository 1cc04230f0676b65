//! What every game shares: the grid, randomness, the [`Game`] contract, scenes and diagnostics.
//!
//! Nothing here depends on a particular game, a file, a clock or a screen.

mod about;
mod checksum;
mod controls;
mod deprecated;
mod diagnostic;
pub mod editor;
mod event;
mod game;
pub mod generator;
mod grid;
mod input_buffer;
pub mod json;
mod message;
pub mod observe;
mod reading;
mod review;
mod rng;
pub mod scene;
mod settings;
mod sprite;
pub mod text;
#[doc(hidden)]
pub mod toml_reader;
pub mod training;
mod translate;
mod tuning;

pub use about::{About, BuiltIn, Campaign, FolderRule, LevelText, Mode, PresetContext, World};
pub use checksum::Checksum;
pub use controls::{Control, Input, Key};
#[allow(deprecated)]
pub use deprecated::{Keypad, Occasion};
pub use diagnostic::{Diagnostic, Diagnostics, Severity, Span};
pub use event::{Cue, Event, Events};
pub use game::{Action, Game, Label, Outcome, Player, Region, Seat, Trace, audit};
pub use grid::{Cell, Dir, Grid, Size};
pub use input_buffer::InputBuffer;
pub use message::Message;
pub use reading::{Finding, Reading};
pub use review::{Offer, Review};
pub use rng::{Rng, Stream};
pub use settings::{Form, Setting, Settings, Value};
pub use translate::{Language, Texts, Translator};

/// The messages that this crate and all games use.
pub const TEXTS: Texts = texts!();
