// The level editor's screen: it lays the parts out, and keeps them all showing the draft.

/** @import { Edit, Survey } from "../protocol.js" */
import { artOf } from "../board/art.js";
import { backLink, button, h, iconButton } from "../dom.js";
import { icon } from "../icons.js";
import { arcade, gameNamed, t } from "../server.js";
import { Draft } from "./draft.js";
import { Easel } from "./easel.js";
import { download, offerStarts, openFile, tryOut } from "./files.js";
import { Findings } from "./findings.js";
import { Pen } from "./pen.js";
import { Source } from "./source.js";
import { Toolbox } from "./toolbox.js";

/**
 * Shows what a stroke would do while it is drawn, with one question to the server at a time.
 * @param {Draft} draft
 * @param {(survey: Survey) => void} show
 * @returns {(edit: Edit | null) => Promise<void>} `null` ends the stroke.
 */
function foresight(draft, show) {
  /** @type {Edit | null} */
  let wanted = null;
  let [stroke, isAsking] = [0, false];
  const sizeOf = (/** @type {Survey | undefined} */ survey) =>
    `${survey?.still?.picture.board.rows} ${survey?.still?.picture.board.cols}`;
  return async (edit) => {
    wanted = edit;
    if (!edit) stroke++;
    if (isAsking) return;
    isAsking = true;
    for (let asked = null; wanted && wanted !== asked; ) {
      await draft.settled();
      const own = stroke;
      asked = wanted;
      // If the server is gone, the stroke itself will say so.
      const survey = asked && (await draft.foresee(asked).catch(() => null));
      // A board that grew now would move from under the pointer.
      if (survey && own === stroke && sizeOf(survey) === sizeOf(draft.survey)) show(survey);
    }
    isAsking = false;
  };
}

/**
 * @param {Draft} draft
 * @param {Pen} pen
 * @param {KeyboardEvent} event
 * @returns {unknown} Something, if the key is a shortcut.
 */
function shortcut(draft, pen, { key, target, ctrlKey, metaKey, shiftKey, altKey }) {
  const within = (/** @type {string} */ kinds) =>
    target instanceof Element && target.closest(kinds);
  if (altKey || within("dialog")) return false;
  if (!ctrlKey && !metaKey) return !within("textarea, [type=text]") && pen.press(key);
  const letter = key.toLowerCase();
  if (letter === "s") return download(draft);
  if (within("[data-typing], .file input")) return false;
  if (letter === "z") return shiftKey ? draft.redo() : draft.undo();
  return letter === "y" && draft.redo();
}

/**
 * @param {Draft} draft
 * @param {Findings} findings
 */
function header(draft, findings) {
  const tab = (/** @type {{id: string, name: string}} */ { id, name }) =>
    h(
      "a",
      { class: "button", href: `#/editor/${id}`, "aria-current": id === draft.game.id && "page" },
      name,
    );
  const name = h("input", {
    type: "text",
    "aria-label": t("file-name"),
    maxlength: arcade.longestFileName,
    spellcheck: "false",
  });
  name.addEventListener("input", () => draft.rename(name.value));
  const tries = [
    button([icon("tick"), t("prove")], () => findings.prove(), { title: t("prove-about") }),
    button([icon("bot"), t("watch")], () => tryOut(draft, { people: 0 })),
    button([icon("play"), t("play")], () => tryOut(draft, { people: 1 }), { class: "play" }),
  ];
  const element = h(
    "header",
    { class: "bar" },
    backLink(false),
    h("nav", { class: "tabs", "aria-label": t("editor") }, arcade.games.map(tab)),
    h(
      "div",
      { class: "file" },
      button([icon("folder"), t("start-from")], () => offerStarts(draft)),
      h("label", {}, name, `.${draft.game.editor.extension}`),
      button([icon("download"), t("download")], () => download(draft)),
    ),
    h("div", { class: "tries" }, tries),
  );
  const show = () => {
    if (name.value !== draft.name) name.value = draft.name;
    for (const own of tries) own.disabled = !draft.survey?.isValid;
  };
  return { element, show };
}

/**
 * @param {AbortSignal} left
 * @param {string} id
 */
export async function editorScreen(left, id) {
  const game = gameNamed(id) ?? arcade.games[0];
  const [art, draft] = [await artOf(game.id), new Draft(game)];
  const [easel, toolbox] = [new Easel(art, game.editor.grows, left), new Toolbox(art, draft)];
  const [pen, source] = [new Pen(easel, toolbox), new Source((text) => draft.type(text))];
  const findings = new Findings(
    draft,
    (cells) => easel.point(cells),
    (span) => source.select(span),
  );
  const bar = header(draft, findings);
  const undo = iconButton("undo", t("undo"), () => draft.undo());
  const redo = iconButton("redo", t("redo"), () => draft.redo());

  /** @type {Survey | undefined} */
  let drawn;
  const draw = (/** @type {Survey | undefined} */ survey, /** @type {string | null} */ refusal) => {
    if (survey && survey !== drawn) easel.show(survey.still, survey.faults);
    drawn = survey;
    findings.show(survey, refusal);
  };
  draft.onChange = () => {
    const { survey, text, refusal } = draft;
    const isCurrent = survey?.text === text;
    source.show(text, isCurrent ? survey.faults : []);
    [undo.disabled, redo.disabled] = [!draft.canUndo, !draft.canRedo];
    if (!isCurrent && !refusal) return;
    bar.show();
    if (isCurrent) toolbox.show(survey);
    draw(isCurrent ? survey : undefined, refusal);
  };
  const foresee = foresight(draft, (survey) => draw(survey, survey.refusal));
  pen.onSketch = (edit) => {
    foresee(edit);
    if (!edit) draft.onChange();
  };
  pen.onStroke = (edit) => {
    foresee(null);
    draft.edit(edit);
  };
  toolbox.onPick = () => pen.show();
  // From the keyboard, a tool is picked to be used at once, and the board is many tabs away.
  toolbox.element.addEventListener("click", ({ target, detail }) => {
    if (detail === 0 && target instanceof Element && target.matches(".tools > *"))
      easel.canvas.focus();
  });

  const listen = { signal: left };
  addEventListener("keydown", (key) => shortcut(draft, pen, key) && key.preventDefault(), listen);
  // The server may be back.
  addEventListener("focus", () => draft.refusal && draft.refresh(), listen);
  addEventListener("dragover", (event) => event.preventDefault(), listen);
  addEventListener(
    "drop",
    (event) => {
      const file = event.dataTransfer?.files.item(0);
      if (!file) return;
      event.preventDefault();
      openFile(draft, file);
    },
    listen,
  );
  await draft.refresh();
  return h(
    "main",
    { class: "editor" },
    bar.element,
    toolbox.element,
    h("div", { class: "pens" }, undo, redo, h("i", {}), pen.buttons, pen.place),
    easel.element,
    findings.element,
    source.element,
  );
}
