// The home screen: the games, the open rooms, and links to the other screens.

/** @import { Game, RoomListing } from "../protocol.js" */
import { loadArt } from "../board/art.js";
import { button, h, render, starCount } from "../dom.js";
import { icon, svg } from "../icons.js";
import { oneAtATime } from "../one-at-a-time.js";
import { pref } from "../prefs.js";
import { catalog, get, t } from "../server.js";
import { storageWarning } from "../storage-problem.js";
import { showPasteDialog } from "./link.js";
import { chooseLanguage } from "./settings.js";

/** The logo, with a `#` for each tile. */
const LOGO = [
  "###   ##  #    ###   ##   ###  ## ",
  "#  # #  # #    #  # #  # #    #  #",
  "###  #### #    #  # #  #  ##  ####",
  "#  # #  # #    #  # #  #    # #  #",
  "###  #  # #### ###   ##  ###  #  #",
];
const LOGO_COLOURS = ["#5cc4f2", "#ffcb3d", "#f58a33", "#a5d64c", "#f57fb4", "#2fb5a8", "#b58cf2"];
const REFRESH_MILLISECONDS = 3000;

function logo() {
  const tiles = LOGO.flatMap((line, y) =>
    [...line].flatMap((symbol, x) => {
      const style = { fill: LOGO_COLOURS[Math.floor(x / 5)], opacity: (x + y) % 2 ? 0.85 : 1 };
      return symbol === "#"
        ? [svg("rect", { x, y, width: 0.92, height: 0.92, rx: 0.2, ...style })]
        : [];
    }),
  );
  return h("h1", { "aria-label": "Baldosa" }, svg("svg", { viewBox: "0 0 34 5" }, ...tiles));
}

/**
 * @param {Game} game
 * @param {number} index
 */
async function gameCard(game, index) {
  const [art, earned] = await Promise.all([loadArt(game.id), get(`progress/${game.id}`)]);
  return h(
    "a",
    { class: "game", href: `#/game/${game.id}`, "data-autofocus": index === 0 },
    h("div", { class: "cover" }, art.illustration("cover", 260)),
    h(
      "div",
      { class: "description" },
      h("h2", {}, game.name),
      h("p", {}, game.blurb),
      starCount(game, earned),
    ),
  );
}

/** @param {AbortSignal} signal */
async function openRooms(signal) {
  const element = h("section", { class: "open-rooms" });
  const roomLink = (/** @type {RoomListing} */ { code, title, host, free }) =>
    h(
      "a",
      { class: "button", href: `#/room/${code}` },
      icon("people"),
      h(
        "span",
        {},
        h("b", {}, [host, title].filter(Boolean).join(" · ")),
        h("small", {}, free > 0 ? t("room-line", { code, free }) : t("room-to-watch", { code })),
      ),
    );
  let shownKey = "";
  // While the server does not answer, no room can be joined, and the next request may succeed.
  const refresh = oneAtATime(async () => {
    const rooms = await get("rooms").catch(() => []);
    if (shownKey === JSON.stringify(rooms)) return;
    shownKey = JSON.stringify(rooms);
    render(element, rooms.length > 0 && h("h2", {}, t("open-rooms")), rooms.map(roomLink));
  });
  const timer = setInterval(refresh, REFRESH_MILLISECONDS);
  signal.addEventListener("abort", () => clearInterval(timer));
  await refresh();
  return element;
}

/** @param {AbortSignal} signal */
export async function homeScreen(signal) {
  const [rooms, ...cards] = await Promise.all([openRooms(signal), ...catalog.games.map(gameCard)]);
  const lang = pref("language") === "es" ? "en" : "es";
  return h(
    "main",
    { class: "page home" },
    h("header", {}, logo(), h("p", {}, t("tagline"))),
    storageWarning(),
    rooms,
    h("div", { class: "games" }, cards),
    h(
      "nav",
      { class: "button-row" },
      h("a", { class: "button", href: "#/assignments" }, icon("code"), t("assignments")),
      h("a", { class: "button", href: "#/editor" }, icon("pencil"), t("editor")),
      h("a", { class: "button", href: "#/rankings" }, icon("trophy"), t("rankings")),
      h("a", { class: "button", href: "#/replays" }, icon("film"), t("replays")),
      button([icon("link"), t("open-link")], showPasteDialog),
      h("a", { class: "button", href: "#/settings" }, icon("sliders"), t("settings")),
      button([icon("globe"), t("other-language")], () => chooseLanguage(lang), { lang }),
    ),
  );
}
