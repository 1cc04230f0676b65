// The level that is being made: its text, its history, and what the server says of it.

/** @import { Edit, Game, Survey } from "../protocol.js" */
import { recall, remember } from "../prefs.js";
import { post, Refusal, t } from "../server.js";

/** @typedef {{name: string, text: string}} Version The name has no extension. */

/** Keys that follow each other this closely are undone together. */
const TYPING_MILLISECONDS = 1000;
/** The history is stored on every change, so its oldest part goes beyond this. */
const HISTORY_CHARACTERS = 500_000;

/**
 * Each tab has its own draft of a game, and a new tab begins with the last one changed.
 * @param {Game} game
 * @returns {{now: Version, past: Version[], future: Version[]}}
 */
function load(game) {
  const key = `draft.${game.id}`;
  const kept = recall("sessionStorage", key) ?? recall("localStorage", key);
  const fresh = { now: { name: t("untitled"), text: game.editor.blank }, past: [], future: [] };
  try {
    const own = { ...fresh, ...JSON.parse(kept ?? "{}") };
    const isSound = [own.now, ...own.past, ...own.future].every(
      ({ name, text }) => typeof name === "string" && typeof text === "string",
    );
    return isSound ? own : fresh;
  } catch {
    return fresh;
  }
}

export class Draft {
  /**
   * Of the text, or of a slightly older one while a new survey is on its way.
   * @type {Survey | undefined}
   */
  survey;
  /**
   * Why the last thing asked for was not done.
   * @type {string | null}
   */
  refusal = null;
  /** Whether the browser stored the last change. */
  isKept = true;
  /**
   * The values of the palette's fields.
   * @type {Record<string, string>}
   */
  choices = {};
  onChange = () => {};

  #history;
  /** Changes wait their turn, so that each builds on the one before. */
  #queue = Promise.resolve();
  #surveyIsDue = false;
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
    const [name, ending] = [this.name.trim() || t("untitled"), `.${this.game.editor.extension}`];
    return name.toLowerCase().endsWith(ending) ? name : name + ending;
  }

  get canUndo() {
    return this.#history.past.length > 0;
  }

  get canRedo() {
    return this.#history.future.length > 0;
  }

  /** The draft as the server takes it. */
  toWire() {
    return { game: this.game.id, name: this.fileName, text: this.text.toWellFormed() };
  }

  /** Ends once every change asked for so far is in the text. */
  settled() {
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
    this.#become({ name: this.name, text }, now - last < TYPING_MILLISECONDS);
    this.#typedAt = now;
    this.refresh();
  }

  /** @param {Version | (() => Promise<Version>)} version Later changes wait until it is fetched. */
  replace(version) {
    return this.#inTurn(async () => {
      this.#become(typeof version === "function" ? await version() : version);
      return this.#ask();
    });
  }

  /** @param {Edit} edit */
  edit(edit) {
    return this.#inTurn(() => this.#ask(edit));
  }

  undo() {
    return this.#travel(this.#history.past, this.#history.future);
  }

  redo() {
    return this.#travel(this.#history.future, this.#history.past);
  }

  refresh() {
    if (this.#surveyIsDue) return this.#queue;
    this.#surveyIsDue = true;
    return this.#inTurn(() => {
      this.#surveyIsDue = false;
      return this.#ask();
    });
  }

  /**
   * What an edit would make of the draft.
   * @param {Edit} [edit]
   * @returns {Promise<Survey>}
   */
  foresee(edit) {
    return post("editor/survey", { draft: this.toWire(), choices: this.choices, edit });
  }

  /** @param {() => Promise<void>} step */
  #inTurn(step) {
    const mishap = (/** @type {Error} */ error) => {
      if (!(error instanceof Refusal)) reportError(error);
      this.refusal = error.message;
    };
    this.#queue = this.#queue
      .then(step)
      .catch(mishap)
      .then(() => this.onChange())
      .catch(reportError);
    return this.#queue;
  }

  /**
   * @param {Edit} [edit]
   * @returns {Promise<void>}
   */
  async #ask(edit) {
    const asked = this.text;
    const survey = await this.foresee(edit);
    // Keys typed meanwhile stand, and have asked for a survey of their own.
    if (this.text !== asked) return edit && this.#ask(edit);
    if (edit && !survey.refusal) this.#become({ name: this.name, text: survey.text });
    [this.survey, this.refusal] = [{ ...survey, text: this.text }, survey.refusal];
  }

  /**
   * @param {Version[]} from
   * @param {Version[]} to
   */
  #travel(from, to) {
    return this.#inTurn(async () => {
      const version = from.pop();
      if (!version) return;
      to.push(this.#history.now);
      [this.#history.now, this.#typedAt] = [version, -Infinity];
      this.#store();
      await this.#ask();
    });
  }

  /**
   * @param {Version} version
   * @param {boolean} [joinsLast] Whether one undo takes back this change and the one before.
   */
  #become(version, joinsLast = false) {
    const { now, past, future } = this.#history;
    if (version.text === now.text && version.name === now.name) return;
    if (!joinsLast) past.push(now);
    let characters = past.reduce((sum, { text }) => sum + text.length, 0);
    while (past.length > 1 && characters > HISTORY_CHARACTERS) {
      characters -= past.shift()?.text.length ?? 0;
    }
    future.length = 0;
    [this.#history.now, this.#typedAt] = [version, -Infinity];
    this.#store();
  }

  #store() {
    const [key, alone] = [`draft.${this.game.id}`, JSON.stringify({ now: this.#history.now })];
    const all = JSON.stringify(this.#history);
    const keep = (/** @type {Parameters<typeof remember>[0]} */ place) =>
      remember(place, key, all) || remember(place, key, alone);
    keep("localStorage");
    this.isKept = keep("sessionStorage");
    this.onChange();
  }
}
