//! Many matches at once, and what they say of the bots that played them.
//!
//! This crate is plumbing between Baldosa's crates, not a stable interface.
#![doc(hidden)]

mod contest;
mod estimate;
mod pool;
mod report;
mod results;
mod roster;
mod sheet;
mod tables;
mod trail;

pub use contest::{Contender, Contest, Episode};
pub use pool::{Batch, Lab};
pub use report::report;
pub use results::Results;
pub use roster::roster;
pub use sheet::Sheet;
pub use tables::Table;

pub const TEXTS: baldosa_core::Texts = baldosa_core::texts!();
