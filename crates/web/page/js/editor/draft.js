// The level that is being edited: its text, its undo history, and the server's survey of it.

/** @import { Cell, Edit, Game, Survey } from "../protocol.js" */
import { readStorage, writeStorage } from "../prefs.js";
import { post, t, UserError } from "../server.js";
import { moved } from "./shapes.js";

/**
 * A text to put in the draft. It has a name, without an extension, only if it is another file's.
 * Renaming is therefore not part of the history, but undoing the opening of a file brings back
 * the earlier file's name.
 * @typedef {{name?: string, text: string}} Version
 */

/** Keystrokes that are this close together are undone as one change. */
const TYPING_MILLISECONDS = 1000;
/** The history is stored on every change, so the oldest versions are dropped beyond this size. */
const HISTORY_CHARACTERS = 500_000;

/**
 * Each tab keeps its own draft of each game. A new tab starts from the draft that changed last.
 * @param {Game} game
 * @returns {{now: Required<Version>, past: Version[], future: Version[]}}
 */
function load(game) {
  const key = `draft.${game.id}`;
  const stored = readStorage("sessionStorage", key) ?? readStorage("localStorage", key);
  const blank = { now: { name: t("untitled"), text: game.editor.blank }, past: [], future: [] };
  try {
    const history = { ...blank, ...JSON.parse(stored ?? "{}") };
    const isWellFormed = [history.now, ...history.past, ...history.future].every(
      ({ name = "", text }) => typeof name === "string" && typeof text === "string",
    );
    return isWellFormed && "name" in history.now ? history : blank;
  } catch {
    return blank;
  }
}

export class Draft {
  /**
   * The server's analysis of the text. It is out of date while a new one is being fetched.
   * @type {Survey | undefined}
   */
  survey;
  /**
   * The reason why the last change failed, if it did.
   * @type {string | null}
   */
  refusal = null;
  /** Whether the browser stored the last change. */
  isStored = true;
  /**
   * The values of the palette's fields.
   * @type {Record<string, string>}
   */
  choices = {};
  onChange = () => {};
  /** @type {(shift: Cell) => void} Called when a stroke has moved the board's top or left edge. */
  onShift = () => {};

