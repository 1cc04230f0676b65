// Moves the actors smoothly from the cells of one tick to those of the next.

/** @import { Actor, Cell, Stack } from "../protocol.js" */
/** @import { Figure } from "./layers.js" */
import { between, distance } from "./layers.js";

/** @typedef {{from: Cell, to: Cell, since: number, lasts: number, headings: [number, number]}} Walk */

/** An actor that goes further in one frame has jumped, and is not shown on the way. */
const LONGEST_GLIDE = 4.5;

export class Cast {
  /** @type {Map<number, Walk & {stack: Stack, tether: Stack}>} */
  #actors = new Map();

  /**
   * @param {Actor[]} actors
   * @param {Stack[]} stacks
   * @param {number} glide
   * @param {number} now
   */
  move(actors, stacks, glide, now) {
    const isBody = actors.some(([, , , tether]) => stacks[tether].length > 0);
    this.#actors = new Map(
      actors.map(([id, to, stack, tether]) => {
        const walk = nextWalk(this.#actors.get(id), to, isBody, glide, now);
        return [id, { ...walk, stack: stacks[stack], tether: stacks[tether] }];
      }),
    );
  }

  /**
   * @param {number} now
   * @returns {Figure[]}
   */
  figures(now) {
    return [...this.#actors.values()].map((actor) => {
      const { from, to, headings, stack, tether } = actor;
      const stride = strideOf(actor, now);
      const heading = headings[0] + (headings[1] - headings[0]) * Math.min(1, 2 * stride);
      return { at: between(from, to, stride), to, stack, tether, stride: stride % 1, heading };
    });
  }
}

/**
 * @param {Walk} walk
 * @param {number} now
 */
function strideOf({ since, lasts }, now) {
  return lasts ? Math.max(0, Math.min(1, (now - since) / lasts)) : 1;
}

/**
 * @param {Walk | undefined} last
 * @param {Cell} to
 * @param {boolean} isBody A body's parts keep to the grid, and move one cell or not at all.
 * @param {number} glide
 * @param {number} now
 * @returns {Walk}
 */
function nextWalk(last, to, isBody, glide, now) {
  if (!last) return { from: to, to, since: now, lasts: 0, headings: [0, 0] };
  const far = distance(last.to, to);
  if (far === 0) return last;
  const from = isBody ? last.to : between(last.from, last.to, strideOf(last, now));
  const was = last.headings[1];
  const turn = Math.atan2(to[1] - last.to[1], last.to[0] - to[0]) - was;
  const heading = was + Math.atan2(Math.sin(turn), Math.cos(turn));
  const lasts = far > (isBody ? 1 : LONGEST_GLIDE) ? 0 : glide;
  return { from, to, since: now, lasts, headings: [was, heading] };
}
