// The entry point: it shows the screen that the URL's hash names.

import { assignmentsScreen } from "./assignments/list.js";
import { showError } from "./dialog.js";
import { button, h, render } from "./dom.js";
import { editorScreen } from "./editor/screen.js";
import { pollGamepads } from "./input/gamepads.js";
import { learnLayout } from "./input/layout.js";
import { enableMenuNavigation, focusFirst } from "./input/menus.js";
import { ignoreStrayInput } from "./input/stray.js";
import { keptGameLink } from "./room/kept-game.js";
import { roomScreen } from "./room/screen.js";
import { homeScreen } from "./screens/home.js";
import { linkScreen } from "./screens/link.js";
import { mapScreen } from "./screens/map.js";
import { rankingsScreen, replaysScreen } from "./screens/records.js";
import { settingsScreen } from "./screens/settings.js";
import { catalog, loadCatalog, t, UserError } from "./server.js";

/**
 * Each screen gets a signal that aborts when the user leaves it, and the hash's second segment.
 * @type {Map<string, (signal: AbortSignal, parameter: string) => Promise<HTMLElement>>}
 */
const SCREENS = new Map([
  ["game", mapScreen],
  ["room", roomScreen],
  ["editor", editorScreen],
  ["assignments", assignmentsScreen],
  ["link", linkScreen],
  ["rankings", rankingsScreen],
  ["replays", replaysScreen],
  ["settings", settingsScreen],
]);

let currentScreen = new AbortController();

async function showScreen() {
  currentScreen.abort();
  currentScreen = new AbortController();
  const { signal } = currentScreen;
  const [, name = "", parameter = ""] = location.hash.split("/");
  const screen = await (catalog ? Promise.resolve() : loadCatalog())
    .then(() => (SCREENS.get(name) ?? homeScreen)(signal, parameter))
    .catch(errorScreen);
  if (signal.aborted) return;
  render(document.body, keptGameLink(), screen);
  scrollTo(0, 0);
  focusFirst(screen);
}

/** @param {Error} error */
function errorScreen(error) {
  const buttons = catalog && [
    button(t("retry"), showScreen, { class: "primary" }),
    h("a", { class: "button", href: "#/" }, t("home")),
  ];
  return h(
    "main",
    { class: "page error-screen" },
    h("p", { role: "alert" }, error.message),
    h("div", { class: "button-row" }, buttons),
  );
}

addEventListener("hashchange", showScreen);
addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof UserError) event.preventDefault();
  showError(event.reason);
});
learnLayout();
ignoreStrayInput();
enableMenuNavigation();
pollGamepads();
showScreen();
