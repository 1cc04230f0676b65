"""PettingZoo's own tests."""

import pickle

import baldosa
import numpy as np
import pytest
from pettingzoo.test import parallel_api_test, parallel_seed_test


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "options", [{"level": 5, "players": 2}, {"level": 26, "players": 4, "window": 7}]
)
def test_pettingzoo_accepts_it(options):
    parallel_api_test(baldosa.parallel_env("workshop", **options), num_cycles=400)
    parallel_seed_test(lambda: baldosa.parallel_env("workshop", **options))


def test_it_pickles_and_requires_an_action_for_each_agent():
    env = baldosa.parallel_env("workshop", level=9, max_cycles=21)
    env.reset(seed=1)
    for _ in range(20):
        env.step(env.bot_actions())
    twin, actions = pickle.loads(pickle.dumps(env)), env.bot_actions()
    with pytest.raises(ValueError, match="player_1"):
        env.step({"player_0": 0})
    np.testing.assert_equal(env.step(actions), twin.step(actions))
    assert env.agents == twin.agents == []
