//! The command line, as scripts and people use it.

mod bots;
mod check;
mod compare;
mod dir;
mod function_bots;
mod generate;
mod releases;
mod replay;
mod run;
mod sharing;
mod show;
mod usage;
