//! Plays many matches in parallel, compares the bots that played them, holds tournaments, marks a
//! class, and writes reports.
//!
//! This crate is internal to Baldosa, not a stable interface.
#![doc(hidden)]

pub mod class;
mod comparison;
mod csv_file;
mod estimate;
mod html;
mod pool;
mod report;
mod results;
mod roster;
mod tables;
pub mod tournament;
mod trace_summary;

pub use comparison::{Comparison, Contender, Episode};
pub use csv_file::CsvFile;
pub use pool::{Batch, Pool};
pub use report::report;
pub use results::Results;
pub use roster::{Roster, archive_error, roster};
pub use tables::Table;

pub const TEXTS: baldosa_core::Texts = baldosa_core::texts!();

/// A digest as text, for the name of a file or of a record.
fn hex(digest: sha2::Sha256) -> String {
    sha2::Digest::finalize(digest).iter().map(|byte| format!("{byte:02x}")).collect()
}
