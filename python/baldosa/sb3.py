"""A native batch as a Stable-Baselines3 `VecEnv`. It needs `pip install 'baldosa[sb3]'`."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from stable_baselines3.common import vec_env

from baldosa._checks import checked_choice
from baldosa._policy import merge_seats, rows_of
from baldosa._v1.options import reset_level
from baldosa._v1.vector import ParallelVectorEnvV1, VectorEnvV1

__all__ = ["VecEnv"]


class VecEnv(vec_env.VecEnv):  # type: ignore[misc]
    """`num_envs` games of version 1, with the options of `gymnasium.make_vec`.

    With `self_play=True` every seat learns, and each is an environment of its own to
    Stable-Baselines3. So there are then `num_envs` times as many as a game has seats.
    """

    def __init__(
        self, game: str, num_envs: int, *, self_play: bool = False, **options: Any
    ) -> None:
        checked_choice("version", options.get("version", 1), [1])
        for key in options.keys() & {"autoreset_mode", "copy"}:
            raise ValueError(
                f"there is no option {key} here: Stable-Baselines3 resets on the same step, and "
                "keeps the arrays that it is given"
            )
        kind = ParallelVectorEnvV1 if self_play else VectorEnvV1
        self._envs = kind(game, num_envs, autoreset_mode="SameStep", **options)
        engine, self._is_self_play = self._envs._engine, bool(self_play)
        self._seats, self._returns = engine.seats, np.zeros(num_envs * engine.seats)
        self._lengths = np.zeros(num_envs * engine.seats, np.int64)
        actions = spaces.Discrete(len(engine.action_names))
        super().__init__(num_envs * engine.seats, engine.format.space(), actions)

    def _rows(self, arrays: Any) -> Any:
        """Observations or masks, with a row for each of Stable-Baselines3's environments."""
        return merge_seats(arrays) if self._is_self_play else arrays

    def _per_seat(self, values: NDArray[Any]) -> NDArray[Any]:
        return values.ravel() if values.ndim > 1 else values.repeat(self._seats)

    def reset(self) -> Any:
        levels = [reset_level(options) for options in self._options[:: self._seats]]
        seeds = self._seeds[:: self._seats]
        observations, info = self._envs.reset(seed=seeds, options={"level": levels})
        self._reset_seeds()
        self._reset_options()
        self._masks, self._returns[:], self._lengths[:] = info["action_mask"], 0, 0
        return self._rows(observations)

    def step_async(self, actions: NDArray[Any]) -> None:
        self._actions = np.reshape(actions, self._envs._engine.action_shape)

    def step_wait(self) -> tuple[Any, NDArray[Any], NDArray[np.bool_], list[dict[str, Any]]]:
        observations, rewards, terminated, truncated, info = self._envs.step(self._actions)
        self._masks, rewards = info["action_mask"], self._per_seat(rewards)
        is_cut_short, final = self._per_seat(truncated & ~terminated), info["final_info"]
        dones = self._per_seat(info["_final_obs"])
        self._returns += rewards
        self._lengths += 1
        # Only an episode's last step has an info, as filling one for every row would be slow.
        infos: list[dict[str, Any]] = [{} for _ in range(self.num_envs)]
        for row in np.flatnonzero(dones):
            env, seat = divmod(row, self._seats)
            last = info["final_obs"][env]
            won, score = (self._per_seat(final[key])[row].item() for key in ("won", "score"))
            infos[row] = {
                "terminal_observation": rows_of(last, seat) if self._is_self_play else last,
                "TimeLimit.truncated": bool(is_cut_short[row]),
                "episode": {"r": self._returns[row].item(), "l": self._lengths[row].item()},
                "is_success": won,
                "won": won,
                "score": score,
                "level": final["level"][env],
                "seed": final["seed"][env].item(),
                "contributions": final["contributions"][env, seat],
            }
        self._returns[dones], self._lengths[dones] = 0, 0
        return self._rows(observations), rewards.astype(np.float32), dones, infos

    def action_masks(self) -> NDArray[np.bool_]:
        masks: NDArray[np.bool_] = self._rows(self._masks).astype(np.bool_)
        return masks

    def env_method(self, method_name: str, *args: Any, indices: Any = None, **kwargs: Any) -> Any:
        if method_name != "action_masks":
            raise AttributeError(f"a native batch has no method {method_name!r}, only action_masks")
        return self.action_masks()[list(self._get_indices(indices))]

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        value = getattr(self if attr_name == "action_masks" else self._envs, attr_name)
        return [value for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        raise AttributeError(f"{attr_name} cannot be set on a native batch; make a new VecEnv")

    def env_is_wrapped(self, wrapper_class: type, indices: Any = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]

    def get_images(self) -> Sequence[Any]:
        return [image for image in self._envs.render() for _ in range(self._seats)]

    def close(self) -> None:
        self._envs.close()
