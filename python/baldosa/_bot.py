"""Makes a policy an external bot. See `docs/protocol.md` for the lines."""

import base64
import contextlib
import json
import sys
from collections.abc import Callable
from typing import Any

import numpy as np

from baldosa import _native
from baldosa._checks import checked_int, checked_window
from baldosa._policy import Caller, reset_policy
from baldosa._v1.format import Format
from baldosa._v1.options import checked_board, checked_encoding


def run_bot(
    policy: Callable[..., Any],
    game: str | None = None,
    *,
    window: int | None = None,
    encoding: str = "codes",
    board_size: int | tuple[int, int] | None = None,
) -> None:
    """Plays every game that Baldosa gives this process, until it closes standard input.

    The policy sees what it would in a version 1 environment with the same options. If `game` is
    given, any other is refused. Whatever the policy prints goes to standard error.
    """
    if not callable(policy):
        raise TypeError(f"policy must be callable, not {policy!r:.60}")
    game = game and _native.game_named(game)
    window, board = checked_window(window), checked_board(board_size)
    encoding, caller, answers = checked_encoding(encoding), Caller(policy), sys.stdout
    if sys.stdin.isatty():
        raise RuntimeError('this program is a bot; start it with baldosa\'s --bot "exec:COMMAND"')
    with contextlib.redirect_stdout(sys.stderr):
        for line in map(json.loads, sys.stdin):
            if "end" in line:
                continue
            if start := line.get("start"):
                if game not in (None, start["game"]):
                    raise ValueError(f"this policy plays {game}, not {start['game']}")
                size = board or _native.built_in_board(start["game"])
                form, is_start = Format(start["game"], encoding, window, size), True
                names = start["actions"]
                reset_policy(policy, start["seed"])
                view = {"window": window} if window else {"board": size}
                answer = {"setup": view | {"persistent": True}}
            else:
                seen = line["observation"]
                observation = form.from_codes(base64.b64decode(seen["grid"]), bytes(seen["vector"]))
                action = caller.one(observation, np.array(seen["action_mask"], np.int8), is_start)
                index = checked_int("the policy's action", action, 0, len(names) - 1)
                answer, is_start = {"action": names[index]}, False
            print(json.dumps({"tick": line["tick"], **answer}), file=answers, flush=True)
