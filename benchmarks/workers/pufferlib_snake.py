"""Times PufferLib's Snake: 20×20 of floor, one snake, an 11×11 view. Argument: SECONDS."""

import sys

from common import BATCH, DRAWN, WARM_UP, pin, report, timed


def main(seconds: str) -> None:
    pin()
    import numpy as np
    from pufferlib.ocean.snake.snake import Snake

    # Its native batch, which writes observations in place. The walls are as thick as the view
    # reaches, hence 30. One food and no corpses keep its snakes short; logging is off.
    env = Snake(
        num_envs=BATCH,
        width=30,
        height=30,
        vision=5,
        num_snakes=1,
        num_food=1,
        leave_corpse_on_death=False,
        report_interval=sys.maxsize,
    )
    # Reset only once: each reset adds food without clearing the board, and on a full board it
    # looks for a free cell for ever. A dead snake respawns within the step.
    observations, _ = env.reset(seed=0)
    actions = list(np.random.default_rng(0).integers(4, size=(DRAWN, BATCH), dtype=np.int32))
    for action in actions[:WARM_UP]:
        env.step(action)
    calls, elapsed = timed(env.step, actions, float(seconds))
    report(steps_per_second=calls * BATCH / elapsed, observation_bytes=observations.nbytes / BATCH)


if __name__ == "__main__":
    main(*sys.argv[1:])
