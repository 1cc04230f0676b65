// What is known of the draft: its faults, and the proof if one was asked for.

/** @import { Cell, Diagnostic, Proof, Span, Survey } from "../protocol.js" */
/** @import { Draft } from "./draft.js" */
import { complain } from "../dialog.js";
import { button, fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { post, t } from "../server.js";
import { tryOut } from "./files.js";

export class Findings {
  element = h("section", { class: "findings", "aria-live": "polite" });
  /** @type {{text: string, result: Proof | null} | undefined} It has no result while it runs. */
  #proof;
  /** The server proves one level at a time. */
  #proving = Promise.resolve();
  #shown = "";
  #draft;
  #point;
  #select;

  /**
   * @param {Draft} draft
   * @param {(cells: Cell[]) => void} point
   * @param {(span: Span) => void} select
   */
  constructor(draft, point, select) {
    this.#draft = draft;
    this.#point = point;
    this.#select = select;
  }

  async prove() {
    const draft = this.#draft;
    await draft.settled();
    if (this.#proof?.text === draft.text && !this.#proof.result) return;
    /** @type {{text: string, result: Proof | null}} */
    const proof = { text: draft.text, result: null };
    const body = draft.toWire();
    this.#proof = proof;
    draft.onChange();
    const mishap = (/** @type {unknown} */ error) => {
      if (this.#proof === proof) this.#proof = undefined;
      complain(error);
    };
    this.#proving = this.#proving
      .then(async () => {
        if (this.#proof === proof) proof.result = await post("editor/proof", body);
      })
      .catch(mishap)
      .then(() => draft.onChange());
  }

  /**
   * @param {Survey | undefined} survey
   * @param {string | null} refusal
   */
  show(survey, refusal) {
    const { faults = [], omitted = 0, isValid = false } = survey ?? {};
    const proof = this.#proof?.text === survey?.text ? this.#proof : undefined;
    const problems = [refusal, !this.#draft.isKept && t("not-kept")];
    // A screen reader is told only what is new.
    const all = JSON.stringify([faults, omitted, !survey, isValid, proof, problems]);
    if (all === this.#shown) return;
    this.#shown = all;
    const verdict = isValid
      ? h("p", { class: "verdict good" }, icon("tick"), t("valid"))
      : h("p", { class: "verdict" }, t("invalid"));
    fill(
      this.element,
      problems.map((own) => own && h("p", { class: "problem", role: "alert" }, own)),
      proof ? this.#proofLines(proof.result) : survey && verdict,
      faults.map((fault) => this.#fault(fault)),
      omitted > 0 && h("p", { class: "quiet" }, t("more-faults", { count: omitted })),
    );
  }

  /** @param {Diagnostic} fault */
  #fault({ severity, message, spans, cells }) {
    const [span] = spans;
    // A quoted symbol at the start keeps its case.
    const sentence = message.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
    const parts = [
      h("span", {}, sentence),
      span && h("small", {}, t("at-line", { line: span[0] })),
    ];
    const own = button(parts, () => span && this.#select(span), { class: `fault ${severity}` });
    for (const kind of ["pointerenter", "focus"])
      own.addEventListener(kind, () => this.#point(cells));
    for (const kind of ["pointerleave", "blur"]) own.addEventListener(kind, () => this.#point([]));
    return own;
  }

  /** @param {Proof | null} proof */
  #proofLines(proof) {
    if (!proof) return h("p", { class: "verdict busy" }, icon("bot"), t("proving"));
    const [draft, { holds, lines, lost, tuned }] = [this.#draft, proof];
    return [
      h(
        "div",
        { class: holds ? "verdict good" : "verdict" },
        holds && icon("tick"),
        h("span", {}, holds ? t("proved") : t("unproved")),
        lost && button(t("watch-loss"), () => tryOut(draft, { people: 0, ...lost })),
        tuned && button(t("use-suggested"), () => draft.replace({ name: draft.name, text: tuned })),
      ),
      ...lines.map((line) => h("p", { class: "figures" }, line)),
    ];
  }
}
