// Text labels over the board: score popups, and the players' name tags and prompts.

/** @import { Cell, GameEvent } from "../protocol.js" */
import { h } from "../dom.js";
import { distance } from "./board-renderer.js";

const POPUP_MILLISECONDS = 1300;
/** A new popup removes any label that is closer than this many cells, or that says the same. */
const MIN_DISTANCE = 1.5;
/** A prompt shows once its player has stood for this long, so that it does not cover their way. */
const SETTLE_MILLISECONDS = 220;
/** How many cells lie between a player and their prompt, where a piece's preview may be. */
const PROMPT_GAP = 1.3;

export class BoardLabels {
  element = h("div", { class: "labels", "aria-hidden": "true" });
  /** @type {Map<HTMLElement, Cell>} */
  #cells = new Map();
  /** @type {HTMLElement[]} */
  #tags = [];
  /**
   * The prompt of each seat that has one.
   * @type {Map<number, HTMLElement>}
   */
  #prompts = new Map();
  /**
   * Each seat's cell, and since when it has been there.
   * @type {{cell: Cell, since: number}[]}
   */
  #seats = [];

  /** @param {GameEvent} event */
  showEvent({ cell, points, text, cue }) {
    const pointsText = points ? `${points > 0 ? "+" : "−"}${Math.abs(points)}` : "";
    const popup = h(
      "div",
      { class: `popup ${cue}` },
      pointsText && h("b", {}, pointsText),
      text !== pointsText && text,
    );
    for (const [old, oldCell] of this.#cells) {
      if (distance(oldCell, cell) < MIN_DISTANCE || (!points && old.textContent === text))
        this.#remove(old);
    }
    this.#add(popup, cell);
    setTimeout(() => this.#remove(popup), POPUP_MILLISECONDS);
  }

  /**
   * Replaces the name tags.
   * @param {{cell: Cell, text: string, isLocal: boolean}[]} tags
   */
  showNameTags(tags) {
    for (const tag of this.#tags) this.#remove(tag);
    this.#tags = tags.map(({ cell, text, isLocal }) =>
      this.#add(h("div", { class: isLocal ? "name-tag local" : "name-tag" }, text), cell),
    );
  }

  /**
   * Replaces the prompts.
   * @param {[seat: number, prompt: HTMLElement][]} prompts
   */
  showPrompts(prompts) {
    for (const prompt of this.#prompts.values()) prompt.remove();
    this.#prompts = new Map(prompts);
    for (const prompt of this.#prompts.values()) {
      prompt.classList.add("bubble");
      prompt.hidden = true;
      this.element.append(prompt);
    }
  }

  /** @param {Cell[]} cells The cell of each seat. */
  follow(cells) {
    this.#seats = cells.map((cell, seat) => {
      const old = this.#seats[seat];
      return old && distance(old.cell, cell) === 0 ? old : { cell, since: performance.now() };
    });
  }

  /**
   * Positions each label over its cell. Near an edge, a label moves inward so as not to be cut off.
   * @param {(cell: Cell) => number[]} fractionOf Gives a cell's position in the view, 0 to 1.
   */
  position(fractionOf) {
    for (const [label, [row, col]] of this.#cells) {
      const [x, y] = fractionOf([row, col + 0.5]);
      const [, below] = fractionOf([row + 1, col]);
      const anchor = x < 0.2 ? x * 2.5 : Math.max(0.5, 1 - (1 - x) * 2.5);
      const isAtTop = y < 0.12;
      label.hidden = x < 0 || x > 1 || below < 0 || y > 1;
      label.style.left = `${x * 100}%`;
      label.style.top = `${(isAtTop ? below : y) * 100}%`;
      label.style.translate = `${-100 * anchor}% ${isAtTop ? 20 : -130}%`;
    }
    for (const [seat, prompt] of this.#prompts) {
      const { cell, since } = this.#seats[seat];
      const [x, below] = fractionOf([cell[0] + 1 + PROMPT_GAP, cell[1] + 0.5]);
      const [, above] = fractionOf([cell[0] - PROMPT_GAP, cell[1]]);
      const fitsBelow = below < 0.86;
      prompt.hidden = performance.now() - since < SETTLE_MILLISECONDS;
      prompt.style.left = `${x * 100}%`;
      prompt.style.top = `${(fitsBelow ? below : above) * 100}%`;
      // Anchored at the same fraction of its own width, it never sticks out of the view.
      prompt.style.translate = `${-100 * x}% ${fitsBelow ? 0 : -100}%`;
    }
  }

  /**
   * @param {HTMLElement} label
   * @param {Cell} cell
   */
  #add(label, cell) {
    label.hidden = true;
    this.#cells.set(label, cell);
    return this.element.appendChild(label);
  }

  /** @param {HTMLElement} label */
  #remove(label) {
    this.#cells.delete(label);
    label.remove();
  }
}
