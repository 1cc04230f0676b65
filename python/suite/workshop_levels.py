"""Draws the Workshop levels of the suite: rooms, a site, racks, and a tier's difficulty."""

import random
from dataclasses import dataclass, replace

Cell = tuple[int, int]

# Every map has this many rows and columns, so whole-board observations have one shape.
SIDE = 13
# The cells of each small piece, as a rack with no turns hands it out.
SHAPES = {
    "bar": [(0, 0), (0, -1), (0, 1)],
    "corner": [(0, 0), (-1, 0), (0, 1)],
    "T": [(0, 0), (0, -1), (0, 1), (1, 0)],
    "square": [(0, 0), (0, 1), (1, 0), (1, 1)],
    "L": [(0, 0), (0, 1), (-1, 0), (-2, 0)],
    "S": [(0, 0), (0, 1), (1, 0), (1, -1)],
}
MATERIALS = ["wood", "brick", "metal"]
SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]
# The hazards that lie in the gap between the rooms, and those that lie about the store.
IN_THE_GAP = {"lava": "~", "presses": "T", "thin_ice": "+"}
IN_THE_STORE = {"sand": ":" * 6, "ice": "*" * 6, "wanderers": "W", "automatons": "R"}
TABLES = {
    "mirages": "[mirages]",
    "heat": "[heat]\nburn_seconds = 2",
    "darkness": "[darkness]\nsight_cells = 2",
    "quick-door": "[doors]\nopen_seconds = 2",
}
# The builders start on either side of these walls, and nobody can cross them.
DIVIDES = ["counters", "water", "water-and-glass"]


@dataclass(frozen=True)
class Grade:
    """What the levels of one quarter of a tier are like."""

    slots: int
    racks: int
    # What may be between the site's room and the store. See `Floor._divide`.
    walls: str = "none"
    # How many slots want their piece turned, and whether they may want it mirrored.
    turned: int = 0
    is_mirrored: bool = False
    # A level that is divided has no heavy piece, as it takes two builders anyway.
    heavy: int = 0
    is_heavy_in_store: bool = True
    has_spare_rack: bool = False
    # One hazard is drawn from each group.
    hazards: tuple[str, ...] = ()


_LATER = Grade(4, 3, turned=3, is_mirrored=True, heavy=1)
_LAST = replace(_LATER, slots=5, turned=5, has_spare_rack=True)
TIERS = [
    [
        Grade(3, 1),
        Grade(3, 2),
        Grade(4, 3, "wide"),
        Grade(5, 3, "narrow", has_spare_rack=True),
    ],
    [
        Grade(3, 2, turned=1),
        Grade(4, 2, turned=2),
        Grade(4, 3, "wide", turned=4),
        replace(_LAST, walls="narrow", heavy=0),
    ],
    [
        Grade(3, 2, heavy=1),
        Grade(4, 3, turned=2, heavy=1),
        Grade(4, 3, "wide", turned=3, heavy=2),
        replace(_LAST, walls="narrow", heavy=2),
    ],
    [
        replace(_LATER, walls="counters counters-and-gap"),
        replace(_LATER, walls="door", is_heavy_in_store=False),
        replace(_LATER, walls="water buttons"),
        replace(_LAST, walls="water-and-glass quick-door"),
    ],
    [
        replace(_LATER, walls="wide counters door", hazards=("sand mirages wanderers",)),
        replace(_LATER, walls="wide counters-and-gap", hazards=("lava presses thin_ice",)),
        replace(_LATER, walls="counters water", hazards=("heat automatons", "ice mirages")),
        replace(
            _LAST,
            walls="counters water-and-glass quick-door buttons",
            hazards=("darkness hammers", "ice wanderers automatons"),
        ),
    ],
]


class NoRoom(Exception):
    """Something did not fit, so the level is to be drawn again."""


@dataclass(frozen=True)
class Rack:
    shape: str
    material: str
    turns: int
    is_heavy: bool


