// Pyodide and CodeMirror. They are large, so they load on first use, and a build may lack them.

/** @import * as CodeMirror from "../../../codemirror.js" */

const PYODIDE_FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
];
const EDITOR = "codemirror/editor.js";

/** @param {string} path */
function fetchTool(path) {
  // The site's service worker keeps what passes through it, and on a first visit it starts late.
  const workers = navigator.serviceWorker;
  if (workers && !workers.controller)
    workers.addEventListener("controllerchange", () => fetch(path).catch(() => {}), { once: true });
  return fetch(path);
}

/**
 * Resolves to "missing" if this build has no tools, and to "offline" if they cannot be reached.
 * @returns {Promise<typeof CodeMirror | "missing" | "offline">}
 */
export async function loadCodeMirror() {
  try {
    const response = await fetchTool(EDITOR);
    return response.ok ? await import(response.url) : "missing";
  } catch {
    return "offline";
  }
}

/** @returns {Promise<Record<string, ArrayBuffer>>} */
export async function loadPyodideFiles() {
  const load = async (/** @type {string} */ name) => {
    const response = await fetchTool(`pyodide/${name}`);
    if (!response.ok) throw new Error(response.statusText);
    return [name, await response.arrayBuffer()];
  };
  return Object.fromEntries(await Promise.all(PYODIDE_FILES.map(load)));
}
