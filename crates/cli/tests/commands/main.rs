//! The command line, as scripts and people use it.

mod assignments;
mod battlesnake;
mod bots;
mod check;
mod classes;
mod compare;
mod dir;
mod function_bots;
mod generate;
mod grade;
mod releases;
mod replay;
mod run;
mod sandbox;
mod sharing;
mod show;
mod tournament;
mod usage;
