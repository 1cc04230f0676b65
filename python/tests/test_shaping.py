"""Version 1's shaping cannot be gamed."""

import baldosa
import numpy as np
import pytest

TERMS = [
    *((game, "approach") for game in ("snake", "vacuum", "workshop")),
    *(("workshop", term) for term in ("carry", "place")),
]


@pytest.mark.parametrize("gamma", [1, 0.99])
@pytest.mark.parametrize(("game", "term"), TERMS)
def test_a_whole_episode_earns_the_same_shaping_whatever_is_played(game, term, gamma):
    level = baldosa.suite(game, 4, "test")[0]
    options = {"level": level, "window": 3, "shaping": {term: 1}, "gamma": gamma}
    options |= {"battery": 60} if game == "vacuum" else {}
    envs, random = (
        baldosa.parallel_vector_env(game, 6, version=1, **options),
        np.random.default_rng(0),
    )
    envs.reset(seed=[7] * 6)
    sloppiness = np.linspace(0, 1, 6)[:, None]
    totals, sizes, is_playing, discount = np.zeros(6), np.zeros(6), np.ones(6, bool), 1
    score = np.zeros(6)
    while is_playing.any():
        advice = envs.bot_actions("crew" if game == "workshop" else "random")
        slips = random.integers(len(envs.action_names), size=advice.shape)
        actions = np.where(random.random(advice.shape) < sloppiness, slips, advice)
        _, rewards, terminated, _, info = envs.step(actions)
        np.testing.assert_allclose(
            (rewards - info["shaping"] + score - info["score"]) * is_playing, 0, atol=1e-9
        )
        totals += discount * info["shaping"] * is_playing
        sizes += abs(info["shaping"]) * is_playing
        is_playing, discount, score = is_playing & ~terminated, discount * gamma, info["score"]
    np.testing.assert_allclose(totals, totals[0], atol=1e-9)
    assert sizes.max() > abs(totals[0])


@pytest.mark.parametrize("term", ["approach", "carry", "place"])
def test_no_loop_of_actions_gains(term):
    """A loop is any stretch of play that ends on a board like the one that it began on."""
    level = baldosa.suite("workshop", 2, "test")[0]
    env = baldosa.Env("workshop", version=1, level=level, mate="idle", shaping={term: 1})
    planes = [name not in ("time", "time-low", "priority", "call") for name in env.plane_names]
    random, loops_that_paid_on_the_way = np.random.default_rng(0), 0
    for seed in range(20):
        observation, info = env.reset(seed=seed)
        earned, payments, first_seen, has_ended = 0, 0, {}, False
        while not has_ended:
            then = first_seen.setdefault(observation[planes].tobytes(), (earned, payments))
            assert earned == then[0]
            loops_that_paid_on_the_way += payments > then[1]
            action = (
                env.bot_action() if random.random() < 0.6 else random.choice([1, 2, 3, 4, 5, 5])
            )
            observation, _, has_ended, _, info = env.step(action)
            earned, payments = earned + info["shaping"], payments + (info["shaping"] != 0)
    assert loops_that_paid_on_the_way > 5
