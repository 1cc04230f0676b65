// One assignment in one programming language: its handout, the code, and the runs of that code.

/** @import { Handout } from "../protocol.js" */
/** @import { Checked } from "./check.js" */
/** @import { loadCodeMirror } from "./tools.js" */
/** @import { CodeLanguage } from "./work.js" */
import { button, downloadFile, h, render } from "../dom.js";
import { icon } from "../icons.js";
import { t } from "../server.js";
import { checkStep } from "./check.js";
import { codeEditor } from "./code-editor.js";
import { formatMark, HandoutView } from "./handout.js";
import { Program } from "./program.js";
import { ResultView } from "./result.js";
import { codeKey, readWork, saveWork } from "./work.js";

/**
 * @typedef {object} Setup
 * @property {string} assignment Its id, or the text of its file.
 * @property {Handout} handout
 * @property {CodeLanguage} language
 * @property {Awaited<ReturnType<typeof loadCodeMirror>>} codeMirror
 * @property {AbortSignal} signal
 */

export class Workspace {
  total = h("b", { class: "total" });
  editor;
  elements;

  #setup;
  #program;
  #handout = new HandoutView((step) => this.#choose(step));
  #result = new ResultView();
  #buttons = h("div", { class: "button-row" });
  #unsaved = h("p", { class: "problem", role: "alert", hidden: true }, t("code-not-saved"));
  #source;
  #step;
  /** @type {((Checked & {source: string}) | undefined)[]} */
  #checked = [];
  /** @type {AbortController | undefined} */
  #run;

  /** @param {Setup} setup */
  constructor(setup) {
    const { handout, language, codeMirror, signal } = setup;
    const key = codeKey(handout.id, language);
    this.#setup = setup;
    this.#program = new Program(language, handout.runner);
    this.#source = readWork(key) ?? handout.starter;
    const step = handout.steps.findIndex(({ id }) => id === readWork(`step ${handout.id}`));
    this.#step = handout.intro.length > 0 ? step : Math.max(step, 0);
    const onChange = (/** @type {string} */ text) => {
      this.#source = text;
      this.#unsaved.hidden = saveWork(key, text);
      this.#showTotal();
    };
    this.editor = codeEditor(codeMirror, {
      language,
      text: this.#source,
      label: t("your-code"),
      onChange,
    });
    const code = h("section", { class: "code" }, this.#unsaved, this.editor.element, this.#buttons);
    this.elements = [this.#handout.element, code, this.#result.element];

    // Another tab's typing comes here too, so that neither overwrites the other with older code.
    addEventListener(
      "storage",
      () => {
        const saved = readWork(key);
        if (saved !== null && saved !== this.#source && !document.hasFocus())
          this.editor.replace(saved);
      },
      { signal },
    );
    addEventListener("keydown", (event) => this.#onKeyDown(event), { signal, capture: true });
    signal.addEventListener("abort", () => {
      this.#stop();
      this.#result.clear();
      this.editor.destroy();
    });
    this.#choose(this.#step);
  }

  download() {
    downloadFile(this.#setup.handout.file, this.#source);
  }

  /** @param {KeyboardEvent} event */
  #onKeyDown(event) {
    if (!(event.ctrlKey || event.metaKey) || !["Enter", "s"].includes(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    // The code is saved already, so Ctrl+S only keeps the browser from saving the page.
    if (event.key === "Enter" && !event.repeat) this.#check([this.#stepToRun]);
  }

  get #stepToRun() {
    return Math.max(this.#step, 0);
  }

  /** @param {number} step */
  #choose(step) {
    const { handout } = this.#setup;
    this.#step = step;
    saveWork(`step ${handout.id}`, handout.steps[step]?.id ?? "");
    this.#handout.showText(handout, step);
    this.#showState();
    if (!this.#run) this.#showResult();
  }

  #showResult() {
    const checked = this.#checked[this.#stepToRun];
    if (checked) this.#result.show(this.#setup.handout, this.#stepToRun, checked);
    else this.#result.showStatus(t("run-hint"));
    this.#showTotal();
  }

  #showState() {
    const { handout } = this.#setup;
    const results = Array.from(this.#checked, (checked) => checked?.result);
    this.#handout.showTabs(handout, this.#step, results);
    const hadFocus = this.#buttons.contains(document.activeElement);
    const [index, all] = [this.#stepToRun, [...handout.steps.keys()]];
    const run = [icon("play"), t("run-step", { number: index + 1 })];
    const buttons = this.#run
      ? [button([icon("block"), t("stop")], () => this.#stop())]
      : [
          button(run, () => this.#check([index]), { class: "primary" }),
          button([icon("check"), t("check-all")], () => this.#check(all)),
        ];
    render(this.#buttons, buttons);
    if (hadFocus) buttons[0].focus({ preventScroll: true });
  }

  /** There is a total only while every step's mark is for the code as it is. */
  #showTotal() {
    const { steps } = this.#setup.handout;
    const current = this.#checked.filter((checked) => checked?.source === this.#source);
    const mark = formatMark(current.reduce((sum, checked) => sum + (checked?.result.mark ?? 0), 0));
    const points = steps.reduce((sum, step) => sum + step.points, 0);
    render(this.total, current.length === steps.length && t("total-mark", { mark, points }));
    const shown = this.#run ? undefined : this.#checked[this.#stepToRun];
    this.#result.isStale = shown !== undefined && shown.source !== this.#source;
  }

  /** @param {number[]} indices */
  async #check(indices) {
    if (this.#run) return;
    this.#run = new AbortController();
    const [{ signal }, source] = [this.#run, this.#source];
    for (const index of indices) this.#checked[index] = undefined;
    this.#showState();
    this.#showTotal();
    try {
      for (const index of indices) {
        this.#checked[index] = { ...(await this.#checkOne(index, source, signal)), source };
        this.#showState();
      }
    } catch (error) {
      if (signal.aborted) return;
      this.#stop();
      throw error;
    }
    this.#run = undefined;
    const failed = indices.find((index) => this.#checked[index]?.result.failure);
    const isShown = indices.includes(this.#step) && (failed === undefined || indices.length === 1);
    if (isShown) {
      this.#showState();
      this.#showResult();
    } else this.#choose(failed ?? indices[0]);
    this.#result.element.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {number} index
   * @param {string} source
   * @param {AbortSignal} signal
   */
  async #checkOne(index, source, signal) {
    const { assignment, handout, language } = this.#setup;
    const { id, title } = handout.steps[index];
    if (this.#program.isSlowToLoad) this.#result.showStatus(t("loading-python"));
    await this.#program.load(source, signal);
    this.#result.showStatus(t("preparing"));
    const onGame = (/** @type {number} */ game, /** @type {number} */ games) =>
      this.#result.showStatus(t("playing-game", { step: title, game, games }));
    return checkStep({ assignment, step: id, language }, this.#program, onGame, signal);
  }

  #stop() {
    this.#run?.abort();
    this.#run = undefined;
    this.#program.stop();
    this.#result.showStatus(t("stopped"));
    this.#showState();
  }
}
