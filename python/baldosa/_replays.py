"""Replays as data to learn from."""

import dataclasses
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from os import PathLike
from typing import Any

import numpy as np
from numpy.typing import NDArray

from baldosa import _native
from baldosa._policy import rows_of
from baldosa._v1.engine import EngineV1
from baldosa._v1.options import (
    NO_LIMIT,
    OBSERVATION_OPTIONS,
    check_observation_options,
    make_v1_spec,
)

Path = str | PathLike[str]


@dataclass(frozen=True)
class Step:
    """One tick of a replay. Each array has a row for each seat."""

    observations: Any
    action_masks: NDArray[np.int8]
    actions: NDArray[np.int64]
    rewards: NDArray[np.float64]
    is_person: NDArray[np.bool_]
    next_observations: Any
    # On the last tick, one of these is true: the game ended, or it was left unfinished.
    terminated: bool
    truncated: bool


def load_replay(path: Path, **options: Any) -> Iterator[Step]:
    """Verifies a replay, and yields its ticks with the observations of version 1.

    `options` are `window`, `encoding` and `board_size`.
    """
    return _steps(*_open(path, options))


def _open(path: Path, options: Mapping[str, Any]) -> tuple[dict[str, Any], EngineV1]:
    check_observation_options("load_replay()", options)
    replay = _native.read_replay(path)
    unlimited = {**options, "max_episode_steps": NO_LIMIT}
    spec, _ = make_v1_spec(replay["game"], unlimited, all_learn=True, record=False)
    assert spec.v1 is not None
    v1 = dataclasses.replace(spec.v1, is_replay=True)
    spec = dataclasses.replace(spec, levels=[(replay["level"], replay["text"])], v1=v1)
    return replay, EngineV1(spec, [])


def _steps(replay: Mapping[str, Any], engine: EngineV1) -> Iterator[Step]:
    seats = engine.seats
    actions = np.frombuffer(replay["actions"], np.uint8).astype(np.int64).reshape(-1, seats)
    # An action that is not on offer does nothing, as waiting does.
    actions[actions >= len(engine.action_names)] = 0
    people = np.frombuffer(replay["is_person"], np.bool_).reshape(-1, seats).copy()
    engine.start([0], [replay["seed"]], [None], None)
    before = engine.report()
    for tick, (given, is_person) in enumerate(zip(actions, people, strict=True)):
        results, after = engine.step(given[None]), engine.report()
        terminated = bool(engine.is_done[0])
        yield Step(
            observations=rows_of(before.observations, 0),
            action_masks=before.masks[0].view(np.int8),
            actions=given,
            rewards=np.resize(results.rewards, seats),
            is_person=is_person,
            next_observations=rows_of(after.observations, 0),
            terminated=terminated,
            truncated=not terminated and tick == len(actions) - 1,
        )
        before = after


def export_minari(paths: Path | Iterable[Path], dataset_id: str, **options: Any) -> Any:
    """Makes a local Minari dataset, with an episode for each seat of each replay, and returns it.

    Each episode's infos have `is_person` and `action_mask`. `options` are those of `load_replay`,
    and any others, such as `author`, go to Minari's `create_dataset_from_buffers`.
    """
    try:
        import minari
    except ImportError as error:
        raise ImportError("export_minari needs Minari: pip install 'baldosa[minari]'") from error
    from gymnasium import spaces
    from minari.data_collector import EpisodeBuffer

    metadata = {key: options.pop(key) for key in options.keys() - {*OBSERVATION_OPTIONS, "version"}}
    files = [paths] if isinstance(paths, str | PathLike) else list(paths)
    if not re.search(r"-v\d+$", dataset_id):
        raise ValueError(f"a dataset's id ends with its version, as in '{dataset_id}-v0'")
    if not files:
        raise ValueError("there are no replays to export")
    forms = [_form(_open(path, options)[1]) for path in files]
    for path, form in zip(files, forms, strict=True):
        if form != forms[0]:
            raise ValueError(
                f"a dataset has one game, shape and number of actions, but {files[0]} has "
                f"{forms[0]} and {path} has {form}; a window or a board_size makes shapes equal"
            )
    engine = _open(files[0], options)[1]
    dataset = minari.create_dataset_from_buffers(
        dataset_id,
        [],
        observation_space=engine.format.space(),
        action_space=spaces.Discrete(len(engine.action_names)),
        **{"description": f"Replays of Baldosa's {engine.spec.game}, by seat"} | metadata,
    )
    for path in files:
        replay, engine = _open(path, options)
        steps = list(_steps(replay, engine))
        episodes = [_episode(steps, seat) for seat in range(engine.seats) if steps]
        buffers = [EpisodeBuffer(seed=replay["seed"], **episode) for episode in episodes]
        dataset.update_dataset_from_buffer(buffers)
    return dataset


def _form(engine: EngineV1) -> tuple[str, tuple[int, ...], int]:
    return engine.spec.game, engine.format.shape, len(engine.action_names)


def _episode(steps: list[Step], seat: int) -> dict[str, Any]:
    """Minari wants one more observation and info than actions. The last info repeats."""
    seen = [rows_of(step.observations, seat) for step in steps]
    seen.append(rows_of(steps[-1].next_observations, seat))
    is_dict = isinstance(seen[0], dict)
    return {
        "observations": (
            {key: np.stack([it[key] for it in seen]) for key in seen[0]}
            if is_dict
            else np.stack(seen)
        ),
        "actions": np.array([step.actions[seat] for step in steps]),
        "rewards": np.array([step.rewards[seat] for step in steps]),
        "terminations": np.array([step.terminated for step in steps]),
        "truncations": np.array([step.truncated for step in steps]),
        "infos": {
            "is_person": np.array([step.is_person[seat] for step in [*steps, steps[-1]]]),
            "action_mask": np.array([step.action_masks[seat] for step in [*steps, steps[-1]]]),
        },
    }
