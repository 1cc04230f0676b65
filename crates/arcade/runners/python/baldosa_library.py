"""What a bot's `choose` is given. `docs/bot-library.md` describes it."""

from collections.abc import Callable, Iterable
from functools import cache, cached_property, lru_cache
from types import SimpleNamespace
from typing import Any, NamedTuple

STRAIGHT = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
DIAGONAL = {"up-left": (-1, -1), "up-right": (-1, 1), "down-left": (1, -1), "down-right": (1, 1)}
OFFSETS = {**STRAIGHT, **DIAGONAL}
Place = tuple[int, int]


class Cell(NamedTuple):
    row: int
    col: int

    def step(self, direction: str) -> "Cell":
        down, across = OFFSETS[direction]
        return Cell(self.row + down, self.col + across)

    def __repr__(self) -> str:
        return f"({self.row}, {self.col})"


class Step(NamedTuple):
    action: str
    cell: Cell


class Successor(NamedTuple):
    action: str
    state: "Cell | State"
    cost: int


class Record(SimpleNamespace):
    """An object of the protocol, whose fields are read as `item.kind` or `item["kind"]`."""

    def __getitem__(self, field: str) -> Any:
        return vars(self)[field]


def readable(value: Any) -> Any:
    """Turns JSON's objects into records, and its pairs of numbers into cells."""
    if isinstance(value, dict):
        return Record(**{field: readable(item) for field, item in value.items()})
    if not isinstance(value, list):
        return value
    if len(value) == 2 and isinstance(value[0], int):
        return Cell(*value)
    return [readable(item) for item in value]


@cache
def steps_from(cell: Place, has_diagonals: bool) -> list[Step]:
    return [Step(way, Cell(*cell).step(way)) for way in (OFFSETS if has_diagonals else STRAIGHT)]


@lru_cache(maxsize=4096)
def cells_in_row(row: int, symbols: str, wanted: str) -> list[Cell]:
    """Most rows are the same from one tick to the next, so they are read only once."""
    return [Cell(row, col) for col, symbol in enumerate(symbols) if symbol in wanted]


class View(Record):
    position: Cell
    _has_diagonals = False
    # Whether a step toward a cell that is not free is of use, as it is to face a rack.
    _can_face = False

    def __init__(self, line: dict[str, Any], start: dict[str, Any]) -> None:
        super().__init__(**vars(readable(line["view"])))
        self.tick, self.seat, self.score = line["tick"], line["seat"], line["score"]
        self.actions, self.settings = list(start["actions"]), dict(start["settings"])
        self.directions = list(STRAIGHT)

    def at(self, cell: Place) -> str:
        row, col = cell
        is_inside = 0 <= row < len(self.map) and 0 <= col < len(self.map[row])
        return str(self.map[row][col]) if is_inside else "#"

    def is_free(self, cell: Place) -> bool:
        return cell in self._free

    def neighbours(self, cell: Place) -> list[Step]:
        free = self._free
        return [step for step in self._steps(cell) if step[1] in free]

    def problem(self, goals: Iterable[Place]) -> "Problem":
        return Problem(self, goals)

    def _steps(self, cell: Place) -> list[Step]:
        """Every step that can be tried from a cell, whatever is at its end."""
        return steps_from(cell, self._has_diagonals)

    def _cells(self, wanted: str) -> list[Cell]:
        """The cells with any of these symbols, in reading order."""
        rows = (cells_in_row(row, symbols, wanted) for row, symbols in enumerate(self.map))
        return [cell for cells in rows for cell in cells]

    @cached_property
    def _free(self) -> set[Cell]:
        return set(self._cells("."))

    def _marks(self) -> dict[Cell, str]:
        return {}

    def __repr__(self) -> str:
        marks = {**self._marks(), self.position: "@"}
        return "\n".join(
            "".join(marks.get(Cell(row, col), symbol) for col, symbol in enumerate(symbols))
            for row, symbols in enumerate(self.map)
        )


class SnakeView(View):
    def __init__(self, line: dict[str, Any], start: dict[str, Any]) -> None:
        super().__init__(line, start)
        self.position = self.snake[0]

    @cached_property
    def _free(self) -> set[Cell]:
        return set(self._cells(".")).difference(self.snake)

    def _marks(self) -> dict[Cell, str]:
        return {item.cell: "*" for item in self.items} | dict.fromkeys(self.snake, "o")


