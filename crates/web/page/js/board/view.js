// The live board: it fits the screen or follows the player, and is painted at the display's rate.

/** @import { Board, Cell, Frame, Stack } from "../protocol.js" */
/** @import { Art } from "./art.js" */
import { h } from "../dom.js";
import { isCalm } from "../prefs.js";
import { t } from "../server.js";
import { contextOf } from "./art.js";
import { Brush, evenCell } from "./brush.js";
import { Cast } from "./cast.js";
import { between, extent, Layers } from "./layers.js";

import { Signs } from "./signs.js";

// Sides of a cell, in CSS pixels.
const CLOSE_UP = 30;
const LARGEST = 84;
/** Phones refuse a larger canvas. */
const LONGEST_CANVAS = 4096;
/** One who only watches would rather see it all, even at this share of the legible size. */
const WATCHABLE = 0.5;

export class BoardView {
  #canvas = h("canvas", { role: "img", "aria-label": t("board") });
  signs = new Signs();
  element = h("div", { class: "board" }, this.#canvas, this.signs.element);

  #art;
  #legible;
  #isPlayed = false;
  #cast = new Cast();
  #backdrop = document.createElement("canvas");
  #isBackdropStale = true;
  /** @type {Layers | undefined} */
  #layers;
  /** @type {Cell} */
  #focus = [0, 0];
  /** @type {Cell | undefined} */
  #camera;
  #lastPainted = 0;
  /** Whether the player has asked for the other of the two views. */
  #isFlipped = false;
  #room = [0, 0];

  /**
   * @param {Art} art
   * @param {number} legible With cells any smaller, the view goes close up and follows the player.
   * @param {AbortSignal} left
   */
  constructor(art, legible, left) {
    this.#legible = legible;
    this.#art = art;
    const sizes = new ResizeObserver(([{ contentRect }]) => {
      this.#room = [contentRect.width, contentRect.height];
    });
    sizes.observe(this.element);
    left.addEventListener("abort", () => sizes.disconnect());
    const loop = () => {
      if (left.aborted) return;
      this.#paint(performance.now());
      requestAnimationFrame(loop);
    };
    requestAnimationFrame(loop);
  }

  /**
   * @param {Frame} frame
   * @param {Stack[]} stacks
   * @param {number[]} followed The seats to keep in sight.
   * @param {boolean} isUnderWay
   */
  show(frame, stacks, followed, isUnderWay) {
    if (frame.board) {
      this.#layers = new Layers(
        this.#layers?.brush ?? new Brush(this.#art, 1),
        frame.board,
        stacks,
      );
      this.#isBackdropStale = true;
    }
    const cells = this.#layers?.board.cells ?? [];
    for (const [place, layers] of frame.changes ?? []) {
      this.#isBackdropStale ||= cells[place][0] !== layers[0];
      cells[place] = layers;
    }
    this.#cast.move(frame.actors, stacks, isCalm() ? 0 : frame.glide, performance.now());
    const [first = 0, last = first] = followed;
    this.#focus = between(frame.focus[first], frame.focus[last], 0.5);
    this.#isPlayed = isUnderWay && followed.length > 0;
    for (const happening of frame.events ?? []) this.signs.popUp(happening);
  }

  /** A new match begins, so nothing glides from where it was. */
  cut() {
    this.#cast = new Cast();
    this.#camera = undefined;
  }

  /** Whether those who are followed are in the upper half of the board. */
  get isFocusHigh() {
    return this.#focus[0] < (this.#layers?.board.rows ?? 0) / 2 - 1;
  }

  flipZoom() {
    this.#isFlipped = !this.#isFlipped;
  }

  /**
   * @param {{clientX: number, clientY: number}} pointer
   * @returns {Cell | undefined}
   */
  cellAt({ clientX, clientY }) {
    if (!this.#layers) return;
    const { left, top } = this.#canvas.getBoundingClientRect();
    const [[x, y], { cell }] = [this.#layers.pixelOf([0, 0]), this.#layers.brush];
    const along = (/** @type {number} */ css, /** @type {number} */ origin) =>
      Math.floor((css * devicePixelRatio - origin) / cell);
    return [along(clientY - top, y), along(clientX - left, x)];
  }

  /** @param {Board} board */
  #cellFor(board) {
    const [cols, rows] = extent(board);
    const whole = Math.min(this.#room[0] / cols, this.#room[1] / rows, LARGEST);
    const isCramped = whole < this.#legible * (this.#isPlayed ? 1 : WATCHABLE);
    const isClose = isCramped !== this.#isFlipped;
    const css = isClose ? Math.max(CLOSE_UP, 1.5 * whole) : whole;
    return evenCell(Math.min(css * devicePixelRatio, LONGEST_CANVAS / Math.max(cols, rows)));
  }

  /** @param {number} now */
  #paint(now) {
    const layers = this.#layers;
    if (!layers || !this.#room[0]) return;
    const cell = this.#cellFor(layers.board);
    if (cell !== layers.brush.cell) {
      layers.brush = new Brush(this.#art, cell);
      this.#isBackdropStale = true;
    }
    const whole = extent(layers.board).map((cells) => cells * cell);
    const shown = whole.map((pixels, axis) =>
      Math.min(pixels, Math.floor(this.#room[axis] * devicePixelRatio)),
    );
    this.#resize(shown);
    layers.origin = [0, 0];
    if (this.#isBackdropStale) {
      [this.#backdrop.width, this.#backdrop.height] = whole;
      layers.paintStill(contextOf(this.#backdrop));
      this.#isBackdropStale = false;
    }

    const catchUp = isCalm() ? 1 : 1 - Math.exp((this.#lastPainted - now) / 180);
    this.#camera = between(this.#camera ?? this.#focus, this.#focus, catchUp);
    this.#lastPainted = now;
    layers.origin = layers.pixelOf(this.#camera).map((pixel, axis) => {
      const centred = Math.round((shown[axis] - cell) / 2 - pixel);
      return Math.min(0, Math.max(shown[axis] - whole[axis], centred));
    });

    const context = contextOf(this.#canvas);
    context.resetTransform();
    context.globalAlpha = 1;
    context.clearRect(0, 0, shown[0], shown[1]);
    context.drawImage(this.#backdrop, layers.origin[0], layers.origin[1]);
    layers.paintRest(context, this.#cast.figures(now), isCalm() ? 0 : now / 1000);
    this.signs.place((own) => layers.pixelOf(own).map((pixel, axis) => pixel / shown[axis]));
  }

  /** @param {number[]} size */
  #resize([width, height]) {
    const canvas = this.#canvas;
    if (canvas.width === width && canvas.height === height) return;
    Object.assign(canvas, { width, height });
    for (const { style } of [canvas, this.signs.element]) {
      style.width = `${width / devicePixelRatio}px`;
      style.height = `${height / devicePixelRatio}px`;
    }
  }
}
