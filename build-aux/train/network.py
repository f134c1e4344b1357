"""The network, as src/bot/qs-bot-network.c runs it. Weights lie as they do in its file, and
channels come last. A normalisation is only a bias."""

import math
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from samples import N_GLOBALS, N_PLANES
from winograd import convolve

N_BLOCKS, POOLING_BLOCKS = 6, (2, 4)
WIDTH, POOLED_WIDTH, HEAD_WIDTH, HIDDEN_WIDTH = 48, 16, 32, 64
FIRST_FILTER = 5
SCORE_UNIT = 20
UNUSED_PLANES = (7, 8, 20, 21)  # Those of the encore, which the engine never sets.
PLANES = torch.tensor([plane for plane in range(N_PLANES) if plane not in UNUSED_PLANES])


class Outputs(NamedTuple):
    policy: Tensor  # Logits, with that of a pass last.
    outcomes: Tensor  # Logits.
    scores: Tensor
    ownership: Tensor  # Before tanh.


def new_weights(*shape: int, gain: float = 1) -> nn.Parameter:
    return nn.Parameter(torch.randn(shape) * gain * math.sqrt(2 / math.prod(shape[:-1])))


def new_bias(count: int) -> nn.Parameter:
    return nn.Parameter(torch.zeros(count))


def activate(values: Tensor, bias: Tensor) -> Tensor:
    return (values + bias).relu_()


def pool(image: Tensor, for_value: bool = False) -> Tensor:
    points = image.flatten(1, 2)
    size = (math.sqrt(points.shape[1]) - 14) / 10
    means = points.mean(1)
    thirds = means * (size * size - 0.1) if for_value else points.amax(1)
    return torch.cat([means, means * size, thirds], 1)


def at_every_point(vectors: Tensor) -> Tensor:
    return vectors[:, None, None, :]


class Block(nn.Module):
    """In one that pools, the last outputs of the first layer are those that are pooled."""

    def __init__(self, n_pooled: int) -> None:
        super().__init__()
        self.n_pooled = n_pooled
        self.n_regular = WIDTH - n_pooled
        self.first_bias = new_bias(WIDTH)
        self.first = new_weights(3, 3, WIDTH, WIDTH)
        if n_pooled:
            self.pooled_bias = new_bias(n_pooled)
            self.to_bias = new_weights(3 * n_pooled, self.n_regular, gain=0.3)
        self.second_bias = new_bias(self.n_regular)
        self.second = new_weights(3, 3, self.n_regular, WIDTH, gain=0.1)

    def forward(self, trunk: Tensor) -> Tensor:
        middle = convolve(activate(trunk, self.first_bias), self.first)
        bias: Tensor = self.second_bias
        if self.n_pooled:
            middle, side = middle.tensor_split([self.n_regular], 3)
            bias = at_every_point(pool(activate(side, self.pooled_bias)) @ self.to_bias + bias)
        return trunk + convolve(activate(middle, bias), self.second)


class PolicyHead(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.first = new_weights(WIDTH, HEAD_WIDTH)
        self.side = new_weights(WIDTH, POOLED_WIDTH)
        self.pooled_bias = new_bias(POOLED_WIDTH)
        self.to_bias = new_weights(3 * POOLED_WIDTH, HEAD_WIDTH, gain=0.3)
        self.bias = new_bias(HEAD_WIDTH)
        self.points = new_weights(HEAD_WIDTH, 1, gain=0.3)
        self.passing = new_weights(3 * POOLED_WIDTH, 1, gain=0.3)

    def forward(self, trunk: Tensor) -> Tensor:
        pooled = pool(activate(trunk @ self.side, self.pooled_bias))
        middle = activate(trunk @ self.first, at_every_point(pooled @ self.to_bias + self.bias))
        return torch.cat([(middle @ self.points).flatten(1), pooled @ self.passing], 1)


class ValueHead(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.first = new_weights(WIDTH, HEAD_WIDTH)
        self.bias = new_bias(HEAD_WIDTH)
        self.hidden = new_weights(3 * HEAD_WIDTH, HIDDEN_WIDTH)
        self.hidden_bias = new_bias(HIDDEN_WIDTH)
        self.outcomes = new_weights(HIDDEN_WIDTH, 3, gain=0.3)
        self.outcomes_bias = new_bias(3)
        self.scores = new_weights(HIDDEN_WIDTH, 3, gain=0.3)
        self.scores_bias = new_bias(3)
        self.ownership = new_weights(HEAD_WIDTH, 1, gain=0.3)

    def forward(self, trunk: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        middle = activate(trunk @ self.first, self.bias)
        hidden = activate(pool(middle, for_value=True) @ self.hidden, self.hidden_bias)
        score, deviation, lead = (hidden @ self.scores + self.scores_bias).unbind(1)
        scores = SCORE_UNIT * torch.stack([score, functional.softplus(deviation), lead], 1)
        outcomes = hidden @ self.outcomes + self.outcomes_bias
        return outcomes, scores, (middle @ self.ownership)[..., 0]


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.planes = new_weights(FIRST_FILTER, FIRST_FILTER, len(PLANES), WIDTH)
        self.globals = new_weights(N_GLOBALS, WIDTH, gain=0.3)
        self.blocks = nn.Sequential(
            *(Block(POOLED_WIDTH if i in POOLING_BLOCKS else 0) for i in range(N_BLOCKS)))
        self.trunk_bias = new_bias(WIDTH)
        self.policy = PolicyHead()
        self.value = ValueHead()

    def forward(self, masks: Tensor, numbers: Tensor) -> Outputs:
        planes = (masks[..., None] >> PLANES.int() & 1).float().permute(0, 3, 1, 2)
        trunk = functional.conv2d(planes, self.planes.permute(3, 2, 0, 1), padding="same")
        trunk = trunk.permute(0, 2, 3, 1) + at_every_point(numbers @ self.globals)
        trunk = activate(self.blocks(trunk), self.trunk_bias)
        return Outputs(self.policy(trunk), *self.value(trunk))
