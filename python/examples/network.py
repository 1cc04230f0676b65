"""The network that the examples share. It learns by advantage actor-critic, with NumPy alone."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

HIDDEN, CURIOSITY = 128, 0.01


class Network:
    """One hidden layer, with an output for each move and one for the state's value."""

    def __init__(self, inputs: int, moves: int, seed: int) -> None:
        self.reset(seed)
        first = self.random.normal(0, 0.1, (inputs, HIDDEN)).astype(np.float32)
        self.weights = [first, np.zeros((HIDDEN, moves + 1), np.float32)]
        self.moments = [np.zeros((2, *layer.shape), np.float32) for layer in self.weights]

    def reset(self, seed: int) -> None:
        self.random = np.random.default_rng(seed)

    def forward(self, inputs: Floats) -> tuple[Floats, Floats, Floats]:
        """Return the hidden layer, each move's probability, and the state's value."""
        hidden = np.maximum(inputs @ self.weights[0], 0)
        outputs = hidden @ self.weights[1]
        odds = np.exp(outputs[:, :-1] - outputs[:, :-1].max(1, keepdims=True))
        return hidden, odds / odds.sum(1, keepdims=True), outputs[:, -1]

    def choose(self, inputs: Floats) -> NDArray[np.int64]:
        bounds = self.forward(inputs)[1].cumsum(1)[:, :-1]
        moves: NDArray[np.int64] = (self.random.random((len(inputs), 1)) > bounds).sum(1)
        return moves

    def learn(self, inputs: Floats, moves: NDArray[np.int64], returns: Floats, rate: float) -> None:
        hidden, chances, values = self.forward(inputs)
        advantages = (returns - values)[:, None]
        logs = np.log(chances + 1e-9)
        spread = chances * ((chances * logs).sum(1, keepdims=True) - logs)
        taken = np.eye(chances.shape[1], dtype=np.float32)[moves]
        slopes = np.hstack([(taken - chances) * advantages + CURIOSITY * spread, advantages / 2])
        gradients = [inputs.T @ (slopes @ self.weights[1].T * (hidden > 0)), hidden.T @ slopes]
        for weights, (drift, size), gradient in zip(
            self.weights, self.moments, gradients, strict=True
        ):
            drift += 0.1 * (gradient - drift)
            size += 0.01 * (gradient**2 - size)
            weights += rate * drift / (np.sqrt(size) + 1e-6)
