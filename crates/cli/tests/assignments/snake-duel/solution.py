"""Minimax with alpha-beta pruning, which values a position by territory, length and food.

For speed, a cell is one bit of an integer, and a set of cells is their sum. Each row has a spare
bit, so that a step off one side does not come in at the other. A snake is a tuple, head first.
"""

SIDE = 11
ROW = SIDE + 1
BOARD = sum(1 << (row * ROW + col) for row in range(SIDE) for col in range(SIDE))

WIN = 100_000
DRAW = -WIN // 10
PER_SEGMENT = 20
FAR = 20
# One turn is enough to look ahead with a lead of this many segments.
SAFE_LEAD = 10


def choose(view):
    me, rival = bits(view.snake), bits(view.rivals[0].snake)
    food = sum(bits(view.food))
    free = (BOARD - sum({*me, *rival})) | leaving(me) | leaving(rival)
    options = moves(me, free)
    if not options:
        return "wait"
    turns = 1 if len(me) - len(rival) >= SAFE_LEAD else 2
    best, chosen = -2 * WIN, options[0]
    if len(options) > 1:
        for cell in options:
            value = worst_answer(cell, me, rival, free, food, turns, best, 2 * WIN)
            if value > best:
                best, chosen = value, cell
    return view.directions[beside(me[0]).index(chosen)]


def bits(cells):
    return tuple(1 << (row * ROW + col) for row, col in cells)


def beside(cell):
    return cell >> ROW, cell << ROW, cell >> 1, cell << 1


def moves(snake, free):
    return [cell for cell in beside(snake[0]) if cell & free]


def leaving(snake):
    """The cell that the tail leaves on the next move, or none after a meal."""
    return snake[-1] if snake[-1] != snake[-2] else 0


def moved(snake, cell, food):
    body = (cell, *snake[:-1])
    return body + body[-1:] if cell & food else body


def worst_answer(cell, me, rival, free, food, turns, alpha, beta):
    """The value of moving to a cell, if the rival makes the move that is worst for us."""
    answers = moves(rival, free)
    if not answers:
        return WIN + turns
    after = moved(me, cell, food)
    for answer in answers:
        if answer == cell:
            value = head_on(len(me) - len(rival), turns)
        else:
            rest = ~(cell | answer)
            other = moved(rival, answer, food)
            value = best_move(after, other, free & rest, food & rest, turns - 1, alpha, beta)
        beta = min(beta, value)
        if beta <= alpha:
            break
    return beta


def head_on(lead, turns):
    if lead == 0:
        return DRAW
    return WIN + turns if lead > 0 else -WIN - turns


def best_move(me, rival, free, food, turns, alpha, beta):
    if turns == 0:
        return evaluate(me, rival, free, food)
    free |= leaving(me) | leaving(rival)
    options = moves(me, free)
    if not options:
        return -WIN - turns
    for cell in options:
        alpha = max(alpha, worst_answer(cell, me, rival, free, food, turns, alpha, beta))
        if alpha >= beta:
            break
    return alpha


def evaluate(me, rival, free, food):
    territory, to_food = divide(me, rival, free, food)
    return territory + PER_SEGMENT * (len(me) - len(rival)) - to_food


def divide(me, rival, free, food):
    """How many more cells we reach first than the rival, and the moves to our nearest food."""
    lead = len(me) - len(rival)
    mine, theirs = me[0], rival[0]
    # A tail that is there twice is left on the second move.
    my_body, their_body = list(me), list(rival)
    if me[-1] == me[-2]:
        my_body[-1] = 0
    if rival[-1] == rival[-2]:
        their_body[-1] = 0
    own = lost = distance = 0
    to_food = FAR
    while mine or theirs:
        distance += 1
        if my_body:
            free |= my_body.pop()
        if their_body:
            free |= their_body.pop()
        mine = (mine >> ROW | mine << ROW | mine >> 1 | mine << 1) & free
        theirs = (theirs >> ROW | theirs << ROW | theirs >> 1 | theirs << 1) & free
        free ^= mine | theirs
        if tied := mine & theirs:
            if lead <= 0:
                mine ^= tied
            if lead >= 0:
                theirs ^= tied
        own |= mine
        lost |= theirs
        if distance < to_food and mine & food:
            to_food = distance
    return own.bit_count() - lost.bit_count(), to_food
