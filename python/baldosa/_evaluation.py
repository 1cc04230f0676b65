"""Plays a policy on many seeds, here or on any executor."""

import copy
import traceback
import uuid
from collections.abc import Callable
from concurrent.futures import Executor, Future
from dataclasses import dataclass
from typing import Any

import gymnasium

from baldosa._checks import MAX_SEED, checked_int
from baldosa._engine import Observation
from baldosa._env import Env
from baldosa._registry import id_of

Policy = Callable[[Observation], Any] | str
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
    if not (callable(policy) or isinstance(policy, str)):
        raise TypeError(f"policy must be callable or a bot's name, not {policy!r:.60}")
    count = checked_int("episodes", episodes, 1, 1 << 32)
    first = checked_int("seed", seed, 0, MAX_SEED - (count - 1))
    limit = gymnasium.spec(id_of(game)).max_episode_steps
    if max_episode_steps is not None:
        limit = checked_int("max_episode_steps", max_episode_steps, 1, 1 << 62)
    # It holds its level's text, so a worker needs no file.
    env, seeds = Env(game, **options), range(first, first + count)
    if executor is None:
        return _play_all(policy, env, seeds, limit)
    size = -(-count // _MAX_TASKS)
    parts = [seeds[start : start + size] for start in range(0, count, size)]

    def submit(part: range) -> Future[list[Episode]]:
        return executor.submit(_run_task, uuid.uuid4().hex, policy, env, part, limit)

    tasks = [submit(part) for part in parts]
    try:
        played: list[Episode] = []
        for index, part in enumerate(parts):
            if _is_lost_result(tasks[index].exception()):
                tasks[index] = submit(part)
            played += tasks[index].result()
        return played
    except BaseException:
        for task in tasks:
            task.cancel()
        raise


def _is_lost_result(error: BaseException | None) -> bool:
    """Whether Dask dropped a task's result, because its worker died just after sending it.

    Dask's executor then takes the result for an error, and itself fails to unpack it.
    """
    if not isinstance(error, ValueError | AttributeError):
        return False
    modules = [
        frame.f_globals.get("__name__") for frame, _ in traceback.walk_tb(error.__traceback__)
    ]
    return modules == ["distributed.cfexecutor"]


def _run_task(
    _task_id: str, policy: Policy, env: Env, seeds: range, limit: int | None
) -> list[Episode]:
    """Plays a share of the seeds on a worker.

    Dask answers a task from its cache if an earlier one had equal arguments. A policy may play
    differently each time, so each task has a unique id among its arguments.
    """
    return _play_all(policy, env, seeds, limit)


def _play_all(policy: Policy, env: Env, seeds: range, limit: int | None) -> list[Episode]:
    copied = copy.deepcopy(env)
    return [_play(copy.deepcopy(policy), copied, seed, limit) for seed in seeds]


def _play(policy: Policy, env: Env, seed: int, limit: int | None) -> Episode:
    if hasattr(policy, "reset"):
        policy.reset(seed)
    observation, info = env.reset(seed=seed)
    ticks, has_ended = 0, False
    while not has_ended and ticks != limit:
        action = env.bot_action(policy) if isinstance(policy, str) else policy(observation)
        observation, _, has_ended, _, info = env.step(action)
        ticks += 1
    return Episode(seed, info.get("outcome", "timeout"), info["won"], ticks, info["score"])
