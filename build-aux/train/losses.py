"""How far the network is from its teacher."""

import torch
from torch import Tensor
from torch.nn import functional

from network import Outputs
from samples import Batch

WEIGHTS = {"policy": 1, "soft policy": 1, "outcome": 1.5, "scores": 0.003, "ownership": 4}
ILLEGAL_LOGIT = -1e4
STONE_PLANES = 0b110
COUNT_WEIGHT = 3  # The dead stones depend on ownership alone.


def divergence(logits: Tensor, target: Tensor) -> Tensor:
    return (torch.xlogy(target, target) - target * logits.log_softmax(-1)).sum(-1).mean()


def ownership_divergence(outputs: Outputs, batch: Batch) -> Tensor:
    own = ((1 + batch.ownership) / 2).clamp(0, 1)
    entropy = -torch.xlogy(own, own) - torch.xlogy(1 - own, 1 - own)
    logits = 2 * outputs.ownership
    cross = functional.binary_cross_entropy_with_logits(logits, own, reduction="none")
    has_stone = batch.planes & STONE_PLANES != 0
    weights = (1 + has_stone) * (1 + COUNT_WEIGHT * batch.is_count).view(-1, 1, 1)
    return ((cross - entropy) * weights).mean()


def measure(outputs: Outputs, batch: Batch) -> dict[str, Tensor]:
    """Means over the batch: the losses in WEIGHTS, and how often both choose the same move."""
    policy = torch.cat([batch.policy.flatten(1), batch.passing[:, None]], 1)
    logits = outputs.policy.masked_fill(policy < 0, ILLEGAL_LOGIT)
    policy = policy.clamp(min=0)
    return {
        "policy": divergence(logits, policy),
        "soft policy": divergence(logits / 2, functional.normalize(policy.sqrt(), p=1)),
        "outcome": divergence(outputs.outcomes, batch.outcomes),
        "scores": 3 * functional.huber_loss(outputs.scores, batch.scores, delta=4),
        "ownership": ownership_divergence(outputs, batch),
        "same move": (logits.argmax(1) == policy.argmax(1)).float().mean(),
    }


def total(measures: dict[str, Tensor]) -> Tensor:
    return torch.stack([weight * measures[name] for name, weight in WEIGHTS.items()]).sum()
