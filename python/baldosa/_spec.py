"""Checks an environment's arguments, and puts them in the form that the native module reads."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from baldosa import _native
from baldosa._checks import checked_int, checked_version, checked_window
from baldosa._levels import read_levels

MAX_ENVS = 1 << 24
_V1_OPTIONS = {"encoding", "board_size", "gamma", "autoreset_mode"}


@dataclass(frozen=True)
class V1Spec:
    """What only version 1 has."""

    encoding: str
    board: tuple[int, int] | None
    gamma: float
    # The name of each scripted mate, or None for a Python policy.
    mates: list[str | None]
    # Whether the level's text is a whole replay, whose level and settings are meant.
    is_replay: bool = False


@dataclass(frozen=True)
class Spec:
    game: str
    levels: list[tuple[str, str | None]]
    settings: list[tuple[str, str]]
    players: int | None
    all_learn: bool
    mate: str | None
    window: int | None
    shaping: dict[str, float]
    envs: int
    threads: int
    max_steps: int | None
    record: bool
    # A pickle made by release 0.1.0 lacks these fields, and gets their defaults.
    rules: int = 1
    v1: V1Spec | None = None


def make_spec(
    game: str,
    options: Mapping[str, Any],
    *,
    all_learn: bool = False,
    envs: int = 1,
    threads: int = 1,
    max_steps: int | None = None,
    record: bool = True,
) -> Spec:
    """`options` are those that every environment takes, and then the game's settings."""
    rest = dict(options)
    # The default is never the latest rules, so that a published result can be repeated.
    level, rules = rest.pop("level", 1), rest.pop("rules", 1)
    players, mate, window, shaping = (
        rest.pop(key, None) for key in ("players", "mate", "window", "shaping")
    )
    window = checked_window(window)
    if checked_version(rest.pop("version", 0)) != 0:
        raise ValueError("a subclass has only version=0; wrap a version 1 environment instead")
    for key in rest.keys() & _V1_OPTIONS:
        raise ValueError(f"{key} needs version=1, or a -v1 id")
    if not isinstance(mate, str | None) or (mate and mate in _partner_names(game)):
        raise (ValueError if isinstance(mate, str) else TypeError)(
            f"mate={mate!r:.60} needs version=1, or a -v1 id; version 0 takes one built-in bot"
        )
    if mate is not None and all_learn:
        raise ValueError("there is no mate where every seat learns")
    if not isinstance(shaping, Mapping | None):
        raise TypeError(f"shaping must map names to weights, not be {shaping!r}")
    weights = {name: float(weight) for name, weight in (shaping or {}).items()}
    if not all(map(math.isfinite, weights.values())):
        raise ValueError(f"shaping weights must be finite: {weights}")
    return Spec(
        game=_native.game_named(game),
        levels=read_levels(game, level),
        settings=[(key.replace("_", "-"), _setting_text(value)) for key, value in rest.items()],
        players=None if players is None else checked_int("players", players, 1, 8),
        all_learn=all_learn,
        mate=mate,
        window=window,
        shaping=weights,
        envs=checked_int("num_envs", envs, 1, MAX_ENVS),
        threads=checked_int("threads", threads, 1, 256),
        max_steps=None
        if max_steps is None
        else checked_int("max_episode_steps", max_steps, 1, 1 << 62),
        record=record,
        rules=checked_int("rules", rules, 0, (1 << 32) - 1),
    )


def _partner_names(game: str) -> list[str]:
    has_v1 = _native.game_named(game) in _native.games_with_v1()
    return [name for split in _native.schema(game)["partners"] for name in split] if has_v1 else []


def _setting_text(value: object) -> str:
    if isinstance(value, bool | np.bool_):
        return "on" if value else "off"
    return str(value)
