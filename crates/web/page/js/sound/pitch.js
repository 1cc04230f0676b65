// Reads the names of notes, chords and keys. A pitch is a MIDI note number, in which C4 is 60.

/** @typedef {{root: number, intervals: number[]}} Chord */

/** @type {Record<string, number[] | undefined>} */
const CHORDS = {
  "": [0, 4, 7],
  m: [0, 3, 7],
  dim: [0, 3, 6],
  sus2: [0, 2, 7],
  sus4: [0, 5, 7],
  7: [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
  maj7: [0, 4, 7, 11],
};

/**
 * How many semitones each mode's tonic is above that of the major key with the same notes.
 * @type {Record<string, number | undefined>}
 */
const MODES = { major: 0, dorian: 2, phrygian: 4, lydian: 5, mixolydian: 7, minor: 9 };

/**
 * Splits a name into its first note, in semitones above C, and the rest.
 * @param {string} name
 * @returns {[number, string]}
 */
function splitNote(name) {
  const [, letter, accidental, rest] = /^([A-G])([#b]?)(.*)$/.exec(name) ?? [];
  if (!letter) throw new Error(`"${name}" does not begin with a note.`);
  return ["C D EF G A B".indexOf(letter) + ({ "#": 1, b: -1 }[accidental] ?? 0), rest];
}

/** @param {string} name Such as `F#4`. */
export function readPitch(name) {
  const [semitones, octave] = splitNote(name);
  if (!/^\d$/.test(octave)) throw new Error(`The note "${name}" needs an octave.`);
  return 12 * (Number(octave) + 1) + semitones;
}

/**
 * @param {string} name Such as `Bbmaj7`.
 * @returns {Chord}
 */
export function readChord(name) {
  const [root, quality] = splitNote(name);
  const intervals = CHORDS[quality];
  if (!intervals) throw new Error(`There is no chord "${name}".`);
  return { root, intervals };
}

/**
 * Returns the semitones, from -6 to 5, that move the notes of C major into a key.
 * @param {string} name Such as `D dorian`.
 */
export function readKey(name) {
  const [tonic, mode] = splitNote(name);
  const offset = MODES[mode.trim()];
  if (offset === undefined) throw new Error(`There is no key "${name}".`);
  return firstFrom(-6, tonic - offset);
}

/**
 * Moves a pitch by octaves, to the lowest one that is not below `lowest`.
 * @param {number} lowest
 * @param {number} pitch
 */
export function firstFrom(lowest, pitch) {
  return pitch + 12 * Math.ceil((lowest - pitch) / 12);
}
