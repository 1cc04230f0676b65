//! Names the files that teachers give in place of a roster: workbooks, and zips of submissions.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use baldosa_arcade::Error;
use baldosa_core::{Diagnostic, msg};

const ZIP_SIGNATURES: [&[u8]; 2] = [b"PK\x03\x04", b"PK\x05\x06"];
const XLS_SIGNATURE: &[u8] = b"\xd0\xcf\x11\xe0";
/// Workbooks of Excel, LibreOffice and Numbers are zips, which hold one of these.
const WORKBOOK_MARKS: [&[u8]; 3] =
    [b"xl/workbook.", b"mimetypeapplication/vnd.oasis.opendocument.spreadsheet", b"Index/Tables/"];
const BYTES_SEARCHED: u64 = 1 << 20;

/// Explains a file that could not be read as text, if it is a workbook or a zip.
pub fn archive_error(path: &Path) -> Option<Error> {
    let mut bytes = Vec::new();
    // A pipe cannot be read a second time.
    let file = path.is_file().then(|| File::open(path))?.ok()?;
    file.take(BYTES_SEARCHED).read_to_end(&mut bytes).ok()?;
    let holds = |mark: &&[u8]| bytes.windows(mark.len()).any(|window| window == *mark);
    let is_zip = ZIP_SIGNATURES.iter().any(|signature| bytes.starts_with(signature));
    let is_workbook =
        bytes.starts_with(XLS_SIGNATURE) || is_zip && WORKBOOK_MARKS.iter().any(holds);
    let message = match (is_workbook, is_zip) {
        (true, _) => msg!("lab-roster-workbook"),
        (false, true) => msg!("lab-roster-zip"),
        (false, false) => return None,
    };
    Some(Error::invalid(&path.to_string_lossy(), "", Diagnostic::error("not-text", message)))
}
