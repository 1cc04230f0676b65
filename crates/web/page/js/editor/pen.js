// Turns the pointer and the keys into strokes, and has the shapes and turns to choose from.

/** @import { Cell, Edit, Tool } from "../protocol.js" */
/** @import { Easel } from "./easel.js" */
/** @import { Shape } from "./shapes.js" */
/** @import { Toolbox } from "./toolbox.js" */
import { h, iconButton } from "../dom.js";
import { t } from "../server.js";
import { distinct, SHAPES, stamped } from "./shapes.js";

/** @type {Record<string, Cell | undefined>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Pen {
  /** Where it is, in words. */
  place = h("output", { class: "quiet" });
  /** @type {(edit: Edit | null) => void} A stroke under way has changed, or been given up. */
  onSketch = () => {};
  /** @type {(edit: Edit) => void} */
  onStroke = () => {};

  /** @type {Shape} */
  #shape = "pencil";
  #pose = { turns: 0, isMirrored: false };
  /** @type {Cell} */
  #at = [0, 0];
  #isShown = false;
  /** @type {{tool: Tool, trail: Cell[]} | null} */
  #stroke = null;
  /** @type {Map<string, HTMLButtonElement>} By the letter that presses each. */
  #keys = new Map();
  #easel;
  #toolbox;
  #shapes;
  #poses;

  /**
   * @param {Easel} easel
   * @param {Toolbox} toolbox
   */
  constructor(easel, toolbox) {
    this.#easel = easel;
    this.#toolbox = toolbox;
    /** @type {[Shape, string, string][]} */
    const shapes = [
      ["pencil", t("pencil"), "P"],
      ["line", t("line"), "L"],
      ["rectangle", t("rectangle"), "O"],
      ["block", t("block"), "B"],
    ];
    this.#shapes = shapes.map(([shape, label, key]) => ({
      shape,
      button: this.#button(shape, label, key, () => {
        this.#shape = shape;
      }),
    }));
    this.#poses = [
      this.#button("turn", t("turn"), "R", () => {
        this.#pose.turns = (this.#pose.turns + 1) % 4;
      }),
      this.#button("mirror", t("mirror"), "M", () => {
        this.#pose = { turns: (4 - this.#pose.turns) % 4, isMirrored: !this.#pose.isMirrored };
      }),
    ];
    this.buttons = [...this.#keys.values()];
    this.#listen(easel.canvas);
  }

  /**
   * False if the letter is not one of its buttons'.
   * @param {string} letter
   */
  press(letter) {
    const button = this.#keys.get(letter.toUpperCase());
    button?.click();
    return button !== undefined;
  }

  show() {
    const tool = this.#stroke?.tool ?? this.#toolbox.tool;
    const stamp = tool?.stamp.length ?? 0;
    for (const { shape, button } of this.#shapes) {
      [button.ariaPressed, button.disabled] = [String(shape === this.#shape), stamp > 0];
    }
    for (const button of this.#poses) button.hidden = stamp < 2;
    const [row, col] = this.#at;
    this.place.textContent = this.#isShown ? t("at-cell", { row, col }) : t("drawing-help");
    const cells = tool && this.#isShown ? this.#cells(tool, this.#stroke?.trail ?? [this.#at]) : [];
    this.#easel.haunt(cells, tool && cells.length === 1 ? tool.icon : []);
  }

  /**
   * @param {Parameters<typeof iconButton>[0]} icon
   * @param {string} label
   * @param {string} key
   * @param {() => void} act
   */
  #button(icon, label, key, act) {
    const button = iconButton(icon, label, () => {
      act();
      this.#sketch();
    });
    button.title = `${label} (${key})`;
    this.#keys.set(key, button);
    return button;
  }

  /**
   * @param {Tool} tool
   * @param {Cell[]} trail
   */
  #cells({ stamp }, trail) {
    return stamp.length > 0
      ? stamped(stamp, this.#pose, this.#at)
      : distinct(SHAPES[this.#shape](trail));
  }

  #edit() {
    const stroke = this.#stroke;
    return stroke && { tool: stroke.tool.id, cells: this.#cells(stroke.tool, stroke.trail) };
  }

  #sketch() {
    if (this.#stroke) this.onSketch(this.#edit());
    this.show();
  }

  /** @param {Cell} cell */
  #move(cell) {
    if (this.#isShown && String(cell) === String(this.#at)) return;
    [this.#at, this.#isShown] = [cell, true];
    this.#stroke?.trail.push(cell);
    this.#sketch();
  }

  /** @param {Tool | undefined} tool */
  #begin(tool) {
    this.#stroke = tool ? { tool, trail: [this.#at] } : null;
    this.#sketch();
  }

  #end() {
    const edit = this.#edit();
    this.#stroke = null;
    if (edit) this.onStroke(edit);
    this.show();
  }

  #giveUp() {
    if (this.#stroke) this.onSketch(null);
    this.#stroke = null;
    this.show();
  }

  #hide() {
    this.#isShown = false;
    this.#giveUp();
  }

  /** @param {HTMLCanvasElement} canvas */
  #listen(canvas) {
    canvas.addEventListener("pointerdown", (event) => {
      if (!event.isPrimary || event.button === 1) return this.#giveUp();
      canvas.setPointerCapture(event.pointerId);
      this.#move(this.#easel.cellAt(event));
      this.#begin(event.button === 0 ? this.#toolbox.tool : this.#toolbox.eraser);
    });
    canvas.addEventListener("pointermove", (event) => {
      if (event.isPrimary) this.#move(this.#easel.cellAt(event));
    });
    canvas.addEventListener("pointerup", () => this.#end());
    for (const kind of ["pointercancel", "pointerleave", "blur"]) {
      canvas.addEventListener(kind, () => this.#hide());
    }
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("keydown", (event) => this.#hear(event) && event.preventDefault());
  }

  /**
   * A shape takes two presses, one at each end. False for a key that means nothing here.
   * @param {KeyboardEvent} event
   */
  #hear({ key, ctrlKey, altKey, metaKey }) {
    const [step, erases] = [STEPS[key], key === "Delete" || key === "Backspace"];
    if (ctrlKey || altKey || metaKey) return false;
    if (key === "Escape") this.#giveUp();
    else if (step) this.#move(this.#easel.nearest([this.#at[0] + step[0], this.#at[1] + step[1]]));
    else if (!erases && key !== " " && key !== "Enter") return false;
    else if (this.#stroke) this.#end();
    else if (!this.#isShown) this.#move(this.#easel.nearest(this.#at));
    else {
      const tool = erases ? this.#toolbox.eraser : this.#toolbox.tool;
      this.#begin(tool);
      if (this.#shape === "pencil" || tool?.stamp.length) this.#end();
    }
    return true;
  }
}
