// Runs Python's runner in the worker, on Pyodide.

/** @import { Language, Tools } from "./start.js" */

/** Nothing is fetched from here: `fetch` is replaced. */
const FOLDER = "https://pyodide.invalid/";
const GLUE = `
import json, sys
sys.path.insert(0, "/runner")
from baldosa_runner import Runner

def start(ask):
    runner = Runner("bot.py", lambda question: json.loads(ask(json.dumps(question))))
    def answer(line):
        result = runner.answer(json.loads(line))
        sys.stderr.flush()
        return json.dumps(result)
    return answer

start
`;

/**
 * @param {Tools} tools
 * @returns {Promise<Language>}
 */
export async function start({ files, load, print, ask }) {
  globalThis.fetch = async (url) =>
    new Response(files[String(url).slice(FOLDER.length)], {
      headers: { "content-type": "application/wasm" },
    });
  // Pyodide refuses a classic worker, which it knows by this function.
  Object.assign(globalThis, { importScripts: undefined });
  const [{ loadPyodide }, module] = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map(load));
  const pyodide = await loadPyodide({
    indexURL: FOLDER,
    createPyodideModule: module.default,
    env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" },
    stdin: () => null,
  });
  const decoder = new TextDecoder();
  pyodide.setStderr({
    write(/** @type {Uint8Array} */ bytes) {
      print(decoder.decode(bytes, { stream: true }));
      return bytes.length;
    },
  });
  pyodide.FS.mkdir("/runner");
  for (const name of Object.keys(files).filter((name) => name.endsWith(".py")))
    pyodide.FS.writeFile(`/runner/${name}`, files[name]);
  return {
    setSource: (source) => pyodide.FS.writeFile("bot.py", source),
    answer: pyodide.runPython(GLUE)(ask),
  };
}
