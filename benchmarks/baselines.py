"""Trains each baseline on each tier from several seeds, benchmarks it, and prints the table of
docs/baselines.md. It also draws that page's pictures. A run that has finished is not repeated."""

import argparse
import csv
import itertools
import json
import shutil
import statistics
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

FOLDER, PICTURES = Path("target/baselines"), Path("docs/pictures")
COLORS = {"ippo": "#0072b2", "mappo": "#d55e00", "imitation": "#009e73"}
# The environment steps of a run, on each of Workshop's tiers.
STEPS = {1: 500_000, 2: 500_000, 3: 500_000, 4: 1_000_000, 5: 1_000_000}
# From reward alone, these are not learned from scratch, so they go on from the tier before.
CONTINUED = [(name, tier) for name in ("ippo", "mappo") for tier in (4, 5)]
# The run whose cross-play plot is shown.
SHOWN = ("imitation", 5, 0)


def file_of(name: str, tier: int, seed: int) -> Path:
    return FOLDER / f"{name}-{tier}-{seed}.pt"


def run(name: str, seed: int) -> None:
    for tier, steps in STEPS.items():
        file = file_of(name, tier, seed)
        train = f"baldosa.baselines.{name} --tier {tier} --steps {steps} --seed {seed} --out {file}"
        if (name, tier) in CONTINUED:
            train += f" --start {file_of(name, tier - 1, seed)}"
        for words in (train, f"baldosa.baselines benchmark {file} --tiers {tier}"):
            if not file.with_suffix(".svg").exists():
                print("python -m", words, file=sys.stderr)
                command = [sys.executable, "-m", *words.split()]
                subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def curve(name: str, tier: int, seed: int) -> list[dict[str, float]]:
    lines = file_of(name, tier, seed).with_suffix(".csv").read_text().splitlines()
    return [{key: float(value) for key, value in row.items()} for row in csv.DictReader(lines)]


def spread(values: list[float]) -> str:
    """The mean over the seeds, and the least and the most if they differ."""
    mean, least, most = (f"{100 * of(values):.0f}" for of in (statistics.mean, min, max))
    return mean if least == most else f"{mean} ({least}–{most})"


def table_row(name: str, tier: int, seeds: range) -> str:
    files = [file_of(name, tier, seed).with_suffix(".json") for seed in seeds]
    rows = [row for file in files for row in json.loads(file.read_text())["summary"]]

    def figure(levels: str, partners: str, key: str = "wins") -> str:
        chosen = [row for row in rows if (row["levels"], row["partners"]) == (levels, partners)]
        return spread([row[key] for row in chosen])

    curves = [curve(name, tier, seed) for seed in seeds]
    reached = [
        next((it["seconds"] for it in points if it["test_wins"] >= 0.9), -1) for points in curves
    ]
    cells: list[Any] = [tier, name, figure("seen", "self")]
    cells += [figure("unseen", partners) for partners in ("self", "seen", "unseen")]
    cells += [figure("unseen", "unseen", "relative_score")]
    cells += [", ".join("never" if seconds < 0 else f"{seconds:.0f}" for seconds in reached)]
    return f"| {' | '.join(map(str, cells))} |"


def text(x: int, y: int, words: str, anchor: str = "start", color: str = "black") -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{color}">{words}</text>'


def picture(seeds: range) -> str:
    """A panel for each tier, with a line for each run."""
    width, height, top = 140, 130, 50
    size = f'width="850" height="{top + height + 26}" font-family="sans-serif" font-size="12"'
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size}>',
        '<rect width="100%" height="100%" fill="white"/>',
        text(10, 18, "Wins in self-play on the test levels, by environment steps"),
        *(text(620 + 70 * i, 18, name, color=COLORS[name]) for i, name in enumerate(COLORS)),
        *(text(42, top + 4 + height * i // 2, f"{100 - 50 * i}%", "end") for i in range(3)),
    ]
    for tier, steps in STEPS.items():
        left, below = 50 + (width + 20) * (tier - 1), top + height + 16
        parts += [
            f'<rect x="{left}" y="{top}" width="{width}" height="{height}" fill="#f3f3f3"/>',
            text(left, top - 8, f"Tier {tier}"),
            text(left, below, "0"),
            text(left + width, below, f"{steps / 1e6:g} million", "end"),
        ]
        for name, seed in itertools.product(COLORS, seeds):
            rows = curve(name, tier, seed)
            xs = [left + width * min(1, row["steps"] / steps) for row in rows]
            ys = [top + height * (1 - row["test_wins"]) for row in rows]
            points = " ".join(f"{x:.0f},{y:.0f}" for x, y in zip(xs, ys, strict=True))
            parts.append(f'<polyline points="{points}" fill="none" stroke="{COLORS[name]}"/>')
    return "\n".join([*parts, "</svg>\n"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--jobs", type=int, default=2, help="how many runs go at once")
    options = parser.parse_args()
    seeds = range(options.seeds)
    runs = itertools.product(COLORS, seeds)
    with ThreadPoolExecutor(options.jobs) as executor:
        list(executor.map(run, *zip(*runs, strict=True)))
    print("\n".join(table_row(name, tier, seeds) for tier in STEPS for name in COLORS))
    (PICTURES / "baselines.svg").write_text(picture(seeds))
    shutil.copy(file_of(*SHOWN).with_suffix(".svg"), PICTURES / "cross-play.svg")


if __name__ == "__main__":
    main()
