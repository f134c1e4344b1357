#!/usr/bin/env python3
"""A GTP engine that analyses, with the habits of real ones: scripted_analyser.py LOG HABIT...

Each analysis adds ten visits to its tree, which is lost when the position changes, and reports
once. As with Leela Zero, there is no report after two passes; as with Pachi, only a real command
ends the reply. LOG gets every command.

Habits:
  limited   it ends the reply itself, as Leela Zero does at its own limit of visits
  mute      it reports only for its first analysis
  endless   it stops only its first analysis
  verbose   it prints megabytes of reports while it stops
  stuck     it never answers "play"
"""

import sys
import time
from pathlib import Path

log, habits = Path(sys.argv[1]), sys.argv[2:]
visits = n_passes = n_analyses = 0
is_analysing = False


def report():
    print(f"info move A1 visits {visits - 1} winrate 5000 pv A1")


def stop_analysing():
    if "endless" in habits and n_analyses > 1:
        time.sleep(600)
    if "verbose" in habits:
        for _ in range(50_000):
            report()
    print()


for line in sys.stdin:
    words = line.split()
    if not words:
        continue
    with log.open("a") as file:
        print(*words, file=file)
    if is_analysing:
        stop_analysing()
        is_analysing = False

    if words[0] == "play" and "stuck" in habits:
        time.sleep(600)
    if words[0] in ("play", "clear_board"):
        visits = 0
        n_passes = n_passes + 1 if words[-1] == "pass" else 0

    if words[0] == "lz-analyze":
        visits += 10
        n_analyses += 1
        print("=")
        if n_passes < 2 and not ("mute" in habits and n_analyses > 1):
            report()
        if "limited" in habits:
            print()
        else:
            is_analysing = True
    elif words[0] == "list_commands":
        print("= lz-analyze\n")
    else:
        print("=\n")
    sys.stdout.flush()
