"""Measures the steps a second of version 1 of the environments, beside version 0, on one core."""

import statistics
import time
from typing import Any

import baldosa

ENVS, CALLS, ROUNDS = 256, 200, 5
LEVELS: dict[str, Any] = {"snake": 3, "vacuum": "classic", "workshop": 5}
FORMS: list[dict[str, Any]] = [
    {"window": 9},
    {"window": 9, "version": 1},
    {"window": 9, "version": 1, "shaping": {"approach": 1}},
    {"window": 9, "version": 1, "encoding": "one-hot"},
    {"version": 1},
    {"version": 1, "encoding": "one-hot"},
]


def speed(game: str, options: dict[str, Any]) -> float:
    envs = baldosa.parallel_vector_env(game, ENVS, level=LEVELS[game], copy=False, **options)
    envs.reset(seed=0)
    envs.action_space.seed(0)
    actions = [envs.action_space.sample() for _ in range(CALLS)]
    began = time.perf_counter()
    for action in actions:
        envs.step(action)
    return ENVS * CALLS / (time.perf_counter() - began)


if __name__ == "__main__":
    for form in FORMS:
        medians = [statistics.median(speed(game, form) for _ in range(ROUNDS)) for game in LEVELS]
        print(
            form, *(f"{game} {median:,.0f}" for game, median in zip(LEVELS, medians, strict=True))
        )
