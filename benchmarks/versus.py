"""Measures the steps a second of Snake Versus, with four snakes and their observations."""

import statistics
import time
from typing import Any

import baldosa

ENVS, SNAKES, CALLS, ROUNDS = 1024, 4, 300, 15
TARGET = 3_000_000
# Who moves the snakes, and the environment's options. The target is for the first.
WORKLOADS: list[tuple[str, dict[str, Any]]] = [
    ("greedy", {}),
    ("flood-fill", {}),
    ("anything", {}),
    ("greedy", {"window": 9}),
    ("greedy", {"version": 1}),
]


def speed(player: str, options: dict[str, Any]) -> float:
    """Record some games, and then time the same games again, so that no bot is timed."""
    envs = baldosa.parallel_vector_env("snake-versus", ENVS, players=SNAKES, copy=False, **options)
    envs.reset(seed=0)
    envs.action_space.seed(0)
    actions, steps, playing = [], 0, ENVS
    for _ in range(CALLS):
        is_random = player == "anything"
        actions.append(envs.action_space.sample() if is_random else envs.bot_actions(player))
        # The call after a game ends only resets its environment, so it is not a step.
        steps += playing
        playing = ENVS - int(envs.step(actions[-1])[2].all(axis=1).sum())

    def seconds() -> float:
        envs.reset(seed=0)
        began = time.perf_counter()
        for action in actions:
            envs.step(action)
        return time.perf_counter() - began

    return steps / statistics.median(seconds() for _ in range(ROUNDS))


if __name__ == "__main__":
    speeds = [speed(*workload) for workload in WORKLOADS]
    for (player, options), steps in zip(WORKLOADS, speeds, strict=True):
        print(f"{player} {options}: {steps:,.0f} steps a second")
    if speeds[0] < TARGET:
        raise SystemExit(f"Missed: the target is {TARGET:,}")
