"""The form of a game's observations: their spaces, their names and the arrays that hold them."""

import functools
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from baldosa import _native


class Features(NamedTuple):
    names: list[str]
    largest_codes: bytes
    channels: list[str]


@dataclass(frozen=True)
class Schema:
    """What a game declares for training."""

    rules: int
    settings: list[tuple[str, str]]
    setting_keys: list[str]
    board: Features
    window: Features
    vector: Features
    events: list[str]
    # The scripted partners to train with, and those that are held out.
    partners: list[list[str]]
    best_bot: str
    step_limit: int | None


@functools.cache
def schema_of(game: str) -> Schema:
    fields = _native.schema(game)
    features: dict[str, Any] = {
        part: Features(*fields[part]) for part in ("board", "window", "vector")
    }
    return Schema(**fields | features)


@dataclass
class Report:
    """The arrays that the native module fills. Those that are None are not wanted."""

    codes: NDArray[np.uint8] | None = None
    one_hot: NDArray[np.float32] | None = None
    vectors: NDArray[np.float32] | None = None
    masks: Any = None
    events: Any = None
    contributions: Any = None
    seeds: Any = None
    # For each environment, the index of its level, or -1 for another, and that of its mate.
    choices: Any = None

    @property
    def observations(self) -> Any:
        grids = self.one_hot if self.codes is None else self.codes
        return grids if self.vectors is None else {"grid": grids, "vector": self.vectors}


class Format:
    """The observations of one game, with one field of view and one encoding."""

    def __init__(
        self, game: str, encoding: str, window: int | None, board: tuple[int, int]
    ) -> None:
        self._game, self._is_one_hot, schema = game, encoding == "one-hot", schema_of(game)
        self._part = "board" if window is None else "window"
        self._features = features = schema.board if window is None else schema.window
        self.plane_names = tuple(features.channels if self._is_one_hot else features.names)
        self.vector_names = () if window is None else tuple(schema.vector.channels)
        self.shape = (len(self.plane_names), *(board if window is None else (window, window)))
        self.bytes = int(np.prod(self.shape)) * (4 if self._is_one_hot else 1)

    def space(self, *axes: int) -> spaces.Space[Any]:
        """The space of one observation, or of an array of them."""
        shape = (*axes, *self.shape)
        grid: spaces.Space[Any]
        if self._is_one_hot:
            grid = spaces.Box(0, 1, shape, np.float32)
        else:
            largest = np.frombuffer(self._features.largest_codes, np.uint8)
            grid = spaces.Box(0, np.broadcast_to(largest[:, None, None], shape), shape, np.uint8)
        if not self.vector_names:
            return grid
        vector = spaces.Box(0, 1, (*axes, len(self.vector_names)), np.float32)
        return spaces.Dict(grid=grid, vector=vector)

    def report(self, *axes: int) -> Report:
        """New arrays for so many observations."""
        shape, vectors = (*axes, *self.shape), (*axes, len(self.vector_names))
        return Report(
            codes=None if self._is_one_hot else np.empty(shape, np.uint8),
            one_hot=np.empty(shape, np.float32) if self._is_one_hot else None,
            vectors=np.empty(vectors, np.float32) if self.vector_names else None,
        )

    def from_codes(self, grid: bytes, vector: bytes) -> Any:
        """One observation, from the codes that the bot protocol sends."""
        planes: NDArray[Any]
        if self._is_one_hot:
            planes = _native.one_hot(self._game, self._part, grid).reshape(self.shape)
        else:
            planes = np.frombuffer(grid, np.uint8).reshape(self.shape).copy()
        if not self.vector_names:
            return planes
        return {"grid": planes, "vector": _native.one_hot(self._game, "vector", vector)}
