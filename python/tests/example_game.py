"""Rules versions and per-seat results. It needs a package that was built with the example game."""

import pickle

import baldosa
import gymnasium
import numpy as np
import pytest
from pettingzoo.test import parallel_api_test


def score(env):
    env.reset(seed=1)
    while True:
        _, _, terminated, _, info = env.step(env.unwrapped.bot_action())
        if terminated:
            return info["score"]


def test_rules_1_is_the_default_even_when_there_is_a_later_version():
    assert score(gymnasium.make("baldosa/Coins-v0")) == score(baldosa.Env("coins")) == 120
    assert "baldosa/Coins-v1" not in gymnasium.registry


def test_rules_picks_a_version():
    env = gymnasium.make("baldosa/Coins-v0", rules=2)
    assert score(env) == score(pickle.loads(pickle.dumps(env))) == 130
    assert baldosa.evaluate("nearest", "coins", episodes=1, rules=2)[0].score == 130
    with pytest.raises(ValueError, match="1, 2"):
        baldosa.Env("coins", rules=3)


def test_each_agent_has_its_own_reward_and_outcome():
    env = baldosa.parallel_env("coins", players=2)
    parallel_api_test(env)
    env.reset(seed=1)
    totals = np.zeros(2)
    while env.agents:
        _, rewards, _, _, infos = env.step(env.bot_actions() | {"player_0": 0})
        totals += list(rewards.values())
    assert totals.tolist() == [0, 120]
    assert [info["outcome"] for info in infos.values()] == ["beaten", "rich"]


def test_vector_rewards_have_an_axis_for_the_seats():
    envs = baldosa.parallel_vector_env("coins", 3, players=2)
    envs.reset(seed=[1, 1, 1])
    totals, terminated = np.zeros((3, 2)), np.zeros((3, 2), bool)
    while not terminated.all():
        _, rewards, terminated, _, _ = envs.step(envs.bot_actions() * [0, 1])
        totals += rewards
    assert totals.tolist() == [[0, 120]] * 3
