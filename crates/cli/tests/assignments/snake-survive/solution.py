from collections import deque

FAR = 1000


def choose(view):
    steps = view.neighbours(view.position)
    if not steps:
        return "wait"
    meals = [item.cell for item in view.items if view.is_free(item.cell)]
    to_meal = distances(view, meals)
    return max(steps, key=lambda step: rank(view, step.cell, to_meal)).action


def rank(view, cell, to_meal):
    """How good it is to move there. The first number says how safe it is."""
    nearness = -to_meal.get(cell, FAR)
    growth = view.growth + sum(item.growth for item in view.items if item.cell == cell)
    plenty = 2 * (len(view.snake) + growth)
    room = distances(view, [cell], plenty)
    to_tail = moves_to_tail(view, room)
    if len(room) >= plenty:
        return 2, nearness, 0
    if to_tail > growth:
        return 2, nearness, to_tail
    if to_tail > 0:
        return 1, to_tail, 0
    return 0, len(room), 0


def moves_to_tail(view, room):
    """It is 0 if the tail is not beside this room."""
    beside = [view.snake[-1].step(direction) for direction in view.directions]
    return min((room[cell] + 1 for cell in beside if cell in room), default=0)


def distances(view, starts, enough=FAR):
    """The moves from the nearest start to each free cell, until there are enough cells."""
    moves = dict.fromkeys(starts, 0)
    queue = deque(starts)
    while queue and len(moves) < enough:
        cell = queue.popleft()
        for step in view.neighbours(cell):
            if step.cell not in moves:
                moves[step.cell] = moves[cell] + 1
                queue.append(step.cell)
    return moves
