// Browser storage: preferences, drafts, and the ids by which a room recognises a returning client.

/**
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} key
 * @returns {string | null}
 */
export function readStorage(storage, key) {
  try {
    return window[storage].getItem(`baldosa.${key}`);
  } catch {
    return null;
  }
}

/**
 * Returns false if storage is full or disabled.
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} key
 * @param {string} value
 */
export function writeStorage(storage, key, value) {
  try {
    window[storage].setItem(`baldosa.${key}`, value);
    return true;
  } catch {
    return false;
  }
}

const DEFAULTS = {
  language:
    navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => /es|en/.test(code)) ?? "en",
  name: "",
  /** "off" mutes the page, and keeps the two volumes, which are percentages. */
  sound: "on",
  musicVolume: "70",
  effectsVolume: "80",
  motion: "system",
  unlock: "off",
  /** A JSON object from `GAME CONTROL KEY_SET` to the key codes that the user chose for it. */
  keys: "{}",
  /** A JSON object from a key's code to the character that it types. */
  layout: "{}",
};

/** @type {Partial<typeof DEFAULTS>} */
const cache = {};

/** Emits `change` when a preference is set. */
export const prefChanges = new EventTarget();

/**
 * @param {keyof typeof DEFAULTS} key
 * @returns {string}
 */
export function pref(key) {
  cache[key] ??= readStorage("localStorage", key) ?? DEFAULTS[key];
  return cache[key];
}

/**
 * @param {keyof typeof DEFAULTS} key
 * @param {string} value
 */
export function setPref(key, value) {
  cache[key] = value;
  writeStorage("localStorage", key, value);
  prefChanges.dispatchEvent(new Event("change"));
}

const reducedMotionQuery = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether animation is reduced, by the page's setting or else by the system's. */
export function reducesMotion() {
  return pref("motion") === "system" ? reducedMotionQuery.matches : pref("motion") === "reduced";
}

function updateMotionClass() {
  document.documentElement.classList.toggle("animated", !reducesMotion());
}

prefChanges.addEventListener("change", updateMotionClass);
reducedMotionQuery.addEventListener("change", updateMotionClass);
updateMotionClass();

/**
 * Returns the stored id, or makes one. `crypto.randomUUID` is not available over plain HTTP.
 * @param {"localStorage" | "sessionStorage"} storage
 */
function persistentId(storage) {
  const id = readStorage(storage, "id") ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  writeStorage(storage, "id", id);
  return id;
}

export const ids = { device: persistentId("localStorage"), tab: persistentId("sessionStorage") };
