// Computes the cells that a stroke covers.

/** @import { Cell } from "../protocol.js" */

/** @typedef {keyof typeof SHAPES} Shape */

/**
 * Returns a line in which each cell shares a side with the last, so that walls have no diagonal
 * gaps.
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

/** Each shape takes the cells that the pointer has visited, in order. */
export const SHAPES = {
  pencil: (/** @type {Cell[]} */ path) =>
    path.flatMap((cell, index) => line(path[index - 1] ?? cell, cell)),
  line: (/** @type {Cell[]} */ path) => line(path[0], path[path.length - 1]),
  rectangle: (/** @type {Cell[]} */ path) => {
    const corners = [path[0], path[path.length - 1]];
    const isOnEdge = (/** @type {Cell} */ [row, col]) =>
      corners.some((corner) => corner[0] === row || corner[1] === col);
    return block(corners[0], corners[1]).filter(isOnEdge);
  },
  block: (/** @type {Cell[]} */ path) => block(path[0], path[path.length - 1]),
};

/** @param {Cell[]} cells */
export function distinct(cells) {
  return [...new Map(cells.map((cell) => [String(cell), cell])).values()];
}

/**
 * @param {Cell[]} cells
 * @param {Cell} shift
 * @returns {Cell[]}
 */
export function moved(cells, [down, across]) {
  return cells.map(([row, col]) => [row + down, col + across]);
}

/**
 * Returns a stamp's cells at a position. The stamp is mirrored first, and then turned clockwise.
 * @param {Cell[]} stamp
 * @param {{turns: number, isMirrored: boolean}} orientation
 * @param {Cell} at
 * @returns {Cell[]}
 */
export function placeStamp(stamp, { turns, isMirrored }, at) {
  return stamp.map(([row, col]) => {
    if (isMirrored) col = -col;
    for (let turn = 0; turn < turns; turn++) [row, col] = [col, -row];
    return [at[0] + row, at[1] + col];
  });
}
