// The worker that runs a student's code. It can fetch nothing, so the page sends it every file.
//
// It is a classic script, because Chromium starts no module worker in a frame that has no origin.

/**
 * @typedef {Record<string, string | ArrayBuffer>} Files
 * @typedef {object} Tools What a language's module is given.
 * @property {Files} files
 * @property {(name: string) => Promise<any>} load Imports one of the files.
 * @property {(text: string) => void} print
 * @property {(question: string) => string} ask Answers a call of `successors`.
 * @typedef {object} Language
 * @property {(source: string) => void} setSource
 * @property {(line: string) => string | Promise<string>} answer
 */

/** The page gets no more than this many characters of prints for one answer. */
const MOST_PRINTED = 8000;

/**
 * Makes an address for a module, and for each that it imports.
 * @param {Files} files
 * @param {string} name
 * @returns {string}
 */
function moduleUrl(files, name) {
  const link = (/** @type {string} */ whole, /** @type {string} */ other) =>
    Object.hasOwn(files, other) ? `from "${moduleUrl(files, other)}"` : whole;
  const file = files[name];
  const text = typeof file === "string" ? file.replace(/from "\.\/(.*?)"/g, link) : file;
  return URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
}

/** @param {MessagePort} port */
function serve(port) {
  /** @type {Language} */
  let language;
  /** @type {{successors: string[], mostNodes: number}} */
  let search;
  /** @type {string[]} */
  let lines = [];
  let printed = 0;

  // A print is sent at once, so that those before an endless loop are seen.
  const print = (/** @type {string} */ text) => {
    if (printed < MOST_PRINTED) port.postMessage({ print: text.slice(0, MOST_PRINTED - printed) });
    printed += text.length;
  };
  // The code cannot wait for the grader here, so the grader is told afterwards what it asked.
  const ask = (/** @type {string} */ question) => {
    if (lines.push(question) <= search.mostNodes)
      return search.successors[JSON.parse(question).expand];
    port.postMessage({ lines, isStuck: true });
    port.close();
    throw new RangeError("too many nodes");
  };
  const handle = async (/** @type {any} */ message) => {
    [lines, printed, search] = [[], 0, message.search];
    if (message.files) {
      const { files } = message;
      const load = (/** @type {string} */ name) => import(moduleUrl(files, name));
      language = await (await load("language.js")).start({ files, load, print, ask });
    } else if (message.line) lines.push(await language.answer(message.line));
    else language.setSource(message.source);
    return { lines };
  };
  port.onmessage = async ({ data }) =>
    port.postMessage(await handle(data).catch((error) => ({ crash: String(error) })));
}

addEventListener("message", ({ ports }) => serve(ports[0]), { once: true });
