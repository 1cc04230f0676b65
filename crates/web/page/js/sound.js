// Every sound, synthesised from a few notes.

import { pref } from "./prefs.js";

/** @typedef {[wave: OscillatorType, hertz: number, at: number, seconds: number, slideTo?: number]} Note */

/**
 * @param {OscillatorType} wave
 * @param {number} beat
 * @param {...number} pitches
 * @returns {Note[]}
 */
function tune(wave, beat, ...pitches) {
  return pitches.map((hertz, place) => [wave, hertz, place * beat, beat * 2.2]);
}

/** @satisfies {Record<string, Note[]>} */
const SOUNDS = {
  gain: tune("triangle", 0.05, 660, 990),
  success: tune("triangle", 0.07, 523, 659, 784, 1047),
  knock: [["triangle", 240, 0, 0.1, 90]],
  whoosh: [["sine", 220, 0, 0.3, 1100]],
  notice: tune("sine", 0.1, 880, 698),
  mishap: [["sawtooth", 200, 0, 0.3, 60]],
  press: [["triangle", 420, 0, 0.04, 300]],
  count: [["sine", 440, 0, 0.15]],
  go: [["sine", 880, 0, 0.3]],
  won: tune("triangle", 0.12, 523, 659, 784, 1047, 784, 1047, 1319),
  lost: tune("triangle", 0.2, 392, 330, 262, 196),
};

const LOUDNESS = 0.13;
/** A fast game would otherwise buzz. */
const LEAST_GAP = 0.07;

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
export function play(name) {
  if (pref("sound") === "off" || audio?.state !== "running") return;
  const now = audio.currentTime;
  if (now - (lastPlayed.get(name) ?? -1) < LEAST_GAP) return;
  lastPlayed.set(name, now);
  for (const [type, frequency, at, seconds, slideTo] of /** @type {Note[]} */ (SOUNDS[name])) {
    const voice = new OscillatorNode(audio, { type, frequency });
    const volume = new GainNode(audio, { gain: 0 });
    const [start, end] = [now + at, now + at + seconds];
    voice.frequency
      .setValueAtTime(frequency, start)
      .exponentialRampToValueAtTime(slideTo ?? frequency, end);
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(LOUDNESS, start + 0.008)
      .exponentialRampToValueAtTime(0.001, end);
    voice.connect(volume).connect(audio.destination);
    voice.start(start);
    voice.stop(end);
  }
}
