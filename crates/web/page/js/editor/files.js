// The ways into a draft and out of it: what it starts from, its file, and a room to try it in.

/** @import { Level, PlaytestRequest } from "../protocol.js" */
import { Dialog } from "../dialog.js";
import { button, h, iconButton, pickFile } from "../dom.js";
import { icon } from "../icons.js";
import { arcade, gameNamed, get, openRoom, post, Refusal, t } from "../server.js";
import { Draft } from "./draft.js";
import { finishTyping } from "./fields.js";

/** @param {Draft} draft */
export async function download(draft) {
  finishTyping();
  await draft.settled();
  const href = URL.createObjectURL(new Blob([draft.text], { type: "application/octet-stream" }));
  h("a", { href, download: draft.fileName }).click();
  // The browser may ask where to save it before it reads it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {Draft} draft
 * @param {Omit<PlaytestRequest, "draft">} wish
 */
export async function tryOut(draft, wish) {
  await draft.settled();
  await openRoom("rooms/draft", { draft: draft.toWire(), ...wish });
}

/**
 * A file of another game goes to that game's editor.
 * @param {Draft} draft
 * @param {File} file
 */
export async function openFile(draft, file) {
  // In UTF-16 a file is twice as long as its text.
  if (file.size > 2 * arcade.draftBytes) {
    throw new Refusal(t("level-too-large", { name: file.name, kib: arcade.draftBytes / 2 ** 10 }));
  }
  const { game, text } = await post("editor/file", file, { name: file.name, game: draft.game.id });
  const owner = gameNamed(game) ?? draft.game;
  const name = file.name.replace(/\.(txt|toml)$/i, "");
  await (game === draft.game.id ? draft : new Draft(owner)).replace({ name, text });
  location.replace(`#/editor/${game}`);
}

/** @param {Draft} draft */
export function offerStarts(draft) {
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
  const levels = (/** @type {Level[]} */ all, /** @type {boolean} */ byNumber) =>
    all.map((level, place) =>
      button(
        byNumber ? String(place + 1) : [h("b", {}, String(place + 1)), level.title],
        () => startFrom(level),
        { "aria-label": byNumber ? level.title : `${place + 1}. ${level.title}` },
      ),
    );
  const close = iconButton("close", t("close"), () => dialog.close());
  close.dataset.back = "";
  dialog.show(
    "starts",
    h("header", {}, h("h2", {}, t("start-from")), close),
    h("small", {}, t("start-about")),
    h(
      "div",
      { class: "spread" },
      button([icon("rectangle"), t("blank")], blank, { "data-first": true }),
      button([icon("folder"), t("level-file")], fromFile),
    ),
    h("h3", {}, t("generated")),
    h("div", { class: "spread" }, levels(game.generated, true)),
    h("h3", {}, t("built-in")),
    h("div", { class: "levels" }, levels(game.levels, false)),
  );
}
