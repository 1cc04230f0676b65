// The panel that lists the draft's diagnostics, and the result of a proof if one was requested.

/** @import { Cell, Diagnostic, Proof, Span, Survey } from "../protocol.js" */
/** @import { Draft } from "./draft.js" */
import { button, h, render } from "../dom.js";
import { icon } from "../icons.js";
import { t } from "../server.js";
import { playtest } from "./files.js";
import { findProof, requestProof, whenProofsEnd } from "./proofs.js";

export class DiagnosticsPanel {
  element = h("section", { class: "diagnostics", "aria-live": "polite" });
  #shownKey = "";
  #draft;
  #highlight;
  #select;

  /**
   * @param {Draft} draft
   * @param {(cells: Cell[]) => void} highlight
   * @param {(span: Span) => void} select
   */
  constructor(draft, highlight, select) {
    this.#draft = draft;
    this.#highlight = highlight;
    this.#select = select;
    if (findProof(draft, draft.text)) whenProofsEnd().then(() => draft.onChange());
  }

  async prove() {
    const draft = this.#draft;
    await draft.whenIdle();
    requestProof(draft);
    // On a small screen the panel is far below the button.
    this.element.scrollIntoView({ block: "nearest" });
    draft.onChange();
    await whenProofsEnd();
    draft.onChange();
  }

  /**
   * @param {Survey | undefined} survey
   * @param {string | null} refusal
   */
  show(survey, refusal) {
    const { faults: diagnostics = [], omitted = 0, isValid = false } = survey ?? {};
    const proof = findProof(this.#draft, survey?.text);
    const problems = [refusal, !this.#draft.isStored && t("not-kept")];
    // The panel is rebuilt only when it changes, so that a screen reader does not repeat it.
    const key = JSON.stringify([diagnostics, omitted, !survey, isValid, proof, problems]);
    if (key === this.#shownKey) return;
    this.#shownKey = key;
    const verdict = isValid
      ? h("p", { class: "verdict passed" }, icon("check"), t("valid"))
      : h("p", { class: "verdict" }, t("invalid"));
    render(
      this.element,
      problems.map((problem) => problem && h("p", { class: "problem", role: "alert" }, problem)),
      proof ? this.#proofLines(proof.result) : survey && verdict,
      diagnostics.map((diagnostic) => this.#diagnosticButton(diagnostic)),
      omitted > 0 && h("p", { class: "muted" }, t("more-faults", { count: omitted })),
    );
  }

  /** @param {Diagnostic} diagnostic */
  #diagnosticButton({ severity, message, spans, cells }) {
    const [span] = spans;
    // Only a leading letter is capitalised, so a quoted symbol at the start keeps its case.
    const sentence = message.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
    const parts = [
      h("span", {}, sentence),
      span && h("small", {}, t("at-line", { line: span[0] })),
    ];
    const element = button(parts, () => span && this.#select(span), {
      class: `diagnostic ${severity}`,
    });
    for (const type of ["pointerenter", "focus"])
      element.addEventListener(type, () => this.#highlight(cells));
    for (const type of ["pointerleave", "blur"])
      element.addEventListener(type, () => this.#highlight([]));
    return element;
  }

  /** @param {Proof | null} proof */
  #proofLines(proof) {
    if (!proof) return h("p", { class: "verdict busy" }, icon("bot"), t("proving"));
    const [draft, { holds, lines, lost, tuned }] = [this.#draft, proof];
    return [
      h(
        "div",
        { class: holds ? "verdict passed" : "verdict" },
        holds && icon("check"),
        h("span", {}, holds ? t("proved") : t("unproved")),
        lost && button(t("watch-loss"), () => playtest(draft, { people: 0, ...lost })),
        tuned && button(t("use-suggested"), () => draft.replace({ text: tuned })),
      ),
      ...lines.map((line) => h("p", { class: "proof-line" }, line)),
    ];
  }
}
