// The file's text, to type in. A copy behind it has the line numbers and marks the faults.

/** @import { Diagnostic, Span } from "../protocol.js" */
import { fill, h } from "../dom.js";
import { t } from "../server.js";

/** A text of so few lines is a list and not a picture, so it may wrap. */
const WRAPPED_LINES = 3;

/**
 * @param {string} line
 * @param {{span: Span, severity: string}[]} marks
 */
function marked(line, marks) {
  if (marks.length === 0) return line;
  const letters = [...line];
  const parts = [];
  let done = 0;
  for (const { span, severity } of marks.toSorted((a, b) => a.span[1] - b.span[1])) {
    const [from, to] = [Math.max(done, span[1] - 1), span[1] - 1 + Math.max(1, span[2])];
    if (to <= from) continue;
    const inside = h("mark", { class: severity }, letters.slice(from, to).join(""));
    parts.push(letters.slice(done, from).join(""), inside);
    done = to;
  }
  return [...parts, letters.slice(done).join("")];
}

export class Source {
  input = h("textarea", {
    "aria-label": t("level-text"),
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
  });
  #copy = h("div", { class: "copy", "aria-hidden": "true" });
  element = h("div", { class: "source" }, h("div", {}, this.#copy, this.input));

  /** @param {(text: string) => void} typed */
  constructor(typed) {
    this.input.addEventListener("input", () => typed(this.input.value));
  }

  /**
   * @param {string} text
   * @param {Diagnostic[]} faults
   */
  show(text, faults) {
    const [lines, old] = [text.split("\n"), this.input.value];
    const all = faults.flatMap(({ severity, spans }) => spans.map((span) => ({ span, severity })));
    const marks = Map.groupBy(all, ({ span }) => span[0]);
    fill(this.#copy);
    for (const [place, line] of lines.entries()) {
      const own = marks.get(place + 1) ?? [];
      this.#copy.append(h("div", { class: own[0]?.severity }, marked(line, own)));
    }
    this.element.classList.toggle("wraps", lines.filter(Boolean).length <= WRAPPED_LINES);
    if (old !== text) {
      this.input.value = text;
      let same = 0;
      while (same < old.length && old[same] === text[same]) same++;
      this.input.setSelectionRange(same, same);
    }
    this.input.scrollTo(0, 0);
  }

  /** @param {Span} span */
  select([line, column, length]) {
    const lines = this.input.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, own) => sum + own.length + 1, 0);
    // The server counts characters, and the browser halves of some.
    const at = (/** @type {number} */ letters) =>
      start + [...(lines[line - 1] ?? "")].slice(0, letters).join("").length;
    this.input.focus({ preventScroll: true });
    this.input.setSelectionRange(at(column - 1), at(column - 1 + length));
    const row = this.#copy.children.item(line - 1);
    (row?.querySelector("mark") ?? row)?.scrollIntoView({ block: "center", inline: "nearest" });
  }
}
