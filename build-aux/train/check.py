"""Fails unless the engine and PyTorch agree on FOLDER's network. SAMPLES must have been labelled by
its network.bin.gz, which the checkpoint should then match almost without loss."""

import argparse
import sys
from pathlib import Path

import torch

import losses
import samples
from train import Trainer

MOST_LOSS = 0.001

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("folder", type=Path)
parser.add_argument("samples", type=Path)
options = parser.parse_args()

trainer = Trainer(options.folder)
trainer.resume()
boards = samples.load([options.samples], held_out=False)
# The engine saw each board in one of the symmetries, and the network is not quite symmetrical.
with torch.no_grad():
    worst = max(
        min(float(losses.total(trainer.measure(batch.take(slice(row, row + 1)).turn(symmetry))))
            for symmetry in range(samples.N_SYMMETRIES))
        for batch in boards.values() for row in range(batch.size))
print(f"The largest loss against the engine, on {len(boards)} shapes of board: {worst:.6f}")
sys.exit(0 if worst < MOST_LOSS else 1)
