"""The native batch behind every kind of environment, with its arrays and its pickling."""

import copy
import functools
import hashlib
import math
import os
import secrets
import warnings
from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, NoReturn, TypeVar

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from baldosa import _native
from baldosa._checks import MAX_SEED, checked_int
from baldosa._spec import Spec

Observation = NDArray[np.uint8]
Frame = str | NDArray[np.uint8]
Arrays = tuple[Observation, NDArray[np.float64], NDArray[np.bool_], NDArray[np.int64]]
# The version, the spec, each episode's seed, actions and hash, and then the unseeded environments.
State = tuple[Any, ...]
_Copy = TypeVar("_Copy")

METADATA: dict[str, Any] = {"render_modes": ["ansi", "rgb_array"], "render_fps": 8}
# NumPy can allocate more memory than there is, and the system would then kill the process.
MAX_BYTES = 16 << 30


class Snapshot:
    """One environment's state, for `restore`. It stays in the process that took it."""

    __slots__ = ("_is_recorded", "_native", "_options_digest", "_other_level")

    def __init__(self, native: _native.Snapshot, options_digest: bytes, is_recorded: bool) -> None:
        self._native, self._options_digest, self._is_recorded = native, options_digest, is_recorded
        # In version 1, the level that the environment was last given from outside its own.
        self._other_level: Any = None

    def __deepcopy__(self, memo: object) -> "Snapshot":
        return self  # It never changes.

    def __reduce__(self) -> NoReturn:
        raise TypeError("a snapshot cannot be pickled; pickle the environment instead")


