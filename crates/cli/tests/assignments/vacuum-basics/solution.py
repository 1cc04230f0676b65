visits = {}
# The dirtiest cell, until the vacuum has entered it.
first_target = None


def distance(a, b):
    return abs(a.row - b.row) + abs(a.col - b.col)


def nearest(cells, position):
    best = None
    for cell in cells:
        if best is None or distance(cell, position) < distance(best, position):
            best = cell
    return best


def dirtiest_cells(view):
    highest = max(view.dirt.values())
    return [cell for cell in view.dirt if view.dirt[cell] == highest]


def cost(move, target):
    return distance(move.cell, target) + visits.get(move.cell, 0)


def towards(target, moves):
    best = moves[0]
    for move in moves:
        if cost(move, target) < cost(best, target):
            best = move
    return best.action


def choose(view):
    global first_target
    if view.tick == 0:
        first_target = nearest(dirtiest_cells(view), view.position)
    if view.position == first_target:
        first_target = None

    if view.bag == view.bag_size:
        return "empty"
    moves = view.neighbours(view.position)
    if not moves:
        return "wait"
    visits[view.position] = visits.get(view.position, 0) + 1

    if first_target is not None:
        return towards(first_target, moves)
    for move in moves:
        if move.cell in view.dirt:
            return move.action
    return towards(nearest(view.dirt, view.position), moves)
