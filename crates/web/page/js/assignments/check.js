// Grades one step, by relaying lines between the engine's grader and the student's program.

/** @import { CheckRequest, StepResult } from "../protocol.js" */
/** @import { Program } from "./program.js" */
import { post } from "../server.js";

/** Of one game's prints, the page keeps this many characters. */
const MOST_KEPT = 1 << 20;

/**
 * @typedef {object} Checked
 * @property {StepResult} result
 * @property {string[]} prints Those of each tick of the result's replay.
 * @property {boolean} isSearch If so, all prints belong to tick 0.
 */

/**
 * It rejects with the signal's reason if that aborts.
 * @param {CheckRequest} request
 * @param {Program} program It has loaded the student's code.
 * @param {(game: number, games: number) => void} onGame
 * @param {AbortSignal} signal
 * @returns {Promise<Checked>}
 */
export async function checkStep(request, program, onGame, signal) {
  /** @type {string[][]} */
  const prints = [];
  let [kept, isSearch] = [0, false];
  program.onPrint = (text) => {
    const ticks = prints.at(-1);
    kept += text.length;
    if (ticks && kept < MOST_KEPT) ticks[ticks.length - 1] += text;
  };
  let state = await post("checks", request);
  while ("prompt" in state) {
    signal.throwIfAborted();
    const { check, prompt } = state;
    if (prompt.seconds !== null) {
      [prints[prompt.game], kept, isSearch] = [[], 0, prompt.search !== null];
      onGame(prompt.game + 1, prompt.games);
    }
    prints[prompt.game].push("");
    const answer = await program.answer(prompt);
    signal.throwIfAborted();
    state = await post("checks/answer", { check, answer });
  }
  signal.throwIfAborted();
  return { result: state.result, prints: prints[state.result.game] ?? [], isSearch };
}
