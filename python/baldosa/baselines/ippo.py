"""Independent PPO: every seat learns from its own observations, with one network for all."""

from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor, nn

from baldosa.baselines._run import GAMMA, Run, flags

ENVS, ROLLOUT_STEPS = 128, 32
EPOCHS, MINIBATCHES = 2, 4
LEARNING_RATE = 2e-3
GAE_LAMBDA, CLIP = 0.9, 0.2
VALUE_WEIGHT, ENTROPY_WEIGHT = 0.5, 0.01
MAX_GRADIENT = 0.5
# A piece is worth a few hundred points, and the critic learns best when returns are near 1.
REWARD_SCALE = 0.005


class Critic(nn.Module):
    """Estimates each learner's return from what that learner sees."""

    def __init__(self, run: Run) -> None:
        super().__init__()
        self.head = run.network.critic

    def extra_inputs(self, run: Run) -> Tensor:
        """Anything else that it needs, with a row for each game."""
        return torch.empty(ENVS, 0, device=run.device)

    def forward(self, features: Tensor, extras: Tensor) -> Tensor:
        values: Tensor = self.head(features)
        return values[:, 0]


class Rollout(NamedTuple):
    """Each tensor has a row for each game on each step. All but `extras` have an axis for seats."""

    extras: Tensor
    grid: Tensor
    vector: Tensor
    mask: Tensor
    action: Tensor
    log_odds: Tensor
    advantage: Tensor
    target: Tensor


def sample(log_odds: Tensor) -> Tensor:
    return torch.multinomial(log_odds.exp(), 1)[:, 0]


@torch.no_grad()
def collect(run: Run, critic: Critic, choose: Callable[[Tensor], Tensor] = sample) -> Rollout:
    """Plays `ROLLOUT_STEPS` in every game, and works out how much better each action did than the
    critic expected."""
    network, values, results = run.network, [], []
    steps: list[tuple[Tensor, ...]] = []
    while True:
        (grid, vector, mask), extras = run.seen(), critic.extra_inputs(run)
        features = network.features(grid, vector)
        values.append(critic(features, extras))
        if len(steps) == ROLLOUT_STEPS:
            break
        log_odds = network.log_odds(features, mask)
        action = choose(log_odds)
        steps.append(
            (extras, grid, vector, mask, action, log_odds.gather(1, action[:, None])[:, 0])
        )
        results.append(run.step(action))

    # Generalised advantage estimation. An episode that is cut short is treated as ended.
    advantages = [torch.zeros_like(values[0])]
    for step, (reward, has_ended) in reversed(list(enumerate(results))):
        later = values[step + 1] + GAE_LAMBDA * advantages[0]
        advantages.insert(0, REWARD_SCALE * reward + GAMMA * later * ~has_ended - values[step])
    advantage = torch.cat(advantages[:-1])
    extras, *columns = map(torch.cat, zip(*steps, strict=True))
    columns += [advantage, advantage + torch.cat(values[:-1])]
    return Rollout(extras, *(torch.unflatten(column, 0, (len(extras), -1)) for column in columns))


def ppo_loss(batch: Rollout, log_odds: Tensor) -> Tensor:
    """The clipped objective, and a bonus for keeping the choice open."""
    advantage = (batch.advantage - batch.advantage.mean()) / (batch.advantage.std() + 1e-8)
    ratio = (log_odds.gather(1, batch.action[:, None])[:, 0] - batch.log_odds).exp()
    gain = torch.min(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage)
    entropy = -(log_odds.exp() * log_odds).sum(1)
    return -(gain + ENTROPY_WEIGHT * entropy).mean()


class Learner:
    """Improves a run's network and its critic by gradient descent."""

    def __init__(self, run: Run, critic: Critic) -> None:
        self.run, self.critic = run, critic.to(run.device)
        self.weights = list(nn.ModuleList([run.network, critic]).parameters())
        self.optimizer = torch.optim.Adam(self.weights, eps=1e-5, fused=True)

    def update(
        self, rollout: Rollout, policy_loss: Callable[[Rollout, Tensor], Tensor], rate: float
    ) -> None:
        network, rows = self.run.network, len(rollout.extras)
        self.optimizer.param_groups[0]["lr"] = rate
        for _ in range(EPOCHS):
            for chosen in torch.randperm(rows, device=self.run.device).chunk(MINIBATCHES):
                extras, *columns = (column[chosen] for column in rollout)
                batch = Rollout(extras, *(column.flatten(0, 1) for column in columns))
                features = network.features(batch.grid, batch.vector)
                value_error = (self.critic(features, extras) - batch.target).square().mean()
                loss = policy_loss(batch, network.log_odds(features, batch.mask))
                self.optimizer.zero_grad()
                torch.autograd.backward(loss + VALUE_WEIGHT * value_error)
                nn.utils.clip_grad_norm_(self.weights, MAX_GRADIENT)
                self.optimizer.step()

    def train(self, rate: float = LEARNING_RATE) -> None:
        """Runs PPO until the run's steps are used up. The learning rate falls to 0 on the way."""
        run = self.run
        while run.progress < 1:
            run.log()
            rate_now = rate * (1 - run.progress)
            self.update(collect(run, self.critic), ppo_loss, rate_now)
        run.log()


def main() -> None:
    run = Run(flags(__doc__), ENVS)
    Learner(run, Critic(run)).train()


if __name__ == "__main__":
    main()
