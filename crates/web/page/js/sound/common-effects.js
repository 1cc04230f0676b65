// The effects that all games share: one for each cue, and those of the page itself.

/** @import { Effect } from "./effects.js" */

/** @satisfies {Record<string, Effect>} */
export const COMMON_EFFECTS = {
  gain: [{ instrument: "marimba", notes: "G5 C6", step: 0.06, gain: 0.55 }],
  success: [{ instrument: "celesta", notes: "C5 E5 G5 C6", step: 0.07, gain: 0.5 }],
  knock: [
    { wave: "triangle", hertz: 300, slideTo: 140, length: 0.06, decay: 0.4, gain: 1.4 },
    { wave: "noise", filter: ["bandpass", 1200], decay: 0.06, gain: 0.8 },
  ],
  whoosh: [
    {
      wave: "noise",
      filter: ["bandpass", 400, 2800, 2],
      attack: 0.12,
      length: 0.25,
      release: 0.3,
      gain: 1.8,
    },
  ],
  notice: [{ instrument: "kalimba", notes: "A5 E5", step: 0.12, gain: 0.55 }],
  mishap: [
    {
      wave: "sawtooth",
      hertz: 260,
      slideTo: 80,
      length: 0.25,
      gain: 0.7,
      filter: ["lowpass", 1400, 400],
    },
  ],
  press: [{ wave: "triangle", hertz: 520, slideTo: 340, length: 0.03, decay: 0.1, gain: 0.6 }],
  count: [{ instrument: "marimba", notes: "G4", step: 0.2, gain: 0.8 }],
  go: [
    { instrument: "marimba", notes: "C5", step: 0.2, gain: 0.6 },
    { instrument: "celesta", notes: "G5 C6", step: 0.04, gain: 0.35 },
  ],
  won: [
    { instrument: "horn", notes: "G4 C5 E5 G5 - E5 F5 A5 - B5 C6 - - -", step: 0.1, gain: 0.6 },
    { instrument: "horn", notes: "E4 G4 C5 E5 - C5 C5 F5 - D5 E5 - - -", step: 0.1, gain: 0.35 },
    { instrument: "bass", notes: "C3 - - - - - F2 - - G2 C3 - - -", step: 0.1, gain: 0.45 },
    { instrument: "celesta", notes: "C6 E6 G6 C7", step: 0.06, gain: 0.18, at: 1 },
  ],
  lost: [
    { instrument: "clarinet", notes: "E5 - C5 - B4 - G#4 A4 - - -", step: 0.13, gain: 0.6 },
    { instrument: "bass", notes: "A2 - - - E2 - - A2 - - -", step: 0.13, gain: 0.5 },
  ],
};
