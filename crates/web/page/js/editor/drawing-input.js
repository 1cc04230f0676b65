// Turns pointer and keyboard input into strokes, and provides the shape, turn and mirror buttons.

/** @import { Cell, Edit, Tool } from "../protocol.js" */
/** @import { EditorCanvas } from "./canvas.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Shape } from "./shapes.js" */
/** @import { Toolbox } from "./toolbox.js" */
import { h, iconButton } from "../dom.js";
import { t } from "../server.js";
import { distinct, moved, placeStamp, SHAPES } from "./shapes.js";

/** @type {Record<string, Cell | undefined>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class DrawingInput {
  /** Shows the cursor's row and column. */
  status = h("output", { class: "muted" });
  /** @type {(edit: Edit | null) => void} Called with null if the stroke is cancelled. */
  onStrokeChange = () => {};
  /** @type {(edit: Edit) => void} */
  onStrokeEnd = () => {};

  /** @type {Shape} */
  #shape = "pencil";
  #orientation = { turns: 0, isMirrored: false };
  /** @type {Cell} */
  #cursor = [0, 0];
  #hasCursor = false;
  /** @type {{tool: Tool, path: Cell[]} | null} */
  #stroke = null;
  /** @type {Map<string, HTMLButtonElement>} The buttons, by their shortcut letters. */
  #shortcuts = new Map();
  #board;
  #toolbox;
  #draft;
  #shapeButtons;
  #orientationButtons;

  /**
   * @param {EditorCanvas} board
   * @param {Toolbox} toolbox
   * @param {Draft} draft
   */
  constructor(board, toolbox, draft) {
    this.#draft = draft;
    this.#board = board;
    this.#toolbox = toolbox;
    /** @type {[Shape, string, string][]} */
    const shapes = [
      ["pencil", t("pencil"), "P"],
      ["line", t("line"), "L"],
      ["rectangle", t("rectangle"), "O"],
      ["block", t("block"), "B"],
    ];
    this.#shapeButtons = shapes.map(([shape, label, key]) => ({
      shape,
      button: this.#button(shape, label, key, () => {
        this.#shape = shape;
      }),
    }));
    this.#orientationButtons = [
      this.#button("turn", t("turn"), "R", () => {
        this.#orientation.turns = (this.#orientation.turns + 1) % 4;
      }),
      this.#button("mirror", t("mirror"), "M", () => {
        const { turns, isMirrored } = this.#orientation;
        this.#orientation = { turns: (4 - turns) % 4, isMirrored: !isMirrored };
      }),
    ];
    this.buttons = [...this.#shortcuts.values()];
    this.#addListeners(board.canvas);
  }

  /**
   * Clicks the button that has this shortcut letter. Returns false if there is none.
   * @param {string} letter
   */
  pressShortcut(letter) {
    const button = this.#shortcuts.get(letter.toUpperCase());
    button?.click();
    return button !== undefined;
  }

  /**
   * Keeps the cursor and an unfinished stroke on their cells when those are renumbered.
   * @param {Cell} shift
   */
  shift(shift) {
    [this.#cursor] = moved([this.#cursor], shift);
    if (!this.#stroke) return;
    this.#stroke.path = moved(this.#stroke.path, shift);
    this.onStrokeChange(this.#edit());
  }

  show() {
    // The board may have shrunk, after an undo for example.
    this.#cursor = this.#clamp(this.#cursor);
    const tool = this.#stroke?.tool ?? this.#toolbox.tool;
    const stampSize = tool?.stamp.length ?? 0;
    for (const { shape, button } of this.#shapeButtons) {
      [button.ariaPressed, button.disabled] = [String(shape === this.#shape), stampSize > 0];
    }
    for (const button of this.#orientationButtons) button.hidden = stampSize < 2;
    const [row, col] = this.#cursor;
    this.status.textContent = this.#hasCursor ? t("at-cell", { row, col }) : t("drawing-help");
    const cells =
      tool && this.#hasCursor ? this.#cells(tool, this.#stroke?.path ?? [this.#cursor]) : [];
    this.#board.showCursor(cells, tool && cells.length === 1 ? tool.icon : []);
  }

  /**
   * @param {Parameters<typeof iconButton>[0]} icon
   * @param {string} label
   * @param {string} key
   * @param {() => void} onClick
   */
  #button(icon, label, key, onClick) {
    const button = iconButton(icon, label, () => {
      onClick();
      this.#update();
    });
    button.title = `${label} (${key})`;
    this.#shortcuts.set(key, button);
    return button;
  }

  /**
   * @param {Tool} tool
   * @param {Cell[]} path
   */
  #cells({ stamp }, path) {
    return stamp.length > 0
      ? placeStamp(stamp, this.#orientation, this.#cursor)
      : distinct(SHAPES[this.#shape](path));
  }

  /** @param {Cell} cell */
  #clamp(cell) {
    return this.#board.clamp(cell, this.#draft.queuedCells);
  }

  #edit() {
    const stroke = this.#stroke;
    return stroke && { tool: stroke.tool.id, cells: this.#cells(stroke.tool, stroke.path) };
  }

  #update() {
    if (this.#stroke) this.onStrokeChange(this.#edit());
    this.show();
  }

  /** @param {Cell} cell */
  #move(cell) {
    if (this.#hasCursor && String(cell) === String(this.#cursor)) return;
    [this.#cursor, this.#hasCursor] = [cell, true];
    this.#stroke?.path.push(cell);
    this.#update();
  }

  /** @param {Tool | undefined} tool */
  #begin(tool) {
    this.#stroke = tool ? { tool, path: [this.#cursor] } : null;
    this.#update();
  }

  #end() {
    const edit = this.#edit();
    this.#stroke = null;
    if (edit) this.onStrokeEnd(edit);
    this.show();
  }

  #cancel() {
    if (this.#stroke) this.onStrokeChange(null);
    this.#stroke = null;
    this.show();
  }

  #hide() {
    this.#hasCursor = false;
    this.#cancel();
  }

  /** @param {HTMLCanvasElement} canvas */
  #addListeners(canvas) {
    canvas.addEventListener("pointerdown", (event) => {
      if (!event.isPrimary || event.button === 1) return this.#cancel();
      canvas.setPointerCapture(event.pointerId);
      this.#move(this.#board.cellAt(event));
      this.#begin(event.button === 0 ? this.#toolbox.tool : this.#toolbox.eraser);
    });
    canvas.addEventListener("pointermove", (event) => {
      if (event.isPrimary) this.#move(this.#board.cellAt(event));
    });
    canvas.addEventListener("pointerup", () => this.#end());
    for (const type of ["pointercancel", "pointerleave", "blur"]) {
      canvas.addEventListener(type, () => this.#hide());
    }
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("keydown", (event) => this.#onKeyDown(event) && event.preventDefault());
  }

  /**
   * Returns whether the key was handled. A shape takes two key presses, one at each end.
   * @param {KeyboardEvent} event
   */
  #onKeyDown({ key, ctrlKey, altKey, metaKey }) {
    const [step, erases] = [STEPS[key], key === "Delete" || key === "Backspace"];
    if (ctrlKey || altKey || metaKey) return false;
    if (key === "Escape") this.#cancel();
    else if (step) this.#move(this.#clamp(moved([this.#cursor], step)[0]));
    else if (!erases && key !== " " && key !== "Enter") return false;
    else if (this.#stroke) this.#end();
    else if (!this.#hasCursor) this.#move(this.#cursor);
    else {
      const tool = erases ? this.#toolbox.eraser : this.#toolbox.tool;
      this.#begin(tool);
      if (this.#shape === "pencil" || tool?.stamp.length) this.#end();
    }
    return true;
  }
}
