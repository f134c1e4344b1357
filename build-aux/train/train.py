"""Trains on the samples in FOLDER, from its checkpoint or else from random weights. Leaves the
checkpoint there as it goes, and network.bin.gz with it."""

import argparse
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import torch
from torch import Tensor

import losses
import samples
from export import export
from muon import Muon
from network import Network

BATCHES_A_STEP = 2  # A thread takes each.
POINTS_A_BATCH = 5800
MUON_RATE, ADAM_RATE = 0.005, 0.002
WARM_UP_STEPS = 100
DECAY_SHARE = 0.7
MOST_GRADIENT_NORM = 8
STEPS_A_CHECKPOINT = 1000
REPORTED_SHAPES = [(9, 9), (13, 13), (19, 19)]


def suits_muon(weights: Tensor) -> bool:
    """Not a bias, nor one of the narrow last layers."""
    return bool(weights.dim() > 1 and weights.shape[-1] > 3)


class Trainer:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.network = Network()
        self.weights = list(self.network.parameters())
        self.muon = Muon([tensor for tensor in self.weights if suits_muon(tensor)])
        self.adam = torch.optim.Adam([tensor for tensor in self.weights if not suits_muon(tensor)],
                                     betas=(0.9, 0.99), fused=True)
        self.threads = ThreadPoolExecutor(BATCHES_A_STEP, initializer=torch.set_num_threads,
                                          initargs=(1,))
        self.n_steps = 0

    def resume(self) -> None:
        if (self.folder / "checkpoint.pt").exists():
            state = torch.load(self.folder / "checkpoint.pt")
            self.network.load_state_dict(state["network"])
            self.adam.load_state_dict(state["adam"])
            self.muon.velocities, self.n_steps = state["muon"], state["steps"]

    def save(self) -> None:
        state = {"network": self.network.state_dict(), "adam": self.adam.state_dict(),
                 "muon": self.muon.velocities, "steps": self.n_steps}
        torch.save(state, self.folder / "checkpoint.part")
        export(self.network, self.folder / "network.bin.gz")
        (self.folder / "checkpoint.part").replace(self.folder / "checkpoint.pt")

    def measure(self, batch: samples.Batch) -> dict[str, Tensor]:
        return losses.measure(self.network(batch.planes, batch.globals), batch)

    def step(self, boards: samples.Boards, pace: float) -> None:
        def find_gradients(part: int) -> tuple[Tensor, ...]:
            batch = samples.draw(boards, POINTS_A_BATCH, seed=[self.n_steps, part])
            return tuple(torch.autograd.grad(losses.total(self.measure(batch)), self.weights))

        parts = self.threads.map(find_gradients, range(BATCHES_A_STEP))
        for weights, *gradients in zip(self.weights, *parts):
            weights.grad = torch.stack(gradients).mean(0)
        torch.nn.utils.clip_grad_norm_(self.weights, MOST_GRADIENT_NORM, error_if_nonfinite=True)
        self.muon.step(pace * MUON_RATE)
        self.adam.param_groups[0]["lr"] = pace * ADAM_RATE
        self.adam.step()
        self.n_steps += 1

    def report(self, held_out: samples.Boards, most_samples: int) -> None:
        for width, height in (shape for shape in REPORTED_SHAPES if shape in held_out):
            batch = held_out[width, height]
            rows = torch.arange(0, batch.size, max(batch.size // most_samples, 1))
            with torch.no_grad():
                parts = [(len(part), self.measure(batch.take(part))) for part in rows.split(32)]
            means = {name: sum(size * float(part[name]) for size, part in parts) / len(rows)
                     for name in parts[0][1]}
            figures = ", ".join(f"{name} {mean:.3f}" for name, mean in means.items())
            print(f"  {width}×{height}, {len(rows)} held out: {figures}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--steps", type=int, required=True, help="in the whole of the training")
    parser.add_argument("--pause-at", type=int, help="stop after this step")
    options = parser.parse_args()
    paths = sorted(options.folder.glob("*.samples"))
    if not paths:
        parser.error(f"{options.folder} has no .samples files")

    torch.manual_seed(0)
    torch.set_num_threads(1)
    boards, held_out = samples.load(paths, held_out=False), samples.load(paths, held_out=True)
    print(f"{sum(batch.size for batch in boards.values())} samples", flush=True)
    trainer = Trainer(options.folder)
    trainer.resume()
    start, last = time.monotonic(), min(options.pause_at or options.steps, options.steps)

    while trainer.n_steps < last:
        left = 1 - trainer.n_steps / options.steps
        trainer.step(boards, min((trainer.n_steps + 1) / WARM_UP_STEPS, 1, left / DECAY_SHARE))
        if trainer.n_steps % STEPS_A_CHECKPOINT == 0 or trainer.n_steps == last:
            trainer.save()
            print(f"Step {trainer.n_steps}, after {time.monotonic() - start:.0f} s")
            trainer.report(held_out, most_samples=5000 if trainer.n_steps == options.steps else 400)


if __name__ == "__main__":
    main()
