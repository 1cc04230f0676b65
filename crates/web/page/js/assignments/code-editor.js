// The editor for a student's code: CodeMirror, or a plain text area in a build that lacks it.

/** @import { Editor, EditorOptions } from "../../../codemirror.js" */
/** @import { loadCodeMirror } from "./tools.js" */
import { h } from "../dom.js";

/**
 * @param {Awaited<ReturnType<typeof loadCodeMirror>>} codeMirror
 * @param {EditorOptions} options
 * @returns {Editor & {element: HTMLElement}}
 */
export function codeEditor(codeMirror, options) {
  const element = h("div", { class: "code-editor" });
  if (typeof codeMirror === "string") return { element, ...plainEditor(element, options) };
  // The page's policy allows CodeMirror's styles only as a shadow root adopts them.
  return { element, ...codeMirror.createEditor(element.attachShadow({ mode: "open" }), options) };
}

/**
 * @param {HTMLElement} parent
 * @param {EditorOptions} options
 * @returns {Editor}
 */
function plainEditor(parent, { text, label, onChange }) {
  const attributes = {
    "aria-label": label,
    spellcheck: "false",
    autocapitalize: "off",
    wrap: "off",
  };
  const area = parent.appendChild(h("textarea", attributes, text));
  area.addEventListener("input", () => onChange(area.value));
  return {
    replace(text) {
      area.focus();
      area.select();
      // Only this way of changing the text can be undone.
      if (!document.hasFocus() || !document.execCommand("insertText", false, text))
        area.value = text;
      onChange(area.value);
    },
    focus: () => area.focus(),
    destroy: () => area.remove(),
  };
}
