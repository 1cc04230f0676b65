"""The native batch of version 1, with its levels, its Python mates and its infos."""

import dataclasses
import functools
import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from baldosa import _native
from baldosa._engine import MAX_BYTES, Engine, Snapshot, State, draw_seed
from baldosa._levels import read_levels
from baldosa._policy import Caller, merge_seats, reset_policy, rows_of
from baldosa._spec import Spec
from baldosa._v1.format import Format, Report, schema_of
from baldosa._v1.options import Mate

Flags = NDArray[np.bool_]
NamedLevel = tuple[str, str | None]


class Results(NamedTuple):
    """What a step gives. Each array has a value for each environment, or for each of its seats."""

    rewards: NDArray[np.float64]
    terminated: Flags
    truncated: Flags
    score: NDArray[np.int64]
    won: Flags
    shaping: NDArray[np.float64]


class LevelIndex(int):
    """A level's place among an environment's levels, or -1, which prints as the level's name.

    PettingZoo's infos have this in place of the name, because TorchRL makes a tensor of each value.
    """

    name: str

    def __new__(cls, index: int, name: str = "") -> "LevelIndex":
        level = super().__new__(cls, index)
        level.name = name
        return level

    def __repr__(self) -> str:
        return self.name


class EngineV1(Engine):
    def __init__(self, spec: Spec, mates: list[Mate]) -> None:
        super().__init__(spec)
        assert spec.v1 is not None
        self.mates, board = mates, self.native.board
        self.format = Format(spec.game, spec.v1.encoding, spec.window, board)
        self._state_format = Format(spec.game, spec.v1.encoding, None, board)
        self.event_names = tuple(schema_of(spec.game).events)
        if spec.envs * self.native.acting_seats * self.format.bytes > MAX_BYTES:
            raise ValueError(
                f"{spec.envs} environments' observations of shape {self.format.shape} would take "
                "over 16 GiB; use fewer, a window, or encoding='codes'"
            )
        self._level_names = np.array([name for name, _ in spec.levels], object)
        names = [mate if isinstance(mate, str) else f"policy-{i}" for i, mate in enumerate(mates)]
        self._mate_names = np.array(names or [self.native.default_mate], object)
        self._callers = {i: Caller(mate) for i, mate in enumerate(mates) if callable(mate)}
        # The last level that each environment was given from outside the spec, with its size.
        self._other_levels: dict[int, tuple[NamedLevel, tuple[int, int]]] = {}
        # The replay of each episode that `start_next` has replaced.
        self._ended_replays: dict[int, str] = {}
        # Where version 0 would write its observations.
        self._no_observations = np.empty(0, np.uint8)
        self._choices = np.zeros((spec.envs, 2), np.int64)
        self._is_new, self.is_done = np.ones(spec.envs, np.bool_), np.zeros(spec.envs, np.bool_)

    @functools.cached_property
    def _listed(self) -> dict[object, int]:
        """The index of each of the spec's levels, by its name and by its name and text."""
        levels = list(enumerate(self.spec.levels))[::-1]
        return {key: index for index, level in levels for key in (level[0], level)}

    def start(
        self,
        indices: Sequence[int],
        seeds: Sequence[int | None],
        levels: Sequence[object],
        random: np.random.Generator | None,
    ) -> None:
        """Starts new episodes. Each has a seed and a level, either of which may be None."""
        named = [None if level is None else self._named(level) for level in levels]
        if random is not None:
            seeds = [draw_seed(random) if seed is None else seed for seed in seeds]
        chosen = self.choose_seeds(zip(indices, seeds, strict=True), None)
        self._start(indices, chosen, named)
        if len(indices) == self.spec.envs:
            # A mate's seed differs from a learner's, or two copies would make the same choices.
            for number, mate in enumerate(self.mates, 1):
                reset_policy(mate, chosen[0] + number)

    def _start(
        self, indices: Sequence[int], seeds: list[int], levels: Sequence[NamedLevel | None]
    ) -> None:
        found = {level: self._find(level) for level in set(levels) if level is not None}
        starts: list[tuple[int, int | None, int | _native.OtherLevel | None]]
        starts = [
            (index, seed, level and found[level])
            for index, seed, level in zip(indices, seeds, levels, strict=True)
        ]
        if len(indices) == self.spec.envs:
            self.native.reset(seeds, self._no_observations)
            starts = [start for start in starts if start[2] is not None]
        _native.restart(self.native, starts)
        for index, level in zip(indices, levels, strict=True):
            if level and isinstance(other := found[level], _native.OtherLevel):
                self._other_levels[index] = level, other.size
        for index in self._ended_replays.keys() & indices:
            del self._ended_replays[index]
        self._is_new[indices], self.is_done[indices] = True, False

    def start_next(self, wanted: Flags) -> None:
        """Starts the next episode of each wanted environment's series."""
        starts = np.flatnonzero(wanted).tolist()
        if self.spec.record:
            self._ended_replays |= {index: self.native.replay(index) for index in starts}
        _native.restart(self.native, [(index, None, None) for index in starts])
        self._is_new[wanted], self.is_done[wanted] = True, False

    def _named(self, level: object) -> NamedLevel:
        level = level.name if isinstance(level, LevelIndex) else level
        if isinstance(level, str) and level in self._listed:
            return self.spec.levels[self._listed[level]]
        try:
            named, *others = read_levels(self.spec.game, level)
        except (OSError, ValueError):
            # `info` gives only the name of a `Level` that an earlier reset was given.
            for earlier, _ in self._other_levels.values():
                if isinstance(level, str) and earlier[0] == level:
                    return earlier
            raise
        if others:
            raise ValueError(f"an episode has one level, and {level!r:.60} means several")
        return named

    def _find(self, level: NamedLevel) -> int | _native.OtherLevel:
        if level in self._listed:
            return self._listed[level]
        other = _native.OtherLevel(self.native, dataclasses.replace(self.spec, levels=[]), level)
        if self.spec.window is None:
            self._check_fit(level[0], other.size)
        return other

    def _check_fit(self, name: str, size: tuple[int, int]) -> None:
        board = self.native.board
        if size[0] > board[0] or size[1] > board[1]:
            needed = tuple(map(max, size, board))
            raise ValueError(
                f"level {name} is larger than the board of {board} that this environment "
                f"observes; make it with board_size={needed}"
            )

    def step(self, actions: NDArray[np.int64]) -> Results:
        """An environment whose episode has ended starts the next instead."""
        if self._callers:
            actions = np.concatenate([actions.reshape(-1, 1), self._mate_actions()], axis=1)
        shape = self.result_shape
        rewards, flags = np.zeros((2, *shape)), np.empty((3, *shape), np.bool_)
        scores = np.empty(shape, np.int64)
        self.native.step(actions, self._no_observations, rewards, flags, scores)
        has_ended = flags[0] | flags[1]
        self._is_new = self.is_done
        self.is_done = has_ended if has_ended.ndim == 1 else has_ended.all(axis=1)
        return Results(rewards[0] + rewards[1], flags[0], flags[1], scores, flags[2], rewards[1])

    def no_results(self) -> Results:
        """What stands for a step's results at the start of an episode."""
        types = (np.float64, np.bool_, np.bool_, np.int64, np.bool_, np.float64)
        return Results._make(np.zeros(self.result_shape, dtype) for dtype in types)

    def _mate_actions(self) -> NDArray[np.int64]:
        """The actions of the Python mates. A scripted mate's are 0, and are ignored."""
        envs, seats = self.spec.envs, self.native.seats - 1
        report = self._observations_report(envs, seats)
        _native.report(self.native, (1, seats + 1), None, report)
        observations, masks = merge_seats(report.observations), merge_seats(report.masks)
        starts, mates = self._is_new.repeat(seats), self._choices[:, 1].repeat(seats)
        actions = np.zeros(envs * seats, np.int64)
        for index, caller in self._callers.items():
            is_its = mates == index
            # A policy with a memory always gets every row, so that each row stays the same seat.
            rows = slice(None) if caller.has_memory or is_its.all() else is_its
            if caller.has_memory or is_its.any():
                seen = rows_of(observations, rows), masks[rows].view(np.int8), starts[rows]
                actions[is_its] = caller.batch(*seen)[is_its[rows]]
        return actions.reshape(envs, seats)

    def _observations_report(self, *axes: int) -> Report:
        report = self.format.report(*axes)
        report.masks = np.empty((*axes, len(self.action_names)), np.bool_)
        return report

    @functools.cached_property
    def action_names(self) -> tuple[str, ...]:
        return tuple(self.native.actions)

    def report(self, reused: Report | None = None, wanted: Flags | None = None) -> Report:
        """The learners' observations, and the rest. Only the `wanted` rows are written."""
        report, envs = reused, self.spec.envs
        if report is None:
            report = self._observations_report(*self.action_shape)
            counts = (envs, self.native.seats, len(self.event_names))
            report.events, report.contributions = np.empty((2, *counts), np.int32)
            report.seeds, report.choices = np.empty(envs, np.uint64), self._choices
        rows = None if wanted is None else wanted.tobytes()
        _native.report(self.native, (0, self.seats), rows, report)
        return report

    def info(self, report: Report, results: Results) -> dict[str, NDArray[Any]]:
        """Each array has a row for each environment."""
        levels = self._level_names[self._choices[:, 0]]
        for index, ((name, _), _) in self._other_levels.items():
            if self._choices[index, 0] < 0:
                levels[index] = name
        info = {
            "action_mask": report.masks.view(np.int8),
            "score": results.score,
            "won": results.won,
            "shaping": results.shaping,
            "events": report.events,
            "contributions": report.contributions,
            "seed": report.seeds,
            "level": levels,
        }
        if self.native.has_mates:
            info["mate"] = self._mate_names[self._choices[:, 1]]
        return info

    def level_index(self, env: int) -> int:
        return int(self._choices[env, 0])

    @functools.cached_property
    def state_space(self) -> spaces.Space[Any]:
        return self._state_format.space()

    def state(self) -> NDArray[Any]:
        if not self.native.is_ready:
            raise ResetNeeded("call reset() before state()")
        if self.spec.envs * self._state_format.bytes > MAX_BYTES:
            raise ValueError(f"{self.spec.envs} environments' states would take over 16 GiB")
        for index, ((name, _), size) in self._other_levels.items():
            if self._choices[index, 0] < 0:
                self._check_fit(name, size)
        report = self._state_format.report(self.spec.envs)
        _native.report(self.native, None, None, report)
        states: NDArray[Any] = report.observations
        return states

    def replay(self, index: int) -> str:
        """Until an episode from `start_next` has had a step, this is of the one before it."""
        is_ended = index in self._ended_replays and self._is_new[index]
        return self._ended_replays[index] if is_ended else super().replay(index)

    def snapshot(self, index: int) -> Snapshot:
        snapshot = super().snapshot(index)
        snapshot._other_level = self._other_levels.get(index)
        return snapshot

    def restore(self, index: int, snapshot: Snapshot) -> Any:
        super().restore(index, snapshot)
        if snapshot._other_level is not None:
            self._other_levels[index] = snapshot._other_level
        self._ended_replays.pop(index, None)
        self._refresh(index)
        return rows_of(self.report(wanted=np.arange(self.spec.envs) == index).observations, index)

    def _refresh(self, index: int) -> None:
        steps, playing = self.native.progress(index)
        self._is_new[index] = steps == 0
        self.is_done[index] = not playing or steps >= (self.spec.max_steps or math.inf)

    def __getstate__(self) -> State:
        """Adds the mates, and each episode's level."""
        indices = self._choices[:, 0].tolist() if self.native.is_ready else []
        levels = [
            self.spec.levels[listed] if listed >= 0 else self._other_levels[index][0]
            for index, listed in enumerate(indices)
        ]
        return super().__getstate__(), self.mates, levels

    def __setstate__(self, state: State) -> None:
        (version, spec, episodes, *unseeded), mates, levels = state
        self.check_pickle_version(version)
        EngineV1.__init__(self, spec, mates)
        self._unseeded = set(unseeded)
        if episodes:
            self._start(range(spec.envs), [seed for seed, *_ in episodes], levels)
            self.catch_up(episodes)
            for index in range(spec.envs):
                self._refresh(index)
            self.report()
