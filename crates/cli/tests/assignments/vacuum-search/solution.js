function depth_first(problem) {
  return blindSearch(problem, (frontier) => frontier.pop());
}

function breadth_first(problem) {
  return blindSearch(problem, (frontier) => frontier.shift());
}

function uniform_cost(problem) {
  return bestFirst(problem, () => 0);
}

function a_star(problem) {
  return bestFirst(problem, heuristic);
}

// `take` removes the next entry from the frontier.
function blindSearch(problem, take) {
  const frontier = [{ state: problem.start, path: [] }];
  const expanded = new Set();
  while (frontier.length > 0) {
    const { state, path } = take(frontier);
    if (problem.is_goal(state)) return path;
    if (expanded.has(state)) continue;
    expanded.add(state);
    for (const move of problem.successors(state)) {
      frontier.push({ state: move.state, path: [...path, move.action] });
    }
  }
  return [];
}

function bestFirst(problem, estimate) {
  const frontier = new PriorityQueue();
  frontier.push({ state: problem.start, path: [], cost: 0 }, 0);
  const expanded = new Set();
  while (frontier.length > 0) {
    const { state, path, cost } = frontier.pop();
    if (problem.is_goal(state)) return path;
    if (expanded.has(state)) continue;
    expanded.add(state);
    for (const move of problem.successors(state)) {
      const next = { state: move.state, path: [...path, move.action], cost: cost + move.cost };
      frontier.push(next, next.cost + estimate(next.state));
    }
  }
  return [];
}

// The cost of cleaning only the two cells that cost the most, in a room with no furniture.
function heuristic({ position, dirt }) {
  let most = 0;
  for (const a of dirt) {
    for (const b of dirt) {
      const first = Math.min(distance(position, a), distance(position, b));
      most = Math.max(most, first + distance(a, b));
    }
  }
  return most;
}

function distance(a, b) {
  return Math.abs(a.row - b.row) + Math.abs(a.col - b.col);
}

class PriorityQueue {
  entries = [];

  get length() {
    return this.entries.length;
  }

  push(item, priority) {
    const index = this.entries.findLastIndex((entry) => entry.priority > priority);
    this.entries.splice(index + 1, 0, { item, priority });
  }

  pop() {
    return this.entries.pop().item;
  }
}

module.exports = { depth_first, breadth_first, uniform_cost, a_star };
