"""Lists of levels, and pools of generated ones."""

import pickle

import baldosa
import numpy as np
import pytest

GAMES = ["snake", "vacuum", "vacuum-puzzle", "workshop"]


def play(env, steps, seed=0):
    """Plays random actions, and returns every observation and reward."""
    env.action_space.seed(seed)
    seen = [env.reset(seed=seed)[0]]
    for _ in range(steps):
        seen += env.step(env.action_space.sample())[:2]
    return [array.tobytes() for array in seen]


@pytest.mark.parametrize("game", GAMES)
def test_a_pool_is_the_start_of_a_series_that_its_seed_decides(game):
    pool = baldosa.levels(game, difficulty=2, count=12, seed=5)
    assert baldosa.levels(game, difficulty=2, count=7, seed=5) == pool[:7]
    others = baldosa.levels(game, difficulty=2, count=12, seed=6)
    assert len({level.text for level in pool + others}) == 24


@pytest.mark.parametrize("game", GAMES)
def test_the_command_writes_the_same_pool(game, command, tmp_path):
    command("generate", game, "--count", 11, "--seed", 3, "--out", tmp_path)
    pool = baldosa.levels(game, count=11, seed=3)
    assert [(tmp_path / level.name).read_text("utf-8") for level in pool] == [
        level.text for level in pool
    ]
    envs = [baldosa.VectorEnv(game, 11, level=level) for level in (pool, tmp_path)]
    assert play(envs[0], 5) == play(envs[1], 5)


def test_a_proved_pool_is_won():
    pool = baldosa.levels("workshop", difficulty=1, count=3, prove=True)
    assert all("[stars]" in level.text for level in pool)
    assert all(one.won for one in baldosa.evaluate("crew", "workshop", level=pool, episodes=3))


def test_a_list_mixes_every_kind_of_level_and_the_seed_picks_one(tmp_path):
    [made] = baldosa.levels("vacuum", count=1)
    (tmp_path / "room.txt").write_text(made.text)
    items = [1, "random", made, tmp_path / "room.txt", "flat"]
    mixed = baldosa.Env("vacuum", level=items, window=9)
    for seed in range(10):
        alone = baldosa.Env("vacuum", level=items[seed % 5], window=9)
        np.testing.assert_array_equal(mixed.reset(seed=seed)[0], alone.reset(seed=seed)[0])
        copied = pickle.loads(pickle.dumps(mixed))
        np.testing.assert_array_equal(copied.step(2)[0], alone.step(2)[0])


@pytest.mark.parametrize("game", ["snake", "vacuum", "workshop"])
def test_threads_change_nothing_in_a_pool(game):
    # Above 256 levels, the bots' tables are dropped between episodes.
    levels = baldosa.levels(game, difficulty=1, count=13) * 20
    envs = [
        baldosa.VectorEnv(game, 9, level=levels, threads=threads, max_episode_steps=15)
        for threads in (1, 2, 4)
    ]
    one, *others = (play(env, 50) for env in envs)
    assert others == [one, one]
    advice = [env.bot_actions().tolist() for env in envs]
    assert advice[1:] == [advice[0]] * 2


@pytest.mark.parametrize(
    ("make", "error", "words"),
    [
        (lambda: baldosa.levels("snake", difficulty=6), ValueError, "from 1 to 5"),
        (lambda: baldosa.levels("snake", count=0), ValueError, "count must be from 1"),
        (lambda: baldosa.Level("1", None), TypeError, "must be strings"),
        (lambda: baldosa.levels("chess"), ValueError, "chess"),
        (lambda: baldosa.Env("snake", level=[]), ValueError, "must list from 1"),
        (lambda: baldosa.Env("snake", level=[1, [2]]), TypeError, r"not \[2\]"),
        (lambda: baldosa.Env("snake", level=[1, baldosa.Level("mine", "?")]), ValueError, "mine"),
        (
            lambda: baldosa.Env("snake", level=baldosa.levels("workshop", count=2)),
            ValueError,
            "level-1",
        ),
    ],
)
def test_a_wrong_argument_is_named(make, error, words):
    with pytest.raises(error, match=words):
        make()
