"""Times a JAX environment, the same way for Jumanji and JaxMARL. Import it after `pin`."""

from collections.abc import Callable
from typing import Any

import jax
import numpy as np
from common import BATCH, DRAWN, WARM_UP, report, timed

# With one core, handing each call to another thread only costs time.
jax.config.update("jax_cpu_enable_async_dispatch", False)


def measure(
    reset: Callable[[Any], Any],
    step: Callable[[Any, Any], tuple[Any, Any, Any, Any]],
    choices: int,
    shape: tuple[int, ...],
    seconds: float,
) -> None:
    """Time `step(state, action) -> (state, observation, reward, done)`, from `reset(key) -> state`.

    One jit of one vmap, with the actions already on the device. The observations are outputs and
    are waited for, so XLA cannot drop them. Donating the state helps some games and slows others,
    so both ways get a short trial and the faster one is timed.
    """
    drawn = np.random.default_rng(0).integers(choices, size=(DRAWN, BATCH, *shape), dtype=np.int32)
    actions = [jax.device_put(batch) for batch in drawn]
    keys = jax.random.split(jax.random.PRNGKey(0), BATCH)
    first = jax.jit(jax.vmap(reset))(keys)

    def rate(batched: Callable[..., Any], duration: float) -> float:
        state = jax.tree.map(lambda leaf: leaf.copy(), first)

        def call(action: Any) -> None:
            nonlocal state
            state = jax.block_until_ready(batched(state, action))[0]

        for action in actions[:WARM_UP]:  # compiles
            call(action)
        calls, elapsed = timed(call, actions, duration)
        return calls * BATCH / elapsed

    ways = [jax.jit(jax.vmap(step), donate_argnums=donated) for donated in ((), (0,))]
    best = max(ways, key=lambda way: rate(way, seconds / 4))
    observations = jax.tree.leaves(ways[0](first, actions[0])[1])
    report(
        steps_per_second=rate(best, seconds),
        observation_bytes=sum(leaf.nbytes for leaf in observations) / BATCH,
    )
