// What this browser remembers: settings, drafts, and the ids by which a room knows it again.

/**
 * @param {"localStorage" | "sessionStorage"} place
 * @param {string} key
 * @returns {string | null}
 */
export function recall(place, key) {
  try {
    return window[place].getItem(`baldosa.${key}`);
  } catch {
    return null;
  }
}

/**
 * False if storage is full or turned off. The value then lasts as long as the page.
 * @param {"localStorage" | "sessionStorage"} place
 * @param {string} key
 * @param {string} value
 */
export function remember(place, key, value) {
  try {
    window[place].setItem(`baldosa.${key}`, value);
    return true;
  } catch {
    return false;
  }
}

const DEFAULTS = {
  language:
    navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => /es|en/.test(code)) ?? "en",
  name: "",
  sound: "on",
  motion: "system",
  unlock: "off",
  /** JSON: the codes of each remapped `GAME CONTROL PERSON`. */
  keys: "{}",
};

/** @type {Partial<typeof DEFAULTS>} */
const chosen = {};

/**
 * @param {keyof typeof DEFAULTS} key
 * @returns {string}
 */
export function pref(key) {
  chosen[key] ??= recall("localStorage", key) ?? DEFAULTS[key];
  return chosen[key];
}

/**
 * @param {keyof typeof DEFAULTS} key
 * @param {string} value
 */
export function setPref(key, value) {
  chosen[key] = value;
  remember("localStorage", key, value);
  markMotion();
}

const calmSystem = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether motion is to be kept to a minimum. */
export function isCalm() {
  return pref("motion") === "system" ? calmSystem.matches : pref("motion") === "reduced";
}

function markMotion() {
  document.documentElement.classList.toggle("lively", !isCalm());
}

calmSystem.addEventListener("change", markMotion);
markMotion();

/**
 * `crypto.randomUUID` is missing on a plain-http address.
 * @param {"localStorage" | "sessionStorage"} place
 */
function id(place) {
  const own = recall(place, "id") ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  remember(place, "id", own);
  return own;
}

export const ids = { device: id("localStorage"), tab: id("sessionStorage") };
