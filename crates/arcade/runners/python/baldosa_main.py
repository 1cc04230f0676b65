"""Passes the protocol's lines between the pipes and the runner of the file that it is given."""

import json
import os
import signal
import sys
from typing import Any

from baldosa_runner import Runner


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


def main(path: str) -> None:
    # The protocol gets its own copies of the pipes, so that nothing the bot does can disturb it.
    with open(os.dup(0), "rb") as lines, open(os.dup(1), "w") as answers:
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)

        def send(answer: Any) -> None:
            answers.write(json.dumps(answer) + "\n")
            answers.flush()

        def ask(question: Any) -> Any:
            send(question)
            return json.loads(lines.readline())

        runner = Runner(path, ask)
        for line in map(json.loads, lines):
            if "end" in line:
                break
            answer = runner.answer(line)
            if "log" in answer:
                print(answer["log"], file=sys.stderr, flush=True)
            send(answer)


if __name__ == "__main__":
    sys.breakpointhook = start_debugger
    main(sys.argv[1])
