// Which keys work each control: a game's own, unless the player has chosen others.

/** @import { Control, Game } from "../protocol.js" */
import { pref, setPref } from "../prefs.js";
import { t } from "../server.js";

export const PAUSE_KEYS = ["KeyP", "Escape"];
export const MUTE_KEY = "KeyV";
/** The control that points at a cell, which here is a click. */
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
 * The codes of one of a game's keys.
 * @param {string} key
 */
function codesOf(key) {
  const capitalised = key[0].toUpperCase() + key.slice(1);
  if (/^\d$/.test(key)) return [`Digit${key}`, `Numpad${key}`];
  if (key.length === 1) return [`Key${capitalised}`];
  return [DIRECTIONS.includes(key) ? `Arrow${capitalised}` : capitalised];
}

/** @returns {Record<string, unknown>} */
function remapped() {
  try {
    return { ...JSON.parse(pref("keys")) };
  } catch {
    return {};
  }
}

/** @param {Game} game */
export function keyedControls(game) {
  return game.controls.filter(({ id }) => id !== PICK);
}

/**
 * The controls that are buttons rather than directions.
 * @param {Game} game
 */
export function actions(game) {
  return keyedControls(game).filter(({ id }) => !DIRECTIONS.includes(id));
}

/**
 * @param {Game} game
 * @param {Control} control
 * @param {number} person 0 or 1: a keyboard has no keys for more.
 * @returns {string[]}
 */
export function keysOf(game, control, person) {
  const chosen = remapped()[`${game.id} ${control.id} ${person}`];
  return Array.isArray(chosen) ? chosen.map(String) : (control.keys[person] ?? []).flatMap(codesOf);
}

/**
 * @param {Game} game
 * @param {string} code
 */
export function bindingOf(game, code) {
  const all = keyedControls(game).flatMap((control) =>
    [0, 1].map((person) => ({ control, person })),
  );
  return all.find(({ control, person }) => keysOf(game, control, person).includes(code));
}

/**
 * A control that had the key gets the old one in exchange, so that none is left without.
 * @param {Game} game
 * @param {Control} control
 * @param {number} person
 * @param {string} code
 */
export function remap(game, control, person, code) {
  const [all, rival] = [remapped(), bindingOf(game, code)];
  if (rival) all[`${game.id} ${rival.control.id} ${rival.person}`] = keysOf(game, control, person);
  all[`${game.id} ${control.id} ${person}`] = [code];
  setPref("keys", JSON.stringify(all));
}

/** @param {Game} game */
export function resetKeys(game) {
  const others = Object.entries(remapped()).filter(([name]) => !name.startsWith(`${game.id} `));
  setPref("keys", JSON.stringify(Object.fromEntries(others)));
}

/**
 * What is written on a key.
 * @param {string} code
 */
export function keyName(code) {
  const sign = { ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→", Space: t("space") }[
    code
  ];
  return sign ?? code.replace(/^(Key|Digit)/, "").replace("Numpad", "Num ");
}

/**
 * The key to tell one of the people at a keyboard about. One person alone has both sets.
 * @param {Game} game
 * @param {string} id
 * @param {number} hand
 * @param {number} hands
 * @returns {string | undefined}
 */
export function hintFor(game, id, hand, hands) {
  const control = keyedControls(game).find((own) => own.id === id);
  const [code] = control
    ? (hands === 1 ? [0, 1] : [hand]).flatMap((person) => keysOf(game, control, person))
    : [];
  return code && keyName(code);
}
