// The sound effects, each synthesised from a few notes.

import { pref } from "./prefs.js";

/** @typedef {[wave: OscillatorType, hertz: number, at: number, seconds: number, slideTo?: number]} Note */

/**
 * @param {OscillatorType} wave
 * @param {number} beat
 * @param {...number} pitches
 * @returns {Note[]}
 */
function melody(wave, beat, ...pitches) {
  return pitches.map((hertz, index) => [wave, hertz, index * beat, beat * 2.2]);
}

/** @satisfies {Record<string, Note[]>} */
const SOUNDS = {
  gain: melody("triangle", 0.05, 660, 990),
  success: melody("triangle", 0.07, 523, 659, 784, 1047),
  knock: [["triangle", 240, 0, 0.1, 90]],
  whoosh: [["sine", 220, 0, 0.3, 1100]],
  notice: melody("sine", 0.1, 880, 698),
  mishap: [["sawtooth", 200, 0, 0.3, 60]],
  press: [["triangle", 420, 0, 0.04, 300]],
  count: [["sine", 440, 0, 0.15]],
  go: [["sine", 880, 0, 0.3]],
  won: melody("triangle", 0.12, 523, 659, 784, 1047, 784, 1047, 1319),
  lost: melody("triangle", 0.2, 392, 330, 262, 196),
};

const VOLUME = 0.13;
/** The fewest seconds between repeats of a sound. Without it, a fast game would buzz. */
const MIN_GAP_SECONDS = 0.07;

/** @type {AudioContext | undefined} */
let audio;
/** @type {Map<string, number>} */
const lastPlayed = new Map();

// Browsers allow sound only after a gesture.
for (const gesture of ["keydown", "pointerup"]) {
  addEventListener(
    gesture,
    () => {
      if (navigator.userActivation?.hasBeenActive === false) return;
      audio ??= new AudioContext();
      audio.resume().catch(() => {});
    },
    { capture: true },
  );
}

/** @param {keyof typeof SOUNDS} name */
export function playSound(name) {
  if (pref("sound") === "off" || audio?.state !== "running") return;
  const now = audio.currentTime;
  if (now - (lastPlayed.get(name) ?? -1) < MIN_GAP_SECONDS) return;
  lastPlayed.set(name, now);
  for (const [type, frequency, at, seconds, slideTo] of /** @type {Note[]} */ (SOUNDS[name])) {
    const oscillator = new OscillatorNode(audio, { type, frequency });
    const envelope = new GainNode(audio, { gain: 0 });
    const [start, end] = [now + at, now + at + seconds];
    oscillator.frequency
      .setValueAtTime(frequency, start)
      .exponentialRampToValueAtTime(slideTo ?? frequency, end);
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(VOLUME, start + 0.008)
      .exponentialRampToValueAtTime(0.001, end);
    oscillator.connect(envelope).connect(audio.destination);
    oscillator.start(start);
    oscillator.stop(end);
  }
}
