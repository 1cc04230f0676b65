// Draws a board from back to front: static ground, animated ground, things, marks and actors.

/** @import { Board, Cell, Sprite, Stack } from "../protocol.js" */
/** @import { SpriteRenderer } from "./sprite-renderer.js" */
import { context2d } from "./art.js";
import { AT_REST } from "./sprite-renderer.js";

/**
 * An actor at the fractional position `at`, on its way to the cell `to`.
 * @typedef {{at: Cell, to: Cell, stack: Stack, tether: Stack, progress: number, heading: number}} ActorPosition
 */

const TETHER_STEPS = 6;

/**
 * Returns the board's visible width and height in cells. Half of a trimmed board's frame is hidden.
 * @param {Board} board
 */
export function visibleSize({ rows, cols, trimmed }) {
  return [cols - Number(trimmed), rows - Number(trimmed)];
}

export class BoardRenderer {
  /** The position of the visible board's top left corner on the canvas. */
  origin = [0, 0];

  /**
   * @param {SpriteRenderer} sprites
   * @param {Board} board
   * @param {Stack[]} stacks
   */
  constructor(sprites, board, stacks) {
    this.sprites = sprites;
    this.board = board;
    this.stacks = stacks;
  }

  /**
   * Returns the position of a cell's top left corner on the canvas.
   * @param {Cell} cell
   */
  toPixel([row, col]) {
    const { sprites, board, origin } = this;
    const trim = board.trimmed ? sprites.cell / 2 : 0;
    return [
      origin[0] + (col - board.corner[1]) * sprites.cell - trim,
      origin[1] + (row - board.corner[0]) * sprites.cell - trim,
    ];
  }

  /**
   * Draws each cell's ground up to its first animated sprite. The result can be cached.
   * @param {CanvasRenderingContext2D} context
   */
  drawStatic(context) {
    // All the floor is drawn first, because a sprite on top of it may overlap the next cell.
    this.#drawCells(
      context,
      0,
      (stack) => stack.slice(0, Math.min(1, this.#staticDepth(stack))),
      0,
    );
    this.#drawCells(context, 0, (stack) => stack.slice(1, this.#staticDepth(stack)), 0);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {ActorPosition[]} actors
   * @param {number} seconds The animations' clock. At 0, nothing is animated.
   * @param {Cell[]} [vacated] The cells whose things are drawn elsewhere.
   */
  drawDynamic(context, actors, seconds, vacated = []) {
    this.#drawCells(context, 0, (stack) => stack.slice(this.#staticDepth(stack)), seconds);
    const skipped = new Set(vacated.map((cell) => this.#indexOf(cell)));
    for (const layer of [1, 2]) this.#drawCells(context, layer, (stack) => stack, seconds, skipped);
    const depth = Math.max(0, ...actors.map(({ tether }) => tether.length));
    for (let layer = 0; layer < depth; layer++) {
      for (let index = 1; index < actors.length; index++) {
        this.#drawTether(context, actors[index - 1], actors[index], layer);
      }
    }
    for (const { at, stack, progress, heading } of actors) {
      const [x, y] = this.toPixel(at);
      for (const sprite of stack)
        this.sprites.draw(context, sprite, x, y, { seconds, progress, heading });
    }
  }

  /**
   * Draws the things on some cells on a canvas that just holds them, and says where it belongs.
   * @param {Cell[]} cells
   */
  pictureOfThings(cells) {
    const { sprites, board, stacks } = this;
    const pixels = cells.map((cell) => this.toPixel(cell));
    const [xs, ys] = [0, 1].map((axis) => pixels.map((pixel) => pixel[axis]));
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    const picture = document.createElement("canvas");
    picture.width = Math.max(...xs) - left + sprites.cell;
    picture.height = Math.max(...ys) - top + sprites.cell;
    cells.forEach((cell, index) => {
      for (const sprite of stacks[board.cells[this.#indexOf(cell)]?.[1]] ?? [])
        sprites.draw(context2d(picture), sprite, xs[index] - left, ys[index] - top);
    });
    return { picture, left, top };
  }

  /** @param {Cell} cell */
  #indexOf([row, col]) {
    const { corner, cols } = this.board;
    return (row - corner[0]) * cols + col - corner[1];
  }

  /** @param {Stack} stack */
  #staticDepth(stack) {
    const depth = stack.findIndex(({ name }) => this.sprites.art.motionOf(name));
    return depth < 0 ? stack.length : depth;
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {number} layer
   * @param {(stack: Stack) => Sprite[]} selectSprites
   * @param {number} seconds
   * @param {Set<number>} [skipped] The indices of cells to leave out.
   */
  #drawCells(context, layer, selectSprites, seconds, skipped) {
    const { sprites, board, stacks } = this;
    const [selected, animation] = [stacks.map(selectSprites), { ...AT_REST, seconds }];
    const [left, top] = this.toPixel(board.corner);
    board.cells.forEach((layers, index) => {
      if (skipped?.has(index)) return;
      const x = left + (index % board.cols) * sprites.cell;
      const y = top + Math.floor(index / board.cols) * sprites.cell;
      for (const sprite of selected[layers[layer]]) sprites.draw(context, sprite, x, y, animation);
    });
  }

  /**
   * Joins two actors by way of the first one's target cell, so that the tether does not cut
   * corners.
   * @param {CanvasRenderingContext2D} context
   * @param {ActorPosition} actor
   * @param {ActorPosition} next
   * @param {number} layer
   */
  #drawTether(context, actor, next, layer) {
    const sprite = actor.tether[layer];
    if (!sprite) return;
    const nextPercent = next.tether[layer]?.percent ?? sprite.percent;
    const [first, second] = [distance(actor.at, actor.to), distance(actor.to, next.at)];
    for (let step = 0; step <= TETHER_STEPS; step++) {
      const fraction = step / TETHER_STEPS;
      const travelled = fraction * (first + second);
      const at =
        travelled < first
          ? lerp(actor.at, actor.to, travelled / first)
          : lerp(actor.to, next.at, (travelled - first) / (second || 1));
      const [x, y] = this.toPixel(at);
      this.sprites.draw(
        context,
        sprite,
        x,
        y,
        AT_REST,
        sprite.percent + (nextPercent - sprite.percent) * fraction,
      );
    }
  }
}

/**
 * @param {Cell} from
 * @param {Cell} to
 */
export function distance(from, to) {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

/**
 * @param {Cell} from
 * @param {Cell} to
 * @param {number} fraction
 * @returns {Cell}
 */
export function lerp(from, to, fraction) {
  return [from[0] + (to[0] - from[0]) * fraction, from[1] + (to[1] - from[1]) * fraction];
}
