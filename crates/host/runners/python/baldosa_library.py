"""What a bot's `choose` is given. `docs/bot-library.md` describes it."""

from collections.abc import Iterable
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
    state: Cell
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


class View(Record):
    position: Cell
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
        raise NotImplementedError

    def neighbours(self, cell: Place) -> list[Step]:
        return [step for step in self._steps(cell) if self.is_free(step.cell)]

    def problem(self, goals: Iterable[Place]) -> "Problem":
        return Problem(self, goals)

    def _steps(self, cell: Place) -> list[Step]:
        """Every step that can be tried from a cell, whatever is at its end."""
        return [Step(action, Cell(*cell).step(action)) for action in self.directions]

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
        self._body = set(self.snake)

    def is_free(self, cell: Place) -> bool:
        return self.at(cell) == "." and cell not in self._body

    def _marks(self) -> dict[Cell, str]:
        return {item.cell: "*" for item in self.items} | dict.fromkeys(self.snake, "o")


class VacuumView(View):
    def __init__(self, line: dict[str, Any], start: dict[str, Any]) -> None:
        super().__init__(line, start)
        self.position = self.vacuum
        self.dirt = {
            Cell(row, col): int(symbol)
            for row, symbols in enumerate(self.map)
            for col, symbol in enumerate(symbols)
            if symbol.isdigit()
        }
        if self.settings.get("directions") != "4":
            self.directions += DIAGONAL

    def is_free(self, cell: Place) -> bool:
        return self.at(cell) not in "#?" and cell != self.cat

    def _steps(self, cell: Place) -> list[Step]:
        def is_squeeze(step: Step) -> bool:
            sides = (step.cell.row, cell[1]), (cell[0], step.cell.col)
            return all(self.at(side) == "#" for side in sides)

        return [step for step in super()._steps(cell) if not is_squeeze(step)]

    def _marks(self) -> dict[Cell, str]:
        return {self.cat: "c"}


class WorkshopView(View):
    _can_face = True

    def __init__(self, line: dict[str, Any], start: dict[str, Any]) -> None:
        super().__init__(line, start)
        self.builder = self.crew[self.seat]
        self.position = self.builder.cell
        self._footings = {hazard.cell: hazard.footing for hazard in self.hazards}

    def is_free(self, cell: Place) -> bool:
        if cell in self._footings:
            is_floor = self._footings[cell] not in ("latched", "shut", "crushing", "gone")
        else:
            is_floor = self.at(cell) in ".ABCD"
        return is_floor and cell not in self.creatures and cell not in self._mates()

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


VIEWS: dict[str, type[View]] = {
    "snake": SnakeView,
    "vacuum": VacuumView,
    "vacuum-puzzle": VacuumView,
    "workshop": WorkshopView,
}
