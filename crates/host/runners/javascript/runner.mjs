// Speaks the bot protocol for the file that it is given, which only defines `choose`.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { runInThisContext } from "node:vm";
import { Cell, VIEWS, View } from "./library.mjs";

// Baldosa explains these exit statuses, in the user's language.
const [NO_CHOOSE, NO_ACTION] = [65, 66];
const LONGEST_NOTE = 200;

const path = resolve(process.argv[2]);
const sendAnswer = process.stdout.write.bind(process.stdout);
let note = "";

// What is printed goes to the log, and into the tick's note.
process.stdout.write = (text) => {
  note += String(text).slice(0, LONGEST_NOTE - note.length);
  return process.stderr.write(text);
};

function takeNote() {
  const lines = note.replace(/\n$/, "").split("\n");
  note = "";
  return lines.join(" · ").toWellFormed();
}

/**
 * A `Math.random` that gives the same numbers whenever the game has the same seed. It is the linear
 * congruential generator of Numerical Recipes.
 * @param {number} state
 */
function seededRandom(state) {
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** Runs the bot's file, as a script or as a module, and returns its `choose`. */
async function load() {
  const [source, module] = [readFileSync(path, "utf8"), { exports: {} }];
  Object.assign(globalThis, { Cell, module, exports: module.exports });
  Object.assign(globalThis, { require: createRequire(path) });
  if (/^(import|export)\s/m.test(source)) return (await import(pathToFileURL(path).href)).choose;
  runInThisContext(source, { filename: path });
  return runInThisContext('typeof choose === "undefined" ? module.exports.choose : choose');
}

async function play() {
  let [start, choose] = /** @type {any[]} */ ([]);
  for await (const text of createInterface({ input: process.stdin })) {
    const line = JSON.parse(text);
    if (line.start) {
      start = line.start;
      Math.random = seededRandom(start.seed);
      choose = await load();
      if (typeof choose !== "function") return NO_CHOOSE;
    }
    if (line.end) break;
    const choice = await choose(new (VIEWS[start.game] ?? View)(line, start));
    if (choice === undefined || choice === null) return NO_ACTION;
    const action = (typeof choice === "string" ? choice : inspect(choice)).slice(0, 100);
    const answer = { tick: line.tick, action: action.toWellFormed(), note: takeNote() };
    sendAnswer(`${JSON.stringify(answer)}\n`);
  }
  return 0;
}

/**
 * Prints an error with only the bot's own calls.
 * @param {unknown} error
 */
function showError(error) {
  // Only Node's own report says where a module's syntax error is.
  if (error instanceof SyntaxError) throw error;
  const ownFolder = new URL(".", import.meta.url).href;
  const lines = (error instanceof Error ? `${error.stack}` : inspect(error)).split("\n");
  const isOurs = (/** @type {string} */ line) =>
    /^\s+at /.test(line) && (line.includes(ownFolder) || line.includes("node:"));
  console.error(lines.filter((line) => !isOurs(line)).join("\n"));
  return 1;
}

const status = await play().catch(showError);
process.stderr.write("", () => process.exit(status));
