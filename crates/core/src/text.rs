//! Text as people save it: encodings, line ends and invisible characters.

use encoding_rs::{Encoding, WINDOWS_1252};

#[allow(deprecated)]
pub use crate::deprecated::{at_most, pasting_fault};
use crate::{Diagnostic, Message, Span, msg};

/// Decodes a file: UTF-8 or UTF-16 by its byte-order mark, else UTF-8, else Windows-1252.
/// Every line end becomes `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, Diagnostic> {
    let text = match (Encoding::for_bom(bytes), str::from_utf8(bytes)) {
        (Some((encoding, mark)), _) => encoding.decode_without_bom_handling(&bytes[mark..]).0,
        (None, Ok(text)) => text.into(),
        (None, Err(_)) => WINDOWS_1252.decode_without_bom_handling(bytes).0,
    };
    let text = match text.contains('\r') {
        true => text.replace("\r\n", "\n").replace('\r', "\n"),
        false => text.into_owned(),
    };
    match text.find('\0') {
        Some(at) => {
            Err(Diagnostic::error("not-text", msg!("not-text")).at(Span::of(&text, at..at)))
        }
        None => Ok(text),
    }
}

/// Refuses a text that is longer than `kib` KiB.
pub fn check_size(text: &str, kib: usize) -> Result<(), Diagnostic> {
    let refusal = || Diagnostic::error("too-large", msg!("text-too-large", kib = kib));
    if text.len() <= kib << 10 { Ok(()) } else { Err(refusal()) }
}

/// Explains a line that does not parse because it was pasted from a web page or a chat.
pub fn paste_error(line: &str) -> Option<Message> {
    if line.trim_start().starts_with("```") {
        return Some(msg!("pasted-fence"));
    }
    let odd = line.chars().find(|&c| !c.is_ascii() && is_blank(c) || "“”‘’".contains(c))?;
    Some(msg!("pasted-character", code = format!("U+{:04X}", odd as u32)))
}

/// Whether `c` takes no room, and so hides in text pasted from a page.
pub fn is_zero_width(c: char) -> bool {
    matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// Whether `c` is any kind of space.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || is_zero_width(c)
}

/// `text` with a visible sign for each character that a terminal would take as a command.
pub fn printable(text: &str) -> String {
    const CONTROL_PICTURES: u32 = 0x2400;
    let sign = |c: char| match c {
        '\0'..='\x1f' => char::from_u32(CONTROL_PICTURES + c as u32).unwrap_or('�'),
        '\x7f'..='\u{9f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '�',
        other => other,
    };
    text.chars().map(sign).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_and_line_end_reads_alike() {
        let files: [&[u8]; 5] = [
            "ñ\n·".as_bytes(),
            b"\xef\xbb\xbf\xc3\xb1\r\n\xc2\xb7",
            b"\xf1\r\xb7",
            b"\xff\xfe\xf1\0\n\0\xb7\0",
            b"\xfe\xff\0\xf1\0\n\0\xb7",
        ];
        for file in files {
            assert_eq!(decode(file).unwrap(), "ñ\n·");
        }
    }

    #[test]
    fn utf16_without_its_mark_is_named() {
        assert_eq!(decode(b"4\0,\0").unwrap_err().code, "not-text");
    }
}
