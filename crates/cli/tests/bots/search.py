"""Plays every game through the library, and prints what it sees."""


def goals(view):
    if hasattr(view, "dirt"):
        return [cell for cell in view.dirt if cell != view.position]
    if hasattr(view, "items"):
        return [item.cell for item in view.items]
    return [view.slots[0].handle if view.builder.piece else view.racks[0].cell]


def choose(view):
    steps = view.neighbours(view.position)
    print(view.tick, view.position, view.at(view.position.step("up")), len(steps), "ñ")
    print(view)
    problem = view.problem(goals(view))
    queue, seen = [(problem.start, None)], {problem.start}
    for state, first in queue:
        if problem.is_goal(state):
            return "use" if "use" in view.actions and view.builder.use else first or "wait"
        for move in problem.successors(state):
            if move.state not in seen:
                seen.add(move.state)
                queue.append((move.state, first or move.action))
    return "wait"
