//! Builds Baldosa for Windows, and tests it under Wine.

use std::path::{Path, PathBuf};
use std::{env, fs, io, process};

use crate::page;
use crate::programs::{command, has_all, passes, root};
use crate::toolchain::{self, WINDOWS};

const C_COMPILER: &str = "x86_64-w64-mingw32-gcc";
/// The commands, what only Windows does, the golden replays, the store and the server.
const TESTS: &str = "-p baldosa -p baldosa-arcade -p baldosa-saves -p baldosa-web \
    --test commands --test windows --test golden --test store --test server";

/// Returns the program.
pub(crate) fn build_release() -> Option<PathBuf> {
    has_all(&[C_COMPILER]).then_some(())?;
    passes(&mut toolchain::cargo(WINDOWS, "build --release")?)
        .then(|| toolchain::output(WINDOWS).join("release/baldosa.exe"))
}

pub(crate) fn test() -> bool {
    // Wine's folder has a link to `/`, which tools that search the repository would follow.
    let folder = env::temp_dir().join(format!("baldosa-wine-{}", process::id()));
    let run = || {
        has_all(&[C_COMPILER, "wine"]).then_some(())?;
        let failure = |error: &io::Error| eprintln!("cannot set Wine up: {error}");
        let wine = set_up_wine(&folder).inspect_err(failure).ok()?;
        let mut tests = toolchain::cargo(WINDOWS, &format!("test --no-fail-fast {TESTS}"))?;
        // The snapshot tests would ask Cargo where they are, and Wine has no Cargo.
        tests.env("INSTA_WORKSPACE_ROOT", root());
        let passed = passes(tests.env("CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER", &wine));
        let (launcher, program) =
            (folder.join("baldosa"), toolchain::output(WINDOWS).join("debug/baldosa.exe"));
        write_script(
            &launcher,
            &format!(r#"exec "{}" "{}" "$@""#, wine.display(), program.display()),
        )
        .inspect_err(failure)
        .ok()?;
        Some(passed & page::test_served_game(&launcher))
    };
    let passed = run().unwrap_or(false);
    fs::remove_dir_all(&folder).ok();
    passed
}

/// Makes a Wine prefix of its own, and returns a script that runs a program in it.
fn set_up_wine(folder: &Path) -> io::Result<PathBuf> {
    let (script, prefix) = (folder.join("run"), folder.join("prefix"));
    fs::create_dir(folder)?;
    let settings = format!(r#"WINEPREFIX="{}" WINEDEBUG=-all LC_ALL=C.UTF-8"#, prefix.display());
    write_script(&script, &format!(r#"{settings} exec wine "$@""#))?;
    let library = prefix.join("drive_c/windows/system32/bcryptprimitives.dll");
    let is_ready = passes(&mut command(&script, "wineboot --init"))
        && (library.exists()
            || passes(
                command(C_COMPILER, "-shared -o")
                    .args([library, root().join("xtask/bcryptprimitives.c")])
                    .arg("-ladvapi32"),
            ));
    if is_ready { Ok(script) } else { Err(io::Error::other("a command failed")) }
}

fn write_script(path: &Path, line: &str) -> io::Result<()> {
    fs::write(path, format!("#!/bin/sh\n{line}\n"))?;
    command("chmod", "+x").arg(path).status().map(drop)
}
