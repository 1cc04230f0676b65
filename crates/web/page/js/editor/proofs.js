// Each game's latest proof. It is kept outside the screen, so that it outlives a playtest.

/** @import { Proof } from "../protocol.js" */
/** @import { Draft } from "./draft.js" */
import { showError } from "../dialog.js";
import { pref } from "../prefs.js";
import { post } from "../server.js";

/**
 * @typedef {object} ProofRequest
 * @property {string} text
 * @property {string} language The language of the result's lines.
 * @property {Proof | null} result It is null until the proof ends.
 */

/** @type {Map<string, ProofRequest>} */
const latest = new Map();
/** The server proves one level at a time. */
let queue = Promise.resolve();

/** Resolves when every proof requested so far has ended. */
export function whenProofsEnd() {
  return queue;
}

/**
 * @param {Draft} draft
 * @param {string} [text] The draft's text, or a preview of it.
 */
export function findProof(draft, text) {
  const proof = latest.get(draft.game.id);
  return proof?.text === text && proof?.language === pref("language") ? proof : undefined;
}

/**
 * Starts to prove the draft's text, unless that is already under way.
 * @param {Draft} draft
 */
export function requestProof(draft) {
  if (findProof(draft, draft.text)?.result === null) return;
  const [{ id }, body] = [draft.game, draft.toWire()];
  /** @type {ProofRequest} */
  const proof = { text: draft.text, language: pref("language"), result: null };
  latest.set(id, proof);
  queue = queue.then(async () => {
    try {
      if (latest.get(id) === proof) proof.result = await post("editor/proof", body);
    } catch (error) {
      if (latest.get(id) === proof) latest.delete(id);
      showError(error);
    }
  });
}
