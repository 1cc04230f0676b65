"""TorchRL wraps each interface, collects masked actions, and takes a step of multi-agent PPO."""

import baldosa
import gymnasium
import torch
from tensordict.nn import TensorDictModule
from torchrl.envs import GymWrapper, PettingZooWrapper, check_env_specs
from torchrl.modules import MaskedCategorical, ProbabilisticActor
from torchrl.objectives import ClipPPOLoss

for single in (gymnasium.make("baldosa/Snake-v1"), gymnasium.make("baldosa/Workshop-v1", window=5)):
    check_env_specs(GymWrapper(single, categorical_action_encoding=True))

levels = baldosa.suite("workshop", 1, "train")[:50]
game = baldosa.parallel_env("workshop", version=1, level=levels, window=5, shaping={"approach": 1})
env = PettingZooWrapper(game, return_state=True, categorical_actions=True)
check_env_specs(env)

vector, size = ("player", "observation", "vector"), len(game.vector_names)
actor = ProbabilisticActor(
    TensorDictModule(torch.nn.Linear(size, 10), [vector], [("player", "logits")]),
    in_keys={"logits": ("player", "logits"), "mask": ("player", "action_mask")},
    out_keys=[env.action_key],
    distribution_class=MaskedCategorical,
    return_log_prob=True,
)
critic = TensorDictModule(torch.nn.Linear(size, 1), [vector], [("player", "state_value")])
with torch.no_grad():
    batch = env.rollout(600, actor, break_when_any_done=False)
assert batch["next", "done"].any() and batch["next", env.reward_key].any()
assert batch["player", "action_mask"].gather(-1, batch[env.action_key][..., None]).all()

loss = ClipPPOLoss(actor, critic)
loss.set_keys(
    reward=env.reward_key,
    action=env.action_key,
    value=("player", "state_value"),
    done=("player", "done"),
    terminated=("player", "terminated"),
)
losses, before = loss(batch), [weight.clone() for weight in actor.parameters()]
(losses["loss_objective"] + losses["loss_critic"]).backward()
torch.optim.Adam(loss.parameters()).step()
assert not all(map(torch.equal, before, actor.parameters()))
print(f"TorchRL collected {len(batch)} steps, and updated the policy")
