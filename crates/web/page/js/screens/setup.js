// The dialog that sets up a game: the level's preview, the players and the settings.

import { drawPicture } from "../board/pictures.js";
/** @import { Art } from "../board/art.js" */
/** @import { Game, Level } from "../protocol.js" */
import { SpriteRenderer } from "../board/sprite-renderer.js";
import { Dialog } from "../dialog.js";
import { button, h, iconButton, render } from "../dom.js";
import { icon } from "../icons.js";
import { get, openRoom, t } from "../server.js";
import { spinButton } from "../spin-button.js";

/** @typedef {{people: number, seats: number, bot: string, settings: Record<string, string>}} Setup */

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
 * @param {number} [seed]
 */
export async function preview(game, art, level, width, seed = 0) {
  const response = await get(`levels/${game.id}/${level.name}`, { seed: String(seed) });
  const cell = Math.ceil((width * Math.max(1.5, devicePixelRatio)) / response.picture.board.cols);
  const canvas = drawPicture(new SpriteRenderer(art, cell), response.picture, response.stacks);
  return { ...response, canvas };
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
 * @param {Level | null} level `null` means the whole campaign.
 */
export async function showSetupDialog(game, art, level) {
  const first = level ?? game.levels[0];
  const isGenerated = game.generated.includes(first);
  const fetchPreview = async (/** @type {Level} */ source) => {
    const [seed] = isGenerated ? crypto.getRandomValues(new Uint32Array(1)) : [0];
    return { level: level && source, seed, ...(await preview(game, art, source, 440, seed)) };
  };
  let shown = await fetchPreview(first);
  /** The level requested last, and its preview, which replaces `shown` when it arrives. */
  let [requested, pending] = [first, Promise.resolve(shown)];
  const changeLevel = async (/** @type {Level} */ source) => {
    const request = fetchPreview(source);
    [requested, pending] = [source, request];
    const fetched = await request;
    if (pending !== request || !dialog.isOpen) return;
    shown = fetched;
    show();
  };
  const [min, max] = first.seats;
  const defaults = { people: 1, seats: game.seats, bot: game.bot, settings: {} };
  /** @type {Setup} */
  const setup = lastSetups.get(game.id) ?? defaults;
  lastSetups.set(game.id, setup);
  const [dialog, about] = [new Dialog(), h("p", { class: "about muted" })];

  const open = async (/** @type {boolean} */ invites) => {
    const { level, seed } = await pending;
    const hasBots = game.isGuided || setup.people < setup.seats;
    const settings = Object.fromEntries(
      Object.entries(setup.settings).filter(([, value]) => value),
    );
    return openRoom("rooms", {
      ...setup,
      game: game.id,
      level: level?.name,
      seed,
      bot: hasBots ? setup.bot : undefined,
      settings,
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
    option(t("people"), t("people-about"), numberChoices(0, max), setup.people, (people) => {
      setup.people = Number(people);
      setup.seats = Math.max(setup.seats, setup.people);
    }),
    option(t("seats"), t("seats-about"), numberChoices(min, max), setup.seats, (seats) => {
      Object.assign(setup, { seats: Number(seats), people: Math.min(setup.people, Number(seats)) });
    }),
    (max > 1 || game.isGuided || setup.people === 0) &&
      option(
        t("bot"),
        game.bots.find(({ name }) => name === setup.bot)?.about,
        game.bots.map(({ name }) => [name, name]),
        setup.bot,
        (bot) => {
          setup.bot = bot;
        },
      ),
    ...game.settings
      .filter(({ shapesLevel }) => shown.isSeeded || !shapesLevel)
      .map(({ key, label, about, values }) => {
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
          },
        );
      }),
  ];
  const show = () => {
    const close = iconButton("close", t("close"), () => dialog.close());
    close.dataset.back = "";
    dialog.show(
      "setup",
      h(
        "header",
        {},
        h("h2", {}, shown.level?.title ?? t("campaign", { levels: game.levels.length })),
        close,
      ),
      h(
        "div",
        { class: "columns" },
        h("div", { class: "preview" }, shown.canvas),
        h("div", { class: "column" }, options(), about),
      ),
      h(
        "div",
        { class: "button-row" },
        button([icon("play"), setup.people ? t("play") : t("watch")], () => open(false), {
          id: "play",
          class: "primary",
        }),
        isGenerated &&
          button([icon("dice"), t("another")], () => changeLevel(requested), { id: "another" }),
        button([icon("people"), max > 1 && setup.people ? t("invite") : t("invite-watchers")], () =>
          open(true),
        ),
      ),
    );
  };
  show();
}
