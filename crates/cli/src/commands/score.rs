//! `score`: scores a Workshop sheet.

use std::path::Path;

use baldosa_arcade::{Error, Sheet};
use baldosa_core::msg;
use baldosa_core::scene::Row;
use baldosa_host::files;
use serde_json::json;

use super::report::ROW_WIDTH;
use crate::console::{Console, Exit};

pub(super) fn score(path: &Path, json: bool, console: &mut Console) -> Result<(), Exit> {
    let text = if path == Path::new("-") {
        files::read_from(std::io::stdin(), path)
    } else {
        files::read(path)
    }?;
    let score = Sheet::read(&text)
        .map_err(|found| Error::invalid(&path.to_string_lossy(), &text, found))?
        .score();
    if json {
        return Ok(console.print_raw(json!({ "lines": score.lines_json(), "total": score.total }))?);
    }
    let rows = score.rows().into_iter().chain([Row::stat(msg!("total"), score.total)]);
    let lines: Vec<_> = rows.map(|row| console.painter().row(&row, ROW_WIDTH)).collect();
    Ok(console.print(lines)?)
}
