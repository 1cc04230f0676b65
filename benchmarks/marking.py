"""Time `baldosa grade` on a class of 100 different submissions, for each built-in assignment.

Most are the tests' solution in Python. A fifth make one of the tests' typical mistakes, and a tenth
each are in JavaScript and Java: the solution where the tests have one, or else the starter.
The arguments are the `baldosa` program, and any assignments. The exit status is 1 if one is slow.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ANSWERS = Path(__file__).resolve().parent.parent / "crates/cli/tests/assignments"
STUDENTS = 100
TARGET_SECONDS = 300
# For the last digit of a student's number: the template, its file, and the tests' solution.
OTHER_LANGUAGES = {
    0: ("javascript", "bot.js", "solution.js"),
    1: ("java", "Bot.java", "Solution.java"),
}


def baldosa(folder: Path, *words: str) -> str:
    home = os.environ | {"BALDOSA_HOME": str(folder / "home")}
    command = [sys.argv[1], *words]
    return subprocess.check_output(command, cwd=folder, env=home, text=True)


def submission(folder: Path, assignment: str, number: int) -> tuple[str, str]:
    """A file's name and text. A comment makes each different, so that none is marked only once."""
    answers = ANSWERS / assignment
    if language := OTHER_LANGUAGES.get(number % 10):
        template, starter, solution = language
        baldosa(folder, "start", assignment, template, "--template", template)
        path = answers / solution if (answers / solution).exists() else folder / template / starter
        return path.name, f"{path.read_text()}// {number}\n"
    text = (answers / "solution.py").read_text()
    if number % 10 in (2, 3):
        mistakes = json.loads((answers / "mistakes.json").read_text())
        for old, new in mistakes[number // 5 % len(mistakes)]["replace"]:
            text = text.replace(old, new)
    return "bot.py", f"{text}# {number}\n"


def mark_class(assignment: str) -> float:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for number in range(STUDENTS):
            file, text = submission(folder, assignment, number)
            (folder / f"class/student-{number}").mkdir(parents=True)
            (folder / f"class/student-{number}" / file).write_text(text)
        began = time.perf_counter()
        lines = baldosa(folder, "grade", assignment, "class", "--out", "marks", "--json")
        seconds = time.perf_counter() - began
    marks = [json.loads(line)["mark"] for line in lines.splitlines()]
    print(f"| `{assignment}` | {seconds:.0f} | {sum(marks) / STUDENTS:.0f} |", flush=True)
    return seconds


def main() -> int:
    every = sorted(path.name for path in ANSWERS.iterdir() if path.is_dir())
    print("| Assignment | Seconds | Mean mark |\n|---|--:|--:|")
    return int(max(map(mark_class, sys.argv[2:] or every)) >= TARGET_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
