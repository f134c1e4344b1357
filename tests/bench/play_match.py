"""Plays our opponent, in one thread, against GNU Go at level 10, KataGo with the same network and
time, one of its own levels, or a scripted novice. A KataGo counts the games that end in passes."""

import argparse
import random
import shutil

from engines import RULES, Engine, name_network, set_katago_rules, start_katago
from novice import Novice

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("cli")
parser.add_argument("network")
parser.add_argument("opponent", choices=["gnugo", "katago", "novice", *map(str, range(1, 11))])
parser.add_argument("--built-in", action="store_true", help="leave the network to KataGo alone")
parser.add_argument("--level", type=int, default=10)
parser.add_argument("--games", type=int, default=20)
parser.add_argument("--skip", type=int, default=0, help="games, to share a match between cores")
parser.add_argument("--size", type=int, default=9)
parser.add_argument("--rules", choices=RULES, default="chinese")
parser.add_argument("--seconds", type=float, default=1, help="for each move")
parser.add_argument("--handicap", type=int, default=0, help="stones that we give")
parser.add_argument("--show", action="store_true", help="print the moves and the last board")
options = parser.parse_args()

# What our engine holds back from a period of byo-yomi, which is how it is given its time here.
LAG_SECONDS, SHARE_USED = 0.15, 0.9


def start_ours(level, seed):
    network = name_network(None if options.built_in else options.network)
    command = [options.cli, "gtp", *network, "--rules", options.rules]
    ours = Engine(*command, "--threads", 1, "--level", level, "--seed", seed)
    ours(f"time_settings 0 {(options.seconds + LAG_SECONDS) / SHARE_USED} 1")
    return ours


def start_opponent(referee):
    if options.opponent == "novice":
        return Novice(referee)
    if options.opponent == "katago":
        katago = start_katago(options.network, maxTime=options.seconds)
        set_katago_rules(katago, options.rules)
        return katago
    if options.opponent == "gnugo":
        gnugo = shutil.which("gnugo") or "/usr/games/gnugo"
        area = ["--chinese-rules", "--positional-superko", "--capture-all-dead"]
        rules = ["--never-resign"] if options.rules == "japanese" else area
        return Engine(gnugo, "--mode", "gtp", "--level", 10, "--seed", 1, *rules)
    return start_ours(options.opponent, seed=2)


def choose_opening(seed):
    """Two stones away from the edge, or the handicap. Both colours get each opening in turn."""
    if options.handicap:
        return ["komi 0.5", f"fixed_handicap {options.handicap}"]
    inner = range(2, options.size - 2)
    points = [f"{'ABCDEFGHJKLMNOPQRST'[x]}{y + 1}" for x in inner for y in inner]
    black, white = random.Random(seed // 2).sample(points, 2)
    komi = 6.5 if options.rules == "japanese" else 7.5
    return [f"komi {komi}", f"play b {black}", f"play w {white}"]


def play(players, referee, opening):
    """Returns the result and the moves. The referee refuses an illegal one, and ends the match."""
    for command in [f"boardsize {options.size}", "clear_board", *opening]:
        for engine in [*players.values(), referee]:
            engine(command)
    turn, other = "wb" if options.handicap else "bw"
    moves = []
    while moves[-2:] != ["pass", "pass"]:
        move = players[turn](f"genmove {turn}").lower()
        if move == "resign":
            return f"{other.upper()}+R", moves
        players[other](f"play {turn} {move}"), referee(f"play {turn} {move}")
        moves.append(move)
        turn, other = other, turn
    return referee("final_score"), moves


n_wins = 0
with (
    start_katago(options.network, maxVisits=30, rules=options.rules) as referee,
    start_ours(options.level, seed=1) as ours,
    start_opponent(referee) as theirs,
):
    for game in range(options.skip, options.skip + options.games):
        color, other = "wb" if options.handicap or game % 2 else "bw"
        result, moves = play({color: ours, other: theirs}, referee, choose_opening(game))
        n_wins += result.startswith(color.upper())
        count = "" if result.endswith("R") else f"; we count {ours('final_score')}"
        print(f"Game {game + 1}, as {color.upper()}: {result} after {len(moves)} moves{count}",
              flush=True)
        if options.show:
            print(*moves, "\n  ", ours("showboard"))
print(f"Won {n_wins} of {options.games}")
