"""Compares our kata-raw-nn with KataGo's on the positions of seeded games, and times the two.

It fails if they differ by more than 0.002, or if ours is not fast enough."""

import argparse
import json
import random
import sys
import time

from engines import RULES, Engine, ask_network, set_katago_rules, start_katago

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("cli")
parser.add_argument("network")
parser.add_argument("--positions", type=int, default=1000)
parser.add_argument("--times", type=float, default=5, help="the target, as a multiple of KataGo")
parser.add_argument("--keep", help="a file for some of KataGo's answers, as the tests have them")
ARGUMENTS = parser.parse_args()
CLI, NETWORK, N_POSITIONS = ARGUMENTS.cli, ARGUMENTS.network, ARGUMENTS.positions
TOLERANCE = 0.002
SIZES = [(9, 9), (19, 19), (13, 13), (7, 7), (9, 13), (11, 5)]
dice = random.Random(1)


def walk_game(ours, theirs, width, height):
    """Plays by our policy, with stray passes, and yields the commands so far at some positions."""
    commands = [f"rectangular_boardsize {width} {height}", f"komi {dice.choice([0.5, 6.5, 7, -4])}"]
    names = [f"{'ABCDEFGHJKLMNOPQRST'[x]}{y}" for y in range(height, 0, -1) for x in range(width)]
    turn = 0
    if dice.random() < 0.3:
        commands.append("set_free_handicap " + " ".join(dice.sample(names, dice.randint(2, 4))))
        turn = 1
    for command in ["clear_board", *commands]:
        ours(command), theirs(command)

    for turn in range(turn, 2 * len(names)):
        if dice.random() < 20 / len(names):
            yield commands
        weights = [max(chance, 0) ** 0.8 for chance in ask_network(ours)[0]]
        move = "pass" if dice.random() < 0.03 else dice.choices([*names, "pass"], weights)[0]
        if move == "pass" and commands[-1].endswith("pass"):
            return
        commands.append(f"play {'bw'[turn % 2]} {move}")
        ours(commands[-1]), theirs(commands[-1])


def compare(theirs):
    results = []
    while len(results) < N_POSITIONS:
        rules = dice.choice(list(RULES))
        set_katago_rules(theirs, rules)
        with Engine(CLI, "gtp", "--network", NETWORK, "--rules", rules) as ours:
            for commands in walk_game(ours, theirs, *dice.choice(SIZES)):
                results.append((rules, list(commands), ask_network(ours), ask_network(theirs)))
    return results[:N_POSITIONS]


def keep(results, path):
    with open(path, "w") as file:
        short = [result for result in results if len(result[1]) < 110]
        for rules, commands, _, (policy, win, lead) in short[::20]:
            best = sorted(enumerate(policy), key=lambda each: -each[1])[:3]
            line = {"rules": rules, "commands": commands, "best": best, "win": win, "lead": lead}
            print(json.dumps(line, separators=",:"), file=file)


def time_evaluations(engines, size):
    """In turns, so that a change in the machine's load falls on both."""
    seconds = [0.0 for _ in engines]
    for engine in engines:
        engine(f"boardsize {size}"), engine("clear_board"), engine("kata-raw-nn 0")
    for turn, move in enumerate("D4 F6 C6 G4 F3 G3 E7 F7 E6 F5".split()):
        for i, engine in enumerate(engines):
            engine(f"play {'bw'[turn % 2]} {move}")
            start = time.perf_counter()
            for symmetry in range(8):
                engine(f"kata-raw-nn {symmetry}")
            seconds[i] += time.perf_counter() - start
    return [80 / each for each in seconds]


with start_katago(NETWORK) as theirs:
    results = compare(theirs)
    pairs = [(a[0], b[0]) for _, _, a, b in results]
    n_same = sum(a.index(max(a)) == b.index(max(b)) for a, b in pairs)
    policy_gap = max(abs(x - y) for a, b in pairs for x, y in zip(a, b))
    outcome_gap = max(abs(a[1] - b[1]) for _, _, a, b in results)
    print(f"Of {N_POSITIONS} positions, {n_same} have the same top move.")
    print(f"The policy differs by {policy_gap:.5f} at most, and the outcome by {outcome_gap:.5f}.")
    met = max(policy_gap, outcome_gap) <= TOLERANCE
    if ARGUMENTS.keep:
        keep(results, ARGUMENTS.keep)

    with Engine(CLI, "gtp", "--network", NETWORK, "--threads", 1) as ours:
        for size in [9, 19]:
            fast, slow = time_evaluations([ours, theirs], size)
            print(f"{size}×{size}: {fast:.1f} evaluations a second, and KataGo {slow:.1f}", end="")
            print(f"; {fast / slow:.1f}× (target: {ARGUMENTS.times:g})")
            met &= fast >= ARGUMENTS.times * slow
sys.exit(not met)
