// The level editor's screen. It lays out the components, and updates them when the draft changes.

/** @import { Edit, Survey } from "../protocol.js" */
import { loadArt } from "../board/art.js";
import { backLink, button, h, iconButton } from "../dom.js";
import { icon } from "../icons.js";
import { catalog, findGame, t } from "../server.js";
import { EditorCanvas } from "./canvas.js";
import { DiagnosticsPanel } from "./diagnostics.js";
import { Draft } from "./draft.js";
import { DrawingInput } from "./drawing-input.js";
import { download, openFile, playtest, share, showStartDialog } from "./files.js";
import { TextEditor } from "./text-editor.js";
import { Toolbox } from "./toolbox.js";

/**
 * Previews a stroke while it is being drawn, with at most one request in flight.
 * @param {Draft} draft
 * @param {(survey: Survey) => void} show
 * @returns {(edit: Edit | null) => Promise<void>} `null` ends the stroke.
 */
function strokePreviewer(draft, show) {
  /** @type {Edit | null} */
  let latest = null;
  let [strokeId, isFetching] = [0, false];
  const sizeOf = (/** @type {Survey | undefined} */ survey) =>
    `${survey?.still?.picture.board.rows} ${survey?.still?.picture.board.cols}`;
  return async (edit) => {
    latest = edit;
    if (!edit) strokeId++;
    if (isFetching) return;
    isFetching = true;
    for (let sent = null; latest && latest !== sent; ) {
      await draft.whenIdle();
      const sentStrokeId = strokeId;
      sent = latest;
      // A failed preview is ignored, because the finished stroke will report the same error.
      const survey = sent && (await draft.preview(sent).catch(() => null));
      // A preview that resizes the board is skipped, because the board would move under the
      // pointer.
      if (survey && sentStrokeId === strokeId && sizeOf(survey) === sizeOf(draft.survey))
        show(survey);
    }
    isFetching = false;
  };
}

/**
 * @param {Draft} draft
 * @param {DrawingInput} drawing
 * @param {KeyboardEvent} event
 * @returns {unknown} A truthy value if the key is a shortcut.
 */
function handleShortcut(draft, drawing, { key, target, ctrlKey, metaKey, shiftKey, altKey }) {
  const within = (/** @type {string} */ selector) =>
    target instanceof Element && target.closest(selector);
  if (altKey || within("dialog")) return false;
  const takesLetters = within("textarea, select, input:not([type=checkbox])");
  if (!ctrlKey && !metaKey) return !takesLetters && drawing.pressShortcut(key);
  const letter = key.toLowerCase();
  if (letter === "s") return download(draft);
  if (within("[data-typing], .file input")) return false;
  if (letter === "z") return shiftKey ? draft.redo() : draft.undo();
  return letter === "y" && draft.redo();
}

/**
 * @param {Draft} draft
 * @param {DiagnosticsPanel} diagnostics
 */
function header(draft, diagnostics) {
  const tab = (/** @type {{id: string, name: string}} */ { id, name }) =>
    h(
      "a",
      { class: "button", href: `#/editor/${id}`, "aria-current": id === draft.game.id && "page" },
      name,
    );
  const name = h("input", {
    type: "text",
    "aria-label": t("file-name"),
    placeholder: t("untitled"),
    maxlength: catalog.longestFileName,
    spellcheck: "false",
  });
  name.addEventListener("input", () => draft.rename(name.value));
  name.addEventListener("change", () => draft.rename(draft.baseName));
  const testButtons = [
    button([icon("check"), t("prove")], () => diagnostics.prove(), { title: t("prove-about") }),
    button([icon("bot"), t("watch")], () => playtest(draft, { people: 0 })),
    button([icon("play"), t("play")], () => playtest(draft, { people: 1 }), { class: "play" }),
  ];
  const element = h(
    "header",
    { class: "bar" },
    backLink(false),
    h("nav", { class: "tabs", "aria-label": t("editor") }, catalog.games.map(tab)),
    h(
      "div",
      { class: "file" },
      button([icon("folder"), t("start-from")], () => showStartDialog(draft)),
      h("label", {}, name, `.${draft.game.editor.extension}`),
      button([icon("download"), t("download")], () => download(draft)),
      iconButton("link", t("share"), () => share(draft)),
    ),
    h("div", { class: "test-buttons" }, testButtons),
  );
  const show = () => {
    if (name.value !== draft.name) name.value = draft.name;
    for (const element of testButtons) element.disabled = !draft.survey?.isValid;
  };
  return { element, show };
}

