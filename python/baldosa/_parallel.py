"""One game in which every seat learns, as a PettingZoo parallel environment."""

from collections.abc import Mapping
from os import PathLike
from typing import Any

import pettingzoo
from gymnasium import spaces

from baldosa._checks import checked_int, checked_version
from baldosa._engine import METADATA, AlwaysDeepCopy, Engine, Observation, Snapshot, checked_mode
from baldosa._policy import rows_of
from baldosa._spec import make_spec

Infos = dict[str, dict[str, Any]]


class ParallelEnv(AlwaysDeepCopy, pettingzoo.ParallelEnv):  # type: ignore[misc]
    """Its agents are `player_0`, `player_1` and so on. In a co-op game they share one reward.

    `options` are `level`, `rules`, `window`, `players`, `shaping`, and the game's settings.
    """

    metadata = {**METADATA, "name": "baldosa_v0"}

    def __new__(cls, *_: Any, version: int = 0, **__: Any) -> "ParallelEnv":
        from baldosa._v1.parallel import ParallelEnvV1

        chosen = ParallelEnvV1 if cls is ParallelEnv and checked_version(version) else cls
        return object.__new__(chosen)

    def __init__(
        self,
        game: str,
        *,
        max_cycles: int | None = None,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self.render_mode = checked_mode(render_mode)
        self.max_cycles = (
            max_cycles if max_cycles is None else checked_int("max_cycles", max_cycles, 1, 1 << 62)
        )
        self._engine = engine = Engine(make_spec(game, options, all_learn=True))
        self._cycles = 0
        self.action_names: tuple[str, ...] = tuple(engine.native.actions)
        self.possible_agents = [f"player_{seat}" for seat in range(engine.seats)]
        self.agents: list[str] = []
        everyone, actions = self.possible_agents, len(self.action_names)
        self.observation_spaces = {agent: engine.observation_space(3) for agent in everyone}
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in everyone}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], Infos]:
        """`seed` is the game's own, as `--seed` takes it."""
        observations = self._engine.reset([seed])
        self.agents, self._cycles = list(self.possible_agents), 0
        infos = {agent: {"seed": self._engine.native.seed(0)} for agent in self.agents}
        return dict(zip(self.agents, observations[0], strict=True)), infos

    def step(
        self, actions: Mapping[str, Any]
    ) -> tuple[dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        engine, agents = self._engine, self.agents
        seats, given = self._seat_actions(actions)
        observations, steps = engine.native.step_single(given)
        self._cycles += 1
        truncated = self.max_cycles is not None and self._cycles >= self.max_cycles
        terminations = {agent: steps[seat][1] for agent, seat in seats.items()}
        self.agents = [agent for agent in agents if not (terminations[agent] or truncated)]
        return (
            {agent: observations[seat] for agent, seat in seats.items()},
            {agent: steps[seat][0] for agent, seat in seats.items()},
            terminations,
            dict.fromkeys(agents, truncated),
            {agent: steps[seat][2] for agent, seat in seats.items()},
        )

    def _seat_actions(self, actions: Mapping[str, Any]) -> tuple[dict[str, int], list[int]]:
        """The seat of each agent that is still playing, and an action for every seat."""
        engine, agents = self._engine, self.agents
        if not agents:
            raise RuntimeError("no episode is under way; call reset()")
        if not isinstance(actions, Mapping) or set(actions) != set(agents):
            raise ValueError(f"actions must map each of {agents} to one, not be {actions!r:.80}")
        # An agent that is out of the game waits, which is action 0.
        seats = {agent: seat for seat, agent in enumerate(self.possible_agents) if agent in agents}
        given = [0] * engine.seats
        for agent, seat in seats.items():
            given[seat] = engine.checked_action(actions[agent])
        return seats, given

    def render(self) -> Any:
        return self.render_mode and self._engine.render(self.render_mode, 0)

    def bot_actions(self, bot: str | None = None) -> dict[str, int]:
        """The action that a built-in bot would take now for each agent that is still playing."""
        actions = zip(self.possible_agents, self._engine.advice(bot)[0].tolist(), strict=True)
        playing = self.agents or self.possible_agents
        return {agent: action for agent, action in actions if agent in playing}

    def snapshot(self) -> Snapshot:
        """The state of the episode."""
        return self._engine.snapshot(0)

    def restore(self, snapshot: Snapshot) -> dict[str, Observation]:
        """Goes back to a snapshot, and returns the observations of the agents still playing."""
        observations = self._engine.restore(0, snapshot)
        self._cycles, seats = self._engine.native.progress(0)
        if self.max_cycles is not None and self._cycles >= self.max_cycles:
            seats = []
        self.agents = [self.possible_agents[seat] for seat in seats]
        return {self.possible_agents[seat]: rows_of(observations, seat) for seat in seats}

    def save_replay(self, path: str | PathLike[str]) -> None:
        """Writes the episode so far, for `baldosa replay`."""
        self._engine.save_replay(path, 0)


def parallel_env(game: str, **options: Any) -> ParallelEnv:
    """A `ParallelEnv`, as in `parallel_env("workshop", level=5, players=2)`."""
    return ParallelEnv(game, **options)
