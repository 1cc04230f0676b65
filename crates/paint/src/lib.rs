//! Draws scenes and diagnostics as lines of coloured text, and boards as pictures. It knows no game
//! and no terminal.
//!
//! This crate is plumbing between Baldosa's crates, not a stable interface.
#![doc(hidden)]

mod board;
mod diagnostic;
mod drawing;
mod easel;
mod film;
mod line;
mod painter;
mod panel;
mod window;

use baldosa_core::Texts;

pub use drawing::Drawing;
pub use easel::{Camera, png};
pub use film::gif;
pub use line::{Colors, Line, Span};
pub use painter::Painter;
pub use panel::beside;
pub use window::Window;

pub const TEXTS: Texts = baldosa_core::texts!();
