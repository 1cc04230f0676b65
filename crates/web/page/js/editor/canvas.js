// The editor's canvas: the board with its grid, its diagnostics, and the cells about to be painted.

/** @import { Art } from "../board/art.js" */
/** @import { Cell, Diagnostic, Stack, Still } from "../protocol.js" */
import { context2d } from "../board/art.js";
import { visibleSize } from "../board/board-renderer.js";
import { drawPicture } from "../board/pictures.js";
import { evenCellSize, SpriteRenderer } from "../board/sprite-renderer.js";
import { h } from "../dom.js";
import { t } from "../server.js";

/** The cells of margin around a board that can grow. Painting on them enlarges the board. */
const MARGIN = 1;
/** In CSS pixels. With a mouse, a board that would need smaller cells scrolls instead. */
const [MIN_CELL, MAX_CELL] = [12, 72];
const SEVERITY_COLOURS = { error: "#ff3b30", warning: "#ffb01f" };

export class EditorCanvas {
  canvas = h("canvas", { tabindex: 0, role: "application", "aria-label": t("drawing-board") });
  #notice = h("p", { class: "problem", hidden: true }, t("no-board"));
  element = h("div", { class: "editor-canvas" }, this.canvas, this.#notice);

  /** @type {Still | undefined} */
  #still;
  /** @type {Diagnostic[]} */
  #diagnostics = [];
  /** @type {Cell[]} */
  #highlighted = [];
  /** @type {{cells: Cell[], icon: Stack}} */
  #cursor = { cells: [], icon: [] };
  /** A cache of everything that does not change while the pointer moves. */
  #background = h("canvas", {});
  #sprites;
  #margin;

  /**
   * @param {Art} art
   * @param {boolean} grows
   * @param {AbortSignal} signal
   */
  constructor(art, grows, signal) {
    this.#sprites = new SpriteRenderer(art, 2);
    this.#margin = grows ? MARGIN : 0;
    const observer = new ResizeObserver(() => requestAnimationFrame(() => this.#layOut()));
    observer.observe(this.element, { box: "border-box" });
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** The rows and columns of the board, without its frame. */
  get size() {
    const { rows = 0, cols = 0, trimmed = false } = this.#still?.picture.board ?? {};
    return trimmed ? [rows - 2, cols - 2] : [rows, cols];
  }

  /**
   * @param {Still | null} picture If it is null, the last picture stays and is dimmed.
   * @param {Diagnostic[]} diagnostics
   */
  show(picture, diagnostics) {
    [this.#still, this.#diagnostics, this.#highlighted] = [picture ?? this.#still, diagnostics, []];
    this.#notice.hidden = picture !== null;
    this.#layOut();
  }

  /** @param {Cell[]} cells The cells of the diagnostic that has the pointer or the focus. */
  highlight(cells) {
    this.#highlighted = cells;
    this.#draw();
  }

  /**
   * @param {Cell[]} cells
   * @param {Stack} icon
   */
  showCursor(cells, icon) {
    this.#cursor = { cells, icon };
    this.#draw();
  }

  /**
   * Returns the nearest cell that can be painted.
   * @param {Cell} cell
   * @param {Cell[]} [queued] Cells that are about to be painted, and may enlarge the board.
   * @returns {Cell}
   */
  clamp(cell, queued = []) {
    const [row, col] = this.size.map((side, axis) => {
      const ends = [0, side - 1, ...queued.map((other) => other[axis])];
      const [first, last] = [Math.min(...ends) - this.#margin, Math.max(...ends) + this.#margin];
      return Math.max(first, Math.min(cell[axis], last));
    });
    return [row || 0, col || 0];
  }

  /** @param {MouseEvent} event */
  cellAt({ clientX, clientY }) {
    const { left, top, width } = this.canvas.getBoundingClientRect();
    const side = (this.#sprites.cell * width) / this.canvas.width;
    const [row, col] = [clientY - top, clientX - left].map(
      (pixels) => pixels / side - this.#border,
    );
    return this.clamp([Math.floor(row), Math.floor(col)]);
  }

  /** The distance in cells from the canvas's edge to the board's first cell. */
  get #border() {
    return this.#margin + (this.#still?.picture.board.trimmed ? 0.5 : 0);
  }

  /** @param {Cell} cell */
  #corner([row, col]) {
    return [col, row].map((cells) => (cells + this.#border) * this.#sprites.cell);
  }

  #layOut() {
    const { offsetWidth, offsetHeight } = this.element;
    if (!this.#still || !offsetWidth) return;
    const { picture, stacks } = this.#still;
    const [width, height] = visibleSize(picture.board).map((cells) => cells + 2 * this.#margin);
    const minCell = matchMedia("(pointer: fine)").matches ? MIN_CELL : 1;
    const fitting = Math.min((offsetWidth - 12) / width, (offsetHeight - 12) / height, MAX_CELL);
    const side = evenCellSize(Math.max(minCell, fitting) * devicePixelRatio);
    if (side !== this.#sprites.cell) this.#sprites = new SpriteRenderer(this.#sprites.art, side);
    for (const canvas of [this.canvas, this.#background]) {
      [canvas.width, canvas.height] = [width * side, height * side];
    }
    this.canvas.style.width = `${this.canvas.width / devicePixelRatio}px`;

    const context = context2d(this.#background);
    context.drawImage(
      drawPicture(this.#sprites, picture, stacks),
      this.#margin * side,
      this.#margin * side,
    );
    this.#drawGrid(context);
    for (const { severity, cells } of this.#diagnostics.toReversed()) {
      this.#outline(context, cells, SEVERITY_COLOURS[severity]);
    }
    this.#draw();
  }

  /** @param {CanvasRenderingContext2D} context */
  #drawGrid(context) {
    const [[rows, cols], margin, side] = [this.size, this.#margin, this.#sprites.cell];
    const [left, top] = this.#corner([-margin, -margin]);
    const [right, bottom] = this.#corner([rows + margin, cols + margin]);
    context.fillStyle = "#80808050";
    for (let x = left; x < right; x += side) context.fillRect(x, top, 1, bottom - top);
    for (let y = top; y < bottom; y += side) context.fillRect(left, y, right - left, 1);
    context.fillRect(right - 1, top, 1, bottom - top);
    context.fillRect(left, bottom - 1, right - left, 1);
  }

  /**
   * Tints cells, and outlines each connected group of them.
   * @param {CanvasRenderingContext2D} context
   * @param {Cell[]} cells
   * @param {string} colour
   */
  #outline(context, cells, colour) {
    const [marked, side] = [new Set(cells.map(String)), this.#sprites.cell];
    const edge = Math.max(2, Math.round(side / 10));
    for (const [row, col] of cells) {
      const [x, y] = this.#corner([row, col]);
      context.fillStyle = `${colour}48`;
      context.fillRect(x, y, side, side);
      context.fillStyle = colour;
      if (!marked.has(`${row - 1},${col}`)) context.fillRect(x, y, side, edge);
      if (!marked.has(`${row + 1},${col}`)) context.fillRect(x, y + side - edge, side, edge);
      if (!marked.has(`${row},${col - 1}`)) context.fillRect(x, y, edge, side);
      if (!marked.has(`${row},${col + 1}`)) context.fillRect(x + side - edge, y, edge, side);
    }
  }

  #draw() {
    if (!this.#still) return;
    const [context, { cells, icon }] = [context2d(this.canvas), this.#cursor];
    context.reset();
    context.drawImage(this.#background, 0, 0);
    for (const cell of cells) {
      const [x, y] = this.#corner(cell);
      for (const sprite of icon)
        this.#sprites.draw(context, sprite, x, y, undefined, 0.7 * sprite.percent);
    }
    context.resetTransform();
    this.#outline(context, [...cells, ...this.#highlighted], "#ffffff");
  }
}
