"""Many games in one native call, as a Gymnasium vector environment."""

from collections.abc import Sequence
from os import PathLike
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from baldosa._checks import MAX_SEED, checked_int, checked_version
from baldosa._engine import (
    METADATA,
    AlwaysDeepCopy,
    Engine,
    Observation,
    Snapshot,
    assigned_generator,
    checked_mode,
)
from baldosa._spec import make_spec

Flags = NDArray[np.bool_]
Seeds = int | Sequence[int | None] | NDArray[np.integer[Any]] | None


class VectorEnv(AlwaysDeepCopy, gymnasium.vector.VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """The class behind `gymnasium.make_vec`. `options` are those of `Env`.

    With `copy=False` each step writes over the arrays of the one before. With `record=True` it
    keeps each episode's actions, which replays, copies and pickles need.
    """

    _all_learn = False
    metadata = {**METADATA, "autoreset_mode": gymnasium.vector.AutoresetMode.NEXT_STEP}

    def __new__(cls, *_: Any, version: int = 0, **__: Any) -> "VectorEnv":
        from baldosa._v1.vector import VectorEnvV1

        return super().__new__(
            VectorEnvV1 if cls is VectorEnv and checked_version(version) else cls
        )

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        *,
        threads: int = 1,
        copy: bool = True,
        record: bool = False,
        max_episode_steps: int | None = None,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self.render_mode = checked_mode(render_mode)
        spec = make_spec(
            game,
            options,
            all_learn=self._all_learn,
            envs=num_envs,
            threads=threads,
            max_steps=max_episode_steps,
            record=bool(record),
        )
        self._engine = engine = Engine(spec)
        self._reused = None if copy else engine.arrays()
        # Gymnasium's infos say which environments have each key, and here all do. Each key gets
        # its own copy of this mask, because wrappers may write to it.
        self._all = np.ones(spec.envs, np.bool_)
        self._set_spaces(engine.observation_space(len(engine.shape) - 1))

    def _set_spaces(self, single_observation_space: spaces.Space[Any]) -> None:
        engine = self._engine
        self.num_envs = engine.spec.envs
        self.action_names: tuple[str, ...] = tuple(engine.native.actions)
        actions = len(self.action_names)
        self.single_action_space = (
            spaces.MultiDiscrete([actions] * engine.seats)
            if self._all_learn
            else spaces.Discrete(actions)
        )
        self.single_observation_space = single_observation_space
        self.action_space = spaces.MultiDiscrete(np.full(engine.action_shape, actions))

    def __getattr__(self, name: str) -> Any:
        # The space is made on first use, as its bounds take more memory than the observations.
        if name != "observation_space":
            raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        return self.observation_space

    def reset(
        self,
        *,
        seed: Seeds = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, dict[str, Any]]:
        """One `seed` gives environment i the seed + i; a list gives each its own."""
        count, native = self.num_envs, self._engine.native
        if options and "reset_mask" in options:
            raise ValueError("environments start over by themselves; there is no reset_mask")
        observations = self._engine.reset(self._seed_list(seed), assigned_generator(self))
        taken = np.fromiter(map(native.seed, range(count)), np.uint64, count)
        return observations, {"seed": taken, "_seed": self._all.copy()}

    def _seed_list(self, seed: Seeds) -> Sequence[int | None]:
        count = self.num_envs
        if seed is None:
            return [None] * count
        if isinstance(seed, Sequence | np.ndarray):
            if len(seed) != count:
                raise ValueError(f"there are {len(seed)} seeds for {count} environments")
            return list(seed)
        first = checked_int("seed", seed, 0, MAX_SEED - (count - 1))
        super().reset(seed=first)
        return range(first, first + count)

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        engine, everyone = self._engine, self._all
        arrays = observations, rewards, flags, scores = self._reused or engine.arrays()
        engine.native.step(engine.checked(actions, engine.action_shape), *arrays)
        info = {
            "score": scores,
            "_score": everyone.copy(),
            "won": flags[2],
            "_won": everyone.copy(),
        }
        if len(rewards) > 1:
            info |= {"shaping": rewards[1], "_shaping": everyone.copy()}
        return observations, rewards[0], flags[0], flags[1], info

    def render(self) -> Any:
        mode = self.render_mode
        return mode and tuple(self._engine.render(mode, index) for index in range(self.num_envs))

    def bot_actions(self, bot: str | None = None) -> NDArray[np.int64]:
        """The action that a built-in bot would take now for each learner."""
        return self._engine.advice(bot)

    def snapshot(self, index: int = 0) -> Snapshot:
        """The state of one environment's episode, mates included."""
        return self._engine.snapshot(index)

    def restore(self, snapshot: Snapshot, index: int = 0) -> Observation:
        """Puts one environment in the state of a snapshot, and returns its observation."""
        return self._engine.restore(index, snapshot)

    def save_replay(self, path: str | PathLike[str], index: int = 0) -> None:
        """Writes one environment's episode so far, for `baldosa replay`."""
        self._engine.save_replay(path, index)


class _ParallelVectorEnv(VectorEnv):
    _all_learn = True


def parallel_vector_env(game: str, num_envs: int, **options: Any) -> VectorEnv:
    """A `VectorEnv` in which every seat learns.

    Observations and actions have an axis for the seats, after that of the environments. In a co-op
    game the seats share one reward.
    """
    from baldosa._v1.vector import ParallelVectorEnvV1

    is_v1 = checked_version(options.get("version", 0))
    return (ParallelVectorEnvV1 if is_v1 else _ParallelVectorEnv)(game, num_envs, **options)
