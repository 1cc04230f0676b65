// The first screen: the games, the rooms to join, and the way to everything else.

/** @import { Game, RoomListing } from "../protocol.js" */
import { artOf } from "../board/art.js";
import { button, fill, h, starCount } from "../dom.js";
import { icon, svg } from "../icons.js";
import { pref } from "../prefs.js";
import { arcade, get, t } from "../server.js";
import { chooseLanguage } from "./settings.js";

/** The name, laid in tiles. */
const LOGO = [
  "###   ##  #    ###   ##   ###  ## ",
  "#  # #  # #    #  # #  # #    #  #",
  "###  #### #    #  # #  #  ##  ####",
  "#  # #  # #    #  # #  #    # #  #",
  "###  #  # #### ###   ##  ###  #  #",
];
const GLAZES = ["#5cc4f2", "#ffcb3d", "#f58a33", "#a5d64c", "#f57fb4", "#2fb5a8", "#b58cf2"];
const REFRESH_MILLISECONDS = 3000;

function logo() {
  const tiles = LOGO.flatMap((line, y) =>
    [...line].flatMap((mark, x) => {
      const look = { fill: GLAZES[Math.floor(x / 5)], opacity: (x + y) % 2 ? 0.85 : 1 };
      return mark === "#"
        ? [svg("rect", { x, y, width: 0.92, height: 0.92, rx: 0.2, ...look })]
        : [];
    }),
  );
  return h("h1", { "aria-label": "Baldosa" }, svg("svg", { viewBox: "0 0 34 5" }, ...tiles));
}

/**
 * @param {Game} game
 * @param {number} place
 */
async function gameCard(game, place) {
  const [art, earned] = await Promise.all([artOf(game.id), get(`progress/${game.id}`)]);
  return h(
    "a",
    { class: "game", href: `#/game/${game.id}`, "data-first": place === 0 },
    h("div", { class: "cover" }, art.illustration("cover", 260)),
    h(
      "div",
      { class: "words" },
      h("h2", {}, game.name),
      h("p", {}, game.blurb),
      starCount(game, earned),
    ),
  );
}

/** @param {AbortSignal} left */
async function openRooms(left) {
  const element = h("section", { class: "open-rooms" });
  const line = (/** @type {RoomListing} */ { code, title, host, free }) =>
    h(
      "a",
      { class: "button", href: `#/room/${code}` },
      icon("people"),
      h(
        "span",
        {},
        h("b", {}, [host, title].filter(Boolean).join(" · ")),
        h("small", {}, t("room-line", { code, free })),
      ),
    );
  let shown = "";
  const refresh = async () => {
    const rooms = await get("rooms");
    if (shown === JSON.stringify(rooms)) return;
    shown = JSON.stringify(rooms);
    fill(element, rooms.length > 0 && h("h2", {}, t("open-rooms")), rooms.map(line));
  };
  const timer = setInterval(
    () => refresh().catch(() => clearInterval(timer)),
    REFRESH_MILLISECONDS,
  );
  left.addEventListener("abort", () => clearInterval(timer));
  await refresh();
  return element;
}

/** @param {AbortSignal} left */
export async function homeScreen(left) {
  const [rooms, ...cards] = await Promise.all([openRooms(left), ...arcade.games.map(gameCard)]);
  const other = pref("language") === "es" ? "en" : "es";
  return h(
    "main",
    { class: "page home" },
    h("header", {}, logo(), h("p", {}, t("tagline"))),
    arcade.problem && h("p", { class: "problem" }, arcade.problem),
    rooms,
    h("div", { class: "games" }, cards),
    h(
      "nav",
      { class: "choices" },
      h("a", { class: "button", href: "#/editor" }, icon("pencil"), t("editor")),
      h("a", { class: "button", href: "#/rankings" }, icon("trophy"), t("rankings")),
      h("a", { class: "button", href: "#/replays" }, icon("film"), t("replays")),
      h("a", { class: "button", href: "#/settings" }, icon("sliders"), t("settings")),
      button([icon("globe"), t("other-language")], () => chooseLanguage(other), { lang: other }),
    ),
  );
}