class Engine:
    """Wraps a native batch. Its arrays have an axis for seats only if every seat learns."""

    def __init__(self, spec: Spec) -> None:
        self.spec = spec
        self.native = _native.Batch(spec)
        self.seats, *shape = self.native.shape
        self.action_shape = (spec.envs, self.seats) if spec.all_learn else (spec.envs,)
        self.shape = (*self.action_shape, *shape)
        # Learners share one result, unless the game gives each seat its own.
        self.result_shape = self.action_shape if self.native.results > 1 else (spec.envs,)
        if math.prod(self.shape) > MAX_BYTES:
            raise ValueError(f"observations of shape {self.shape} would take over 16 GiB")
        # The environments whose series of seeds started from the system's entropy.
        self._unseeded: set[int] = set()
        # The process that made the last reset. It differs in a copy, be it pickled or forked.
        self._process: int | None = None

    def observation_space(self, axes: int) -> spaces.Space[Any]:
        """The space of the last `axes` axes of the observations."""
        return spaces.Box(0, 255, self.shape[-axes:], np.uint8)

    def arrays(self) -> Arrays:
        """New arrays for observations, rewards and shaping, the three flags, and scores."""
        shape = self.result_shape
        return (
            np.empty(self.shape, np.uint8),
            np.empty((2 if self.spec.shaping else 1, *shape), np.float64),
            np.empty((3, *shape), np.bool_),
            np.empty(shape, np.int64),
        )

    def reset(
        self, seeds: Sequence[int | None], random: np.random.Generator | None = None
    ) -> Observation:
        observations = np.empty(self.shape, np.uint8)
        self.native.reset(self.choose_seeds(enumerate(seeds), random), observations)
        return observations

    def choose_seeds(
        self, given: Iterable[tuple[int, int | None]], random: np.random.Generator | None
    ) -> list[int]:
        """The seed of each of these environments' next episode.

        Without a seed, an environment takes the next of its series, or else starts a new one.

        A new series starts from `random`, or without it from the system's entropy. A copy never
        continues a series of the second kind, as all copies would then play the same games.
        """
        is_copy = self._process != os.getpid()
        chosen, unseeded = [], set(self._unseeded)
        for index, seed in given:
            if seed is not None:
                chosen.append(checked_int("seed", seed, 0, MAX_SEED))
                unseeded.discard(index)
            elif self.native.is_ready and not (is_copy and index in unseeded):
                chosen.append(self.native.next_seed(index))
            else:
                chosen.append(draw_seed(random))
                if random is None:
                    unseeded.add(index)
                else:
                    unseeded.discard(index)
        self._unseeded, self._process = unseeded, os.getpid()
        return chosen

    def checked(self, actions: object, shape: tuple[int, ...]) -> NDArray[np.int64]:
        """The actions as the native batch takes them. It checks their values."""
        array = np.asarray(actions)
        if array.dtype.kind not in "iu":
            raise TypeError(f"actions must be integers, not {array.dtype}: {actions!r:.60}")
        if array.shape != shape:
            raise ValueError(f"actions must have the shape {shape}, not {array.shape}")
        if not self.native.is_ready:
            raise ResetNeeded("call reset() before step()")
        return array.astype(np.int64, order="C") if _needs_copy(array) else array

    def checked_action(self, action: Any) -> int:
        """One seat's action. The native batch checks its value."""
        # NumPy takes longer to check a number than the game takes to play a step.
        if type(action) in (int, np.int64) and 0 <= action < 256:
            return int(action)
        return int(self.checked(action, ()))

    @functools.cached_property
    def _options_digest(self) -> bytes:
        """A digest of the options that an environment must share with a snapshot to restore it."""
        spec = self.spec
        seats = (self.seats, spec.players, spec.all_learn, spec.mate)
        v1 = spec.v1 and (spec.v1.mates, spec.v1.gamma, self.native.board)
        rules = (v1, spec.rules, sorted(spec.settings), sorted(spec.shaping.items()))
        return hashlib.sha256(repr((spec.game, spec.levels, seats, rules)).encode()).digest()

    def snapshot(self, index: int) -> Snapshot:
        return Snapshot(self.native.snapshot(index), self._options_digest, self.spec.record)

    def restore(self, index: int, snapshot: Snapshot) -> Observation:
        if not isinstance(snapshot, Snapshot):
            raise TypeError(f"restore() takes what snapshot() returned, not {snapshot!r:.60}")
        if snapshot._options_digest != self._options_digest:
            raise ValueError(
                "the snapshot is of an environment with another game, level, rules, players, mate, "
                "shaping, setting or version"
            )
        if self.spec.record and not snapshot._is_recorded:
            raise ValueError("this environment needs a snapshot of one made with record=True")
        return self.native.restore(index, snapshot._native)

    def advice(self, bot: str | None) -> NDArray[np.int64]:
        actions = np.frombuffer(self.native.advice(bot), np.uint8)
        return actions.astype(np.int64).reshape(self.action_shape)

    def render(self, mode: str, index: int) -> Frame:
        if mode == "ansi":
            return self.native.ansi(index)
        height, width, pixels = self.native.picture(index)
        return np.frombuffer(pixels, np.uint8).reshape(height, width, 3).copy()

    def replay(self, index: int) -> str:
        return self.native.replay(index)

    def save_replay(self, path: str | PathLike[str], index: int) -> None:
        Path(path).write_bytes(self.replay(index).encode())

    def __getstate__(self) -> State:
        """Stores each episode's seed and actions, and a hash of the state that they lead to."""
        native = self.native
        indices = range(self.spec.envs if native.is_ready else 0)
        episodes = [(native.seed(i), native.history(i), native.fingerprint(i)) for i in indices]
        return _native.VERSION, self.spec, episodes, *sorted(self._unseeded)

    def __setstate__(self, state: State) -> None:
        version, spec, episodes, *unseeded = state
        self.check_pickle_version(version)
        Engine.__init__(self, spec)
        self._unseeded = set(unseeded)
        if episodes:
            self.native.reset([seed for seed, *_ in episodes], np.empty(self.shape, np.uint8))
        self.catch_up(episodes)

    @staticmethod
    def check_pickle_version(version: str) -> None:
        if version != _native.VERSION:
            raise ValueError(f"this was pickled by baldosa {version}, not {_native.VERSION}")

    def catch_up(self, episodes: list[tuple[Any, ...]]) -> None:
        """Plays a pickle's episodes again, from their starts."""
        for index, (_, history, *fingerprint) in enumerate(episodes):
            self.native.catch_up(index, history)
            if fingerprint and fingerprint != [self.native.fingerprint(index)]:
                raise ValueError("this was pickled by a baldosa whose bots or levels differ")
            # Release 0.1.0 stored no hash, and its bots chose differently.
            if not fingerprint and history and self.native.has_mates:
                warnings.warn("this pickle's mates may have played differently", stacklevel=2)


class AlwaysDeepCopy:
    """Makes `copy.copy` of an environment deep. A shallow copy would step the original's game."""

    def __copy__(self: _Copy) -> _Copy:
        return copy.deepcopy(self)


def _needs_copy(array: NDArray[Any]) -> bool:
    flags = array.flags
    return array.dtype != np.int64 or not (flags.c_contiguous and flags.aligned)


def checked_mode(render_mode: str | None) -> str | None:
    if render_mode not in (None, *METADATA["render_modes"]):
        raise ValueError(f"render_mode must be 'ansi', 'rgb_array' or None, not {render_mode!r}")
    return render_mode


def assigned_generator(
    env: gymnasium.Env[Any, Any] | gymnasium.vector.VectorEnv[Any, Any, Any],
) -> np.random.Generator | None:
    """The generator that the user assigned to `np_random`, which Gymnasium marks with seed -1."""
    return env.np_random if env.np_random_seed == -1 else None


def draw_seed(random: np.random.Generator | None) -> int:
    """A seed below 2^53, which any JSON reader keeps exactly."""
    return secrets.randbits(53) if random is None else int(random.integers(1 << 53))
