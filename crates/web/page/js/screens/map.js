// A game's level map: its worlds and their islands, and the levels with their stars and locks.

/** @import { Level, World } from "../protocol.js" */
import { loadArt } from "../board/art.js";
import { drawPicture } from "../board/pictures.js";
import { SpriteRenderer } from "../board/sprite-renderer.js";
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
  const [art, earned, daily, trophies] = await Promise.all([
    loadArt(id),
    get(`progress/${id}`),
    get(`daily/${id}`),
    get(`trophies/${id}`),
  ]);
  const isOneIsland = game.levels.every(({ island }) => island === game.levels[0].island);

  const setUp = oneAtATime((/** @type {Level | World} */ choice, /** @type {number} */ seed) =>
    showSetupDialog(game, art, choice, seed, signal),
  );
  const trophySprites = new SpriteRenderer(art, 16);
  const levelButton = async (/** @type {Level} */ level, /** @type {number} */ index) => {
    const isLocked = earned[index] === null && pref("unlock") !== "on";
    const seed = randomSeed();
    const trophy = trophies[index];
    const parts = [
      trophy &&
        h("span", { class: "trophy" }, drawPicture(trophySprites, trophy.picture, trophy.stacks)),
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

  const islands = (/** @type {World} */ { levels: [first, end] }) => {
    /** @type {HTMLElement[]} */
    const sections = [];
    for (let index = first; index < end; index++) {
      const { island, region } = game.levels[index];
      if (index === first || island !== game.levels[index - 1].island) {
        const hasHeading = !isOneIsland || game.worlds.length === 1;
        sections.push(
          h(
            "section",
            { class: levelButtons[index].disabled && "locked" },
            hasHeading && [art.illustration(island, 240), h("h2", {}, region ?? game.blurb)],
            h("div", { class: "level-buttons" }),
          ),
        );
      }
      sections.at(-1)?.lastChild?.appendChild(levelButtons[index]);
    }
    return sections;
  };
  const worldSection = (/** @type {World} */ world) => {
    const [first, end] = world.levels;
    const playAll = [icon("play"), t("campaign", { levels: end - first })];
    return h(
      "div",
      { class: "world" },
      h(
        "header",
        {},
        game.worlds.length > 1 && h("h2", {}, world.name),
        game.inOneGo && button(playAll, () => setUp(world, 0)),
      ),
      h("div", { class: isOneIsland ? "map one-island" : "map" }, islands(world)),
    );
  };
  const dailyLabel = h("span", {}, t("daily"), daily.streak && h("small", {}, daily.streak));
  return page(
    game.name,
    starCount(game, earned),
    h(
      "div",
      { class: "button-row" },
      button([dailyLabel, stars(daily.stars, game.stars)], () => setUp(daily.level, 0), {
        id: "daily",
      }),
      game.modes.map((mode) => button([icon("play"), mode.title], () => setUp(mode, 0))),
      button([icon("dice"), t("new-level")], () => setUp(game.generated[1], randomSeed())),
      h("a", { class: "button", href: `#/editor/${id}` }, icon("pencil"), t("make-level")),
    ),
    h("div", { class: "worlds" }, game.worlds.map(worldSection)),
  );
}
