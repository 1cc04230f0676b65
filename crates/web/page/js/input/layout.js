// What is printed on the user's keys. A game's keys are places on the keyboard, so W, A, S and D on
// a US keyboard are Z, Q, S and D on a French one.

import { pref, setPref } from "../prefs.js";

/** The keys that tell an AZERTY keyboard from others. */
const AZERTY = { KeyQ: "a", KeyW: "z", KeyA: "q", KeyZ: "w", KeyM: ",", Semicolon: "m" };

/** @returns {Record<string, unknown>} */
function known() {
  try {
    return { ...JSON.parse(pref("layout")) };
  } catch {
    return {};
  }
}

/**
 * Returns the character on a key, if it is known.
 * @param {string} code
 */
export function printedOn(code) {
  const character = known()[code];
  return typeof character === "string" ? character.toUpperCase() : undefined;
}

/** @param {[code: string, character: string][]} keys */
function learn(keys) {
  // Digits keep their names, although on AZERTY those keys type other signs without Shift.
  const news = keys.filter(
    ([code, character]) =>
      character.length === 1 &&
      !/^(Digit|Numpad|Space|$)/.test(code) &&
      known()[code] !== character,
  );
  if (news.length === 0) return;
  const azerty = Object.entries(AZERTY);
  const isAzerty = news.some((key) => azerty.some((other) => String(other) === String(key)));
  // A key that now types something else shows that the user has switched layouts.
  const hasChanged = news.some(([code]) => code in known());
  const layout = {
    ...(!hasChanged && known()),
    ...(isAzerty && AZERTY),
    ...Object.fromEntries(news),
  };
  setPref("layout", JSON.stringify(layout));
}

/** Only Chromium tells the layout. In other browsers it is learned from the keys that are pressed. */
export function learnLayout() {
  const { keyboard } =
    /** @type {{keyboard?: {getLayoutMap?: () => Promise<Map<string, string>>}}} */ (navigator);
  keyboard?.getLayoutMap?.().then(
    (map) => learn([...map]),
    () => {},
  );
  addEventListener(
    "keydown",
    ({ code, key = "", shiftKey, altKey, ctrlKey, metaKey }) => {
      if (!(shiftKey || altKey || ctrlKey || metaKey)) learn([[code, key.toLowerCase()]]);
    },
    { capture: true },
  );
}
