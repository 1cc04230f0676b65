"""Runs the workers of `peers.py`, each in a fresh process, and prints tables."""

import json
import os
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

WORKERS = Path(__file__).resolve().parent / "workers"
WORKER_ENVIRONMENT = {
    "JAX_PLATFORMS": "cpu",
    "XLA_FLAGS": "--xla_cpu_multi_thread_eigen=false intra_op_parallelism_threads=1",
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "DO_NOT_TRACK": "1",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "HF_HUB_OFFLINE": "1",
    "WANDB_MODE": "disabled",
    "WANDB_ERROR_REPORTING": "false",
}

Figures = dict[str, float]


class Failure(Exception):
    """A command failed or hung."""


def run(
    command: Sequence[str | Path],
    cwd: Path,
    env: dict[str, str] | None = None,
    timeout: float = 1800,
) -> str:
    shown = " ".join(map(str, command))
    try:
        done = subprocess.run(
            command,
            cwd=cwd,
            env=os.environ | (env or {}),
            timeout=timeout,
            capture_output=True,
            text=True,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise Failure(f"{shown}: {error}") from error
    if done.returncode:
        raise Failure(f"{shown} ended with status {done.returncode}:\n{done.stderr[-3000:]}")
    return done.stdout


@dataclass(frozen=True)
class Bench:
    """Runs workers, each in a fresh process."""

    cache: Path
    rounds: int
    seconds: float

    def work(self, python: str | Path, worker: str, arguments: str, *paths: Path) -> Figures:
        command = [python, WORKERS / worker, str(self.seconds), *arguments.split(), *paths]
        output = run(command, self.cache, WORKER_ENVIRONMENT, timeout=300 + 10 * self.seconds)
        figures: Figures = json.loads(output.splitlines()[-1])
        return figures

    def ours(self, arguments: str) -> Figures:
        return self.work(sys.executable, "ours.py", arguments)

    def repeat(self, arguments: str) -> list[Figures]:
        return [self.ours(arguments) for _ in range(self.rounds)]

    def against(self, top: str, bottom: str) -> tuple[float, str]:
        """Run two workloads alternately; return the ratio of their speeds, and a table's cell."""
        pairs = [(self.ours(top), self.ours(bottom)) for _ in range(self.rounds)]
        tops, bottoms = zip(*pairs, strict=True)
        times = ratio(tops, bottoms)
        return times, f"{times:.2f}× ({speed(tops)} against {speed(bottoms)})"


def speed(runs: Sequence[Figures]) -> str:
    steps = median(figures["steps_per_second"] for figures in runs)
    return f"{steps / 1e6:.2f} M" if steps >= 1e6 else f"{steps / 1e3:.3g} k"


def observed(runs: Sequence[Figures]) -> str:
    return f"{runs[0]['observation_bytes']:,.0f}"


def ratio(tops: Sequence[Figures], bottoms: Sequence[Figures]) -> float:
    pairs = zip(tops, bottoms, strict=True)
    return median(top["steps_per_second"] / bottom["steps_per_second"] for top, bottom in pairs)


def line(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def table(caption: str, *columns: str) -> None:
    print(f"\n{caption}\n")
    line(*columns)
    line(*["---"] * len(columns))
