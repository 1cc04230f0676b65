// Passes the protocol's lines between the pipes and the runner of the file that it is given.

import { readFileSync, readSync, writeSync } from "node:fs";
import { createRequire } from "node:module";
import { Writable } from "node:stream";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { compileFunction } from "node:vm";
import { Runner } from "./runner.mjs";

const [INPUT, OUTPUT, LOG] = [0, 1, 2];

const path = process.argv[2];
const [url, ownFolder] = [pathToFileURL(path).href, new URL(".", import.meta.url).href];
const chunk = Buffer.alloc(1 << 16);
let [unread, imports] = ["", 0];

/** It blocks, since `successors` must return its answer. At the end of the input, the program ends. */
function readLine() {
  while (!unread.includes("\n")) {
    const length = readSync(INPUT, chunk);
    if (length === 0) process.exit(0);
    // Baldosa's lines are ASCII.
    unread += chunk.toString("latin1", 0, length);
  }
  const end = unread.indexOf("\n");
  const line = unread.slice(0, end);
  unread = unread.slice(end + 1);
  return JSON.parse(line);
}

/** @param {object} answer */
function send(answer) {
  writeSync(OUTPUT, `${JSON.stringify(answer)}\n`);
}

/** @param {(text: string) => void} write */
function stream(write) {
  return new Writable({
    write(text, _encoding, done) {
      write(String(text));
      done();
    },
  });
}

const runner = new Runner({
  source: readFileSync(path, "utf8"),
  compile: (body) => compileFunction(body, ["module", "exports"], { filename: path }),
  importAnew: () =>
    import(`${url}?${imports++}`).catch((error) => {
      // Only Node's own report, as it exits, says where a module's syntax error is.
      if (error instanceof SyntaxError) return new Promise(() => Promise.reject(error));
      throw error;
    }),
  ask(question) {
    send(question);
    return readLine();
  },
  isOurs: (frame) => frame.includes(ownFolder) || frame.includes("node:"),
  inspect,
  log: (text) => writeSync(LOG, text),
});

// Opening the real streams would make their pipes non-blocking.
Object.defineProperties(process, {
  stdout: { value: stream((text) => runner.print(text)) },
  stderr: { value: stream((text) => writeSync(LOG, text)) },
});
Object.assign(globalThis, { require: createRequire(url) });

for (let line = readLine(); !line.end; line = readLine()) {
  const answer = await runner.answer(line);
  if ("log" in answer) writeSync(LOG, `${answer.log}\n`);
  send(answer);
}
process.exit(0);
