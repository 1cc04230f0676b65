// What a page is being shown, read off its socket, so that a test can find its way about.

import { expect } from "@playwright/test";

const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };

export const ARROWS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };

export function step([row, col], way) {
  return [row + STEPS[way][0], col + STEPS[way][1]];
}

export class Sight {
  tick = -1;
  actors = [];
  /** Every actor of every frame, so that no step is missed between two looks. */
  trail = [];

  constructor(page) {
    page.on("websocket", (socket) => {
      this.stacks = [];
      socket.on("framereceived", ({ payload }) => this.#see(JSON.parse(payload)));
    });
  }

  #see({ stacks = [], changes = [], ...frame }) {
    this.stacks.push(...stacks);
    this.trail.push(...(frame.actors ?? []));
    Object.assign(this, frame);
    for (const [place, layers] of changes) this.board.cells[place] = layers;
  }

  until(holds) {
    return expect.poll(holds, { intervals: [10] }).toBeTruthy();
  }

  cellOf(actor) {
    return this.actors.find(([id]) => id === actor)?.[1];
  }

  /** The names of a cell's sprites, parted by spaces. */
  on([row, col]) {
    const { corner, cols, cells } = this.board;
    const layers = cells[(row - corner[0]) * cols + col - corner[1]] ?? [];
    return layers.flatMap((stack) => this.stacks[stack].map(({ name }) => name)).join(" ");
  }

  /** The first cell that has a sprite. */
  find(sprite) {
    const { corner, cols, cells } = this.board;
    const all = cells.map((_, place) => [
      corner[0] + Math.floor(place / cols),
      corner[1] + (place % cols),
    ]);
    return all.find((cell) => this.on(cell).includes(sprite));
  }

  /** The directions of a shortest way from an actor to a cell that is `wanted`. */
  way(actor, wanted, walkable = /^(\S+-floor|site)(?!.*(obstacle|rack|bin|bell))/) {
    const seen = new Set(this.actors.map(([, cell]) => String(cell)));
    const queue = [[this.cellOf(actor), []]];
    for (const [from, ways] of queue) {
      for (const way of Object.keys(STEPS)) {
        const cell = step(from, way);
        if (seen.has(String(cell))) continue;
        seen.add(String(cell));
        if (wanted(this.on(cell), cell)) return [...ways, way];
        if (walkable.test(this.on(cell))) queue.push([cell, [...ways, way]]);
      }
    }
  }

  /** Goes step by step, by whatever `push` does, until the actor is on or against such a cell. */
  async walk(actor, wanted, push) {
    for (let ways = this.way(actor, wanted); ; ways = this.way(actor, wanted)) {
      await push(ways[0]);
      const { tick } = this;
      const goal = String(step(this.cellOf(actor), ways[0]));
      await this.until(
        () => (ways.length > 1 && String(this.cellOf(actor)) === goal) || this.tick > tick + 1,
      );
      if (ways.length === 1) return;
    }
  }
}
