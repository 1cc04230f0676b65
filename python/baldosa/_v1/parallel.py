"""One game in which every seat learns, as a PettingZoo parallel environment."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from baldosa._parallel import Infos, ParallelEnv
from baldosa._policy import rows_of
from baldosa._v1.common import CommonV1, first_row
from baldosa._v1.engine import EngineV1, LevelIndex, Results
from baldosa._v1.options import NO_LIMIT, reset_level, step_limit


class ParallelEnvV1(CommonV1, ParallelEnv):
    _engine: EngineV1
    # If a generator is assigned, each reset that has no seed draws one from it.
    np_random: np.random.Generator | None = None

    def __init__(self, game: str, *, max_cycles: int | None = None, **options: Any) -> None:
        limit = options.get("max_episode_steps", max_cycles)
        if max_cycles not in (None, limit):
            raise ValueError("max_cycles is another name for max_episode_steps; give only one")
        # The limit is applied here, because PettingZoo's tools assign to `max_cycles`.
        engine = self._open(game, options | {"max_episode_steps": NO_LIMIT}, all_learn=True)
        self.max_cycles, self._cycles = step_limit(engine.spec.game, limit), 0
        self.possible_agents = everyone = [f"player_{seat}" for seat in range(engine.seats)]
        self.agents = []
        self.observation_spaces = {agent: engine.format.space() for agent in everyone}
        self.action_spaces = {agent: spaces.Discrete(len(self.action_names)) for agent in everyone}

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Any], Infos]:
        """`seed` is the game's own. `options={"level": ...}` chooses this episode's level."""
        if seed is not None:
            self.np_random = None
        self._engine.start([0], [seed], [reset_level(options)], self.np_random)
        self.agents, self._cycles = list(self.possible_agents), 0
        seats = {agent: seat for seat, agent in enumerate(self.agents)}
        return self._observe(seats, self._engine.no_results())

    def step(
        self, actions: Mapping[str, Any]
    ) -> tuple[dict[str, Any], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        seats, given = self._seat_actions(actions)
        results = self._engine.step(np.array([given]))
        self._cycles += 1
        results.truncated[:] = self.max_cycles is not None and self._cycles >= self.max_cycles
        observations, infos = self._observe(seats, results)

        def by_agent(array: NDArray[Any]) -> dict[str, Any]:
            return {agent: array.item(seat % array.size) for agent, seat in seats.items()}

        rewards, terminations, truncations = map(by_agent, results[:3])
        self.agents = [agent for agent in seats if not (terminations[agent] or truncations[agent])]
        return observations, rewards, terminations, truncations, infos

    def _observe(self, seats: dict[str, int], results: Results) -> tuple[dict[str, Any], Infos]:
        report = self._engine.report()
        info = first_row(self._engine.info(report, results))
        info["level"] = LevelIndex(self._engine.level_index(0), info["level"])
        self._show()
        return (
            {agent: rows_of(report.observations, (0, seat)) for agent, seat in seats.items()},
            {agent: _of_seat(info, seat) for agent, seat in seats.items()},
        )


def _of_seat(info: dict[str, Any], seat: int) -> dict[str, Any]:
    """Each array in an environment's info has a row for each seat."""
    return {
        key: value[seat] if isinstance(value, np.ndarray) else value for key, value in info.items()
    }
