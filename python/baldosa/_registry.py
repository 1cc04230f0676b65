"""The environments' ids."""

import gymnasium

from baldosa import _native

# These games have no clock, and an agent could go round in circles for ever.
_STEP_LIMITS = {"snake": 2000, "vacuum": 5000}


def id_of(game: str) -> str:
    """The version in an id is that of the game's rules, counted from 0."""
    own = _native.game_named(game)
    return f"baldosa/{own.capitalize()}-v{dict(_native.games())[own] - 1}"


def register_all() -> None:
    for game, _ in _native.games():
        gymnasium.register(
            id_of(game),
            entry_point="baldosa:Env",
            vector_entry_point="baldosa:VectorEnv",
            max_episode_steps=_STEP_LIMITS.get(game),
            kwargs={"game": game},
        )
