// Shows the board that is being drawn, with its grid, its faults and what is about to be painted.

/** @import { Art } from "../board/art.js" */
/** @import { Cell, Diagnostic, Stack, Still } from "../protocol.js" */
import { contextOf } from "../board/art.js";
import { Brush, evenCell } from "../board/brush.js";
import { extent } from "../board/layers.js";
import { still } from "../board/still.js";
import { h } from "../dom.js";
import { t } from "../server.js";

/** Cells around a board that grows, to paint on. */
const MARGIN = 1;
/** In CSS pixels. With a mouse, a board that would need smaller cells scrolls instead. */
const [SMALLEST_CELL, LARGEST_CELL] = [12, 72];
const INKS = { error: "#ff3b30", warning: "#ffb01f" };

export class Easel {
  canvas = h("canvas", { tabindex: 0, role: "application", "aria-label": t("drawing-board") });
  #notice = h("p", { class: "problem", hidden: true }, t("no-board"));
  element = h("div", { class: "easel" }, this.canvas, this.#notice);

  /** @type {Still | undefined} */
  #still;
  /** @type {Diagnostic[]} */
  #faults = [];
  /** @type {Cell[]} */
  #pointed = [];
  /** @type {{cells: Cell[], icon: Stack}} */
  #ghost = { cells: [], icon: [] };
  /** All that stays while the pointer moves. */
  #backdrop = h("canvas", {});
  #brush;
  #margin;

  /**
   * @param {Art} art
   * @param {boolean} grows
   * @param {AbortSignal} left
   */
  constructor(art, grows, left) {
    this.#brush = new Brush(art, 2);
    this.#margin = grows ? MARGIN : 0;
    const observer = new ResizeObserver(() => requestAnimationFrame(() => this.#lay()));
    observer.observe(this.element, { box: "border-box" });
    left.addEventListener("abort", () => observer.disconnect());
  }

  /** The rows and columns of the board, without its frame. */
  get size() {
    const { rows = 0, cols = 0, trimmed = false } = this.#still?.picture.board ?? {};
    return trimmed ? [rows - 2, cols - 2] : [rows, cols];
  }

  /**
   * @param {Still | null} picture With none, the last one stays, dimmed.
   * @param {Diagnostic[]} faults
   */
  show(picture, faults) {
    [this.#still, this.#faults, this.#pointed] = [picture ?? this.#still, faults, []];
    this.#notice.hidden = picture !== null;
    this.#lay();
  }

  /** @param {Cell[]} cells Of the fault that is being read. */
  point(cells) {
    this.#pointed = cells;
    this.#paint();
  }

  /**
   * @param {Cell[]} cells
   * @param {Stack} icon
   */
  haunt(cells, icon) {
    this.#ghost = { cells, icon };
    this.#paint();
  }

  /**
   * The cell that can be painted which is nearest to this one.
   * @param {Cell} cell
   * @returns {Cell}
   */
  nearest(cell) {
    const [row, col] = this.size.map((side, axis) =>
      Math.max(-this.#margin, Math.min(cell[axis], side - 1 + this.#margin)),
    );
    return [row || 0, col || 0];
  }

  /** @param {MouseEvent} event */
  cellAt({ clientX, clientY }) {
    const { left, top, width } = this.canvas.getBoundingClientRect();
    const side = (this.#brush.cell * width) / this.canvas.width;
    const [row, col] = [clientY - top, clientX - left].map((own) => own / side - this.#border);
    return this.nearest([Math.floor(row), Math.floor(col)]);
  }

  /** The cells between the canvas's edge and the board's first. */
  get #border() {
    return this.#margin + (this.#still?.picture.board.trimmed ? 0.5 : 0);
  }

  /** @param {Cell} cell */
  #corner([row, col]) {
    return [col, row].map((cells) => (cells + this.#border) * this.#brush.cell);
  }

  #lay() {
    const { offsetWidth, offsetHeight } = this.element;
    if (!this.#still || !offsetWidth) return;
    const { picture, stacks } = this.#still;
    const [across, down] = extent(picture.board).map((cells) => cells + 2 * this.#margin);
    const least = matchMedia("(pointer: fine)").matches ? SMALLEST_CELL : 1;
    const fitting = Math.min((offsetWidth - 12) / across, (offsetHeight - 12) / down, LARGEST_CELL);
    const side = evenCell(Math.max(least, fitting) * devicePixelRatio);
    if (side !== this.#brush.cell) this.#brush = new Brush(this.#brush.art, side);
    for (const canvas of [this.canvas, this.#backdrop]) {
      [canvas.width, canvas.height] = [across * side, down * side];
    }
    this.canvas.style.width = `${this.canvas.width / devicePixelRatio}px`;

    const context = contextOf(this.#backdrop);
    context.drawImage(
      still(this.#brush, picture, stacks),
      this.#margin * side,
      this.#margin * side,
    );
    this.#rule(context);
    for (const { severity, cells } of this.#faults.toReversed()) {
      this.#mark(context, cells, INKS[severity]);
    }
    this.#paint();
  }

  /** @param {CanvasRenderingContext2D} context */
  #rule(context) {
    const [[rows, cols], margin, side] = [this.size, this.#margin, this.#brush.cell];
    const [left, top] = this.#corner([-margin, -margin]);
    const [right, bottom] = this.#corner([rows + margin, cols + margin]);
    context.fillStyle = "#80808050";
    for (let x = left; x <= right; x += side) context.fillRect(x, top, 1, bottom - top);
    for (let y = top; y <= bottom; y += side) context.fillRect(left, y, right - left, 1);
  }

  /**
   * Tints cells, and draws a line around each patch of them.
   * @param {CanvasRenderingContext2D} context
   * @param {Cell[]} cells
   * @param {string} ink
   */
  #mark(context, cells, ink) {
    const [patch, side] = [new Set(cells.map(String)), this.#brush.cell];
    const line = Math.max(2, Math.round(side / 10));
    for (const [row, col] of cells) {
      const [x, y] = this.#corner([row, col]);
      context.fillStyle = `${ink}48`;
      context.fillRect(x, y, side, side);
      context.fillStyle = ink;
      if (!patch.has(`${row - 1},${col}`)) context.fillRect(x, y, side, line);
      if (!patch.has(`${row + 1},${col}`)) context.fillRect(x, y + side - line, side, line);
      if (!patch.has(`${row},${col - 1}`)) context.fillRect(x, y, line, side);
      if (!patch.has(`${row},${col + 1}`)) context.fillRect(x + side - line, y, line, side);
    }
  }

  #paint() {
    if (!this.#still) return;
    const [context, { cells, icon }] = [contextOf(this.canvas), this.#ghost];
    context.reset();
    context.drawImage(this.#backdrop, 0, 0);
    for (const cell of cells) {
      const [x, y] = this.#corner(cell);
      for (const sprite of icon)
        this.#brush.lay(context, sprite, x, y, undefined, 0.7 * sprite.percent);
    }
    context.resetTransform();
    this.#mark(context, [...cells, ...this.#pointed], "#ffffff");
  }
}
