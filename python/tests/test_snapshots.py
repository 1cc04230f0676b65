"""`snapshot` and `restore`."""

import copy
import pickle

import baldosa
import numpy as np
import pytest

OPTIONS = [
    ("snake", {"level": 3, "shaping": {"approach": 1}}),
    ("vacuum", {"level": "random"}),
    ("vacuum-puzzle", {"level": [1, 2, 3]}),
    ("workshop", {"level": 22}),
    ("workshop", {"level": 27, "mate": "novice", "players": 3}),
]


def play(env, actions):
    """What each step returns, until the episode ends."""
    steps = []
    for action in actions:
        observation, *rest = env.step(action)
        steps.append((observation.tobytes(), *rest))
        if rest[1]:
            break
    return steps


@pytest.mark.parametrize(("game", "options"), OPTIONS)
def test_a_restored_episode_goes_on_as_the_original_did(game, options, tmp_path, command):
    env, other = baldosa.Env(game, **options), baldosa.Env(game, **options)
    env.reset(seed=4)
    other.reset(seed=9)
    for _ in range(30 if game == "workshop" else 3):
        observation = env.step(env.bot_action())[0]
    snapshot, actions = env.snapshot(), np.random.default_rng(0).integers(5, size=150)
    original = play(env, actions)
    next_seed = env.reset()[1]
    for restored in (env, other, other):
        np.testing.assert_array_equal(restored.restore(snapshot), observation)
        assert play(copy.deepcopy(restored), actions) == play(restored, actions) == original
        restored.save_replay(tmp_path / "game.json")
        command("replay", "--verify", tmp_path / "game.json")
        assert restored.reset()[1] == next_seed


def test_one_snapshot_fills_a_batch_for_rollouts():
    env, envs = (
        baldosa.Env("workshop", level=5),
        baldosa.VectorEnv("workshop", 5, level=5, threads=2, record=True),
    )
    env.reset(seed=1)
    envs.reset(seed=10)
    play(env, [4] * 20)
    snapshot = env.snapshot()
    for index in range(5):
        envs.restore(snapshot, index)
    observations = envs.step(np.arange(5))[0]
    for action in range(5):
        env.restore(snapshot)
        np.testing.assert_array_equal(env.step(action)[0], observations[action])
        np.testing.assert_array_equal(env.restore(envs.snapshot(action)), observations[action])


def test_a_parallel_environment_gets_back_its_agents_and_its_count_of_steps():
    env = baldosa.parallel_env("workshop", max_cycles=3)
    env.reset(seed=0)
    waits = dict.fromkeys(env.agents, 0)
    env.step(waits)
    early = env.snapshot()
    for _ in range(2):
        assert list(env.restore(early)) == env.agents == ["player_0", "player_1"]
        assert [env.step(waits)[3]["player_0"] for _ in range(2)] == [False, True]
    assert env.restore(env.snapshot()) == {} and env.agents == []


def test_the_step_limit_is_that_of_the_environment_that_restores():
    short, long = (baldosa.VectorEnv("workshop", 1, max_episode_steps=most) for most in (2, 4))
    short.reset(seed=0), long.reset(seed=0)
    assert [short.step([0])[3][0] for _ in range(2)] == [False, True]
    long.restore(short.snapshot(0), 0)
    assert [long.step([0])[3][0] for _ in range(2)] == [False, True]


def test_an_environment_that_records_refuses_a_snapshot_with_no_record():
    env, envs = baldosa.Env("snake"), baldosa.VectorEnv("snake", 1)
    env.reset(), envs.reset()
    with pytest.raises(ValueError, match="record=True"):
        env.restore(envs.snapshot(0))


def test_misuse_is_refused():
    env = baldosa.Env("workshop")
    with pytest.raises(RuntimeError, match="reset"):
        env.snapshot()
    env.reset()
    snapshot = env.snapshot()
    others = [
        ("snake", {}),
        *(("workshop", one) for one in ({"level": 2}, {"players": 3}, {"mate": "idle"})),
    ]
    for game, options in others:
        other = baldosa.Env(game, **options)
        other.reset()
        with pytest.raises(ValueError, match="another game, level"):
            other.restore(snapshot)
    with pytest.raises(TypeError, match="what snapshot"):
        env.restore(None)
    with pytest.raises(TypeError, match="pickle the environment"):
        pickle.dumps(snapshot)
