"""Counts finished games with known dead stones. FOLDER has an expected.jsonl that gives each "file"
its "dead" and "unsure" stones and, for some, "rules", "komi" and "result"."""

import argparse
import json
import subprocess
import time
from pathlib import Path

from engines import name_network

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("cli")
parser.add_argument("folder", type=Path)
parser.add_argument("--network", help="rather than the built-in one")
options = parser.parse_args()

cases = [json.loads(line) for line in (options.folder / "expected.jsonl").read_text().splitlines()]
n_exact, seconds = 0, []
for case in cases:
    command = [options.cli, "go", "score", "--json", *name_network(options.network)]
    command += [f"--{key}={case[key]}" for key in ["rules", "komi"] if case[key] is not None]
    start = time.monotonic()
    output = subprocess.run([*command, options.folder / case["file"]], capture_output=True).stdout
    seconds.append(time.monotonic() - start)
    count = json.loads(output)
    wrong = (set(count["dead"]) ^ set(case["dead"])) - set(case["unsure"])
    n_exact += not wrong
    if wrong or count["result"] != case.get("result", count["result"]):
        print(case["file"], count["result"], case.get("result", ""), *sorted(wrong)[:8])
print(f"Exact dead stones in {n_exact} of {len(cases)}; the slowest took {max(seconds):.2f} s")
