import json

import tap
from program import Case, run

# Each side has two eyes, and one of Black's has a white stone in it.
GAME = "(;SZ[10:2]KM[0.5]AB[ab:eb][ca][ea]AW[aa][fa][ha][ja][fb:jb])"

# Both sides have an eye in the top left, and share the liberty between them.
SEKI = """(;SZ[9]RU[Japanese]KM[6.5]AB[ba][ga][ab][bb][cb][gb][dc:gc][dd:di]
AW[da][fa][db:fb][ac:cc][cd:ci];B[];W[])"""


class Score(Case):
    def score(self, options, record=GAME):
        return run(f"go score - {options}", input=record)

    def test_text(self):
        result = self.score("")
        self.assertEqual(result.stderr, "")
        lines = ["B+1.5", "Black: 3 territory + 1 prisoners = 4"]
        lines += ["White: 2 territory + 0 prisoners + 0.5 komi = 2.5", "Dead: A2"]
        self.assertEqual(result.stdout.splitlines(), lines)

    def test_an_unfinished_game_gets_a_warning(self):
        result = self.score("--json", "(;SZ[9]HA[4]KM[0.5]AB[cc][cg][gc][gg];W[ee];B[eg];W[ce])")
        self.assertIn("not finished", result.stderr)
        self.assertTrue(json.loads(result.stdout)["unfinished"])
        self.assertFalse(json.loads(self.score("--json").stdout)["unfinished"])

    def test_json(self):
        count = json.loads(self.score("--json --rules chinese --komi 0").stdout)
        self.assertEqual(
            [count[key] for key in ["result", "rules", "komi", "dead", "open"]],
            ["0", "chinese", 0, ["aa"], []],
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

    def test_review_checks_its_output_first(self):
        # Reviewing this would outlast any patience.
        result = run("go review --visits 1000000 - missing/out.sgf", input=f"({';B[]' * 2000})")
        self.assertEqual(result.returncode, 2)
        self.assertIn("no such folder", result.stderr)

    def test_rules_that_we_lack_are_told(self):
        result = self.score("--json", GAME.replace("KM", "RU[Ing]KM"))
        self.assertEqual(json.loads(result.stdout)["rules"], "new-zealand")
        self.assertIn("Ing", result.stderr)

    def test_refusals(self):
        for options in ["--komi nan", "--komi 6,5", "--rules ing", "--network missing"]:
            result = self.score(options)
            self.assertEqual((result.returncode, result.stdout), (2, ""))
            self.assertIn(options.split()[1], result.stderr)

    def test_seki(self):
        for options, result in [("", "B+17.5"), ("--rules chinese --komi 7.5", "B+18.5")]:
            self.assertEqual(self.score(options, SEKI).stdout.split()[0], result)

    def test_review(self):
        game = "(;SZ[9]KM[6.5];B[ee];W[aa]C[Oops];B[cc]TE[1])"
        command = "go review - - --visits 20"
        once = self.output(command, input=game)
        twice = self.output(command, input="".join(once))
        for text in map("".join, [once, twice]):
            self.assertEqual((text.count("QSA["), text.count("Loses")), (4, 1))
            self.assertRegex(text, r"\(;W\[aa]C\[OopsLoses \d+ points.*BM\[1].*\)\(;W\[[c-g]{2}]")

    def test_gtp(self):
        walls = [f"play {c} {x}{y}" for y in range(1, 10) for c, x in ["bE", "wF"]]
        end = ["play w B5", "play b B7", "play b B3", "play b C5", "play w H5"]
        commands = ["boardsize 9", *walls, *end, "final_status_list dead", "final_score"]
        replies = self.output("gtp", input="\n".join(commands))
        self.assertEqual(replies[-4::2], ["= B5", "= B+1.5"])


tap.main()
