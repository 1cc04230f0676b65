"""Checks what the benchmark promises of every level of the suite, and prints what bots win."""

import re
import sys
from collections.abc import Iterator

import baldosa
import numpy as np
from baldosa._benchmark.games import play
from baldosa._v1.format import schema_of

# The codes of walls, furniture, pits and fixtures in the first plane of an observation.
SOLID_GROUNDS = {"snake": [1], "vacuum": [1], "workshop": [1, 4, 5, 6, 9, 10, 12, 14]}
SITE = 3
LEAST_WINS = 0.95


def layouts(game: str, levels: list[baldosa.Level]) -> Iterator[bytes]:
    """Where each level has floor and sites, the same wherever it lies and however it is turned."""
    envs = baldosa.VectorEnv(game, len(levels), level=levels, version=1, window=3)
    envs.reset(seed=0, options={"level": levels})
    for ground in envs.state()[:, 0]:
        plan = (~np.isin(ground, SOLID_GROUNDS[game])).astype(np.uint8)
        if game == "workshop":
            plan += ground == SITE
        rows, cols = np.nonzero(plan)
        plan = plan[rows.min() : rows.max() + 1, cols.min() : cols.max() + 1]
        turned = [np.rot90(side, turns) for side in (plan, plan.T) for turns in range(4)]
        yield min(bytes(image.shape) + image.tobytes() for image in turned)


def takes_two(level: baldosa.Level) -> bool:
    """Whether a Workshop level has a heavy slot, or else a site with no walk to any rack."""
    if re.search(r'^heavy = "\w', level.text, re.M):
        return True
    rows = level.text.split("'''")[1].split()
    symbols = {(r, c): symbol for r, row in enumerate(rows) for c, symbol in enumerate(row)}
    reached = [cell for cell, symbol in symbols.items() if symbol == "A"]
    for row, col in reached:
        for cell in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]:
            if symbols[cell] not in "#^=_%H@" and cell not in reached:
                if symbols[cell] in "abcd":
                    return False
                reached.append(cell)
    # Only a geyser could carry a builder across.
    return "G" not in symbols.values()


def wins(game: str, levels: list[baldosa.Level], bot: str, mate: str | None) -> float:
    return float(play(bot, mate, game, levels, 0, {"window": 3})[0].mean())


def main() -> bool:
    has_passed = True
    for game in SOLID_GROUNDS:
        best, seen = schema_of(game).best_bot, list[bytes]()
        for tier in range(1, 6):
            splits = [baldosa.suite(game, tier, split) for split in ("train", "test")]
            levels = splits[0] + splits[1]
            seen += layouts(game, levels)
            shares = {bot: wins(game, levels, bot, None) for bot in (best, "random")}
            if game == "workshop":
                shares["crew beside idle"] = wins(game, levels, best, "idle")
                has_passed &= tier < 3 or all(map(takes_two, levels))
            has_passed &= shares[best] >= LEAST_WINS
            print(
                game, tier, *(f"  {bot} {share:.1%}" for bot, share in shares.items()), flush=True
            )
        print(f"{game} has {len(set(seen))} layouts in {len(seen)} levels")
        has_passed &= len(set(seen)) == len(seen)
    return has_passed


if __name__ == "__main__":
    sys.exit(not main())
