// The page's side of the engine's worker.

/** @import { ChannelListener, Transport } from "../transport.js" */
/** @import { StorageProblem } from "./database.js" */
/** @import { FromWorker, ToWorker } from "./worker.js" */
import { t } from "../server.js";

class EngineWorker {
  /** @type {(problem: StorageProblem) => void} */
  onStorage = () => {};

  #worker;
  #nextId = 0;
  #hasStopped = false;
  /** @type {Map<number, {resolve: (response: {status: number, json: string}) => void, reject: () => void}>} */
  #requests = new Map();
  /** @type {Map<number, ChannelListener>} */
  #listeners = new Map();

  /** @param {"main" | "proof"} name */
  constructor(name) {
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module", name });
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = () => this.stop();
  }

  /** @type {Transport["request"]} */
  async request(path, query, content) {
    const id = this.#nextId++;
    const body =
      typeof content === "string"
        ? new TextEncoder().encode(content)
        : content && new Uint8Array(await content.arrayBuffer());
    return new Promise((resolve, reject) => {
      this.#requests.set(id, { resolve, reject });
      this.#send({ kind: "request", id, path, query, body });
    });
  }

  /** @type {Transport["connect"]} */
  connect(code, query, identity, listener) {
    const id = this.#nextId++;
    this.#listeners.set(id, listener);
    this.#send({ kind: "connect", id, code, query, identity });
    return {
      send: (command) => this.#send({ kind: "command", id, command }),
      close: () => {
        this.#listeners.delete(id);
        this.#send({ kind: "disconnect", id });
      },
    };
  }

  /** Ends the worker, and fails whatever waits for it. */
  stop() {
    this.#hasStopped = true;
    this.#worker.terminate();
    for (const { reject } of this.#requests.values()) reject();
    this.#requests.clear();
    for (const { onMessage } of this.#listeners.values())
      onMessage({ closed: t("engine-stopped") });
  }

  /** @param {ToWorker} message */
  #send(message) {
    if (this.#hasStopped) queueMicrotask(() => this.stop());
    else this.#worker.postMessage(message);
  }

  /** @param {FromWorker} message */
  #receive(message) {
    if (message.kind === "stopped") this.stop();
    else if (message.kind === "storage") this.onStorage(message.problem);
    else if (message.kind === "message")
      this.#listeners.get(message.id)?.onMessage(message.message);
    else {
      this.#requests.get(message.id)?.resolve(message);
      this.#requests.delete(message.id);
    }
  }
}

/**
 * @param {(problem: StorageProblem) => void} onStorage
 * @returns {Transport}
 */
export function workerTransport(onStorage) {
  const main = Object.assign(new EngineWorker("main"), { onStorage });
  return {
    connect: (code, query, identity, listener) => main.connect(code, query, identity, listener),
    request(path, query, body) {
      if (path !== "editor/proof") return main.request(path, query, body);
      // A proof takes a worker of its own, so that editing and playing go on meanwhile.
      const proof = new EngineWorker("proof");
      return proof.request(path, query, body).finally(() => proof.stop());
    },
  };
}
