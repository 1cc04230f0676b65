// Draws arrows at the edge of the view, toward places that are out of sight.

/** @import { Actor } from "../protocol.js" */
/** @import { BoardRenderer } from "./board-renderer.js" */

// In cells.
const RADIUS = 0.6;
const ARROW_TIP = 1;
const MIN_SPACING = 1.25;

/**
 * @param {CanvasRenderingContext2D} context
 * @param {BoardRenderer} renderer
 * @param {Actor[]} pointers
 */
export function drawPointers(context, renderer, pointers) {
  const { sprites, stacks } = renderer;
  const [{ cell }, { width, height }] = [sprites, context.canvas];
  const inset = (/** @type {number} */ pixel, /** @type {number} */ size) =>
    Math.max(ARROW_TIP * cell, Math.min(size - ARROW_TIP * cell, pixel));
  /** @type {number[][]} */
  const taken = [];
  const isFree = (/** @type {number[]} */ [x, y]) =>
    taken.every(([left, top]) => Math.hypot(x - left, y - top) >= MIN_SPACING * cell - 1);
  for (const [, place, stack] of pointers) {
    const [toX, toY] = renderer.toPixel(place).map((pixel) => pixel + cell / 2);
    const isBeside = toX < 0 || toX > width;
    if (!isBeside && toY >= 0 && toY <= height) continue;
    // An arrow that would cover another moves along the edge.
    const spots = [0, 1, -1, 2, -2, 3, -3].map((steps) => [
      inset(toX + (isBeside ? 0 : steps * MIN_SPACING * cell), width),
      inset(toY + (isBeside ? steps * MIN_SPACING * cell : 0), height),
    ]);
    const [x, y] = spots.find(isFree) ?? spots[0];
    taken.push([x, y]);

    context.setTransform(cell, 0, 0, cell, x, y);
    context.rotate(Math.atan2(toY - y, toX - x));
    Object.assign(context, { globalAlpha: 0.92, fillStyle: "#fff8e6", strokeStyle: "#2b2135" });
    Object.assign(context, { lineWidth: 0.07, lineJoin: "round" });
    context.beginPath();
    context.arc(0, 0, RADIUS, 0.7, -0.7);
    context.lineTo(ARROW_TIP, 0);
    context.closePath();
    context.fill();
    context.stroke();
    for (const sprite of stacks[stack])
      sprites.draw(context, { ...sprite, percent: 80 }, x - cell / 2, y - cell / 2);
  }
}