class VersusView(SnakeView):
    @cached_property
    def _free(self) -> set[Cell]:
        return set(self._cells(".")).difference(self.snake, self._rival_cells())

    def _rival_cells(self) -> list[Cell]:
        return [cell for rival in self.rivals for cell in rival.snake]

    def _marks(self) -> dict[Cell, str]:
        heads = [rival.snake[0] for rival in self.rivals]
        layers = {"*": self.food, "o": self.snake, "x": self._rival_cells(), "&": heads}
        return {cell: symbol for symbol, cells in layers.items() for cell in cells}


class VacuumView(View):
    def __init__(self, line: dict[str, Any], start: dict[str, Any]) -> None:
        super().__init__(line, start)
        self.position = self.vacuum
        self.dirt = {cell: int(self.map[cell.row][cell.col]) for cell in self._cells("1234")}
        if self.settings.get("directions") != "4":
            self.directions += DIAGONAL
            self._has_diagonals = True

    @cached_property
    def _free(self) -> set[Cell]:
        return set(self._cells(".1234")) - {self.cat}

    def _steps(self, cell: Place) -> list[Step]:
        steps = steps_from(cell, self._has_diagonals)
        if not self._has_diagonals:
            return steps
        # No diagonal step passes between two pieces of furniture.
        up, down, left, right = (self.at(step.cell) == "#" for step in steps[:4])
        squeezes = up and left, up and right, down and left, down and right
        return steps[:4] + [
            step for step, is_shut in zip(steps[4:], squeezes, strict=True) if not is_shut
        ]

    def _marks(self) -> dict[Cell, str]:
        return {self.cat: "c"}


class WorkshopView(View):
    _can_face = True

    def __init__(self, line: dict[str, Any], start: dict[str, Any]) -> None:
        super().__init__(line, start)
        self.builder = self.crew[self.seat]
        self.position = self.builder.cell

    @cached_property
    def _free(self) -> set[Cell]:
        free = set(self._cells(".ABCD")) | {hazard.cell for hazard in self.hazards}
        no_way = ("latched", "shut", "crushing", "gone")
        closed = [hazard.cell for hazard in self.hazards if hazard.footing in no_way]
        return free.difference(closed, self.creatures, self._mates())

    def _mates(self) -> list[Cell]:
        return [mate.cell for mate in self.crew if mate is not self.builder and not mate.away]

    def _marks(self) -> dict[Cell, str]:
        return dict.fromkeys(self._mates(), "&")


class Problem:
    """The way from the bot's cell to any of some goals, as a problem for a search."""

    def __init__(self, view: View, goals: Iterable[Place]) -> None:
        self.start = view.position
        self._view, self._goals = view, {Cell(*goal) for goal in goals}

    def is_goal(self, state: Place) -> bool:
        return state in self._goals

    def successors(self, state: Place) -> list[Successor]:
        return [
            Successor(action, cell, 1)
            for action, cell in self._view._steps(state)
            if self._view.is_free(cell) or (self._view._can_face and self.is_goal(cell))
        ]


class State:
    """A state of a graded search. It has `position` and `dirt` only if the step shows them."""

    def __init__(self, fields: dict[str, Any]) -> None:
        self._id: int = fields["id"]
        self._is_goal: bool = fields["goal"]
        if "position" in fields:
            self.position = Cell(*fields["position"])
            self.dirt = tuple(Cell(*cell) for cell in fields["dirt"])

    def __hash__(self) -> int:
        return self._id

    def __lt__(self, other: "State") -> bool:
        """Lets `heapq` break a tie between two states."""
        return self._id < other._id

    def __repr__(self) -> str:
        return f"S{self._id}"


class GradedProblem:
    """A search with no map: the grader answers each call of `successors`, and counts it."""

    def __init__(self, start: dict[str, Any], ask: Callable[[Any], Any]) -> None:
        self._ask = ask
        self._states: dict[int, State] = {}
        self.start = self._state(start)

    def is_goal(self, state: State) -> bool:
        return self._checked(state)._is_goal

    def successors(self, state: State) -> list[Successor]:
        moves = self._ask({"expand": self._checked(state)._id})["successors"]
        return [
            Successor(move["action"], self._state(move["state"]), move["cost"]) for move in moves
        ]

    def _state(self, fields: dict[str, Any]) -> State:
        if fields["id"] not in self._states:
            self._states[fields["id"]] = State(fields)
        return self._states[fields["id"]]

    def _checked(self, state: object) -> State:
        if not isinstance(state, State):
            raise TypeError(f"{type(state).__name__} != State")
        return state


VIEWS: dict[str, type[View]] = {
    "snake": SnakeView,
    "snake-versus": VersusView,
    "vacuum": VacuumView,
    "vacuum-puzzle": VacuumView,
    "workshop": WorkshopView,
}
