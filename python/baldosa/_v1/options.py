"""Checks the options of version 1, and gives them their defaults."""

import dataclasses
import numbers
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from baldosa import _native
from baldosa._checks import checked_choice, checked_int
from baldosa._spec import Spec, V1Spec, make_spec
from baldosa._v1.format import schema_of

NO_LIMIT = -1
# The options that say what is observed.
OBSERVATION_OPTIONS = ["window", "encoding", "board_size"]
RENDER_MODES = ["human", "ansi", "rgb_array"]
Mate = str | Callable[..., Any]

_OPTIONS = [
    *("level", "window", "encoding", "board_size", "players", "mate", "shaping", "gamma"),
    *("max_episode_steps", "render_mode", "rules", "version"),
]
_VECTOR_OPTIONS = ["autoreset_mode", "threads", "copy", "record"]


def make_v1_spec(game: str, options: Mapping[str, Any], **batch: Any) -> tuple[Spec, list[Mate]]:
    """Also returns the mates. `batch` has the keyword arguments of `make_spec`."""
    game = _native.game_named(game)
    schema = schema_of(game)
    settings = [key.replace("-", "_") for key in schema.setting_keys]
    known = _OPTIONS + (_VECTOR_OPTIONS if "envs" in batch else [])
    for key in options:
        if key not in known and key.replace("-", "_").lower() not in settings:
            raise ValueError(
                f"there is no option {key!r:.60}; the options are {', '.join(known)}, "
                f"and {game}'s settings are {', '.join(settings)}"
            )
    rest = {"rules": schema.rules, **dict(schema.settings), **options, "version": 0}
    mates = _mates(rest.pop("mate", None))
    if mates and batch.get("all_learn"):
        raise ValueError("there is no mate where every seat learns")
    v1 = V1Spec(
        encoding=checked_encoding(rest.pop("encoding", "codes")),
        board=checked_board(rest.pop("board_size", None)),
        gamma=_gamma(rest.pop("gamma", 1.0)),
        mates=[mate if isinstance(mate, str) else None for mate in mates],
    )
    limit = step_limit(game, rest.pop("max_episode_steps", None))
    return dataclasses.replace(make_spec(game, rest, max_steps=limit, **batch), v1=v1), mates


def step_limit(game: str, given: Any) -> int | None:
    """What `max_episode_steps` means: None is the game's own limit, and -1 is none."""
    if given is None:
        return schema_of(game).step_limit
    return None if given == NO_LIMIT else checked_int("max_episode_steps", given, 1, 1 << 62)


def metadata_of(game: str) -> dict[str, Any]:
    name = f"baldosa_{game.replace('-', '_')}_v1"
    return {"name": name, "render_modes": RENDER_MODES, "render_fps": 8}


def checked_render_mode(mode: Any) -> str | None:
    return checked_choice("render_mode", mode, [*RENDER_MODES, None])


def checked_encoding(encoding: Any) -> str:
    return checked_choice("encoding", encoding, ["codes", "one-hot"])


def checked_board(size: Any) -> tuple[int, int] | None:
    if size is None:
        return None
    sides = size if isinstance(size, Sequence) else (size, size)
    if len(sides) != 2:
        raise ValueError(f"board_size must be a number or (rows, columns), not {size!r:.60}")
    rows, columns = (checked_int("board_size", side, 1, 1000) for side in sides)
    return rows, columns


def check_observation_options(
    what: str, options: Mapping[str, Any], others: Sequence[str] = ()
) -> None:
    """Refuses any option that is not about what is observed. `others` are only for the message."""
    checked_choice("version", options.get("version", 1), [1])
    for key in options.keys() - {*OBSERVATION_OPTIONS, "version"}:
        known = ", ".join([*others, *OBSERVATION_OPTIONS])
        raise ValueError(f"{what} has no option {key!r:.60}; it has {known}")


def reset_level(options: Mapping[str, Any] | None) -> Any:
    """The level that `reset` is asked for, or None.

    Other keys are ignored, as Gymnasium's and PettingZoo's own checks pass made-up ones. One that
    looks like a slip for `level` is refused.
    """
    if not isinstance(options, Mapping | None):
        raise TypeError(f"options must be a dict, as in {{'level': 3}}, not {options!r:.60}")
    for key in options or {}:
        if key != "level" and str(key).lower().startswith(("lev", "lvl")):
            raise ValueError(f"reset() has no option {key!r:.60}; it has 'level'")
    return (options or {}).get("level")


def _gamma(gamma: Any) -> float:
    if not (isinstance(gamma, numbers.Real) and 0 < float(gamma) <= 1):
        raise ValueError(f"gamma must be above 0 and at most 1, not {gamma!r:.60}")
    return float(gamma)


def _mates(mate: Any) -> list[Mate]:
    if mate is None:
        return []
    mates = list(mate) if isinstance(mate, list | tuple) else [mate]
    if not mates or not all(isinstance(one, str) or callable(one) for one in mates):
        raise TypeError(f"mate must be a name, a policy or a list of them, not {mate!r:.60}")
    return mates
