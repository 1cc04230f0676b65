// Words over the board: points that pop up, and the players' names.

/** @import { Cell, GameEvent } from "../protocol.js" */
import { h } from "../dom.js";

import { distance } from "./layers.js";

const POPUP_MILLISECONDS = 1300;
/** A sign this many cells from a new one would be in its way. */
const CROWDED = 1.5;

export class Signs {
  element = h("div", { class: "signs", "aria-hidden": "true" });
  /** @type {Map<HTMLElement, Cell>} */
  #cells = new Map();
  /** @type {HTMLElement[]} */
  #tags = [];

  /** @param {GameEvent} happening */
  popUp({ cell, points, text, cue }) {
    const figure = points ? `${points > 0 ? "+" : "−"}${Math.abs(points)}` : "";
    const popup = h(
      "div",
      { class: `popup ${cue}` },
      figure && h("b", {}, figure),
      text !== figure && text,
    );
    for (const [old, place] of this.#cells) {
      if (distance(place, cell) < CROWDED) this.#remove(old);
    }
    this.#add(popup, cell);
    setTimeout(() => this.#remove(popup), POPUP_MILLISECONDS);
  }

  /**
   * Replaces the names.
   * @param {{cell: Cell, text: string, isOwn: boolean}[]} tags
   */
  tag(tags) {
    for (const tag of this.#tags) this.#remove(tag);
    this.#tags = tags.map(({ cell, text, isOwn }) =>
      this.#add(h("div", { class: isOwn ? "tag own" : "tag" }, text), cell),
    );
  }

  /**
   * Sets each over its cell. Near an edge it leans inward, so that it is never cut off.
   * @param {(cell: Cell) => number[]} shareOf How far across and down the view a cell's corner is.
   */
  place(shareOf) {
    for (const [sign, [row, col]] of this.#cells) {
      const [across, down] = shareOf([row, col + 0.5]);
      const [, below] = shareOf([row + 1, col]);
      const lean = across < 0.2 ? across * 2.5 : Math.max(0.5, 1 - (1 - across) * 2.5);
      const isAtTop = down < 0.12;
      sign.hidden = across < 0 || across > 1 || below < 0 || down > 1;
      sign.style.left = `${across * 100}%`;
      sign.style.top = `${(isAtTop ? below : down) * 100}%`;
      sign.style.translate = `${-100 * lean}% ${isAtTop ? 20 : -130}%`;
    }
  }

  /**
   * @param {HTMLElement} sign
   * @param {Cell} cell
   */
  #add(sign, cell) {
    sign.hidden = true;
    this.#cells.set(sign, cell);
    return this.element.appendChild(sign);
  }

  /** @param {HTMLElement} sign */
  #remove(sign) {
    this.#cells.delete(sign);
    sign.remove();
  }
}
