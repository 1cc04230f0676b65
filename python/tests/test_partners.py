"""The scripted partners, and Python policies as mates."""

import hashlib
import itertools

import baldosa
import numpy as np
import pytest

PARTNERS = baldosa.partners("workshop", "train") + baldosa.partners("workshop", "test")


def play(mate, tier, bot="crew", levels=slice(0, 100, 5), ticks=150):
    """What the mate did in all, and its actions' effect: where it stood on each tick."""
    chosen = baldosa.suite("workshop", tier, "test")[levels]
    options = {"level": chosen, "mate": mate, "version": 1}
    envs = baldosa.VectorEnv("workshop", len(chosen), **options)
    envs.reset(seed=0, options={"level": chosen})
    events, cells = 0, []
    for _ in range(ticks):
        observations, *_, info = envs.step(envs.bot_actions(bot))
        events += info["events"][:, 1].sum(0)
        cells.append(observations[:, envs.plane_names.index("builder")])
    return dict(zip(envs.event_names, events, strict=True)), np.array(cells), observations, envs


def test_there_are_partners_to_train_with_and_others_that_are_held_out():
    assert len(set(PARTNERS)) == len(PARTNERS) == 9
    assert len(baldosa.partners("workshop", "test")) == 4
    assert baldosa.partners("snake", "train") == []


def test_each_partner_has_its_habit():
    alone = {name: play(name, 2, "idle")[0] for name in [*PARTNERS, "mate"]}
    took, placed = ({name: did[key] for name, did in alone.items()} for key in ("took", "placed"))
    assert took["placer"] == took["follower"] == 0
    assert placed["supplier"] == 0 < alone["supplier"]["dropped"]
    assert [name for name in PARTNERS if alone[name]["misplaced"]] == ["sloppy"]
    assert all(0 < placed[name] < 0.8 * placed["loner"] for name in ["slow", "napper", "wood-only"])
    # On these levels the racks and the site are on either side of some water.
    across = {name: play(name, 4, levels=slice(50, 75))[0]["threw"] for name in PARTNERS}
    assert [name for name in PARTNERS if not across[name]] == ["loner"]
    assert (
        play("placer", 1, "supplier")[0]["placed"]
        > 0
        == play("follower", 1, "supplier")[0]["placed"]
    )


def test_the_one_who_wants_wood_places_nothing_else():
    *_, observations, envs = play("wood-only", 1, "idle")
    site, material = (
        observations[:, envs.plane_names.index(it)] for it in ("site", "site-material")
    )
    assert set(material[site == 5]) == {0, 1}


def test_the_blocker_is_in_the_way_and_the_follower_stays_near():
    def mean_gap(name):
        builders = play(name, 1, "slow")[1]
        me, mate = (np.argwhere(builders == seat)[:, 2:] for seat in (1, 2))
        return abs(me - mate).sum(1).mean()

    assert max(mean_gap("blocker"), mean_gap("follower")) < mean_gap("loner")


def test_no_two_partners_play_alike_and_none_changes_unnoticed():
    walks = [play(name, 4, ticks=80)[1] for name in PARTNERS]
    assert not any(np.array_equal(*pair) for pair in itertools.combinations(walks, 2))
    # Published results depend on this. If it must change, measure the baselines again.
    assert hashlib.sha256(np.array(walks)).hexdigest()[:16] == "68edb0fbcfaa6cf8"


def test_a_list_of_mates_is_drawn_from_by_the_seed_and_a_policy_gets_its_seats_in_one_batch():
    batches = []

    def caller(observations, action_mask):
        batches.append(len(observations))
        assert action_mask.shape == (len(observations), 10)
        return np.full(len(observations), 9)

    envs = baldosa.VectorEnv("workshop", 12, version=1, players=3, mate=["idle", caller])
    mates = envs.reset(seed=0)[1]["mate"]
    calls = envs.step([0] * 12)[4]["events"][..., envs.event_names.index("called")]
    assert set(mates) == {"idle", "policy-1"}
    assert calls.tolist() == [[0, 0, 0] if mate == "idle" else [0, 1, 1] for mate in mates]
    assert batches == [calls.sum()]
    assert list(envs.reset(seed=0)[1]["mate"]) == list(mates)


def test_a_mate_sees_what_a_learner_in_its_seat_would_and_is_told_when_an_episode_starts():
    seen = []

    def mate(observations, episode_start):
        seen.append((observations["vector"][0], episode_start[0]))
        return [3]

    options = {"version": 1, "window": 5, "max_episode_steps": 2}
    envs, both = baldosa.VectorEnv("workshop", 1, mate=mate, **options), []
    twin = baldosa.parallel_vector_env("workshop", 1, **options)
    envs.reset(seed=3)
    both.append(twin.reset(seed=3)[0])
    for _ in range(4):
        envs.step([1])
        both.append(twin.step([[1, 3]])[0])
    assert [start for _, start in seen] == [True, False, False, True]
    assert all(np.array_equal(a, b["vector"][0, 1]) for (a, _), b in zip(seen, both, strict=False))


def test_a_reset_seeds_a_python_mate_so_that_an_episode_repeats():
    class Wanderer:
        def reset(self, seed):
            self.random = np.random.default_rng(seed)

        def __call__(self, observations):
            return self.random.integers(5, size=len(observations))

    env, ends = baldosa.Env("workshop", version=1, mate=Wanderer()), []
    for _ in range(2):
        env.reset(seed=1)
        ends.append([env.step(0)[0] for _ in range(20)])
    assert np.array_equal(*ends)


@pytest.mark.parametrize("answer", [0, [0.5, 0.5], [1, 2, 3], [0, 99]])
def test_a_mate_that_answers_wrongly_is_told_so(answer):
    envs = baldosa.VectorEnv("workshop", 2, version=1, mate=lambda _: answer)
    envs.reset()
    with pytest.raises(ValueError, match="an integer for each of its 2|99 of environment 1"):
        envs.step([0, 0])
