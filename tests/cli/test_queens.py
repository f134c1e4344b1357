import json
import os
import pty
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

import locales
import tap
from program import CLI, Case, run

REFERENCE = os.environ.get("QS_REFERENCE_DATA")


class Usage(Case):
    def test_help_and_version(self):
        for command in ["", "queens", "queens list", "queens count", "go info", "go render"]:
            self.assertEqual(self.output(f"{command} --help")[0], "Usage:")
        self.assertRegex(self.output("--version")[0], r"^queenstone-cli \d+\.\d+")

    def test_errors_name_their_cause(self):
        for words, cause in [
            ("", "Usage"),
            ("queens", "incomplete command"),
            ("kings list 8", "kings"),
            ("queens list", "N is missing"),
            ("queens list 8 9", "“9”"),
            ("queens list 0", "from 1 to 27"),
            ("queens list -3", "-3"),
            ("queens list 8x", "“8x”"),
            ("queens list %s%n", "“%s%n”"),
            ("queens list 8 --from 0", "--from"),
            ("queens list 8 --limit", "--limit"),
            ("queens list 8 --quick", "--quick"),
            ("queens solve 20000001", "from 1 to 20000000"),
            ("queens solve 8 --given 9,1", "--given ROW"),
            ("queens solve 8 --given 1,0", "--given COL"),
            ("queens solve 8 --given 1", "ROW,COL"),
            ("queens solve 8 --seed x", "--seed"),
            ("queens solve 1001" + "".join(f" --given {i},{2 * i}" for i in range(1, 18)), "60"),
            ("queens puzzle 15 --regions", "from 5 to 14"),
            ("queens puzzle 6 --shape figure", "from 7 to 14"),
            ("queens puzzle 8 --shape round", "round"),
            ("queens answer R1-5-AABBB-CBBD", "Row 2"),
            ("queens answer no-such-file", "no-such-file"),
            ("queens answer /dev/zero", "too long"),
            ("queens puzzle 3", "from 4 to 16"),
            ("queens puzzle 8 --difficulty evil", "evil"),
            ("queens count 28", "from 1 to 27"),
            ("queens count 99999999999999999999999", "from 1 to 27"),
            ("queens count 8 --threads 0", "--threads"),
            ("queens count 8 --checkpoint -", "name of a file"),
            ("queens count 8 --part 2", "I/K"),
            ("queens count 8 --part 3/2", "from 1 to 2"),
        ]:
            with self.subTest(words):
                self.assert_refused(cause, words)

    def test_full_disk(self):
        with open("/dev/full", "w") as full:
            result = run("queens list 10", stdout=full)
        self.assertEqual(result.returncode, 2)
        self.assertIn("No space left", result.stderr)

    def test_c_locale(self):
        self.assertIn("“x”", run("queens list x", env={**os.environ, "LC_ALL": "C"}).stderr)

    def test_only_messages_are_translated(self):
        chinese = {**os.environ, **locales.chinese(self)}
        self.assertEqual(self.output("queens count 12", env=chinese), ["14200"])
        self.assertIn("整数", run("queens count 0", env=chinese).stderr)


class List(Case):
    def test_solutions_are_valid_and_in_order(self):
        lines = self.output("queens list 10")
        solutions = [tuple(map(int, line.split(" "))) for line in lines]
        self.assertEqual(len(solutions), 724)
        self.assertEqual(solutions, sorted(set(solutions)))
        for columns in solutions:
            self.assertEqual(sorted(columns), list(range(1, 11)))
            for slope in (1, -1):
                self.assertEqual(len({c + slope * r for r, c in enumerate(columns)}), 10)

    def test_from_and_limit(self):
        self.assertEqual(self.output("queens list 8 --limit 1"), ["1 5 8 6 3 7 2 4"])
        self.assertEqual(self.output("queens list 8 --from 92 --limit 5"), ["8 4 1 3 6 2 7 5"])
        distinct = self.output("queens list 8 --distinct")
        self.assertEqual(len(distinct), 12)
        self.assertEqual(self.output("queens list --distinct 8 --from=9 --limit=2"), distinct[8:10])

    def test_none(self):
        for words in ["2", "3 --distinct", "8 --from 93"]:
            result = run(f"queens list {words}")
            self.assertEqual((result.returncode, result.stdout, result.stderr), (1, "", ""))

    def test_streams(self):
        with subprocess.Popen([CLI, "queens", "list", "27"], stdout=subprocess.PIPE) as process:
            self.assertEqual(len(process.stdout.readline().split()), 27)


