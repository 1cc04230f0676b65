//! Runs cargo-fuzz on each target, seeded with the project's own levels and replays.

use std::fs;

use crate::programs::{cargo, passes, target};

/// Each target, with the folders of its seed inputs.
const TARGETS: [(&str, &str); 12] = [
    ("snake", "crates/snake/tests/cases"),
    ("room", "crates/vacuum/tests/cases"),
    ("workshop", "crates/workshop/src/levels"),
    ("arena", "crates/snake/src/versus/arenas"),
    ("sheet", "fuzz/seeds/sheet"),
    ("roster", "fuzz/seeds/roster"),
    ("replay", "crates/arcade/tests/golden"),
    ("link", "fuzz/seeds/link"),
    ("backup", "fuzz/seeds/backup"),
    ("answer", "fuzz/seeds/answer"),
    ("battlesnake", "fuzz/seeds/battlesnake"),
    ("socket", "fuzz/seeds/socket"),
];

/// Fuzzes the named targets, or all of them. They reach no unsafe code of ours, so neither a
/// sanitizer nor nightly Rust is needed.
pub(crate) fn run(seconds: &str, names: &[String]) -> bool {
    let is_wanted =
        |(name, _): &(&str, _)| names.is_empty() || names.iter().any(|wanted| wanted == name);
    let survives = |(name, seeds): (&str, &str)| {
        let corpus = target().join("corpus").join(name);
        let mut fuzz = cargo(&format!("fuzz run --sanitizer none --debug-assertions {name}"));
        // With libFuzzer's default length control, a slow target's inputs stay short for many
        // minutes.
        fuzz.arg(&corpus).args([seeds, "--", "-timeout=10", "-max_len=8192", "-len_control=0"]);
        fs::create_dir_all(&corpus).is_ok()
            && passes(fuzz.arg(format!("-max_total_time={seconds}")))
    };
    let verdicts = Vec::from_iter(TARGETS.into_iter().filter(is_wanted).map(survives));
    !verdicts.is_empty() && !verdicts.contains(&false)
}
