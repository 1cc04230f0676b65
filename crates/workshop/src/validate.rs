//! The ways to get a valid level, from text or from a description.

use baldosa_core::{Diagnostic, Diagnostics, msg};

use crate::level::{Level, LevelSpec, SourceMap, read_spec};
use crate::reachability;

impl Level {
    pub(crate) fn read(text: &str, found: &mut Diagnostics) -> Option<Self> {
        let (spec, source) = read_spec(text, found)?;
        check_all(spec, &source, found)
    }

    /// Reads a level that is safe to play, but perhaps impossible to complete.
    pub(crate) fn read_structure(text: &str, found: &mut Diagnostics) -> Option<Self> {
        let (spec, source) = read_spec(text, found)?;
        check_structure(spec, &source, found)
    }

    /// Returns the level that `spec` describes, if it has no errors and no warnings. Unlike the
    /// reader, this does not check the ranges of numbers or the size of the map.
    pub(crate) fn from_spec(spec: LevelSpec) -> Option<Self> {
        let (source, mut found) = (SourceMap::none(&spec), Diagnostics::default());
        check_all(spec, &source, &mut found).filter(|_| found.iter().next().is_none())
    }
}

fn check_all(spec: LevelSpec, source: &SourceMap, found: &mut Diagnostics) -> Option<Level> {
    let level = check_structure(spec, source, found)?;
    reachability::check(&level, source, found);
    (!found.has_errors()).then_some(level)
}

fn check_structure(spec: LevelSpec, source: &SourceMap, found: &mut Diagnostics) -> Option<Level> {
    let level = Level::build(spec, source, found);
    let (starts, crew) = (level.map.starts.len(), level.info.min_crew);
    // Another error may be the cause of a missing start.
    if starts < crew && !found.has_errors() {
        let message = msg!("workshop-too-few-starts", starts = starts, crew = crew);
        found.push(Diagnostic::error("too-few-starts", message).at(source.min_crew));
    }
    (!found.has_errors()).then_some(level)
}
