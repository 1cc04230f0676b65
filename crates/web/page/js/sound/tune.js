// Reads a tune, in the notation of docs/sound.md, as a list of timed notes.

/** @import { Chord } from "./pitch.js" */
/** @import { Note } from "./voice.js" */
import { instrument } from "./instruments.js";
import { firstFrom, readChord, readKey, readPitch } from "./pitch.js";

/**
 * @typedef {string | string[]} Bars
 * @typedef {{instrument: string, gain: number, pan?: number, lowest?: string, notes?: Bars}} Part
 * @typedef {object} Section
 * @property {string} [like]
 * @property {Bars} [chords]
 * @property {Record<string, string>} [instruments]
 * @property {Record<string, Bars>} [notes]
 */

/**
 * @typedef {object} WrittenTune
 * @property {string} title
 * @property {string} key
 * @property {number} tempo
 * @property {number} beats
 * @property {number} [swing]
 * @property {string} form
 * @property {Record<string, Part>} parts
 * @property {Record<string, Section | undefined>} sections
 */

/**
 * @typedef {object} Tune
 * @property {(Note & {pan: number})[]} notes In order of time.
 * @property {number} seconds
 * @property {number} barSeconds
 * @property {number} transposition The semitones from C major to the tune's key.
 */

/** The gain of a part whose own gain is 1. It keeps the music below the effects. */
const PART_GAIN = 0.12;
/** The gain of a note between beats, and of a soft hit. */
const [OFFBEAT_GAIN, SOFT_GAIN] = [0.85, 0.5];
/** The part of its last step that a note leaves silent, so that repeated notes are heard apart. */
const GAP = 0.15;

/**
 * Throws an error that names the tune if it is malformed.
 * @param {WrittenTune} written
 * @returns {Tune}
 */
export function readTune(written) {
  const barSeconds = (written.beats * 60) / written.tempo;
  /** @type {Tune["notes"]} */
  const notes = [];
  let seconds = 0;
  for (const name of written.form.split(" ")) {
    try {
      const section = findSection(written, name);
      const chords = splitBars(section.chords ?? "").map((bar) => bar.map(readChord));
      if (chords.length === 0) throw new Error("It has no chords.");
      for (const part of partsOf(written, section))
        for (const note of readPart(written, part, chords))
          notes.push({ ...note, at: seconds + note.at });
      seconds += chords.length * barSeconds;
    } catch (error) {
      throw new Error(`${written.title}, section ${name}: ${/** @type {Error} */ (error).message}`);
    }
  }
  notes.sort((a, b) => a.at - b.at);
  return { notes, seconds, barSeconds, transposition: readKey(written.key) };
}

/**
 * Returns a section, completed from the one that it is `like`.
 * @param {WrittenTune} written
 * @param {string} name
 * @returns {Section}
 */
function findSection(written, name) {
  const section = written.sections[name];
  if (!section) throw new Error(`There is no section "${name}".`);
  const base = section.like ? findSection(written, section.like) : {};
  return { ...base, ...section, notes: { ...base.notes, ...section.notes } };
}

/**
 * Returns the tune's parts as a section changes them.
 * @param {WrittenTune} written
 * @param {Section} section
 * @returns {Part[]}
 */
function partsOf({ parts }, { notes, instruments }) {
  for (const name of Object.keys({ ...notes, ...instruments }))
    if (!parts[name]) throw new Error(`There is no part "${name}".`);
  return Object.entries(parts).map(([name, part]) => ({
    ...part,
    instrument: instruments?.[name] ?? part.instrument,
    notes: notes?.[name] ?? part.notes,
  }));
}

/** @param {Bars} bars */
function splitBars(bars) {
  const text = [bars].flat().join("|");
  return text ? text.split("|").map((bar) => bar.trim().split(/\s+/)) : [];
}

/**
 * Returns the steps of a pattern, which repeats for as many bars as there are chords.
 * @param {WrittenTune} written
 * @param {Bars} pattern
 * @param {Chord[][]} chords
 */
function stepsOf({ beats, tempo, swing = 0.5 }, pattern, chords) {
  const bars = splitBars(pattern);
  if (bars.length === 0) return [];
  if (chords.length % bars.length)
    throw new Error(`A pattern of ${bars.length} bars does not fit ${chords.length} bars.`);
  const toSeconds = (/** @type {number} */ beat) => {
    const fraction = beat % 1;
    const delay = 2 * (swing - 0.5) * Math.min(fraction, 1 - fraction);
    return ((beat + delay) * 60) / tempo;
  };
  return chords.flatMap((barChords, bar) => {
    const symbols = bars[bar % bars.length];
    const perBeat = symbols.length / beats;
    if (!Number.isInteger(perBeat))
      throw new Error(`"${symbols.join(" ")}" does not divide into ${beats} beats.`);
    return symbols.map((symbol, index) => ({
      symbol,
      chord: barChords[Math.floor((index * barChords.length) / symbols.length)],
      start: toSeconds(bar * beats + index / perBeat),
      end: toSeconds(bar * beats + (index + 1) / perBeat),
      isOnBeat: index % perBeat === 0,
    }));
  });
}

/**
 * @param {WrittenTune} written
 * @param {Part} part
 * @param {Chord[][]} chords
 */
function readPart(written, part, chords) {
  const [voices, lowest] = [instrument(part.instrument), readPitch(part.lowest ?? "C3")];
  /** @type {Tune["notes"]} */
  const notes = [];
  let held = { symbol: ".", chord: chords[0][0], notes: notes.slice() };
  for (const step of stepsOf(written, part.notes ?? "", chords)) {
    const { chord, start, end } = step;
    // A held note that comes from the chord is played again when the chord changes.
    const followsChord = /^(c|\d+)$/.test(held.symbol) && chord !== held.chord;
    if (step.symbol !== "-" || followsChord) {
      const symbol = step.symbol === "-" ? held.symbol : step.symbol;
      const pitches = pitchesOf(symbol, chord, lowest);
      const accent = (step.isOnBeat ? 1 : OFFBEAT_GAIN) * (symbol === "o" ? SOFT_GAIN : 1);
      const gain = (PART_GAIN * part.gain * accent) / Math.sqrt(pitches.length);
      const note = { voices, at: start, length: 0, gain, pan: part.pan ?? 0 };
      held = { symbol, chord, notes: pitches.map((pitch) => ({ ...note, pitch })) };
      notes.push(...held.notes);
    }
    for (const note of held.notes) note.length = end - GAP * (end - start) - note.at;
  }
  return notes;
}

/**
 * @param {string} symbol
 * @param {Chord} chord
 * @param {number} lowest
 * @returns {(number | undefined)[]} A drum's hit has no pitch.
 */
function pitchesOf(symbol, { root, intervals }, lowest) {
  if (symbol === ".") return [];
  if (symbol === "x" || symbol === "o") return [undefined];
  if (symbol === "c") return intervals.map((interval) => firstFrom(lowest, root + interval));
  if (!/^\d+$/.test(symbol)) return [readPitch(symbol)];
  const [, third, fifth, seventh = 12] = intervals;
  const interval = { 1: 0, 3: third, 5: fifth, 7: seventh, 8: 12, 10: third + 12 }[symbol];
  if (interval === undefined) throw new Error(`A chord has no note "${symbol}".`);
  return [firstFrom(lowest, root) + interval];
}
