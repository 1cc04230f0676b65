// en: A bot for Snake. Baldosa sends a line of JSON on each tick, and reads one back.
// en: Every field is in the manual, in docs/views.md.
// es: Un bot para Viborita. Baldosa envía una línea de JSON en cada turno, y lee otra.
// es: Cada campo está en el manual, en docs/views.es.md.

import { createInterface } from "node:readline";

/** @typedef {{map: string[], snake: number[][], items: {cell: number[], kind: string}[]}} View */

const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };

// en: Goes to the nearest meal. To do better: keep a way out, and time the paint can.
// es: Va a la comida más cercana. Para mejorar: deja una salida, y aprovecha la pintura.
/** @param {View} view */
function choose(view) {
  const meals = new Map(view.items.map((item) => [`${item.cell}`, item.kind]));
  const taken = new Set(view.snake.map(String));

  // en: Searches outward, remembering the first step of the way to each cell.
  // es: Busca a lo ancho, y recuerda el primer paso del camino a cada casilla.
  const queue = [{ cell: view.snake[0], first: "" }];
  for (const { cell, first } of queue) {
    if (meals.has(`${cell}`)) return [first, `${meals.get(`${cell}`)} ${cell}`];
    for (const [way, [down, across]] of Object.entries(STEPS)) {
      const next = [cell[0] + down, cell[1] + across];
      if (view.map[next[0]]?.[next[1]] !== "." || taken.has(`${next}`)) continue;
      taken.add(`${next}`);
      queue.push({ cell: next, first: first || way });
    }
  }

  // en: No meal can be reached, so any free cell will do.
  // es: No llega a ninguna comida, así que vale cualquier casilla libre.
  return [queue[1]?.first ?? "wait", ""];
}

for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (message.end) break;
  const [action, note] = choose(message.view);
  // en: Standard output is only for answers. To debug, print to standard error.
  // es: La salida estándar es solo para responder. Para depurar, usa la de errores.
  console.log(JSON.stringify({ tick: message.tick, action, note }));
}
