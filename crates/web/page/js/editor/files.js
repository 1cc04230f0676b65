// Starting, opening, downloading, sharing and playtesting a draft.

/** @import { Level, PlaytestRequest } from "../protocol.js" */
import { Dialog } from "../dialog.js";
import { button, downloadFile, h, iconButton, pickFile } from "../dom.js";
import { icon } from "../icons.js";
import { catalog, findGame, get, openRoom, post, t, UserError } from "../server.js";
import { showShareDialog } from "../share.js";
import { Draft } from "./draft.js";
import { commitPendingInput } from "./fields.js";

/** @param {Draft} draft */
export async function download(draft) {
  commitPendingInput();
  await draft.whenIdle();
  downloadFile(draft.fileName, draft.text);
}

/** @param {Draft} draft */
export async function share(draft) {
  commitPendingInput();
  await draft.whenIdle();
  showShareDialog([[draft.fileName, await post("links/level", draft.toWire())]]);
}

/**
 * @param {Draft} draft
 * @param {Omit<PlaytestRequest, "draft">} options
 */
export async function playtest(draft, options) {
  await draft.whenIdle();
  await openRoom("rooms/draft", { draft: draft.toWire(), ...options });
}

/**
 * Opens a file as the draft. A level of another game opens in that game's editor.
 * @param {Draft} draft
 * @param {File} file
 */
export async function openFile(draft, file) {
  // A UTF-16 file is twice the size of its text in UTF-8.
  if (file.size > 2 * catalog.draftBytes) {
    throw new UserError(
      t("level-too-large", { name: file.name, kib: catalog.draftBytes / 2 ** 10 }),
    );
  }
  const { game, text } = await post("editor/file", file, { name: file.name, game: draft.game.id });
  await openInEditor(game, file.name, text, draft);
}

/**
 * Makes a text the draft of its game, where Undo brings the old one back, and shows the editor.
 * @param {string} id The game's.
 * @param {string} fileName
 * @param {string} text
 * @param {Draft} [shown] The draft that is on screen, if any.
 */
export async function openInEditor(id, fileName, text, shown) {
  const draft = shown?.game.id === id ? shown : new Draft(findGame(id) ?? catalog.games[0]);
  await draft.replace({ name: fileName.replace(/\.(txt|toml)$/i, ""), text });
  location.replace(`#/editor/${id}`);
}

/** @param {Draft} draft */
export function showStartDialog(draft) {
  const [{ game }, dialog] = [draft, new Dialog()];
  const startFrom = (/** @type {Level} */ { name }) => {
    dialog.close();
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    return draft.replace(async () => {
      const { text } = await get(`levels/${game.id}/${name}`, { seed: String(seed) });
      return { name: `${game.id}-${name}`, text };
    });
  };
  const blank = () => {
    dialog.close();
    return draft.replace({ name: t("untitled"), text: game.editor.blank });
  };
  const fromFile = () =>
    pickFile(".txt,.toml", (file) => {
      dialog.close();
      return openFile(draft, file);
    });
  const levelButtons = (/** @type {Level[]} */ levels, /** @type {boolean} */ byNumber) =>
    levels.map((level, index) =>
      button(
        byNumber ? String(index + 1) : [h("b", {}, String(index + 1)), level.title],
        () => startFrom(level),
        { "aria-label": byNumber ? level.title : `${index + 1}. ${level.title}` },
      ),
    );
  const close = iconButton("close", t("close"), () => dialog.close());
  close.dataset.back = "";
  dialog.show(
    "start-from",
    h("header", {}, h("h2", {}, t("start-from")), close),
    h("small", {}, t("start-about")),
    h(
      "div",
      { class: "equal-row" },
      button([icon("rectangle"), t("blank")], blank, { "data-autofocus": true }),
      button([icon("folder"), t("level-file")], fromFile),
    ),
    h("h3", {}, t("generated")),
    h("div", { class: "equal-row" }, levelButtons(game.generated, true)),
    h("h3", {}, t("built-in")),
    h("div", { class: "levels" }, levelButtons(game.levels, false)),
  );
}
