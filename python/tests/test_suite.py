"""The frozen levels. `cargo xtask suite` plays all of them, and these tests a sample."""

import hashlib
import re
import sys
from pathlib import Path

import baldosa
import pytest

sys.path.insert(0, str(Path(__file__).parents[1] / "suite"))
import check  # noqa: E402

GAMES, TIERS = ["snake", "vacuum", "workshop"], range(1, 6)


def test_the_suite_never_changes():
    texts = hashlib.sha256()
    for game in GAMES:
        for tier in TIERS:
            splits = [baldosa.suite(game, tier, split) for split in ("train", "test")]
            assert list(map(len, splits)) == [1000, 100]
            texts.update("".join(it.name + it.text for split in splits for it in split).encode())
    assert texts.hexdigest()[:16] == "9c718e37867d4651"


@pytest.mark.parametrize("game", GAMES)
def test_the_splits_share_no_layout(game):
    levels = baldosa.suite(game, 1, "train") + baldosa.suite(game, 1, "test")
    assert len(set(check.layouts(game, levels))) == len(levels)


def test_a_turned_or_mirrored_level_counts_as_the_same_layout():
    level = baldosa.suite("vacuum", 1, "test")[0]
    top, *rows, bottom = level.text.splitlines()
    upside_down = baldosa.Level("a", "\n".join([top, *rows[::-1], bottom]))
    assert len(set(check.layouts("vacuum", [level, upside_down]))) == 1


@pytest.mark.parametrize("tier", TIERS)
def test_two_crews_win_and_from_tier_3_one_cannot(tier):
    levels = baldosa.suite("workshop", tier, "test")[::4]
    assert check.wins("workshop", levels, "crew", "crew") >= 0.95
    assert (check.wins("workshop", levels, "crew", "idle") == 0) == (tier >= 3)


@pytest.mark.parametrize("tier", [3, 4, 5])
def test_from_tier_3_every_level_has_a_heavy_slot_or_keeps_its_builders_apart(tier):
    for split in ("train", "test"):
        assert all(map(check.takes_two, baldosa.suite("workshop", tier, split)))
    assert not any(map(check.takes_two, baldosa.suite("workshop", 2, "test")))


def test_the_first_tier_has_three_slots_or_more_and_is_not_won_by_chance():
    levels = baldosa.suite("workshop", 1, "test")
    blueprints = [level.text.split("'''")[3] for level in levels]
    assert min(len(set(re.findall("[a-z]", blueprint))) for blueprint in blueprints) == 3
    assert check.wins("workshop", levels, "random", "random") < 0.05


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("workshop", 6, "test"), "from 1 to 5"),
        (("workshop", 1, "val"), "'train', 'test'"),
        (("vacuum-puzzle", 1, "test"), "'snake', 'vacuum', 'workshop'"),
    ],
)
def test_a_bad_argument_names_the_right_ones(arguments, words):
    with pytest.raises(ValueError, match=words):
        baldosa.suite(*arguments)
