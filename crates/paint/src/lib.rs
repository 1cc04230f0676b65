//! Draws scenes and diagnostics as lines of coloured text, and boards as images. It does not depend
//! on any game or terminal.
//!
//! This crate is internal to Baldosa, and its interface is not stable.
#![doc(hidden)]

#[cfg(feature = "images")]
mod animation;
mod board;
mod diagnostic;
mod drawing;
mod line;
mod painter;
mod panel;
#[cfg(feature = "images")]
mod renderer;
mod window;

use baldosa_core::Texts;

#[cfg(feature = "images")]
pub use animation::gif;
pub use drawing::Drawing;
pub use line::{ColorDepth, Line, Span};
pub use painter::Painter;
pub use panel::beside;
#[cfg(feature = "images")]
pub use renderer::{RgbRenderer, png, small_png};
pub use window::Window;

pub const TEXTS: Texts = baldosa_core::texts!();
