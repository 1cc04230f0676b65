"""The environments' ids."""

import gymnasium

from baldosa import _native


def id_of(game: str) -> str:
    """The version in an id is that of the game's rules, counted from 0."""
    own = _native.game_named(game)
    rules = next(rules for name, rules, _ in _native.games() if name == own)
    return f"baldosa/{own.capitalize()}-v{rules - 1}"


def register_all() -> None:
    for game, _, step_limit in _native.games():
        gymnasium.register(
            id_of(game),
            entry_point="baldosa:Env",
            vector_entry_point="baldosa:VectorEnv",
            max_episode_steps=step_limit,
            kwargs={"game": game},
        )