def draw(grade: Grade, rng: random.Random) -> str:
    """A level's file, from its map on. The keys that go above it are left out."""
    wall, *hazards = (rng.choice(group.split()) for group in (grade.walls, *grade.hazards))
    grade = replace(grade, heavy=0) if wall in DIVIDES else grade
    site = (4, 4) if grade.slots == 3 else (5, 4) if grade.slots == 4 else (5, 5)
    racks = _racks(grade, rng)
    floor = Floor(wall, site, hazards, rng)
    for symbol, rack in zip("abcd", racks, strict=False):
        is_near = rack.is_heavy and not grade.is_heavy_in_store
        floor.add_fixture(symbol, floor.site_room if is_near else floor.store)
    floor.finish(wall, hazards)
    rows = floor.framed()
    site_rows = [row for row in rows if "A" in row]
    size = len(site_rows), site_rows[0].count("A")
    rack_lines = [
        f'{symbol} = {{ shape = "{rack.shape}", material = "{rack.material}"'
        + f", turns = {rack.turns}" * (rack.turns > 0)
        + ", heavy = true" * rack.is_heavy
        + ", fragile = true" * (wall == "water-and-glass")
        + " }"
        for symbol, rack in zip("abcd", racks, strict=False)
    ]
    parts = [
        "map = '''\n" + "\n".join(rows) + "\n'''",
        "\n".join(["[racks]", *rack_lines]),
        _structure(grade, racks[: grade.racks], size, rng),
        *[TABLES[name] for name in (wall, *hazards) if name in TABLES],
    ]
    return "\n\n".join(parts) + "\n"


def _racks(grade: Grade, rng: random.Random) -> list[Rack]:
    """The first is the heavy one, if any is. A spare one, which no slot wants, is last."""
    count = grade.racks + grade.has_spare_rack
    # The last two shapes differ from their mirror images.
    shapes = rng.sample(list(SHAPES)[: 4 if grade.turned and not grade.is_mirrored else 6], count)
    materials = rng.sample(MATERIALS, 3)
    return [
        Rack(shape, materials[index % 3], rng.randrange(4), index == 0 and grade.heavy > 0)
        for index, shape in enumerate(shapes)
    ]


def _laid(shape: str, turns: int, is_mirrored: bool) -> list[Cell]:
    """The cells of a piece, with its box at the top left."""
    cells = [(row, -col if is_mirrored else col) for row, col in SHAPES[shape]]
    for _ in range(turns):
        cells = [(col, -row) for row, col in cells]
    top, left = (min(cell[axis] for cell in cells) for axis in (0, 1))
    return sorted((row - top, col - left) for row, col in cells)


def _structure(grade: Grade, racks: list[Rack], size: Cell, rng: random.Random) -> str:
    light = [rack for rack in racks if not rack.is_heavy]
    wanted = [racks[0]] * grade.heavy
    wanted += [light[index % len(light)] for index in range(grade.slots - grade.heavy)]
    rng.shuffle(wanted)
    picture = {(row, col): "." for row in range(size[0]) for col in range(size[1])}
    lists: dict[str, str] = {}
    to_turn = grade.turned
    for symbol, rack in zip("vwxyz", wanted, strict=False):
        cells = racked = _laid(rack.shape, rack.turns, False)
        poses = [
            _laid(rack.shape, turns, is_mirrored)
            for turns in range(4)
            for is_mirrored in {False, grade.is_mirrored}
        ]
        if to_turn and (others := [pose for pose in poses if pose != racked]):
            cells, to_turn = rng.choice(others), to_turn - 1
        places = [[(top + row, left + col) for row, col in cells] for top, left in picture]
        places = [place for place in places if all(picture.get(cell) == "." for cell in place)]
        if not places:
            raise NoRoom
        picture |= dict.fromkeys(rng.choice(places), symbol)
        for key in [rack.material, *["heavy"] * rack.is_heavy]:
            lists[key] = lists.get(key, "") + symbol
    if grade.turned and to_turn == grade.turned:
        raise NoRoom
    rows = ["".join(picture[row, col] for col in range(size[1])) for row in range(size[0])]
    head = '[[structure]]\nname = { en = "Mosaic", es = "Mosaico" }\nsite = "A"'
    keys = [f'{key} = "{symbols}"' for key, symbols in sorted(lists.items())]
    return "\n".join([head, "blueprint = '''", *rows, "'''", *keys])


