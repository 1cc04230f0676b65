"""Checks on arguments that several modules share."""

import operator
from typing import Any

MAX_SEED = (1 << 64) - 1


def checked_int(name: str, value: Any, least: int, most: int) -> int:
    """Returns `value` as an `int`, or raises if it is not a whole number in this range."""
    try:
        number = operator.index(None if isinstance(value, bool) else value)  # type: ignore[arg-type]
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {value!r}") from None
    if not least <= number <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {number}")
    return number
