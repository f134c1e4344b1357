"""Times `queens solve` and CaDiCaL on the same boards, and checks that they agree.

Usage: bench_completion.py CLI BOARDS

Each line of BOARDS is a JSON object such as {"n": 8, "given": [[1, 1], [2, 5]]}.
"""

import itertools
import json
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path

SATISFIABLE = 10
TARGET = 10

Square = tuple[int, int]


def lines_of(square: Square) -> set[tuple[str, int]]:
    row, column = square
    return {("row", row), ("column", column), ("/", column - row), ("\\", column + row)}


def encode(size: int, givens: list[Square]) -> str:
    """A variable for each free square. No line has two queens, and each row and column has one."""
    taken = set().union(*map(lines_of, givens))
    squares = itertools.product(range(1, size + 1), range(1, size + 1))
    free = [square for square in squares if not lines_of(square) & taken]
    lines = defaultdict(list)
    for variable, square in enumerate(free, 1):
        for line in sorted(lines_of(square)):
            lines[line].append(variable)

    needed = itertools.product(("row", "column"), range(1, size + 1))
    clauses = [lines[line] for line in needed if line not in taken]
    for variables in lines.values():
        clauses += [[-a, -b] for a, b in itertools.combinations(variables, 2)]
    body = "".join(" ".join(map(str, [*clause, 0])) + "\n" for clause in clauses)
    return f"p cnf {len(free)} {len(clauses)}\n{body}"


def run(command: list[str], text: str = "") -> tuple[subprocess.CompletedProcess[str], float]:
    start = time.perf_counter()
    result = subprocess.run(command, input=text, capture_output=True, text=True)
    return result, time.perf_counter() - start


def is_solution(line: str, size: int, givens: list[Square]) -> bool:
    queens = list(enumerate(map(int, line.split()), 1))
    return len(set().union(*map(lines_of, queens))) == 4 * size and set(givens) <= set(queens)


def main(cli: str, boards: str) -> int:
    ours, theirs = [], []
    for board in map(json.loads, Path(boards).read_text().splitlines()):
        size, givens = board["n"], [(row, column) for row, column in board["given"]]
        options = [f"--given={row},{column}" for row, column in givens]
        answer, seconds = run([cli, "queens", "solve", str(size), *options])
        ours.append(seconds)
        verdict, seconds = run(["cadical", "-q"], encode(size, givens))
        theirs.append(seconds)

        solvable = verdict.returncode == SATISFIABLE
        if not (is_solution(answer.stdout, size, givens) if solvable else answer.returncode == 1):
            sys.exit(f"They disagree on {board}")

    for name, times in [("Queenstone", ours), ("CaDiCaL", theirs)]:
        print(f"{name}: {sum(times):.2f} s for {len(times)} boards, at worst {max(times):.2f} s")
    return int(sum(theirs) < TARGET * sum(ours))


sys.exit(main(*sys.argv[1:]))
