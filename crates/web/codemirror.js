// The source of `codemirror/editor.js`, which `cargo xtask code-tools` bundles with CodeMirror.

import { indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { oneDark } from "@codemirror/theme-one-dark";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { minimalSetup } from "codemirror";

/**
 * @typedef {object} EditorOptions
 * @property {"python" | "javascript"} language
 * @property {string} text
 * @property {string} label
 * @property {(text: string) => void} onChange
 * @typedef {object} Editor
 * @property {(text: string) => void} replace It can be undone.
 * @property {() => void} focus
 * @property {() => void} destroy
 */

const LANGUAGES = {
  python: () => [python(), indentUnit.of("    ")],
  javascript: () => [javascript(), indentUnit.of("  ")],
};

const LOOK = EditorView.theme({
  "&": { height: "100%", backgroundColor: "transparent" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "inherit", lineHeight: "1.5" },
  ".cm-gutters": { backgroundColor: "#171423" },
});

/**
 * @param {ShadowRoot} root
 * @param {EditorOptions} options
 * @returns {Editor}
 */
export function createEditor(root, { language, text, label, onChange }) {
  const view = new EditorView({
    root,
    parent: root,
    doc: text,
    extensions: [
      minimalSetup,
      [lineNumbers(), highlightActiveLine(), bracketMatching(), indentOnInput()],
      keymap.of([indentWithTab]),
      LANGUAGES[language](),
      [LOOK, oneDark],
      EditorView.contentAttributes.of({ "aria-label": label }),
      EditorView.updateListener.of(
        ({ docChanged, state }) => docChanged && onChange(`${state.doc}`),
      ),
    ],
  });
  return {
    replace: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
    focus: () => view.focus(),
    destroy: () => view.destroy(),
  };
}
