"""Pools of generated levels, and what the `level` option accepts."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from os import PathLike

import numpy as np

from baldosa import _native
from baldosa._checks import MAX_SEED, checked_int


@dataclass(frozen=True)
class Level:
    """A level that needs no file. `text` is what the file would hold."""

    name: str
    text: str = field(repr=False)

    def __post_init__(self) -> None:
        if not (isinstance(self.name, str) and isinstance(self.text, str)):
            raise TypeError("a Level's name and text must be strings")


def levels(
    game: str, *, difficulty: int = 3, count: int = 1000, seed: int = 0, prove: bool = False
) -> list[Level]:
    """Generates a pool for `level=`, on all cores. The same arguments give the same pool.

    Every level is valid, but one may be impossible to win. With `prove=True` the game's best
    bot must win each one, which takes far longer.
    """
    made = _native.generate_levels(
        game,
        checked_int("difficulty", difficulty, 1, 5),
        checked_int("count", count, 1, _native.MAX_POOL),
        checked_int("seed", seed, 0, MAX_SEED),
        bool(prove),
    )
    return [Level(name, text) for name, text in made]


def read_levels(game: str, level: object) -> list[tuple[str, str | None]]:
    """The name of each level that `level=` means, with its text unless it is built in."""
    if isinstance(level, np.ndarray):
        level = level.tolist()
    items = level if isinstance(level, Sequence) and not isinstance(level, str | bytes) else [level]
    if not 1 <= len(items) <= _native.MAX_POOL:
        raise ValueError(f"level must list from 1 to {_native.MAX_POOL} levels, not {len(items)}")
    return [named for item in items for named in _read_item(game, item)]


def _read_item(game: str, item: object) -> list[tuple[str, str | None]]:
    if isinstance(item, Level):
        return [(item.name, item.text)]
    if not isinstance(item, str | PathLike):
        item = str(checked_int("level, unless it is a name, a path or a Level,", item, 0, 1 << 32))
    return _native.read_levels(game, item)
