//! Puts Pyodide and CodeMirror, from npm, among the page's files. The next build embeds them.

use std::path::Path;
use std::{fs, io};

use crate::files::fresh_folder;
use crate::page;
use crate::programs::{command, find, passes, root};

/// The page's folders that this writes.
pub(crate) const FOLDERS: [&str; 2] = ["codemirror", "pyodide"];
const PYODIDE_FILES: [&str; 5] = [
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
];
const PYODIDE_NOTICE: &str = "Pyodide is under the Mozilla Public License 2.0, and its source is at
https://github.com/pyodide/pyodide. It includes CPython, under the PSF License.
";
const EDITOR_SOURCE: &str = "crates/web/codemirror.js";

pub(crate) fn add() -> bool {
    let Some(npm) = find(&["npm"]) else {
        eprintln!("Install {}.", page::GET_NODE);
        return false;
    };
    page::install(&npm)
        && write(&npm).inspect_err(|error| eprintln!("cannot add the code tools: {error}")).is_ok()
}

fn write(npm: &Path) -> io::Result<()> {
    let [codemirror, pyodide] = FOLDERS.map(|folder| root().join("crates/web/page").join(folder));
    let (modules, editor) = (root().join("node_modules"), codemirror.join("editor.js"));
    // Writing them again would make Cargo build the server again.
    let changed = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    let sources = [EDITOR_SOURCE, "package-lock.json"].map(|file| changed(&root().join(file)));
    if pyodide.is_dir() && sources.iter().all(|source| *source < changed(&editor)) {
        return Ok(());
    }
    fresh_folder(&pyodide).and_then(|()| fresh_folder(&codemirror))?;
    for file in PYODIDE_FILES {
        fs::copy(modules.join("pyodide").join(file), pyodide.join(file))?;
    }
    fs::write(pyodide.join("NOTICE"), PYODIDE_NOTICE)?;
    fs::copy(modules.join("codemirror/LICENSE"), codemirror.join("LICENSE"))?;
    let mut bundle =
        command(npm, "exec --no -- esbuild --bundle --minify --format=esm --log-level=warning");
    match passes(bundle.arg(EDITOR_SOURCE).arg(format!("--outfile={}", editor.display()))) {
        true => Ok(()),
        false => Err(io::Error::other("the editor did not bundle")),
    }
}
