//! `check`: validates the files of levels and of assignments.

use std::path::Path;

use baldosa_arcade::proof::{Proof, ProofProgress, Trial};
use baldosa_arcade::{Error, FileDiagnostics, GameEntry, Level};
use baldosa_core::generator::Tuning;
use baldosa_core::scene::Color;
use baldosa_core::{Diagnostic, Finding, msg};
use baldosa_course::Assignment;
use baldosa_host::files;
use baldosa_paint::{Line, Span};
use serde_json::{Map, Value, json};

use crate::args::Check;
use crate::console::{Console, Exit, FAILED, GOOD, INVALID};
use crate::progress::Progress;

struct CheckedFile {
    /// `None` for an assignment.
    game: Option<GameEntry>,
    report: FileDiagnostics,
    /// What was inferred from a valid file.
    findings: Vec<Finding>,
    /// Set if a proof was asked for and the level is valid.
    proof: Option<Proof>,
}

/// A file that cannot be read does not keep the others from being checked.
pub(super) fn check(args: &Check, console: &mut Console) -> Result<(), Exit> {
    let game = args.as_game.as_deref().map(GameEntry::named).transpose()?;
    let mut status = 0;
    for file in args.path.iter().flat_map(|path| files_at(path)) {
        let outcome = file.and_then(|path| check_file(&path, game, args.prove));
        status = status.max(match outcome {
            Ok(checked) => {
                if args.json { print_json(&checked, console) } else { print(&checked, console) }?;
                if checked.report.diagnostics.has_errors() { INVALID } else { 0 }
            }
            Err(error) => console.report(error.into()).max(FAILED),
        });
    }
    Err(Exit::Status(status))
}

fn files_at(path: &Path) -> Vec<Result<std::path::PathBuf, Error>> {
    match path.is_dir().then(|| files::files_to_check(path)) {
        None => vec![Ok(path.to_owned())],
        Some(Ok(paths)) if paths.is_empty() => {
            vec![Err(Error::File(msg!("cli-empty-folder", path = path)))]
        }
        Some(Ok(paths)) => paths.into_iter().map(Ok).collect(),
        Some(Err(error)) => vec![Err(error)],
    }
}

fn check_file(path: &Path, game: Option<GameEntry>, prove: bool) -> Result<CheckedFile, Error> {
    let name = path.to_string_lossy();
    let text = match files::read(path) {
        Err(Error::Invalid(report)) => {
            let game = Some(game.unwrap_or_else(|| GameEntry::of_file(&name, "")));
            return Ok(CheckedFile { game, report: *report, findings: Vec::new(), proof: None });
        }
        other => other?,
    };
    if game.is_none() && Assignment::is_in(&text) {
        let mut report = FileDiagnostics { name: name.into(), text, ..FileDiagnostics::default() };
        Assignment::check(&report.text, &mut report.diagnostics);
        return Ok(CheckedFile { game: None, report, findings: Vec::new(), proof: None });
    }
    let game = game.unwrap_or_else(|| GameEntry::of_file(&name, &text));
    let (level, mut report) = Level::check(game, &name, &text);
    let findings = level.iter().flat_map(|level| level.reading.findings.clone()).collect();
    let proof = level
        .filter(|_| prove)
        .map(|level| baldosa_host::prove(&level, &Progress::new(Proof::games(&level))));
    proof.iter().flat_map(Proof::errors).for_each(|error| report.diagnostics.push(error));
    Ok(CheckedFile { game: Some(game), report, findings, proof })
}

fn print(
    CheckedFile { game, report, findings, proof }: &CheckedFile,
    console: &mut Console,
) -> std::io::Result<()> {
    let (result, color) = match (report.diagnostics.has_errors(), proof.is_some()) {
        (true, _) => (msg!("cli-invalid"), Color::BAD),
        (false, true) => (msg!("cli-proved"), GOOD),
        (false, false) => (msg!("cli-valid"), GOOD),
    };
    let file = console.translate(&msg!(
        "cli-file-of",
        name = report.name.as_str(),
        game = game.map_or_else(|| msg!("cli-assignment"), |game| game.message("name"))
    ));
    let summary = Line::from(format!("{file}: "))
        .and(Span::colored(console.translate(&result), color).bold());
    let summary_lines = (findings.iter().map(|finding| finding.message.clone()))
        .chain(proof.iter().flat_map(Proof::summary))
        .map(|line| Line::from(format!("  {}", console.translate(&line))));
    let lines = Vec::from_iter(
        console.diagnostic_lines(report).into_iter().chain([summary]).chain(summary_lines),
    );
    console.print(lines)
}

fn print_json(
    CheckedFile { game, report, findings, proof }: &CheckedFile,
    console: &mut Console,
) -> std::io::Result<()> {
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
            "message": console.translator.translate(&found.message),
            "line": line,
            "column": column,
            "cells": found.cells,
            "related": Vec::from_iter(related),
        })
    };
    let mut line = json!({
        "file": report.name,
        "game": game.map(|game| game.about.id),
        "valid": !report.diagnostics.has_errors(),
        "diagnostics": Vec::from_iter(report.diagnostics.iter().map(diagnostic)),
        "omitted": report.diagnostics.omitted(),
    });
    for finding in findings {
        line[finding.key] = finding.value.into();
    }
    if let Some(proof) = proof {
        line["proof"] = proof_json(proof);
    }
    console.print_raw(line)
}

fn proof_json(proof: &Proof) -> Value {
    let trial = |trial: &Trial| {
        let median = trial.median.as_ref();
        json!({
            "players": trial.players,
            "wins": trial.wins,
            "lost_seeds": trial.lost_seeds,
            "score": median.map(|median| median.score),
            "ticks": median.map(|median| median.ticks),
            "milliseconds": median.map(|median| median.time.as_millis() as u64),
        })
    };
    let suggested = proof.tuning.as_ref().map(|Tuning { seconds, stars }| {
        let stars = stars.iter().map(|(players, scores)| (players.to_string(), json!(scores)));
        json!({ "seconds": seconds, "stars": Map::from_iter(stars) })
    });
    let trials = Value::from_iter(proof.trials.iter().map(trial));
    json!({ "bot": proof.bot, "trials": trials, "suggested": suggested })
}

impl ProofProgress for Progress {
    fn game_played(&self) {
        self.advance();
    }
}
