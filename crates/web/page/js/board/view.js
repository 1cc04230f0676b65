// The live board, which fits the screen or follows the player. It is redrawn on every frame.

/** @import { Actor, Board, Cell, Figure, Frame, Stack } from "../protocol.js" */
/** @import { Art } from "./art.js" */
import { h } from "../dom.js";
import { reducesMotion } from "../prefs.js";
import { t } from "../server.js";
import { ActorAnimator } from "./animator.js";
import { context2d } from "./art.js";
import { BoardRenderer, lerp, visibleSize } from "./board-renderer.js";
import { drawFigure, FIGURE_MILLISECONDS } from "./figures.js";
import { BoardLabels } from "./labels.js";
import { drawPointers } from "./pointers.js";
import { evenCellSize, SpriteRenderer } from "./sprite-renderer.js";

// Cell sizes, in CSS pixels.
const MIN_ZOOMED_CELL = 30;
const MAX_CELL = 84;
/** Phones cannot create a larger canvas. */
const MAX_CANVAS_SIDE = 4096;
/** A watcher sees the whole board until its cells are below this fraction of the legible size. */
const WATCHER_FRACTION = 0.5;

export class BoardView {
  #canvas = h("canvas", { role: "img", "aria-label": t("board") });
  labels = new BoardLabels();
  element = h("div", { class: "board" }, this.#canvas, this.labels.element);

  #art;
  #legibleCell;
  #isPlaying = false;
  #animator = new ActorAnimator();
  #background = document.createElement("canvas");
  #isBackgroundStale = true;
  /** @type {BoardRenderer | undefined} */
  #renderer;
  /** @type {Cell} */
  #focus = [0, 0];
  /** @type {Cell | undefined} */
  #camera;
  #lastDrawnAt = 0;
  /** @type {Actor[]} */
  #pointers = [];
  /** @type {number[]} */
  #followed = [];
  /** @type {Figure[]} */
  #figures = [];
  #figuresShownAt = 0;
  /** Whether the user has switched away from the zoom that was chosen automatically. */
  #isZoomToggled = false;
  #space = [0, 0];

  /**
   * @param {Art} art
   * @param {number} legibleCell Below this cell size, the view zooms in on the player.
   * @param {AbortSignal} signal
   */
  constructor(art, legibleCell, signal) {
    this.#legibleCell = legibleCell;
    this.#art = art;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      this.#space = [contentRect.width, contentRect.height];
    });
    observer.observe(this.element);
    signal.addEventListener("abort", () => observer.disconnect());
    const loop = () => {
      if (signal.aborted) return;
      this.#draw(performance.now());
      requestAnimationFrame(loop);
    };
    requestAnimationFrame(loop);
  }

  /**
   * @param {Frame} frame
   * @param {Stack[]} stacks
   * @param {number[]} followed The seats that the camera follows.
   * @param {boolean} hasStarted
   */
  show(frame, stacks, followed, hasStarted) {
    if (frame.board) {
      this.#renderer = new BoardRenderer(
        this.#renderer?.sprites ?? new SpriteRenderer(this.#art, 1),
        frame.board,
        stacks,
      );
      this.#isBackgroundStale = true;
    }
    const cells = this.#renderer?.board.cells ?? [];
    for (const [index, layers] of frame.changes ?? []) {
      this.#isBackgroundStale ||= cells[index][0] !== layers[0];
      cells[index] = layers;
    }
    this.#animator.move(frame.actors, stacks, reducesMotion() ? 0 : frame.glide, performance.now());
    const [first = 0, last = first] = followed;
    this.#focus = lerp(frame.focus[first], frame.focus[last], 0.5);
    [this.#pointers, this.#followed] = [frame.pointers ?? this.#pointers, followed];
    if (frame.figures) [this.#figures, this.#figuresShownAt] = [frame.figures, performance.now()];
    // The view zooms out to show what has been built.
    this.#isPlaying = hasStarted && followed.length > 0 && !this.hasFigures;
    this.labels.follow(frame.focus);
    for (const event of frame.events ?? []) this.labels.showEvent(event);
  }

  /** Forgets all positions when a new match starts, so that nothing slides in from the last one. */
  reset() {
    this.#animator = new ActorAnimator();
    this.#camera = undefined;
  }

  /** Whether the followed seats are in the top half of the board. */
  get isFocusInTopHalf() {
    return this.#focus[0] < (this.#renderer?.board.rows ?? 0) / 2 - 1;
  }

  get hasFigures() {
    return this.#figures.length > 0;
  }

  toggleZoom() {
    this.#isZoomToggled = !this.#isZoomToggled;
  }

  /**
   * @param {{clientX: number, clientY: number}} pointer
   * @returns {Cell | undefined}
   */
  cellAt({ clientX, clientY }) {
    if (!this.#renderer) return;
    const { left, top } = this.#canvas.getBoundingClientRect();
    const [[x, y], { cell }] = [this.#renderer.toPixel([0, 0]), this.#renderer.sprites];
    const toCell = (/** @type {number} */ css, /** @type {number} */ origin) =>
      Math.floor((css * devicePixelRatio - origin) / cell);
    return [toCell(clientY - top, y), toCell(clientX - left, x)];
  }

  /** @param {Board} board */
  #cellSizeFor(board) {
    const [cols, rows] = visibleSize(board);
    const fitting = Math.min(this.#space[0] / cols, this.#space[1] / rows, MAX_CELL);
    const isTooSmall = fitting < this.#legibleCell * (this.#isPlaying ? 1 : WATCHER_FRACTION);
    const isZoomed = isTooSmall !== this.#isZoomToggled;
    const css = isZoomed ? Math.max(MIN_ZOOMED_CELL, 1.5 * fitting) : fitting;
    return evenCellSize(Math.min(css * devicePixelRatio, MAX_CANVAS_SIDE / Math.max(cols, rows)));
  }

  /** @param {number} now */
  #draw(now) {
    const renderer = this.#renderer;
    if (!renderer || !this.#space[0]) return;
    const cell = this.#cellSizeFor(renderer.board);
    if (cell !== renderer.sprites.cell) {
      renderer.sprites = new SpriteRenderer(this.#art, cell);
      this.#isBackgroundStale = true;
    }
    const fullSize = visibleSize(renderer.board).map((cells) => cells * cell);
    const viewSize = fullSize.map((pixels, axis) =>
      Math.min(pixels, Math.floor(this.#space[axis] * devicePixelRatio)),
    );
    this.#resize(viewSize);
    renderer.origin = [0, 0];
    if (this.#isBackgroundStale) {
      [this.#background.width, this.#background.height] = fullSize;
      renderer.drawStatic(context2d(this.#background));
      this.#isBackgroundStale = false;
    }

    const easing = reducesMotion() ? 1 : 1 - Math.exp((this.#lastDrawnAt - now) / 180);
    this.#camera = lerp(this.#camera ?? this.#focus, this.#focus, easing);
    this.#lastDrawnAt = now;
    renderer.origin = renderer.toPixel(this.#camera).map((pixel, axis) => {
      const centred = Math.round((viewSize[axis] - cell) / 2 - pixel);
      return Math.min(0, Math.max(viewSize[axis] - fullSize[axis], centred));
    });

    const context = context2d(this.#canvas);
    context.resetTransform();
    context.globalAlpha = 1;
    context.clearRect(0, 0, viewSize[0], viewSize[1]);
    context.drawImage(this.#background, renderer.origin[0], renderer.origin[1]);
    const seconds = reducesMotion() ? 0 : now / 1000;
    const time = (now - this.#figuresShownAt) / FIGURE_MILLISECONDS;
    const moving = time < 1 && !reducesMotion() ? this.#figures : [];
    const vacated = moving.flatMap(({ cells }) => cells);
    renderer.drawDynamic(context, this.#animator.positionsAt(now), seconds, vacated);
    for (const figure of moving) drawFigure(context, renderer, figure, time);
    const pointers = this.#pointers.filter(([seat]) => this.#followed.includes(seat));
    drawPointers(context, renderer, pointers);
    this.labels.position((at) => renderer.toPixel(at).map((pixel, axis) => pixel / viewSize[axis]));
  }

  /** @param {number[]} size */
  #resize([width, height]) {
    const canvas = this.#canvas;
    if (canvas.width === width && canvas.height === height) return;
    Object.assign(canvas, { width, height });
    for (const { style } of [canvas, this.labels.element]) {
      style.width = `${width / devicePixelRatio}px`;
      style.height = `${height / devicePixelRatio}px`;
    }
  }
}
