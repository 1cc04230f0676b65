// The editor for the level's text. A copy behind the textarea shows line numbers and diagnostics.

/** @import { Diagnostic, Span } from "../protocol.js" */
import { h, render } from "../dom.js";
import { t } from "../server.js";

/** A text with this few lines is a list of values and not a map, so its lines may wrap. */
const WRAPPED_LINES = 3;

/**
 * @param {string} line
 * @param {{span: Span, severity: string}[]} marks
 */
function highlightLine(line, marks) {
  if (marks.length === 0) return line;
  const characters = [...line];
  const parts = [];
  let end = 0;
  for (const { span, severity } of marks.toSorted((a, b) => a.span[1] - b.span[1])) {
    const [from, to] = [Math.max(end, span[1] - 1), span[1] - 1 + Math.max(1, span[2])];
    if (to <= from) continue;
    const inside = h("mark", { class: severity }, characters.slice(from, to).join(""));
    parts.push(characters.slice(end, from).join(""), inside);
    end = to;
  }
  return [...parts, characters.slice(end).join("")];
}

export class TextEditor {
  input = h("textarea", {
    "aria-label": t("level-text"),
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
  });
  #highlights = h("div", { class: "highlights", "aria-hidden": "true" });
  element = h("div", { class: "text-editor" }, h("div", {}, this.#highlights, this.input));

  /** @param {(text: string) => void} onInput */
  constructor(onInput) {
    this.input.addEventListener("input", () => onInput(this.input.value));
  }

  /**
   * @param {string} text
   * @param {Diagnostic[]} diagnostics
   */
  show(text, diagnostics) {
    const [lines, old] = [text.split("\n"), this.input.value];
    const allMarks = diagnostics.flatMap(({ severity, spans }) =>
      spans.map((span) => ({ span, severity })),
    );
    const marks = Map.groupBy(allMarks, ({ span }) => span[0]);
    render(this.#highlights);
    for (const [index, line] of lines.entries()) {
      const lineMarks = marks.get(index + 1) ?? [];
      this.#highlights.append(
        h("div", { class: lineMarks[0]?.severity }, highlightLine(line, lineMarks)),
      );
    }
    this.element.classList.toggle("wraps", lines.filter(Boolean).length <= WRAPPED_LINES);
    if (old !== text) {
      this.input.value = text;
      let commonPrefix = 0;
      while (commonPrefix < old.length && old[commonPrefix] === text[commonPrefix]) commonPrefix++;
      this.input.setSelectionRange(commonPrefix, commonPrefix);
    }
    this.input.scrollTo(0, 0);
  }

  /** @param {Span} span */
  select([line, column, length]) {
    const lines = this.input.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    // The server counts code points, and the browser counts UTF-16 units.
    const offsetOf = (/** @type {number} */ characters) =>
      start + [...(lines[line - 1] ?? "")].slice(0, characters).join("").length;
    this.input.focus({ preventScroll: true });
    this.input.setSelectionRange(offsetOf(column - 1), offsetOf(column - 1 + length));
    const row = this.#highlights.children.item(line - 1);
    (row?.querySelector("mark") ?? row)?.scrollIntoView({ block: "center", inline: "nearest" });
  }
}
