// Plays a tune in a loop, by scheduling its notes ahead on the audio clock.

/** @import { Tune } from "./tune.js" */
import { playNote } from "./voice.js";

/** Times that differ by less than this differ only by rounding. */
const EPSILON = 1e-6;

export class Sequencer {
  #output;
  /** @type {Map<number, AudioNode>} */
  #panners = new Map();
  /** The time on the audio clock at which the first pass of the tune began, or would have. */
  #origin;
  #from;
  /** The next note to schedule, counted over all passes. */
  #next;

  /**
   * @param {AudioNode} output
   * @param {Tune} tune
   * @param {number} start The time on the audio clock.
   * @param {number} from The seconds of the tune to skip.
   */
  constructor(output, tune, start, from) {
    this.tune = tune;
    this.#output = new GainNode(output.context);
    this.#output.connect(output);
    this.#origin = start - from;
    this.#from = from;
    this.#next = tune.notes.filter(({ at }) => at < from - EPSILON).length;
  }

  /** The seconds from the beginning of the tune to the bar that is playing. */
  get barStart() {
    const { seconds, barSeconds } = this.tune;
    const position = Math.max(this.#from, this.#output.context.currentTime - this.#origin);
    return Math.floor((position % seconds) / barSeconds + EPSILON) * barSeconds;
  }

  /** @param {number} time */
  scheduleUntil(time) {
    const { notes, seconds } = this.tune;
    for (; notes.length > 0; this.#next++) {
      const note = notes[this.#next % notes.length];
      const start = this.#origin + Math.floor(this.#next / notes.length) * seconds + note.at;
      if (!(start < time)) return;
      // After a stall, the notes that were missed would all sound at once.
      if (start >= this.#output.context.currentTime) playNote(this.#panner(note.pan), note, start);
    }
  }

  /**
   * Returns the time at which it is silent.
   * @param {number} seconds
   */
  fadeOut(seconds) {
    const now = this.#output.context.currentTime;
    this.#output.gain.setValueAtTime(1, now).linearRampToValueAtTime(0, now + seconds);
    setTimeout(() => this.#output.disconnect(), 2000 * seconds);
    return now + seconds;
  }

  /** @param {number} pan */
  #panner(pan) {
    let panner = this.#panners.get(pan);
    if (!panner) {
      panner = new StereoPannerNode(this.#output.context, { pan });
      panner.connect(this.#output);
      this.#panners.set(pan, panner);
    }
    return panner;
  }
}
