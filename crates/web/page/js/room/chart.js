// A figure's course over the ticks that this page has seen.

import { svg } from "../icons.js";

const MOST_POINTS = 600;
/** The first ticks fill only a part of the width, so that the line is seen to grow. */
const LEAST_TICKS = 80;

export class Chart {
  #area = svg("path", { class: "area" });
  #line = svg("path", { class: "line" });
  element = svg(
    "svg",
    { class: "chart", viewBox: "0 0 100 40", preserveAspectRatio: "none", "aria-hidden": "true" },
    this.#area,
    this.#line,
  );
  value = 0;
  /** @type {{tick: number, value: number, isAfterJump: boolean}[]} */
  #points = [];

  clear() {
    this.#points = [];
  }

  /**
   * @param {number} tick
   * @param {boolean} hasJumped The ticks that a jump skips are left blank, rather than guessed.
   */
  plot(tick, hasJumped) {
    const isAfterJump =
      hasJumped || this.#points.some((point) => point.tick === tick && point.isAfterJump);
    const isThinned = this.#points.length >= MOST_POINTS;
    this.#points = this.#points.filter(
      (point, place) => point.tick < tick && (!isThinned || point.isAfterJump || place % 2 === 0),
    );
    this.#points.push({
      tick,
      value: this.value,
      isAfterJump: isAfterJump && this.#points.at(-1)?.tick !== tick - 1,
    });

    const top = Math.max(1, ...this.#points.map(({ value }) => value));
    /** @type {[x: number, y: number][][]} */
    const runs = [];
    for (const point of this.#points) {
      if (point.isAfterJump || runs.length === 0) runs.push([]);
      runs
        .at(-1)
        ?.push([(100 * point.tick) / Math.max(LEAST_TICKS, tick), 39 - (36 * point.value) / top]);
    }
    this.#line.setAttribute("d", runs.map((run) => `M${run.join(" ")}h0`).join(""));
    this.#area.setAttribute(
      "d",
      runs.map((run) => `M${run[0][0]},40 ${run.join(" ")}V40z`).join(""),
    );
  }
}
