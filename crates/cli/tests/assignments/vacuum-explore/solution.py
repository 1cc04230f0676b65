from collections import deque

# What was on each cell when it was last seen.
known = {}


def remember(view):
    for row, symbols in enumerate(view.map):
        for col, symbol in enumerate(symbols):
            if symbol != "?":
                known[row, col] = symbol


def known_moves(view, cell):
    moves = [(direction, cell.step(direction)) for direction in view.directions]
    return [(direction, end) for direction, end in moves if known.get(end, "#") != "#"]


def is_dirty(view, cell):
    return known[cell] != "."


def is_frontier(view, cell):
    around = [cell.step(direction) for direction in view.directions]
    return any(other not in known and view.at(other) == "?" for other in around)


def first_move_to(view, is_goal):
    """The first move of a shortest way to a goal, or None if no way is known."""
    queue = deque(known_moves(view, view.position))
    # The vacuum's own cell is left out, so that the search can come back to it.
    reached = {cell for _, cell in queue}
    while queue:
        first_move, cell = queue.popleft()
        if is_goal(view, cell):
            return first_move
        for _, end in known_moves(view, cell):
            if end not in reached:
                reached.add(end)
                queue.append((first_move, end))
    return None


def choose(view):
    remember(view)
    return first_move_to(view, is_dirty) or first_move_to(view, is_frontier) or "wait"
