//! `check`: validates level files.

use std::convert::Infallible;
use std::path::Path;

use baldosa_arcade::{Cabinet, Error, Faults, Level, MAX_TICKS, Match, Options, Stage, files};
use baldosa_core::scene::Color;
use baldosa_core::{Diagnostic, Message, msg};
use baldosa_lab::{Batch, Lab};
use baldosa_paint::{Line, Span};
use serde_json::json;

use crate::args::Check;
use crate::console::{Console, FAILED, INVALID, Stop};
use crate::progress::Progress;

const PROOF_SEEDS: u64 = 20;

/// A file that cannot be read does not keep the others from being checked.
pub(super) fn check(args: &Check, console: &mut Console) -> Result<(), Stop> {
    let game = args.as_game.as_deref().map(Cabinet::named).transpose()?;
    let mut status = 0;
    for file in args.path.iter().flat_map(|path| files_at(path)) {
        let outcome = file.and_then(|path| examine(&path, game, args.prove));
        status = status.max(match outcome {
            Ok((game, faults)) => {
                if args.json {
                    print_json(game, &faults, console)
                } else {
                    print(game, &faults, args.prove, console)
                }?;
                if faults.diagnostics.has_errors() { INVALID } else { 0 }
            }
            Err(error) => console.report(error.into()).max(FAILED),
        });
    }
    Err(Stop::Status(status))
}

fn files_at(path: &Path) -> Vec<Result<std::path::PathBuf, Error>> {
    match path.is_dir().then(|| files::level_files(path)) {
        None => vec![Ok(path.to_owned())],
        Some(Ok(paths)) if paths.is_empty() => {
            vec![Err(Error::File(msg!("cli-empty-folder", path = path)))]
        }
        Some(Ok(paths)) => paths.into_iter().map(Ok).collect(),
        Some(Err(error)) => vec![Err(error)],
    }
}

fn examine(path: &Path, game: Option<Cabinet>, prove: bool) -> Result<(Cabinet, Faults), Error> {
    let name = path.to_string_lossy();
    let text = match files::read(path) {
        Err(Error::Invalid(faults)) => {
            return Ok((game.unwrap_or_else(|| Cabinet::recognising(&name, "")), *faults));
        }
        other => other?,
    };
    let game = game.unwrap_or_else(|| Cabinet::recognising(&name, &text));
    let (level, mut faults) = Level::check(game, &name, &text);
    if let Some(level) = level.filter(|_| prove) {
        disproof(level)?.into_iter().for_each(|fault| faults.diagnostics.push(fault));
    }
    Ok((game, faults))
}

/// An error for each number of players with which the default bot does not win from every seed.
fn disproof(level: Level) -> Result<Vec<Diagnostic>, Error> {
    let (bot, crews, stage) =
        (level.game.about.default_bot, level.label().players, Stage::from(level));
    let (lab, progress) =
        (Lab::new(None), Progress::new(PROOF_SEEDS * crews.clone().count() as u64));
    let mut faults = Vec::new();
    for players in crews {
        let level = &stage.prepare(&Options { players: Some(players), ..Options::default() })?;
        let batch =
            Batch { level, seed: 0, episodes: PROOF_SEEDS, max_ticks: MAX_TICKS, record: false };
        let mut lost = Vec::new();
        let loss = |game: &Match| (!game.verdict().outcome.won).then_some(game.seed);
        let Ok(()) = lab.run(batch, loss, |seed| {
            lost.extend(seed);
            progress.advance();
            Ok::<_, Infallible>(())
        });
        if !lost.is_empty() {
            let message =
                msg!("cli-unproved", bot = bot, players = players, seeds = Message::list(lost));
            faults.push(Diagnostic::error("unproved", message));
        }
    }
    Ok(faults)
}

fn print(
    game: Cabinet,
    faults: &Faults,
    proved: bool,
    console: &mut Console,
) -> std::io::Result<()> {
    let (verdict, color) = match (faults.diagnostics.has_errors(), proved) {
        (true, _) => (msg!("cli-invalid"), Color::BAD),
        (false, true) => (msg!("cli-proved"), Color(0x3fa53f)),
        (false, false) => (msg!("cli-valid"), Color(0x3fa53f)),
    };
    let file =
        console.say(&msg!("cli-file-of", name = faults.name.as_str(), game = game.says("name")));
    let summary =
        Line::from(format!("{file}: ")).and(Span::colored(console.say(&verdict), color).bold());
    console.print(console.faults(faults).into_iter().chain([summary]))
}

fn print_json(game: Cabinet, faults: &Faults, console: &mut Console) -> std::io::Result<()> {
    let diagnostic = |found: &Diagnostic| {
        let (line, column) = found.spans.first().map_or((1, 1), |span| (span.line, span.column));
        let related = found
            .spans
            .iter()
            .skip(1)
            .map(|span| json!({ "line": span.line, "column": span.column }));
        json!({
            "severity": found.severity,
            "code": found.code,
            "message": console.translator.say(&found.message),
            "line": line,
            "column": column,
            "cells": found.cells,
            "related": Vec::from_iter(related),
        })
    };
    let line = json!({
        "file": faults.name,
        "game": game.about.id,
        "valid": !faults.diagnostics.has_errors(),
        "diagnostics": Vec::from_iter(faults.diagnostics.iter().map(diagnostic)),
        "omitted": faults.diagnostics.omitted(),
    });
    console.print_json(line)
}
