// en: A bot for Workshop. Baldosa sends a line of JSON on each tick, and reads one back.
// en: Every field is in the manual, in docs/views.md.
// es: Un bot para Taller. Baldosa envía una línea de JSON en cada turno, y lee otra.
// es: Cada campo está en el manual, en docs/views.es.md.

import { createInterface } from "node:readline";

/**
 * @typedef {{kind: string, offsets: number[][]}} Piece
 * @typedef {{handle: number[], piece: Piece, state: string}} Slot
 * @typedef {{cell: number[], piece: Piece, mirage?: boolean}} Source
 * @typedef {{cell: number[], facing: string, hands: string, use: string, partner: number, piece?: Piece}} Builder
 * @typedef {{cell: number[], footing: string}} Hazard
 * @typedef {{map: string[], crew: Builder[], slots: Slot[], racks: Source[], loose: Source[], hazards: Hazard[]}} View
 */

/** @type {Record<string, number[]>} */
const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };

// en: The first step to the nearest goal. A step toward a rack turns to face it.
// es: El primer paso hacia la meta más cercana. Un paso hacia un estante lo deja de frente.
/** @type {(view: View, me: Builder, goals: number[][]) => string} */
function step(view, me, goals) {
  const open = view.hazards.filter(({ footing }) => !/shut|latched|crushing|gone/.test(footing));
  const [ends, safe] = [new Set(goals.map(String)), new Set(open.map(({ cell }) => `${cell}`))];
  const [queue, taken] = [[{ cell: me.cell, first: "" }], new Set()];
  for (const { cell, first } of queue) {
    for (const [way, [down, across]] of Object.entries(STEPS)) {
      const next = [cell[0] + down, cell[1] + across];
      if (ends.has(`${next}`)) return first || way;
      const isFloor = /[.A-D?]/.test(view.map[next[0]]?.[next[1]] ?? "#") || safe.has(`${next}`);
      if (!isFloor || taken.has(`${next}`)) continue;
      taken.add(`${next}`);
      queue.push({ cell: next, first: first || way });
    }
  }
  return "wait";
}

// en: Goes to one of these cells, and uses what is there.
// es: Va hasta una de estas casillas, y usa lo que hay en ella.
/** @type {(view: View, me: Builder, sources: Source[]) => string} */
function reach(view, me, sources) {
  const ahead = me.cell.map((at, axis) => at + STEPS[me.facing][axis]);
  const goals = sources.map(({ cell }) => cell);
  const isThere = goals.some((goal) => [`${me.cell}`, `${ahead}`].includes(`${goal}`));
  return isThere ? "use" : step(view, me, goals);
}

// en: Turns the piece until it lies as its slot does, and sets it down there.
// es: Gira la pieza hasta que queda como su hueco, y la deja allí.
/** @type {(view: View, me: Builder, piece: Piece, slot: Slot) => string} */
function lay(view, me, { offsets }, slot) {
  const wanted = new Set(slot.piece.offsets.map(String));
  for (let turns = 0; turns < 4; turns++) {
    if (offsets.every((offset) => wanted.has(`${offset}`))) {
      if (turns > 0) return "rotate";
      return `${me.cell}` === `${slot.handle}` ? "use" : step(view, me, [slot.handle]);
    }
    offsets = offsets.map(([row, col]) => [col, -row]);
  }
  return "mirror";
}

// en: Fetches pieces and lays them. To do better: throw, open doors, nail, mind hazards.
// es: Trae piezas y las pone. Para mejorar: lanza, abre puertas, clava, evita peligros.
/** @type {(view: View, seat: number) => string[]} */
function choose(view, seat) {
  const me = view.crew[seat];
  const slots = view.slots.filter(({ state }) => state === "empty");

  // en: A heavy piece takes two. If two grip one each, the later seat gives way.
  // es: Una pieza pesada pide dos. Si dos agarran una cada uno, cede el último puesto.
  const gripping = view.crew.find(({ hands }) => hands === "gripping");
  if (me.hands === "gripping") return [me === gripping ? "wait" : "use", ""];
  if (me.hands === "helping") {
    const leader = view.crew[me.partner].cell;
    const isNear = Math.abs(me.cell[0] - leader[0]) + Math.abs(me.cell[1] - leader[1]) <= 1;
    return [isNear ? "wait" : step(view, me, [leader]), ""];
  }
  if (me.hands === "empty" && gripping) {
    return [me.use === "help" ? "use" : step(view, me, [gripping.cell]), ""];
  }

  if (me.piece) {
    const { kind } = me.piece;
    const slot = slots.find(({ piece }) => piece.kind === kind);
    if (slot) return [lay(view, me, me.piece, slot), kind];
    // en: No slot wants it any more, so it goes back.
    // es: Ya no la pide ningún hueco, así que se devuelve.
    const racks = view.racks.filter(({ piece }) => piece.kind === kind);
    return [reach(view, me, racks), ""];
  }

  // en: Fetches a kind that is still missing, and that no mate is bringing.
  // es: Busca un tipo que aún falta, y que no trae ningún compañero.
  const count = (/** @type {{piece?: Piece}[]} */ all, /** @type {string} */ kind) =>
    all.filter(({ piece }) => piece?.kind === kind).length;
  const sources = [...view.loose, ...view.racks].filter(
    ({ piece, mirage }) => !mirage && count(slots, piece.kind) > count(view.crew, piece.kind),
  );
  return [reach(view, me, sources), ""];
}

for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (message.end) break;
  const [action, note] = choose(message.view, message.seat);
  // en: Standard output is only for answers. To debug, print to standard error.
  // es: La salida estándar es solo para responder. Para depurar, usa la de errores.
  console.log(JSON.stringify({ tick: message.tick, action, note }));
}
