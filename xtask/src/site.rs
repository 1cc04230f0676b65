//! Builds the static site: the page, the engine as WebAssembly, and what makes them an app.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::code_tools;
use crate::files::{copy_folder, files_in, fresh_folder, hex};
use crate::programs::{cargo, passes, root, target};
use crate::toolchain::{self, WASM};

/// This leaves out the code tools, which load only when they are used.
const MOST_GZIPPED_BYTES: usize = 2_000_000;

/// Returns the site's folder.
pub(crate) fn build() -> Option<PathBuf> {
    let site = target().join("site");
    code_tools::add().then_some(())?;
    write(&site).inspect_err(|error| eprintln!("cannot build the site: {error}")).ok()?;
    Some(site)
}

fn write(site: &Path) -> io::Result<()> {
    let (page, app) = (root().join("crates/web/page"), site.join("app"));
    fresh_folder(site)?;
    copy_folder(&root().join("crates/wasm/site"), site)?;
    copy_folder(&page, &app)?;
    // They keep their addresses from one version to the next, so that they are downloaded only once.
    let tools = target().join("site-tools");
    fresh_folder(&tools)?;
    code_tools::FOLDERS.iter().try_for_each(|name| fs::rename(app.join(name), tools.join(name)))?;
    if !build_engine(&app.join("js/site")) {
        return Err(io::Error::other("the engine did not compile"));
    }
    for file in files_in(&app)?.iter().filter(|file| file.ends_with(".d.ts")) {
        fs::remove_file(app.join(file))?;
    }

    let folder = format!("app-{}", &digest(site)?[..12]);
    let index =
        site_index(&take(&app.join("index.html"))?, &take(&site.join("head.html"))?, &folder);
    let files = Vec::from_iter(files_in(&app)?.iter().map(|file| format!("{folder}/{file}")));
    let version =
        json!({ "folder": folder, "page": index, "files": files, "tools": &digest(&tools)?[..12] });
    let script = site.join("service-worker.js");
    fs::write(&script, take(&script)?.replace(r#"JSON.parse("{}")"#, &version.to_string()))?;
    fs::write(site.join("index.html"), index)?;
    fs::rename(app, site.join(folder))?;

    let bytes = gzipped_bytes(site)?;
    code_tools::FOLDERS
        .iter()
        .try_for_each(|name| fs::rename(tools.join(name), site.join(name)))?;
    println!("{}: {bytes} bytes gzipped, of {MOST_GZIPPED_BYTES} allowed", site.display());
    if bytes < MOST_GZIPPED_BYTES { Ok(()) } else { Err(io::Error::other("it is too large")) }
}

/// Writes `engine.js` and `engine_bg.wasm` into `folder`.
fn build_engine(folder: &Path) -> bool {
    // Only this build asks for a `cdylib`, so that the native ones need not link one.
    let build = toolchain::cargo(WASM, "rustc -p baldosa-wasm --crate-type cdylib --profile site");
    let module = toolchain::output(WASM).join("site/baldosa_wasm.wasm");
    let mut bindgen = cargo("run --quiet --locked -p xtask --features bindgen --bin bindgen");
    build.is_some_and(|mut build| passes(&mut build)) && passes(bindgen.arg(module).arg(folder))
}

/// Reads a file and removes it.
fn take(path: &Path) -> io::Result<String> {
    fs::read_to_string(path).and_then(|text| fs::remove_file(path).map(|()| text))
}

/// The server's `index.html`, with its files in `folder`, and with what only the site has.
fn site_index(index: &str, head: &str, folder: &str) -> String {
    let script = |path| format!(r#"<script type="module" src="{path}"></script>"#);
    let main = script("js/main.js");
    index
        .replace(&main, &(script("js/site/main.js") + &main))
        .replace(r#" href=""#, &format!(r#" href="{folder}/"#))
        .replace("<title>", &format!("{head}<title>"))
        .replace(r#" src=""#, &format!(r#" src="{folder}/"#))
}

fn digest(folder: &Path) -> io::Result<String> {
    let mut digest = Sha256::new();
    for file in files_in(folder)? {
        digest.update(&file);
        digest.update(fs::read(folder.join(file))?);
    }
    Ok(hex(&digest.finalize()))
}

/// Each file is compressed apart, as a file server would.
fn gzipped_bytes(folder: &Path) -> io::Result<usize> {
    let size = |file: String| {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(&fs::read(folder.join(file))?)?;
        Ok(encoder.finish()?.len())
    };
    files_in(folder)?.into_iter().map(size).sum()
}
