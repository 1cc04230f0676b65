// The settings screen: this browser's preferences and key bindings.

import { button, h, page, render, textField } from "../dom.js";
import {
  DIRECTIONS,
  keyboardControls,
  keyName,
  keysOf,
  MUTE_KEY,
  PAUSE_KEYS,
  remap,
  resetKeys,
} from "../input/keys.js";
import { notify } from "../notifications.js";
import { pref, setPref } from "../prefs.js";
import { catalog, loadCatalog, t } from "../server.js";
/** @import { Control, Game } from "../protocol.js" */
import { volumeControls } from "../sound/volumes.js";
import { spinButton } from "../spin-button.js";
import { backupCard } from "./backup.js";

/** @param {string} language */
export async function chooseLanguage(language) {
  setPref("language", language);
  await loadCatalog();
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** @param {Control} control */
function controlName({ id, label }) {
  return DIRECTIONS.includes(id) ? t(id) : label;
}

/**
 * Says what became of the control that had a key before.
 * @param {Game} game
 * @param {string} code
 * @param {Control} control
 * @param {number} keySet
 */
function swapNotice(game, code, control, keySet) {
  const [other] = keysOf(game, control, keySet);
  const values = { key: keyName(code), action: controlName(control), number: keySet + 1 };
  return other ? t("key-moved", { ...values, other: keyName(other) }) : t("key-lost", values);
}

/**
 * Builds a button that, after a click, binds the next key pressed to its control.
 * @param {Game} game
 * @param {Control} control
 * @param {number} keySet
 * @param {() => void} onChange
 */
function keyButton(game, control, keySet, onChange) {
  const [code] = keysOf(game, control, keySet);
  const label = code ? keyName(code) : "–";
  const setListening = (/** @type {boolean} */ isListening, /** @type {string} */ text) => {
    element.ariaPressed = String(isListening);
    element.textContent = text;
  };
  const element = button(label, () => setListening(true, t("press-key")), {
    id: `${game.id}-${control.id}-${keySet}`,
    class: "key",
  });
  element.addEventListener("blur", () => setListening(false, label));
  element.addEventListener("keydown", (event) => {
    if (element.ariaPressed !== "true" || event.repeat) return;
    event.preventDefault();
    if (event.key === "Escape") setListening(false, label);
    // The page reserves the pause and mute keys, and the browser uses the modifiers for shortcuts.
    else if (
      [...PAUSE_KEYS, MUTE_KEY, ""].includes(event.code) ||
      /^(Control|Alt|Meta)/.test(event.code)
    )
      setListening(true, t("key-taken"));
    else {
      const other = remap(game, control, keySet, event.code);
      if (other) notify(swapNotice(game, event.code, other.control, other.keySet));
      onChange();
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
      h("th", { scope: "row" }, controlName(control)),
      [0, 1].map((keySet) => h("td", {}, keyButton(game, control, keySet, show))),
    );
  const show = () => render(body, keyboardControls(game).map(row));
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
    spinButton(label, choices, pref(key), (value) => setPref(key, value));
  /** @type {[string, string][]} */
  const onOrOff = [
    ["on", t("on")],
    ["off", t("off")],
  ];
  const language = spinButton(
    t("language"),
    [
      ["en", "English"],
      ["es", "Español"],
    ],
    pref("language"),
    chooseLanguage,
  );
  language.dataset.autofocus = "";
  const general = h(
    "section",
    { class: "card general" },
    language,
    setting("sound", t("sound"), onOrOff),
    volumeControls(),
    setting("motion", t("motion"), [
      ["system", t("motion-system")],
      ["full", t("motion-full")],
      ["reduced", t("motion-reduced")],
    ]),
    setting("unlock", t("unlock"), onOrOff),
    textField(t("name"), { value: pref("name"), maxlength: catalog.longestName }, (name) =>
      setPref("name", name),
    ),
  );
  const keys = h(
    "section",
    { class: "keys" },
    h("h2", {}, t("keys")),
    h("p", { class: "muted" }, t("keys-about")),
    h("div", { class: "records" }, catalog.games.map(keyTable)),
  );
  return page(t("settings"), null, general, backupCard(), keys);
}
