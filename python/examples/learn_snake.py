"""Teaches a small network to play Snake's first level, with NumPy alone, and draws its progress.

It is advantage actor-critic: play a few steps in many games at once, then make the actions that
went better than expected more likely.
"""

import argparse
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import mean

import baldosa
import gymnasium
import numpy as np
from network import Floats, Network
from numpy.typing import NDArray

Bytes = NDArray[np.uint8]

LEVEL, WINDOW, ENVS, HORIZON = 1, 11, 256, 8
DISCOUNT, RATE = 0.97, 2e-3
SHAPING = {"meal": 1.0, "crash": -1.0}
INPUTS = 2 * WINDOW**2 + 4
MOVES = 4  # up, down, left and right are the actions 1 to 4


def features(observations: Bytes) -> Floats:
    """Where there is food, where there is danger, and the way that the head faces."""
    cells = observations.reshape(-1, WINDOW**2)
    food, danger = (cells >= 2) & (cells < 10), (cells == 1) | (cells >= 10) & (cells < 128)
    heading = (cells[:, [WINDOW**2 // 2]] & 3) == np.arange(4)
    return np.hstack([food, danger, heading], dtype=np.float32)


class Player(Network):
    """The network as a policy, which turns one observation into an action."""

    def __call__(self, observation: Bytes) -> int:
        return 1 + int(self.choose(features(observation))[0])


class Trainer:
    def __init__(self, seed: int) -> None:
        self.network = Player(INPUTS, MOVES, seed)
        self.envs = gymnasium.make_vec(
            "baldosa/Snake-v0", ENVS, level=LEVEL, window=WINDOW, shaping=SHAPING
        )
        self.inputs = features(self.envs.reset(seed=seed)[0])
        self.is_restarting = np.zeros(ENVS, bool)

    def update(self, rate: float) -> None:
        steps = []
        for _ in range(HORIZON):
            moves = self.network.choose(self.inputs)
            observations, _, terminated, truncated, info = self.envs.step(moves + 1)
            steps.append((self.inputs, moves, info["shaping"], terminated, self.is_restarting))
            self.inputs, self.is_restarting = features(observations), terminated | truncated
        inputs, moves, returns, terminated, restarted = map(np.array, zip(*steps, strict=True))
        ahead = self.network.forward(self.inputs)[2]
        for step in reversed(range(HORIZON)):
            returns[step] += DISCOUNT * ahead * ~terminated[step]
            ahead = returns[step].copy()
            # The step after an episode ends only resets the game, so it belongs to neither episode.
            ahead[restarted[step]] = self.network.forward(inputs[step, restarted[step]])[2]
        real = ~restarted
        self.network.learn(inputs[real], moves[real], returns[real].astype(np.float32), rate)


def judge(policy: Player | str) -> tuple[float, float]:
    """The mean score and the share of wins, on 100 seeds that training does not begin from."""
    episodes = baldosa.evaluate(policy, "snake", level=LEVEL, window=WINDOW, seed=1_000_000)
    return mean(episode.score for episode in episodes), mean(episode.won for episode in episodes)


def chart(curve: Sequence[tuple[int, float]], marks: dict[str, float]) -> str:
    top = 1.1 * max(*marks.values(), *(score for _, score in curve))

    def y(score: float) -> float:
        return round(250 - 230 * score / top, 1)

    line = " ".join(f"{50 + 480 * steps / curve[-1][0]:.1f},{y(score)}" for steps, score in curve)
    levels = "".join(
        f'<path d="M50 {y(score)}H530" stroke="#888" stroke-dasharray="5 4"/>'
        f'<text x="536" y="{y(score) + 4}">{name}: {score:.0f}</text>'
        for name, score in marks.items()
    )
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 290" font-family="sans-serif" '
        'font-size="13"><rect width="640" height="290" fill="#fff"/>'
        f'<path d="M50 20V250H530" fill="none" stroke="#333"/>{levels}'
        f'<polyline points="{line}" fill="none" stroke="#1a7f37" stroke-width="2.5"/>'
        f'<text x="8" y="14">Mean score; the learner ends at {curve[-1][1]:.0f}</text>'
        '<text x="46" y="268">0</text><text x="530" y="268" text-anchor="end">'
        f"{curve[-1][0] / 1e6:.1f} million steps</text></svg>\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--updates", type=int, default=1600, help=f"of {ENVS * HORIZON} steps each")
    parser.add_argument("--points", type=int, default=16, help="on the curve, after the first")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--chart", type=Path, default=Path("learning.svg"), metavar="FILE")
    args = parser.parse_args()
    if not 1 <= args.points <= args.updates:
        parser.error("--points must be from 1 to --updates")

    began, trainer, curve, done = time.perf_counter(), Trainer(args.seed), [], 0
    for point in range(args.points + 1):
        while done < args.updates * point // args.points:
            trainer.update(RATE * (1 - done / args.updates))
            done += 1
        steps, (score, wins) = done * ENVS * HORIZON, judge(trainer.network)
        curve.append((steps, score))
        seconds = time.perf_counter() - began
        print(f"{steps:>12,} steps {seconds:4.0f} s  score {score:5.0f}  won {wins:4.0%}")
    marks = {bot: judge(bot)[0] for bot in ("random", "planner")}
    print(", ".join(f"{bot} scores {score:.0f}" for bot, score in marks.items()))
    args.chart.write_text(chart(curve, marks))


if __name__ == "__main__":
    main()
