"""Vector environments, compared with single ones."""

import copy

import baldosa
import gymnasium
import numpy as np
import pytest

CASES = [
    ("Snake", {"window": 11, "shaping": {"approach": 0.5}}),
    ("Snake", {"level": 5}),
    ("Vacuum", {"level": "random", "battery": 30, "cat": 5}),
    ("Vacuum", {"max_episode_steps": 17}),
    ("Workshop", {"level": 9, "window": 5, "max_episode_steps": 100}),
]


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize(("name", "options"), CASES)
def test_it_matches_single_environments_step_for_step(name, options, threads):
    native = gymnasium.make_vec(f"baldosa/{name}-v0", 7, threads=threads, **options)
    singles = gymnasium.make_vec(f"baldosa/{name}-v0", 7, "sync", **options)
    assert isinstance(native, baldosa.VectorEnv)
    assert native.observation_space == singles.observation_space
    assert native.action_space == singles.action_space
    np.testing.assert_equal(native.reset(seed=5)[0], singles.reset(seed=5)[0])
    native.action_space.seed(0)
    ends = 0
    for _ in range(250):
        actions = native.action_space.sample()
        (*ours, info), (*theirs, their_info) = native.step(actions), singles.step(actions)
        np.testing.assert_equal(ours, theirs)
        for key in their_info.keys() & {"score", "won", "shaping"}:
            np.testing.assert_equal(info[key], their_info[key])
        ends += (ours[2] | ours[3]).sum()
    assert ends >= 7
    np.testing.assert_equal(native.reset()[0], singles.reset()[0])


@pytest.mark.parametrize("level", [5, 27])
def test_all_seats_match_the_parallel_environment(level):
    options = {"level": level, "players": 3, "window": 9}
    native = baldosa.parallel_vector_env("workshop", 2, threads=2, **options)
    single = baldosa.parallel_env("workshop", **options)
    native.reset(seed=3), single.reset(seed=4)
    while single.agents:
        actions = native.bot_actions()
        observations, rewards, terminated, _, info = native.step(actions)
        seen, paid, ended, _, _ = single.step(dict(zip(single.agents, actions[1], strict=True)))
        np.testing.assert_equal(observations[1], list(seen.values()))
        assert (rewards[1], terminated[1]) == (paid["player_2"], ended["player_2"])
    assert info["won"][1] and observations in native.observation_space


def test_arrays_are_new_on_each_step_unless_told_otherwise():
    for is_copied in (True, False):
        env = baldosa.VectorEnv("snake", 2, copy=is_copied)
        env.reset(seed=0)
        first, second = env.step([0, 0]), env.step(np.zeros(4, np.uint8)[::2])
        assert [np.shares_memory(a, b) for a, b in zip(first[:4], second, strict=False)] == [
            not is_copied
        ] * 4


@pytest.mark.parametrize("is_copied", [True, False])
def test_each_mask_in_an_info_is_writable_and_its_own(is_copied):
    env = baldosa.VectorEnv("snake", 2, copy=is_copied, shaping={"meal": 1})
    infos = [env.reset(seed=0)[1], env.step([0, 0])[4], env.step([0, 0])[4]]
    masks = [mask for info in infos for key, mask in info.items() if key.startswith("_")]
    assert len(masks) == 7
    for mask in masks:
        assert mask.tolist() == [True, True]
        mask[0] = False


def test_an_invalid_action_steps_no_environment():
    env, twin = (baldosa.VectorEnv("snake", 3) for _ in range(2))
    env.reset(seed=0), twin.reset(seed=0)
    for actions, error, words in [
        ([0, 0, 99], ValueError, "action 99 of environment 2 is not one of 0 to 4"),
        ([0, -(2**63), 0], ValueError, "environment 1"),
        ([0, 0], ValueError, r"shape \(3,\), not \(2,\)"),
        ([[0], [0], [0]], ValueError, "shape"),
        ([0.0, 1.0, 2.0], TypeError, "integers"),
    ]:
        with pytest.raises(error, match=words):
            env.step(actions)
    np.testing.assert_equal(env.step([1, 2, 3]), twin.step([1, 2, 3]))


def test_a_recording_environment_can_be_copied_and_saves_replays(command, tmp_path):
    env = baldosa.VectorEnv("snake", 4, record=True, max_episode_steps=9)
    env.reset(seed=[1, 2, None, 4])
    for _ in range(15):
        env.step(env.bot_actions("random"))
    twin = copy.deepcopy(env)
    for _ in range(15):
        np.testing.assert_equal(env.step([1, 2, 3, 4]), twin.step([1, 2, 3, 4]))
    env.save_replay(tmp_path / "third.json", 2)
    assert "verified" in command("replay", "--verify", tmp_path / "third.json")

    plain = baldosa.VectorEnv("snake", 4)
    plain.reset()
    with pytest.raises(RuntimeError, match="record=True"):
        copy.deepcopy(plain)


def test_gymnasiums_statistics_see_the_score():
    env = gymnasium.wrappers.vector.RecordEpisodeStatistics(baldosa.VectorEnv("snake", 2))
    info = env.reset(seed=0)[1]
    while "episode" not in info:
        *_, ended, _, info = env.step(env.unwrapped.bot_actions())
    assert info["episode"]["r"][ended][0] == info["score"][ended][0] > 0
