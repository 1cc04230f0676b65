"""Many games in one native call, as a Gymnasium vector environment."""

from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode
from numpy.typing import ArrayLike, NDArray

from baldosa._engine import assigned_generator
from baldosa._policy import each_array, rows_of
from baldosa._v1.common import CommonV1
from baldosa._v1.engine import EngineV1, Flags, Results
from baldosa._v1.format import Report
from baldosa._v1.options import reset_level
from baldosa._vector import Seeds, VectorEnv


class VectorEnvV1(CommonV1, VectorEnv):
    _engine: EngineV1
    metadata = {**CommonV1.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        *,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        threads: int = 1,
        copy: bool = True,
        record: bool = False,
        **options: Any,
    ) -> None:
        self.autoreset_mode = _checked_autoreset_mode(autoreset_mode)
        batch = {"envs": num_envs, "threads": threads, "record": bool(record)}
        engine = self._open(game, options, all_learn=self._all_learn, **batch)
        self.metadata["autoreset_mode"] = self.autoreset_mode
        self._copies = bool(copy)
        self._last_report: Report | None = None
        self._set_spaces(engine.format.space(*engine.action_shape[1:]))

    def reset(
        self, *, seed: Seeds = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """One `seed` gives environment i the seed + i; a list gives each its own.

        `options` may have a `level`, or a list with one for each environment, and a `reset_mask`.
        """
        engine, count, level = self._engine, self.num_envs, reset_level(options)
        levels = list(level) if isinstance(level, list | tuple | np.ndarray) else [level] * count
        if len(levels) != count:
            raise ValueError(f"there are {len(levels)} levels for {count} environments")
        wanted = np.asarray((options or {}).get("reset_mask", np.ones(count, np.bool_)))
        if wanted.dtype != np.bool_ or wanted.shape != (count,):
            raise ValueError(f"reset_mask must have a bool for each of {count} environments")
        if not (wanted.all() or engine.native.is_ready):
            raise ResetNeeded("the first reset() must be of every environment")
        seeds, indices = self._seed_list(seed), np.flatnonzero(wanted).tolist()
        seeds, levels = [seeds[i] for i in indices], [levels[i] for i in indices]
        engine.start(indices, seeds, levels, assigned_generator(self))
        report = self._report()
        info = engine.info(report, engine.no_results())
        if self.autoreset_mode == AutoresetMode.SAME_STEP:
            return report.observations, _with_masks(info, wanted) | self._finals(report, info)
        return report.observations, _with_masks(info, wanted)

    def step(
        self, actions: ArrayLike
    ) -> tuple[Any, NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        engine, mode = self._engine, self.autoreset_mode
        checked = engine.checked(actions, engine.action_shape)
        if mode == AutoresetMode.DISABLED and engine.is_done.any():
            raise ResetNeeded(
                f"the episode of environment {engine.is_done.argmax()} has ended; "
                "call reset(options={'reset_mask': terminated | truncated}), "
                "with .all(1) if each seat has its own"
            )
        results, report = engine.step(checked), self._report()
        info, finals = engine.info(report, results), {}
        if mode == AutoresetMode.SAME_STEP:
            finals = self._finals(report, info)
            info = self._start_next(report, results) if engine.is_done.any() else info
        everyone = np.ones(self.num_envs, np.bool_)
        return report.observations, *results[:3], _with_masks(info, everyone) | finals

    def _report(self) -> Report:
        report = self._engine.report(self._last_report)
        self._last_report = None if self._copies else report
        self._show()
        return report

    def _finals(self, report: Report, info: dict[str, Any]) -> dict[str, Any]:
        """The last observations and infos of the episodes that have just ended."""
        is_done, observations = self._engine.is_done, np.full(self.num_envs, None, object)
        for index in np.flatnonzero(is_done):
            observations[index] = each_array(rows_of(report.observations, index), np.copy)
        final_info = _with_masks({key: rows.copy() for key, rows in info.items()}, is_done)
        return _with_masks({"final_obs": observations, "final_info": final_info}, is_done)

    def _start_next(self, report: Report, results: Results) -> dict[str, Any]:
        """Restarts the episodes that have ended, and returns the info as it then is."""
        engine, is_done = self._engine, self._engine.is_done.copy()
        engine.start_next(is_done)
        for rows in (results.score, results.won, results.shaping):
            rows[is_done] = 0
        return engine.info(engine.report(report, is_done), results)

    def state(self) -> NDArray[Any]:
        """Each environment's whole board with nothing hidden, for a critic."""
        return self._engine.state()

    def render(self) -> Any:
        return super().render() if self.render_mode == "human" else VectorEnv.render(self)

    def __getstate__(self) -> dict[str, Any]:
        # A copy needs arrays of its own.
        return self.__dict__ | {"_last_report": None}


class ParallelVectorEnvV1(VectorEnvV1):
    _all_learn = True


def _with_masks(info: dict[str, Any], mask: Flags) -> dict[str, Any]:
    """Gymnasium's infos say which environments have each key. Wrappers may write to those masks."""
    return info | {f"_{key}": mask.copy() for key in info}


def _checked_autoreset_mode(given: AutoresetMode | str) -> AutoresetMode:
    for mode in AutoresetMode:
        if given in (mode, mode.value, mode.name, mode.name.lower()):
            return mode
    names = ", ".join(repr(mode.value) for mode in AutoresetMode)
    raise ValueError(
        f"autoreset_mode must be an AutoresetMode or one of {names}, not {given!r:.60}"
    )
