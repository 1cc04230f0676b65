//! A level, a replay or a challenge, packed into the fragment of a web address.
//!
//! The fragment is `#/link/VERSION.DATA.end`. In version 1, `DATA` is a [`Link`] as JSON,
//! compressed with zlib and written in base64url. The last word shows that nothing was cut off.

use baldosa_core::{Message, json, msg};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};

use crate::{Challenge, Replay};

const START: &str = "#/link/";
const END: &str = ".end";
const VERSION: u32 = 1;
/// With an address and a command before it, this still fits on a Windows command line.
const LONGEST_FRAGMENT: usize = 7_500;
const LONGEST_JSON: usize = 256 << 10;
const BEST_COMPRESSION: u8 = 9;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Link {
    /// It need not be valid.
    Level {
        game: String,
        name: String,
        text: String,
    },
    Replay(Replay),
    Challenge(Challenge),
}

impl Link {
    /// Whether `text` is meant as a link, and not as the name of a game or a file.
    pub fn is_in(text: &str) -> bool {
        unwrapped(text).contains(START)
            || text.starts_with("http://")
            || text.starts_with("https://")
    }

    /// The fragment, from its `#`. It is `None` if this is too long for a link.
    pub fn fragment(&self) -> Option<String> {
        let json = serde_json::to_vec(self).expect("a link is plain data");
        let json = Some(json).filter(|json| json.len() <= LONGEST_JSON)?;
        let data = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&json, BEST_COMPRESSION));
        Some(format!("{START}{VERSION}.{data}{END}")).filter(|text| text.len() <= LONGEST_FRAGMENT)
    }

    /// Reads the link in a pasted text, and ignores whatever is around it.
    pub fn read(text: &str) -> Result<Self, Message> {
        let text = unwrapped(text);
        let (_, rest) = text.split_once(START).ok_or_else(|| msg!("not-a-link"))?;
        let rest = String::from_iter(rest.chars().take(LONGEST_FRAGMENT));
        let (version, after_version) = rest.split_once('.').ok_or_else(|| msg!("link-cut"))?;
        match version.parse::<u32>() {
            Ok(VERSION) => {}
            Ok(0) | Err(_) => return Err(msg!("link-damaged")),
            Ok(version) => return Err(msg!("newer-link", version = version, known = VERSION)),
        }
        let (data, _) = after_version.split_once(END).ok_or_else(|| match rest.len() {
            ..LONGEST_FRAGMENT => msg!("link-cut"),
            _ => msg!("link-too-long", characters = LONGEST_FRAGMENT),
        })?;
        let compressed = URL_SAFE_NO_PAD.decode(data).map_err(|_| msg!("link-damaged"))?;
        let json = decompress_to_vec_zlib_with_limit(&compressed, LONGEST_JSON);
        let json = json.map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => msg!("link-too-large", kib = LONGEST_JSON >> 10),
            _ => msg!("link-damaged"),
        })?;
        let json = String::from_utf8(json).map_err(|_| msg!("link-damaged"))?;
        json::read(&json, "invalid-link").map_err(|_| msg!("link-damaged"))
    }
}

/// Removes the line breaks and the quoting marks that an e-mail adds, also where a browser has
/// escaped them.
fn unwrapped(text: &str) -> String {
    let text = percent_decode_str(text).decode_utf8_lossy();
    text.chars().filter(|&c| !c.is_whitespace() && c != '>').collect()
}
