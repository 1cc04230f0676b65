// The page's side of the worker that runs a student's code. Nothing that it sends is trusted.

/** @import { Answer, CheckPrompt, Handout } from "../protocol.js" */
/** @import { CodeLanguage } from "./work.js" */
import { h } from "../dom.js";
import { t, UserError } from "../server.js";
import { loadPyodideFiles } from "./tools.js";

/** A browser is slower than the command line, and its clock counts other tabs' work too. */
const TIME_FACTOR = 3;
const START_MILLISECONDS = 120_000;

/** @typedef {{lines?: unknown[], isStuck?: boolean, crash?: unknown, isLate?: boolean}} Reply */

/** @param {string} path */
async function fetchText(path) {
  const response = await fetch(new URL(path, import.meta.url)).catch(() => {
    throw new UserError(t("offline"));
  });
  return response.text();
}

export class Program {
  /** @type {(text: string) => void} */
  onPrint = () => {};

  #language;
  #runner;
  /** @type {{frame: HTMLIFrameElement, port: MessagePort} | undefined} */
  #worker;
  /** @type {((reply: Reply) => void) | undefined} */
  #onReply;
  #millisecondsLeft = 0;

  /**
   * @param {CodeLanguage} language
   * @param {Handout["runner"]} runner
   */
  constructor(language, runner) {
    this.#language = language;
    this.#runner = runner;
  }

  /** Whether loading a source must first load Python. */
  get isSlowToLoad() {
    return this.#language === "python" && !this.#worker;
  }

  /**
   * @param {string} source
   * @param {AbortSignal} signal
   */
  async load(source, signal) {
    // JavaScript gets a new worker, so that no global is left from earlier code.
    if (this.#language === "javascript") this.stop();
    if (!this.#worker) await this.#start(signal);
    await this.#setUp({ source }, signal);
  }

  /**
   * @param {CheckPrompt} prompt
   * @returns {Promise<Answer>}
   */
  async answer({ line, seconds, search }) {
    if (seconds !== null) this.#millisecondsLeft = 1000 * seconds * TIME_FACTOR;
    const began = performance.now();
    const { lines, isStuck, crash, isLate } = await this.#send(
      { line, search },
      this.#millisecondsLeft,
    );
    this.#millisecondsLeft -= performance.now() - began;
    const hasLines = Array.isArray(lines) && lines.length > 0;
    if (isStuck || !hasLines) this.stop();
    if (hasLines) return { lines: lines.map((line) => String(line).toWellFormed()) };
    return isLate ? "timeout" : { crash: String(crash).slice(0, 2000).toWellFormed() };
  }

  /** Ends the worker, whatever it is doing. */
  stop() {
    this.#worker?.port.close();
    this.#worker?.frame.remove();
    this.#worker = undefined;
    this.#onReply?.({});
  }

  /** @param {AbortSignal} signal */
  async #start(signal) {
    const offline = () => Promise.reject(new UserError(t("python-offline")));
    const [start, language, pyodide] = await Promise.all([
      fetchText("worker/start.js"),
      fetchText(`worker/${this.#language}.js`),
      this.#language === "python" ? loadPyodideFiles().catch(offline) : {},
    ]);
    const frame = h("iframe", {
      src: new URL("../../sandbox.html", import.meta.url).href,
      hidden: true,
    });
    // It is outside the body, which each screen replaces.
    await new Promise((resolve) =>
      document.documentElement.appendChild(frame).addEventListener("load", resolve),
    );
    if (signal.aborted) frame.remove();
    signal.throwIfAborted();
    const { port1: port, port2 } = new MessageChannel();
    port.onmessage = ({ data }) =>
      data?.print ? this.onPrint(String(data.print)) : this.#onReply?.(Object(data));
    frame.contentWindow?.[0]?.postMessage(start, "*", [port2]);
    this.#worker = { frame, port };
    await this.#setUp({ files: { ...this.#runner, ...pyodide, "language.js": language } }, signal);
  }

  /**
   * @param {object} message
   * @param {AbortSignal} signal
   */
  async #setUp(message, signal) {
    const { lines, crash } = await this.#send(message, START_MILLISECONDS);
    signal.throwIfAborted();
    if (lines) return;
    this.stop();
    throw new UserError(t("cannot-run", { cause: String(crash ?? "timeout") }));
  }

  /**
   * @param {object} message
   * @param {number} milliseconds
   * @returns {Promise<Reply>}
   */
  #send(message, milliseconds) {
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.#onReply?.({ isLate: true }), milliseconds);
      this.#onReply = (reply) => {
        clearTimeout(timer);
        this.#onReply = undefined;
        resolve(reply);
      };
      if (this.#worker) this.#worker.port.postMessage(message);
      else this.#onReply({});
    });
  }
}
