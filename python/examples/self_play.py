"""Teaches a small network Snake Versus, one against one, by playing only against itself.

The built-in bots are used only to measure progress. To enter the saved weights in a game:

    baldosa run snake-versus --bot "exec:python self_play.py --play weights.npz" --bot greedy
"""

import argparse
from typing import Any

import baldosa
import gymnasium
import numpy as np
from network import Floats, Network
from numpy.typing import NDArray

Observations = dict[str, NDArray[Any]]

GAME, WINDOW, ENVS, HORIZON = "snake-versus", 7, 128, 8
DISCOUNT, RATE, SHAPING = 0.97, 3e-3, {"length": 0.1}
VIEW: dict[str, Any] = {"window": WINDOW, "encoding": "one-hot"}
INPUTS, MOVES = 5 * WINDOW**2 + 8, 3
DIED = 1  # a column of info["events"]
# Directions are up, down, left and right. For each heading: ahead, to its left, and to its right.
TURNS = np.array([[0, 2, 3], [1, 3, 2], [2, 1, 0], [3, 0, 1]])
# For each heading, the order of the window's cells in which the snake faces up.
CELLS = np.array([np.rot90(np.arange(WINDOW**2).reshape(WINDOW, -1), k).flat for k in (0, 2, 3, 1)])


def features(observations: Observations) -> tuple[Floats, NDArray[np.int64]]:
    """For each snake, what it sees when turned to face up, and the actions of its three moves."""
    # The environment's `plane_names` and `vector_names` give these orders.
    grid = observations["grid"].reshape(-1, 9, WINDOW**2)
    vector = observations["vector"].reshape(len(grid), -1)
    wall, food, _, _, _, rival_head, _, free_in, _ = grid.swapaxes(0, 1)
    food_way, heading = vector[:, :4], vector[:, 5:9].argmax(1)
    food_steps, health, ahead, behind = vector[:, [4, 9, 11, 12]].T
    # `free-in` is the turns until a cell is free, over 255. A tail's cell is free in time to enter.
    blocked, wait = wall + (free_in > 1.5 / 255), np.minimum(wall + 16 * free_in, 1)
    is_longer = (ahead > 0)[:, None]
    planes = np.stack([blocked, wait, food, rival_head * is_longer, rival_head * ~is_longer], 1)
    for turned in range(1, 4):
        planes[heading == turned] = planes[heading == turned][:, :, CELLS[turned]]
    numbers = np.stack([food_steps, health, ahead, behind, is_longer[:, 0]], 1)
    ways = np.take_along_axis(food_way, TURNS[heading], 1)
    return np.hstack([planes.reshape(len(grid), -1), numbers, ways]), 1 + TURNS[heading]


def best_actions(network: Network, observations: Observations) -> NDArray[np.int64]:
    """Outside training, each snake takes the move that the network finds most likely."""
    inputs, actions = features(observations)
    return np.asarray(np.choose(network.forward(inputs)[1].argmax(1), actions.T))


def judge(network: Network, rival: str, games: int) -> str:
    """Plays a built-in bot, on seeds that training does not begin from."""
    envs = gymnasium.make_vec("baldosa/SnakeVersus-v1", games, players=2, mate=rival, **VIEW)
    observations, _ = envs.reset(seed=1 << 40)
    is_playing, won, lost = np.ones(games, bool), 0, 0
    # Only each environment's first game counts, so that short games are not favoured.
    while is_playing.any():
        observations, _, terminated, _, info = envs.step(best_actions(network, observations))
        died, rival_died = (info["events"][is_playing, :, DIED] > 0).T
        won, lost = won + (rival_died & ~died).sum(), lost + (died & ~rival_died).sum()
        is_playing &= ~terminated
    return f"against {rival}: won {won}, drawn {games - won - lost}, lost {lost}"


def train(network: Network, updates: int, seed: int) -> None:
    """The network plays both seats of every game, and learns from both."""
    options = {"shaping": SHAPING, "gamma": DISCOUNT, "autoreset_mode": "SameStep", **VIEW}
    envs: Any = baldosa.parallel_vector_env(GAME, ENVS, version=1, players=2, **options)
    inputs, actions = features(envs.reset(seed=seed * ENVS)[0])
    for update in range(updates):
        if update % 500 == 0:
            print(f"{update:>6} updates, {judge(network, 'greedy', 200)}", flush=True)
        steps = []
        for _ in range(HORIZON):
            moves = network.choose(inputs)
            chosen = np.choose(moves, actions.T).reshape(ENVS, 2)
            observations, rewards, terminated, _, _ = envs.step(chosen)
            # A seat's reward minus its rival's is 1 for a win, -1 for a loss and 0 for a draw,
            # plus the shaping, which then favours being the longer snake.
            gains = (rewards - rewards[:, ::-1]).astype(np.float32)
            steps.append((inputs, moves, gains.ravel(), terminated.ravel()))
            inputs, actions = features(observations)
        seen, made, returns, ended = map(np.array, zip(*steps, strict=True))
        later = network.forward(inputs)[2]
        for step in reversed(range(HORIZON)):
            later = returns[step] = returns[step] + DISCOUNT * later * ~ended[step]
        rate = RATE * (1 - update / updates)
        network.learn(seen.reshape(-1, INPUTS), made.ravel(), returns.ravel(), rate)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--updates", type=int, default=3000, help=f"of {ENVS * HORIZON} turns each")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--games", type=int, default=1000, help="against each bot, in the end")
    parser.add_argument("--save", default="weights.npz", metavar="FILE", help="for the weights")
    parser.add_argument("--play", metavar="FILE", help="be an external bot with these weights")
    args = parser.parse_args()

    network = Network(INPUTS, MOVES, args.seed)
    if args.play:
        network.weights = list(np.load(args.play).values())
        baldosa.run_bot(lambda observation: best_actions(network, observation)[0], GAME, **VIEW)
    else:
        train(network, args.updates, args.seed)
        np.savez(args.save, *network.weights)
        for rival in ("greedy", "flood-fill"):
            print(f"In the end, {judge(network, rival, args.games)}")


if __name__ == "__main__":
    main()
