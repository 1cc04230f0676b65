"""Version 1 of the environments: their interfaces, infos, levels, limits and copies."""

import copy
import hashlib
import pickle
import random

import baldosa
import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode
from pettingzoo.test import parallel_api_test, parallel_seed_test

GAMES = ["snake", "vacuum", "workshop"]
FORMS = [{}, {"encoding": "one-hot"}, {"window": 5}, {"window": 5, "encoding": "one-hot"}]


def id_of(game):
    return f"baldosa/{game.capitalize()}-v1"


def same(a, b):
    return data_equivalence(a, b, exact=True)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("game", GAMES)
def test_the_standard_checks_pass(game, form):
    check_env(gymnasium.make(id_of(game), **form).unwrapped, skip_render_check=True)
    env = baldosa.parallel_env(game, version=1, **form)
    parallel_api_test(env, 30)
    parallel_seed_test(lambda: baldosa.parallel_env(game, version=1, **form), 30)
    assert env.metadata["name"] == f"baldosa_{game}_v1"
    assert env.state_space.contains(env.state())


@pytest.mark.parametrize("game", GAMES)
def test_one_hot_planes_say_what_the_codes_do_and_neither_looks_like_a_photograph(game):
    codes, one_hot = (baldosa.Env(game, version=1, level=3, **form) for form in FORMS[:2])
    for env in (codes, one_hot):
        env.reset(seed=1)
        seen = [env.step(env.bot_action())[0] for _ in range(12)]
        assert all(map(env.observation_space.contains, seen))
        assert not (env.observation_space.high == 255).all()
    ground = codes.state()[codes.plane_names.index("ground")]
    channels = [name.startswith("ground:") for name in one_hot.plane_names]
    planes = one_hot.state()[channels]
    assert np.array_equal(planes.any(0) * (planes.argmax(0) + 1), ground)


def test_what_version_1_gives_never_changes():
    seen, choices = hashlib.sha256(), random.Random(0)
    for game in GAMES:
        for form in (FORMS[0], FORMS[3]):
            options = {"level": baldosa.suite(game, 5, "test")[::8], "shaping": {"approach": 1}}
            envs = baldosa.parallel_vector_env(game, 13, version=1, **form, **options)
            envs.reset(seed=0)
            shape, count = envs.action_space.shape, len(envs.action_names)
            for _ in range(150):
                actions = [int(count * choices.random()) for _ in range(np.prod(shape))]
                observations, *results, info = envs.step(np.reshape(actions, shape))
                arrays = observations.values() if "window" in form else [observations]
                for array in [*arrays, *results, info["action_mask"], info["events"]]:
                    seen.update(array)
    assert seen.hexdigest()[:16] == "311878440ac5a456"


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize("threads", [1, 2])
def test_a_batch_is_the_same_as_single_environments_in_every_autoreset_mode(mode, threads):
    options = {"level": [1, 5, 9], "window": 5, "max_episode_steps": 7, "shaping": {"approach": 1}}
    options["mate"] = ["crew", "supplier"]
    native = gymnasium.make_vec(
        id_of("workshop"), 3, autoreset_mode=mode, threads=threads, **options
    )
    makers = [lambda: baldosa.Env("workshop", version=1, **options)] * 3
    both = native, gymnasium.vector.SyncVectorEnv(makers, autoreset_mode=mode)
    assert native.metadata["autoreset_mode"] == mode

    def check(ours, theirs):
        assert all(map(same, ours[:-1], theirs[:-1]))
        assert ours[-1].keys() == keys
        check_infos(ours[-1], theirs[-1])

    def check_infos(ours, theirs):
        for key in [key for key in theirs if key[0] != "_"]:
            mask = theirs[f"_{key}"]
            assert np.array_equal(ours[f"_{key}"], mask)
            if key == "final_info":
                check_infos(ours[key], theirs[key])
            else:
                np.testing.assert_equal(list(ours[key][mask]), list(theirs[key][mask]))
                assert ours[key].flags.writeable

    keys = native.reset()[1].keys()
    check(*(envs.reset(seed=4) for envs in both))
    native.action_space.seed(0)
    for step in range(30):
        actions = native.action_space.sample()
        ours, theirs = (envs.step(actions) for envs in both)
        check(ours, theirs)
        mask = ours[2] | ours[3] | [step == 2, False, False]
        if mode == AutoresetMode.DISABLED and mask.any():
            check(*(envs.reset(options={"reset_mask": mask}) for envs in both))


def test_an_episode_that_was_reset_on_the_same_step_can_still_be_saved(tmp_path):
    envs = gymnasium.make_vec(
        id_of("snake"), 1, autoreset_mode="SameStep", max_episode_steps=2, record=True
    )
    envs.reset(seed=0)
    ticks = []
    for _ in range(3):
        envs.step([0])
        envs.save_replay(tmp_path / "game.json")
        ticks.append(len(list(baldosa.load_replay(tmp_path / "game.json"))))
    assert ticks == [1, 2, 1]