class Floor:
    """The site's room is on the left and the store on the right, until `framed` turns them."""

    def __init__(self, wall: str, site: Cell, hazards: list[str], rng: random.Random) -> None:
        self._rng, self._kept_clear = rng, set[Cell]()
        rows, width = rng.randint(site[0] + 2, site[0] + 4), site[1] + 2
        cols = rng.randint(width + (1 if wall == "none" else 4), SIDE - 2)
        self.symbols = {(row, col): "#" for row in range(rows + 2) for col in range(cols + 2)}
        inside = [(row, col) for row in range(1, rows + 1) for col in range(1, cols + 1)]
        self._paint(inside, ".")
        self.site_room = self.store = inside
        if wall != "none":
            self.site_room = [cell for cell in inside if cell[1] <= width]
            self.store = [cell for cell in inside if cell[1] > width + 1]
            gap = next((IN_THE_GAP[hazard] for hazard in hazards if hazard in IN_THE_GAP), ".")
            self._divide([(row, width + 1) for row in range(1, rows + 1)], wall, gap)
        top = rng.randint(2, rows - site[0])
        left = rng.randint(2, cols - site[1]) if wall == "none" else 2
        self._paint([(top + r, left + c) for r in range(site[0]) for c in range(site[1])], "A")

    def _paint(self, cells: list[Cell], symbol: str) -> None:
        self.symbols |= dict.fromkeys(cells, symbol)

    def _divide(self, line: list[Cell], wall: str, gap: str) -> None:
        openings = {
            "wide": gap * self._rng.randint(3, 4),
            "narrow": gap * self._rng.randint(1, 2),
            "counters": "=" * self._rng.randint(1, 3),
            "counters-and-gap": "==" + "#" * (len(line) - 4) + gap,
            "water": "_" * self._rng.randint(2, 4),
            "water-and-glass": "_" * self._rng.randint(2, 4),
            "door": "|" * self._rng.randint(1, 2),
            "quick-door": "||",
            "buttons": "YY",
        }[wall]
        self._paint(line, "#")
        first = self._rng.randint(0, len(line) - len(openings))
        for (row, col), symbol in zip(line[first:], openings, strict=False):
            self.symbols[row, col] = symbol
            self._kept_clear |= {(row, col - 1), (row, col + 1)} if symbol != "#" else set()

    def _free(self, room: list[Cell]) -> list[Cell]:
        return [cell for cell in room if self.symbols[cell] == "." and cell not in self._kept_clear]

    def _choose(self, cells: list[Cell]) -> Cell:
        if not cells:
            raise NoRoom
        return self._rng.choice(cells)

    def add_fixture(self, symbol: str, room: list[Cell]) -> None:
        """Puts it in an outer wall of the room."""
        last = max(self.symbols)
        stands = {
            wall: (row, col)
            for row, col in self._free(room)
            for wall in [(row + down, col + right) for down, right in SIDES]
            if self.symbols[wall] == "#" and (wall[0] in (0, last[0]) or wall[1] in (0, last[1]))
        }
        wall = self._choose(list(stands))
        self.symbols[wall] = symbol
        self._kept_clear.add(stands[wall])

    def finish(self, wall: str, hazards: list[str]) -> None:
        """Adds the other fixtures, the starts, what lies on the floor, and rocks."""
        is_divided = wall in DIVIDES
        for symbol in "%" + "@@" * (wall == "buttons") + "H" * ("hammers" in hazards):
            self.add_fixture(symbol, self.site_room)
        if is_divided:
            self.add_fixture("%", self.store)
        rooms = [self.site_room, self.store if is_divided else self.site_room]
        self._rng.shuffle(rooms)
        things = [*zip("12", rooms, strict=True), *[("P", self.site_room)] * 2 * ("door" in wall)]
        things += [
            (symbol, self.store) for name in hazards for symbol in IN_THE_STORE.get(name, "")
        ]
        for symbol, room in things:
            self.symbols[self._choose(self._free(room))] = symbol
        for _ in range(self._rng.randint(1, 3)):
            self._add_rock()

    def _add_rock(self) -> None:
        """It goes only where the floor stays in one piece around it."""
        ring = [(-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1)]

        def splits_floor(row: int, col: int) -> bool:
            is_open = [self.symbols[row + down, col + right] in ".A12:" for down, right in ring]
            return sum(is_open[index] and not is_open[index - 1] for index in range(8)) > 1

        cells = self._free(sorted({*self.site_room, *self.store}))
        self.symbols[self._choose([cell for cell in cells if not splits_floor(*cell)])] = "^"

    def framed(self) -> list[str]:
        """The map, turned and mirrored at random, somewhere in a square of trees."""
        last, rng = max(self.symbols), self._rng
        top, left = (rng.randint(0, SIDE - 1 - end) for end in last)
        rows = [
            "".join(self.symbols.get((row - top, col - left), "^") for col in range(SIDE))
            for row in range(SIDE)
        ]
        rows = rows[:: rng.choice([1, -1])]
        for _ in range(rng.randrange(4)):
            rows = ["".join(column) for column in zip(*rows[::-1], strict=True)]
        return rows
