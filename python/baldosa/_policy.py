"""How a user's policy is called."""

import inspect
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

# A function from an observation to an action, or a built-in bot's name.
Policy = Callable[..., Any] | str


def check_policy(policy: object) -> None:
    if not (callable(policy) or isinstance(policy, str)):
        raise TypeError(f"policy must be callable or a bot's name, not {policy!r:.60}")


def reset_policy(policy: object, seed: int) -> None:
    if hasattr(policy, "reset"):
        policy.reset(seed)


def each_array(observations: Any, change: Callable[[NDArray[Any]], Any]) -> Any:
    """Applies `change` to an observation that is an array, or to each array of a dict."""
    if isinstance(observations, dict):
        return {key: change(array) for key, array in observations.items()}
    return change(observations)


def rows_of(observations: Any, rows: Any) -> Any:
    return each_array(observations, lambda array: array[rows])


def merge_seats(observations: Any) -> Any:
    """Joins the axes of environments and of seats into one."""
    return each_array(observations, lambda array: array.reshape(-1, *array.shape[2:]))


class Caller:
    """Calls a policy with `action_mask` and `episode_start` too, if it has those parameters."""

    def __init__(self, policy: Callable[..., Any]) -> None:
        self.policy, self.is_batched = policy, bool(getattr(policy, "batched", False))
        try:
            # A PyTorch module declares its parameters in `forward`.
            names = set(inspect.signature(getattr(policy, "forward", policy)).parameters)
        except ValueError:  # A function that is written in C may have no signature.
            names = set()
        self._takes_mask, self.has_memory = "action_mask" in names, "episode_start" in names

    def _call(self, observation: Any, mask: NDArray[np.int8], start: Any) -> Any:
        extras = {"action_mask": mask} if self._takes_mask else {}
        if self.has_memory:
            extras["episode_start"] = start
        return self.policy(observation, **extras)

    def one(self, observation: Any, mask: NDArray[np.int8], is_start: bool) -> Any:
        """The action for one observation. A batched policy gets a batch of one."""
        if self.is_batched:
            return self.batch(rows_of(observation, None), mask[None], np.array([is_start]))[0]
        return self._call(observation, mask, is_start)

    def batch(
        self, observations: Any, masks: NDArray[np.int8], starts: NDArray[np.bool_]
    ) -> NDArray[np.int64]:
        """The actions for a batch, from one call."""
        actions = np.asarray(self._call(observations, masks, starts))
        if actions.dtype.kind not in "iu" or actions.shape != starts.shape:
            raise ValueError(
                "a mate, or a policy that is marked as batched, is given a batch. It must return "
                f"an integer for each of its {len(starts)} observations, not {actions.dtype} of "
                f"shape {actions.shape}"
            )
        return actions.astype(np.int64)
