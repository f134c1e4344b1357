import json
import os
import tempfile
import unittest
from pathlib import Path

import tap
from program import Case, run

REFERENCE = os.environ.get("QS_REFERENCE_DATA")

# Black has two eyes on the left, with a white stone in one.
GAME = "(;SZ[8:2]KM[0.5]AB[ab:eb][ca][ea]AW[aa][fa][fb])"


class Unaided(Case):
    def setUp(self):
        folder = self.enterContext(tempfile.TemporaryDirectory())
        self.environment = {**os.environ, "XDG_DATA_HOME": folder, "XDG_DATA_DIRS": folder}

    def score(self, options, record=GAME):
        return run(f"go score - {options}", input=record, env=self.environment)

    def test_text(self):
        result = self.score("")
        self.assertIn("no network", result.stderr)
        lines = ["W+0.5", "Black: 3 territory + 1 prisoners = 4"]
        lines += ["White: 4 territory + 0 prisoners + 0.5 komi = 4.5", "Dead: A2"]
        self.assertEqual(result.stdout.splitlines(), lines)

    def test_json(self):
        count = json.loads(self.score("--json --rules chinese --komi 4").stdout)
        self.assertEqual(
            [count[key] for key in ["result", "rules", "komi", "dead", "open"]],
            ["0", "chinese", 4, ["aa"], []],
        )
        self.assertEqual((count["black"]["stones"], count["white"]["total"]), (7, 10))

    def test_large_board(self):
        result = self.score("", "(;SZ[52]AB[aa])")
        self.assertEqual(result.stdout.split()[0], "B+2703")
        self.assertIn("Beyond 19", result.stderr)

    def test_review_refuses_what_is_past_its_limits(self):
        for record, cause in [("(;SZ[21])", "19 × 19"), (f"({';B[]' * 2001})", "2000")]:
            result = run("go review - -", input=record)
            self.assertEqual((result.returncode, result.stdout), (2, ""))
            self.assertIn(cause, result.stderr)

    def test_refusals(self):
        for options in ["--komi nan", "--komi 6,5", "--rules ing", "--network missing"]:
            result = self.score(options)
            self.assertEqual((result.returncode, result.stdout), (2, ""))
            self.assertIn(options.split()[1], result.stderr)


@unittest.skipUnless(REFERENCE, "QS_REFERENCE_DATA is not set")
class Reference(Case):
    def setUp(self):
        (self.network,) = Path(REFERENCE, "networks").glob("g170-b6c96-*")

    def test_seki(self):
        path = Path(REFERENCE, "cases", "seki-with-eyes.sgf")
        for options, result in [("", "B+17.5"), ("--rules chinese --komi 7.5", "B+18.5")]:
            lines = self.output(f"go score {options} --network", self.network, path)
            self.assertEqual(lines[0], result)

    def test_review(self):
        game = "(;SZ[9]KM[6.5];B[ee];W[aa]C[Oops];B[cc]TE[1])"
        command = ["go review - - --visits 20 --network", self.network]
        once = self.output(*command, input=game)
        twice = self.output(*command, input="".join(once))
        for text in map("".join, [once, twice]):
            self.assertEqual((text.count("QSA["), text.count("Loses")), (4, 1))
            self.assertRegex(text, r"\(;W\[aa]C\[OopsLoses \d+ points.*BM\[1].*\)\(;W\[[c-g]{2}]")

    def test_gtp(self):
        walls = [f"play {c} {x}{y}" for y in range(1, 10) for c, x in ["bE", "wF"]]
        end = ["play w B5", "play b B7", "play b B3", "play b C5", "play w H5"]
        commands = ["boardsize 9", *walls, *end, "final_status_list dead", "final_score"]
        replies = self.output("gtp --network", self.network, input="\n".join(commands))
        self.assertEqual(replies[-4::2], ["= B5", "= B+1.5"])


tap.main()
