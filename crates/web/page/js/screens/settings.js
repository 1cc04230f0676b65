// This browser's settings, and its keys.

/** @import { Control, Game } from "../protocol.js" */
import { dial } from "../dial.js";
import { button, fill, h, page, textField } from "../dom.js";
import {
  DIRECTIONS,
  keyedControls,
  keyName,
  keysOf,
  MUTE_KEY,
  PAUSE_KEYS,
  remap,
  resetKeys,
} from "../input/keys.js";
import { pref, setPref } from "../prefs.js";
import { arcade, loadArcade, t } from "../server.js";

/** @param {string} language */
export async function chooseLanguage(language) {
  setPref("language", language);
  await loadArcade();
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/**
 * A button that, once pressed, takes the next key for its control.
 * @param {Game} game
 * @param {Control} control
 * @param {number} person
 * @param {() => void} changed
 */
function keyButton(game, control, person, changed) {
  const [code] = keysOf(game, control, person);
  const label = code ? keyName(code) : "–";
  const listen = (/** @type {boolean} */ isListening, /** @type {string} */ text) => {
    element.ariaPressed = String(isListening);
    element.textContent = text;
  };
  const element = button(label, () => listen(true, t("press-key")), {
    id: `${game.id}-${control.id}-${person}`,
    class: "key",
  });
  element.addEventListener("blur", () => listen(false, label));
  element.addEventListener("keydown", (event) => {
    if (element.ariaPressed !== "true" || event.repeat) return;
    event.preventDefault();
    if (event.key === "Escape") listen(false, label);
    // With these down, a key is the browser's.
    else if (
      [...PAUSE_KEYS, MUTE_KEY, ""].includes(event.code) ||
      /^(Control|Alt|Meta)/.test(event.code)
    )
      listen(true, t("key-taken"));
    else {
      remap(game, control, person, event.code);
      changed();
      document.getElementById(element.id)?.focus();
    }
  });
  return element;
}

/** @param {Game} game */
function keyTable(game) {
  const body = h("tbody", {});
  const row = (/** @type {Control} */ control) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, DIRECTIONS.includes(control.id) ? t(control.id) : control.label),
      [0, 1].map((person) => h("td", {}, keyButton(game, control, person, show))),
    );
  const show = () => fill(body, keyedControls(game).map(row));
  const reset = () => {
    resetKeys(game);
    show();
  };
  show();
  const people = [1, 2].map((number) => h("th", { scope: "col" }, t("person", { number })));
  const table = h(
    "table",
    {},
    h("thead", {}, h("tr", {}, h("th", {}, h("h3", {}, game.name)), people)),
    body,
  );
  return h("section", { class: "card" }, table, button(t("reset-keys"), reset));
}

export async function settingsScreen() {
  /** @type {(key: "sound" | "unlock" | "motion", label: string, choices: [string, string][]) => HTMLElement} */
  const setting = (key, label, choices) =>
    dial(label, choices, pref(key), (value) => setPref(key, value));
  /** @type {[string, string][]} */
  const onOrOff = [
    ["on", t("on")],
    ["off", t("off")],
  ];
  const language = dial(
    t("language"),
    [
      ["en", "English"],
      ["es", "Español"],
    ],
    pref("language"),
    chooseLanguage,
  );
  language.dataset.first = "";
  const general = h(
    "section",
    { class: "card general" },
    language,
    setting("sound", t("sound"), onOrOff),
    setting("motion", t("motion"), [
      ["system", t("motion-system")],
      ["full", t("motion-full")],
      ["reduced", t("motion-reduced")],
    ]),
    setting("unlock", t("unlock"), onOrOff),
    textField(t("name"), { value: pref("name"), maxlength: arcade.longestName }, (name) =>
      setPref("name", name),
    ),
  );
  const keys = h(
    "section",
    { class: "keys" },
    h("h2", {}, t("keys")),
    h("p", { class: "quiet" }, t("keys-about")),
    h("div", { class: "records" }, arcade.games.map(keyTable)),
  );
  return page(t("settings"), null, general, keys);
}
