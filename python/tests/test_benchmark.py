"""The benchmark's protocol and its reports."""

import json
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from xml.etree import ElementTree

import baldosa
import numpy as np
import pytest
from baldosa._benchmark.games import Games, Pairing
from baldosa._benchmark.results import summarise


class Walker:
    """Follows the ways in the vector, and sometimes slips."""

    def reset(self, seed):
        self.random = np.random.default_rng(seed)

    def __call__(self, observation, action_mask):
        ways = observation["vector"][:4] + observation["vector"][5:9]
        if self.random.random() < 0.05:
            return self.random.choice(np.flatnonzero(action_mask))
        return 1 + ways.argmax() if ways.any() else 5


class Batched:
    batched = True

    def __call__(self, observations):
        return np.zeros(len(observations), int)


def test_the_reference_scores_as_itself_in_every_group():
    result = baldosa.benchmark("crew", tiers=3, episodes=4)
    groups = [(row["levels"], row["partners"], row["games"]) for row in result.summary]
    sizes = [("self", 4), ("seen", 20), ("unseen", 16)]
    assert groups == [(levels, *size) for levels in ("seen", "unseen") for size in sizes]
    for row in result.summary + result.by_partner:
        assert (row["relative_score_interval"], row["wins"]) == ([1, 1], row["reference_wins"])
    assert json.loads(result.to_json())["summary"] == result.summary
    assert str(result).splitlines()[1].split()[:4] == ["3", "seen", "self", "4"]


def test_a_policy_gets_the_same_results_on_any_executor():
    options = {"tiers": [1], "episodes": 2, "window": 3, "others": {"<twin>": Walker()}}
    here = baldosa.benchmark(Walker(), **options)
    assert here.summary[0]["wins"] > 0
    for kind in (ThreadPoolExecutor, ProcessPoolExecutor):
        with kind(2) as executor:
            assert baldosa.benchmark(Walker(), executor=executor, **options) == here


def test_a_batched_policy_that_waits_does_as_the_idle_bot(tmp_path):
    options = {"tiers": [1, 3], "episodes": 2, "others": {"a<b": Batched()}}
    result = baldosa.benchmark(Batched(), **options)
    assert result == baldosa.benchmark("idle", **options)
    assert all(row["wins"] == row["idle_wins"] for row in result.by_partner)
    assert {row["tier"] for row in result.summary if row["wins"]} == {1}
    result.plot(tmp_path / "plot.svg")
    words = set(ElementTree.parse(tmp_path / "plot.svg").getroot().itertext())
    assert {"a<b", "napper", "unseen partners", "tier 3, unseen levels", "0"} <= words


def test_a_game_for_one_has_no_partners():
    result = baldosa.benchmark("greedy", "snake", tiers=1, episodes=3)
    assert [row["partners"] for row in result.summary] == ["self", "self"]
    assert result.protocol["reference"] == "planner"


def test_an_interval_counts_levels_and_not_games():
    won = np.arange(100) < 50
    games = Games(np.arange(100), won, won * 10, np.ones(100), np.full(100, 20), np.zeros(100))
    pairings = [Pairing(1, "seen", "seen", name) for name in "abcd"]
    [row] = summarise({}, pairings, [games] * 4).summary
    assert (row["games"], row["wins"], row["relative_score"]) == (400, 0.5, 0.25)
    assert row["wins_interval"] == pytest.approx([0.4, 0.6], abs=0.015)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"tier": 1}, "it has tiers"),
        ({"tiers": []}, "at least one"),
        ({"tiers": [0]}, "from 1 to 5"),
        ({"others": {"slow": "crew"}}, "no partner has"),
        ({"policy": 3}, "callable or a bot's name"),
        ({"policy": "cre"}, "crew"),
    ],
)
def test_a_bad_argument_names_the_right_ones(options, words):
    with pytest.raises((TypeError, ValueError), match=words):
        baldosa.benchmark(**{"policy": "crew", "episodes": 1} | options)
