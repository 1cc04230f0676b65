"""Makes the files of the benchmark's suite, and prints their digests.

The released files are fixed for good, and this does not have to make the same ones again. It shows
how they were made, and is where the tiers of another game would begin.

usage: python python/suite/make.py GAME FOLDER
"""

import hashlib
import itertools
import json
import lzma
import random
import sys
from collections.abc import Iterator
from pathlib import Path

import baldosa
import check
import workshop_levels

COUNTS = {"train": 1000, "test": 100}
# A bot must win a level from each of these seeds, which the benchmark does not use.
PROOF_SEED, PROOF_GAMES = 1_000_000, 3
PROOF_BOTS = {"snake": "planner", "vacuum": "nearest", "workshop": "crew"}
# A Workshop level allows this many times what two `crew`s take, within these bounds in seconds.
TIME_FACTOR, SECONDS = 3, range(20, 121, 5)
TICKS_PER_SECOND = 8


def slowest_win(game: str, text: str) -> int | None:
    """The most ticks that the game's bot takes to win, or None if it loses a game."""
    bot, level = PROOF_BOTS[game], baldosa.Level("level", text)
    mate = bot if game == "workshop" else None
    episodes = baldosa.evaluate(
        bot, game, level=level, version=1, seed=PROOF_SEED, episodes=PROOF_GAMES, mate=mate
    )
    return max(it.ticks for it in episodes) if all(it.won for it in episodes) else None


def workshop_candidates(tier: int, grade: int) -> Iterator[str]:
    rng = random.Random(f"{tier} {grade}")
    name = f'name = {{ en = "Tier {tier}", es = "Nivel de prueba {tier}" }}'
    while True:
        try:
            body = workshop_levels.draw(workshop_levels.TIERS[tier - 1][grade], rng)
        except workshop_levels.NoRoom:
            continue
        yield f"format = 1\n{name}\nscoring = 26\nseconds = {SECONDS[-1]}\n\n{body}"


def generated_candidates(game: str, tier: int) -> Iterator[str]:
    for seed in itertools.count():
        yield from (it.text for it in baldosa.levels(game, difficulty=tier, count=500, seed=seed))


def accepted(game: str, candidates: Iterator[str], layouts: set[bytes]) -> Iterator[str]:
    """The levels that are valid, are won, and have a layout that is not yet in `layouts`."""
    for text in candidates:
        try:
            [layout] = check.layouts(game, [baldosa.Level("level", text)])
        except ValueError:
            continue
        if layout not in layouts and (ticks := slowest_win(game, text)):
            layouts.add(layout)
            needed = TIME_FACTOR * ticks / TICKS_PER_SECOND
            seconds = next((limit for limit in SECONDS if limit >= needed), SECONDS[-1])
            yield text.replace(f"seconds = {SECONDS[-1]}\n", f"seconds = {seconds}\n")


def make_tier(game: str, tier: int, layouts: set[bytes]) -> dict[str, list[str]]:
    sources = [generated_candidates(game, tier)]
    if game == "workshop":
        sources = [workshop_candidates(tier, grade) for grade in range(4)]
    splits: dict[str, list[str]] = {split: [] for split in COUNTS}
    for candidates in sources:
        counts = [count // len(sources) for count in COUNTS.values()]
        texts = list(itertools.islice(accepted(game, candidates, layouts), sum(counts)))
        # Common layouts are found first, so both splits get some of them only after a shuffle.
        random.Random(tier).shuffle(texts)
        splits["train"] += texts[: counts[0]]
        splits["test"] += texts[counts[0] :]
    return splits


def main(game: str, folder: str) -> None:
    layouts: set[bytes] = set()
    for tier in range(1, 6):
        data = json.dumps(make_tier(game, tier, layouts), indent=0).encode()
        Path(folder, f"{game}-{tier}.json.xz").write_bytes(lzma.compress(data, preset=9))
        print(game, tier, hashlib.sha256(data).hexdigest(), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
