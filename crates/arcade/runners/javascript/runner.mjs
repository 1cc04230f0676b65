// Answers the protocol's lines by calling a function of the bot's file.

import { Cell, gradedProblem, VIEWS, View } from "./library.mjs";

/**
 * What differs between Node and a browser.
 * @typedef {object} Platform
 * @property {(frame: string) => boolean} isOurs Whether a line of a stack trace is not the bot's.
 * @property {string} source
 * @property {(body: string) => Function | Promise<Function>} compile Makes a function of `module` and `exports`.
 * @property {() => Promise<any>} importAnew Runs the bot's file as a module.
 * @property {(question: object) => any} ask Sends the grader a question, and returns its answer.
 * @property {(value: unknown) => string} inspect
 * @property {(text: string) => void} log
 */

const [LONGEST_NOTE, LONGEST_ACTION, LONGEST_PATH] = [200, 24, 2000];
const [LONGEST_ERROR_LINE, MOST_ERROR_LINES] = [400, 14];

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

/**
 * The error's name and its calls, in the form that Node and Chromium give them.
 * @param {Error} error
 */
function stackOf(error) {
  const stack = error.stack ?? "";
  if (stack.includes(error.name)) return stack;
  return `${error}\n${stack.trimEnd().replace(/^(.*?)@(.*)$/gm, "    at $1 ($2)")}`;
}

export class Runner {
  #platform;
  #note = "";
  /** @type {any} */
  #start;
  /** @type {unknown} */
  #function;

  /** @param {Platform} platform */
  constructor(platform) {
    this.#platform = platform;
    Object.assign(globalThis, { Cell });
  }

  /**
   * What is printed goes to the log, and into the tick's note.
   * @param {string} text
   */
  print(text) {
    this.#note += text.slice(0, LONGEST_NOTE - this.#note.length);
    this.#platform.log(text);
  }

  /** @param {any} line */
  async answer(line) {
    try {
      if (line.start) {
        [this.#start, this.#note] = [line.start, ""];
        Math.random = seededRandom(line.start.seed);
        this.#function = await this.#load(line.start.function ?? "choose");
      }
      const call = this.#function;
      if (typeof call !== "function") return { error: "no-function" };
      const result = await call(this.#argument(line));
      if (result === undefined || result === null)
        return { error: "no-result", note: this.#takeNote() };
      return { ...this.#encode(result, line), note: this.#takeNote() };
    } catch (error) {
      return { error: "exception", log: this.#describe(error), note: this.#takeNote() };
    }
  }

  /**
   * Runs the bot's file anew, as a script or as a module, and returns one of its functions.
   * @param {string} name
   */
  async #load(name) {
    const [{ source, compile, importAnew }, module] = [this.#platform, { exports: {} }];
    if (/^(import|export)\s/m.test(source)) return (await importAnew())[name];
    const found = `typeof ${name} === "undefined" ? module.exports.${name} : ${name}`;
    // The source is compiled alone first, so that no syntax error points into the line that we add.
    await compile(source);
    return (await compile(`${source}\n;return ${found};`))(module, module.exports);
  }

  /** @param {any} line */
  #argument(line) {
    if (line.search) return gradedProblem(line.search, this.#platform.ask);
    return new (VIEWS[this.#start.game] ?? View)(line, this.#start);
  }

  /**
   * @param {unknown} result
   * @param {any} line
   */
  #encode(result, line) {
    const name = (/** @type {unknown} */ choice) =>
      (typeof choice === "string" ? choice : this.#platform.inspect(choice))
        .slice(0, LONGEST_ACTION)
        .toWellFormed();
    if (!line.search) return { tick: line.tick, action: name(result) };
    return { path: Array.isArray(result) ? result.slice(0, LONGEST_PATH + 1).map(name) : null };
  }

  #takeNote() {
    const lines = this.#note.replace(/\n$/, "").split("\n");
    this.#note = "";
    return lines.join(" · ").toWellFormed();
  }

  /**
   * An error with only the bot's own calls.
   * @param {unknown} error
   */
  #describe(error) {
    const text = error instanceof Error ? stackOf(error) : this.#platform.inspect(error);
    const isOurs = (/** @type {string} */ line) =>
      /^\s+at /.test(line) && this.#platform.isOurs(line);
    const lines = text.split("\n").filter((line) => !isOurs(line));
    const shown = lines.slice(0, MOST_ERROR_LINES).map((line) => line.slice(0, LONGEST_ERROR_LINE));
    return shown.join("\n").toWellFormed();
  }
}