class Solve(Case):
    def solve(self, size, givens=(), more=""):
        options = [f"--given={row},{column}" for row, column in givens]
        (line,) = self.output(f"queens solve {size} {more}", *options)
        columns = [int(word) for word in line.split(" ")]
        self.assertEqual(sorted(columns), list(range(1, size + 1)))
        for slope in (1, -1):
            self.assertEqual(len({c + slope * r for r, c in enumerate(columns)}), size)
        for row, column in givens:
            self.assertEqual(columns[row - 1], column)
        return columns

    def test_seeds(self):
        solutions = [self.solve(20000, more=f"--seed {seed}") for seed in (0, 0, 1, 2**32)]
        self.assertEqual(solutions[0], solutions[1])
        self.assertEqual(len(set(map(tuple, solutions))), 3)

    def test_givens(self):
        self.assertEqual(self.solve(8, [(1, 1), (2, 5), (1, 1)]), [1, 5, 8, 6, 3, 7, 2, 4])
        self.solve(1)
        self.solve(500, [(i, 2 * i) for i in range(1, 101)])
        self.solve(5000, [(1, 1), (5000, 2500)])

    def test_none_comes_with_its_reason(self):
        for words, reason in [
            ("3", "too small"),
            ("8 --given 1,1 --given 1,5", "1,1 and 1,5 share a row"),
            ("8 --given 1,1 --given 5,1", "share a column"),
            ("9999999 --given 2,7 --given 7,2", "share a diagonal"),
            ("8 --given 1,1 --given 2,3", "no room"),
        ]:
            result = run(f"queens solve {words}")
            self.assertEqual((result.returncode, result.stdout), (1, ""))
            self.assertIn(reason, result.stderr)

    @unittest.skipUnless(REFERENCE, "QS_REFERENCE_DATA is not set")
    def test_hard_boards(self):
        for line in Path(REFERENCE, "queens", "completion.jsonl").read_text().splitlines():
            board = json.loads(line)
            if board["solvable"]:
                self.solve(board["n"], board["given"])
            else:
                options = [f"--given={row},{column}" for row, column in board["given"]]
                self.assertEqual(run(f"queens solve {board['n']}", *options).returncode, 1)


class Puzzle(Case):
    def test_given_queens_leave_one_solution(self):
        solutions = [line.split() for line in self.output("queens list 9")]
        for difficulty in ("easy", "medium", "hard"):
            (id,) = self.output(f"queens puzzle 9 --seed 5 --difficulty {difficulty}")
            self.assertRegex(id, r"^Q1-9(-[a-i]\d)+$")
            givens = [(int(row) - 1, str(ord(c) - ord("a") + 1)) for c, row in id.split("-")[2:]]
            self.assertEqual(sum(all(s[r] == c for r, c in givens) for s in solutions), 1)

    def test_regions(self):
        ids = [self.output(f"queens puzzle 6 --regions --seed {seed}")[0] for seed in (1, 1, 2)]
        self.assertRegex(ids[0], r"^R1-6(-[A-F]{6}){6}$")
        self.assertEqual([id == ids[0] for id in ids], [True, True, False])

    def test_difficulty_out_of_reach(self):
        result = run("queens puzzle 4 --difficulty hard")
        self.assertEqual((result.returncode, result.stdout[:5]), (0, "Q1-4-"))
        self.assertIn("nearest", result.stderr)


class Answer(Case):
    def test_ids(self):
        self.assertEqual(self.output("queens answer Q1-8-e1-h6-d8"), ["5 3 1 7 2 8 6 4"])
        (id,) = self.output("queens puzzle 14 --shape symmetric --difficulty expert --seed 1")
        result = run(f"queens answer {id}")
        self.assertEqual(sorted(map(int, result.stdout.split())), list(range(1, 15)))
        self.assertEqual(result.stderr, "")

    def test_none_and_several(self):
        result = run("queens answer R1-5-ABCCC-CCCCC-DDDDD-EEEEE-EEEEE")
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        result = run("queens answer -", input="1 2 3 4\n" * 4)
        self.assertIn(result.stdout, ["2 4 1 3\n", "3 1 4 2\n"])
        self.assertIn("several", result.stderr)

    @unittest.skipUnless(REFERENCE, "no reference data")
    def test_reference_boards(self):
        """Their solutions are given from the top, and our row 1 is at the bottom."""
        folder = Path(REFERENCE, "queens", "boards")
        for board in map(json.loads, (folder / "expected.jsonl").read_text().splitlines()):
            for name in (board["id"], folder / board["file"]):
                (line,) = self.output(f"queens answer {name}")
                self.assertEqual(list(map(int, line.split())), board["queens"][::-1])


