"""Counts how often the first move is the book's. FOLDER is one of sanderland/tsumego, whose files
give the stones and the right first moves."""

import argparse
import json
import random
import subprocess
import time
from pathlib import Path

from engines import Engine, name_network

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("cli")
parser.add_argument("folders", type=Path, nargs="+")
parser.add_argument("--network", help="rather than the built-in one")
parser.add_argument("--sample", type=int, help="so many problems, drawn by lot, rather than all")
parser.add_argument("--seed", type=int, default=2)
parser.add_argument("--gnugo", help="asks this program instead, about the group that we find")
options = parser.parse_args()


def solve(problem, seconds=5):
    stones = "".join(key + "".join(f"[{each}]" for each in problem[key]) for key in ["AB", "AW"])
    record = f"(;SZ[{problem['SZ']}]PL[{problem['SOL'][0][0]}]{stones})"
    command = [options.cli, "go", "solve", "-", "--json", f"--seconds={seconds}"]
    command += name_network(options.network)
    return json.loads(subprocess.run(command, input=record, text=True, capture_output=True).stdout)


def ask_gnugo(problem):
    size = int(problem["SZ"])
    letters = "abcdefghijklmnopqrs"[:size]
    names = {
        x + y: f"{'ABCDEFGHJKLMNOPQRST'[column]}{size - row}"
        for column, x in enumerate(letters)
        for row, y in enumerate(letters)
    }
    ours = solve(problem, seconds=0.01)
    with Engine(options.gnugo, "--mode", "gtp") as gnugo:
        gnugo(f"boardsize {size}")
        for color in "BW":
            for point in problem["A" + color]:
                gnugo(f"play {color} {names[point]}")
        stones = [names[point] for point in ours["group"]]
        stone = max(stones, key=lambda each: len(gnugo(f"worm_stones {each}").split()))
        reply = gnugo(f"owl_{'defend' if ours['color'] == ours['turn'] else 'attack'} {stone}")
    points = [point for point, name in names.items() if name in reply.split()]
    return {"move": points[0] if points else None, "proved": False}


files = sorted(file for folder in options.folders for file in folder.glob("*.json"))
problems = [each for each in (json.loads(file.read_text()) for file in files) if each["SOL"]]
if options.sample:
    problems = random.Random(options.seed).sample(problems, options.sample)

n_right, n_proved, seconds = 0, 0, []
for problem in problems:
    start = time.monotonic()
    answer = ask_gnugo(problem) if options.gnugo else solve(problem)
    seconds.append(time.monotonic() - start)
    n_right += answer["move"] in [move[1] for move in problem["SOL"]]
    n_proved += answer["proved"]
print(f"The book's move in {n_right} of {len(problems)}; {n_proved} proved")
print(f"Seconds: {sum(seconds) / len(seconds):.2f} on average, and {max(seconds):.2f} at most")
