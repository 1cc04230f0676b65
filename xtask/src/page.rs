//! Checks the browser's page, with Node and the system's browsers.

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::programs::{baldosa, command, find, has_all, passes, root, skip};
use crate::site;
use crate::toolchain::{self, WASM};

const BROWSERS: [&str; 4] = ["chromium", "chromium-browser", "google-chrome", "chrome"];
pub(crate) const GET_NODE: &str = "Node.js 20 or later, with npm (https://nodejs.org)";
const GET_BROWSER: &str =
    "Chromium (on Debian, `apt install chromium`), or set CHROMIUM to a Chrome's path";

pub(crate) fn lint() -> bool {
    let Some(npm) = find(&["npm"]) else { return skip("the page's lints", GET_NODE) };
    install(&npm)
        && passes(&mut command(&npm, "exec --no -- biome ci --error-on-warnings"))
        && passes(&mut command(&npm, "exec --no -- tsc"))
        && passes(&mut command(&npm, "exec --no -- tsc --project tsconfig.starters.json"))
        && passes(&mut command(&npm, "exec --no -- tsc --project tsconfig.service-worker.json"))
}

/// With `are_slow`, it runs the tests that the usual run leaves out.
pub(crate) fn test(filter: &[String], are_slow: bool) -> bool {
    let Some(npm) = find(&["npm"]) else { return skip("the browser tests", GET_NODE) };
    let Some(browser) = chromium() else {
        return skip("the browser tests", GET_BROWSER);
    };
    let Some(program) = baldosa("dev").filter(|_| install(&npm)) else { return false };
    let mut tests = command(&npm, "exec --no -- playwright test");
    if are_slow {
        tests.env("SLOW", "1");
    }
    if let Some(word) = filter.first().filter(|word| !word.starts_with('-')) {
        tests.args(["--pass-with-no-tests", "--grep", word]);
    }
    // The site's tests run only if `SITE` is set.
    let is_site_ready = match toolchain::has_target(WASM) {
        true => site::build().map(|site| tests.env("SITE", site)).is_some(),
        false => skip("the static site", &toolchain::how_to_get(WASM)),
    };
    passes(tests.env("BALDOSA", program).env("CHROMIUM", browser)) && is_site_ready
}

/// Plays in Firefox and WebKit, on the site and under `serve`.
pub(crate) fn other_browsers() -> bool {
    let tools = ["npm", "xvfb-run", "xdotool", "setxkbmap", "geckodriver", "WebKitWebDriver"];
    if !has_all(&tools) || !find(&["npm"]).is_some_and(|npm| install(&npm)) {
        return false;
    }
    let Some((site, program)) = site::build().zip(baldosa("dev")) else { return false };
    let mut tests = command("xvfb-run", "--auto-servernum");
    // Without `-noreset`, the keyboard layout is forgotten whenever no program is on the screen.
    tests.args(["--server-args=-screen 0 1280x900x24 -noreset", "node", "--test-reporter=spec"]);
    tests.arg("crates/web/tests/webdriver/browsers.js");
    passes(tests.env("BALDOSA", program).env("SITE", site))
}

/// Measures the site in a Chromium that is slowed fourfold.
pub(crate) fn site_speed() -> bool {
    let Some((_, browser)) = node_and_chromium() else { return false };
    let mut script = command("node", "crates/web/tests/speed/site.js");
    site::build().is_some_and(|site| passes(script.env("SITE", site).env("CHROMIUM", browser)))
}

/// Plays a game in Chromium with a server that `launcher` starts, such as `wine baldosa.exe`.
pub(crate) fn test_served_game(launcher: &Path) -> bool {
    let Some((npm, browser)) = node_and_chromium() else { return false };
    let mut tests = command(&npm, "exec --no -- playwright test games.spec.js --grep Snake.eats");
    passes(tests.env("BALDOSA", launcher).env("CHROMIUM", browser))
}

/// Returns npm, with its tools installed, and the browser. It says what to install if one is missing.
fn node_and_chromium() -> Option<(PathBuf, PathBuf)> {
    let found = find(&["npm"]).zip(chromium());
    if found.is_none() {
        eprintln!("Install {GET_NODE}, and {GET_BROWSER}.");
    }
    found.filter(|(npm, _)| install(npm))
}

fn chromium() -> Option<PathBuf> {
    env::var_os("CHROMIUM").map(PathBuf::from).or_else(|| find(&BROWSERS))
}

/// Installs the npm tools, unless they were already installed from the same lock file.
pub(crate) fn install(npm: &Path) -> bool {
    let (lock, installed) = (root().join("package-lock.json"), root().join("node_modules/.lock"));
    // Another task may be installing them.
    let _turn = fs::File::create(root().join("target/npm.lock")).inspect(|file| drop(file.lock()));
    fs::read(&installed).ok() == fs::read(&lock).ok()
        || passes(&mut command(npm, "ci --no-audit --no-fund")) && fs::copy(lock, installed).is_ok()
}
