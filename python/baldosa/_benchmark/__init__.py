"""Plays a policy on seen and unseen levels, beside seen and unseen partners."""

from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Executor
from typing import Any

from baldosa import _native
from baldosa._benchmark.games import SELF, Pairing, play_pairing
from baldosa._benchmark.results import Benchmark, summarise
from baldosa._checks import MAX_SEED, checked_int
from baldosa._partners import partners
from baldosa._policy import Policy, check_policy
from baldosa._suite import DIGESTS, TIERS, suite
from baldosa._tasks import run_all
from baldosa._v1.format import schema_of
from baldosa._v1.options import check_observation_options

__all__ = ["Benchmark", "benchmark"]

# What the benchmark calls each split.
_GROUPS = {"train": "seen", "test": "unseen"}
_MAX_EPISODES = 100_000


def benchmark(
    policy: Policy,
    game: str = "workshop",
    *,
    tiers: int | Iterable[int] = TIERS,
    episodes: int = 100,
    seed: int = 0,
    others: Mapping[str, Callable[..., Any]] | None = None,
    executor: Executor | None = None,
    **options: Any,
) -> Benchmark:
    """Plays `episodes` games for each tier, split and partner, and the game's best bot the same.

    `others` are more policies to play beside, by name. `options` say what the policies observe:
    `window`, `encoding` and `board_size`. The same arguments give the same results on any executor,
    if each policy takes all its randomness from its `reset(seed)`.
    """
    check_policy(policy)
    game = _native.game_named(game)
    chosen = tiers if isinstance(tiers, Iterable) else [tiers]
    numbers = sorted({checked_int("tier", tier, 1, len(TIERS)) for tier in chosen})
    if not numbers:
        raise ValueError(f"tiers must have at least one of {list(TIERS)}")
    count = checked_int("episodes", episodes, 1, _MAX_EPISODES)
    first = checked_int("seed", seed, 0, MAX_SEED - count)
    check_observation_options(
        "benchmark()", options, ["tiers", "episodes", "seed", "others", "executor"]
    )
    mates, pairings, tasks = _mates(game, others or {}), [], []
    for tier in numbers:
        for split, group in _GROUPS.items():
            levels = suite(game, tier, split)
            # The games are spread evenly, as the levels may be in order of difficulty.
            spread = [levels[index * len(levels) // count] for index in range(count)]
            for name, (partners_group, mate) in mates.items():
                pairings.append(Pairing(tier, group, partners_group, name))
                tasks.append((policy, mate, game, spread, first, options))
    protocol = {
        "game": game,
        "baldosa": _native.VERSION,
        "reference": schema_of(game).best_bot,
        "episodes": count,
        "seed": first,
        "digests": {str(tier): DIGESTS[game][tier - 1] for tier in numbers},
    }
    return summarise(protocol, pairings, run_all(executor, play_pairing, tasks))


def _mates(game: str, others: Mapping[str, Any]) -> dict[str, tuple[str, Policy | None]]:
    """Each partner's group, and what plays it, by name. The policy's copy is played by None."""
    mates: dict[str, tuple[str, Policy | None]] = {SELF: (SELF, None)}
    for split, group in _GROUPS.items():
        mates |= {name: (group, name) for name in partners(game, split)}
    if not isinstance(others, Mapping):
        raise TypeError(f"others must map names to policies, not be {others!r:.60}")
    if others and len(mates) == 1:
        raise ValueError(f"{game} is a game for one, so it has no others")
    for name, other in others.items():
        check_policy(other)
        if not isinstance(name, str) or name in mates:
            raise ValueError(f"each of others needs a name that no partner has, not {name!r:.60}")
        mates[name] = ("others", other)
    return mates
