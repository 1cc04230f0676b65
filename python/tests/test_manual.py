"""The manual's examples."""

import re
from pathlib import Path

import baldosa
import pytest

DOCS = Path(__file__).parents[2] / "docs"
PAGES = [DOCS / f"{name}.md" for name in ("python", "python-v0", "benchmark", "benchmark.es")]
TEXT = "".join(page.read_text(encoding="utf-8") for page in PAGES)
EXAMPLES = re.findall(r"```python\n(.*?)```", TEXT, re.S)


@pytest.mark.parametrize("place", range(max(1, len(EXAMPLES))))
def test_an_example_runs(place, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(EXAMPLES[place], {})


@pytest.mark.parametrize("game", ["snake", "vacuum", "workshop"])
def test_every_feature_is_described(game):
    page = (DOCS / "observations.md").read_text(encoding="utf-8")
    section = page.split(f"## {game.capitalize()}\n")[1].split("\n## ")[0]
    names = baldosa.Env(game, version=1).plane_names
    names += baldosa.Env(game, version=1, window=3).vector_names
    assert [name for name in names if f"`{name.split(':')[0]}`" not in section] == []
