"""One game for one learner, as a Gymnasium environment."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from baldosa._checks import MAX_SEED, checked_int
from baldosa._engine import assigned_generator
from baldosa._env import Env
from baldosa._policy import rows_of
from baldosa._v1.common import CommonV1, first_row
from baldosa._v1.engine import EngineV1, Results
from baldosa._v1.options import NO_LIMIT, reset_level


class EnvV1(CommonV1, Env):
    _engine: EngineV1

    def __init__(self, game: str, **options: Any) -> None:
        engine = self._open(game, options)
        self.observation_space = engine.format.space()
        self.action_space = spaces.Discrete(len(self.action_names))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """`seed` is the game's own. `options={"level": ...}` chooses this episode's level."""
        checked = None if seed is None else checked_int("seed", seed, 0, MAX_SEED)
        gymnasium.Env.reset(self, seed=checked)
        self._engine.start([0], [checked], [reset_level(options)], assigned_generator(self))
        return self._observe(self._engine.no_results())

    def step(self, action: int | np.integer[Any]) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        engine = self._engine
        if not engine.native.is_ready:
            raise ResetNeeded("call reset() before step()")
        if engine.is_done[0]:
            raise ResetNeeded("the episode has ended; call reset()")
        results = engine.step(np.array([engine.checked_action(action)]))
        observation, info = self._observe(results)
        ended = bool(results.terminated[0]), bool(results.truncated[0])
        return observation, float(results.rewards[0]), *ended, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask of `info`, under the name for which sb3-contrib's MaskablePPO asks."""
        masks: NDArray[np.bool_] = self._engine.report().masks
        return masks.reshape(-1)

    def _observe(self, results: Results) -> tuple[Any, dict[str, Any]]:
        report = self._engine.report()
        self._show()
        return rows_of(report.observations, 0), first_row(self._engine.info(report, results))


def without_step_limit(game: str, **options: Any) -> EnvV1:
    """The entry point of `gymnasium.make`, which applies the limit with a wrapper of its own."""
    return EnvV1(game, max_episode_steps=NO_LIMIT, **options)


# Gymnasium reads the render modes from here.
without_step_limit.metadata = EnvV1.metadata  # type: ignore[attr-defined]
