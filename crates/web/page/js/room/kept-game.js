// A game that the player has navigated away from, and the link back to it on other screens.

import { h, iconButton } from "../dom.js";
import { icon } from "../icons.js";
import { t } from "../server.js";

/** @type {{hash: string, title: string} | undefined} */
let kept;

/** @param {typeof kept} game */
export function setKeptGame(game) {
  kept = game;
}

export function keptGameLink() {
  if (!kept) return undefined;
  const link = h(
    "a",
    { class: "button primary", href: kept.hash },
    icon("play"),
    h("span", {}, t("game-waits", { title: kept.title })),
  );
  const dismiss = iconButton("close", t("close"), () => {
    kept = undefined;
    element.remove();
  });
  const element = h("aside", { class: "kept-game" }, link, dismiss);
  return element;
}
