"""Snake Versus, in which each seat has its own reward, end and observation."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import baldosa
import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import parallel_api_test, parallel_seed_test

GAME = "snake-versus"
EXAMPLE = Path(__file__).parents[1] / "examples/self_play.py"
UP = 1

each_version = pytest.mark.parametrize("version", [0, 1])
each_count = pytest.mark.parametrize("players", [2, 3, 4])


def cells(observation, version, thing):
    """The rows and columns of the cells that hold this thing."""
    plane, code_v0, code_v1 = {
        "wall": (0, 1, 1),
        "own-head": (2, 3, 1),
        "own-body": (2, 4, 2),
        "rival-head": (2, 5, 3),
        "rival-body": (2, 6, 4),
    }[thing]
    found = observation[plane] == code_v1 if version else observation[..., 0] == code_v0
    return set(map(tuple, np.argwhere(found).tolist()))


@pytest.mark.filterwarnings("error")
@each_version
@each_count
def test_pettingzoo_accepts_it(version, players):
    def make():
        return baldosa.parallel_env(GAME, version=version, players=players)

    parallel_api_test(make(), num_cycles=200)
    parallel_seed_test(make)


@pytest.mark.filterwarnings("ignore:.*-v0 is out of date")
@pytest.mark.filterwarnings("error")
@each_version
def test_gymnasium_accepts_it(version):
    check_env(gymnasium.make(f"baldosa/SnakeVersus-v{version}").unwrapped, skip_render_check=True)


@each_version
def test_a_dead_agent_leaves_and_the_others_go_on(version):
    env = baldosa.parallel_env(GAME, version=version, players=3)
    env.reset(seed=0)
    while len(env.agents) == 3:
        _, rewards, terminations, _, _ = env.step(env.bot_actions("flood-fill") | {"player_1": UP})
    assert terminations == {"player_0": False, "player_1": True, "player_2": False}
    assert rewards == {"player_0": 1, "player_1": 0, "player_2": 1}
    for _ in range(5):
        assert env.agents == ["player_0", "player_2"]
        assert all(list(part) == env.agents for part in env.step(env.bot_actions("flood-fill")))
    with pytest.raises(ValueError, match="actions must map"):
        env.step(dict.fromkeys(env.possible_agents, UP))


@each_version
@each_count
def test_a_seat_is_rewarded_for_each_rival_that_it_outlives(version, players):
    env = baldosa.parallel_env(GAME, version=version, players=players)
    for seed in range(5):
        env.reset(seed=seed)
        totals, last_infos, last_turns, turn = dict.fromkeys(env.agents, 0), {}, {}, 0
        while env.agents:
            _, rewards, _, _, infos = env.step(env.bot_actions("random"))
            last_infos, turn = last_infos | infos, turn + 1
            for agent, reward in rewards.items():
                totals[agent] += reward
                last_turns[agent] = turn + infos[agent]["won"]
        for agent, total in totals.items():
            outlived = sum(other < last_turns[agent] for other in last_turns.values())
            assert total == last_infos[agent]["score"] == outlived


@each_version
@each_count
def test_each_seat_sees_itself_as_own_and_the_others_as_rivals(version, players):
    env = baldosa.parallel_env(GAME, version=version, players=players)
    before, _ = env.reset(seed=0)
    for _ in range(3):
        actions = env.bot_actions("flood-fill")
        after = env.step(actions)[0]
        # The snake that a seat sees as its own is the one that its action moves.
        for agent, action in actions.items():
            [start], [end] = (cells(seen[agent], version, "own-head") for seen in (before, after))
            step = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
            assert tuple(np.subtract(end, start)) == step[env.action_names[action]]
        before = after
    assert len(after) == players
    for part in ("head", "body"):
        own = {agent: cells(seen, version, f"own-{part}") for agent, seen in after.items()}
        for agent, seen in after.items():
            others = set().union(*(own[other] for other in own if other != agent))
            assert own[agent] and cells(seen, version, f"rival-{part}") == others


@each_version
@each_count
def test_the_vector_env_agrees_with_parallel_env(version, players):
    options = {"version": version, "players": players}
    envs = baldosa.parallel_vector_env(GAME, 3, **options)
    env = baldosa.parallel_env(GAME, **options)
    # Environment 2 takes the seed 5 + 2.
    batch, single = envs.reset(seed=5)[0], env.reset(seed=7)[0]
    np.testing.assert_equal(list(batch[2]), list(single.values()))
    while env.agents:
        batch = envs.step(envs.bot_actions("greedy"))
        single = env.step(env.bot_actions("greedy"))
        for seat, agent in enumerate(env.possible_agents):
            row = [part[2, seat] for part in batch[:4]]
            if agent in single[0]:
                np.testing.assert_equal(row, [part[agent] for part in single[:4]])
            else:  # A dead seat earns nothing, and stays terminated until its game ends.
                assert row[1:] == [0, True, False]


@each_version
@each_count
def test_the_vector_env_agrees_with_the_command(command, version, players):
    bots, games = ["greedy", "flood-fill", "random", "greedy"][:players], 4
    words = [f"--players={players}", "--seed=5", f"--episodes={games}", "--json"]
    printed = command("run", GAME, *words, *(f"--bot={bot}" for bot in bots))
    expected = [
        (game["ticks"], [(seat["score"], seat["outcome"] == "won") for seat in game["seats"]])
        for game in map(json.loads, printed.splitlines())
    ]
    envs = baldosa.parallel_vector_env(GAME, games, version=version, players=players)
    envs.reset(seed=5)
    results, ticks = {}, 0
    while len(results) < games:
        advice = {bot: envs.bot_actions(bot) for bot in set(bots)}
        actions = np.stack([advice[bot][:, seat] for seat, bot in enumerate(bots)], 1)
        _, _, terminated, _, info = envs.step(actions)
        ticks += 1
        for index in np.flatnonzero(terminated.all(1)):
            seats = list(zip(info["score"][index], info["won"][index], strict=True))
            results.setdefault(index, (ticks, seats))
    assert [results[index] for index in range(games)] == expected


@each_count
def test_each_window_is_the_part_of_the_board_around_the_own_head(players):
    settings = {"version": 0, "players": players, "shrink": 5}
    whole, window = (baldosa.parallel_env(GAME, **settings, **more) for more in ({}, {"window": 7}))
    codes = set()
    for seed in range(5):
        whole.reset(seed=seed)
        window.reset(seed=seed)
        while whole.agents:
            actions = whole.bot_actions("flood-fill")
            boards, windows = whole.step(actions)[0], window.step(actions)[0]
            for agent in whole.agents:
                board = boards[agent]
                [[row, col]] = np.argwhere(board[..., 0] % 8 == 3)
                padded = np.full((11 + 6, 11 + 6, 2), [1, 0])
                padded[3:-3, 3:-3] = board
                assert np.array_equal(windows[agent], padded[row : row + 7, col : col + 7])
                codes |= set(board[..., 0].flat)
    # The floor, food, and both parts of both kinds of snake, each also on a hazard.
    assert codes == {code + hazard for code in (0, 2, 3, 4, 5, 6) for hazard in (0, 8)}


@each_version
@pytest.mark.parametrize(("cols", "rows"), [(7, 7), (19, 13)])
def test_size_changes_the_observed_board(version, cols, rows):
    env = baldosa.parallel_env(GAME, version=version, size=f"{cols}x{rows}")
    seen = env.reset(seed=0)[0]["player_0"]
    assert env.observation_space("player_0").contains(seen)
    # Wall may pad the board.
    everywhere = set(np.ndindex(seen.shape[1:] if version else seen.shape[:2]))
    assert everywhere - cells(seen, version, "wall") == set(np.ndindex(rows, cols))


def test_a_short_self_play_beats_an_untrained_network_and_plays_as_a_bot(command, tmp_path):
    words = [sys.executable, EXAMPLE, "--updates=200", "--seed=0", "--games=100"]
    printed = subprocess.run(words, cwd=tmp_path, check=True, capture_output=True, text=True).stdout
    results = re.findall(r"greedy: won (\d+), drawn (\d+), lost (\d+)", printed)
    untrained, trained = (int(counts[0]) / sum(map(int, counts)) for counts in results)
    assert untrained < 0.05 and trained > 0.2

    bot = shlex.join([sys.executable, str(EXAMPLE), "--play", str(tmp_path / "weights.npz")])
    words = ["--episodes=30", "--seed=0", "--jobs=1", "--start-time=120", "--move-time=120"]
    printed = command("run", GAME, "--bot=greedy", f"--bot=exec:{bot}", *words, "--json")
    assert sum(json.loads(line)["stats"]["winner"] == 1 for line in printed.splitlines()) >= 3
