"""Draws the cross-play plot: a row for each tier's levels, and a column for each partner."""

from html import escape
from typing import Any

_WIDTH, _HEIGHT = 68, 26
_LEFT, _TOP, _GAP = 150, 76, 10
_GROUP_TITLES = {
    "self": "",
    "seen": "seen partners",
    "unseen": "unseen partners",
    "others": "others",
}
_LONGEST_NAME = 10
_LIGHT, _DARK = (247, 251, 255), (8, 69, 148)


def cross_play(rows: list[dict[str, Any]]) -> str:
    columns = list(dict.fromkeys((row["partners"], row["partner"]) for row in rows))
    groups = list(dict.fromkeys(group for group, _ in columns))
    lines = list(dict.fromkeys((row["tier"], row["levels"]) for row in rows))
    x_of = {
        name: _LEFT + _WIDTH * index + _GAP * groups.index(group)
        for index, (group, name) in enumerate(columns)
    }
    y_of = {line: _TOP + _HEIGHT * index + _GAP * (index // 2) for index, line in enumerate(lines)}
    parts = [_text(10, 22, "Games won, in %", "start", 'font-weight="bold"')]
    for group in groups:
        lefts = [x_of[name] for its_group, name in columns if its_group == group]
        parts.append(_text((lefts[0] + lefts[-1] + _WIDTH) // 2, _TOP - 28, _GROUP_TITLES[group]))
    for name, x in x_of.items():
        short = name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"
        parts.append(_text(x + _WIDTH // 2, _TOP - 8, short))
    for (tier, levels), y in y_of.items():
        parts.append(_text(10, y + 17, f"tier {tier}, {levels} levels", "start"))
    for row in rows:
        x, y, wins = x_of[row["partner"]], y_of[row["tier"], row["levels"]], row["wins"]
        color = tuple(round(a + (b - a) * wins) for a, b in zip(_LIGHT, _DARK, strict=True))
        size = f'width="{_WIDTH - 2}" height="{_HEIGHT - 2}"'
        parts.append(f'<rect x="{x}" y="{y}" {size} fill="rgb{color}"/>')
        ink = 'fill="white"' if wins > 0.6 else ""
        parts.append(_text(x + _WIDTH // 2, y + 17, f"{100 * wins:.0f}", style=ink))
    width, height = max(x_of.values()) + _WIDTH + 10, max(y_of.values()) + _HEIGHT + 10
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        'font-family="sans-serif" font-size="12"><rect width="100%" height="100%" fill="white"/>\n'
        + "\n".join(parts)
        + "\n</svg>\n"
    )


def _text(x: int, y: int, text: str, anchor: str = "middle", style: str = "") -> str:
    printable = "".join(char if char.isprintable() else " " for char in text)
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" {style}>{escape(printable)}</text>'
