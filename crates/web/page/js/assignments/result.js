// What the last run of a step showed: its mark, why it failed, and its replay.

/** @import { Handout } from "../protocol.js" */
/** @import { Checked } from "./check.js" */
import { h, render } from "../dom.js";
import { t } from "../server.js";
import { formatMark } from "./handout.js";
import { replayView } from "./replay.js";

export class ResultView {
  #verdict = h("div", { class: "feedback", role: "status" });
  #stale = h("small", { hidden: true }, t("stale-mark"));
  #replay = h("div", {});
  element = h("section", { class: "result" }, this.#verdict, this.#stale, this.#replay);
  #shown = new AbortController();

  /** @param {string} text */
  showStatus(text) {
    this.clear();
    render(this.#verdict, h("p", { class: "muted" }, text));
  }

  /**
   * @param {Handout} handout
   * @param {number} index
   * @param {Checked} checked
   */
  async show({ game, steps }, index, checked) {
    this.clear();
    const [{ signal }, { title, points }] = [this.#shown, steps[index]];
    const { mark, passed, games, failure } = checked.result;
    render(
      this.#verdict,
      h(
        "h2",
        { class: failure ? "failed" : "passed" },
        `${failure ? "✘" : "✔"} ${index + 1}. ${title}`,
      ),
      h("p", {}, t("step-mark", { mark: formatMark(mark), points, passed, games })),
      failure && [
        h("p", { class: "problem" }, failure.message),
        failure.log.length > 0 && h("pre", {}, failure.log.join("\n")),
        failure.advice && h("p", { class: "advice" }, withCode(failure.advice)),
        h("small", {}, t("smallest-failure", { place: failure.place })),
      ],
    );
    const replay = await replayView(game, checked, signal);
    if (!signal.aborted) render(this.#replay, replay);
  }

  /** @param {boolean} isStale Whether the code has changed since the run that is shown. */
  set isStale(isStale) {
    this.#stale.hidden = !isStale;
  }

  /** It also closes the replay's room. */
  clear() {
    this.#shown.abort();
    this.#shown = new AbortController();
    this.isStale = false;
    render(this.#replay);
  }
}

/**
 * Advice marks code with backticks.
 * @param {string} text
 */
function withCode(text) {
  return text.split("`").map((part, index) => (index % 2 ? h("code", {}, part) : part));
}
