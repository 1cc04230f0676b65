// Shows the screen that the address names.

import { complain } from "./dialog.js";
import { button, h } from "./dom.js";
import { editorScreen } from "./editor/screen.js";
import { watchGamepads } from "./input/gamepads.js";
import { focusFirst, steerMenus } from "./input/menus.js";
import { roomScreen } from "./room/screen.js";
import { homeScreen } from "./screens/home.js";
import { mapScreen } from "./screens/map.js";
import { rankingsScreen, replaysScreen } from "./screens/records.js";
import { settingsScreen } from "./screens/settings.js";
import { arcade, loadArcade, Refusal, t } from "./server.js";

/**
 * Each is given a signal that fires when it is left, and the rest of the address.
 * @type {Map<string, (left: AbortSignal, topic: string) => Promise<HTMLElement>>}
 */
const SCREENS = new Map([
  ["game", mapScreen],
  ["room", roomScreen],
  ["editor", editorScreen],
  ["rankings", rankingsScreen],
  ["replays", replaysScreen],
  ["settings", settingsScreen],
]);

let showing = new AbortController();

async function show() {
  showing.abort();
  showing = new AbortController();
  const { signal } = showing;
  const [, name = "", topic = ""] = location.hash.split("/");
  const screen = await (arcade ? Promise.resolve() : loadArcade())
    .then(() => (SCREENS.get(name) ?? homeScreen)(signal, topic))
    .catch(troubleScreen);
  if (signal.aborted) return;
  document.body.replaceChildren(screen);
  scrollTo(0, 0);
  focusFirst(screen);
}

/** @param {Error} error */
function troubleScreen(error) {
  const retry = arcade && button(t("retry"), show, { class: "primary" });
  return h("main", { class: "page trouble" }, h("p", { role: "alert" }, error.message), retry);
}

addEventListener("hashchange", show);
addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof Refusal) event.preventDefault();
  complain(event.reason);
});
steerMenus();
watchGamepads();
show();
