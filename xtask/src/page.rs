//! Checks the browser's page, with Node and the system's Chromium.

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::programs::{baldosa, command, find, passes, root, skip};

const BROWSERS: [&str; 4] = ["chromium", "chromium-browser", "google-chrome", "chrome"];
const GET_NODE: &str = "Node.js 20 or later, with npm (https://nodejs.org)";
const GET_BROWSER: &str =
    "Chromium (on Debian, `apt install chromium`), or set CHROMIUM to a Chrome's path";

pub(crate) fn lint() -> bool {
    let Some(npm) = find(&["npm"]) else { return skip("the page's lints", GET_NODE) };
    install(&npm)
        && passes(&mut command(&npm, "exec --no -- biome ci --error-on-warnings"))
        && passes(&mut command(&npm, "exec --no -- tsc"))
        && passes(&mut command(&npm, "exec --no -- tsc --project tsconfig.starters.json"))
}

pub(crate) fn test(filter: &[String]) -> bool {
    let Some(npm) = find(&["npm"]) else { return skip("the browser tests", GET_NODE) };
    let Some(browser) = env::var_os("CHROMIUM").map(PathBuf::from).or_else(|| find(&BROWSERS))
    else {
        return skip("the browser tests", GET_BROWSER);
    };
    let Some(program) = baldosa("dev").filter(|_| install(&npm)) else { return false };
    let mut tests = command(&npm, "exec --no -- playwright test");
    if let Some(word) = filter.first().filter(|word| !word.starts_with('-')) {
        tests.args(["--pass-with-no-tests", "--grep", word]);
    }
    passes(tests.env("BALDOSA", program).env("CHROMIUM", browser))
}

/// Installs the npm tools, unless they were already installed from the same lock file.
fn install(npm: &Path) -> bool {
    let (lock, installed) = (root().join("package-lock.json"), root().join("node_modules/.lock"));
    fs::read(&installed).ok() == fs::read(&lock).ok()
        || passes(&mut command(npm, "ci --no-audit --no-fund")) && fs::copy(lock, installed).is_ok()
}
