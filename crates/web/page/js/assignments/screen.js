// An assignment's screen: its workspace, and the bar that changes the language and opens files.

/** @import { CodeLanguage } from "./work.js" */
import { backLink, button, h, iconButton, pickFile, render } from "../dom.js";
import { notify } from "../notifications.js";
import { post, t, UserError } from "../server.js";
import { loadCodeMirror } from "./tools.js";
import { languageOf, OWN_ASSIGNMENT, readText, readWork, saveWork } from "./work.js";
import { Workspace } from "./workspace.js";

/** @type {[CodeLanguage, string][]} */
const LANGUAGES = [
  ["python", "Python"],
  ["javascript", "JavaScript"],
];

/**
 * @param {AbortSignal} signal
 * @param {string} id
 */
export async function assignmentScreen(signal, id) {
  const assignment = id === OWN_ASSIGNMENT ? (readWork("assignment") ?? "") : id;
  const [screen, codeMirror] = [h("main", { class: "assignment" }), await loadCodeMirror()];
  const hasPython = codeMirror !== "missing";
  let current = new AbortController();
  signal.addEventListener("abort", () => current.abort());

  /** @param {CodeLanguage} language */
  const show = async (language) => {
    if (language === "python" && !hasPython) throw new UserError(t("no-python"));
    const handout = await post("assignments/handout", { assignment, language });
    if (signal.aborted) return;
    current.abort();
    current = new AbortController();
    const workspace = new Workspace({
      assignment,
      handout,
      language,
      codeMirror,
      signal: current.signal,
    });
    const choice = (/** @type {[CodeLanguage, string]} */ [other, name]) =>
      button(name, () => other === language || choose(other), {
        "aria-pressed": String(other === language),
      });
    const header = h(
      "header",
      { class: "bar" },
      backLink(false, "#/assignments"),
      h("h1", {}, handout.title),
      workspace.total,
      h("span", { class: "languages" }, LANGUAGES.map(choice)),
      iconButton("folder", t("open-file"), () => pickFile(".py,.js,.mjs", open)),
      iconButton("download", t("download"), () => workspace.download()),
    );
    render(
      screen,
      header,
      !hasPython && h("small", { class: "note" }, t("no-python")),
      workspace.elements,
    );
    return workspace;
  };
  /** @param {CodeLanguage} language */
  const choose = async (language) => {
    const workspace = await show(language);
    saveWork("code-language", language);
    return workspace;
  };
  /** @param {File} file */
  const open = async (file) => {
    const [language, text] = [languageOf(file), await readText(file)];
    const editor = (await choose(language))?.editor;
    editor?.replace(text);
    editor?.focus();
    notify(t("code-opened", { name: file.name }));
  };
  await show(hasPython && readWork("code-language") !== "javascript" ? "python" : "javascript");
  return screen;
}
