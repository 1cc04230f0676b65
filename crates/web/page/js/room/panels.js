// The statistics, gauges, charts and pictures beside the board.

import { drawIcon, drawPicture } from "../board/pictures.js";
/** @import { Art } from "../board/art.js" */
/** @import { Frame, Panel, Row, Stack } from "../protocol.js" */
import { SpriteRenderer } from "../board/sprite-renderer.js";
import { h } from "../dom.js";
import { Chart } from "./chart.js";

/** The side of a cell in an icon or a small picture, in CSS pixels. */
const CELL = 22;

export class Panels {
  element = h("div", { class: "game-panels" });
  #sprites;
  /** @type {Map<string, Chart>} */
  #charts = new Map();

  /** @param {Art} art */
  constructor(art) {
    this.#sprites = new SpriteRenderer(art, Math.round(CELL * Math.max(2, devicePixelRatio)));
  }

  /**
   * @param {Frame} frame
   * @param {Stack[]} stacks
   */
  show({ panels, tick, glide }, stacks) {
    if (panels) {
      const old = [...this.element.children];
      this.element.replaceChildren(
        ...panels.map((panel, index) => (panel ? this.#panel(panel, stacks) : old[index])),
      );
    }
    for (const chart of this.#charts.values()) chart.plot(tick, glide === 0);
  }

  /** Clears the charts when a new match starts. */
  reset() {
    for (const chart of this.#charts.values()) chart.clear();
  }

  /**
   * @param {Row} row
   * @param {Stack[]} stacks
   */
  row({ icon, label, value }, stacks) {
    const picture = icon !== null && drawIcon(this.#sprites, stacks[icon]);
    return h(
      "p",
      { class: "row" },
      picture,
      h("span", {}, label),
      value !== null && h("b", {}, value),
    );
  }

  /**
   * @param {Panel} panel
   * @param {Stack[]} stacks
   */
  #panel(panel, stacks) {
    switch (panel.kind) {
      case "rows": {
        const className = panel.rows.every(({ icon }) => icon !== null) ? "legend" : "statistics";
        return h(
          "section",
          { class: className },
          panel.rows.map((row) => this.row(row, stacks)),
        );
      }
      case "gauge": {
        const bar = h("div", { class: "meter" });
        bar.style.setProperty("--filled", `${(100 * panel.part) / (panel.whole || 1)}%`);
        bar.style.setProperty("--colour", panel.color);
        return h("section", { class: "gauge" }, this.row(panel.row, stacks), bar);
      }
      case "trend": {
        const chart = this.#charts.get(panel.label) ?? new Chart();
        this.#charts.set(panel.label, chart);
        chart.value = panel.value;
        const row = this.row(
          { icon: null, label: panel.label, value: String(panel.value) },
          stacks,
        );
        return h("section", { class: "trend" }, row, chart.element);
      }
      case "pictures": {
        const figures = panel.pictures.map(({ caption, picture }) => {
          const canvas = drawPicture(this.#sprites, picture, stacks);
          canvas.style.setProperty("--cols", String(picture.board.cols));
          canvas.style.setProperty("--rows", String(picture.board.rows));
          return h("figure", {}, h("figcaption", {}, caption), canvas);
        });
        return h("section", { class: "pictures" }, figures);
      }
      case "gap":
        return h("div", { hidden: true });
    }
  }
}
