"""Reads what label-games writes, and makes batches of it: turned, and for the side to move."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

MAX_AREA, N_PLANES, N_GLOBALS, N_SYMMETRIES = 361, 22, 19, 8
HELD_OUT_EVERY = 40  # Games, since neighbouring positions give each other away.

SAMPLE = np.dtype([
    ("game", "u4"), ("white_to_move", "u4"), ("is_count", "u4"),
    ("width", "i4"), ("height", "i4"), ("planes", "i4", MAX_AREA), ("globals", "f4", N_GLOBALS),
    ("policy", "f4", MAX_AREA + 1), ("win", "f4"), ("loss", "f4"),
    ("score", "f4"), ("deviation", "f4"), ("lead", "f4"), ("ownership", "f4", MAX_AREA),
])


class Batch(NamedTuple):
    planes: Tensor  # [sample][y][x], a bit for each plane.
    globals: Tensor
    policy: Tensor  # [sample][y][x], negative for an illegal move.
    passing: Tensor
    ownership: Tensor  # [sample][y][x]
    outcomes: Tensor  # A win, a loss and no result.
    scores: Tensor  # The score, its deviation and the lead.
    is_count: Tensor

    def take(self, rows: Tensor | slice) -> "Batch":
        return Batch(*(part[rows] for part in self))

    def turn(self, symmetry: int) -> "Batch":
        def turned(boards: Tensor) -> Tensor:
            boards = boards.flip([axis for axis in (1, 2) if symmetry & axis])
            return (boards.mT if symmetry & 4 else boards).contiguous()

        return self._replace(planes=turned(self.planes), policy=turned(self.policy),
                             ownership=turned(self.ownership))

    @property
    def size(self) -> int:
        return len(self.planes)

    @property
    def area(self) -> int:
        return int(self.planes[0].numel())


Boards = dict[tuple[int, int], Batch]  # All the samples of each width and height.


def convert(samples: NDArray[np.void], width: int, height: int) -> Batch:
    def column(name: str) -> Tensor:
        return torch.from_numpy(samples[name].copy())

    def board(name: str) -> Tensor:
        return column(name)[:, :width * height].reshape(-1, height, width).clone()

    is_white = column("white_to_move").bool()
    sign = torch.where(is_white, 1.0, -1.0)
    win = torch.where(is_white, column("win"), column("loss"))
    loss = torch.where(is_white, column("loss"), column("win"))
    decided = win + loss
    # The engine scales scores by the chance of a result, and will do so again.
    to_points = sign / decided.clamp(min=0.01)
    scores = [to_points * column("score"), column("deviation"), to_points * column("lead")]
    return Batch(
        board("planes"), column("globals"), board("policy"),
        column("policy")[:, width * height].clone(), sign.view(-1, 1, 1) * board("ownership"),
        torch.stack([win, loss, (1 - decided).clamp(min=0)], 1), torch.stack(scores, 1),
        column("is_count").float())


def load(paths: list[Path], held_out: bool) -> Boards:
    pieces: dict[tuple[int, int], list[Batch]] = {}
    for path in paths:
        samples = np.fromfile(path, SAMPLE)
        samples = samples[(samples["game"] % HELD_OUT_EVERY == 0) == held_out]
        for width, height in set(zip(samples["width"].tolist(), samples["height"].tolist())):
            alike = samples[(samples["width"] == width) & (samples["height"] == height)]
            pieces.setdefault((width, height), []).append(convert(alike, width, height))
    return {shape: Batch(*map(torch.cat, zip(*pieces[shape]))) for shape in sorted(pieces)}


def draw(boards: Boards, n_points: int, seed: list[int]) -> Batch:
    """A batch of one shape. Small boards are cheap, so each is seen somewhat more often."""
    random = np.random.default_rng(seed)
    pools = list(boards.values())
    weights = np.array([pool.size * pool.area ** 0.6 for pool in pools])
    pool = pools[int(random.choice(len(pools), p=weights / weights.sum()))]
    rows = random.integers(pool.size, size=n_points // max(pool.area, 64))
    return pool.take(torch.from_numpy(rows)).turn(int(random.integers(N_SYMMETRIES)))
