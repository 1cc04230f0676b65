"""The `-v0` environments give, bit for bit, what release 0.1.0 gave on its own level files."""

import hashlib
import random
from pathlib import Path

import baldosa
import numpy as np
import pytest

LEVELS = Path(__file__).parents[2] / "crates/cli/tests/releases/0.1.0/levels"


def digest(game, pattern):
    """Of all that random play returns, with each size of crew and each field of view."""
    seen, choices = hashlib.sha256(), random.Random(0)
    for number, path in enumerate(sorted(LEVELS.glob(pattern))):
        seats = {"players": 2 + number % 3} if game == "workshop" else {}
        for window in (None, 9):
            envs = baldosa.parallel_vector_env(game, 4, level=path, window=window, **seats)
            seen.update(envs.reset(seed=number)[0])
            shape, count = envs.action_space.shape, len(envs.action_names)
            for _ in range(600):
                actions = [int(count * choices.random()) for _ in range(np.prod(shape))]
                for array in envs.step(np.reshape(actions, shape))[:4]:
                    seen.update(array)
    return seen.hexdigest()[:16]


@pytest.mark.parametrize(
    ("game", "pattern", "released"),
    [
        ("snake", "nivel5.txt", "9785a9c836b165d0"),
        ("vacuum", "house.txt", "0d00def67016729c"),
        ("workshop", "*.toml", "aec9a6bd0a405e73"),
    ],
)
def test_observations_and_rewards_are_those_of_the_release(game, pattern, released):
    assert digest(game, pattern) == released
