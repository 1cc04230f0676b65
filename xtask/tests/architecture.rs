//! The rules of `ARCHITECTURE.md` that the compiler does not check.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use cargo_metadata::DependencyKind::Development;
use cargo_metadata::camino::Utf8Path;
use cargo_metadata::{MetadataCommand, Package};

/// The layers of crates, lowest first. A crate may depend only on rows before its own.
const ROWS: [&[&str]; 7] = [
    &["core"],
    &["snake", "vacuum", "workshop", "coins"],
    &["arcade", "paint"],
    &["session", "course", "host"],
    &["api", "saves"],
    &["tui", "web", "lab", "gym"],
    &["cli", "python", "wasm"],
];
const GAMES: &[&str] = ROWS[1];

fn crates() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("crates")
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

fn row(name: &str) -> usize {
    ROWS.iter().position(|row| row.contains(&name)).unwrap_or_else(|| panic!("{name} has no row"))
}

/// Returns each crate under `crates/`, with the workspace crates that it depends on for any
/// platform.
fn dependencies() -> BTreeMap<String, Vec<String>> {
    let metadata = MetadataCommand::new().no_deps().exec().unwrap();
    let name = |folder: &Utf8Path| folder.file_name().unwrap().to_owned();
    let of_package = |package: &Package| {
        let folder = package.manifest_path.parent()?;
        let built_with = package.dependencies.iter().filter(|on| on.kind != Development);
        let ours = built_with.filter_map(|on| on.path.as_deref().map(name));
        folder.starts_with(crates()).then(|| (name(folder), ours.collect()))
    };
    metadata.packages.iter().filter_map(of_package).collect()
}

/// The lines of code under a folder, without comments and tests, each with its file.
fn code(folder: &Path) -> Vec<(PathBuf, String)> {
    let of_file = |path: PathBuf| {
        let text = fs::read_to_string(&path).unwrap();
        let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines().map(str::trim);
        let lines = lines.filter(|line| !line.starts_with(['/', '*']));
        lines.map(|line| (path.clone(), line.to_owned())).collect()
    };
    let is_code = |path: &Path| path.extension().is_some_and(|ext| ext == "rs" || ext == "js");
    let lines = entries(folder).flat_map(|path| match () {
        () if path.is_dir() => code(&path),
        () if is_code(&path) && !path.ends_with("tests.rs") => of_file(path),
        () => Vec::new(),
    });
    lines.collect()
}

fn forbid(folder: &str, words: &[&str]) {
    let lines = code(&crates().join(folder));
    assert!(!lines.is_empty(), "{folder}");
    for (path, line) in lines {
        let mut found = line.split(|c: char| !c.is_alphanumeric());
        assert!(!found.any(|word| words.contains(&word)), "{}: {line}", path.display());
    }
}

#[test]
fn a_crate_depends_only_on_rows_below_it() {
    let dependencies = dependencies();
    assert_eq!(dependencies.len(), ROWS.concat().len());
    for (name, needs) in dependencies {
        let name = name.as_str();
        assert_eq!(needs.is_empty(), row(name) == 0, "{name}");
        for need in needs {
            assert!(row(&need) < row(name), "{name} needs {need}");
            assert!(need != "saves" || name == "cli", "only cli links saves, not {name}");
            assert!(!GAMES.contains(&&*need) || name == "arcade", "{name} links the game {need}");
        }
    }
}

#[test]
fn rules_have_no_io_clock_thread_float_or_hash_order() {
    let impure = [
        "fs",
        "net",
        "process",
        "thread",
        "Instant",
        "SystemTime",
        "println",
        "eprintln",
        "f32",
        "f64",
        "HashMap",
        "HashSet",
    ];
    ROWS[..2].concat().iter().for_each(|name| forbid(&format!("{name}/src"), &impure));
}

/// I/O, clocks and threads would compile for a browser, and then fail at run time.
#[test]
fn what_runs_in_a_browser_has_no_io_clock_or_thread() {
    let (dependencies, mut reached) = (dependencies(), vec!["wasm".to_owned()]);
    while let Some(name) = reached.pop() {
        let native = ["fs", "net", "process", "thread", "Instant", "SystemTime", "UNIX_EPOCH"];
        forbid(&format!("{name}/src"), &native);
        reached.extend_from_slice(&dependencies[&name]);
    }
}

#[test]
fn no_front_end_names_a_game() {
    let names = [GAMES, &["versus", "Versus"]].concat();
    (ROWS[3..6].concat().iter())
        .chain(&["paint", "python", "wasm"])
        .for_each(|name| forbid(&format!("{name}/src"), &names));
    forbid("web/page/js", &names);
}
