"""The environments that `ours.py` measures. They also run on release 0.1.0, unless pooled."""

import argparse
from typing import Any

WORKLOADS: dict[str, tuple[str, dict[str, Any]]] = {
    "snake": ("snake", {}),
    "snake-window": ("snake", {"level": 1, "window": 11}),
    "snake-board": ("snake", {"level": 1}),
    "snake-3": ("snake", {"level": 3, "window": 11}),
    "snake-5": ("snake", {"level": 5, "window": 11}),
    "vacuum": ("vacuum", {"level": "classic"}),
    "workshop": ("workshop", {}),
    "workshop-1": ("workshop", {"level": 1, "players": 2, "window": 9}),
    "workshop-5": ("workshop", {"level": 5, "players": 2, "window": 9}),
    "workshop-27": ("workshop", {"level": 27, "players": 2, "window": 9}),
}
LEVEL_FILES = {
    "snake": "crates/snake/src/niveles/nivel{}.txt",
    "workshop": "crates/workshop/src/levels/{}.toml",
}
SEED = 0


def options_of(args: argparse.Namespace) -> tuple[str, dict[str, Any]]:
    """The workload's game and options, with the level that `--source` or `--pool` asks for."""
    import baldosa

    game, options = WORKLOADS[args.workload]
    if args.source:
        return game, options | {"level": args.source / LEVEL_FILES[game].format(options["level"])}
    if args.pool:
        return game, options | {"level": baldosa.levels(game, count=args.pool, seed=SEED)}
    return game, options


def gymnasium_id(game: str) -> str:
    return f"baldosa/{game.capitalize()}-v0"


def make(args: argparse.Namespace) -> Any:
    """A batch in which every seat learns."""
    import baldosa
    import gymnasium

    game, options = options_of(args)
    options = options | {"copy": args.copy, "threads": args.threads}
    if game == "workshop":
        return baldosa.parallel_vector_env(game, args.batch, **options)
    return gymnasium.make_vec(gymnasium_id(game), args.batch, **options)


def draw(env: Any, batch: int, count: int) -> list[Any]:
    """`count` batches of random actions."""
    import numpy as np

    space = env.single_action_space
    choices = space.nvec if space.shape else space.n
    size = (count, batch, *space.shape)
    return list(np.random.default_rng(SEED).integers(choices, size=size, dtype=np.int64))
