//! Plays many matches in parallel, compares the bots that played them, marks a class, and writes
//! reports.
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
mod trace_summary;

pub use comparison::{Comparison, Contender, Episode};
pub use csv_file::CsvFile;
pub use pool::{Batch, Pool};
pub use report::report;
pub use results::Results;
pub use roster::{Roster, archive_error, roster};
pub use tables::Table;

pub const TEXTS: baldosa_core::Texts = baldosa_core::texts!();
