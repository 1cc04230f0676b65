"""Checks on arguments that several modules share."""

import operator
from collections.abc import Sequence
from typing import Any, TypeVar

MAX_SEED = (1 << 64) - 1
_Choice = TypeVar("_Choice")


def checked_int(name: str, value: Any, least: int, most: int) -> int:
    """Returns `value` as an `int`, or raises if it is not a whole number in this range."""
    try:
        number = operator.index(None if isinstance(value, bool) else value)  # type: ignore[arg-type]
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {value!r}") from None
    if not least <= number <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {number}")
    return number


def checked_version(version: Any) -> int:
    return checked_int("version", version, 0, 1)


def checked_window(window: Any) -> int | None:
    if window is not None and checked_int("window", window, 3, 129) % 2 == 0:
        raise ValueError(f"window must be odd, so that the agent is in its middle, not {window}")
    return None if window is None else int(window)


def checked_choice(name: str, value: Any, choices: Sequence[_Choice]) -> _Choice:
    for choice in choices:
        if type(value) is type(choice) and value == choice:
            return choice
    raise ValueError(f"{name} must be one of {', '.join(map(repr, choices))}, not {value!r:.60}")