/**
 * @param {AbortSignal} signal
 * @param {string} id
 */
export async function editorScreen(signal, id) {
  const game = findGame(id) ?? catalog.games[0];
  const [art, draft] = [await loadArt(game.id), new Draft(game)];
  const board = new EditorCanvas(art, game.editor.grows, signal);
  const toolbox = new Toolbox(art, draft);
  const drawing = new DrawingInput(board, toolbox, draft);
  const textEditor = new TextEditor((text) => draft.type(text));
  const diagnostics = new DiagnosticsPanel(
    draft,
    (cells) => board.highlight(cells),
    (span) => textEditor.select(span),
  );
  const bar = header(draft, diagnostics);
  const undo = iconButton("undo", t("undo"), () => draft.undo());
  const redo = iconButton("redo", t("redo"), () => draft.redo());

  /** @type {Survey | undefined} */
  let drawn;
  const draw = (/** @type {Survey | undefined} */ survey, /** @type {string | null} */ refusal) => {
    if (survey && survey !== drawn) board.show(survey.still, survey.faults);
    drawn = survey;
    diagnostics.show(survey, refusal);
  };
  draft.onChange = () => {
    const { survey, text, refusal } = draft;
    const isCurrent = survey?.text === text;
    textEditor.show(text, isCurrent ? survey.faults : []);
    [undo.disabled, redo.disabled] = [!draft.canUndo, !draft.canRedo];
    if (!isCurrent && !refusal) return;
    bar.show();
    draw(isCurrent ? survey : undefined, refusal);
    if (isCurrent) toolbox.show(survey);
  };
  const previewStroke = strokePreviewer(draft, (survey) => draw(survey, survey.refusal));
  drawing.onStrokeChange = (edit) => {
    previewStroke(edit);
    if (!edit) draft.onChange();
  };
  drawing.onStrokeEnd = (edit) => {
    previewStroke(null);
    draft.edit(edit);
  };
  draft.onShift = (shift) => drawing.shift(shift);
  toolbox.onSelect = () => drawing.show();
  // Choosing a tool by keyboard focuses the board, which is otherwise many Tab presses away.
  toolbox.element.addEventListener("click", ({ target, detail }) => {
    if (detail === 0 && target instanceof Element && target.matches(".tools > *"))
      board.canvas.focus();
  });

  const options = { signal };
  const onKeyDown = (/** @type {KeyboardEvent} */ event) =>
    handleShortcut(draft, drawing, event) && event.preventDefault();
  addEventListener("keydown", onKeyDown, options);
  // A failed request is retried when the window gets the focus, in case the server has restarted.
  addEventListener("focus", () => draft.refusal && draft.refresh(), options);
  addEventListener("dragover", (event) => event.preventDefault(), options);
  addEventListener(
    "drop",
    (event) => {
      const file = event.dataTransfer?.files.item(0);
      if (!file) return;
      event.preventDefault();
      openFile(draft, file);
    },
    options,
  );
  await draft.refresh();
  return h(
    "main",
    { class: "editor" },
    bar.element,
    toolbox.element,
    h("div", { class: "toolbar" }, undo, redo, h("i", {}), drawing.buttons, drawing.status),
    board.element,
    diagnostics.element,
    textEditor.element,
  );
}
