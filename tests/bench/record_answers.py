"""Prints KataGo's answers for every random shape, and for any other networks that are named.
It needs KataGo 1.17 or later on the PATH, and its output is tests/cli/katago-shapes.jsonl.

Usage: record_answers.py WRITE_NETWORK [NETWORK...]"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from engines import set_katago_rules, start_katago

WRITER, *TRAINED = sys.argv[1:]
PROFILES = ["rank_10k", "preaz_5k", "rank_3d_7k", "proyear_1950", "proyear_2022"]
KEYS = ["whiteWin", "whiteLead", "whiteScore", "shorttermWinlossError", "shorttermScoreError"]

# Black is alive beyond doubt only if White may not commit suicide at the bottom.
ALIVE = "bA3 bB3 bC3 bC2 bC1 bD3 bE3 bE2 bE1 bD2 wA2 wA1 wB1 wG6 bF8"
POSITIONS = [("9 11", ALIVE), ("19 19", "bQ16 wD4 bR4 wD16 bC3 wpass")]


def list_commands(size, moves, question):
    plays = [f"play {move[0]} {move[1:]}" for move in moves.split()]
    return [f"rectangular_boardsize {size}", "clear_board", "komi 6.5", *plays, *question]


def record(katago, name, commands, has_errors=True):
    words = [katago(command) for command in commands][-1].replace("NAN", "-1").split()
    policy = words[words.index("policy") + 1:words.index("whiteOwnership")]
    policy = [float(word) for word in policy if word != "policyPass"]
    owners = list(map(float, words[words.index("whiteOwnership") + 1:]))
    best = sorted(enumerate(policy), key=lambda each: -each[1])[:3]
    keys = [key for key in KEYS if key in words and (has_errors or "Error" not in key)]
    line = {
        "network": name,
        "commands": commands,
        "policy": [each for each in [*best, (len(policy) - 1, policy[-1])] if each[1] > 0.001],
        "ownership": [(index, round(owners[index], 4)) for index in (0, 40, len(owners) - 1)],
        "values": {key: float(words[words.index(key) + 1]) for key in keys},
    }
    print(json.dumps(line, separators=",:"))


def record_network(name, path, positions):
    with start_katago(path) as katago:
        set_katago_rules(katago, "chinese")
        for position in positions:
            record(katago, name, list_commands(*position, ["kata-raw-nn 0"]), name != "v8")


def record_profiles(ordinary, human):
    with start_katago(ordinary, "-human-model", human, humanSLProfile="rank_1d") as katago:
        set_katago_rules(katago, "chinese")
        for index, profile in enumerate(PROFILES):
            question = [f"kata-set-param humanSLProfile {profile}", "kata-raw-human-nn 0"]
            record(katago, "human", list_commands(*POSITIONS[index % 2], question))


with tempfile.TemporaryDirectory() as folder:
    for shape in subprocess.check_output(WRITER, text=True).split():
        subprocess.run([WRITER, f"{folder}/{shape}.bin", shape], check=True)
        if shape == "human":
            record_profiles(f"{folder}/v8.bin", f"{folder}/human.bin")
        else:
            # The published shapes take long on the full board.
            positions = POSITIONS[:1] if shape.startswith("tf3") else POSITIONS
            record_network(shape, f"{folder}/{shape}.bin", positions)
for trained in TRAINED:
    record_network(Path(trained).name, trained, POSITIONS)
