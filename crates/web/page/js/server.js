// Typed requests to the server, and the catalog of games and translations that it provides.

/** @import * as Wire from "./protocol.js" */
/** @import { SoundFile } from "./sound/game-sounds.js" */
import { oneAtATime } from "./one-at-a-time.js";
import { ids, pref } from "./prefs.js";

/**
 * The type of the response to each GET route.
 * @typedef {{
 *   arcade: Wire.Catalog,
 *   [path: `art/${string}`]: string[],
 *   [path: `daily/${string}`]: Wire.Daily,
 *   [path: `levels/${string}/${string}`]: Wire.Preview,
 *   [path: `progress/${string}`]: (number | null)[],
 *   [path: `trophies/${string}`]: (Wire.Still | null)[],
 *   rankings: Wire.ListPart<Wire.Ranking>,
 *   replays: Wire.ListPart<Wire.SavedReplay>,
 *   rooms: Wire.RoomListing[],
 *   [path: `sounds/${string}`]: SoundFile,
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

/** An expected failure, with a message that is written for the user. */
export class UserError extends Error {}

/** @type {Wire.Catalog} */
export let catalog;

export async function loadCatalog() {
  catalog = await get("arcade");
  document.documentElement.lang = pref("language");
}

/**
 * @param {string | undefined} id
 * @returns {Wire.Game | undefined}
 */
export function findGame(id) {
  return catalog.games.find((game) => game.id === id);
}

/**
 * Translates a message id into the chosen language.
 * @param {string} id
 * @param {Record<string, string | number>} [values]
 */
export function t(id, values = {}) {
  // Without a catalog, the only message ever needed is that it failed to load.
  const text = catalog?.words[id] ?? "The server does not answer. · El servidor no responde.";
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * Builds an API URL. It is relative to the page, so that it includes the access token in the path.
 * @param {string} path
 * @param {Record<string, string>} [query]
 */
export function apiUrl(path, query = {}) {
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
  return fetchJson(apiUrl(path, query));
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
  return fetchJson(apiUrl(path, query), {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: body instanceof Blob ? body : JSON.stringify(body),
  });
}

/**
 * Throws a `UserError` if the server cannot be reached or rejects the request.
 * @param {URL} url
 * @param {RequestInit} [options]
 */
async function fetchJson(url, options) {
  const response = await fetch(url, options).catch(() => {
    throw new UserError(t("offline"));
  });
  if (response.ok) return response.json();
  /** @type {Partial<Wire.Failure>} */
  const failure = await response.json().catch(() => ({}));
  throw new UserError(failure.error ?? t("refused", { status: response.status }));
}

/** Whether the current room was opened from the editor. Leaving such a room returns there. */
export function isFromEditor() {
  return /^#\/room\/.*\/editor$/.test(location.hash);
}

const unlessOpening = oneAtATime((/** @type {() => Promise<void>} */ open) => open());

/**
 * Creates a room and navigates to it, unless the user has gone elsewhere meanwhile.
 * @template {keyof PostRoutes & `rooms${string}`} Path
 * @param {Path} path
 * @param {PostRoutes[Path]["body"]} body
 * @param {Record<string, string>} [query]
 */
export function openRoom(path, body, query) {
  return unlessOpening(async () => {
    const from = location.hash;
    const { code } = await post(path, body, { ...identity(), ...query });
    if (location.hash !== from) return;
    const hash = `#/room/${code}${path === "rooms/draft" || isFromEditor() ? "/editor" : ""}`;
    if (location.hash.startsWith("#/room/")) location.replace(hash);
    else location.assign(hash);
  });
}
