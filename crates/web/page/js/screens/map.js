// A game's world map: its islands, and on them its levels with their stars and locks.

/** @import { Level } from "../protocol.js" */
import { artOf } from "../board/art.js";
import { button, h, page, starCount, stars } from "../dom.js";
import { icon } from "../icons.js";
import { pref } from "../prefs.js";
import { gameNamed, get, t } from "../server.js";
import { homeScreen } from "./home.js";
import { offerLevel, preview } from "./setup.js";

/**
 * @param {AbortSignal} left
 * @param {string} id
 */
export async function mapScreen(left, id) {
  const game = gameNamed(id);
  if (!game) return homeScreen(left);
  const [art, earned] = await Promise.all([artOf(id), get(`progress/${id}`)]);
  const isOneIsland = game.levels.every(({ island }) => island === game.levels[0].island);

  const stop = async (/** @type {Level} */ level, /** @type {number} */ place) => {
    const isLocked = earned[place] === null && pref("unlock") !== "on";
    const parts = [
      isOneIsland &&
        h("span", { class: "thumbnail" }, (await preview(game, art, level, 220)).canvas),
      h("b", { class: "number" }, isLocked ? icon("lock") : String(place + 1)),
      isOneIsland && h("span", { class: "name" }, level.title),
      stars(earned[place] ?? 0, game.stars),
    ];
    return button(parts, () => offerLevel(game, art, level), {
      class: `stop ${earned[place] ? "won" : ""}`,
      disabled: isLocked,
      title: isLocked ? t("locked") : level.title,
      "aria-label": `${place + 1}. ${level.title}`,
      "data-first": place === Math.max(0, earned.indexOf(0)),
    });
  };
  const stops = await Promise.all(game.levels.map(stop));

  /** @type {HTMLElement[]} */
  const islands = [];
  game.levels.forEach(({ island, region }, place) => {
    if (island !== game.levels[place - 1]?.island) {
      const picture = art.illustration(island, 240);
      islands.push(
        h(
          "section",
          { class: stops[place].disabled && "locked" },
          picture,
          h("h2", {}, region ?? game.blurb),
          h("div", { class: "stops" }),
        ),
      );
    }
    islands.at(-1)?.lastChild?.appendChild(stops[place]);
  });
  const inOneGo =
    game.inOneGo &&
    button([icon("play"), t("campaign", { levels: game.levels.length })], () =>
      offerLevel(game, art, null),
    );
  return page(
    game.name,
    starCount(game, earned),
    h("div", { class: isOneIsland ? "map one-island" : "map" }, islands),
    h(
      "div",
      { class: "choices" },
      inOneGo,
      button([icon("dice"), t("new-level")], () => offerLevel(game, art, game.generated[1])),
      h("a", { class: "button", href: `#/editor/${id}` }, icon("pencil"), t("make-level")),
    ),
  );
}
