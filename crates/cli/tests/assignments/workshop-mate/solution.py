from collections import deque

turns = 0


def choose(view):
    me = view.builder
    mates = [builder for builder in view.crew if builder is not me]
    if me.hands == "helping":
        return follow(view, view.crew[me.partner])
    if me.hands == "carrying":
        return deliver(view)
    for mate in mates:
        if mate.hands == "gripping":
            return "use" if me.use == "help" else towards(view, [mate.cell])
    return fetch(view)


def empty_slots(view):
    """Heavy pieces are left for the mate to take."""
    return [slot for slot in view.slots if slot.state == "empty" and not slot.piece.heavy]


def fetch(view):
    wanted = [slot.piece.kind for slot in empty_slots(view)]
    racks = [rack.cell for rack in view.racks if rack.piece.kind in wanted]
    return use_rack(view, racks)


def use_rack(view, racks):
    if view.position.step(view.builder.facing) in racks:
        return "use"
    return towards(view, racks)


def deliver(view):
    piece = view.builder.piece
    slots = [slot for slot in empty_slots(view) if slot.piece.kind == piece.kind]
    if not slots:
        return use_rack(view, [rack.cell for rack in view.racks if rack.piece.kind == piece.kind])
    slot = slots[0]
    if piece.offsets != slot.piece.offsets:
        return turn()
    if view.position != slot.handle:
        return towards(view, [slot.handle])
    return "use"


def turn():
    """Three turns and a mirror, twice over, try every way that a piece can lie."""
    global turns
    turns += 1
    return "mirror" if turns % 4 == 0 else "rotate"


def follow(view, leader):
    gap = abs(leader.cell.row - view.position.row) + abs(leader.cell.col - view.position.col)
    return towards(view, [leader.cell]) if gap > 1 else "wait"


def towards(view, goals):
    """The first action of a shortest way to any of the goals."""
    problem = view.problem(goals)
    first = {problem.start: None}
    queue = deque([problem.start])
    while queue:
        cell = queue.popleft()
        if problem.is_goal(cell):
            return first[cell] or "wait"
        for move in problem.successors(cell):
            if move.state not in first:
                first[move.state] = first[cell] or move.action
                queue.append(move.state)
    return "wait"
