"""One game for one learner, as a Gymnasium environment."""

from os import PathLike
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces

from baldosa._engine import METADATA, MOST_SEED, Engine, Observation, checked_mode, draw_seed
from baldosa._spec import specify, whole


class Env(gymnasium.Env[Observation, int | np.integer[Any]]):
    """What `gymnasium.make` wraps. The learner has the first seat, and bots have any others.

    `options` are `level`, `window`, `players`, `mate`, `shaping`, and the game's settings.
    """

    metadata = METADATA

    def __init__(self, game: str, *, render_mode: str | None = None, **options: Any) -> None:
        self.render_mode = checked_mode(render_mode)
        self._engine = Engine(specify(game, options))
        self.action_names: tuple[str, ...] = tuple(self._engine.native.actions)
        self.observation_space = self._engine.observation_space(3)
        self.action_space = spaces.Discrete(len(self.action_names))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """`seed` is the game's own, as `--seed` takes it."""
        super().reset(seed=None if seed is None else whole("seed", seed, 0, MOST_SEED))
        observations = self._engine.reset([seed], lambda: draw_seed(self.np_random))
        return observations[0], {"seed": self._engine.native.seed(0)}

    def step(
        self, action: int | np.integer[Any]
    ) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        arrays, info = self._engine.step_alone(self._engine.checked(action, ()))
        observations, rewards, flags, _ = arrays
        return observations[0], rewards.item(0), flags.item(0), False, info

    def render(self) -> Any:
        return self.render_mode and self._engine.render(self.render_mode, 0)

    def bot_action(self, bot: str | None = None) -> int:
        """What a built-in bot, or else the game's best, would do now in the learner's seat."""
        return int(self._engine.advice(bot)[0])

    def save_replay(self, path: str | PathLike[str]) -> None:
        """Writes the episode so far, for `baldosa replay`."""
        self._engine.save_replay(path, 0)
