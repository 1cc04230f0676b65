// The screen that a shared link opens, and the dialog into which one can be pasted.

import { loadArt } from "../board/art.js";
import { drawPicture } from "../board/pictures.js";
import { SpriteRenderer } from "../board/sprite-renderer.js";
import { Dialog } from "../dialog.js";
import { button, h, page, render } from "../dom.js";
import { openInEditor } from "../editor/files.js";
import { icon } from "../icons.js";
import { openRoom, post, t } from "../server.js";

/** The largest width at which the level is shown, in CSS pixels. */
const PICTURE_WIDTH = 560;
/** The engine reads fewer characters than this, and says so if a link has more. */
const MOST_SENT = 10_000;

export async function linkScreen() {
  const link = location.hash.slice(0, MOST_SENT);
  const opened = await post("links/open", link).catch((/** @type {Error} */ error) => error);
  if (opened instanceof Error)
    return page(t("shared-link"), null, h("p", { class: "empty", role: "alert" }, opened.message));
  const { kind, game, title, about, still, level } = opened;
  const art = await loadArt(game);
  const pixels = PICTURE_WIDTH * Math.max(1.5, devicePixelRatio);
  const side = still ? Math.max(still.picture.board.rows, still.picture.board.cols) : 1;
  const sprites = new SpriteRenderer(art, Math.ceil(pixels / side));
  const play = button(
    [icon("play"), kind === "replay" ? t("watch") : t("play")],
    () => openRoom("rooms/link", link),
    { class: "primary", "data-autofocus": true },
  );
  const edit = level && button([icon("pencil"), t("edit")], () => openInEditor(game, ...level));
  return page(
    t("shared-link"),
    null,
    h(
      "section",
      { class: "card linked" },
      h("h2", {}, title),
      h("p", { class: kind === "invalid-level" && "problem" }, about),
      still && h("div", { class: "preview" }, drawPicture(sprites, still.picture, still.stacks)),
      h("div", { class: "button-row" }, kind !== "invalid-level" && play, edit),
    ),
  );
}

export function showPasteDialog() {
  const dialog = new Dialog();
  const input = h("input", { type: "text", autocomplete: "off", "data-autofocus": true });
  const problem = h("p", { role: "alert" });
  const open = async () => {
    const link = input.value.replace(/\s/g, "").replace(/^.*?#\/link\//, "#/link/");
    await post("links/open", link.slice(0, MOST_SENT)).then(
      () => location.assign(link),
      (/** @type {Error} */ error) => render(problem, error.message),
    );
  };
  input.addEventListener("keydown", ({ key }) => key === "Enter" && open());
  dialog.show(
    "paste",
    h("h2", {}, t("open-link")),
    h("label", { class: "field" }, h("span", {}, t("paste-link")), input),
    problem,
    h(
      "div",
      { class: "button-row" },
      button(t("open"), open, { class: "primary" }),
      button(t("close"), () => dialog.close(), { "data-back": true }),
    ),
  );
}
