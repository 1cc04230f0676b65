"""The tasks of `ours.py` that `research.py` asks for."""

import argparse
import os
import resource
import time
from typing import Any

from common import report, timed
from workloads import SEED, WORKLOADS, draw, gymnasium_id, make, options_of

# A bot's cost changes over an episode, so both sides of a ratio play this same stretch.
BOT_BATCH, BOT_CALLS = 128, 1000


def mate(args: argparse.Namespace) -> None:
    """The default environment: a random learner who sees the whole board, beside `crew`."""
    import gymnasium

    game, options = options_of(args)
    env = gymnasium.make_vec(gymnasium_id(game), BOT_BATCH, level=options["level"], copy=False)
    actions = draw(env, BOT_BATCH, BOT_CALLS)
    env.reset(seed=SEED)
    start = time.perf_counter()
    for action in actions:
        env.step(action)
    report(steps_per_second=BOT_BATCH * BOT_CALLS / (time.perf_counter() - start))


def teacher(args: argparse.Namespace) -> None:
    """Both seats do what `crew` advises."""
    args.batch = BOT_BATCH
    env = make(args)
    env.reset(seed=SEED)
    start = time.perf_counter()
    for _ in range(BOT_CALLS):
        env.step(env.bot_actions("crew"))
    report(steps_per_second=BOT_BATCH * BOT_CALLS / (time.perf_counter() - start))


def single(args: argparse.Namespace) -> None:
    """One environment with Gymnasium's usual wrappers. Resets are in the time, but not counted."""
    import gymnasium
    import numpy as np

    game, options = options_of(args)
    seats: dict[str, Any] = {"mate": "idle"} if game == "workshop" else {}
    env = gymnasium.make(gymnasium_id(game), **options, **seats)
    actions = np.random.default_rng(SEED).integers(
        len(env.get_wrapper_attr("action_names")), size=(64, 256)
    )
    env.reset(seed=SEED)

    def play(some: Any) -> None:
        for action in some:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()

    calls, elapsed = timed(play, [list(row) for row in actions], args.seconds)
    report(steps_per_second=calls * actions.shape[1] / elapsed)


def snapshot(args: argparse.Namespace) -> None:
    """Report the microseconds of a snapshot and of a restore, at the slowest of five ticks."""
    import baldosa

    game, options = options_of(args)
    env, times = baldosa.Env(game, **options), []
    env.reset(seed=SEED)
    for _ in range(5):
        for _ in range(60 if game == "workshop" else 10):
            env.step(env.bot_action())
        takes = timed(lambda _: env.snapshot(), [None], args.seconds / 10)
        restores = timed(env.restore, [env.snapshot()], args.seconds / 10)
        times.append([1e6 * elapsed / calls for calls, elapsed in (takes, restores)])
    take, restore = map(max, zip(*times, strict=True))
    report(take=take, restore=restore)


def pool(args: argparse.Namespace) -> None:
    """Report the process's peak memory, once every level of the hardest pool is played."""
    import baldosa
    import gymnasium

    os.sched_setaffinity(0, range(os.cpu_count() or 1))
    game, start = WORKLOADS[args.workload][0], time.perf_counter()
    levels = baldosa.levels(game, difficulty=5, count=args.pool, seed=SEED)
    env = gymnasium.make_vec(gymnasium_id(game), args.batch, level=levels, window=9, copy=False)
    seconds = time.perf_counter() - start
    for first in range(0, args.pool, args.batch):
        env.reset(seed=first)
        for action in draw(env, args.batch, 30):
            env.step(action)
    report(seconds=seconds, peak_bytes=1024 * resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
