//! Checks that the API, and every crate that it depends on, compiles for a browser.

use std::env;
use std::path::{Path, PathBuf};

use crate::programs::{command, passes, skip, target};

const TARGET: &str = "wasm32-unknown-unknown";

/// `WASM_SYSROOT` may name another Rust toolchain, for when the usual one lacks the target.
pub(crate) fn check() -> bool {
    let bin = env::var_os("WASM_SYSROOT").map(|root| PathBuf::from(root).join("bin"));
    let [rustc, cargo] = ["rustc", "cargo"].map(|name| bin.clone().unwrap_or_default().join(name));
    let libraries = command(&rustc, &format!("--print target-libdir --target {TARGET}")).output();
    if !libraries.is_ok_and(|out| Path::new(String::from_utf8_lossy(&out.stdout).trim()).is_dir()) {
        return skip("the wasm check", &format!("the target (`rustup target add {TARGET}`)"));
    }
    let mut check = command(cargo, &format!("check --locked -p baldosa-api --target {TARGET}"));
    passes(check.env("RUSTC", rustc).env("CARGO_TARGET_DIR", target().join("wasm")))
}
