// Plays every game through the library, and prints what it sees.

function goals(view) {
  if (view.dirt) return [...view.dirt.keys()].filter((cell) => cell !== view.position);
  if (view.items) return view.items.map((item) => item.cell);
  return [view.builder.piece ? view.slots[0].handle : view.racks[0].cell];
}

// biome-ignore lint/correctness/noUnusedVariables: Baldosa calls it.
function choose(view) {
  const steps = view.neighbours(view.position);
  console.log(view.tick, view.position, view.at(view.position.step("up")), steps.length, "ñ");
  console.log(view);
  const problem = view.problem(goals(view));
  const [queue, seen] = [[[problem.start, null]], new Set([problem.start])];
  for (const [state, first] of queue) {
    if (problem.is_goal(state))
      return view.actions.includes("use") && view.builder.use ? "use" : (first ?? "wait");
    for (const move of problem.successors(state)) {
      if (seen.has(move.state)) continue;
      seen.add(move.state);
      queue.push([move.state, first ?? move.action]);
    }
  }
  return "wait";
}
