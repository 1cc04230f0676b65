"""Runs tasks here, or on any executor."""

import traceback
import uuid
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, Future
from typing import Any, TypeVar

_Result = TypeVar("_Result")


def run_all(
    executor: Executor | None, work: Callable[..., _Result], tasks: Sequence[tuple[Any, ...]]
) -> list[_Result]:
    """The results of `work(*task)` for each task, in order."""
    if executor is None:
        return [work(*task) for task in tasks]

    def submit(task: tuple[Any, ...]) -> Future[_Result]:
        return executor.submit(_run_task, uuid.uuid4().hex, work, *task)

    futures = [submit(task) for task in tasks]
    try:
        results = []
        for index, task in enumerate(tasks):
            if _is_lost_result(futures[index].exception()):
                futures[index] = submit(task)
            results.append(futures[index].result())
        return results
    except BaseException:
        for future in futures:
            future.cancel()
        raise


def _is_lost_result(error: BaseException | None) -> bool:
    """Whether Dask dropped a task's result, because its worker died just after sending it.

    Dask's executor then takes the result for an error, and itself fails to unpack it.
    """
    if not isinstance(error, ValueError | AttributeError):
        return False
    modules = [
        frame.f_globals.get("__name__") for frame, _ in traceback.walk_tb(error.__traceback__)
    ]
    return modules == ["distributed.cfexecutor"]


def _run_task(_task_id: str, work: Callable[..., _Result], *task: Any) -> _Result:
    """Runs a task on a worker.

    Dask answers a task from its cache if an earlier one had equal arguments. A policy may play
    differently each time, so each task has a unique id among its arguments.
    """
    return work(*task)
