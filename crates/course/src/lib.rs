//! Assignments: their files, their handouts, and the grading of one program.
//!
//! It runs no program and reads no clock. A [`Grader`] says what to send a program and takes its
//! answers, so the command line and the page give the same marks.
//!
//! This crate is internal to Baldosa, not a stable interface.
#![doc(hidden)]

mod assignment;
mod built_in;
mod cases;
mod check;
mod condition;
mod error_advice;
mod game;
mod grader;
mod handout;
mod read;
mod report;
mod search;
mod verdict;

pub use assignment::{Assignment, Step, Wording};
pub use cases::Cases;
pub use grader::{Grader, Prompt};
pub use report::{FailureReport, Report, StepReport};

pub const TEXTS: baldosa_core::Texts = baldosa_core::texts!();
