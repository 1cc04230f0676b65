"""The names of the scripted partners."""

from baldosa._checks import checked_choice
from baldosa._suite import SPLITS
from baldosa._v1.format import schema_of


def partners(game: str, split: str) -> list[str]:
    """The scripted partners for `mate=`. Those of the "test" split are not to be trained with."""
    return list(schema_of(game).partners[SPLITS.index(checked_choice("split", split, SPLITS))])