class Count(Case):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.checkpoint = Path(folder.name, "count 皇后")

    def test_counts(self):
        self.assertEqual(self.output("queens count 8"), ["92"])
        self.assertEqual(self.output("queens count 8 --distinct --threads 5"), ["12"])
        self.assertEqual(self.output("queens count 3"), ["0"])
        parts = [int(self.output(f"queens count 11 --part {i}/3")[0]) for i in (1, 2, 3)]
        self.assertEqual(sum(parts), 2680)

    def test_checkpoint_survives_kill(self):
        words = [*"queens count 18 --part 1/3 --threads 1 --checkpoint".split(), self.checkpoint]
        with subprocess.Popen([CLI, *words]) as process:
            # Held still for most of the time, so that on any machine a save falls before the end.
            while process.poll() is None and self.read_pieces_done() == 0:
                process.send_signal(signal.SIGSTOP)
                time.sleep(0.05)
                process.send_signal(signal.SIGCONT)
                time.sleep(0.005)
            process.kill()
        self.assertEqual(process.returncode, -9)
        self.assertNotIn("Found=219864494", self.checkpoint.read_text())
        resumed = self.output("queens count 18 --part 1/3 --checkpoint", self.checkpoint)
        self.assertEqual(resumed, ["219864494"])

    def read_pieces_done(self):
        if not self.checkpoint.exists():
            return 0
        return int(self.checkpoint.read_text().partition("PiecesDone=")[2].split()[0])

    def test_checkpoints_of_each_version(self):
        for version in (1, 2):
            half_done = Path(__file__).with_name(f"version-{version}.checkpoint")
            self.checkpoint.write_bytes(half_done.read_bytes())
            resumed = self.output("queens count 13 --checkpoint", self.checkpoint)
            self.assertEqual(resumed, ["73712"])
            self.assertIn("Found=73712", self.checkpoint.read_text())

    def test_parts_stay_as_they_are(self):
        parts = [self.output(f"queens count 13 --part {i}/3 --threads {i}")[0] for i in (1, 2, 3)]
        self.assertEqual(parts, ["26272", "25958", "21482"])

    def test_classes_from_a_total(self):
        self.assertEqual(self.output("queens count 17 --distinct --total 95815104"), ["11977939"])
        self.assert_refused("cannot be", "queens count 17 --distinct --total 95815105")
        self.assert_refused("--distinct", "queens count 8 --total 92")

    def test_progress_on_a_terminal(self):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        with subprocess.Popen([CLI, "queens", "count", "21"], stderr=theirs) as process:
            os.close(theirs)
            shown = b""
            while b"left" not in shown:
                shown += os.read(ours, 1000)
            process.kill()
        self.assertRegex(shown.decode(), r"Counting… [\d.]+%, about \d+ \w+ left")

    def test_wrong_checkpoint_is_left_alone(self):
        self.output("queens count 8 --checkpoint", self.checkpoint)
        good = self.checkpoint.read_text()
        for words, text, cause in [
            ("9", good, "another count"),
            ("8 --distinct", good, "another count"),
            ("8 --part 1/2", good, "another count"),
            ("8", good.replace("Found=92", "Found=93"), "damaged"),
            ("8", good[:60], "damaged"),
            ("8", "A shopping list\n", "not a checkpoint"),
            ("8", good.replace("Version=2", "Version=1"), "damaged"),
            ("8", good.replace("Version=2", "Version=3"), "newer version"),
        ]:
            with self.subTest(words=words, cause=cause):
                self.checkpoint.write_text(text)
                self.assert_refused(cause, f"queens count {words} --checkpoint", self.checkpoint)
                self.assertEqual(self.checkpoint.read_text(), text)

    def test_unwritable_checkpoint_fails_at_once(self):
        self.assert_refused("no such folder", "queens count 27 --checkpoint", self.checkpoint / "x")


tap.main()
