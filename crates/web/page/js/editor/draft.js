// The level that is being edited: its text, its undo history, and the server's survey of it.

/** @import { Edit, Game, Survey } from "../protocol.js" */
import { readStorage, writeStorage } from "../prefs.js";
import { post, t, UserError } from "../server.js";

/** @typedef {{name: string, text: string}} Version The name has no extension. */

/** Keystrokes that are this close together are undone as one change. */
const TYPING_MILLISECONDS = 1000;
/** The history is stored on every change, so the oldest versions are dropped beyond this size. */
const HISTORY_CHARACTERS = 500_000;

/**
 * Each tab keeps its own draft of each game. A new tab starts from the draft that changed last.
 * @param {Game} game
 * @returns {{now: Version, past: Version[], future: Version[]}}
 */
function load(game) {
  const key = `draft.${game.id}`;
  const stored = readStorage("sessionStorage", key) ?? readStorage("localStorage", key);
  const blank = { now: { name: t("untitled"), text: game.editor.blank }, past: [], future: [] };
  try {
    const history = { ...blank, ...JSON.parse(stored ?? "{}") };
    const isWellFormed = [history.now, ...history.past, ...history.future].every(
      ({ name, text }) => typeof name === "string" && typeof text === "string",
    );
    return isWellFormed ? history : blank;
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

  #history;
  /** Changes run one at a time, so that each one builds on the one before. */
  #queue = Promise.resolve();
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

  get fileName() {
    const [name, suffix] = [this.name.trim() || t("untitled"), `.${this.game.editor.extension}`];
    return name.toLowerCase().endsWith(suffix) ? name : name + suffix;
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
    this.#commit({ name: this.name, text }, now - last < TYPING_MILLISECONDS);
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
    return this.#enqueue(() => this.#fetchSurvey(edit));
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
    if (edit && !survey.refusal) this.#commit({ name: this.name, text: survey.text });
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
      to.push(this.#history.now);
      [this.#history.now, this.#typedAt] = [version, -Infinity];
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
    if (version.text === now.text && version.name === now.name) return;
    if (!mergesWithLast) past.push(now);
    let characters = past.reduce((sum, { text }) => sum + text.length, 0);
    while (past.length > 1 && characters > HISTORY_CHARACTERS) {
      characters -= past.shift()?.text.length ?? 0;
    }
    future.length = 0;
    [this.#history.now, this.#typedAt] = [version, -Infinity];
    this.#store();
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
