"""What the three kinds of environment share."""

import sys
import time
from collections.abc import Mapping
from typing import Any

from gymnasium import spaces
from numpy.typing import NDArray

from baldosa._v1.engine import EngineV1
from baldosa._v1.options import checked_render_mode, make_v1_spec, metadata_of


class CommonV1:
    _engine: EngineV1
    metadata: dict[str, Any] = metadata_of("game")
    render_mode: str | None

    def _open(self, game: str, options: Mapping[str, Any], **batch: Any) -> EngineV1:
        """`batch` has the keyword arguments of `make_spec`."""
        rest = dict(options)
        mode = checked_render_mode(rest.pop("render_mode", None))
        engine = EngineV1(*make_v1_spec(game, rest, **batch))
        self._engine, self.render_mode, self._shown_at = engine, mode, 0.0
        self.metadata = metadata_of(engine.spec.game)
        self.action_names, self.event_names = engine.action_names, engine.event_names
        self.plane_names, self.vector_names = engine.format.plane_names, engine.format.vector_names
        return engine

    @property
    def state_space(self) -> spaces.Space[Any]:
        """The space of one environment's `state()`."""
        return self._engine.state_space

    def state(self) -> NDArray[Any]:
        """The whole board with nothing hidden, as the first seat would see it, for a critic."""
        state: NDArray[Any] = self._engine.state()[0]
        return state

    def render(self) -> Any:
        if self.render_mode in ("ansi", "rgb_array"):
            return self._engine.render(self.render_mode, 0)
        self._show()
        return None

    def _show(self) -> None:
        """With `render_mode="human"`, draws the first environment in the terminal, at its pace."""
        if self.render_mode != "human":
            return
        frame = self._engine.native.ansi(0)
        if sys.stdout.isatty():
            # Drawing over the last frame, and erasing only what is left of it, does not flicker.
            # Wrapping is off meanwhile, so that a long line does not push the board down.
            frame = "\x1b[?7l\x1b[H" + frame.replace("\n", "\x1b[K\n") + "\x1b[J\x1b[?7h"
        pause = 1 / self.metadata["render_fps"]
        time.sleep(min(pause, max(0.0, self._shown_at + pause - time.monotonic())))
        print(frame, flush=True)
        self._shown_at = time.monotonic()


def first_row(info: Mapping[str, NDArray[Any]]) -> dict[str, Any]:
    """The info of the only environment, with Python's own numbers."""
    return {key: rows.item(0) if rows.ndim == 1 else rows[0] for key, rows in info.items()}
