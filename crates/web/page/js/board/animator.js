// Interpolates the actors' positions between one tick and the next.

/** @import { Actor, Cell, Stack } from "../protocol.js" */
/** @import { ActorPosition } from "./board-renderer.js" */
import { distance, lerp } from "./board-renderer.js";

/** @typedef {{from: Cell, to: Cell, start: number, duration: number, headings: [number, number]}} Tween */

/** An actor that moves more cells than this in one update jumps there without animation. */
const MAX_GLIDE_CELLS = 4.5;

export class ActorAnimator {
  /** @type {Map<number, Tween & {stack: Stack, tether: Stack}>} */
  #actors = new Map();

  /**
   * @param {Actor[]} actors
   * @param {Stack[]} stacks
   * @param {number} glide The duration of the move, in milliseconds.
   * @param {number} now
   */
  move(actors, stacks, glide, now) {
    const isTethered = actors.some(([, , , tether]) => stacks[tether].length > 0);
    this.#actors = new Map(
      actors.map(([id, to, stack, tether]) => {
        const tween = nextTween(this.#actors.get(id), to, isTethered, glide, now);
        return [id, { ...tween, stack: stacks[stack], tether: stacks[tether] }];
      }),
    );
  }

  /**
   * @param {number} now
   * @returns {ActorPosition[]}
   */
  positionsAt(now) {
    return [...this.#actors.values()].map((actor) => {
      const { from, to, headings, stack, tether } = actor;
      const progress = progressOf(actor, now);
      const heading = headings[0] + (headings[1] - headings[0]) * Math.min(1, 2 * progress);
      // A finished move has progress 0, so that the actor is drawn standing still.
      return { at: lerp(from, to, progress), to, stack, tether, progress: progress % 1, heading };
    });
  }
}

/**
 * @param {Tween} tween
 * @param {number} now
 */
function progressOf({ start, duration }, now) {
  return duration ? Math.max(0, Math.min(1, (now - start) / duration)) : 1;
}

/**
 * @param {Tween | undefined} previous
 * @param {Cell} to
 * @param {boolean} isTethered Tethered actors follow the grid, and animate only moves of one cell.
 * @param {number} glide
 * @param {number} now
 * @returns {Tween}
 */
function nextTween(previous, to, isTethered, glide, now) {
  if (!previous) return { from: to, to, start: now, duration: 0, headings: [0, 0] };
  const length = distance(previous.to, to);
  if (length === 0) return previous;
  const from = isTethered
    ? previous.to
    : lerp(previous.from, previous.to, progressOf(previous, now));
  const oldHeading = previous.headings[1];
  // A heading is in radians, clockwise from up. Cells are [row, column], and rows grow downward.
  const turn = Math.atan2(to[1] - previous.to[1], previous.to[0] - to[0]) - oldHeading;
  const heading = oldHeading + Math.atan2(Math.sin(turn), Math.cos(turn));
  const duration = length > (isTethered ? 1 : MAX_GLIDE_CELLS) ? 0 : glide;
  return { from, to, start: now, duration, headings: [oldHeading, heading] };
}
