import heapq
from collections import deque


def depth_first(problem):
    return blind_search(problem, deque.pop)


def breadth_first(problem):
    return blind_search(problem, deque.popleft)


def uniform_cost(problem):
    return best_first(problem, lambda state: 0)


def a_star(problem):
    return best_first(problem, heuristic)


def blind_search(problem, take):
    """`take` removes the next entry from the frontier."""
    frontier = deque([(problem.start, [])])
    expanded = set()
    while frontier:
        state, path = take(frontier)
        if problem.is_goal(state):
            return path
        if state not in expanded:
            expanded.add(state)
            for move in problem.successors(state):
                frontier.append((move.state, path + [move.action]))
    return []


def best_first(problem, estimate):
    frontier = [(0, 0, problem.start, [])]
    expanded = set()
    while frontier:
        _, cost, state, path = heapq.heappop(frontier)
        if problem.is_goal(state):
            return path
        if state in expanded:
            continue
        expanded.add(state)
        for move in problem.successors(state):
            if move.state not in expanded:
                total = cost + move.cost
                priority = total + estimate(move.state)
                heapq.heappush(frontier, (priority, total, move.state, path + [move.action]))
    return []


def heuristic(state):
    """The vacuum must reach some dirty cell, and then join them all."""
    if not state.dirt:
        return 0
    nearest = min(distance(state.position, cell) for cell in state.dirt)
    return nearest + spanning_tree(state.dirt)


def spanning_tree(cells):
    """The length of a minimum spanning tree, by Prim's algorithm."""
    gaps = {cell: distance(cells[0], cell) for cell in cells[1:]}
    length = 0
    while gaps:
        joined = min(gaps, key=gaps.get)
        length += gaps.pop(joined)
        gaps = {cell: min(gap, distance(joined, cell)) for cell, gap in gaps.items()}
    return length


def distance(a, b):
    return abs(a.row - b.row) + abs(a.col - b.col)
