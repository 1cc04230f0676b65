// The card that sets a game up: the level's picture, who plays, and the settings.

/** @import { Art } from "../board/art.js" */
/** @import { Game, Level } from "../protocol.js" */
import { Brush } from "../board/brush.js";
import { still } from "../board/still.js";
import { dial } from "../dial.js";
import { Dialog } from "../dialog.js";
import { button, fill, h, iconButton } from "../dom.js";
import { icon } from "../icons.js";
import { get, openRoom, t } from "../server.js";

/** @typedef {{people: number, seats: number, bot: string, settings: Record<string, string>}} Wish */

/**
 * What was last chosen for each game, while the page is open.
 * @type {Map<string, Wish>}
 */
const wishes = new Map();

/**
 * @param {Game} game
 * @param {Art} art
 * @param {Level} level
 * @param {number} width The most CSS pixels that it will be shown at.
 * @param {number} [seed]
 */
export async function preview(game, art, level, width, seed = 0) {
  const answer = await get(`levels/${game.id}/${level.name}`, { seed: String(seed) });
  const cell = Math.ceil((width * Math.max(1.5, devicePixelRatio)) / answer.picture.board.cols);
  return { ...answer, canvas: still(new Brush(art, cell), answer.picture, answer.stacks) };
}

/**
 * @param {number} first
 * @param {number} last
 * @returns {[string, string][]}
 */
function numbers(first, last) {
  return Array.from({ length: last - first + 1 }, (_, step) => [
    `${first + step}`,
    `${first + step}`,
  ]);
}

/**
 * @param {Game} game
 * @param {Art} art
 * @param {Level | null} level `null` is all of them in one go.
 */
export async function offerLevel(game, art, level) {
  const first = level ?? game.levels[0];
  const isGenerated = game.generated.includes(first);
  const draw = async (/** @type {Level} */ own) => {
    const [seed] = isGenerated ? crypto.getRandomValues(new Uint32Array(1)) : [0];
    return { level: level && own, seed, ...(await preview(game, art, own, 440, seed)) };
  };
  let shown = await draw(first);
  /** The level that was last asked for, which `shown` becomes once the server has made it. */
  let [asked, coming] = [first, Promise.resolve(shown)];
  const redraw = async (/** @type {Level} */ own) => {
    const request = draw(own);
    [asked, coming] = [own, request];
    const drawn = await request;
    if (coming !== request || !dialog.isOpen) return;
    shown = drawn;
    show();
  };
  const [fewest, most] = first.seats;
  const wish = wishes.get(game.id) ?? { people: 1, seats: game.seats, bot: game.bot, settings: {} };
  wishes.set(game.id, wish);
  const [dialog, about] = [new Dialog(), h("p", { class: "about quiet" })];

  const open = async (/** @type {boolean} */ invites) => {
    const { level, seed } = await coming;
    const hasBots = game.isGuided || wish.people < wish.seats;
    const settings = Object.fromEntries(Object.entries(wish.settings).filter(([, value]) => value));
    return openRoom("rooms", {
      ...wish,
      game: game.id,
      level: level?.name,
      seed,
      bot: hasBots ? wish.bot : undefined,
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
    const element = dial(label, choices, String(value), (chosen) => {
      choose(chosen);
      show();
    });
    for (const kind of ["focus", "pointerenter"])
      element.addEventListener(kind, () => fill(about, description));
    return choices.length > 1 && element;
  };
  const options = () => [
    isGenerated &&
      option(
        t("difficulty"),
        t("difficulty-about"),
        numbers(1, game.generated.length),
        game.generated.indexOf(asked) + 1,
        (difficulty) => redraw(game.generated[Number(difficulty) - 1]),
      ),
    option(t("people"), t("people-about"), numbers(0, most), wish.people, (people) => {
      Object.assign(wish, { people: Number(people), seats: Math.max(wish.seats, Number(people)) });
    }),
    option(t("seats"), t("seats-about"), numbers(fewest, most), wish.seats, (seats) => {
      Object.assign(wish, { seats: Number(seats), people: Math.min(wish.people, Number(seats)) });
    }),
    (most > 1 || game.isGuided || wish.people === 0) &&
      option(
        t("bot"),
        game.bots.find(({ name }) => name === wish.bot)?.about,
        game.bots.map(({ name }) => [name, name]),
        wish.bot,
        (bot) => {
          wish.bot = bot;
        },
      ),
    ...game.settings
      .filter(({ shapesLevel }) => shown.isSeeded || !shapesLevel)
      .map(({ key, label, about, values }) => {
        // A person's usual value is known here; a campaign's, or a bot's, may be another.
        const isKnown = level !== null && wish.people > 0;
        const others = values.filter(([, text]) => !isKnown || text !== shown.usual[key]);
        return option(
          label,
          about,
          [["", isKnown ? shown.usual[key] : t("usual")], ...others],
          wish.settings[key] ?? "",
          (value) => {
            wish.settings[key] = value;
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
        { class: "choices" },
        button([icon("play"), wish.people ? t("play") : t("watch")], () => open(false), {
          id: "play",
          class: "primary",
        }),
        isGenerated && button([icon("dice"), t("another")], () => redraw(asked), { id: "another" }),
        button([icon("people"), most > 1 && wish.people ? t("invite") : t("invite-watchers")], () =>
          open(true),
        ),
      ),
    );
  };
  show();
}
