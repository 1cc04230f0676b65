// Polls the gamepads. Buttons that a game does not use navigate the menus.

import { continuesInput } from "./stray.js";

/**
 * A press or release. `pad` is an index among the connected gamepads.
 * @typedef {{pad: number, button: string, down: boolean}} ButtonChange
 */

/** The buttons of the standard layout. A numbered button is the game's action with that index. */
const BUTTONS = [
  "0",
  "1",
  "2",
  "3",
  "4",
  "5",
  "",
  "",
  "",
  "start",
  "",
  "",
  "up",
  "down",
  "left",
  "right",
];
/** @type {Record<string, string | undefined>} */
const MENU_KEYS = {
  up: "ArrowUp",
  down: "ArrowDown",
  left: "ArrowLeft",
  right: "ArrowRight",
  1: "Escape",
  start: "Escape",
};
const DEAD_ZONE = 0.5;

/**
 * Emits a `button` event for each press and release. A listener cancels the events that it handles.
 */
export const gamepads = new EventTarget();

/** @type {Map<number, Set<string>>} */
const held = new Map();

/** @param {Gamepad} pad */
function pressedButtons({ buttons, axes: [x = 0, y = 0] }) {
  const names = BUTTONS.filter((name, index) => name && buttons[index]?.pressed);
  if (Math.hypot(x, y) > DEAD_ZONE) {
    names.push(Math.abs(x) > Math.abs(y) ? (x < 0 ? "left" : "right") : y < 0 ? "up" : "down");
  }
  return new Set(names);
}

/** @param {ButtonChange} change */
function dispatch(change) {
  const isUnhandled = gamepads.dispatchEvent(
    new CustomEvent("button", { detail: change, cancelable: true }),
  );
  const [target, key] = [document.activeElement, MENU_KEYS[change.button]];
  const isStray = change.down && continuesInput() && change.button !== "start";
  if (!isUnhandled || !change.down || isStray || !(target instanceof HTMLElement)) return;
  document.documentElement.classList.add("using-gamepad");
  if (change.button === "0") target.click();
  else if (key)
    target.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
}

/** Some browsers have no gamepad API over plain HTTP, and the list can have gaps. */
export function connectedGamepads() {
  return [...(navigator.getGamepads?.() ?? [])].filter((pad) => pad !== null);
}

export function pollGamepads() {
  const pads = connectedGamepads();
  for (let pad = 0; pad < Math.max(pads.length, held.size); pad++) {
    const before = held.get(pad) ?? new Set();
    const now = pads[pad] ? pressedButtons(pads[pad]) : new Set();
    held.set(pad, now);
    for (const button of before) if (!now.has(button)) dispatch({ pad, button, down: false });
    for (const button of now) if (!before.has(button)) dispatch({ pad, button, down: true });
  }
  requestAnimationFrame(pollGamepads);
}
