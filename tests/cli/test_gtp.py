import json
import os
import re
import tempfile
import unittest
from pathlib import Path

import tap
from program import Case, run

RANDOM = Path(os.environ["QS_RANDOM_NETWORK"])
BUILT_IN = Path(__file__).parents[2] / "data" / "network.bin.gz"
TRIPLE_KO = Path(__file__).parents[1] / "triple-ko.sgf"
REFERENCE = os.environ.get("QS_REFERENCE_DATA")
REPEATABLE = ["--visits", "40", "--threads", "1", "--seed", "1"]


def plays(moves):
    """The commands for moves such as "bD4 wpass"."""
    return [f"play {move[0]} {move[1:]}" for move in moves.split()]


def wall(color, column):
    return " ".join(f"{color}{column}{row}" for row in range(1, 10))


def variations(reply):
    """The lines of play in the last report of an analysis."""
    report = [line for line in reply.splitlines() if line.startswith("info")][-1]
    return [part.partition(" pv ")[2].split() for part in report.split("info")[1:]]


def first_moves(reply):
    return {line[0] for line in variations(reply)}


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

    def test_refusals(self):
        path = self.folder / "a.bin.gz"
        path.write_bytes(BUILT_IN.read_bytes()[:5000])
        self.assert_refused("cut short", "gtp --network", path)
        self.assert_refused("missing", "gtp --network", self.folder / "missing")
        self.assert_refused("tromp-taylor", "gtp --rules ing")


class Handicap(Gtp):
    def compensation(self, commands, rules="chinese"):
        """What White's lead gains by these rules over those of New Zealand, which give nothing."""
        scores = ["kgs-rules new_zealand", "final_score", f"kgs-rules {rules}", "final_score"]
        replies = self.talk(["boardsize 9", "komi 100", *commands, *scores], network=None)
        self.assertNotIn("?", "".join(replies))
        without, with_it = (float(reply.removeprefix("= W+")) for reply in replies[-3::2])
        return with_it - without

    def test_leading_black_moves(self):
        for moves, handicap in [
            ("bC3", 0),
            ("bC3 wG7 bC7", 0),
            ("bC3 bG7", 2),
            ("bC3 bG7 bC7 wG3 bE5", 3),
            ("bC3 wpass bG7 wpass bC7 wG3", 3),
            ("bC3 bpass bG7 wG3", 2),
            ("bC3 bG7 wpass wC7", 2),
            ("wG3 bC3 bG7", 0),
            ("bC3 bG7 bC7 wG3 wE5", 0),
            ("bC3 bG7 wG3 bC7 bE5", 0),
        ]:
            self.assertEqual(self.compensation(plays(moves)), handicap, moves)
        self.assertEqual(self.compensation(plays("bC3 bG7 bC7 wG3"), "aga"), 2)

    def test_follows_the_game(self):
        three = plays("bC3 bG7 bC7")
        for commands, handicap in [
            ([*three, "undo"], 2),
            ([*three, "undo", "undo", "play w G7"], 0),
            ([*three, *plays("wG3 wE5"), "undo"], 3),
            ([*three, "clear_board", "play b C3"], 0),
            (["fixed_handicap 2", "play b E5"], 3),
            (["fixed_handicap 2", *plays("wG3 wE5")], 2),
        ]:
            self.assertEqual(self.compensation(commands), handicap, commands)

    def test_records(self):
        path = Path(self.enterContext(tempfile.TemporaryDirectory()), "game.sgf")
        for record, handicap in [
            (";B[cc];B[gg];B[cg];W[gc]", 3),
            ("HA[3];B[cc];B[gg];B[cg];W[gc]", 3),
            ("HA[2]AB[cc][gg];W[gc]", 2),
            ("AW[gc];B[cc];B[gg]", 0),
        ]:
            path.write_text(f"(;SZ[9]KM[100]{record})")
            self.assertEqual(self.compensation([f"loadsgf {path}"]), handicap, record)

    def test_giver_holds_out(self):
        """White is far behind, with between a quarter and half of the board filled."""
        pairs = zip(wall("w", "G").split(), wall("b", "F").split())
        walls = " ".join(move for pair in pairs for move in pair)
        turns = ["genmove w", "play b pass"] * 3
        for opening, resigns in [("bB2 bB5 bD3 wH5 bB8", False), ("bB2 wH5 bB8 wH2 bB5", True)]:
            game = ["boardsize 9", "komi -20", *plays(f"{opening} {walls}"), *turns]
            self.assertEqual("= resign" in self.talk(game, *REPEATABLE, network=None), resigns)