@pytest.mark.parametrize("options", [{"encoding": "one-hot"}, {"mate": "slow"}, {"mate": ["crew"]}])
def test_an_option_of_version_1_says_so_in_version_0(options):
    with pytest.raises((TypeError, ValueError), match="needs version=1"):
        baldosa.Env("workshop", **options)


def test_with_no_autoreset_an_ended_episode_must_be_reset():
    envs = gymnasium.make_vec(id_of("snake"), 2, autoreset_mode="Disabled", max_episode_steps=1)
    with pytest.raises(ResetNeeded, match="every environment"):
        envs.reset(options={"reset_mask": np.array([True, False])})
    envs.reset()
    envs.step([0, 0])
    with pytest.raises(ResetNeeded, match="environment 0 has ended"):
        envs.step([0, 0])


@pytest.mark.parametrize("form", [{}, {"window": 5}])
def test_reset_takes_any_level_for_one_episode_and_info_is_enough_to_repeat_it(form):
    env, other = gymnasium.make(id_of("workshop"), **form), baldosa.suite("workshop", 2, "test")[0]
    for level, name in [(27, "27"), (other, other.name), (None, "1")]:
        observation, info = env.reset(options={"level": level})
        assert info["level"] == name
        assert env.step(0)[4].keys() == info.keys()
        assert same(env.reset(seed=info["seed"], options={"level": name})[0], observation)
        twin = baldosa.Env("workshop", version=1, level=level or 1, board_size=(17, 28), **form)
        assert same(twin.reset(seed=info["seed"], options={"level": name})[0], observation)


def test_each_environment_of_a_batch_can_be_given_a_level_and_reports_the_next():
    envs = gymnasium.make_vec(id_of("vacuum"), 2, level=["flat"], max_episode_steps=1)
    assert list(envs.reset(options={"level": ["house", None]})[1]["level"]) == ["house", "flat"]
    ended, restarted = (envs.step([0, 0])[4] for _ in range(2))
    assert (list(ended["level"]), list(restarted["level"])) == (["house", "flat"], ["flat"] * 2)
    assert not (ended["seed"] == restarted["seed"]).any()


def test_pettingzoo_gets_the_level_as_a_number_that_prints_as_its_name():
    env = baldosa.parallel_env("workshop", version=1, level=[7, 5], window=3)
    level = pickle.loads(pickle.dumps(env.reset(seed=1)[1]["player_0"]["level"]))
    assert (level, f"{level}") == (1, "5")
    assert env.reset(seed=0, options={"level": level})[1]["player_1"]["level"] == 1


def test_a_level_that_is_larger_than_the_board_is_never_cropped():
    small = baldosa.suite("workshop", 1, "test")[0]
    with pytest.raises(ValueError, match=r"board_size=\(\d+, 2\d\)"):
        baldosa.Env("workshop", version=1, level=small).reset(options={"level": 27})
    env = baldosa.Env("workshop", version=1, level=small, window=5)
    env.reset(options={"level": 27})
    with pytest.raises(ValueError, match="board_size"):
        env.state()


@pytest.mark.parametrize("level", range(1, 10))
def test_seeds_vary_the_starts_and_doing_nothing_does_not_win(level):
    env = baldosa.Env("workshop", version=1, level=level)
    assert len({env.reset(seed=seed)[0].tobytes() for seed in range(8)}) > 4
    assert not baldosa.evaluate("idle", "workshop", version=1, level=level, episodes=1)[0].won


def test_random_calls_do_not_stop_a_mate_working():
    def wins(version):
        calls = random.Random(0)
        options = {"version": version, "level": 2, "mate": "crew", "episodes": 8}
        games = baldosa.evaluate(lambda _: 9 * (calls.random() < 0.2), "workshop", **options)
        return sum(game.won for game in games)

    assert (wins(0), wins(1)) == (0, 8)


def test_events_add_up_to_each_seats_contributions():
    env = baldosa.Env("workshop", version=1, level=5, mate="crew")
    total, info = 0, env.reset(seed=0)[1]
    while not info["won"]:
        info = env.step(env.bot_action())[4]
        total += info["events"]
    counts = dict(zip(env.event_names, info["contributions"].T, strict=True))
    assert np.array_equal(total, info["contributions"])
    assert counts["placed"].sum() == counts["took"].sum() > counts["helped"].sum() > 0


def test_an_assigned_generator_gives_the_seeds_whenever_it_is_assigned():
    def seeds(env):
        env.reset(seed=1)
        env.np_random = np.random.default_rng(5)
        infos = [env.reset()[1] for _ in range(2)]
        return [int(np.ravel(info.get("player_0", info)["seed"])[0]) for info in infos]

    kinds = [baldosa.Env, baldosa.VectorEnv, baldosa.ParallelEnv]
    expected = np.random.default_rng(5).integers(1 << 53, size=2).tolist()
    assert [seeds(kind("snake", version=1)) for kind in kinds] == [expected] * 3


