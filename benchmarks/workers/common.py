"""What every worker shares: pinning to cores, the timed loop and the line that it prints."""

import itertools
import json
import os
import time
from collections.abc import Callable, Sequence
from typing import Any

BATCH = 1024
DRAWN = 256  # batches of random actions, drawn before the clock starts and then cycled
WARM_UP = 8  # calls before the clock starts


def pin(cores: int = 1) -> None:
    """Pin the process to `cores` cores. Call it before importing a library that starts threads."""
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[-cores:])


def timed(
    step: Callable[[Any], object], actions: Sequence[Any], seconds: float
) -> tuple[int, float]:
    """Call `step` on `actions` in a cycle; return the number of calls and the time taken."""
    batches = itertools.cycle(actions)
    calls, elapsed = 0, 0.0
    start = time.perf_counter()
    while elapsed < seconds:
        step(next(batches))
        calls += 1
        elapsed = time.perf_counter() - start
    return calls, elapsed


def report(**figures: float) -> None:
    print(json.dumps(figures))
