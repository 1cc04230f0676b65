"""Which games the copies of each kind of environment play."""

import copy
import multiprocessing
import pickle

import baldosa
import gymnasium
import numpy as np
import pytest

MAKERS = {
    "single": lambda: baldosa.Env("snake"),
    "vector": lambda: baldosa.VectorEnv("snake", 2, record=True),
    "parallel": lambda: baldosa.parallel_env("workshop"),
    "parallel-vector": lambda: baldosa.parallel_vector_env("workshop", 2, record=True),
}
CLONES = {
    "copy": copy.copy,
    "deepcopy": copy.deepcopy,
    "pickle": lambda env: pickle.loads(pickle.dumps(env)),
}
each_kind = pytest.mark.parametrize("make", MAKERS.values(), ids=MAKERS)
each_clone = pytest.mark.parametrize("clone", CLONES.values(), ids=CLONES)


def reset(env, seed=None):
    """Resets any kind of environment, and returns the seeds of its games."""
    info = env.reset(seed=seed)[1]
    return tuple(np.ravel(info.get("player_0", info)["seed"]).tolist())


@each_kind
@each_clone
@pytest.mark.parametrize("earlier_resets", [0, 1, 2])
def test_copies_of_an_unseeded_environment_play_different_games(make, clone, earlier_resets):
    env = make()
    # Wrappers read this property, which makes a generator that the copies then inherit.
    getattr(env, "np_random", None)
    for _ in range(earlier_resets):
        reset(env)
    twin = clone(env)
    seeds = [seed for each in [env, twin, clone(twin), clone(twin)] for seed in reset(each)]
    assert len(set(seeds)) == len(seeds)


@each_kind
@each_clone
def test_a_copy_of_a_seeded_environment_continues_its_series(make, clone):
    env = make()
    reset(env), reset(env, 3), reset(env)
    twin = clone(env)
    assert [reset(twin), reset(twin)] == [reset(env), reset(env)]


@each_clone
def test_a_copy_finishes_its_episode_and_its_first_new_seed_repeats_its_series(clone):
    env = baldosa.Env("vacuum", cat=2)
    reset(env)
    twin = clone(env)
    for action in range(9):
        np.testing.assert_equal(env.step(action), twin.step(action))
    reset(env, *reset(twin))
    assert reset(env) == reset(twin)


def test_each_environment_of_a_batch_is_seeded_or_not_by_itself():
    env = MAKERS["vector"]()
    reset(env, [7, None])
    theirs, ours = reset(copy.deepcopy(env)), reset(env)
    assert theirs[0] == ours[0] and theirs[1] != ours[1]


@pytest.mark.parametrize("kind", ["single", "vector"])
def test_an_assigned_generator_counts_as_a_seed(kind):
    env = MAKERS[kind]()
    env.np_random = np.random.default_rng(5)
    assert reset(env)[0] == np.random.default_rng(5).integers(1 << 53)
    assert reset(copy.deepcopy(env)) == reset(env)


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="needs fork")
def test_forked_copies_of_an_unseeded_environment_play_different_games():
    env = baldosa.Env("snake")
    reset(env)
    forks = gymnasium.vector.AsyncVectorEnv([lambda: env] * 3, context="fork")
    seeds = reset(forks)
    forks.close()
    assert len(set(seeds)) == 3


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*multi-threaded")
def test_a_forked_batch_starts_threads_of_its_own():
    envs, context = baldosa.VectorEnv("snake", 6, threads=3), multiprocessing.get_context("fork")
    envs.reset(seed=0)
    queue = context.Queue()
    child = context.Process(target=lambda: queue.put(envs.step([2] * 6)[0]), daemon=True)
    child.start()
    np.testing.assert_array_equal(queue.get(timeout=60), envs.step([2] * 6)[0])
    child.join()


def test_a_pickle_that_would_not_come_out_the_same_says_so():
    env = baldosa.Env("workshop")
    env.reset(seed=0), env.step(0)
    version, spec, [(seed, history, _)] = env._engine.__getstate__()
    with pytest.raises(ValueError, match="bots or levels differ"):
        env._engine.__setstate__((version, spec, [(seed, history, "another hash")]))
    with pytest.warns(UserWarning, match="mates may have played differently"):
        env._engine.__setstate__((version, spec, [(seed, history)]))
