"""Snake, a robot vacuum and a co-op workshop, as Gymnasium and PettingZoo environments.

Importing this registers `baldosa/Snake-v0`, `baldosa/Vacuum-v0`, `baldosa/VacuumPuzzle-v0` and
`baldosa/Workshop-v0`.
"""

from baldosa._engine import Snapshot
from baldosa._env import Env
from baldosa._evaluation import Episode, evaluate
from baldosa._levels import Level, levels
from baldosa._native import VERSION
from baldosa._parallel import ParallelEnv, parallel_env
from baldosa._registry import register_all
from baldosa._vector import VectorEnv, parallel_vector_env

__all__ = [
    "Env",
    "Episode",
    "Level",
    "ParallelEnv",
    "Snapshot",
    "VectorEnv",
    "evaluate",
    "levels",
    "parallel_env",
    "parallel_vector_env",
]
__version__ = VERSION

register_all()
