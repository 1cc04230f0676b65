"""Answers the protocol's lines by calling a function of the bot's file."""

import io
import os
import random
import sys
import traceback
from collections import deque
from collections.abc import Callable
from types import ModuleType
from typing import Any

from baldosa_library import VIEWS, Cell, GradedProblem, View

LONGEST_NOTE, LONGEST_ACTION, LONGEST_PATH = 200, 24, 2000
LONGEST_ERROR_LINE, MOST_CALLS_SHOWN = 400, 8
# A recursive search goes as deep as there are states.
DEEPEST_RECURSION = 5000


class Prints(io.TextIOBase):
    """Stands in for standard output. What is printed goes to the log, and into the tick's note."""

    note = ""

    def write(self, text: str) -> int:
        self.note += text[: LONGEST_NOTE - len(self.note)]
        return sys.stderr.write(text)

    def flush(self) -> None:
        sys.stderr.flush()

    def take_note(self) -> str:
        note, self.note = self.note, ""
        return well_formed(" · ".join(note.splitlines()))


def well_formed(text: str) -> str:
    return text.encode(errors="replace").decode()


def action_name(choice: object) -> str:
    return well_formed(choice if isinstance(choice, str) else repr(choice))[:LONGEST_ACTION]


def describe(error: BaseException) -> str:
    """A traceback with only the last of the bot's own calls."""
    report = traceback.TracebackException.from_exception(error)
    own_folder = os.path.dirname(__file__)
    calls = [call for call in report.stack if not call.filename.startswith(own_folder)]
    report.stack[:] = calls[-MOST_CALLS_SHOWN:]
    lines = "".join(report.format(chain=False)).splitlines()[: 5 * MOST_CALLS_SHOWN]
    return well_formed("\n".join(line[:LONGEST_ERROR_LINE] for line in lines))


class Runner:
    def __init__(self, path: str, ask: Callable[[Any], Any]) -> None:
        """`ask` sends the grader a question, and returns its answer."""
        self.path, self.ask = path, ask
        self.folder = os.path.dirname(os.path.abspath(path))
        self.own_modules = set(sys.modules)
        sys.path.insert(0, self.folder)
        sys.setrecursionlimit(DEEPEST_RECURSION)

    def answer(self, line: dict[str, Any]) -> dict[str, Any]:
        try:
            if "start" in line:
                self.start = line["start"]
                sys.stdout = self.prints = Prints()
                random.seed(self.start["seed"])
                self.function = getattr(self.load(), self.start.get("function", "choose"), None)
            if not callable(self.function):
                return {"error": "no-function"}
            result = self.function(self.argument(line))
            if result is None:
                return {"error": "no-result", "note": self.prints.take_note()}
            return {**self.encode(result, line), "note": self.prints.take_note()}
        except BaseException as error:
            return {"error": "exception", "log": describe(error), "note": self.prints.take_note()}

    def load(self) -> ModuleType:
        """Runs the bot's file anew, with the files that it imports from beside it."""
        for name in set(sys.modules) - self.own_modules:
            if os.path.dirname(getattr(sys.modules[name], "__file__", None) or "") == self.folder:
                del sys.modules[name]
        module = sys.modules["bot"] = ModuleType("bot")
        vars(module).update(__file__=self.path, Cell=Cell)
        with open(self.path, "rb") as file:
            exec(compile(file.read(), self.path, "exec"), vars(module))
        return module

    def argument(self, line: dict[str, Any]) -> View | GradedProblem:
        if "search" in line:
            return GradedProblem(line["search"], self.ask)
        return VIEWS.get(self.start["game"], View)(line, self.start)

    def encode(self, result: object, line: dict[str, Any]) -> dict[str, Any]:
        if "search" not in line:
            return {"tick": line["tick"], "action": action_name(result)}
        if not isinstance(result, list | tuple | deque):
            return {"path": None}
        return {"path": [action_name(item) for item in list(result)[: LONGEST_PATH + 1]]}
