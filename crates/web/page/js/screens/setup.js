// The dialog that sets up a game: the level's preview, the players and the settings.

import { drawPicture } from "../board/pictures.js";
/** @import { Art } from "../board/art.js" */
/** @import { Game, Level, World } from "../protocol.js" */
import { SpriteRenderer } from "../board/sprite-renderer.js";
import { Dialog, showNotice } from "../dialog.js";
import { button, h, iconButton, render, stars } from "../dom.js";
import { icon } from "../icons.js";
import { localCapacity } from "../input/local-players.js";
import { catalog, get, openRoom, t } from "../server.js";
import { spinButton } from "../spin-button.js";

/** @typedef {{people: number, seats: number, bot?: string, settings: Record<string, string>}} Setup */

/**
 * The last setup chosen for each game. It lasts until the page is closed.
 * @type {Map<string, Setup>}
 */
const lastSetups = new Map();

/**
 * @param {Game} game
 * @param {Art} art
 * @param {Level} level
 * @param {number} width The largest width at which it is displayed, in CSS pixels.
 * @param {number} seed
 * @param {Record<string, string>} [settings]
 */
export async function preview(game, art, level, width, seed, settings) {
  const response = await get(`levels/${game.id}/${level.name}`, {
    ...settings,
    seed: String(seed),
  });
  const cell = Math.ceil((width * Math.max(1.5, devicePixelRatio)) / response.picture.board.cols);
  const canvas = drawPicture(new SpriteRenderer(art, cell), response.picture, response.stacks);
  return { ...response, canvas };
}

/** Like the server's, it has at most nine digits. */
export function randomSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0] % 1e9;
}

/**
 * @param {number} first
 * @param {number} last
 * @returns {[string, string][]}
 */
function numberChoices(first, last) {
  return Array.from({ length: last - first + 1 }, (_, step) => [
    `${first + step}`,
    `${first + step}`,
  ]);
}

/**
 * @param {Game} game
 * @param {Art} art
 * @param {Level | World} choice A world is played as one campaign.
 * @param {number} firstSeed Picks the level that is shown first, if it is made from a seed.
 * @param {AbortSignal} signal Aborts when the user leaves the screen.
 */
