"""Single environments."""

import copy
import json
import pickle
import warnings

import baldosa
import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

ROOM = "+---------+\n|(O)   ooo|\n|###***   |\n+---------+\n"
CASES = [
    ("Snake", {"level": 3}),
    ("Snake", {"level": 5, "window": 11, "endless": True}),
    ("Vacuum", {"level": "flat", "cat": 10}),
    ("Vacuum", {"level": "random", "size": "9x6", "sight": 2, "window": 7}),
    ("Vacuum", {"level": "generated-1"}),
    ("VacuumPuzzle", {"level": "stain", "window": 5}),
    ("Workshop", {"level": 9, "players": 3, "mate": "novice"}),
    ("Workshop", {"level": 23, "window": 9}),
]


def make(name, **options):
    return gymnasium.make(f"baldosa/{name}-v0", **options)


def follow(env, bot=None):
    """Has a bot play to the end; returns the sum of rewards, the ticks and the last info."""
    total, ticks, has_ended = 0, 0, False
    while not has_ended:
        _, reward, has_ended, _, info = env.step(env.unwrapped.bot_action(bot))
        total, ticks = total + reward, ticks + 1
    return total, ticks, info


@pytest.mark.parametrize(("name", "options"), CASES)
def test_gymnasium_accepts_it_with_no_warning(name, options):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        warnings.filterwarnings("ignore", ".*-v0 is out of date")
        check_env(make(name, **options).unwrapped)


@pytest.mark.parametrize(
    ("name", "level", "bot"),
    [
        ("Snake", "5", "planner"),
        ("Vacuum", "house", "planner"),
        ("Vacuum", "generated-2", "random"),
        ("Workshop", "27", "crew"),
    ],
)
def test_it_matches_the_command_line_and_rewards_add_up_to_the_score(
    name, level, bot, command, tmp_path
):
    env = make(name, level=level)
    env.reset(seed=7)
    total, ticks, info = follow(env, bot)
    flags = ["--level", level, "--seed", 7, "--bot", bot, "--json", "--record", tmp_path]
    line = json.loads(command("run", name, *flags))
    assert [total, ticks, info["outcome"], info["stats"]] == [
        line[key] for key in ("score", "ticks", "outcome", "stats")
    ]
    (theirs,), ours = tmp_path.iterdir(), tmp_path / "ours.json"
    theirs = json.loads(theirs.read_text())
    env.unwrapped.save_replay(ours)
    assert json.loads(ours.read_text())["actions"] == theirs["actions"]
    assert f"score {info['score']}," in command("replay", "--verify", ours)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@pytest.mark.parametrize(("name", "options"), CASES)
def test_a_copy_goes_on_as_the_original_does_into_the_next_episode(name, options, clone):
    env = make(name, **options).unwrapped
    clone(env)
    env.reset(seed=3)
    for _ in range(8):
        env.step(env.bot_action())
    twin = clone(env)
    for _ in range(60):
        action = env.bot_action()
        ours, theirs = env.step(action), twin.step(action)
        np.testing.assert_equal(ours, theirs)
        if ours[2]:
            break
    np.testing.assert_equal(env.reset(), twin.reset())


def test_a_pickle_needs_no_file_and_a_folder_takes_its_levels_by_seed(tmp_path):
    (tmp_path / "a.txt").write_text(ROOM)
    (tmp_path / "b.txt").write_text("+------+\n|(O)000|\n+------+")
    pickled = pickle.dumps(baldosa.Env("vacuum", level=tmp_path))
    for file in tmp_path.iterdir():
        file.unlink()
    env = pickle.loads(pickled)
    assert env.reset(seed=4)[0][..., 0].tolist() == [[0, 0, 1], [0, 2, 0]]
    assert env.reset(seed=5)[0][..., 1].tolist() == [[3, 0, 1], [1, 1, 1]]


def test_undo_in_the_puzzle_gives_back_the_reward_and_the_solver_makes_par():
    env = make("VacuumPuzzle", level="first-sweep")
    start, _ = env.reset(seed=0)
    steps = [env.step(env.unwrapped.action_names.index(name)) for name in ("right", "undo")]
    assert [step[1] for step in steps] == [9, -9]
    np.testing.assert_equal(steps[1][0], start)
    _, ticks, info = follow(env)
    assert ticks == info["stats"]["moves"] == info["stats"]["par"]


