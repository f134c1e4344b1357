#!/usr/bin/env python3
"""A GTP engine that does as it is told: scripted_engine.py LOG STEP...

Each genmove takes the next step, across restarts. A step is a reply, or a way to go wrong. LOG gets
every command, and the process IDs of the engine and of any child. The reply of held:MOVE waits
for the file LOG.release."""

import os
import subprocess
import sys
import time
from pathlib import Path

log, steps = Path(sys.argv[1]), sys.argv[2:]


def write(line):
    with log.open("a") as file:
        print(line, file=file)


def genmove():
    step = steps[log.read_text().count("genmove") - 1]
    how, _, move = step.rpartition(":")
    if step == "hang":
        write(f"pid {subprocess.Popen(['sleep', '600']).pid}")
        print("Thinking <b>hard</b> %s", file=sys.stderr, flush=True)
        time.sleep(600)
    if step == "die":
        sys.stderr.buffer.write(b"Out of \xff\0memory\n")
        sys.exit(1)
    while step == "spew":
        print("la" * 100)
    if how == "flood":
        sys.stderr.write("debug debug debug\n" * 500_000)
    if how == "slow":
        time.sleep(0.5)
    while how == "held" and not Path(f"{log}.release").exists():
        time.sleep(0.01)
    if how == "chatty":
        return f"Searching...\r\n= {move}\r\n\r"
    return {"rubbish": "Segmentation salad\n", "refuse": "? not today\n"}.get(step, f"= {move}\n")


write(f"pid {os.getpid()}")
print("Welcome!\n", flush=True)
for line in sys.stdin:
    write(command := line.strip())
    replies = {
        "name": "= Scripted\n",
        "list_commands": "= genmove\ntime_settings\ntime_left\nset_free_handicap\n",
        "play B pass": "? I do not care for passes\n",
    }
    print(genmove() if "genmove" in command else replies.get(command, "=\n"), flush=True)
