// Draws static pictures: level previews, blueprints and icons.

/** @import { Picture, Stack } from "../protocol.js" */
/** @import { SpriteRenderer } from "./sprite-renderer.js" */
import { h } from "../dom.js";
import { ActorAnimator } from "./animator.js";
import { context2d } from "./art.js";
import { BoardRenderer, visibleSize } from "./board-renderer.js";

/**
 * @param {SpriteRenderer} sprites
 * @param {Picture} picture
 * @param {Stack[]} stacks
 */
export function drawPicture(sprites, { board, actors }, stacks) {
  const [width, height] = visibleSize(board).map((cells) => cells * sprites.cell);
  const canvas = h("canvas", { width, height, "aria-hidden": "true" });
  // WebKit leaves a panel's canvas blank if the graphics card holds it. This keeps it in memory.
  canvas.getContext("2d", { willReadFrequently: true });
  const [renderer, animator] = [new BoardRenderer(sprites, board, stacks), new ActorAnimator()];
  animator.move(actors, stacks, 0, 0);
  renderer.drawStatic(context2d(canvas));
  renderer.drawDynamic(context2d(canvas), animator.positionsAt(0), 0);
  return canvas;
}

/**
 * @param {SpriteRenderer} sprites
 * @param {Stack} stack
 */
export function drawIcon(sprites, stack) {
  const margin = Math.round(sprites.cell / 5);
  const side = sprites.cell + 2 * margin;
  const canvas = h("canvas", { width: side, height: side, class: "badge", "aria-hidden": "true" });
  for (const sprite of stack) sprites.draw(context2d(canvas), sprite, margin, margin);
  return canvas;
}
