// Typed requests to the engine, and the catalog of games and translations that it provides.

/** @import * as Wire from "./protocol.js" */
/** @import { SoundFile } from "./sound/game-sounds.js" */
/** @import { ChannelListener, Transport } from "./transport.js" */
import { oneAtATime } from "./one-at-a-time.js";
import { ids, pref } from "./prefs.js";
import { httpTransport } from "./transport.js";

/**
 * The type of the response to each GET route.
 * @typedef {{
 *   arcade: Wire.Catalog,
 *   [path: `art/${string}`]: string[],
 *   assignments: Wire.AssignmentListing[],
 *   backup: string,
 *   [path: `daily/${string}`]: Wire.Daily,
 *   [path: `levels/${string}/${string}`]: Wire.Preview,
 *   "links/challenge": Wire.Shareable,
 *   "links/replay": Wire.Shareable,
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
 *   "assignments/file": {body: Blob, response: string},
 *   "assignments/handout": {body: Wire.HandoutRequest, response: Wire.Handout},
 *   backup: {body: Blob, response: Wire.Imported},
 *   checks: {body: Wire.CheckRequest, response: Wire.CheckState},
 *   "checks/answer": {body: Wire.CheckAnswer, response: Wire.CheckState},
 *   "editor/file": {body: Blob, response: Wire.DecodedFile},
 *   "editor/proof": {body: Wire.Draft, response: Wire.Proof},
 *   "editor/survey": {body: Wire.SurveyRequest, response: Wire.Survey},
 *   "links/level": {body: Wire.Draft, response: Wire.Shareable},
 *   "links/open": {body: string, response: Wire.OpenedLink},
 *   rooms: {body: Wire.GameRequest, response: Wire.OpenedRoom},
 *   "rooms/draft": {body: Wire.PlaytestRequest, response: Wire.OpenedRoom},
 *   "rooms/file": {body: Blob, response: Wire.OpenedRoom},
 *   "rooms/link": {body: string, response: Wire.OpenedRoom},
 *   "rooms/saved": {body: undefined, response: Wire.OpenedRoom},
 * }} PostRoutes
 */

/** @typedef {(command: Wire.Command) => void} Send Sends a command to the current room. */

/** The status of an answer that says why a request cannot be carried out. */
const REFUSED = 422;

/** An expected failure, with a message that is written for the user. */
export class UserError extends Error {}

/** @type {Wire.Catalog} */
export let catalog;

let transport = httpTransport;

/** @param {Transport} other */
export function useTransport(other) {
  transport = other;
}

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
  const text = catalog?.words[id] ?? "Baldosa could not be loaded. · No se pudo cargar Baldosa.";
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {Record<string, string>} [query] */
function withLanguage(query) {
  return new URLSearchParams({ lang: pref("language"), ...query }).toString();
}

/** @returns {Wire.Identity} */
export function identity() {
  return { ...ids, name: pref("name") };
}

/**
 * @param {string} code
 * @param {ChannelListener} listener
 */
export function connectToRoom(code, listener) {
  return transport.connect(code, withLanguage(), identity(), listener);
}

/**
 * @template {keyof GetRoutes} Path
 * @param {Path} path
 * @param {Record<string, string>} [query]
 * @returns {Promise<GetRoutes[Path]>}
 */
export function get(path, query) {
  return request(path, query);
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
  return request(path, query, body instanceof Blob ? body : JSON.stringify(body ?? {}));
}

/**
 * Throws a `UserError` if the engine cannot be reached or rejects the request.
 * @param {string} path
 * @param {Record<string, string>} [query]
 * @param {Blob | string} [body]
 */
async function request(path, query, body) {
  const { status, json } = await transport.request(path, withLanguage(query), body).catch(() => {
    throw new UserError(transport === httpTransport ? t("offline") : t("engine-stopped"));
  });
  if (status === 200) return JSON.parse(json);
  /** @type {Partial<Wire.Failure>} */
  const failure = status === REFUSED ? JSON.parse(json) : {};
  throw new UserError(failure.error ?? t("refused", { status }));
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
