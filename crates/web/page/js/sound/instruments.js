// The instruments that tunes and effects can name. The pitched ones are about equally loud.

/** @import { Voice } from "./voice.js" */

/** @type {Record<string, Voice[] | undefined>} */
const INSTRUMENTS = {
  flute: [
    { wave: [1, 0.22, 0.08, 0.02], gain: 0.5, attack: 0.035, release: 0.25, vibrato: [5, 8] },
  ],
  clarinet: [{ wave: [1, 0.03, 0.4, 0.02, 0.16, 0, 0.05], gain: 0.42, attack: 0.03, release: 0.2 }],
  oboe: [
    {
      wave: [1, 0.6, 0.45, 0.18, 0.1, 0.04],
      gain: 0.56,
      attack: 0.03,
      release: 0.2,
      vibrato: [5.5, 10],
    },
  ],
  horn: [
    {
      wave: "sawtooth",
      gain: 0.66,
      attack: 0.03,
      release: 0.2,
      filter: ["lowpass", 500, 1500],
      sweep: 0.09,
    },
  ],
  synth: [
    {
      wave: "square",
      gain: 0.6,
      decay: 3,
      release: 0.2,
      filter: ["lowpass", 2600, 1100],
      sweep: 0.2,
    },
  ],
  marimba: [{ decay: 1.1 }, { ratio: 4, gain: 0.25, decay: 0.2 }],
  kalimba: [
    { gain: 0.9, decay: 1.7 },
    { ratio: 5.4, gain: 0.14, decay: 0.12 },
  ],
  celesta: [
    { gain: 0.75, decay: 2.4 },
    { ratio: 4, gain: 0.12, decay: 0.9 },
  ],
  piano: [{ gain: 0.75, decay: 3.5, release: 0.5, fm: [1, 1.3, 3] }],
  harp: [{ wave: [1, 0.35, 0.12, 0.05], gain: 0.95, decay: 1.7 }],
  guitar: [
    {
      wave: "sawtooth",
      gain: 1.4,
      decay: 1.6,
      release: 0.4,
      filter: ["lowpass", 2600, 700],
      sweep: 0.18,
    },
  ],
  organ: [{ wave: [1, 0.6, 0.3, 0.25, 0, 0.08], gain: 0.68, attack: 0.015, release: 0.12 }],
  pad: [
    { wave: [1, 0.4, 0.2, 0.1, 0.05], ratio: 0.998, gain: 0.42, attack: 0.35, release: 1 },
    { wave: "triangle", ratio: 1.002, gain: 0.22, attack: 0.5, release: 1 },
  ],
  bass: [{ wave: [1, 0.55, 0.25, 0.1], attack: 0.008, decay: 3.2, release: 0.15 }],
  "synth-bass": [
    {
      wave: "sawtooth",
      decay: 2.5,
      release: 0.1,
      filter: ["lowpass", 1100, 320, 3],
      sweep: 0.14,
    },
  ],
  kick: [{ gain: 1.4, hertz: 140, slideTo: 52, sweep: 0.07, decay: 0.32 }],
  conga: [{ wave: [1, 0.2], gain: 1.4, hertz: 260, slideTo: 195, sweep: 0.04, decay: 0.28 }],
  block: [{ wave: [1, 0, 0.15], gain: 2, hertz: 900, attack: 0.002, decay: 0.1 }],
  snare: [
    { wave: "noise", gain: 2.4, decay: 0.26, filter: ["bandpass", 2400, 2400, 0.7] },
    { hertz: 190, gain: 0.8, decay: 0.12 },
  ],
  hat: [{ wave: "noise", gain: 2.5, attack: 0.002, decay: 0.09, filter: ["bandpass", 8000] }],
  shaker: [
    { wave: "noise", gain: 2.4, attack: 0.018, decay: 0.13, filter: ["bandpass", 5800, 5800, 1.5] },
  ],
  anvil: [{ hertz: 1250, gain: 1.5, attack: 0.002, decay: 0.45, fm: [1.41, 1.2, 0.6] }],
};

/** @param {string} name */
export function instrument(name) {
  const voices = INSTRUMENTS[name];
  if (!voices) throw new Error(`There is no instrument "${name}".`);
  return voices;
}