def test_bot_action_replans_when_another_action_is_taken():
    env = baldosa.Env("snake", level=1)
    env.reset(seed=0)
    for _ in range(6):
        advice = env.bot_action()
        assert env.bot_action() == advice
        env.step(env.bot_action("greedy"))
    assert follow(env)[2]["won"]


SPOILT = ("wasted", "lost")


@pytest.mark.parametrize(
    ("game", "term", "bot", "wanted"),
    [
        ("snake", "crash", "random", lambda stats: 1),
        ("snake", "meal", "planner", lambda stats: stats["eaten"]),
        ("vacuum", "bump", "random", lambda stats: stats["bumps"]),
        ("vacuum", "collect", "planner", lambda stats: stats["dirt_collected"]),
        ("workshop", "place", "crew", lambda stats: stats["sheet"]["structures"][0]["slots"]),
        ("workshop", "waste", "random", lambda stats: sum(map(stats["sheet"].get, SPOILT))),
    ],
)
def test_a_shaping_term_counts_its_event_and_leaves_the_reward_alone(game, term, bot, wanted):
    options = {"mate": bot} if game == "workshop" else {}
    env = baldosa.Env(game, level=9 if term == "waste" else 2, shaping={term: -2}, **options)
    env.reset(seed=1)
    shaped, total, has_ended = 0, 0, False
    while not has_ended:
        _, reward, has_ended, _, info = env.step(env.bot_action(bot))
        shaped, total = shaped + info["shaping"], total + reward
    assert (shaped, total) == (-2 * wanted(info["stats"]), info["score"])
    assert shaped != 0


def test_approach_rewards_each_step_toward_a_meal(tmp_path):
    (tmp_path / "one.txt").write_text(";\n1,0,0\n;")
    env = baldosa.Env("snake", level=tmp_path / "one.txt", shaping={"approach": 1})
    (head,) = np.argwhere(env.reset(seed=2)[0][..., 0] >= 128)
    steps = [env.step(env.bot_action("greedy")) for _ in range(4)]
    (then,) = np.argwhere(steps[-1][0][..., 0] >= 128)
    assert sum(step[4]["shaping"] for step in steps) == head.sum() - then.sum() > 0


def test_carry_rewards_a_needed_piece_only_while_it_is_held():
    env = baldosa.Env("workshop", mate="idle", shaping={"carry": 1})
    env.reset(seed=0)
    changes = [env.step(env.bot_action())[4]["shaping"] for _ in range(25)]
    assert [change for change in changes if change][:2] == [1, -1]


def test_it_renders_as_text_and_as_pictures_of_one_size():
    env = make("Vacuum", render_mode="ansi")
    env.reset(seed=0)
    assert "(O)" in env.render()
    env = make("Vacuum", level="generated-1", render_mode="rgb_array")
    frames = [env.reset(seed=seed) and env.render() for seed in range(4)]
    assert {frame.shape for frame in frames} == {(8 * 32, 12 * 32, 3)}
    assert len(np.unique(frames[0])) > 100


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"level": 99}, ValueError, "built-in levels are"),
        ({"level": "no/such.txt"}, OSError, "no/such.txt"),
        ({"level": __file__}, ValueError, "no-frame"),
        ({"level": 1.5}, TypeError, "level"),
        ({"window": 4}, ValueError, "odd"),
        ({"cats": 3}, ValueError, "battery"),
        ({"cat": None}, ValueError, "cat"),
        ({"players": 2}, ValueError, "one player"),
        ({"shaping": {"crash": 1}}, ValueError, "bump, collect"),
        ({"mate": "exec:true"}, ValueError, "no bot"),
        ({"mate": "nearest"}, ValueError, "no mate"),
        ({"size": "9x9"}, ValueError, "random"),
        ({"render_mode": "human"}, ValueError, "rgb_array"),
    ],
)
def test_a_wrong_option_is_named(options, error, words):
    with pytest.raises(error, match=words):
        baldosa.Env("vacuum", **options)


def test_a_wrong_action_or_a_step_out_of_turn_is_refused():
    env = baldosa.Env("snake")
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)
    env.reset(seed=0)
    for action in [5, -1, 256, 2**63, 2**70, 1.0, True, "up", None, [1]]:
        with pytest.raises((TypeError, ValueError), match="action"):
            env.step(action)
    follow(env, "random")
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)
