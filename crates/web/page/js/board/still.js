// Pictures that do not move: previews, blueprints and icons.

/** @import { Picture, Stack } from "../protocol.js" */
import { h } from "../dom.js";
import { contextOf } from "./art.js";
/** @import { Brush } from "./brush.js" */
import { Cast } from "./cast.js";
import { extent, Layers } from "./layers.js";

/**
 * @param {Brush} brush
 * @param {Picture} picture
 * @param {Stack[]} stacks
 */
export function still(brush, { board, actors }, stacks) {
  const [width, height] = extent(board).map((cells) => cells * brush.cell);
  const canvas = h("canvas", { width, height, class: "still", "aria-hidden": "true" });
  const [layers, cast] = [new Layers(brush, board, stacks), new Cast()];
  cast.move(actors, stacks, 0, 0);
  layers.paintStill(contextOf(canvas));
  layers.paintRest(contextOf(canvas), cast.figures(0), 0);
  return canvas;
}

/**
 * @param {Brush} brush
 * @param {Stack} stack
 */
export function badge(brush, stack) {
  const margin = Math.round(brush.cell / 5);
  const side = brush.cell + 2 * margin;
  const canvas = h("canvas", { width: side, height: side, class: "badge", "aria-hidden": "true" });
  for (const sprite of stack) brush.lay(contextOf(canvas), sprite, margin, margin);
  return canvas;
}
