// Runs JavaScript's runner in the worker.

/** @import { Language, Tools } from "./start.js" */

const FILE = "bot.js";
const DEEPEST_SHOWN = 3;

/**
 * Shows a value much as Node's `console.log` does.
 * @param {unknown} value
 * @returns {string}
 */
function inspect(value, depth = 0) {
  if (typeof value === "string") return depth > 0 ? `'${value}'` : value;
  if (value === null || typeof value !== "object") return String(value);
  if (Symbol.for("nodejs.util.inspect.custom") in value || value instanceof Error)
    return `${value}`;
  if (depth === DEEPEST_SHOWN) return "…";
  const show = (/** @type {unknown} */ item) => inspect(item, depth + 1);
  if (Array.isArray(value)) return `[ ${value.map(show).join(", ")} ]`;
  if (value instanceof Set) return `Set { ${[...value].map(show).join(", ")} }`;
  if (value instanceof Map)
    return `Map { ${[...value].map((pair) => pair.map(show).join(" => ")).join(", ")} }`;
  const fields = Object.entries(value).map(([key, item]) => `${key}: ${show(item)}`);
  return `{ ${fields.join(", ")} }`;
}

/**
 * A browser tells the line of a syntax error only if nothing catches it. So the code is compiled in a
 * task of its own, and the error is given the form that Node gives it.
 * @param {string} body
 * @returns {Promise<Function>}
 */
function compile(body) {
  const listener = new AbortController();
  return new Promise((resolve, reject) => {
    const onError = (/** @type {ErrorEvent} */ event) => {
      event.preventDefault();
      const lines = body.trimEnd().split("\n");
      const number = Math.min(Math.max(event.lineno, 1), lines.length);
      const error = new SyntaxError(event.message.replace(/^.*?SyntaxError: /, ""));
      reject(
        Object.assign(error, { stack: `${FILE}:${number}\n${lines[number - 1]}\n^\n${error}` }),
      );
    };
    addEventListener("error", onError, { signal: listener.signal });
    // biome-ignore lint/security/noGlobalEval: this worker exists to run the student's code.
    const run = globalThis.eval;
    setTimeout(() =>
      resolve(run(`(function (module, exports) {${body}\n})\n//# sourceURL=${FILE}`)),
    );
  }).finally(() => listener.abort());
}

/**
 * @param {Tools} tools
 * @returns {Promise<Language>}
 */
export async function start({ files, load, print, ask }) {
  const { Runner } = await load("runner.mjs");
  /** @type {{print: (text: string) => void, answer: (line: unknown) => Promise<unknown>}} */
  let runner;
  const log = (/** @type {unknown[]} */ ...values) =>
    runner.print(`${values.map((value) => inspect(value)).join(" ")}\n`);
  Object.assign(console, { log, info: log, debug: log, warn: log, error: log, table: log });
  return {
    setSource(source) {
      files[FILE] = `${source}\n//# sourceURL=${FILE}`;
      runner = new Runner({
        source,
        compile,
        importAnew: () => load(FILE),
        ask: (/** @type {object} */ question) => JSON.parse(ask(JSON.stringify(question))),
        isOurs: (/** @type {string} */ frame) => !frame.includes(FILE),
        inspect,
        log: print,
      });
    },
    answer: async (line) => JSON.stringify(await runner.answer(JSON.parse(line))),
  };
}
