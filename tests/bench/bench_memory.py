"""Whether the window's memory grows: bench_memory.py PROGRAM [MINUTES], inside tests/headless.

It steps at random through a game under live analysis, and now and then through the queens. Caches
may fill in the first quarter of the time. The last quarter is compared with the second.
"""

import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

TOLERATED_GROWTH = 1.03
KEYS_FOR_GO = ["Right"] * 6 + ["Left"] * 3 + ["Home", "End"]
KEYS_FOR_QUEENS = ["Right", "Right", "Left", "ctrl+r", "ctrl+m"]


def make_record(chance):
    letters = "bcdefghijklmnopqr"
    points = chance.sample([column + row for column in letters for row in letters], 150)
    return "(;SZ[19]" + "".join(f";{'BW'[i % 2]}[{p}]" for i, p in enumerate(points)) + ")"


def xdotool(*words):
    subprocess.run(["xdotool", *words], check=True, stdout=subprocess.DEVNULL)


def browse(chance):
    for _ in range(20):
        xdotool("key", chance.choice(KEYS_FOR_GO))
        time.sleep(chance.choice([0.1, 0.1, 1, 3]))
    xdotool("key", "--delay", "200", "alt+2", *chance.choices(KEYS_FOR_QUEENS, k=20), "alt+1")


def get_megabytes(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.search(r"VmRSS:\s*(\d+)", status)[1]) / 1024


def measure(program, minutes):
    chance = random.Random(1)
    samples = []
    with tempfile.NamedTemporaryFile("w", suffix=".sgf") as record:
        print(make_record(chance), file=record, flush=True)
        with subprocess.Popen([program, record.name]) as process:
            try:
                xdotool("search", "--sync", "--onlyvisible", "--name", "sgf", "windowfocus")
                xdotool("key", "ctrl+r")
                end = time.monotonic() + 60 * minutes
                while time.monotonic() < end:
                    browse(chance)
                    samples.append(get_megabytes(process))
            finally:
                process.terminate()
    return samples


def main():
    samples = measure(sys.argv[1], float(sys.argv[2]) if len(sys.argv) > 2 else 60)
    length = len(samples) // 4
    if length == 0:
        sys.exit("That was too short to tell.")
    quarters = [statistics.median(samples[i * length:(i + 1) * length]) for i in range(4)]
    print("Resident memory in each quarter:", ", ".join(f"{each:.1f} MB" for each in quarters))
    sys.exit(quarters[3] > TOLERATED_GROWTH * quarters[1])


main()
