"""Speaks the bot protocol for the file that it is given, which only defines `choose`."""

import io
import json
import os
import random
import signal
import sys
import traceback
from types import ModuleType
from typing import Any

from baldosa_library import VIEWS, Cell, View

# Baldosa explains these exit statuses, in the user's language.
NO_CHOOSE, NO_ACTION = 65, 66
LONGEST_NOTE = 200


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
        return " · ".join(note.splitlines()).encode(errors="replace").decode()


def read_from_terminal() -> str:
    if sys.platform == "win32":
        with open("CONIN$") as console:
            return console.readline()
    # Only the terminal's foreground process group may read it, and Baldosa's is that group.
    signal.signal(signal.SIGTTOU, signal.SIG_IGN)
    with open("/dev/tty") as terminal:
        foreground = os.tcgetpgrp(terminal.fileno())
        os.tcsetpgrp(terminal.fileno(), os.getpgrp())
        try:
            return terminal.readline()
        finally:
            os.tcsetpgrp(terminal.fileno(), foreground)


def start_debugger() -> None:
    """What `breakpoint()` calls. pdb must use the terminal, since the pipes are the protocol's."""
    import pdb

    keyboard: Any = type("Keyboard", (), {"readline": staticmethod(read_from_terminal)})
    screen = open("CONOUT$" if sys.platform == "win32" else "/dev/tty", "w")  # noqa: SIM115
    pdb.Pdb(stdin=keyboard, stdout=screen).set_trace(sys._getframe(1))


def load(path: str) -> Any:
    """Runs the bot's file as a module, and returns its `choose`."""
    module = sys.modules["bot"] = ModuleType("bot")
    vars(module).update(__file__=path, Cell=Cell)
    sys.path[0] = os.path.dirname(os.path.abspath(path))
    with open(path, "rb") as file:
        exec(compile(file.read(), path, "exec"), vars(module))
    return module.choose if callable(getattr(module, "choose", None)) else sys.exit(NO_CHOOSE)


def play(path: str) -> None:
    # The protocol gets its own copies of the pipes, so that nothing the bot does can disturb it.
    with open(os.dup(0), "rb") as lines, open(os.dup(1), "w") as answers:
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        sys.stdout = prints = Prints()
        for line in map(json.loads, lines):
            if "start" in line:
                start = line["start"]
                random.seed(start["seed"])
                choose = load(path)
            if "end" in line:
                break
            action = choose(VIEWS.get(start["game"], View)(line, start))
            if action is None:
                sys.exit(NO_ACTION)
            action = action if isinstance(action, str) else repr(action)
            answer = {"tick": line["tick"], "action": action[:100], "note": prints.take_note()}
            print(json.dumps(answer), file=answers, flush=True)


def show_error(error: Exception) -> None:
    """Prints a traceback with only the bot's own calls."""
    report = traceback.TracebackException.from_exception(error)
    own_folder = os.path.dirname(__file__)
    report.stack[:] = [call for call in report.stack if not call.filename.startswith(own_folder)]
    sys.stderr.writelines(report.format())


if __name__ == "__main__":
    sys.breakpointhook = start_debugger
    try:
        play(sys.argv[1])
    except Exception as error:
        show_error(error)
        sys.exit(1)
