const visits = new Map();
// The dirtiest cell, until the vacuum has entered it.
let firstTarget = null;

function distance(a, b) {
  return Math.abs(a.row - b.row) + Math.abs(a.col - b.col);
}

function nearest(cells, position) {
  let best = null;
  for (const cell of cells) {
    if (best === null || distance(cell, position) < distance(best, position)) best = cell;
  }
  return best;
}

function dirtiestCells(view) {
  const highest = Math.max(...view.dirt.values());
  return [...view.dirt.keys()].filter((cell) => view.dirt.get(cell) === highest);
}

function cost(move, target) {
  return distance(move.cell, target) + (visits.get(move.cell) ?? 0);
}

function towards(target, moves) {
  let best = moves[0];
  for (const move of moves) {
    if (cost(move, target) < cost(best, target)) best = move;
  }
  return best.action;
}

function choose(view) {
  if (view.tick === 0) firstTarget = nearest(dirtiestCells(view), view.position);
  if (view.position === firstTarget) firstTarget = null;

  if (view.bag === view.bag_size) return "empty";
  const moves = view.neighbours(view.position);
  if (moves.length === 0) return "wait";
  visits.set(view.position, (visits.get(view.position) ?? 0) + 1);

  if (firstTarget !== null) return towards(firstTarget, moves);
  for (const move of moves) {
    if (view.dirt.has(move.cell)) return move.action;
  }
  return towards(nearest(view.dirt.keys(), view.position), moves);
}

module.exports = { choose };
