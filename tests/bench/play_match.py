"""Plays our opponent, in one thread, against GNU Go at level 10 or against KataGo with the same
network and time. The rules are Chinese, and another KataGo counts the games that end in passes."""

import argparse
import random
import shutil

from engines import Engine, set_katago_rules, start_katago

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("cli")
parser.add_argument("network")
parser.add_argument("opponent", choices=["gnugo", "katago"])
parser.add_argument("--games", type=int, default=20)
parser.add_argument("--size", type=int, default=9)
parser.add_argument("--seconds", type=float, default=1, help="for each move")
parser.add_argument("--handicap", type=int, default=0, help="stones that we give")
options = parser.parse_args()

# What our engine holds back from a period of byo-yomi, which is how it is given its time here.
LAG_SECONDS, SHARE_USED = 0.15, 0.9


def start_opponent(seed):
    if options.opponent == "katago":
        katago = start_katago(options.network, maxTime=options.seconds)
        set_katago_rules(katago, "chinese")
        return katago
    gnugo = shutil.which("gnugo") or "/usr/games/gnugo"
    rules = ["--chinese-rules", "--positional-superko", "--capture-all-dead"]
    return Engine(gnugo, "--mode", "gtp", "--level", 10, "--seed", seed + 1, *rules)


def choose_opening(seed):
    """Two stones away from the edge, or the handicap. Both colours get each opening in turn."""
    if options.handicap:
        return ["komi 0.5", f"fixed_handicap {options.handicap}"]
    inner = range(2, options.size - 2)
    points = [f"{'ABCDEFGHJKLMNOPQRST'[x]}{y + 1}" for x in inner for y in inner]
    black, white = random.Random(seed // 2).sample(points, 2)
    return ["komi 7.5", f"play b {black}", f"play w {white}"]


def play(players, referee, opening):
    """Returns the result. The referee refuses an illegal move, and that ends the match."""
    for command in [f"boardsize {options.size}", "clear_board", *opening]:
        for engine in [*players.values(), referee]:
            engine(command)
    turn, other = "wb" if options.handicap else "bw"
    n_passes = 0
    while n_passes < 2:
        move = players[turn](f"genmove {turn}").lower()
        if move == "resign":
            return f"{other.upper()}+R"
        players[other](f"play {turn} {move}"), referee(f"play {turn} {move}")
        n_passes = n_passes + 1 if move == "pass" else 0
        turn, other = other, turn
    return referee("final_score")


n_wins = 0
with start_katago(options.network, maxVisits=100) as referee:
    for game in range(options.games):
        color, other = "wb" if options.handicap or game % 2 else "bw"
        command = [options.cli, "gtp", "--network", options.network, "--threads", 1]
        with Engine(*command, "--seed", game) as ours, start_opponent(game) as theirs:
            ours(f"time_settings 0 {(options.seconds + LAG_SECONDS) / SHARE_USED} 1")
            result = play({color: ours, other: theirs}, referee, choose_opening(game))
        n_wins += result.startswith(color.upper())
        print(f"Game {game + 1}, as {color.upper()}: {result}", flush=True)
print(f"Won {n_wins} of {options.games}")
