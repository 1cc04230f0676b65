"""Multi-agent PPO: the PPO of `ippo.py`, with a central critic that sees the whole game."""

import torch
from torch import Tensor

from baldosa.baselines._network import WIDTH, GridLayer, layers
from baldosa.baselines._run import Run, flags
from baldosa.baselines.ippo import ENVS, Critic, Learner


class CentralCritic(Critic):
    """Estimates the crew's return from `state()` and from what every learner sees.

    It is used only in training, so the policy still acts on its own window.
    """

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        # The state's later planes are timers, of which the learners' vectors have what matters.
        self.planes = len(run.envs.plane_names)
        self.board = GridLayer(run.envs.state_space.high[: self.planes], WIDTH // 4)
        grid, vector, _ = run.seen()
        inputs_of_game = run.network.features(grid, vector).numel() // ENVS
        self.head = layers(WIDTH // 4 + inputs_of_game, 1)

    def extra_inputs(self, run: Run) -> Tensor:
        return run.tensor(run.envs.state()[:, : self.planes])

    def forward(self, features: Tensor, extras: Tensor) -> Tensor:
        games = len(extras)
        inputs = torch.cat([self.board(extras).relu(), features.reshape(games, -1)], dim=1)
        values: Tensor = self.head(inputs)
        # The learners share their reward, and so their value.
        return values[:, 0].repeat_interleave(len(features) // games)


def main() -> None:
    run = Run(flags(__doc__), ENVS)
    Learner(run, CentralCritic(run)).train()


if __name__ == "__main__":
    main()
