"""Plays the benchmark's games with one partner, all at once."""

import copy
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from baldosa._levels import Level
from baldosa._policy import Caller, Policy, merge_seats, reset_policy, rows_of
from baldosa._v1.format import schema_of
from baldosa._v1.vector import ParallelVectorEnvV1, VectorEnvV1

SELF = "self"
# Larger batches are split, so that memory does not grow with the number of games.
_BATCH = 100


class Pairing(NamedTuple):
    tier: int
    # Each is "seen" or "unseen". The partners may also be "self" or "others".
    levels: str
    partners: str
    partner: str


class Games(NamedTuple):
    """For each game, its level's number, and the results of the policy and of the reference bot."""

    level: NDArray[Any]
    won: NDArray[Any]
    score: NDArray[Any]
    reference_won: NDArray[Any]
    reference_score: NDArray[Any]
    # Whether the partner wins it with no help.
    idle_won: NDArray[Any]


class _Batched:
    """A fresh copy of a policy for a batch. One that is not batched is copied for each row."""

    def __init__(self, policy: Callable[..., Any], seed: int) -> None:
        self._policy, self._seed = policy, seed
        self._callers: list[Caller] = []

    def _caller(self, row: int) -> Caller:
        while len(self._callers) <= row:
            copied = copy.deepcopy(self._policy)
            reset_policy(copied, self._seed + len(self._callers))
            self._callers.append(Caller(copied))
        return self._callers[row]

    def __call__(
        self, observations: Any, action_mask: Any, episode_start: Any, is_playing: Any = None
    ) -> NDArray[Any]:
        if self._caller(0).is_batched:
            return self._caller(0).batch(observations, action_mask, episode_start)
        actions: list[Any] = [0] * len(action_mask)
        for row in (
            range(len(actions)) if is_playing is None else np.flatnonzero(is_playing).tolist()
        ):
            seen = rows_of(observations, row), action_mask[row], bool(episode_start[row])
            actions[row] = self._caller(row).one(*seen)
        return np.array(actions)


def play_pairing(
    policy: Policy,
    mate: Policy | None,
    game: str,
    levels: list[Level],
    first_seed: int,
    options: dict[str, Any],
) -> Games:
    """Game i is on level i, from the first seed + i. With no `mate`, a policy plays every seat."""
    numbers = {level: number for number, level in enumerate(dict.fromkeys(levels))}

    def results(player: Policy) -> NDArray[np.int64]:
        batches = [
            play(player, mate, game, levels[start : start + _BATCH], first_seed + start, options)
            for start in range(0, len(levels), _BATCH)
        ]
        return np.concatenate(batches, axis=1)

    (won, score), (reference_won, reference_score) = map(
        results, (policy, schema_of(game).best_bot)
    )
    idle_won = np.zeros(len(levels)) if mate is None else results("idle")[0]
    level = np.array([numbers[level] for level in levels])
    return Games(level, won, score, reference_won, reference_score, idle_won)


def play(
    policy: Policy,
    mate: Policy | None,
    game: str,
    levels: list[Level],
    seed: int,
    options: dict[str, Any],
) -> NDArray[np.int64]:
    """A row that says which games were won, and a row of their scores."""
    count = len(levels)
    if mate is None:
        envs: VectorEnvV1 = ParallelVectorEnvV1(game, count, level=levels, **options)
    else:
        # The mate's seeds follow those of the policy.
        mate = mate if isinstance(mate, str) else _Batched(mate, seed + count)
        envs = VectorEnvV1(game, count, level=levels, mate=mate, **options)
    player = policy if isinstance(policy, str) else _Batched(policy, seed)
    observations, info = envs.reset(seed=seed, options={"level": levels})
    shape = info["action_mask"].shape[:-1]
    is_playing, results = np.ones(count, np.bool_), np.zeros((2, count), np.int64)
    is_start = np.ones(shape, np.bool_).ravel()
    while is_playing.any():
        if isinstance(player, str):
            actions = envs.bot_actions(player)
        else:
            masks = info["action_mask"]
            if mate is None:
                observations, masks = merge_seats(observations), merge_seats(masks)
            playing_rows = is_playing.repeat(len(is_start) // count)
            actions = player(observations, masks, is_start, playing_rows).reshape(shape)
        observations, _, terminated, truncated, info = envs.step(actions)
        has_ended = is_playing & (terminated | truncated)
        results[:, has_ended] = info["won"][has_ended], info["score"][has_ended]
        is_playing, is_start = is_playing & ~has_ended, np.zeros_like(is_start)
    return results
