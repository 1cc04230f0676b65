// Loads a game's `sounds.json`.

/** @import { Effect } from "./effects.js" */
/** @import { Tune, WrittenTune } from "./tune.js" */
import { get } from "../server.js";
import { readTune } from "./tune.js";

/**
 * Music is listed by game id, because games can share a file, and then by world.
 * @typedef {{music?: Record<string, WrittenTune[]>, effects?: Record<string, Effect>}} SoundFile
 * @typedef {{tunes: Tune[], effects: Record<string, Effect | undefined>}} GameSounds
 */

/** @type {Map<string, Promise<GameSounds>>} */
const cache = new Map();

/** @param {string} game */
export function loadSounds(game) {
  const sounds = cache.get(game) ?? fetchSounds(game);
  cache.set(game, sounds);
  sounds.catch(() => cache.delete(game));
  return sounds;
}

/**
 * @param {string} game
 * @returns {Promise<GameSounds>}
 */
async function fetchSounds(game) {
  const { music = {}, effects = {} } = await get(`sounds/${game}`);
  return { tunes: (music[game] ?? []).map(readTune), effects };
}
