"""One game for one learner, as a Gymnasium environment."""

from os import PathLike
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces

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


class Env(AlwaysDeepCopy, gymnasium.Env[Observation, int | np.integer[Any]]):
    """The class behind `gymnasium.make`. The learner has the first seat, and bots any others.

    `options` are `level`, `rules`, `window`, `players`, `mate`, `shaping`, and the game's settings.
    With `version=1`, it is a subclass that behaves as the `-v1` ids do.
    """

    metadata = METADATA

    def __new__(cls, *_: Any, version: int = 0, **__: Any) -> "Env":
        from baldosa._v1.env import EnvV1

        return super().__new__(EnvV1 if cls is Env and checked_version(version) else cls)

    def __init__(self, game: str, *, render_mode: str | None = None, **options: Any) -> None:
        self.render_mode = checked_mode(render_mode)
        self._engine = Engine(make_spec(game, options))
        self.action_names: tuple[str, ...] = tuple(self._engine.native.actions)
        self.observation_space = self._engine.observation_space(3)
        self.action_space = spaces.Discrete(len(self.action_names))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """`seed` is the game's own, as `--seed` takes it."""
        super().reset(seed=None if seed is None else checked_int("seed", seed, 0, MAX_SEED))
        observations = self._engine.reset([seed], assigned_generator(self))
        return observations[0], {"seed": self._engine.native.seed(0)}

    def step(
        self, action: int | np.integer[Any]
    ) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        engine = self._engine
        observation, [step] = engine.native.step_single([engine.checked_action(action)])
        reward, terminated, info = step
        return observation, reward, terminated, False, info

    def render(self) -> Any:
        return self.render_mode and self._engine.render(self.render_mode, 0)

    def bot_action(self, bot: str | None = None) -> int:
        """The action that a built-in bot would take now. The default bot is the game's best."""
        return int(self._engine.advice(bot)[0])

    def snapshot(self) -> Snapshot:
        """The state of the episode, mates included."""
        return self._engine.snapshot(0)

    def restore(self, snapshot: Snapshot) -> Observation:
        """Goes back to a snapshot, and returns the observation there."""
        return self._engine.restore(0, snapshot)

    def save_replay(self, path: str | PathLike[str]) -> None:
        """Writes the episode so far, for `baldosa replay`."""
        self._engine.save_replay(path, 0)
