"""The example that learns."""

import re
import subprocess
import sys
from pathlib import Path

EXAMPLE = Path(__file__).parents[1] / "examples/learn_snake.py"


def test_a_short_training_already_beats_random_play(tmp_path):
    command = [sys.executable, EXAMPLE, "--updates=400", "--points=1"]
    printed = subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, text=True)
    _, learnt, random, _ = map(int, re.findall(r"scores? +(\d+)", printed.stdout))
    assert learnt > 5 * random > 0
    assert "<polyline" in (tmp_path / "learning.svg").read_text()
