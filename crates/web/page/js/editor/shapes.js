// The cells that a stroke covers.

/** @import { Cell } from "../protocol.js" */

/** @typedef {keyof typeof SHAPES} Shape */

/**
 * Each cell shares a side with the one before, so that a wall has no gap at a corner.
 * @param {Cell} from
 * @param {Cell} to
 */
function line(from, to) {
  const [rows, cols] = [to[0] - from[0], to[1] - from[1]];
  const cells = [from];
  for (let [down, across] = [0, 0]; down + across < Math.abs(rows) + Math.abs(cols); ) {
    if ((2 * down + 1) * Math.abs(cols) < (2 * across + 1) * Math.abs(rows)) down++;
    else across++;
    cells.push([from[0] + down * Math.sign(rows), from[1] + across * Math.sign(cols)]);
  }
  return cells;
}

/**
 * @param {Cell} from
 * @param {Cell} to
 */
function block(from, to) {
  return line(from, [to[0], from[1]]).flatMap((first) => line(first, [first[0], to[1]]));
}

/** Each is given the cells that the pointer has been on, from the first to the last. */
export const SHAPES = {
  pencil: (/** @type {Cell[]} */ trail) =>
    trail.flatMap((cell, place) => line(trail[place - 1] ?? cell, cell)),
  line: (/** @type {Cell[]} */ trail) => line(trail[0], trail[trail.length - 1]),
  rectangle: (/** @type {Cell[]} */ trail) => {
    const corners = [trail[0], trail[trail.length - 1]];
    const isOnEdge = (/** @type {Cell} */ [row, col]) =>
      corners.some((corner) => corner[0] === row || corner[1] === col);
    return block(corners[0], corners[1]).filter(isOnEdge);
  },
  block: (/** @type {Cell[]} */ trail) => block(trail[0], trail[trail.length - 1]),
};

/** @param {Cell[]} cells */
export function distinct(cells) {
  return [...new Map(cells.map((cell) => [String(cell), cell])).values()];
}

/**
 * A stamp's cells at a place: mirrored first, and then given quarter turns to the right.
 * @param {Cell[]} stamp
 * @param {{turns: number, isMirrored: boolean}} pose
 * @param {Cell} at
 * @returns {Cell[]}
 */
export function stamped(stamp, { turns, isMirrored }, at) {
  return stamp.map(([row, col]) => {
    if (isMirrored) col = -col;
    for (let turn = 0; turn < turns; turn++) [row, col] = [col, -row];
    return [at[0] + row, at[1] + col];
  });
}
