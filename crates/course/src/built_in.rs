//! The assignments that come with Baldosa. Their files are named `N-ID.toml`, and listed by name.

use baldosa_core::Diagnostics;
use include_dir::{Dir, include_dir};

use crate::Assignment;

static FOLDER: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assignments");

/// The id and the text of each.
fn files() -> impl Iterator<Item = (&'static str, &'static str)> {
    FOLDER.files().filter_map(|file| {
        let (_, id) = file.path().to_str()?.strip_suffix(".toml")?.split_once('-')?;
        Some((id, file.contents_utf8()?))
    })
}

impl Assignment {
    pub fn built_in_ids() -> impl Iterator<Item = &'static str> {
        files().map(|(id, _)| id)
    }

    pub fn built_in(id: &str) -> Option<Self> {
        let (_, text) = files().find(|(known, _)| known.eq_ignore_ascii_case(id))?;
        Some(Self::read(text, &mut Diagnostics::default()).expect("built-in assignments are valid"))
    }
}
