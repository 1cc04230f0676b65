// Key bindings: each game's defaults, and the user's changes to them.

/** @import { Control, Game } from "../protocol.js" */
import { pref, setPref } from "../prefs.js";
import { t } from "../server.js";
import { printedOn } from "./layout.js";

export const PAUSE_KEYS = ["KeyP", "Escape"];
export const MUTE_KEY = "KeyV";
/** The control that selects a cell. In the browser it is a click, and has no key. */
export const PICK = "pick";
/** The controls that are directions, clockwise. */
export const DIRECTIONS = [
  "up",
  "up-right",
  "right",
  "down-right",
  "down",
  "down-left",
  "left",
  "up-left",
];

/**
 * What is printed on keys whose code is a word, as on a US keyboard, until the user's is known.
 * @type {Record<string, string | undefined>}
 */
const SYMBOLS = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  Comma: ",",
  Period: ".",
  Decimal: ".",
  Slash: "/",
  Divide: "/",
  Backslash: "\\",
  IntlBackslash: "<",
  Semicolon: ";",
  Quote: "'",
  Backquote: "`",
  BracketLeft: "[",
  BracketRight: "]",
  Minus: "-",
  Subtract: "-",
  Equal: "=",
  Add: "+",
  Multiply: "*",
};

/**
 * Converts a game's name for a key into `KeyboardEvent.code` values.
 * @param {string} key
 */
function codesOf(key) {
  const capitalised = key[0].toUpperCase() + key.slice(1);
  if (/^\d$/.test(key)) return [`Digit${key}`, `Numpad${key}`];
  if (key.length === 1) return [`Key${capitalised}`];
  return [DIRECTIONS.includes(key) ? `Arrow${capitalised}` : capitalised];
}

/** @returns {Record<string, unknown>} */
function customBindings() {
  try {
    return { ...JSON.parse(pref("keys")) };
  } catch {
    return {};
  }
}

/** @param {Game} game */
export function keyboardControls(game) {
  return game.controls.filter(({ id }) => id !== PICK);
}

/**
 * The controls that are buttons rather than directions.
 * @param {Game} game
 */
export function actionControls(game) {
  return keyboardControls(game).filter(({ id }) => !DIRECTIONS.includes(id));
}

/**
 * @param {Game} game
 * @param {Control} control
 * @param {number} keySet 0 or 1, for the two players who can share a keyboard.
 * @returns {string[]}
 */
export function keysOf(game, control, keySet) {
  const custom = customBindings()[`${game.id} ${control.id} ${keySet}`];
  return Array.isArray(custom) ? custom.map(String) : (control.keys[keySet] ?? []).flatMap(codesOf);
}

/**
 * @param {Game} game
 * @param {string} code
 */
export function bindingOf(game, code) {
  const bindings = keyboardControls(game).flatMap((control) =>
    [0, 1].map((keySet) => ({ control, keySet })),
  );
  return bindings.find(({ control, keySet }) => keysOf(game, control, keySet).includes(code));
}

/**
 * Binds a key to a control. If another control had that key, the two swap keys, and that
 * control is returned.
 * @param {Game} game
 * @param {Control} control
 * @param {number} keySet
 * @param {string} code
 */
export function remap(game, control, keySet, code) {
  const [bindings, conflict] = [customBindings(), bindingOf(game, code)];
  const oldKeys = keysOf(game, control, keySet);
  if (conflict) bindings[`${game.id} ${conflict.control.id} ${conflict.keySet}`] = oldKeys;
  bindings[`${game.id} ${control.id} ${keySet}`] = [code];
  setPref("keys", JSON.stringify(bindings));
  return conflict?.control === control && conflict.keySet === keySet ? undefined : conflict;
}

/** @param {Game} game */
export function resetKeys(game) {
  const others = Object.entries(customBindings()).filter(
    ([name]) => !name.startsWith(`${game.id} `),
  );
  setPref("keys", JSON.stringify(Object.fromEntries(others)));
}

/**
 * Returns the label that is printed on a key.
 * @param {string} code
 */
export function keyName(code) {
  /** @type {Record<string, string | undefined>} */
  const names = {
    Space: t("space"),
    Enter: t("enter"),
    Backspace: t("backspace"),
    CapsLock: t("caps-lock"),
    Delete: t("delete"),
    Insert: t("insert"),
    Home: t("start-key"),
    End: t("end-key"),
    PageUp: t("page-up"),
    PageDown: t("page-down"),
    ShiftLeft: `← ${t("shift")}`,
    ShiftRight: `${t("shift")} →`,
  };
  const label = (/** @type {string} */ name) => names[name] ?? SYMBOLS[name] ?? name;
  if (code.startsWith("Numpad")) return `Num ${label(code.slice("Numpad".length))}`;
  return printedOn(code) ?? label(code.replace(/^(Key|Digit)/, ""));
}

/**
 * Returns the key to show in a hint for a local player. A lone player can use both key sets.
 * @param {Game} game
 * @param {string} id
 * @param {number} player
 * @param {number} playerCount
 * @returns {string | undefined}
 */
export function keyHint(game, id, player, playerCount) {
  const control = keyboardControls(game).find((control) => control.id === id);
  const [code] = control
    ? (playerCount === 1 ? [0, 1] : [player]).flatMap((keySet) => keysOf(game, control, keySet))
    : [];
  return code && keyName(code);
}
