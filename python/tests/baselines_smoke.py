"""Each baseline trains briefly, and its policy can be used. These need PyTorch, so they are run by
`cargo xtask baselines smoke`."""

import runpy
import shlex
import sys

import baldosa
import pytest
import torch
from baldosa.baselines import load

pytestmark = pytest.mark.filterwarnings("ignore:.*found in sys.modules")


def run(monkeypatch, module, *words):
    monkeypatch.setattr(sys, "argv", [module, *map(str, words)])
    runpy.run_module(f"baldosa.baselines{module}", run_name="__main__")


@pytest.mark.parametrize("words", ["ippo --game snake", "mappo", "imitation --partners"])
def test_a_baseline_trains_and_saves_a_policy(words, monkeypatch, tmp_path):
    monkeypatch.setattr("baldosa.baselines._run.TESTS", 1)
    name, *flags = words.split()
    first, second = tmp_path / "first.pt", tmp_path / "second.pt"
    run(monkeypatch, f".{name}", *flags, "--steps", 1, "--out", first)
    run(monkeypatch, f".{name}", *flags, "--steps", 5000, "--start", first, "--out", second)
    before, after = (torch.load(path)["weights"]["actor.0.weight"] for path in (first, second))
    assert after.isfinite().all() and not torch.equal(before, after)
    assert len((tmp_path / "second.csv").read_text().splitlines()) == 3
    policy = load(second)
    [game] = baldosa.evaluate(policy, policy.game, version=1, window=policy.window, episodes=1)
    assert game.ticks > 0


def test_a_policy_is_watched_and_plays_as_a_bot(monkeypatch, tmp_path, capsys, command):
    monkeypatch.setattr("baldosa.baselines._run.TESTS", 1)
    monkeypatch.setattr("time.sleep", lambda _: None)
    path = tmp_path / "agent.pt"
    run(monkeypatch, ".ippo", "--steps", 1, "--out", path)
    run(monkeypatch, "", "watch", path, "--seed", 3)
    assert "workshop-1-test-3, with" in capsys.readouterr().out
    bot = "exec:" + shlex.join([sys.executable, "-m", "baldosa.baselines", "bot", str(path)])
    limits = ["--start-time", "120", "--move-time", "120", "--max-ticks", "5", "--json"]
    assert '"outcome":"timeout"' in command("run", "workshop", "--level", 1, "--bot", bot, *limits)
    path.write_text("not a policy")
    with pytest.raises(SystemExit):
        run(monkeypatch, "", "watch", path)
    assert "is not a policy" in capsys.readouterr().err
