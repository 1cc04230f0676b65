"""Times Baldosa under random play, a recorded good game or other work, or measures its memory."""

import argparse
import itertools
import os
import time
from pathlib import Path
from typing import Any

import research_tasks
from common import BATCH, DRAWN, WARM_UP, pin, report, timed
from workloads import SEED, WORKLOADS, draw, gymnasium_id, make

LONGEST_RECORDING = 100_000


def size_of(value: Any) -> int:
    """The bytes in an array, or in all the arrays within tuples and dictionaries."""
    if isinstance(value, dict):
        value = tuple(value.values())
    if isinstance(value, tuple):
        return sum(map(size_of, value))
    return int(getattr(value, "nbytes", 0))


def ended(result: tuple[Any, ...]) -> int:
    """Return the number of environments whose episode ended on this step."""
    _, _, terminated, truncated, _ = result
    return int((terminated | truncated).reshape(len(terminated), -1).all(axis=1).sum())


def random_play(args: argparse.Namespace) -> None:
    env = make(args)
    actions = draw(env, args.batch, DRAWN if args.batch <= BATCH else DRAWN // 4)
    observations, _ = env.reset(seed=SEED)
    for action in actions[:WARM_UP]:
        env.step(action)
    env.reset(seed=SEED)
    calls, elapsed = timed(env.step, actions, args.seconds)

    # The call after an episode ends only resets that environment, so it is not a step. To count
    # those calls, the same games are played again, untimed. An episode that ends on the last call
    # has no reset after it.
    env.reset(seed=SEED)
    again = itertools.islice(itertools.cycle(actions), calls - 1)
    resets = sum(ended(env.step(action)) for action in again)
    report(
        steps_per_second=(calls * args.batch - resets) / elapsed,
        observation_bytes=size_of(observations) / args.batch,
        reset_share=resets / (calls * args.batch),
    )


def record(workload: str) -> list[Any]:
    """The actions of one game by a built-in bot."""
    import baldosa
    import gymnasium

    game, options = WORKLOADS[workload]
    moves: list[Any] = []
    if game == "workshop":
        env = baldosa.parallel_env(game, level=options["level"], players=options["players"])
        env.reset(seed=SEED)
        while env.agents and len(moves) < LONGEST_RECORDING:
            by_agent = env.bot_actions("crew")
            moves.append(tuple(by_agent.get(agent, 0) for agent in env.possible_agents))
            env.step(by_agent)
    else:
        single: Any = gymnasium.make(gymnasium_id(game), level=options["level"])
        single.reset(seed=SEED)
        while len(moves) < LONGEST_RECORDING:
            moves.append(single.unwrapped.bot_action("planner"))
            _, _, terminated, truncated, _ = single.step(moves[-1])
            if terminated or truncated:
                break
    return moves


def replay(args: argparse.Namespace) -> None:
    import numpy as np

    moves = record(args.workload)
    batches = {move: np.array([move] * args.batch, dtype=np.int64) for move in set(moves)}
    actions = [batches[move] for move in moves]
    seeds = [SEED] * args.batch
    env = make(args)

    observations, _ = env.reset(seed=seeds)
    endings = [ended(env.step(action)) for action in actions]
    if any(endings[:-1]) or (len(moves) < LONGEST_RECORDING and endings[-1] != args.batch):
        raise SystemExit("the batch did not end where the recorded game did")

    games, elapsed = 0, 0.0
    while elapsed < args.seconds:
        env.reset(seed=seeds)
        start = time.perf_counter()
        for action in actions:
            env.step(action)
        elapsed += time.perf_counter() - start
        games += 1
    report(
        steps_per_second=games * len(actions) * args.batch / elapsed,
        observation_bytes=size_of(observations) / args.batch,
        length=len(actions),
    )


def memory(args: argparse.Namespace) -> None:
    """Report resident memory after some play, less the actions and what `step` returns."""
    env = make(args)
    env.reset(seed=SEED)
    actions = draw(env, args.batch, 32)
    for action in actions * 2:
        result = env.step(action)
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    resident = pages * os.sysconf("SC_PAGE_SIZE")
    report(resident_bytes=resident - size_of(result) - size_of(tuple(actions)))


def main() -> None:
    tasks = {"random": random_play, "replay": replay, "memory": memory}
    for name in ("mate", "teacher", "single", "snapshot", "pool"):
        tasks[name] = getattr(research_tasks, name)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seconds", type=float)
    parser.add_argument("task", choices=tasks)
    parser.add_argument("workload", choices=WORKLOADS)
    parser.add_argument("--batch", type=int, default=BATCH)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--copy", action="store_true")
    parser.add_argument("--pool", type=int, help="play this many generated levels")
    parser.add_argument("--source", type=Path, help="play the level files of this source folder")
    args = parser.parse_args()
    pin(args.threads)
    tasks[args.task](args)


if __name__ == "__main__":
    main()
