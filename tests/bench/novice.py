"""Stands in for someone who has just learnt the rules. It captures when it can, runs from atari,
and otherwise plays beside its own stones. It knows nothing of eyes, except not to fill one."""

import contextlib
import random
import re

LETTERS = "ABCDEFGHJKLMNOPQRST"


class Novice(contextlib.AbstractContextManager):
    """It answers as an Engine does, and looks at the referee's board."""

    def __init__(self, referee):
        self.referee = referee
        self.random = random.Random(1)
        self.boards_seen = []

    def __exit__(self, *exception):
        pass

    def __call__(self, command):
        if command == "clear_board":
            self.boards_seen = []
        if not command.startswith("genmove"):
            return ""
        self.board = self.look()
        self.boards_seen.append(self.look())
        self.own = "X" if command.endswith("b") else "O"
        appeal = {point: self.weigh(point) for point in self.board if self.board[point] == "."}
        for x, y in sorted((point for point in appeal if appeal[point] > 0), key=appeal.get)[::-1]:
            with contextlib.suppress(ValueError):
                self.referee(f"play {command[-1]} {LETTERS[x]}{y + 1}")
                board = self.look()
                self.referee("undo")
                # KataGo lets a ko be taken back at once.
                if board not in self.boards_seen:
                    self.boards_seen.append(board)
                    return f"{LETTERS[x]}{y + 1}"
        return "pass"

    def look(self):
        rows = re.findall(r"^ ?\d+ (.*)$", self.referee("showboard"), re.MULTILINE)[::-1]
        return {(x, y): row[2 * x] for y, row in enumerate(rows) for x in range(len(rows))}

    def around(self, point):
        x, y = point
        return [p for p in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)] if p in self.board]

    def flood(self, start):
        """The points of one kind that hang together, and those that border on them."""
        inside, border = [start], set()
        for point in inside:
            for beside in self.around(point):
                if self.board[beside] != self.board[start]:
                    border.add(beside)
                elif beside not in inside:
                    inside.append(beside)
        return inside, border

    def count_liberties(self, stone):
        return sum(self.board[point] == "." for point in self.flood(stone)[1])

    def weigh(self, point):
        region, border = self.flood(point)
        is_open = len({self.board[p] for p in border}) != 1 or len(region) > len(self.board) / 2
        stones = [beside for beside in self.around(point) if self.board[beside] != "."]
        in_atari = {self.board[stone] for stone in stones if self.count_liberties(stone) == 1}
        self.board[point] = self.own
        is_safe = self.count_liberties(point) > 1
        self.board[point] = "."

        if in_atari - {self.own}:
            return 4
        if not is_safe or not (is_open or in_atari):
            return 0
        is_beside_own = any(self.board[stone] == self.own for stone in stones)
        is_inner = len(self.around(point)) == 4
        return 3 if in_atari else self.random.random() + 0.5 * is_beside_own + 0.5 * is_inner
