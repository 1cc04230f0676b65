"""What every training run needs: its flags, its environments, and a record of its progress."""

import argparse
import time
from pathlib import Path
from typing import Any

import numpy as np
import torch

import baldosa
from baldosa._benchmark.games import play
from baldosa.baselines._network import Network, Policy, read_network

GAMMA = 0.99
WINDOW = 7
# The points that each step toward the next goal is worth.
APPROACH = {"workshop": 2.0, "snake": 1.0, "vacuum": 1.0}
# How many points a learning curve has, after its first.
TESTS = 20


def flags(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description=description, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add("--game", default="workshop", choices=list(APPROACH), help="the game")
    add("--tier", type=int, default=1, choices=range(1, 6), help="the suite's tier")
    add("--steps", type=positive, default=2_000_000, help="environment steps to train for")
    add("--seed", type=int, default=0, help="the seed of the network and of the games")
    add("--partners", action="store_true", help="train beside the scripted partners, not itself")
    add("--start", type=Path, help="a policy to go on from, such as that of an earlier tier")
    add("--threads", type=positive, default=1, help="threads for PyTorch")
    add("--device", default="cuda" if torch.cuda.is_available() else "cpu", help="for PyTorch")
    add("--out", type=Path, default=Path("agent.pt"), help="the policy; its curve goes beside it")
    return parser


def positive(text: str) -> int:
    """It also reads `2e6`."""
    if not 1 <= float(text) < 2**63:
        raise ValueError(text)
    return int(float(text))


class Run:
    """A network, the environments that it trains in, and its learning curve."""

    def __init__(self, parser: argparse.ArgumentParser, envs: int) -> None:
        self.options = options = parser.parse_args()
        if options.partners and not baldosa.partners(options.game, "train"):
            parser.error(f"{options.game} is a game for one, so it has no --partners")
        if not 0 <= options.seed < 2**32:
            parser.error(f"--seed must be from 0 to {2**32 - 1}")
        if options.out.suffix != ".pt":
            parser.error("--out must end in .pt")
        torch.manual_seed(options.seed)
        torch.set_num_threads(options.threads)
        self.device = torch.device(options.device)
        network = read_network(options.start) if options.start else Network(options.game, WINDOW)
        if network.game != options.game:
            parser.error(f"{options.start} plays {network.game}, so it needs --game {network.game}")
        self.network = network.to(self.device)
        self.envs = self._open(envs, network.window)
        self.observations, self.info = self.envs.reset(seed=options.seed * envs)
        self.steps, self._tests, self._began = 0, 0, time.monotonic()
        self._wins: list[bool] = []
        options.out.parent.mkdir(parents=True, exist_ok=True)
        self._curve = options.out.with_suffix(".csv")
        self._curve.write_text("steps,seconds,train_wins,test_wins\n")

    def _open(self, count: int, window: int) -> Any:
        game, tier = self.options.game, self.options.tier
        options: dict[str, Any] = {
            "version": 1,
            "level": baldosa.suite(game, tier, "train"),
            "window": window,
            "shaping": {"approach": APPROACH[game]},
            "gamma": GAMMA,
            "autoreset_mode": "SameStep",
        }
        if self.options.partners:
            return baldosa.VectorEnv(game, count, mate=baldosa.partners(game, "train"), **options)
        return baldosa.parallel_vector_env(game, count, **options)

    def tensor(self, array: Any) -> torch.Tensor:
        return torch.as_tensor(array, device=self.device)

    def seen(self) -> list[torch.Tensor]:
        """The grid, the vector and the action mask, with a row for each learner of each game."""
        grid, vector = self.observations["grid"], self.observations["vector"]
        arrays = [(grid, 3), (vector, 1), (self.info["action_mask"], 1)]
        return [self.tensor(array.reshape(-1, *array.shape[-axes:])) for array, axes in arrays]

    def step(self, actions: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        """Each learner's reward, and whether their episode has ended."""
        given = actions.cpu().numpy().reshape(self.envs.action_space.shape)
        self.observations, rewards, terminated, truncated, self.info = self.envs.step(given)
        has_ended, learners = terminated | truncated, len(actions) // len(rewards)
        self._wins += self.info["final_info"]["won"][has_ended].tolist()
        self.steps += len(rewards)
        rewards = rewards.astype(np.float32).repeat(learners)
        return self.tensor(rewards), self.tensor(has_ended.repeat(learners))

    @property
    def progress(self) -> float:
        return float(self.steps / self.options.steps)

    def log(self) -> None:
        """From time to time, tests the policy in self-play, adds to the curve, and saves."""
        if self.progress * TESTS < self._tests:
            return
        self._tests = int(self.progress * TESTS) + 1
        network, options = self.network, self.options
        levels = baldosa.suite(options.game, options.tier, "test")
        won, _ = play(Policy(network), None, options.game, levels, 0, {"window": network.window})
        seconds, train = time.monotonic() - self._began, np.mean(self._wins or [False])
        with self._curve.open("a") as curve:
            print(f"{self.steps},{seconds:.0f},{train:.3f},{won.mean():.3f}", file=curve)
        wins = f"wins {train:4.0%} in training, {won.mean():4.0%} on the test levels"
        print(f"{self.steps:>11,} steps {seconds:5.0f} s   {wins}", flush=True)
        self._wins.clear()
        network.save(options.out)