export async function showSetupDialog(game, art, choice, firstSeed, signal) {
  const [level, world] = "levels" in choice ? [null, choice] : [choice, game.worlds[0]];
  const first = level ?? game.levels[world.levels[0]];
  const isGenerated = game.generated.includes(first);
  const [min, max] = first.seats;
  const defaults = { people: 1, seats: game.seats, settings: {} };
  /** @type {Setup} */
  const setup = lastSetups.get(game.id) ?? defaults;
  lastSetups.set(game.id, setup);
  const mostPeople = () => Math.min(max, localCapacity());
  setup.people = Math.min(setup.people, mostPeople());
  const bot = () => setup.bot ?? game.usualBots[Math.min(setup.people, 1)];
  const chosenSettings = () =>
    Object.fromEntries(Object.entries(setup.settings).filter(([, value]) => value));
  const fetchPreview = async (/** @type {Level} */ source, /** @type {number} */ seed) => {
    const picture = await preview(game, art, source, 440, seed, chosenSettings());
    return { level: level && source, seed, ...picture };
  };
  let shown = await fetchPreview(first, firstSeed);
  if (signal.aborted) return;
  /** The level requested last, and its preview, which replaces `shown` when it arrives. */
  let [requested, pending] = [first, Promise.resolve(shown)];
  const changeLevel = async (/** @type {Level} */ source, seed = randomSeed()) => {
    const request = fetchPreview(source, seed);
    [requested, pending] = [source, request];
    const fetched = await request;
    if (pending !== request || !dialog.isOpen) return;
    shown = fetched;
    show();
  };
  const [dialog, about] = [new Dialog(), h("p", { class: "about muted" })];

  const open = async (/** @type {boolean} */ invites) => {
    const { level, seed } = await pending;
    const hasBots = game.isGuided || setup.people < setup.seats;
    return openRoom("rooms", {
      ...setup,
      game: game.id,
      level: level?.name,
      world: game.worlds.indexOf(world),
      seed,
      bot: hasBots ? bot() : undefined,
      settings: chosenSettings(),
      invites,
    });
  };
  /**
   * @param {string} label
   * @param {string | undefined} description
   * @param {[string, string][]} choices
   * @param {string | number} value
   * @param {(value: string) => void} choose
   */
  const option = (label, description, choices, value, choose) => {
    const element = spinButton(label, choices, String(value), (chosen) => {
      choose(chosen);
      show();
    });
    for (const type of ["focus", "pointerenter"])
      element.addEventListener(type, () => render(about, description));
    return choices.length > 1 && element;
  };
  const options = () => [
    isGenerated &&
      option(
        t("difficulty"),
        t("difficulty-about"),
        numberChoices(1, game.generated.length),
        game.generated.indexOf(requested) + 1,
        (difficulty) => changeLevel(game.generated[Number(difficulty) - 1]),
      ),
    option(
      t("people"),
      t("people-about"),
      numberChoices(0, mostPeople()),
      setup.people,
      (people) => {
        setup.people = Number(people);
        setup.seats = Math.max(setup.seats, setup.people);
      },
    ),
    option(t("seats"), t("seats-about"), numberChoices(min, max), setup.seats, (seats) => {
      Object.assign(setup, { seats: Number(seats), people: Math.min(setup.people, Number(seats)) });
    }),
    (max > 1 || game.isGuided || setup.people === 0) &&
      option(
        t("bot"),
        game.bots.find(({ name }) => name === bot())?.about,
        game.bots.map(({ name, label }) => [name, label]),
        bot(),
        (name) => {
          setup.bot = name;
        },
      ),
    ...game.settings
      .filter(({ shapesLevel }) => shown.takesLevelSettings || !shapesLevel)
      .map(({ key, label, about, values, shapesLevel }) => {
        // The preview has the defaults for a person on one level. A campaign or a bot may have
        // others.
        const isKnown = level !== null && setup.people > 0;
        const others = values.filter(([, text]) => !isKnown || text !== shown.usual[key]);
        return option(
          label,
          about,
          [["", isKnown ? shown.usual[key] : t("usual")], ...others],
          setup.settings[key] ?? "",
          (value) => {
            setup.settings[key] = value;
            if (shapesLevel) changeLevel(requested, shown.seed);
          },
        );
      }),
  ];
  const starGoals = () => {
    const goals = level ? (shown.starGoals[setup.seats - min] ?? []) : [];
    const cells = goals.flatMap((goal, index) => [
      stars(index + 1, index + 1),
      h("span", {}, goal),
    ]);
    return cells.length > 0 && h("div", { class: "star-goals" }, cells);
  };
  const show = () => {
    const close = iconButton("close", t("close"), () => dialog.close());
    close.dataset.back = "";
    dialog.show(
      "setup",
      h("header", {}, h("h2", {}, shown.level?.title ?? world.name), close),
      h(
        "div",
        { class: "columns" },
        h("div", { class: "preview" }, shown.canvas),
        h("div", { class: "column" }, starGoals(), options(), about),
      ),
      h(
        "div",
        { class: "button-row" },
        button([icon("play"), setup.people ? t("play") : t("watch")], () => open(false), {
          id: "play",
          class: "primary",
        }),
        (isGenerated || shown.isSeeded) &&
          button([icon("dice"), t("another")], () => changeLevel(requested), { id: "another" }),
        button(
          [icon("people"), max > 1 && setup.people ? t("invite") : t("invite-watchers")],
          () =>
            catalog.hosting === "site"
              ? showNotice(t("invite"), t("rooms-need-serve"))
              : open(true),
        ),
      ),
    );
  };
  addEventListener("gamepadconnected", () => dialog.isOpen && show(), { signal });
  show();
}
