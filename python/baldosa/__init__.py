"""Snakes, a robot vacuum and a co-op workshop, as Gymnasium and PettingZoo environments.

Importing this registers `baldosa/Snake-v1`, `baldosa/SnakeVersus-v1`, `baldosa/Vacuum-v1` and
`baldosa/Workshop-v1`, their `-v0` ids, and `baldosa/VacuumPuzzle-v0`.
"""

from baldosa._benchmark import Benchmark, benchmark
from baldosa._bot import run_bot
from baldosa._engine import Snapshot
from baldosa._env import Env
from baldosa._evaluation import Episode, evaluate
from baldosa._levels import Level, levels
from baldosa._native import VERSION
from baldosa._parallel import ParallelEnv, parallel_env
from baldosa._partners import partners
from baldosa._registry import register_all
from baldosa._replays import Step, export_minari, load_replay
from baldosa._suite import suite
from baldosa._vector import VectorEnv, parallel_vector_env

__all__ = [
    "Benchmark",
    "Env",
    "Episode",
    "Level",
    "ParallelEnv",
    "Snapshot",
    "Step",
    "VectorEnv",
    "benchmark",
    "evaluate",
    "export_minari",
    "levels",
    "load_replay",
    "parallel_env",
    "parallel_vector_env",
    "partners",
    "run_bot",
    "suite",
]
__version__ = VERSION

register_all()
