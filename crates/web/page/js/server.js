// Requests to the server, and its catalog of games and words.

/** @import * as Wire from "./protocol.js" */
import { ids, pref } from "./prefs.js";

/**
 * The type of the response to each GET route.
 * @typedef {{
 *   arcade: Wire.Catalog,
 *   [path: `art/${string}`]: string[],
 *   [path: `levels/${string}/${string}`]: Wire.Preview,
 *   [path: `progress/${string}`]: (number | null)[],
 *   rankings: Wire.ListPart<Wire.Ranking>,
 *   replays: Wire.ListPart<Wire.SavedReplay>,
 *   rooms: Wire.RoomListing[],
 * }} GetRoutes
 */

/**
 * The types of the body and the response of each POST route.
 * @typedef {{
 *   "editor/file": {body: Blob, response: Wire.DecodedFile},
 *   "editor/proof": {body: Wire.Draft, response: Wire.Proof},
 *   "editor/survey": {body: Wire.SurveyRequest, response: Wire.Survey},
 *   rooms: {body: Wire.GameRequest, response: Wire.OpenedRoom},
 *   "rooms/draft": {body: Wire.PlaytestRequest, response: Wire.OpenedRoom},
 *   "rooms/file": {body: Blob, response: Wire.OpenedRoom},
 *   "rooms/saved": {body: undefined, response: Wire.OpenedRoom},
 * }} PostRoutes
 */

/** @typedef {(command: Wire.Command) => void} Send Sends a command to the current room. */

/** Why something that the player asked for cannot be done, in words for them. */
export class Refusal extends Error {}

/** @type {Wire.Catalog} */
export let arcade;

export async function loadArcade() {
  arcade = await get("arcade");
  document.documentElement.lang = pref("language");
}

/**
 * @param {string | undefined} id
 * @returns {Wire.Game | undefined}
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

/** @returns {Wire.Identity} */
export function identity() {
  return { ...ids, name: pref("name") };
}

/**
 * @template {keyof GetRoutes} Path
 * @param {Path} path
 * @param {Record<string, string>} [query]
 * @returns {Promise<GetRoutes[Path]>}
 */
export function get(path, query) {
  return fetchJson(address(path, query));
}

/**
 * Sends a `Blob` as it is, and any other body as JSON.
 * @template {keyof PostRoutes} Path
 * @param {Path} path
 * @param {PostRoutes[Path]["body"]} body
 * @param {Record<string, string>} [query]
 * @returns {Promise<PostRoutes[Path]["response"]>}
 */
export function post(path, body, query) {
  return fetchJson(address(path, query), {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: body instanceof Blob ? body : JSON.stringify(body),
  });
}

/**
 * Throws a `Refusal` if the server cannot be reached or rejects the request.
 * @param {URL} url
 * @param {RequestInit} [options]
 */
async function fetchJson(url, options) {
  const response = await fetch(url, options).catch(() => {
    throw new Refusal(t("offline"));
  });
  if (response.ok) return response.json();
  /** @type {Partial<Wire.Failure>} */
  const failure = await response.json().catch(() => ({}));
  throw new Refusal(failure.error ?? t("refused", { status: response.status }));
}

/** Whether the room that is shown was opened from the editor, to which it then leads back. */
export function isFromEditor() {
  return /^#\/room\/.*\/editor$/.test(location.hash);
}

/**
 * Opens a room, and goes in.
 * @template {keyof PostRoutes & `rooms${string}`} Path
 * @param {Path} path
 * @param {PostRoutes[Path]["body"]} body
 * @param {Record<string, string>} [query]
 */
export async function openRoom(path, body, query) {
  const { code } = await post(path, body, { ...identity(), ...query });
  const hash = `#/room/${code}${path === "rooms/draft" || isFromEditor() ? "/editor" : ""}`;
  if (location.hash.startsWith("#/room/")) location.replace(hash);
  else location.assign(hash);
}
