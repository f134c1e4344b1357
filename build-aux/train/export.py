"""Writes a network in model version 8, in the order of src/bot/qs-bot-network-file.c."""

import gzip
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from network import (FIRST_FILTER, N_BLOCKS, PLANES, POOLED_WIDTH, WIDTH, Block, Network,
                     PolicyHead, ValueHead)
from samples import N_GLOBALS, N_PLANES

MODEL_VERSION = 8


class Writer:
    def __init__(self) -> None:
        self.data = bytearray()

    def words(self, *words: object) -> None:
        self.data += "".join(f"{word}\n" for word in words).encode()

    def tensor(self, values: Tensor) -> None:
        # Rounded to half precision they play the same, and gzip takes half the room.
        self.data += b"@BIN@" + values.detach().half().numpy().astype("<f4").tobytes() + b"\n"

    def convolution(self, name: str, weights: Tensor) -> None:
        self.words(name, *(1, 1, *weights.shape)[-4:], 1, 1)
        self.tensor(weights)

    def plain(self, name: str, values: Tensor) -> None:
        """A matrix or a bias."""
        self.words(name, *values.shape)
        self.tensor(values)

    def norm(self, name: str, bias: Tensor) -> None:
        epsilon, has_scale, has_bias = 1e-20, 0, 1
        self.words(name, len(bias), epsilon, has_scale, has_bias)
        for values in torch.zeros_like(bias), torch.ones_like(bias), bias:
            self.tensor(values)
        self.words(f"{name}.relu")

    def block(self, name: str, block: Block) -> None:
        self.words("gpool_block" if block.n_pooled else "ordinary_block", name)
        self.norm(f"{name}.first_norm", block.first_bias)
        self.convolution(f"{name}.first", block.first[..., :block.n_regular])
        if block.n_pooled:
            self.convolution(f"{name}.side", block.first[..., block.n_regular:])
            self.norm(f"{name}.side_norm", block.pooled_bias)
            self.plain(f"{name}.to_bias", block.to_bias)
        self.norm(f"{name}.second_norm", block.second_bias)
        self.convolution(f"{name}.second", block.second)

    def trunk(self, network: Network) -> None:
        planes = torch.zeros(FIRST_FILTER, FIRST_FILTER, N_PLANES, WIDTH)
        planes[:, :, PLANES] = network.planes
        n_dilated = POOLED_WIDTH  # There are none, but KataGo wants a positive number.
        self.words("trunk", N_BLOCKS, WIDTH, WIDTH, WIDTH - POOLED_WIDTH, n_dilated, POOLED_WIDTH)
        self.convolution("planes", planes)
        self.plain("globals", network.globals)
        for index, block in enumerate(network.blocks):
            assert isinstance(block, Block)
            self.block(f"block{index}", block)
        self.norm("trunk_norm", network.trunk_bias)

    def policy_head(self, head: PolicyHead) -> None:
        self.words("policyhead")
        self.convolution("policy.first", head.first)
        self.convolution("policy.side", head.side)
        self.norm("policy.side_norm", head.pooled_bias)
        self.plain("policy.to_bias", head.to_bias)
        self.norm("policy.norm", head.bias)
        self.convolution("policy.points", head.points)
        self.plain("policy.pass", head.passing)

    def value_head(self, head: ValueHead) -> None:
        self.words("valuehead")
        self.convolution("value.first", head.first)
        self.norm("value.norm", head.bias)
        self.plain("value.hidden", head.hidden)
        self.plain("value.hidden_bias", head.hidden_bias)
        self.words("value.relu")
        self.plain("value.outcomes", head.outcomes)
        self.plain("value.outcomes_bias", head.outcomes_bias)
        # A fourth number, for how soon the game will be decided, is not trained.
        self.plain("value.scores", functional.pad(head.scores, (0, 1)))
        self.plain("value.scores_bias", functional.pad(head.scores_bias, (0, 1)))
        self.convolution("value.ownership", head.ownership)


def export(network: Network, path: Path) -> None:
    writer = Writer()
    writer.words(f"queenstone-b{N_BLOCKS}c{WIDTH}", MODEL_VERSION, N_PLANES, N_GLOBALS)
    writer.trunk(network)
    writer.policy_head(network.policy)
    writer.value_head(network.value)
    path.write_bytes(gzip.compress(writer.data, mtime=0))
