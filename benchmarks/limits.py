"""Show that huge inputs are refused quickly, and that time and memory scale with the work.

Every command runs under a 2 GiB cap on its memory. Linux only. The argument is the `baldosa`
program; the exit status is 1 if a target is missed.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

CAP = 2 << 30
MILLION = 1_000_000
QUICK_SECONDS = 3
MOST_GROWTH = 15  # how many times as long ten times the work may take


@dataclass(frozen=True)
class Cost:
    status: int
    seconds: float
    megabytes: float
    said: str


def run(words: str) -> Cost:
    def cap() -> None:
        resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP))
        resource.setrlimit(resource.RLIMIT_CPU, (120, 120))

    # A child's peak memory starts at its parent's size, so the command is run from a small shell.
    script = '"$0" "$@" & echo $! >pid; wait $!'
    with open("said", "w+", errors="replace") as said:
        began, peak = time.perf_counter(), 0
        command = ["sh", "-c", script, sys.argv[1], "--lang=en", *words.split()]
        child = subprocess.Popen(command, stdout=said, stderr=said, preexec_fn=cap)
        while child.poll() is None:
            peak = max(peak, peak_kilobytes())
            time.sleep(0.002)
        seconds = time.perf_counter() - began
        said.seek(0)
        return Cost(child.returncode, seconds, peak / 1024, said.read(1 << 16))


def peak_kilobytes() -> int:
    try:
        status = Path(f"/proc/{int(Path('pid').read_text())}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0])
    except (OSError, ValueError, IndexError):
        return 0


def file(name: str, text: str) -> str:
    Path(name).write_text(text)
    return name


def recorded(words: str) -> Path:
    folder = tempfile.mkdtemp(dir=".")
    run(f"run {words} --seed 1 --record {folder}")
    return next(Path(folder).iterdir())


def floods() -> Iterator[tuple[str, list[str]]]:
    """Each kind of huge input, and a command for each parser that it can reach."""
    readers = ["check --game snake", "check --game vacuum", "check --game workshop"]
    readers += ["score", "replay --verify", "compare snake --roster"]

    os.truncate(file("huge", ""), 3 * 10**9)
    yield "A file of 3 GB", [f"{reader} huge" for reader in readers]
    file("brackets", "[" * MILLION), file("keyed", "a = " + "[" * MILLION)
    file("nested", '{"a":' + "[" * MILLION)
    deep = ["check --game workshop keyed", "score nested", "replay --verify nested"]
    yield "A million open brackets", [f"{reader} brackets" for reader in readers] + deep

    edge = "+" + "---" * 1000 + "+\n"
    piece = '{"precision":0,"material":true,"orientation":true,"size":true}'
    pieces = ",".join([piece] * MILLION)
    bad = [
        ("x;" * MILLION + "\n;\n;\n"),
        (edge + ("|" + "???" * 1000 + "|\n") * 1000 + edge),
        "".join(f"key{n} = 1\n" for n in range(MILLION)),
        f'{{"level":1,"structures":[{{"slots":1,"pieces":[{pieces}]}}]}}',
        json.dumps(
            json.loads(recorded("snake --level 1").read_text()) | {"actions": ["?"] * MILLION}
        ),
        "x\n" * MILLION,
    ]
    pairs = enumerate(zip(readers, bad, strict=True))
    yield (
        "A million bad entries",
        [f"{command} {file(f'bad{n}', text)}" for n, (command, text) in pairs],
    )

    for name, unit in [("letters", "x;"), ("lines", "x\n"), ("numbers", "1,1;")]:
        file(name, unit * (60 * MILLION // len(unit)) + "\n;\n;")
    names = ["letters", "lines", "numbers"]
    yield "60 MB of nonsense", [f"{reader} {name}" for reader in readers for name in names]

    replay = json.loads(recorded("vacuum --level 1").read_text()) | {"ticks": 2**64 - 1}
    yield "A replay that claims endless ticks", [f"replay {file('endless', json.dumps(replay))}"]


def growths() -> Iterator[tuple[str, Callable[[int], str]]]:
    """Each kind of work, and its command for a size given in tenths of the largest."""
    plain = "--seed 1 --jobs 1 --set cat=off --set battery=unlimited"

    def room(tenths: int) -> str:
        return f"run vacuum --level random --set size=1000x{100 * tenths} --json {plain}"

    def episodes(tenths: int) -> str:
        return f"run snake --level 1 --bot random --seed 1 --json --episodes {100_000 * tenths}"

    def replay(tenths: int) -> str:
        idle = "--level random --set size=200x200 --bot random --set battery=unlimited"
        return f"replay --verify {recorded(f'vacuum {idle} --max-ticks {MILLION * tenths}')}"

    yield "A room of 100,000 cells, and of a million", room
    yield "100,000 episodes, and a million", episodes
    yield "A replay of a million ticks, and of ten", replay


def main() -> int:
    missed = []
    print("| Flood | Commands | Longest, s | Most memory, MB |\n|---|--:|--:|--:|")
    for title, commands in floods():
        costs = [run(words) for words in commands]
        for words, cost in zip(commands, costs, strict=True):
            if cost.status != 1 or not cost.said or cost.seconds > QUICK_SECONDS:
                missed.append(f"{words}: status {cost.status} in {cost.seconds:.1f} s")
        slowest, largest = (
            max(cost.seconds for cost in costs),
            max(cost.megabytes for cost in costs),
        )
        print(f"| {title} | {len(costs)} | {slowest:.2f} | {largest:.0f} |", flush=True)

    print("\n| Work | Seconds | Times as long | Memory, MB |\n|---|--:|--:|--:|")
    for title, command in growths():
        small, large = (
            min((run(words) for _ in range(3)), key=lambda cost: cost.seconds)
            for words in map(command, (1, 10))
        )
        growth = large.seconds / small.seconds
        hoards = "episodes" in title and large.megabytes > 1.5 * small.megabytes
        if small.status or large.status or growth > MOST_GROWTH or hoards:
            missed.append(title)
        print(f"| {title} | {small.seconds:.2f}, {large.seconds:.2f} | {growth:.1f} ", end="")
        print(f"| {small.megabytes:.0f}, {large.megabytes:.0f} |", flush=True)
    for target in missed:
        print(f"Missed: {target}", file=sys.stderr)
    return 1 if missed else 0


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        sys.exit(main())
