"""Measures the work that researchers give Baldosa: mates, teachers, pools and snapshots.

Most rows are ratios to release 0.1.0. It is built from this repository's history, and both sides
play its level files.
"""

import shutil
import sys
from pathlib import Path
from statistics import median

from harness import WORKERS, Bench, line, ratio, run, speed, table

RELEASE = "deedc40"
# A title, the worker's arguments, and the least ratio to the release.
AGAINST_RELEASE = [
    ("Workshop 5, two 9×9 windows, batch of 1,024", "random workshop-5", 1.6),
    ("Workshop 27, two 9×9 windows, batch of 1,024", "random workshop-27", 2.5),
    *((f"Workshop {n} with `crew` as mate", f"mate workshop-{n}", 5) for n in (1, 5, 27)),
    *((f"Workshop {n} with `crew` as teacher", f"teacher workshop-{n}", 5) for n in (1, 5, 27)),
    ("One Snake through `gymnasium.make`", "single snake-board", 2),
    ("One Workshop 5 through `gymnasium.make`, idle mate", "single workshop-5", 2),
]
POOL_TITLE, POOL_TARGET = "Snake, a pool of 1,000 against level 3", 0.5
SNAPSHOTS = {
    "Snapshot of Snake 5": "snake-5",
    "Snapshot of the vacuum": "vacuum",
    "Snapshot of Workshop 27, with `crew` as mate": "workshop-27",
}
SNAPSHOT_TARGET_MICROSECONDS = 20
POOLS = {f"Pool of 10,000, {game}": game for game in ("snake", "vacuum", "workshop")}
POOL_TARGET_MB = 500


def has_row(word: str) -> bool:
    titles = [*(title for title, _, _ in AGAINST_RELEASE), POOL_TITLE, *SNAPSHOTS, *POOLS]
    return any(word in title.lower() for title in titles)


def install_release(cache: Path) -> tuple[Path, Path]:
    """Build the release, unless that is done; return its Python and its source folder."""
    source, venv = cache / f"{RELEASE}-source", cache / RELEASE
    python, stamp = venv / "bin/python", venv / "installed.txt"
    if not stamp.exists():
        print(f"Building {RELEASE} in {venv}", file=sys.stderr)
        archive = cache / f"{RELEASE}.tar"
        run(["git", "archive", "--output", archive, RELEASE], WORKERS.parent.parent)
        shutil.unpack_archive(archive, source)
        run([sys.executable, "-m", "venv", venv], cache)
        run([python, "-m", "pip", "install", source], cache)
        stamp.write_text(RELEASE)
    return python, source


def compare(bench: Bench, rows: list[tuple[str, str, float]]) -> list[str]:
    release, source = install_release(bench.cache)
    table("Against release 0.1.0, on one core:", "Work", "Steps/s", "Then", "Ratio", "Target")
    missed = []
    for title, arguments, target in rows:
        now, then = [], []
        for _ in range(bench.rounds):
            now.append(bench.work(sys.executable, "ours.py", f"{arguments} --source", source))
            then.append(bench.work(release, "ours.py", f"{arguments} --source", source))
        times = ratio(now, then)
        line(title, speed(now), speed(then), f"{times:.1f}×", f"{target}×")
        if times < target:
            missed.append(f"{title}: {times:.2f}× the release, under {target}×")
    return missed


def pools_and_snapshots(bench: Bench, word: str) -> list[str]:
    results = []  # a title, what was measured, the target, and whether it was met
    if word in POOL_TITLE.lower():
        times, cell = bench.against("random snake-3 --pool 1000", "random snake-3")
        results.append((POOL_TITLE, cell, f"{POOL_TARGET}×", times >= POOL_TARGET))
    for title, workload in SNAPSHOTS.items():
        if word in title.lower():
            runs, most = bench.repeat(f"snapshot {workload}"), SNAPSHOT_TARGET_MICROSECONDS
            take, restore = (median(one[key] for one in runs) for key in ("take", "restore"))
            cell = f"{take:.1f} µs, and {restore:.1f} µs to restore"
            results.append((title, cell, f"{most} µs", max(take, restore) < most))
    for title, game in POOLS.items():
        if word in title.lower():
            figures = bench.ours(f"pool {game} --pool 10000")
            megabytes = figures["peak_bytes"] / 1e6
            cell = f"{megabytes:.0f} MB, ready in {figures['seconds']:.1f} s"
            results.append((title, cell, f"{POOL_TARGET_MB} MB", megabytes < POOL_TARGET_MB))
    if results:
        table("Pools and snapshots:", "Work", "Measured", "Target")
    for title, cell, target, _ in results:
        line(title, cell, target)
    return [f"{title}: {cell}, not {target}" for title, cell, target, met in results if not met]


def measure(bench: Bench, word: str, with_release: bool) -> list[str]:
    """Print the rows that have `word` in their title, and return the targets missed."""
    rows = [row for row in AGAINST_RELEASE if with_release and word in row[0].lower()]
    return (compare(bench, rows) if rows else []) + pools_and_snapshots(bench, word)
