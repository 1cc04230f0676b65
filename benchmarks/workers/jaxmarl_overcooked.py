"""Times JaxMARL's Overcooked in `cramped_room`. Arguments: SECONDS, `auto-reset` or `no-reset`."""

import sys
from typing import Any

from common import pin


def main(seconds: str, mode: str) -> None:
    pin()
    import jax
    import jaxmarl
    from jax_loop import measure
    from jaxmarl.environments.overcooked import overcooked_layouts

    env = jaxmarl.make("overcooked", layout=overcooked_layouts["cramped_room"])
    advance = env.step if mode == "auto-reset" else env.step_env
    # The game uses no randomness during play, so reusing one key avoids a split on every step.
    key = jax.random.PRNGKey(0)

    def step(state: Any, action: Any) -> tuple[Any, Any, Any, Any]:
        by_agent = {agent: action[seat] for seat, agent in enumerate(env.agents)}
        observations, state, rewards, dones, _ = advance(key, state, by_agent)
        # Both agents share one reward and one ending, and every output costs time.
        return state, observations, rewards[env.agents[0]], dones["__all__"]

    measure(lambda key: env.reset(key)[1], step, 6, (len(env.agents),), float(seconds))


if __name__ == "__main__":
    main(*sys.argv[1:])
