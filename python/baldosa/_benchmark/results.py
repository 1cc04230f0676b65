"""The benchmark's figures, with their intervals, as a table, as JSON and as a plot."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from baldosa._benchmark.games import Games, Pairing
from baldosa._benchmark.plot import cross_play

_RESAMPLES = 2000
Row = dict[str, Any]


@dataclass(frozen=True, repr=False)
class Benchmark:
    """What `benchmark` returns. Printing it gives a table."""

    protocol: dict[str, Any]
    # A row for each tier, group of levels and group of partners.
    summary: list[Row]
    # A row for each tier, group of levels and partner.
    by_partner: list[Row]

    def __repr__(self) -> str:
        reference = self.protocol["reference"]
        head = ["tier", "levels", "partners", "games", "wins", f"score / {reference}'s"]
        lines = [[*head, f"{reference}'s wins", "idle's"]]
        for row in self.summary:
            labels = [str(row[key]) for key in head[:4]]
            shares = [_with_interval(row, "wins"), _with_interval(row, "relative_score")]
            others = [f"{row[key]:.0%}" for key in ("reference_wins", "idle_wins")]
            lines.append([*labels, *shares, *others])
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)

    def to_json(self) -> str:
        return json.dumps(vars(self), indent=1)

    def plot(self, path: str | PathLike[str]) -> None:
        """Writes the wins beside each partner, as an SVG picture."""
        if Path(path).suffix.lower() != ".svg":
            raise ValueError(f"the plot is an SVG picture, so its name must end in .svg: {path}")
        Path(path).write_text(cross_play(self.by_partner), encoding="utf-8")


def _with_interval(row: Row, key: str) -> str:
    if row[key] is None:
        return "-"
    low, high = row[f"{key}_interval"]
    return f"{row[key]:.0%} ({100 * low:.0f} to {100 * high:.0f})"


def summarise(protocol: dict[str, Any], pairings: list[Pairing], played: list[Games]) -> Benchmark:
    def rows(labels: Callable[[Pairing], tuple[Any, ...]]) -> list[Row]:
        groups: dict[tuple[Any, ...], list[Games]] = {}
        for pairing, games in zip(pairings, played, strict=True):
            groups.setdefault(labels(pairing), []).append(games)
        return [
            dict(zip(Pairing._fields, key, strict=False)) | _figures(games)
            for key, games in groups.items()
        ]

    return Benchmark(protocol, rows(lambda pairing: pairing[:3]), rows(tuple))


def _figures(parts: Sequence[Games]) -> Row:
    """The intervals resample whole levels, because the games on one level are alike."""
    level, *columns = map(np.concatenate, zip(*parts, strict=True))
    totals = np.stack([np.bincount(level, column) for column in (np.ones(len(level)), *columns)])
    count = totals.shape[1]
    draws = np.random.default_rng(0).multinomial(count, np.full(count, 1 / count), _RESAMPLES)
    # The first column is the sample itself.
    resampled = totals @ np.vstack([[1] * count, draws]).T
    games, wins, score, reference_wins, reference_score, idle_wins = resampled

    def ratio(name: str, parts: Any, wholes: Any) -> Row:
        if not (wholes > 0).all():
            return {name: None, f"{name}_interval": None}
        shares = parts / wholes
        interval = np.quantile(shares[1:], [0.025, 0.975]).round(4).tolist()
        return {name: round(float(shares[0]), 4), f"{name}_interval": interval}

    return {
        "games": len(level),
        **ratio("wins", wins, games),
        "score": round(float(score[0] / games[0]), 2),
        **ratio("relative_score", score, reference_score),
        "reference_wins": round(float(reference_wins[0] / games[0]), 4),
        "idle_wins": round(float(idle_wins[0] / games[0]), 4),
    }