class Restrictions(Gtp):
    def think(self, arguments, *options, command="lz-genmove_analyze"):
        commands = ["boardsize 5", f"{command} b {arguments}"]
        return self.talk(commands, *REPEATABLE, "--visits=200", *options, network=None)[-1]

    def test_genmove_analyze_reports_and_plays(self):
        for level in ["1", "10"]:
            commands = ["boardsize 3", "4 kata-genmove_analyze w ownership true", "showboard"]
            reply, board = self.talk(commands, *REPEATABLE, "--level", level, network=None)[1:]
            self.assertRegex(reply, r"^=4 \n(info move .* ownership .*\n)+play [A-C][1-3]$")
            self.assertEqual(board.count("O"), 1)

    def test_allow(self):
        kata = self.think("allow b A1,E5 1", command="kata-genmove_analyze")
        self.assertEqual(first_moves(kata), {"A1", "E5"})
        self.assertRegex(kata, "play (A1|E5)$")
        self.assertEqual(first_moves(self.think("allow b A1 1")), {"A1", "pass"})

        square = self.think("10 avoid b pass,resign 1 allow b B2:A1 1 allow b D5 1")
        self.assertIn("B2", first_moves(square))
        self.assertLessEqual(first_moves(square), {"A1", "A2", "B1", "B2", "D5"})

    def test_colour_may_follow_the_interval(self):
        reply = self.talk(["boardsize 5", "lz-analyze 1 w allow w A1 1 avoid w pass 1"])[-1]
        self.assertEqual(first_moves(reply), {"A1"})

    def test_avoid(self):
        self.assertIn("play C3", self.think("avoid w C3 1"))
        self.assertNotIn("C3", first_moves(self.think("avoid b C3 1")))
        self.assertEqual(first_moves(self.think("avoid b A1:E5,pass 1")), {"pass"})

    def test_depth_counts_the_moves_of_both(self):
        def reply_to_corner(depth):
            reply = self.think(f"allow b A1 1 avoid w C3 {depth}", command="kata-genmove_analyze")
            return variations(reply)[0][1]

        self.assertEqual(reply_to_corner(1), "C3")
        self.assertNotEqual(reply_to_corner(2), "C3")

    def test_every_level_obeys(self):
        for level in range(1, 11):
            reply = self.think("allow b A1 1 avoid b pass 1", f"--level={level}")
            self.assertRegex(reply, "play A1$")

    def test_last_for_one_command(self):
        commands = ["boardsize 5", "kata-analyze b allow b A1 9", "lz-analyze b 1 avoid b C3 1"]
        commands += ["lz-analyze", "kata-analyze allow b A1 9", "genmove b"]
        allowed, avoided, free, _, move = self.talk(commands, *REPEATABLE, network=None)[1:]
        self.assertEqual(first_moves(allowed), {"A1"})
        self.assertNotIn("C3", first_moves(avoided))
        self.assertEqual((variations(free)[0][0], move), ("C3", "= C3"))

    def test_avoid_resigning(self):
        lost = ["boardsize 9", "komi 60", *plays(f"{wall('b', 'D')} {wall('w', 'F')} bB2 bB8 wH5")]
        for arguments, resigns in [("", True), ("avoid b resign 1", False)]:
            turns = [f"lz-genmove_analyze b {arguments}", "play w pass"] * 3
            reply = self.talk([*lost, *turns], *REPEATABLE, network=None)[-2]
            self.assertEqual(reply.endswith("play resign"), resigns)

    def test_refusals(self):
        malformed = ["avoid", "avoid b A1", "avoid x A1 1", "allow b Z1 1", "allow b A1 0"]
        malformed += ["avoid b A1: 1", "avoid b : 1", "avoid b A1:pass 1", "avoid b A1 x"]
        self.assert_dialogue(
            *((f"lz-genmove_analyze {words}", "? syntax error") for words in malformed),
            ("kata-analyze allow b A1 1 avoid b B1 1", "? cannot both allow and avoid"),
            ("undo", "? cannot undo"),
        )


class Controllers(Gtp):
    def test_name_and_version(self):
        name, version = self.talk(["name", "version"])
        self.assertEqual(name, "= Queenstone")
        self.assertRegex(version, r"^= \d+\.\d+")
        options = ["--gtp-name", "Leela\n\nZero", "--gtp-version", "0.17"]
        self.assertEqual(self.talk(["name", "version"], *options), ["= Leela  Zero", "= 0.17"])

    def test_kgs_rules(self):
        game = ["boardsize 9", "komi 0.5", *plays(f"wH5 {wall('b', 'E')} {wall('w', 'F')}")]
        game.append("final_score")
        commands = [*game, "kgs-rules japanese", "final_score", "kgs-rules ing", *game]
        replies = [reply for reply in self.talk(commands, network=None) if reply != "= "]
        self.assertEqual(replies, ["= B+8.5", "= B+9.5", "? unknown rules", "= B+9.5"])

    def test_cleanup_captures_dead_stones(self):
        stones = f"{wall('b', 'E')} {wall('w', 'F')} wA2 wB2 wB1 wC7 bH5 bpass wpass"
        turns = ["kgs-genmove_cleanup b", "play w pass"] * 30
        for rules in ["chinese", "japanese"]:
            for level in ["1", "10"]:
                commands = ["boardsize 9", "komi 60", *plays(stones), *turns, "showboard"]
                options = [*REPEATABLE, "--rules", rules, "--level", level]
                replies = self.talk(commands, *options, network=None)
                self.assertNotIn("= resign", replies)
                self.assertEqual(replies[-3], "= pass")
                left_sides = re.findall(r"^ \d((?: .){4})", replies[-1], re.M)
                self.assertEqual((len(left_sides), "".join(left_sides).count("O")), (9, 0))

    def test_triple_ko_has_no_result(self):
        cycle = [f"loadsgf {TRIPLE_KO}", *plays("wF7 bD4 wF1 bE7 wE4 bE1")]
        ending = ["final_score", "genmove w", "genmove b", "final_score"]
        commands = [*cycle, *ending, "undo", "undo", "undo", "final_score"]
        result = run("gtp", *REPEATABLE, input="\n".join(commands))
        replies = result.stdout.split("\n\n")[len(cycle):-1]
        self.assertEqual(replies[:4], ["= Void", "= pass", "= pass", "= Void"])
        self.assertRegex(replies[-1], r"^= [BW]\+")
        self.assertIn("no result", result.stderr)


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
                        self.assertAlmostEqual(float(policy[index]), chance, delta=1e-3)
                for key, name, delta in [("win", "whiteWin", 1e-3), ("lead", "whiteLead", 0.03)]:
                    value = float(words[words.index(name) + 1])
                    self.assertAlmostEqual(value, case[key], delta=delta)


tap.main()
