//! The two fields that every version of Baldosa's JSON files has.

use baldosa_core::{Diagnostic, json};
use serde::Deserialize;

#[derive(Deserialize)]
struct Envelope {
    format: Option<String>,
    version: Option<u32>,
}

/// The file's version, or `None` if it is not in this `format`. A missing version counts as the
/// first, so that reading the whole file can name the missing key.
pub(crate) fn version(
    text: &str,
    format: &str,
    error_code: &'static str,
) -> Result<Option<u32>, Diagnostic> {
    let envelope: Envelope = json::read(text, error_code)?;
    let version = envelope.version.unwrap_or(1);
    Ok((envelope.format.as_deref() == Some(format) && version > 0).then_some(version))
}
