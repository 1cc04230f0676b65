"""Registers the Gymnasium ids."""

import gymnasium

from baldosa import _native


def id_of(game: str) -> str:
    words = _native.game_named(game).split("-")
    return f"baldosa/{''.join(map(str.capitalize, words))}-v0"


def register_all() -> None:
    """A `-v0` id always defaults to version 1 of its game's rules."""
    for game, step_limit in _native.games():
        gymnasium.register(
            id_of(game),
            entry_point="baldosa:Env",
            vector_entry_point="baldosa:VectorEnv",
            max_episode_steps=step_limit,
            kwargs={"game": game, "rules": 1},
        )
