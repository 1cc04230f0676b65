// Tracks the scene that a page shows by reading its WebSocket or its worker's messages, so that a
// test can navigate the board.

import { expect } from "@playwright/test";

const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };

export const ARROWS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };

export function neighbour([row, col], direction) {
  return [row + STEPS[direction][0], col + STEPS[direction][1]];
}

export class SceneTracker {
  tick = -1;
  actors = [];
  /** The actors of every frame, so that a test cannot miss a move between two polls. */
  actorHistory = [];

  constructor(page) {
    page.on("websocket", (socket) => {
      this.stacks = [];
      socket.on("framereceived", ({ payload }) => this.#onFrame(JSON.parse(payload)));
    });
  }

  async listenToWorker(page) {
    await page.exposeFunction("onRoomMessage", (message) => {
      if (message) this.#onFrame(message);
      else this.stacks = [];
    });
    await page.addInitScript(() => {
      window.Worker = class extends Worker {
        constructor(...args) {
          super(...args);
          this.addEventListener(
            "message",
            ({ data }) => data.message && onRoomMessage(data.message),
          );
        }
        postMessage(message, ...rest) {
          if (message?.kind === "connect") onRoomMessage(null);
          super.postMessage(message, ...rest);
        }
      };
    });
  }

  #onFrame({ stacks = [], changes = [], ...frame }) {
    this.stacks.push(...stacks);
    this.actorHistory.push(...(frame.actors ?? []));
    Object.assign(this, frame);
    for (const [index, layers] of changes) this.board.cells[index] = layers;
  }

  waitUntil(condition) {
    return expect.poll(condition, { intervals: [10] }).toBeTruthy();
  }

  cellOf(actor) {
    return this.actors.find(([id]) => id === actor)?.[1];
  }

  /** Returns the names of a cell's sprites, separated by spaces. */
  spritesAt([row, col]) {
    const { corner, cols, cells } = this.board;
    const layers = cells[(row - corner[0]) * cols + col - corner[1]] ?? [];
    return layers.flatMap((stack) => this.stacks[stack].map(({ name }) => name)).join(" ");
  }

  /** Returns the first cell that has the sprite. */
  findSprite(sprite) {
    const { corner, cols, cells } = this.board;
    const all = cells.map((_, index) => [
      corner[0] + Math.floor(index / cols),
      corner[1] + (index % cols),
    ]);
    return all.find((cell) => this.spritesAt(cell).includes(sprite));
  }

  /** Returns the directions of a shortest path from an actor to a goal cell. */
  findPath(actor, isGoal, walkable = /^(\S+-floor|site)(?!.*(obstacle|rack|bin|bell))/) {
    const seen = new Set(this.actors.map(([, cell]) => String(cell)));
    const queue = [[this.cellOf(actor), []]];
    for (const [from, path] of queue) {
      for (const direction of Object.keys(STEPS)) {
        const cell = neighbour(from, direction);
        if (seen.has(String(cell))) continue;
        seen.add(String(cell));
        if (isGoal(this.spritesAt(cell), cell)) return [...path, direction];
        if (walkable.test(this.spritesAt(cell))) queue.push([cell, [...path, direction]]);
      }
    }
  }

  /** Calls `move` with one direction at a time, until the actor is on or facing a goal cell. */
  async walkTo(actor, isGoal, move) {
    for (let path = this.findPath(actor, isGoal); ; path = this.findPath(actor, isGoal)) {
      await move(path[0]);
      const { tick } = this;
      const goal = String(neighbour(this.cellOf(actor), path[0]));
      await this.waitUntil(
        () => (path.length > 1 && String(this.cellOf(actor)) === goal) || this.tick > tick + 1,
      );
      if (path.length === 1) return;
    }
  }
}
