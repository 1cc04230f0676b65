//! Finds a Rust toolchain that can build for another platform.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::programs::{command, target};

pub(crate) const WASM: &str = "wasm32-unknown-unknown";
pub(crate) const WINDOWS: &str = "x86_64-pc-windows-gnu";

/// `CROSS_TOOLCHAIN` may name another toolchain's folder, for when rustup cannot add a target.
fn tool(name: &str) -> PathBuf {
    let folder = env::var_os("CROSS_TOOLCHAIN").map(|root| Path::new(&root).join("bin"));
    folder.unwrap_or_default().join(name)
}

fn rustc_folder(words: &str) -> Option<PathBuf> {
    let output = command(tool("rustc"), &format!("--print {words}")).output().ok()?;
    Some(PathBuf::from(String::from_utf8_lossy(&output.stdout).trim())).filter(|path| path.is_dir())
}

pub(crate) fn has_target(triple: &str) -> bool {
    rustc_folder(&format!("target-libdir --target {triple}")).is_some()
}

pub(crate) fn how_to_get(triple: &str) -> String {
    format!("the target (`rustup target add {triple}`)")
}

/// Where the builds for a target go.
pub(crate) fn output(triple: &str) -> PathBuf {
    target().join("cross").join(triple)
}

/// A Cargo command for a target. If the toolchain lacks that, rustup is asked for it, and failing
/// that the standard library is compiled from its sources.
pub(crate) fn cargo(triple: &str, words: &str) -> Option<Command> {
    if !has_target(triple) && env::var_os("CROSS_TOOLCHAIN").is_none() {
        command("rustup", &format!("target add {triple}")).status().ok();
    }
    let mut cargo = command(tool("cargo"), &format!("{words} --locked --target {triple}"));
    cargo.env("RUSTC", tool("rustc")).env("CARGO_TARGET_DIR", target().join("cross"));
    if has_target(triple) {
        return Some(cargo);
    }
    if !rustc_folder("sysroot").is_some_and(|root| root.join("lib/rustlib/src").is_dir()) {
        eprintln!("{} cannot build this. Install {}.", tool("rustc").display(), how_to_get(triple));
        return None;
    }
    cargo.env("RUSTC_BOOTSTRAP", "1").arg("-Zbuild-std=std,panic_unwind");
    Some(cargo)
}
