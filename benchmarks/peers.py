"""Compare Baldosa's speed with its peers', side by side, and check it against its targets.

Run it on Linux, with a Python that has `baldosa` installed. The peers need Python 3.11, and
PufferLib a C compiler and x86-64. Exit status: 1 if a target is missed, 2 if something failed.
"""

import argparse
import os
import platform
import shutil
import sys
import sysconfig
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import research
from harness import WORKERS, Bench, Failure, Figures, line, observed, ratio, run, speed, table

REQUIREMENTS = {
    "pufferlib": ["numpy==1.26.4", "gymnasium==0.29.1", "gym==0.23.0"],
    "jumanji": [
        "chex==0.1.92",
        "dm-tree==0.1.10",
        "jax==0.10.2",
        "jaxlib==0.10.2",
        "jumanji==1.1.2",
        "numpy==2.4.6",
    ],
    "jaxmarl": [
        "chex==0.1.92",
        "flax==0.12.8",
        "jax==0.10.2",
        "jaxlib==0.10.2",
        "jaxmarl==0.2.0",
        "numpy==2.4.6",
    ],
}
PUFFERLIB = "pufferlib==3.0.0"
THREADS_TARGET = 1.7
THREADS_BATCH = 2048
WIDE_TARGET = 0.8
WIDE_BATCH = 10_240
MEMORY_TARGET = 4096
LARGE_BATCH = 65_536


@dataclass(frozen=True)
class Peer:
    title: str
    venv: str
    worker: str
    variants: tuple[str, ...]  # the worker's arguments; the fastest counts


@dataclass(frozen=True)
class Row:
    title: str
    workload: str
    peer: Peer
    target: int


PUFFER = Peer("PufferLib Snake", "pufferlib", "pufferlib_snake.py", ("",))
SNAKE = Peer(
    "Jumanji Snake 20×20", "jumanji", "jumanji_games.py", ("snake auto-reset", "snake no-reset")
)
CLEANER = Peer("Jumanji Cleaner", "jumanji", "jumanji_games.py", ("cleaner no-reset",))
OVERCOOKED = Peer(
    "JaxMARL Overcooked", "jaxmarl", "jaxmarl_overcooked.py", ("auto-reset", "no-reset")
)
ROWS = [
    Row("Snake, 11×11 window", "snake-window", PUFFER, 5),
    Row("Snake, whole board", "snake-board", SNAKE, 25),
    Row("Vacuum, classic", "vacuum", CLEANER, 4),
    Row("Workshop level 5, two builders, 9×9 window", "workshop-5", OVERCOOKED, 5),
    Row("Workshop level 27, two builders, 9×9 window", "workshop-27", OVERCOOKED, 2),
]
GOOD_GAMES = {
    "snake-5": "Snake level 5, 11×11 window, by `planner`",
    "workshop-27": "Workshop level 27, two builders, 9×9 window, by `crew`",
}


def install(cache: Path, name: str) -> None:
    """Give a peer its own virtual environment, unless it has one with the same pins."""
    venv = cache / name
    python, stamp = venv / "bin/python", venv / "installed.txt"
    pins = "\n".join(REQUIREMENTS[name] + ([PUFFERLIB] if name == "pufferlib" else []))
    if python.exists() and stamp.exists() and stamp.read_text() == pins:
        return
    print(f"Installing {name} in {venv}", file=sys.stderr)
    run([sys.executable, "-m", "venv", venv], cache)
    run([python, "-m", "pip", "install", *REQUIREMENTS[name]], cache)
    if name == "pufferlib":
        build_pufferlib(python, cache)
    stamp.write_text(pins)


def build_pufferlib(python: Path, cache: Path) -> None:
    """Install PufferLib's Python files, and compile only its Snake, with its own flags.

    Its setup.py wants torch and downloads more, and even `pip download` would run it. Without
    setuptools pip cannot: it unpacks the source and fails, and `--no-clean` keeps what it unpacked.
    """
    pip: list[str | Path] = [python, "-m", "pip"]
    run([*pip, "uninstall", "--yes", "setuptools"], cache)
    with tempfile.TemporaryDirectory(dir=cache) as scratch:
        flags = ["--no-deps", "--no-binary=:all:", "--no-build-isolation", "--no-clean"]
        try:
            run([*pip, "download", *flags, PUFFERLIB], Path(scratch), {"TMPDIR": scratch})
        except Failure:
            if not any(Path(scratch).glob("*/pufferlib*/setup.py")):
                raise
        source = next(Path(scratch).glob("*/pufferlib*/setup.py")).parent
        site = next(python.parent.parent.glob("lib/python*/site-packages"))
        raylib = source / "raylib-5.5_linux_amd64"
        snake = source / "pufferlib/ocean/snake"
        includes = [sysconfig.get_path("include"), site / "numpy/core/include", raylib / "include"]
        flags = ["-O2", "-flto", "-DNDEBUG", "-fwrapv", "-shared", "-fPIC"]
        flags += ["-Wno-implicit-function-declaration", *(f"-I{path}" for path in includes)]
        run(
            ["cc", *flags, "binding.c", raylib / "lib/libraylib.a", "-lm", "-o", "binding.so"],
            snake,
        )
        shutil.copytree(source / "pufferlib", site / "pufferlib", dirs_exist_ok=True)


def run_peer(bench: Bench, peer: Peer) -> Figures:
    python = bench.cache / peer.venv / "bin/python"
    runs = [bench.work(python, peer.worker, variant) for variant in peer.variants]
    return max(runs, key=lambda figures: figures["steps_per_second"])


