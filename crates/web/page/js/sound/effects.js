// Plays sound effects, which are written as layers in the notation of docs/sound.md.

/** @import { Channel } from "./mixer.js" */
/** @import { Voice } from "./voice.js" */
import { instrument } from "./instruments.js";
import { audibleInput } from "./output.js";
import { readPitch } from "./pitch.js";
import { playNote } from "./voice.js";

/**
 * A layer is a few notes of an instrument, or else one voice at each of the times in `at`.
 * @typedef {{instrument: string, notes: string, step: number, gain: number, at?: number}} Phrase
 * @typedef {Voice & {at?: number | number[], length?: number}} TimedVoice
 * @typedef {(Phrase | TimedVoice)[]} Effect
 */

/** The gain of a layer whose own gain is 1. */
const LAYER_GAIN = 0.3;
/** The most that a voice's pitch varies from one time to the next. */
const VARIATION_CENTS = 70;
/** The fewest seconds between repeats of an effect. Without it, a fast game would buzz. */
const MIN_GAP_SECONDS = 0.07;
/** A note that the audio clock has already passed would lose its attack, and click. */
const START_DELAY_SECONDS = 0.015;

/** @type {WeakMap<Effect, number>} */
const lastPlayed = new WeakMap();

/**
 * @param {Effect} effect
 * @param {number} [transposition] The semitones from C major to the key of the music.
 * @param {Channel} [channel]
 */
export function playEffect(effect, transposition = 0, channel = "effects") {
  const input = audibleInput(channel);
  if (!input) return;
  const start = input.context.currentTime + START_DELAY_SECONDS;
  if (start - (lastPlayed.get(effect) ?? -1) < MIN_GAP_SECONDS) return;
  lastPlayed.set(effect, start);
  scheduleEffect(input, effect, start, transposition);
}

/**
 * @param {AudioNode} output
 * @param {Effect} effect
 * @param {number} start The time on the audio clock.
 * @param {number} transposition
 */
export function scheduleEffect(output, effect, start, transposition) {
  const cents = (Math.random() * 2 - 1) * VARIATION_CENTS;
  for (const layer of effect) {
    if ("instrument" in layer)
      for (const note of notesOf(layer))
        playNote(output, note, start + note.at, 100 * transposition);
    else
      for (const at of [layer.at ?? 0].flat()) {
        const note = { voices: [layer], at, length: layer.length ?? 0.1, gain: LAYER_GAIN };
        playNote(output, note, start + at, cents);
      }
  }
}

/** @param {Phrase} phrase */
function notesOf({ instrument: name, notes, step, gain, at = 0 }) {
  const symbols = notes.split(" ");
  return symbols.flatMap((symbol, index) => {
    if (symbol === "." || symbol === "-") return [];
    let steps = 1;
    while (symbols[index + steps] === "-") steps++;
    return {
      voices: instrument(name),
      pitch: readPitch(symbol),
      at: at + index * step,
      length: steps * step,
      gain: LAYER_GAIN * gain,
    };
  });
}
