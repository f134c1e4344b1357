"""Parses large made-up records, beside @sabaki/sgf if Node.js can find that, and opens them in the
window. The arguments are the programs bench-parse and bench-open."""

import random
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

PARSE, OPEN = sys.argv[1:]
SABAKI = ["node", Path(__file__).with_name("parse-with-sabaki.js")]
POINTS = [a + b for a in "abcdefghijklmnopqrs" for b in "abcdefghijklmnopqrs"]
dice = random.Random(1)


def make_collection():
    games = []
    for number in range(13000):
        moves = "".join(f";{'BW'[i % 2]}[{p}]" for i, p in enumerate(dice.sample(POINTS, 240)))
        players = f"PB[Player {dice.randrange(500)}]PW[Player {dice.randrange(500)}]"
        games.append(f"(;FF[4]SZ[19]KM[6.5]{players}EV[League {number}]DT[2020-01-01]{moves})\n")
    return "".join(games)


def make_dictionary(n_nodes=60000, depth=0):
    node = f";{'WB'[depth % 2]}[{dice.choice(POINTS)}]" if depth else ";FF[4]SZ[19]"
    if dice.random() < 0.3:
        node += "C[A common continuation, good for both.]LB[dd:A][pp:B]TR[cc]"
    if n_nodes == 1:
        return node
    if n_nodes < 8 or dice.random() < 0.5:
        return node + make_dictionary(n_nodes - 1, depth + 1)
    first = dice.randrange(1, n_nodes - 1)
    sizes = first, n_nodes - 1 - first
    return node + "".join(f"({make_dictionary(size, depth + 1)})" for size in sizes)


def make_nest(depth=1000000):
    return "(;SZ[19]" + "".join(f"(;{'BW'[i % 2]}[]" for i in range(depth)) + ")" * (depth + 1)


def measure(*command):
    """The median of each figure over three runs, or None if the command fails."""
    runs = [subprocess.run(command, capture_output=True, text=True) for _ in range(3)]
    if any(run.returncode for run in runs):
        return None
    return [statistics.median(each) for each in zip(*(map(float, r.stdout.split()) for r in runs))]


def report(name, path, opening_target):
    time, memory = measure(PARSE, path)
    print(f"{name}, {path.stat().st_size / 1e6:.1f} MB")
    print(f"  parsed in {time:.1f} ms and {memory / 1024:.1f} MB")
    met = True
    if shutil.which("node") and (theirs := measure(*SABAKI, path)):
        speed, share = theirs[0] / time, memory / theirs[1]
        print(f"  @sabaki/sgf: {theirs[0]:.0f} ms and {theirs[1] / 1024:.0f} MB")
        print(f"  {speed:.1f}× its speed (target: 10) in {share:.2f} of its memory (target: 0.25)")
        met = speed >= 10 and share <= 0.25
    else:
        print("  @sabaki/sgf is missing, or fails on this file")
    opening, frame, longest = measure(OPEN, path)
    print(f"  on the screen in {opening:.0f} ms")
    print(f"  a frame of scrolling takes {frame:.1f} ms, and at most {longest:.1f}", flush=True)
    return met and opening < opening_target


with tempfile.TemporaryDirectory() as folder:
    results = []
    for name, text, target in [
        ("A dictionary of 60,000 nodes", f"({make_dictionary()})", 300),
        ("A collection of 13,000 games", make_collection(), float("inf")),
        ("A game nested a million deep", make_nest(), float("inf")),
    ]:
        path = Path(folder, "record.sgf")
        path.write_text(text)
        results.append(report(name, path, target))
    sys.exit(not all(results))