def compare(bench: Bench, rows: Sequence[Row], with_peers: bool) -> list[str]:
    """Print Baldosa's speed beside its peers', and return the targets missed."""
    columns = ["Workload", "Steps/s", "Observation bytes", "Resets discounted"]
    if with_peers:
        columns += ["Peer", "Its steps/s", "Its observation bytes", "Ratio", "Target"]
    table("Random play on one core, batches of 1,024, `copy=False`:", *columns)
    missed = []
    for row in rows:
        ours, theirs = [], []
        for _ in range(bench.rounds):
            ours.append(bench.ours(f"random {row.workload}"))
            if with_peers:
                theirs.append(run_peer(bench, row.peer))
        cells = [row.title, speed(ours), observed(ours), f"{ours[0]['reset_share']:.1%}"]
        if with_peers:
            times = ratio(ours, theirs)
            cells += [
                row.peer.title,
                speed(theirs),
                observed(theirs),
                f"{times:.1f}×",
                f"{row.target}×",
            ]
            if times < row.target:
                missed.append(f"{row.title}: {times:.2f}× {row.peer.title}, under {row.target}×")
        line(*cells)
    return missed


def scale(bench: Bench, rows: Sequence[Row]) -> list[str]:
    """Print our speed with copies, large batches and threads; return the targets missed."""
    table(
        "Random play, Baldosa alone:",
        "Workload",
        "Steps/s, `copy=True`",
        f"Batch of {WIDE_BATCH:,} against 1,024 (target {WIDE_TARGET}×)",
        f"Two threads against one, batch of {THREADS_BATCH:,} (target {THREADS_TARGET}×)",
        f"Bytes for each environment (target under {MEMORY_TARGET:,})",
    )
    missed = []
    for row in rows:
        play = f"random {row.workload}"
        copied = bench.repeat(f"{play} --copy")
        times, wide = bench.against(f"{play} --batch {WIDE_BATCH}", play)
        if times < WIDE_TARGET:
            missed.append(f"{row.title}: {times:.2f}× in a large batch, under {WIDE_TARGET}×")

        threads = "needs two cores"
        if len(os.sched_getaffinity(0)) >= 2:
            one = f"{play} --batch {THREADS_BATCH}"
            times, threads = bench.against(f"{one} --threads 2", one)
            if times < THREADS_TARGET:
                missed.append(
                    f"{row.title}: {times:.2f}× with two threads, under {THREADS_TARGET}×"
                )

        # The growth between two batch sizes leaves out the interpreter and what games share.
        fewer = LARGE_BATCH // 4
        small, large = (
            bench.ours(f"memory {row.workload} --batch {batch}")["resident_bytes"]
            for batch in (fewer, LARGE_BATCH)
        )
        each = (large - small) / (LARGE_BATCH - fewer)
        if each >= MEMORY_TARGET:
            missed.append(f"{row.title}: {each:,.0f} bytes each, not under {MEMORY_TARGET:,}")
        line(row.title, speed(copied), wide, threads, f"{each:,.0f}")
    return missed


def replay(bench: Bench, games: dict[str, str]) -> None:
    caption = "A recorded good game, replayed by all 1,024 environments on one core, `copy=False`:"
    table(caption, "Game", "Steps in the game", "Steps/s", "Observation bytes")
    for workload, title in games.items():
        runs = bench.repeat(f"replay {workload}")
        line(title, f"{runs[0]['length']:,.0f}", speed(runs), observed(runs))


def hardware() -> str:
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    models = (text.partition(":")[2].strip() for text in lines if text.startswith("model name"))
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    return (
        f"{next(models, platform.machine())}, {len(os.sched_getaffinity(0))} logical cores, "
        f"{memory:.0f} GiB, Linux, Python {platform.python_version()}."
    )


def main() -> int:
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "baldosa-peers"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--cache", type=Path, default=cache, metavar="DIR", help="where the others are installed"
    )
    parser.add_argument("--rounds", type=int, default=5, help="runs of each side (5)")
    parser.add_argument("--seconds", type=float, default=2, help="timed in each run (2)")
    parser.add_argument(
        "--only",
        default="",
        metavar="WORD",
        help="rows whose workload or peer has this in its title",
    )
    parser.add_argument("--no-peers", action="store_true", help="leave out the peers")
    parser.add_argument("--no-release", action="store_true", help="leave out release 0.1.0")
    args = parser.parse_args()

    bench = Bench(args.cache.expanduser().resolve(), args.rounds, args.seconds)
    word = args.only.lower()
    rows = [row for row in ROWS if word in f"{row.title} {row.peer.title}".lower()]
    games = {workload: title for workload, title in GOOD_GAMES.items() if word in title.lower()}
    if sys.platform != "linux":
        parser.error("pinning to cores needs Linux")
    if bench.rounds < 1 or not 0 < bench.seconds <= 3600:
        parser.error("--rounds must be at least 1, and --seconds above 0 and at most 3600")
    if bench.cache.is_relative_to(WORKERS.parent.parent):
        parser.error("--cache must be outside the repository")
    if not (rows or games or research.has_row(word)):
        parser.error(f"no row has {args.only!r} in its title")

    missed: list[str] = []
    try:
        bench.cache.mkdir(parents=True, exist_ok=True)
        run([sys.executable, "-c", "import baldosa"], bench.cache)
        if not args.no_peers:
            for name in sorted({row.peer.venv for row in rows}):
                install(bench.cache, name)
        print(hardware())
        print(f"Environment steps a second: medians of {bench.rounds} × {bench.seconds:g} s.")
        if rows:
            missed = compare(bench, rows, not args.no_peers) + scale(bench, rows)
        if games:
            replay(bench, games)
        missed += research.measure(bench, word, with_release=not args.no_release)
    except (Failure, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    for target in missed:
        print(f"Missed: {target}", file=sys.stderr)
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
