"""Prints a table of how long each method takes to count, with the start of its process.

Usage: bench_counting.py CLI COUNT-PLAINLY [LARGEST [SECONDS]]

A method is left out once its next size looks like taking longer than SECONDS. Scanning gets
a tenth of that.
"""

import statistics
import subprocess
import sys
import time

GROWTH = 7.5


def measure(command: list[str]) -> tuple[str, float]:
    """The answer, and the median of as many runs as fit in a few seconds."""
    times: list[float] = []
    while sum(times) < 3 and len(times) < 51:
        start = time.perf_counter()
        answer = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
        times.append(time.perf_counter() - start)
    return answer, statistics.median(times)


def main(cli: str, plainly: str, largest: str = "17", patience: str = "45") -> None:
    methods = {
        "Scanning": [plainly, "scanning"],
        "Bitmasks": [plainly, "bitmasks"],
        "Ours": [cli, "queens", "count", "--threads=1"],
        "Ours, distinct": [cli, "queens", "count", "--threads=1", "--distinct"],
    }
    seconds = dict.fromkeys(methods, 0.0)

    print("| N |", " | ".join(methods), "| Bitmasks ÷ ours |")
    print("| --- " * (len(methods) + 2) + "|")
    for size in range(12, int(largest) + 1):
        answers = {}
        for name, command in methods.items():
            if seconds[name] * GROWTH * (10 if name == "Scanning" else 1) <= float(patience):
                answers[name], seconds[name] = measure([*command, str(size)])
        if len({answer for name, answer in answers.items() if "distinct" not in name}) > 1:
            sys.exit(f"They disagree on {size}: {answers}")

        cells = [f"{seconds[name]:.4g}" if name in answers else "" for name in methods]
        lead = seconds["Bitmasks"] / seconds["Ours"] if "Bitmasks" in answers else 0
        print(f"| {size} |", " | ".join(cells), f"| {f'{lead:.0f}' if lead else ''} |", flush=True)


main(*sys.argv[1:])
