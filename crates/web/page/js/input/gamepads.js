// Polls the gamepads. What a game does not take of them works the menus.

/** @typedef {{pad: number, button: string, down: boolean}} Push `pad` counts the connected ones. */

/** The standard layout's buttons: those with a number are a game's actions, in order. */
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

/** A listener of its `push` events cancels those that it takes. */
export const gamepads = new EventTarget();

/** @type {Map<number, Set<string>>} */
const held = new Map();

/** @param {Gamepad} pad */
function pushed({ buttons, axes: [x = 0, y = 0] }) {
  const names = BUTTONS.filter((name, place) => name && buttons[place]?.pressed);
  if (Math.hypot(x, y) > DEAD_ZONE) {
    names.push(Math.abs(x) > Math.abs(y) ? (x < 0 ? "left" : "right") : y < 0 ? "up" : "down");
  }
  return new Set(names);
}

/** @param {Push} push */
function announce(push) {
  const isFree = gamepads.dispatchEvent(
    new CustomEvent("push", { detail: push, cancelable: true }),
  );
  const [target, key] = [document.activeElement, MENU_KEYS[push.button]];
  if (!isFree || !push.down || !(target instanceof HTMLElement)) return;
  document.documentElement.classList.add("by-gamepad");
  if (push.button === "0") target.click();
  else if (key)
    target.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
}

export function watchGamepads() {
  // Some browsers have no gamepads on a plain-http address, and the list has gaps.
  const pads = [...(navigator.getGamepads?.() ?? [])].filter((pad) => pad !== null);
  for (let pad = 0; pad < Math.max(pads.length, held.size); pad++) {
    const [before, now] = [held.get(pad) ?? new Set(), pads[pad] ? pushed(pads[pad]) : new Set()];
    held.set(pad, now);
    for (const button of before) if (!now.has(button)) announce({ pad, button, down: false });
    for (const button of now) if (!before.has(button)) announce({ pad, button, down: true });
  }
  requestAnimationFrame(watchGamepads);
}
