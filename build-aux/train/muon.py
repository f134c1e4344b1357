"""Muon, after Keller Jordan and others: momentum, with each step made nearly orthogonal."""

from collections.abc import Sequence

import torch
from torch import Tensor

MOMENTUM = 0.95
WEIGHT_DECAY = 0.03
NEWTON_SCHULZ = (3.4445, -4.7750, 2.0315)


def orthogonalise(matrix: Tensor) -> Tensor:
    if matrix.shape[0] < matrix.shape[1]:
        return orthogonalise(matrix.T).T
    first, third, fifth = NEWTON_SCHULZ
    matrix = matrix / (torch.linalg.norm(matrix) + 1e-12)
    for _ in range(5):
        gram = matrix.T @ matrix
        matrix = torch.addmm(matrix, matrix, torch.addmm(gram, gram, gram, beta=third, alpha=fifth),
                             beta=first)
    return matrix


class Muon:
    def __init__(self, weights: Sequence[Tensor]) -> None:
        self.weights = weights
        self.velocities = [torch.zeros_like(tensor) for tensor in weights]

    def step(self, rate: float) -> None:
        for weights, velocity in zip(self.weights, self.velocities):
            assert weights.grad is not None
            velocity.mul_(MOMENTUM).add_(weights.grad)
            ahead = weights.grad.add(velocity, alpha=MOMENTUM)
            change = orthogonalise(ahead.flatten(0, -2)).reshape(weights.shape)
            weights.data.mul_(1 - rate * WEIGHT_DECAY).sub_(change, alpha=rate)
