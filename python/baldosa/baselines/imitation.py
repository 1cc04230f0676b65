"""Imitation, and then PPO: the policy first learns to do what the game's best bot would."""

import torch
from torch import Tensor

from baldosa.baselines._run import Run, flags
from baldosa.baselines.ippo import ENVS, LEARNING_RATE, Critic, Learner, Rollout, collect, sample

# The share of the steps that imitation gets.
IMITATION_SHARE = 0.25
# A lower rate keeps PPO's first updates from undoing what was imitated.
PPO_RATE = LEARNING_RATE / 2


def imitation_loss(batch: Rollout, log_odds: Tensor) -> Tensor:
    return torch.nn.functional.nll_loss(log_odds, batch.action)


def imitate(learner: Learner) -> None:
    """This is DAgger. The policy takes more and more of the actions, and the bot labels them all,
    so the policy also learns to recover from its own mistakes. The critic learns meanwhile."""
    run, labels = learner.run, list[Tensor]()

    def choose(log_odds: Tensor) -> Tensor:
        advice = run.tensor(run.envs.bot_actions()).flatten()
        # An action that is masked does nothing, as waiting does.
        labels.append(advice * run.seen()[2].gather(1, advice[:, None])[:, 0])
        takes_over = torch.rand(len(advice), device=run.device) < run.progress / IMITATION_SHARE
        return torch.where(takes_over, sample(log_odds), advice)

    while run.progress < IMITATION_SHARE:
        run.log()
        labels.clear()
        rollout = collect(run, learner.critic, choose)
        labelled = rollout._replace(action=torch.cat(labels).view_as(rollout.action))
        learner.update(labelled, imitation_loss, LEARNING_RATE)


def main() -> None:
    run = Run(flags(__doc__), ENVS)
    learner = Learner(run, Critic(run))
    imitate(learner)
    learner.train(PPO_RATE)


if __name__ == "__main__":
    main()
