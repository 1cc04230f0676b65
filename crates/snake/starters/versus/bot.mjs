// en: A bot for Snake Versus. Baldosa sends a line of JSON on each turn, and reads one back.
// en: Every field is in the manual, in docs/views.md.
// es: Un bot para Viboritas. Baldosa envía una línea de JSON en cada turno, y lee otra.
// es: Cada campo está en el manual, en docs/views.es.md.

import { createInterface } from "node:readline";

/** @typedef {{map: string[], snake: number[][], rivals: {snake: number[][]}[], food: number[][]}} View */

const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };

// en: Steps toward the nearest food. To do better: keep room to turn, and avoid longer heads.
// es: Se acerca a la comida más cercana. Para mejorar: guarda sitio, y evita cabezas más largas.
/** @param {View} view */
function choose(view) {
  const bodies = new Set([view, ...view.rivals].flatMap(({ snake }) => snake.map(String)));
  let best = { way: "wait", distance: Infinity };
  for (const [way, [down, across]] of Object.entries(STEPS)) {
    const [row, col] = [view.snake[0][0] + down, view.snake[0][1] + across];
    if (view.map[row]?.[col] !== "." || bodies.has(`${row},${col}`)) continue;
    const distances = view.food.map(([r, c]) => Math.abs(r - row) + Math.abs(c - col));
    const distance = Math.min(99, ...distances);
    if (distance < best.distance) best = { way, distance };
  }
  return best.way;
}

for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (message.end) break;
  // en: Standard output is only for answers. To debug, print to standard error.
  // es: La salida estándar es solo para responder. Para depurar, usa la de errores.
  console.log(JSON.stringify({ tick: message.tick, action: choose(message.view) }));
}
