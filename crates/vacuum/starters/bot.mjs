// en: A bot for the vacuum. Baldosa sends a line of JSON on each tick, and reads one back.
// en: Every field is in the manual, in docs/views.md.
// es: Un bot para Aspiradora. Baldosa envía una línea de JSON en cada turno, y lee otra.
// es: Cada campo está en el manual, en docs/views.es.md.

import { createInterface } from "node:readline";

/** @typedef {{map: string[], vacuum: number[], cat: number[] | null, bag: number, bag_size: number | null}} View */

const STEPS = {
  ...{ up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] },
  ...{ "up-left": [-1, -1], "up-right": [-1, 1], "down-left": [1, -1], "down-right": [1, 1] },
};

// en: What has been seen of each cell, in case the vacuum's sight is short.
// es: Lo que se ha visto de cada casilla, por si la aspiradora ve poco.
/** @type {string[][]} */
let known = [];

// en: Goes to the nearest dirt. To do better: plan the order of the whole round.
// es: Va a la suciedad más cercana. Para mejorar: planea el orden de toda la ronda.
/** @param {View} view */
function choose(view) {
  known = view.map.map((symbols, row) =>
    [...symbols].map((symbol, col) => (symbol === "?" ? (known[row]?.[col] ?? "?") : symbol)),
  );
  if (view.bag === view.bag_size) return ["empty", ""];
  const isFloor = (/** @type {number[]} */ [row, col]) => (known[row]?.[col] ?? "#") !== "#";
  const taken = new Set([`${view.cat}`]);

  // en: Searches outward, remembering the first step of the way to each cell.
  // es: Busca a lo ancho, y recuerda el primer paso del camino a cada casilla.
  const queue = [{ cell: view.vacuum, first: "" }];
  for (const { cell, first } of queue) {
    if (first && known[cell[0]][cell[1]] !== ".") return [first, `${cell}`];
    for (const [way, [down, across]] of Object.entries(STEPS)) {
      const next = [cell[0] + down, cell[1] + across];
      // en: It cannot squeeze diagonally between two pieces of furniture.
      // es: No puede colarse en diagonal entre dos muebles.
      const fits = isFloor([next[0], cell[1]]) || isFloor([cell[0], next[1]]);
      if (!isFloor(next) || !fits || taken.has(`${next}`)) continue;
      taken.add(`${next}`);
      queue.push({ cell: next, first: first || way });
    }
  }

  // en: The cat is in the way, or has been at work out of sight: look again.
  // es: El gato estorba, o ha ensuciado donde no se veía: hay que volver a mirar.
  known = [];
  return ["wait", ""];
}

for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (message.end) break;
  const [action, note] = choose(message.view);
  // en: Standard output is only for answers. To debug, print to standard error.
  // es: La salida estándar es solo para responder. Para depurar, usa la de errores.
  console.log(JSON.stringify({ tick: message.tick, action, note }));
}
