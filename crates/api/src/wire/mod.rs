//! The JSON that passes between the page and the API.
//!
//! The page's `protocol.d.ts` is generated from these types, by `tests/protocol.rs`.

mod assignments;
mod board;
mod catalog;
mod editor;
mod frame;
mod links;
mod records;
mod room;

pub use assignments::*;
pub use board::*;
pub use catalog::*;
pub use editor::*;
pub use frame::*;
pub use links::*;
pub use records::*;
pub use room::*;