  #history;
  /** Changes run one at a time, so that each one builds on the one before. */
  #queue = Promise.resolve();
  /** @type {Set<{cells: Cell[]}>} */
  #queuedStrokes = new Set();
  #isRefreshQueued = false;
  #typedAt = -Infinity;

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.#history = load(game);
  }

  get name() {
    return this.#history.now.name;
  }

  get text() {
    return this.#history.now.text;
  }

  /** The name without a repeated extension, or the default name if nothing else is left. */
  get baseName() {
    const extension = new RegExp(`\\.${this.game.editor.extension}$`, "i");
    // A file whose name begins with a dot would be hidden.
    const name = this.name
      .trim()
      .replace(extension, "")
      .replace(/^[.\s]+/, "");
    return name || t("untitled");
  }

  get fileName() {
    return `${this.baseName}.${this.game.editor.extension}`;
  }

  /** The cells of the strokes that the server has not answered yet. */
  get queuedCells() {
    return [...this.#queuedStrokes].flatMap((stroke) => stroke.cells);
  }

  get canUndo() {
    return this.#history.past.length > 0;
  }

  get canRedo() {
    return this.#history.future.length > 0;
  }

  /** Returns the draft in the form that the server accepts. */
  toWire() {
    return { game: this.game.id, name: this.fileName, text: this.text.toWellFormed() };
  }

  /** Resolves when every change requested so far has been applied to the text. */
  whenIdle() {
    return this.#queue;
  }

  /** @param {string} name */
  rename(name) {
    this.#history.now = { name, text: this.text };
    this.#store();
  }

  /** @param {string} text */
  type(text) {
    const [last, now] = [this.#typedAt, performance.now()];
    this.#commit({ text }, now - last < TYPING_MILLISECONDS);
    this.#typedAt = now;
    this.refresh();
  }

  /** @param {Version | (() => Promise<Version>)} version Later changes wait until it is fetched. */
  replace(version) {
    return this.#enqueue(async () => {
      this.#commit(typeof version === "function" ? await version() : version);
      return this.#fetchSurvey();
    });
  }

  /** @param {Edit} edit */
  edit(edit) {
    if (!("cells" in edit)) return this.#enqueue(() => this.#fetchSurvey(edit));
    this.#queuedStrokes.add(edit);
    return this.#enqueue(() =>
      this.#fetchSurvey(edit).finally(() => this.#queuedStrokes.delete(edit)),
    );
  }

  undo() {
    return this.#restore(this.#history.past, this.#history.future);
  }

  redo() {
    return this.#restore(this.#history.future, this.#history.past);
  }

  refresh() {
    if (this.#isRefreshQueued) return this.#queue;
    this.#isRefreshQueued = true;
    return this.#enqueue(() => {
      this.#isRefreshQueued = false;
      return this.#fetchSurvey();
    });
  }

  /**
   * Surveys the result of an edit, without changing the draft.
   * @param {Edit} [edit]
   * @returns {Promise<Survey>}
   */
  preview(edit) {
    return post("editor/survey", { draft: this.toWire(), choices: this.choices, edit });
  }

  /** @param {() => Promise<void>} step */
  #enqueue(step) {
    const onError = (/** @type {Error} */ error) => {
      if (!(error instanceof UserError)) reportError(error);
      this.refusal = error.message;
    };
    this.#queue = this.#queue
      .then(step)
      .catch(onError)
      .then(() => this.onChange())
      .catch(reportError);
    return this.#queue;
  }

  /**
   * @param {Edit} [edit]
   * @returns {Promise<void>}
   */
  async #fetchSurvey(edit) {
    const sentText = this.text;
    const survey = await this.preview(edit);
    // Text typed during the request wins. It has its own survey queued, so only an edit is retried.
    if (this.text !== sentText) return edit && this.#fetchSurvey(edit);
    if (edit && !survey.refusal) this.#commit({ text: survey.text });
    if (survey.shift.some(Boolean)) {
      for (const stroke of this.#queuedStrokes) stroke.cells = moved(stroke.cells, survey.shift);
      this.onShift(survey.shift);
    }
    [this.survey, this.refusal] = [{ ...survey, text: this.text }, survey.refusal];
  }

  /**
   * @param {Version[]} from
   * @param {Version[]} to
   */
  #restore(from, to) {
    return this.#enqueue(async () => {
      const version = from.pop();
      if (!version) return;
      to.push(this.#swapIn(version));
      this.#store();
      await this.#fetchSurvey();
    });
  }

  /**
   * @param {Version} version
   * @param {boolean} [mergesWithLast] Whether one undo also reverts the previous change.
   */
  #commit(version, mergesWithLast = false) {
    const { now, past, future } = this.#history;
    if (version.text === now.text && (version.name ?? now.name) === now.name) return;
    const previous = this.#swapIn(version);
    if (!mergesWithLast) past.push(previous);
    let characters = past.reduce((sum, { text }) => sum + text.length, 0);
    while (past.length > 1 && characters > HISTORY_CHARACTERS) {
      characters -= past.shift()?.text.length ?? 0;
    }
    future.length = 0;
    this.#store();
  }

  /**
   * @param {Version} version
   * @returns {Version} The version that reverses the change.
   */
  #swapIn({ name, text }) {
    const previous = this.#history.now;
    [this.#history.now, this.#typedAt] = [{ name: name ?? previous.name, text }, -Infinity];
    return name === undefined ? { text: previous.text } : previous;
  }

  #store() {
    const key = `draft.${this.game.id}`;
    const withoutHistory = JSON.stringify({ now: this.#history.now });
    const withHistory = JSON.stringify(this.#history);
    const save = (/** @type {Parameters<typeof writeStorage>[0]} */ storage) =>
      writeStorage(storage, key, withHistory) || writeStorage(storage, key, withoutHistory);
    save("localStorage");
    this.isStored = save("sessionStorage");
    this.onChange();
  }
}
