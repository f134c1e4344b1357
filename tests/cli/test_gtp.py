import gzip
import json
import os
import random
import tempfile
import unittest
from pathlib import Path

import tap
from program import Case, run

RANDOM = Path(os.environ["QS_RANDOM_NETWORK"])
BUILT_IN = Path(__file__).parents[2] / "data" / "network.bin.gz"
REFERENCE = os.environ.get("QS_REFERENCE_DATA")


class Gtp(Case):
    def talk(self, commands, *options, network=RANDOM):
        options = [*options, "--network", network] if network else options
        result = run("gtp", *options, input="\n".join(commands))
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return result.stdout.split("\n\n")[:-1]

    def assert_dialogue(self, *pairs):
        self.assertEqual(self.talk([pair[0] for pair in pairs]), [pair[1] for pair in pairs])


class Protocol(Gtp):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_framing(self):
        lines = ["7\tprotocol_version\r", "", "# nothing", "known_command undo # why", "8 no", "9"]
        replies = ["=7 2", "= true", "?8 unknown command", "?9 unknown command", "= "]
        self.assertEqual(self.talk([*lines, "quit", "name"]), replies)

    def test_refusals_change_nothing(self):
        self.assert_dialogue(
            ("boardsize 20", "? unacceptable size"),
            ("rectangular_boardsize 3 2", "= "),
            ("komi x", "? syntax error"),
            ("undo", "? cannot undo"),
            ("play black a1", "= "),
            ("play w A1", "? illegal move"),
            ("play w D1", "? illegal move"),
            ("play red B1", "? syntax error"),
            ("play w xyz", "? syntax error"),
            ("play w",  "? syntax error"),
            ("play W C2", "= "),
            ("undo", "= "),
            ("showboard", "= \n   A B C\n 2 . . .\n 1 X . ."),
        )

    def test_takes_what_other_rules_allow(self):
        moves = ["boardsize 3", "play b A2", "play b B2", "play b C1", "play w A1", "play w B1"]
        self.assertEqual(set(self.talk(moves)), {"= "})

    def test_handicap(self):
        self.assert_dialogue(
            ("fixed_handicap 10", "? invalid number of stones"),
            ("fixed_handicap 2", "= D4 Q16"),
            ("place_free_handicap 2", "? board not empty"),
            ("clear_board", "= "),
            ("set_free_handicap A1 A1", "? bad vertex list"),
            ("set_free_handicap A1 B2", "= "),
        )
        stones = self.talk(["boardsize 9", "place_free_handicap 12"])[1].split()[1:]
        self.assertEqual(len(set(stones)), 12)

    def test_loadsgf(self):
        path = self.folder / "game.sgf"
        path.write_text("(;SZ[3]AW[cc];B[aa];W[bb];B[ca])")
        self.assert_dialogue(
            (f"loadsgf {path}x", "? cannot load file"),
            (f"loadsgf {path} 3", "= black"),
            ("undo", "= "),
            ("showboard", "= \n   A B C\n 3 X . .\n 2 . . .\n 1 . . O"),
        )

    def test_seed_decides_the_game(self):
        game = ["boardsize 5", *["genmove b", "genmove w"] * 5]
        options = ["--visits", "20", "--threads", "1", "--seed"]
        first, again, other = (self.talk(game, *options, seed) for seed in "112")
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)

    def test_analysis_ends_with_the_next_line(self):
        commands = ["boardsize 3", "5 kata-analyze w interval 1 ownership true", "lz-analyze 1"]
        kata, leela, refusal = self.talk([*commands, "kata-analyze interval x"])[1:]
        self.assertRegex(kata, r"^=5 \ninfo move \w+ visits \d+ winrate [01]\.\d+ .*scoreLead ")
        self.assertEqual(len(kata.split("ownership")[1].split()), 9)
        self.assertRegex(leela, r"^= \ninfo move \w+ visits \d+ winrate \d+ prior \d+ order 0 pv ")
        self.assertEqual(refusal, "? syntax error")

    def test_levels(self):
        for level in range(1, 11):
            replies = self.talk(["boardsize 5", "genmove b"], f"--level={level}", "--visits=9")
            self.assertRegex(replies[1], r"^= ([A-E][1-5]|pass)$")
        self.assert_refused("--level", "gtp --level 11")

    def test_moves_with_no_time_left(self):
        commands = ["time_settings 0 0 0", "time_left w 0 0", "genmove w"]
        self.assertRegex(self.talk(commands, "--visits", "4000000000")[2], r"^= ([A-T]\d+|pass)$")

    def test_the_largest_usable_network_is_chosen(self):
        environment = {**os.environ, "XDG_DATA_HOME": self.folder}
        folder = self.folder / "queenstone" / "networks"
        folder.mkdir(parents=True)

        def install(name, contents, padding):
            (folder / name).write_bytes(gzip.compress(contents + os.urandom(padding), 1))

        def opinion(*options):
            return self.output("gtp", *options, input="kata-raw-nn 0", env=environment)

        built_in = opinion()
        self.assertEqual(built_in, opinion("--network", BUILT_IN))
        install("tiny.bin.gz", RANDOM.read_bytes(), 0)
        install("newer.bin.gz", b"n 14 ", 3 * 10**6)
        whole = gzip.compress(RANDOM.read_bytes() + random.Random(1).randbytes(3 * 10**6), 0)
        (folder / "half.bin.gz").write_bytes(whole[:len(whole) // 2])
        self.assertEqual(opinion(), built_in)
        install("large.bin.gz", RANDOM.read_bytes(), 2 * 10**6)
        self.assertEqual(opinion(), opinion("--network", RANDOM))
        self.assertNotEqual(opinion(), built_in)

    def test_refusals(self):
        path = self.folder / "a.bin.gz"
        path.write_bytes(BUILT_IN.read_bytes()[:5000])
        self.assert_refused("cut short", "gtp --network", path)
        self.assert_refused("missing", "gtp --network", self.folder / "missing")
        self.assert_refused("tromp-taylor", "gtp --rules ing")


class BuiltIn(Gtp):
    def test_is_small(self):
        self.assertLessEqual(BUILT_IN.stat().st_size, 1_500_000)

    def test_japanese_games_end_with_closed_borders(self):
        """Each move is taken back once, which keeps the loser from resigning."""
        for width, height, level in [(9, 9, "7"), (7, 7, "6"), (10, 6, "7")]:
            options = ["--rules", "japanese", "--level", level, "--seed", "1"]
            commands = [f"rectangular_boardsize {width} {height}", "komi 6.5"]
            for color in "bw" * 50:
                commands += [f"genmove {color}", "undo", f"genmove {color}"]
            replies = self.talk(commands, *options, network=None)
            moves = [reply.split()[1] for reply in replies[4::3]]
            game, ending, _ = " ".join(moves).partition("pass pass")
            self.assertTrue(ending, moves)
            self.assertGreater(len(game.split()), width * height / 3)

            record = f"(;SZ[{width}:{height}]"
            for turn, move in enumerate(game.split()):
                if move[0].isupper():
                    column, row = "ABCDEFGHJK".index(move[0]), height - int(move[1:])
                    record += f";{'BW'[turn % 2]}[{'abcdefghij'[column]}{'abcdefghij'[row]}]"
            count = json.loads(run("go score - --json", input=record + ")").stdout)
            self.assertEqual(count["open"], [])

    def test_endings(self):
        """Each side has a wall and a territory. E5 is the only neutral point."""
        black = [f"D{row}" for row in range(1, 10)] + ["E1", "E2", "E3", "E4", "B2", "B5", "B8"]
        white = [f"F{row}" for row in range(1, 10)] + ["E6", "E7", "E8", "E9", "H2", "H5", "H8"]
        walls = [f"play {c} {p}" for pair in zip(black, white) for c, p in zip("bw", pair)]
        for level in ["1", "5", "10"]:
            options = ["--rules", "japanese", "--visits", "40", "--threads", "1", "--seed", "1"]
            game = ["boardsize 9", *walls, "play b E5", "genmove w", "genmove b"]
            replies = self.talk(game, *options, "--level", level, network=None)
            self.assertEqual(replies[-2:], ["= pass", "= pass"])

        hopeless = ["boardsize 9", "komi 60", *walls, *["genmove b", "play w pass"] * 3]
        self.assertEqual(self.talk(hopeless, *options, network=None)[-2], "= resign")


@unittest.skipUnless(REFERENCE, "QS_REFERENCE_DATA is not set")
class Reference(Gtp):
    def setUp(self):
        (self.network,) = Path(REFERENCE, "networks").glob("g170-b6c96-*")

    def test_answers_are_those_of_katago(self):
        lines = Path(__file__).with_name("katago-b6c96.jsonl").read_text().splitlines()
        cases = list(map(json.loads, lines))
        self.assertGreater(len(cases), 30)
        for rules in {case["rules"] for case in cases}:
            chosen = [case for case in cases if case["rules"] == rules]
            commands = [each for case in chosen for each in [*case["commands"], "kata-raw-nn 0"]]
            replies = self.talk(commands, "--rules", rules, network=self.network)
            opinions = [reply.split() for reply in replies if "policy" in reply]
            for case, words in zip(chosen, opinions, strict=True):
                policy = [word for word in words[words.index("policy"):] if "policy" not in word]
                for index, chance in case["best"]:
                    if chance >= 0:
                        self.assertAlmostEqual(float(policy[index]), chance, delta=1e-4)
                for key, name, delta in [("win", "whiteWin", 1e-4), ("lead", "whiteLead", 0.01)]:
                    value = float(words[words.index(name) + 1])
                    self.assertAlmostEqual(value, case[key], delta=delta)


tap.main()
