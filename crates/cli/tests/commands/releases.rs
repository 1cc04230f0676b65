//! Files saved by each release must still open with nothing lost. Never change those files: add a
//! folder for each new release.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::dir::TestDir;

fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = Vec::from_iter(folder.read_dir().unwrap().map(|entry| entry.unwrap().path()));
    assert!(!entries.is_empty(), "{folder:?}");
    entries
}

/// Returns whether `now` contains everything in `then`. Objects may have gained fields.
fn holds(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (_, Value::Object(then)) => then.iter().all(|(key, value)| holds(&now[key], value)),
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| holds(now, then))
        }
        _ => now == then,
    }
}

#[test]
fn every_releases_store_replays_and_levels_open() {
    for release in entries(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases")) {
        let dir = TestDir::with(&[("home/.keep", "")]);
        let home = dir.0.path().join("home");
        fs::copy(release.join("baldosa.sqlite"), home.join("baldosa.sqlite")).unwrap();
        let then = fs::read_to_string(release.join("rankings.json")).unwrap();
        let is_whole =
            || holds(&dir.run("rankings --json").json()[0], &serde_json::from_str(&then).unwrap());
        assert!(is_whole(), "{release:?}, as it was");
        assert_eq!(baldosa_saves::Saves::open(Ok(home)).1, None);
        assert!(is_whole(), "{release:?}, once migrated");

        for (words, folder) in [("replay --verify", "replays"), ("check", "levels")] {
            for path in entries(&release.join(folder)) {
                assert!(
                    dir.command(words).arg(&path).output().unwrap().status.success(),
                    "{path:?}"
                );
            }
        }
    }
}