@pytest.mark.parametrize(("given", "limit"), [(None, 5000), (3, 3), (5003, 5003), (-1, None)])
def test_every_kind_of_environment_has_the_same_step_limit(given, limit):
    options = {"window": 3, "max_episode_steps": given}
    for env, wait in [
        (gymnasium.make(id_of("vacuum"), **options), 0),
        (baldosa.Env("vacuum", version=1, **options), 0),
        (gymnasium.make_vec(id_of("vacuum"), 1, **options), [0]),
        (baldosa.parallel_vector_env("vacuum", 1, version=1, **options), [[0]]),
        (baldosa.parallel_env("vacuum", version=1, **options), {"player_0": 0}),
    ]:
        env.reset(seed=0)
        truncations = (env.step(wait)[3] for _ in range(5010))
        flags = (it["player_0"] if isinstance(it, dict) else it for it in truncations)
        assert next((step for step, flag in enumerate(flags, 1) if flag), None) == limit
    if limit:
        [game] = baldosa.evaluate(lambda _: 0, "vacuum", version=1, episodes=1, **options)
        assert (game.ticks, game.outcome) == (limit, "timeout")


def walks_right(observations):
    return np.full(len(observations["grid"]), 4)


@pytest.mark.parametrize("mate", ["blocker", walks_right])
def test_snapshots_copies_and_pickles_go_on_alike(mate, tmp_path, command):
    env = baldosa.Env("workshop", version=1, window=5, mate=mate, shaping={"approach": 1})
    env.reset(seed=2, options={"level": baldosa.suite("workshop", 5, "test")[60]})

    def play(env):
        return [env.step(action) for action in [1, 3, 5, 2, 4, 5] * 4]

    play(env)
    snapshot, copies = env.snapshot(), [copy.copy(env), pickle.loads(pickle.dumps(env))]
    expected = play(env)
    env.reset(options={"level": 3})
    env.restore(snapshot)
    assert all(same(tuple(play(twin)), tuple(expected)) for twin in [env, *copies])
    env.save_replay(tmp_path / "game.json")
    command("replay", tmp_path / "game.json", "--verify")


def test_a_batch_and_a_parallel_environment_restore_an_episode_that_had_not_ended():
    envs = gymnasium.make_vec(id_of("snake"), 2, autoreset_mode="Disabled", max_episode_steps=1)
    first, snapshot = envs.reset(seed=0)[0][1], envs.snapshot(1)
    envs.step([0, 0])
    assert all(same(envs.restore(snapshot, index), first) for index in range(2))
    assert same(*envs.step([0, 0])[0])
    env = baldosa.parallel_env("workshop", version=1, max_cycles=1, window=3)
    first, snapshot = env.reset(seed=0)[0], env.snapshot()
    env.step(env.bot_actions())
    assert (env.agents, same(env.restore(snapshot), first)) == ([], True)
    assert env.agents == env.possible_agents


def test_human_mode_draws_each_step_in_the_terminal(capsys):
    env = gymnasium.make(id_of("workshop"), render_mode="human")
    env.reset(seed=0)
    env.step(1)
    assert capsys.readouterr().out.count("Time left") == 2
    assert env.render() is None


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"windw": 9}, "level, window, encoding.*pace, time, starts"),
        ({"encoding": "onehot"}, "'codes', 'one-hot'"),
        ({"version": 2}, "from 0 to 1"),
        ({"mate": "slwo"}, "crew.*slow.*napper"),
        ({"mate": []}, "a name, a policy or a list"),
        ({"shaping": {"waste": 1}}, "approach, carry, place"),
        ({"gamma": 1.5}, "at most 1"),
        ({"board_size": 5}, r"at least \(\d+, \d+\)"),
        ({"board_size": (1, 2, 3)}, "rows, columns"),
        ({"render_mode": "rgb"}, "'human', 'ansi', 'rgb_array'"),
        ({"autoreset_mode": "later"}, "'NextStep', 'SameStep', 'Disabled'"),
        ({"max_episode_steps": 0}, "max_episode_steps must be from 1"),
        ({"num_envs": 1 << 16, "encoding": "one-hot", "board_size": 64}, "16 GiB"),
        ({"game": "vacuum-puzzle"}, "only version=0"),
        ({"game": "snake", "mate": "random"}, "no mate in a game for one"),
    ],
)
def test_a_bad_option_names_the_right_ones(options, words):
    with pytest.raises((TypeError, ValueError), match=words):
        baldosa.VectorEnv(**{"game": "workshop", "version": 1} | options)


def test_a_slip_in_the_options_of_reset_is_refused():
    env = baldosa.Env("snake", version=1)
    for options, words in [({"levels": 2}, "it has 'level'"), ({"level": "lake"}, "several")]:
        with pytest.raises(ValueError, match=words):
            env.reset(options=options)
