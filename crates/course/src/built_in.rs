//! The assignments that come with Baldosa.

use baldosa_core::Diagnostics;

use crate::Assignment;

macro_rules! embed {
    ($($id:literal)*) => { [$(($id, include_str!(concat!("../assignments/", $id, ".toml")))),*] };
}

const FILES: [(&str, &str); 5] =
    embed!("vacuum-basics" "vacuum-search" "vacuum-explore" "snake-survive" "workshop-mate");

impl Assignment {
    pub fn built_in_ids() -> impl Iterator<Item = &'static str> {
        FILES.into_iter().map(|(id, _)| id)
    }

    pub fn built_in(id: &str) -> Option<Self> {
        let (_, text) = FILES.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(id))?;
        Some(Self::read(text, &mut Diagnostics::default()).expect("built-in assignments are valid"))
    }
}
