// A line chart of one value over the ticks that this page has received.

import { svg } from "../icons.js";

const MAX_POINTS = 600;
/** The x axis spans at least this many ticks, so that the line grows from the left at first. */
const MIN_TICKS = 80;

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
   * @param {boolean} hasJumped Whether ticks were skipped. The chart leaves a gap for them.
   */
  plot(tick, hasJumped) {
    const isAfterJump =
      hasJumped || this.#points.some((point) => point.tick === tick && point.isAfterJump);
    const isThinned = this.#points.length >= MAX_POINTS;
    this.#points = this.#points.filter(
      (point, index) => point.tick < tick && (!isThinned || point.isAfterJump || index % 2 === 0),
    );
    this.#points.push({
      tick,
      value: this.value,
      isAfterJump: isAfterJump && this.#points.at(-1)?.tick !== tick - 1,
    });

    const maxValue = Math.max(1, ...this.#points.map(({ value }) => value));
    /** @type {[x: number, y: number][][]} */
    const segments = [];
    for (const point of this.#points) {
      if (point.isAfterJump || segments.length === 0) segments.push([]);
      segments
        .at(-1)
        ?.push([
          (100 * point.tick) / Math.max(MIN_TICKS, tick),
          39 - (36 * point.value) / maxValue,
        ]);
    }
    this.#line.setAttribute("d", segments.map((segment) => `M${segment.join(" ")}h0`).join(""));
    this.#area.setAttribute(
      "d",
      segments.map((segment) => `M${segment[0][0]},40 ${segment.join(" ")}V40z`).join(""),
    );
  }
}
