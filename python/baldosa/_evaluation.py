"""Plays a policy on many seeds."""

import copy
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import Any

import gymnasium

from baldosa._checks import MAX_SEED, checked_int, checked_version
from baldosa._env import Env
from baldosa._policy import Caller, Policy, check_policy, reset_policy
from baldosa._registry import id_of
from baldosa._tasks import run_all
from baldosa._v1.env import EnvV1

# Enough to keep many workers busy, and few enough that sending each the policy costs little.
_MAX_TASKS = 256


@dataclass(frozen=True)
class Episode:
    """How one episode went. One that was cut short has the outcome `timeout`."""

    seed: int
    outcome: str
    won: bool
    ticks: int
    score: int


def evaluate(
    policy: Policy,
    game: str,
    *,
    episodes: int = 100,
    seed: int = 0,
    max_episode_steps: int | None = None,
    executor: Executor | None = None,
    **options: Any,
) -> list[Episode]:
    """Plays the seeds from `seed` on, and returns their episodes in order.

    `policy` turns an observation into an action, or is a built-in bot's name. Each episode has
    its own deep copy, whose `reset(seed)` is called first if it has one. A policy that takes
    all its randomness from that seed gets the same results with any `executor` or none. `options`
    are those of `Env`.
    """
    check_policy(policy)
    count = checked_int("episodes", episodes, 1, 1 << 32)
    first = checked_int("seed", seed, 0, MAX_SEED - (count - 1))
    limit = gymnasium.spec(id_of(game)).max_episode_steps
    if checked_version(options.get("version", 0)) == 1:
        # The environment applies the limit itself.
        options, limit = {**options, "max_episode_steps": max_episode_steps}, None
    elif max_episode_steps is not None:
        limit = checked_int("max_episode_steps", max_episode_steps, 1, 1 << 62)
    # It holds its level's text, so a worker needs no file.
    env, seeds = Env(game, **options), range(first, first + count)
    size = count if executor is None else -(-count // _MAX_TASKS)
    tasks = [(policy, env, seeds[start : start + size], limit) for start in range(0, count, size)]
    return [episode for part in run_all(executor, _play_all, tasks) for episode in part]


def _play_all(policy: Policy, env: Env, seeds: range, limit: int | None) -> list[Episode]:
    copied = copy.deepcopy(env)
    if isinstance(copied, EnvV1):
        return [_play_v1(copy.deepcopy(policy), copied, seed) for seed in seeds]
    return [_play(copy.deepcopy(policy), copied, seed, limit) for seed in seeds]


def _play(policy: Policy, env: Env, seed: int, limit: int | None) -> Episode:
    reset_policy(policy, seed)
    observation, info = env.reset(seed=seed)
    ticks, has_ended = 0, False
    while not has_ended and ticks != limit:
        action = env.bot_action(policy) if isinstance(policy, str) else policy(observation)
        observation, _, has_ended, _, info = env.step(action)
        ticks += 1
    return Episode(seed, info.get("outcome", "timeout"), info["won"], ticks, info["score"])


def _play_v1(policy: Policy, env: EnvV1, seed: int) -> Episode:
    reset_policy(policy, seed)
    observation, info = env.reset(seed=seed)
    caller = None if isinstance(policy, str) else Caller(policy)
    ticks, terminated, truncated = 0, False, False
    while not (terminated or truncated):
        if caller is None:
            action = env.bot_action(str(policy))
        else:
            action = caller.one(observation, info["action_mask"], ticks == 0)
        observation, _, terminated, truncated, info = env.step(action)
        ticks += 1
    outcome = env._engine.native.outcome(0) if terminated else "timeout"
    return Episode(seed, outcome, info["won"], ticks, info["score"])
