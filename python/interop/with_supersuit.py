"""SuperSuit wraps the PettingZoo environment, and copies it into a batch that PPO trains in."""

import baldosa
import numpy as np
import supersuit
from stable_baselines3 import PPO

levels = baldosa.suite("workshop", 1, "train")[:50]
game = baldosa.parallel_env("workshop", version=1, level=levels, max_cycles=50)
wrapped = supersuit.frame_stack_v1(supersuit.flatten_v0(supersuit.dtype_v0(game, np.float32)), 2)
batch = supersuit.pettingzoo_env_to_vec_env_v1(wrapped)
envs = supersuit.concat_vec_envs_v1(batch, 3, num_cpus=1, base_class="stable_baselines3")

# The copies must not all play the same game.
assert len({observation.tobytes() for observation in envs.reset()}) == 6
model = PPO("MlpPolicy", envs, n_steps=64, n_epochs=1).learn(768)
print(f"PPO trained for {model.num_timesteps} steps through SuperSuit")
