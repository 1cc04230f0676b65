// A game's level map: its islands, and their levels with stars and locks.

/** @import { Level } from "../protocol.js" */
import { loadArt } from "../board/art.js";
import { button, h, page, starCount, stars } from "../dom.js";
import { icon } from "../icons.js";
import { oneAtATime } from "../one-at-a-time.js";
import { pref } from "../prefs.js";
import { findGame, get, t } from "../server.js";
import { homeScreen } from "./home.js";
import { preview, randomSeed, showSetupDialog } from "./setup.js";

/**
 * @param {AbortSignal} signal
 * @param {string} id
 */
export async function mapScreen(signal, id) {
  const game = findGame(id);
  if (!game) return homeScreen(signal);
  const [art, earned] = await Promise.all([loadArt(id), get(`progress/${id}`)]);
  const isOneIsland = game.levels.every(({ island }) => island === game.levels[0].island);

  const setUp = oneAtATime((/** @type {Level | null} */ level, /** @type {number} */ seed) =>
    showSetupDialog(game, art, level, seed, signal),
  );
  const levelButton = async (/** @type {Level} */ level, /** @type {number} */ index) => {
    const isLocked = earned[index] === null && pref("unlock") !== "on";
    const seed = randomSeed();
    const parts = [
      isOneIsland &&
        h("span", { class: "thumbnail" }, (await preview(game, art, level, 220, seed)).canvas),
      h("b", { class: "number" }, isLocked ? icon("lock") : String(index + 1)),
      isOneIsland && h("span", { class: "name" }, level.title),
      stars(earned[index] ?? 0, game.stars),
    ];
    return button(parts, () => setUp(level, seed), {
      class: `level-button ${earned[index] ? "won" : ""}`,
      disabled: isLocked,
      title: isLocked ? t("locked") : level.title,
      "aria-label": `${index + 1}. ${level.title}`,
      "data-autofocus": index === Math.max(0, earned.indexOf(0)),
    });
  };
  const levelButtons = await Promise.all(game.levels.map(levelButton));

  /** @type {HTMLElement[]} */
  const islands = [];
  game.levels.forEach(({ island, region }, index) => {
    if (island !== game.levels[index - 1]?.island) {
      const picture = art.illustration(island, 240);
      islands.push(
        h(
          "section",
          { class: levelButtons[index].disabled && "locked" },
          picture,
          h("h2", {}, region ?? game.blurb),
          h("div", { class: "level-buttons" }),
        ),
      );
    }
    islands.at(-1)?.lastChild?.appendChild(levelButtons[index]);
  });
  const campaignButton =
    game.inOneGo &&
    button([icon("play"), t("campaign", { levels: game.levels.length })], () => setUp(null, 0));
  return page(
    game.name,
    starCount(game, earned),
    h("div", { class: isOneIsland ? "map one-island" : "map" }, islands),
    h(
      "div",
      { class: "button-row" },
      campaignButton,
      button([icon("dice"), t("new-level")], () => setUp(game.generated[1], randomSeed())),
      h("a", { class: "button", href: `#/editor/${id}` }, icon("pencil"), t("make-level")),
    ),
  );
}
