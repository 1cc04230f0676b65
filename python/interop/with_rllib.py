"""RLlib trains PPO on the Gymnasium environment, and one shared policy on the PettingZoo one."""

import os
import tempfile
from typing import Any

import baldosa
import gymnasium
import ray
from ray.rllib.algorithms.ppo import PPOConfig
from ray.rllib.connectors.env_to_module import FlattenObservations
from ray.rllib.env.wrappers.pettingzoo_env import ParallelPettingZooEnv
from ray.tune import register_env

OBSERVATION_OPTIONS: dict[str, Any] = {"window": 3, "encoding": "one-hot"}


def single(_: Any) -> Any:
    return gymnasium.make("baldosa/Snake-v1", **OBSERVATION_OPTIONS)


def crew(_: Any) -> Any:
    levels = baldosa.suite("workshop", 1, "train")[:50]
    return ParallelPettingZooEnv(
        baldosa.parallel_env("workshop", version=1, level=levels, **OBSERVATION_OPTIONS)
    )


def train(name: str, is_multi_agent: bool) -> None:
    config = PPOConfig().environment(name).training(train_batch_size_per_learner=1000, num_epochs=2)
    config.env_runners(
        num_env_runners=0,
        env_to_module_connector=lambda *_: FlattenObservations(multi_agent=is_multi_agent),
    )
    if is_multi_agent:
        config.multi_agent(policies={"shared"}, policy_mapping_fn=lambda *_, **__: "shared")
    algorithm = config.build_algo()
    results = [algorithm.train()["env_runners"] for _ in range(2)]
    assert results[-1]["num_episodes"] > 0
    print(f"RLlib trained on {name} for {results[-1]['num_env_steps_sampled_lifetime']:.0f} steps")
    algorithm.stop()


# Ray would otherwise report its use over the network.
os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
with tempfile.TemporaryDirectory() as folder:
    ray.init(num_cpus=1, include_dashboard=False, _node_ip_address="127.0.0.1", _temp_dir=folder)
    register_env("snake", single)
    register_env("workshop", crew)
    train("snake", is_multi_agent=False)
    train("workshop", is_multi_agent=True)
    ray.shutdown()
