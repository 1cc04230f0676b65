// Runs the engine off the page's thread. It answers requests, and plays its rooms' ticks on time.

/** @import { Command, Identity, RoomMessage } from "../protocol.js" */
/** @import { StorageProblem } from "./database.js" */
import { Database } from "./database.js";
import init, { Engine } from "./engine.js";

/**
 * @typedef {{kind: "request", id: number, path: string, query: string, body?: Uint8Array}
 *   | {kind: "connect", id: number, code: string, query: string, identity: Identity}
 *   | {kind: "command", id: number, command: Command}
 *   | {kind: "disconnect", id: number}} ToWorker
 * @typedef {{kind: "response", id: number, status: number, json: string}
 *   | {kind: "message", id: number, message: RoomMessage}
 *   | {kind: "storage", problem: StorageProblem}
 *   | {kind: "stopped"}} FromWorker
 */

/** @type {(message: FromWorker) => void} */
const tell = (message) => postMessage(message);

/** @type {Engine} */
let engine;
/**
 * It is undefined in the worker that runs a proof, which saves nothing.
 * @type {Database | undefined}
 */
let database;
let timer = 0;

async function start() {
  // It is loaded as bytes, because not every file server knows the type of a `.wasm` file.
  const module = await fetch(new URL("engine_bg.wasm", import.meta.url));
  await init({ module_or_path: await module.arrayBuffer() });
  engine = Engine.start();
  if (self.name === "proof") return;
  database = new Database(
    (key, value) => engine.loadRecord(key, value),
    (problem) => tell({ kind: "storage", problem }),
  );
  await database.load();
}

/** Resolves when whatever has changed is stored. */
async function advance() {
  clearTimeout(timer);
  const wait = engine.advance();
  if (wait !== undefined) timer = setTimeout(() => advance().catch(stop), Math.ceil(wait));
  for (const [id, message] of JSON.parse(engine.takeMessages()))
    tell({ kind: "message", id, message });
  const records = JSON.parse(engine.takeRecords());
  if (records.length > 0) await database?.write(records);
}

/** @param {ToWorker} message */
async function handle(message) {
  const { kind, id } = message;
  if (kind === "request") {
    const response = engine.answer(message.path, message.query, message.body);
    const { status, json } = response;
    response.free();
    await advance();
    return tell({ kind: "response", id, status, json });
  }
  if (kind === "connect")
    engine.connect(id, message.code, message.query, JSON.stringify(message.identity));
  else if (kind === "command") engine.command(id, JSON.stringify(message.command));
  else engine.disconnect(id);
  await advance();
}

/**
 * After an error, the engine's memory cannot be trusted.
 * @param {unknown} error
 */
function stop(error) {
  console.error(error);
  tell({ kind: "stopped" });
  close();
}

const started = start();
addEventListener("message", ({ data }) => started.then(() => handle(data)).catch(stop));
