"""The network that the baselines share, and a trained one as a policy."""

from os import PathLike
from typing import Any

import numpy as np
import torch
from gymnasium import spaces
from numpy.typing import NDArray
from torch import Tensor, nn

import baldosa

WIDTH = 128


class GridLayer(nn.Module):
    """A linear layer over one-hot planes. It adds up a row of weights for each code that is not 0,
    and as few are, that is many times faster than a product."""

    first_row: Tensor

    def __init__(self, largest_codes: NDArray[Any], width: int) -> None:
        super().__init__()
        counts = torch.tensor(largest_codes, dtype=torch.int64).flatten()
        self.register_buffer("first_row", counts.cumsum(0) - counts)
        self.rows = nn.EmbeddingBag(int(counts.sum()), width, mode="sum")
        nn.init.normal_(self.rows.weight, std=0.01)

    def forward(self, grids: Tensor) -> Tensor:
        codes = grids.flatten(1)
        sample, place = codes.nonzero(as_tuple=True)
        starts = torch.searchsorted(
            sample.contiguous(), torch.arange(len(codes), device=codes.device)
        )
        sums: Tensor = self.rows(self.first_row[place] + codes[sample, place] - 1, starts)
        return sums


class Network(nn.Module):
    """Turns a window and its vector into the odds of each action, and an estimate of the return."""

    def __init__(self, game: str, window: int) -> None:
        super().__init__()
        self.game, self.window = game, window
        env = baldosa.Env(game, version=1, window=window)
        space: Any = env.observation_space
        assert isinstance(env.action_space, spaces.Discrete)
        self.grid = GridLayer(space["grid"].high, WIDTH // 4)
        inputs = WIDTH // 4 + space["vector"].shape[0]
        self.actor, self.critic = layers(inputs, int(env.action_space.n)), layers(inputs, 1)
        # The policy begins by choosing almost evenly.
        *_, last_weights, _last_biases = self.actor.parameters()
        last_weights.data *= 0.01

    def features(self, grid: Tensor, vector: Tensor) -> Tensor:
        return torch.cat([self.grid(grid).relu(), vector], dim=1)

    def log_odds(self, features: Tensor, mask: Tensor) -> Tensor:
        """The log of each action's probability. A masked action has none."""
        logits: Tensor = self.actor(features)
        return logits.masked_fill(mask == 0, -1e9).log_softmax(dim=1)

    def save(self, path: str | PathLike[str]) -> None:
        weights = {name: tensor.cpu() for name, tensor in self.state_dict().items()}
        torch.save({"game": self.game, "window": self.window, "weights": weights}, path)


def layers(inputs: int, outputs: int) -> nn.Sequential:
    hidden = [nn.Linear(inputs, WIDTH), nn.ReLU(), nn.Linear(WIDTH, WIDTH), nn.ReLU()]
    return nn.Sequential(*hidden, nn.Linear(WIDTH, outputs))


class Policy:
    """A network as a batched policy, for an environment with its `game` and `window`."""

    batched = True

    def __init__(self, network: Network) -> None:
        self._network, self.game, self.window = network, network.game, network.window
        self._random = np.random.default_rng()

    def reset(self, seed: int) -> None:
        self._random = np.random.default_rng(seed)

    @torch.no_grad()
    def __call__(self, observations: Any, action_mask: NDArray[Any]) -> NDArray[np.int64]:
        network, side = self._network, self.window
        grids = observations.get("grid") if isinstance(observations, dict) else None
        if grids is None or (grids.shape[2:], grids.dtype) != ((side, side), np.uint8):
            raise ValueError(f"this policy needs a batch with window={side} and encoding='codes'")
        arrays = observations["grid"], observations["vector"], action_mask
        device = network.grid.first_row.device
        grid, vector, mask = (torch.as_tensor(array, device=device) for array in arrays)
        log_odds = network.log_odds(network.features(grid, vector), mask).cpu().numpy()
        # Adding Gumbel noise and taking the largest draws an action with those odds.
        actions: NDArray[np.int64] = (log_odds + self._random.gumbel(size=log_odds.shape)).argmax(1)
        return actions


def load(path: str | PathLike[str]) -> Policy:
    """The policy that a baseline saved. It has the attributes `game` and `window`."""
    return Policy(read_network(path))


def read_network(path: str | PathLike[str]) -> Network:
    with open(path, "rb") as file:
        try:
            saved = torch.load(file, map_location="cpu", weights_only=True)
            network = Network(saved["game"], saved["window"])
            network.load_state_dict(saved["weights"])
        except Exception as error:  # PyTorch raises many kinds, depending on what the file is.
            raise ValueError(f"{path} is not a policy that a baseline saved") from error
    return network
