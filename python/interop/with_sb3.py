"""Stable-Baselines3 learns through the native VecEnv, with action masks and with a stock CNN."""

from typing import Any

import baldosa
import gymnasium
import torch
from baldosa.sb3 import VecEnv
from sb3_contrib import MaskablePPO
from stable_baselines3 import PPO
from stable_baselines3.common.env_checker import check_env
from stable_baselines3.common.preprocessing import is_image_space
from stable_baselines3.common.vec_env import VecNormalize

torch.set_num_threads(1)

for encoding in ("codes", "one-hot"):
    assert not is_image_space(
        gymnasium.make("baldosa/Workshop-v1", encoding=encoding).observation_space
    )
    check_env(gymnasium.make("baldosa/Workshop-v1", encoding=encoding, window=5), warn=False)

# MaskablePPO, in self-play, learns to win levels that it has not seen.
observed: dict[str, Any] = {"window": 3, "encoding": "one-hot"}
train = baldosa.suite("workshop", 1, "train")
envs = VecEnv(
    "workshop", 64, self_play=True, level=train, shaping={"approach": 2}, gamma=0.99, **observed
)
model = MaskablePPO(
    "MultiInputPolicy",
    VecNormalize(envs, norm_obs=False),
    n_steps=32,
    batch_size=1024,
    n_epochs=4,
    learning_rate=1e-3,
    gae_lambda=0.9,
    ent_coef=0.01,
    seed=0,
).learn(600_000)


def policy(observation: Any, action_mask: Any) -> Any:
    return model.predict(observation, action_masks=action_mask)[0]


test = baldosa.suite("workshop", 1, "test")
games = baldosa.evaluate(policy, "workshop", version=1, level=test, mate=policy, **observed)
wins = sum(game.won for game in games)
print(f"MaskablePPO won {wins} of {len(games)} test levels of tier 1")
assert wins >= 50

# The stock CNN needs a board of at least 36 cells a side.
envs = VecEnv("snake", 8, encoding="one-hot", board_size=36)
cnn = PPO("CnnPolicy", envs, n_steps=64, policy_kwargs={"normalize_images": False}, seed=0)
cnn.learn(2048)
assert type(cnn.policy.features_extractor).__name__ == "NatureCNN" and cnn.ep_info_buffer
print(f"CnnPolicy trained for {cnn.num_timesteps} steps")

# MaskablePPO also takes one environment.
MaskablePPO("MlpPolicy", gymnasium.make("baldosa/Vacuum-v1"), n_steps=64).learn(128)
