"""A policy as an external bot, and replays as data."""

import json
import pickle
import shlex
import sys
from pathlib import Path

import baldosa
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

RELEASES = Path(__file__).parents[2] / "crates/cli/tests/releases"
SWAPPED = Path(__file__).parents[2] / "crates/arcade/tests/golden/workshop-1-swapped.json"
BOT = """
import os, pickle, baldosa, numpy as np
seen, random = [], np.random.default_rng(0)
def policy(observation, action_mask, episode_start):
    print("this must not reach Baldosa")
    with open({log!r}, "ab") as log:
        pickle.dump((os.getpid(), episode_start, observation, action_mask), log)
    return random.choice(np.flatnonzero(action_mask[:9]))
baldosa.run_bot(policy, **{options!r})
"""


def run(command, tmp_path, words, options):
    (tmp_path / "bot.py").write_text(BOT.format(log=str(tmp_path / "log"), options=options))
    bot = "exec:" + shlex.join([sys.executable, str(tmp_path / "bot.py")])
    limits = [
        "--start-time",
        "120",
        "--move-time",
        "120",
        "--max-ticks",
        "12",
        "--seed",
        "0",
        "--json",
    ]
    printed = command("run", *words.split(), "--bot", bot, *limits, "--record", tmp_path / "games")
    return [json.loads(line) for line in printed.splitlines()]


@pytest.mark.parametrize(
    ("words", "options"),
    [
        ("workshop --level 22 --bot crew", {"window": 7, "encoding": "one-hot"}),
        ("workshop --level 9 --bot crew", {}),
        ("vacuum --level flat", {"encoding": "one-hot", "board_size": 30}),
        ("snake --level 2", {"window": 5}),
    ],
)
def test_a_bot_sees_the_training_observation_and_stays_loaded(command, tmp_path, words, options):
    games = run(command, tmp_path, words + " --episodes 3 --jobs 1", options)
    paths = sorted((tmp_path / "games").iterdir())
    steps = [step for path in paths for step in baldosa.load_replay(path, **options)]
    with (tmp_path / "log").open("rb") as log:
        calls = [pickle.load(log) for _ in steps]
    assert len(steps) == sum(game["ticks"] for game in games if "ticks" in game) > 3
    assert (len({call[0] for call in calls}), sum(call[1] for call in calls)) == (1, 3)
    for (_, _, observation, mask), step in zip(calls, steps, strict=True):
        seen = step.observations
        expected = {key: seen[key][-1] for key in seen} if "window" in options else seen[-1]
        assert data_equivalence((observation, mask), (expected, step.action_masks[-1]), exact=True)


@pytest.mark.parametrize(
    ("words", "options", "cause"),
    [
        ("snake --level 1", {"game": "workshop"}, "plays workshop, not snake"),
        ("snake --level 1", {"board_size": 10}, "20 rows and 20 columns"),
        ("vacuum-puzzle --level 1", {}, "only version=0"),
    ],
)
def test_a_bot_that_cannot_play_a_game_says_why(command, tmp_path, words, options, cause):
    game = run(command, tmp_path, words, options)[0]
    assert game["outcome"] == "bot-failed"
    assert cause in game["message"] + game["log"]


def test_a_replay_gives_what_the_environment_gave(tmp_path):
    env = baldosa.parallel_env("workshop", version=1, level=9, window=5)
    observations, played = env.reset(seed=3)[0], []
    while env.agents:
        actions = env.bot_actions()
        later, rewards, *_ = env.step(actions)
        played.append((observations["player_1"]["grid"], actions["player_1"], rewards["player_1"]))
        observations = later
    env.save_replay(tmp_path / "game.json")
    steps = list(baldosa.load_replay(tmp_path / "game.json", window=5))
    loaded = [(step.observations["grid"][1], step.actions[1], step.rewards[1]) for step in steps]
    np.testing.assert_equal(loaded, played)
    assert [step.terminated for step in steps] == [False] * (len(steps) - 1) + [True]
    assert not any(step.is_person.any() or step.truncated for step in steps)


def test_a_replay_marks_the_person_through_swaps():
    steps = list(baldosa.load_replay(SWAPPED))
    expected = [[True, False]] * 3 + [[False, True]] * 4 + [[True, False]] * 2
    assert [step.is_person.tolist() for step in steps] == expected
    assert steps[-1].truncated


@pytest.mark.parametrize(
    "path", sorted(RELEASES.glob("*/**/replays/*.json")), ids=lambda it: it.stem
)
def test_a_replay_of_a_release_loads_and_its_rewards_add_up(path):
    rewards = [step.rewards[0] for step in baldosa.load_replay(path, window=3)]
    replay = json.loads(path.read_text())
    assert (len(rewards), sum(rewards)) == (replay["ticks"], replay["score"])


def test_a_damaged_replay_is_refused_at_once(tmp_path):
    (tmp_path / "game.json").write_text(SWAPPED.read_text().replace('"7":', '"6":'))
    with pytest.raises(ValueError, match="replay-mismatch"):
        baldosa.load_replay(tmp_path / "game.json")
    with pytest.raises(OSError, match="missing.json"):
        baldosa.load_replay(tmp_path / "missing.json")
