// The handout, one step at a time, with each step's mark.

/** @import { Handout, Node, StepResult } from "../protocol.js" */
import { button, h, render } from "../dom.js";
import { icon } from "../icons.js";
import { t } from "../server.js";

/** The page before the first step. */
const INTRODUCTION = -1;

/** @param {number} mark */
export function formatMark(mark) {
  return mark.toLocaleString(document.documentElement.lang, { maximumFractionDigits: 2 });
}

/**
 * @param {Node} node
 * @returns {HTMLElement | string}
 */
function build(node) {
  if (typeof node === "string") return node;
  return h(/** @type {"span"} */ (node.tag), {}, node.children.map(build));
}

export class HandoutView {
  #tabs = h("nav", { class: "steps", "aria-label": t("steps") });
  #text = h("article", { tabindex: 0 });
  element = h("section", { class: "handout" }, this.#tabs, this.#text);
  #onChoose;

  /** @param {(step: number) => void} onChoose */
  constructor(onChoose) {
    this.#onChoose = onChoose;
  }

  /**
   * @param {Handout} handout
   * @param {number} current
   */
  showText({ intro, steps }, current) {
    const step = steps[current];
    const label = step ? t("next-step") : t("first-step");
    render(
      this.#text,
      h("h2", {}, step ? `${current + 1}. ${step.title}` : t("introduction")),
      (step?.text ?? intro).map(build),
      steps[current + 1] && button([label, icon("forward")], () => this.#onChoose(current + 1)),
    );
    this.#text.scrollTo(0, 0);
  }

  /**
   * @param {Handout} handout
   * @param {number} current
   * @param {(StepResult | undefined)[]} results
   */
  showTabs({ steps }, current, results) {
    const hadFocus = this.#tabs.contains(document.activeElement);
    const tab = (/** @type {number} */ index, /** @type {string} */ name) => {
      const result = results[index];
      const sign = result && icon(result.failure ? "close" : "check");
      const mark = result ? ` · ${formatMark(result.mark)}/${steps[index].points}` : "";
      return button(
        [index === INTRODUCTION ? name : String(index + 1), sign],
        () => this.#onChoose(index),
        {
          class: result && (result.failure ? "failed" : "passed"),
          title: name + mark,
          "aria-label": name + mark,
          "aria-current": index === current && "step",
        },
      );
    };
    const tabs = steps.map(({ title }, index) => tab(index, `${index + 1}. ${title}`));
    render(this.#tabs, tab(INTRODUCTION, t("introduction")), tabs);
    if (hadFocus) /** @type {HTMLElement} */ (this.#tabs.children[current + 1]).focus();
  }
}
