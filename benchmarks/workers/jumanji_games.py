"""Times Jumanji. Arguments: SECONDS, `snake` or `cleaner`, `auto-reset` or `no-reset`."""

import sys
from typing import Any

from common import pin


def main(seconds: str, game: str, mode: str) -> None:
    pin()
    import jumanji
    from jax_loop import measure
    from jumanji.wrappers import AutoResetWrapper

    env = (
        jumanji.make("Snake-v1", num_rows=20, num_cols=20)
        if game == "snake"
        else jumanji.make("Cleaner-v0")
    )
    shape = env.action_spec.shape
    if mode == "auto-reset":
        # Under vmap this pays for a reset on every step. Without it, finished games are stepped on.
        env = AutoResetWrapper(env)

    def step(state: Any, action: Any) -> tuple[Any, Any, Any, Any]:
        # The extras are left out, so XLA need not compute them.
        state, timestep = env.step(state, action)
        return state, timestep.observation, timestep.reward, timestep.last()

    measure(lambda key: env.reset(key)[0], step, 4, shape, float(seconds))


if __name__ == "__main__":
    main(*sys.argv[1:])
