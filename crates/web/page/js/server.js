// Requests to the server, and its catalog of games and words.

/** @import { Catalog, Game } from "./protocol.js" */
import { ids, pref } from "./prefs.js";

/** Why something that the player asked for cannot be done, in words for them. */
export class Refusal extends Error {}

/** @type {Catalog} */
export let arcade;

export async function loadArcade() {
  arcade = await ask("arcade");
  document.documentElement.lang = pref("language");
}

/**
 * @param {string | undefined} id
 * @returns {Game | undefined}
 */
export function gameNamed(id) {
  return arcade.games.find((game) => game.id === id);
}

/**
 * The page's words, in the chosen language.
 * @param {string} id
 * @param {Record<string, string | number>} [values]
 */
export function t(id, values = {}) {
  // Before the catalog has come, the only thing to say is that it has not.
  const text = arcade?.words[id] ?? "The server does not answer. · El servidor no responde.";
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * Relative to the page, so that it has the link's token.
 * @param {string} path
 * @param {Record<string, string>} [query]
 */
export function address(path, query = {}) {
  const url = new URL(`api/${path}`, location.href);
  url.search = new URLSearchParams({ lang: pref("language"), ...query }).toString();
  return url;
}

export function identity() {
  return { ...ids, name: pref("name") };
}

/**
 * Throws a `Refusal`.
 * @param {string} path
 * @param {Record<string, string>} [query]
 * @param {BodyInit} [body]
 * @returns {Promise<any>}
 */
export async function ask(path, query, body) {
  const post = { method: "POST", body, headers: { "content-type": "application/json" } };
  const response = await fetch(address(path, query), body === undefined ? {} : post).catch(() => {
    throw new Refusal(t("offline"));
  });
  if (response.ok) return response.json();
  const refusal = await response.json().catch(() => ({}));
  throw new Refusal(refusal.error ?? t("refused", { status: response.status }));
}

/** Whether the room that is shown was opened from the editor, to which it then leads back. */
export function isFromEditor() {
  return /^#\/room\/.*\/editor$/.test(location.hash);
}

/**
 * Opens a room, and goes in.
 * @param {"rooms" | "rooms/saved" | "rooms/file" | "rooms/draft"} path
 * @param {BodyInit} body
 * @param {Record<string, string>} [query]
 */
export async function openRoom(path, body, query) {
  const { code } = await ask(path, { ...identity(), ...query }, body);
  const hash = `#/room/${code}${path === "rooms/draft" || isFromEditor() ? "/editor" : ""}`;
  if (location.hash.startsWith("#/room/")) location.replace(hash);
  else location.assign(hash);
}
