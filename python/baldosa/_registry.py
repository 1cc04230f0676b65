"""Registers the Gymnasium ids."""

import gymnasium

from baldosa import _native


def id_of(game: str, version: int = 0) -> str:
    words = _native.game_named(game).split("-")
    return f"baldosa/{''.join(map(str.capitalize, words))}-v{version}"


def register_all() -> None:
    """An id's default version of the rules never changes."""
    for game, step_limit in _native.games():
        gymnasium.register(
            id_of(game),
            entry_point="baldosa:Env",
            vector_entry_point="baldosa:VectorEnv",
            max_episode_steps=step_limit,
            kwargs={"game": game, "rules": 1},
        )
        if game in _native.games_with_v1():
            gymnasium.register(
                id_of(game, 1),
                entry_point="baldosa._v1.env:without_step_limit",
                vector_entry_point="baldosa:VectorEnv",
                max_episode_steps=step_limit,
                kwargs={"game": game, "version": 1},
            )
