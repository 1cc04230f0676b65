// Paints a board in order: the still ground, what moves or lies on it, and the actors.

/** @import { Board, Cell, Sprite, Stack } from "../protocol.js" */
/** @import { Brush } from "./brush.js" */
import { STILL } from "./brush.js";

/**
 * An actor on its way to the cell `to`.
 * @typedef {{at: Cell, to: Cell, stack: Stack, tether: Stack, stride: number, heading: number}} Figure
 */

const STAMPS_A_CELL = 6;

/**
 * The cells across and down that can be seen of a board.
 * @param {Board} board
 */
export function extent({ rows, cols, trimmed }) {
  return [cols - Number(trimmed), rows - Number(trimmed)];
}

export class Layers {
  /** Where the top left of the visible board is on the canvas. */
  origin = [0, 0];

  /**
   * @param {Brush} brush
   * @param {Board} board
   * @param {Stack[]} stacks
   */
  constructor(brush, board, stacks) {
    this.brush = brush;
    this.board = board;
    this.stacks = stacks;
  }

  /**
   * The corner of a cell on the canvas.
   * @param {Cell} cell
   */
  pixelOf([row, col]) {
    const { brush, board, origin } = this;
    const trim = board.trimmed ? brush.cell / 2 : 0;
    return [
      origin[0] + (col - board.corner[1]) * brush.cell - trim,
      origin[1] + (row - board.corner[0]) * brush.cell - trim,
    ];
  }

  /**
   * The ground, up to its first sprite that moves.
   * @param {CanvasRenderingContext2D} context
   */
  paintStill(context) {
    // The floor is laid first, as what stands on it may reach into the next cell.
    this.#paintCells(
      context,
      0,
      (stack) => stack.slice(0, Math.min(1, this.#stillDepth(stack))),
      0,
    );
    this.#paintCells(context, 0, (stack) => stack.slice(1, this.#stillDepth(stack)), 0);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Figure[]} figures
   * @param {number} seconds 0 keeps everything still.
   */
  paintRest(context, figures, seconds) {
    this.#paintCells(context, 0, (stack) => stack.slice(this.#stillDepth(stack)), seconds);
    for (const layer of [1, 2]) this.#paintCells(context, layer, (stack) => stack, seconds);
    const depth = Math.max(0, ...figures.map(({ tether }) => tether.length));
    for (let layer = 0; layer < depth; layer++) {
      for (let place = 1; place < figures.length; place++) {
        this.#paintTether(context, figures[place - 1], figures[place], layer);
      }
    }
    for (const { at, stack, stride, heading } of figures) {
      const [x, y] = this.pixelOf(at);
      for (const sprite of stack)
        this.brush.lay(context, sprite, x, y, { seconds, stride, heading });
    }
  }

  /** @param {Stack} stack */
  #stillDepth(stack) {
    const depth = stack.findIndex(({ name }) => this.brush.art.motionOf(name));
    return depth < 0 ? stack.length : depth;
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {number} layer
   * @param {(stack: Stack) => Sprite[]} part
   * @param {number} seconds
   */
  #paintCells(context, layer, part, seconds) {
    const { brush, board, stacks } = this;
    const [parts, moment] = [stacks.map(part), { ...STILL, seconds }];
    const [left, top] = this.pixelOf(board.corner);
    board.cells.forEach((layers, place) => {
      const [row, col] = [Math.floor(place / board.cols), place % board.cols];
      for (const sprite of parts[layers[layer]]) {
        brush.lay(context, sprite, left + col * brush.cell, top + row * brush.cell, moment);
      }
    });
  }

  /**
   * It goes by the cell that the first is making for, so that a body keeps to its corners.
   * @param {CanvasRenderingContext2D} context
   * @param {Figure} own
   * @param {Figure} next
   * @param {number} layer
   */
  #paintTether(context, own, next, layer) {
    const sprite = own.tether[layer];
    if (!sprite) return;
    const girth = next.tether[layer]?.percent ?? sprite.percent;
    const [first, second] = [distance(own.at, own.to), distance(own.to, next.at)];
    for (let step = 0; step <= STAMPS_A_CELL; step++) {
      const share = step / STAMPS_A_CELL;
      const gone = share * (first + second);
      const at =
        gone < first
          ? between(own.at, own.to, gone / first)
          : between(own.to, next.at, (gone - first) / (second || 1));
      const [x, y] = this.pixelOf(at);
      this.brush.lay(
        context,
        sprite,
        x,
        y,
        STILL,
        sprite.percent + (girth - sprite.percent) * share,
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
 * @param {number} share
 * @returns {Cell}
 */
export function between(from, to, share) {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}
