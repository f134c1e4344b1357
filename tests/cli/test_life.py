import json
import tempfile
import zipfile

import tap
from program import Case, run

THREE = "SZ[9]AW[ab:db][da]AB[ac:ec][ea][eb]"
BULKY = "SZ[19]AW[da][db][cb][ac:cc]AB[ea:ec][dc][ad:dd]"


class Solve(Case):
    def solve(self, record, options=""):
        return json.loads(run(f"go solve - --json --seconds 600 {options}", input=record).stdout)

    def test_either_side_first(self):
        comment = "C[White to live, after Black's first hane]"
        for turn, status in [("", "dead"), ("PL[W]", "alive"), (comment, "alive")]:
            answer = self.solve(f"(;{THREE}{turn})")
            self.assertEqual(
                [answer[key] for key in ["status", "proved", "move", "vital", "color"]],
                [status, True, "ba", ["ba"], "W"],
            )

    def test_a_problem_is_taken_at_its_start_and_a_game_at_its_end(self):
        self.assertEqual(self.solve(f"(;{THREE};W[ba])")["turn"], "W")
        moves = zip("ab bb cb db da ii ih".split(), "ac bc cc dc ec eb ea".split())
        game = "".join(f";W[{white}];B[{black}]" for white, black in moves)
        self.assertEqual(self.solve(f"(;SZ[9]{game};W[ca])", "--at B8")["status"], "dead")

    def test_text_and_a_region(self):
        result = run("go solve - --seconds 600 --at bb --region A9:D8", input=f"(;{THREE})")
        self.assertEqual(
            result.stdout.splitlines(),
            ["dead (proved)", "Group: White at B8, with Black to play", "Line: B9", "Vital: B9"],
        )

    def test_a_region_that_cuts_the_group_is_ignored(self):
        self.assertEqual(self.solve(f"(;{THREE})", "--at ab --region aa:bb")["status"], "dead")

    def test_refusals(self):
        for options, record, cause in [
            ("--at A9", THREE, "no stone at “A9”"),
            ("--at B8 --region F1:J4", THREE, "outside the region"),
            ("--region A1", THREE, "two corners"),
            ("--seconds 0", THREE, "above 0"),
            ("--problem 2", THREE, "--problem"),
            ("", "SZ[9]", "no stones"),
        ]:
            result = run(f"go solve - {options}", input=f"(;{record})")
            self.assertEqual((result.returncode, result.stdout), (2, ""))
            self.assertIn(cause, result.stderr)


class Problems(Case):
    def play(self, record, moves):
        command = f"go problems - --json --play={moves.replace(' ', ',')}"
        return json.loads(run(command, input=record).stdout)

    def verdicts(self, tree, *lines):
        return [self.play(f"(;SZ[9]AB[ii]{tree})", moves)["verdict"] for moves in lines]

    def test_wordings_of_a_right_line(self):
        for mark in [
            *(f"C[{text}]" for text in ["Also correct.", "This is also correct", "+", "+ Good"]),
            *(f"C[{text}]" for text in ["Black lives. Correct!", "Another solution", "別解"]),
            *(f"C[{text}]" for text in ["Correctly played", "Well done!", "Well playedRIGHT"]),
            "GB[1]",
            "N[正解图]",
        ]:
            tree = f"(;B[aa])(;B[bb];W[cc];B[dd]{mark})"
            verdicts = self.verdicts(tree, "aa", "bb", "bb dd")
            self.assertEqual(verdicts, ["wrong", "open", "right"], mark)

    def test_words_that_are_no_verdict(self):
        for text in [
            "the right side",
            "Right side is open",
            "Almost correct.",
            "Correct move is A",
            "Not right.",
            "White lives, right?",
            "+3 for White",
            "No, correct play is at B",
            "Success for White, Black fails",
            "Solution: see the other branch",
            "NOT RIGHT",
            "Wrong, play on the RIGHT",
            "正解はAです",
            "成功しません",
        ]:
            tree = f"(;B[aa]C[Correct])(;B[bb]C[{text}])"
            self.assertEqual(self.verdicts(tree, "bb"), ["wrong"], text)

    def test_plain_right_leaves_the_main_line_right(self):
        for text in ["right", "Right!", "That's right too", "Black lives. Right."]:
            tree = f"(;B[aa])(;B[bb]C[{text}])(;B[cc])"
            verdicts = self.verdicts(tree, "aa", "bb", "cc")
            self.assertEqual(verdicts, ["right", "right", "wrong"], text)

    def test_good_for_a_colour_depends_on_the_solver(self):
        tree = "(;W[aa]GB[1])(;W[bb]GW[1])"
        self.assertEqual(self.verdicts(tree, "aa", "bb"), ["wrong", "right"])

    def test_named_branches_are_one_problem(self):
        tree = "(;N[Failure];B[aa];W[bb];B[cc])(;C[Solution];B[aa];W[bb];B[dd])"
        tree += "(;N[Variation];B[ee])"
        self.assertEqual(self.play(f"(;SZ[9]AB[ii]{tree})", "aa")["problems"], 1)
        self.assertEqual(self.verdicts(tree, "aa dd", "aa cc", "ee"), ["right", "wrong", "wrong"])

    def test_shapes_of_trees(self):
        for tree, moves, verdict in [
            (";B[aa];W[bb]C[Right, now finish it];B[cc]C[RIGHT]", "aa", "open"),
            ("(;N[Correct](;B[aa])(;B[bb]))(;N[Wrong];B[cc])", "bb", "right"),
            ("(;B[aa])(;B[bb];W[aa])(;B[bb]TE[1])", "bb", "right"),
            ("(;B[aa]GB[1];W[bb]C[Wrong])(;B[bb]C[RIGHT])", "aa", "wrong"),
        ]:
            self.assertEqual(self.verdicts(tree, moves), [verdict], tree)

    def test_labels_for_both_sides_are_two_problems(self):
        for tree in ["(;C[1];B[aa])(;C[2];W[aa])", "(;AB[hh];B[aa])(;C[2];W[aa])"]:
            self.assertEqual(self.play(f"(;SZ[9]AB[ii]{tree})", "aa")["problems"], 2, tree)

    def test_nothing_is_right_where_nothing_helps(self):
        square = "(;SZ[19]PL[W]AB[ad:dd][da:dc]AW[ac:cc][ca][cb])"
        self.assertEqual({self.play(square, move)["verdict"] for move in ["ab", "ba"]}, {"wrong"})

    def test_moves_that_the_file_lacks_are_read_out(self):
        for record in [f"(;{BULKY})", f"(;{BULKY};B[ba])", f"(;{BULKY}(;B[ba])(;B[ca]))"]:
            self.assertNotEqual(self.play(record, "ba")["verdict"], "wrong")
            answer = self.play(record, "ca")
            self.assertEqual((answer["verdict"], answer["reply"][0]), ("wrong", "ba"))

    def test_an_archive_is_one_set(self):
        with tempfile.TemporaryDirectory() as folder:
            with zipfile.ZipFile(f"{folder}/set.zip", "w") as archive:
                archive.writestr("1.sgf", f"(;{BULKY})")
                archive.writestr("2.sgf", "(;SZ[9](;AB[aa];B[bb])(;AB[cc];B[dd]))")
            lines = self.output(f"go problems {folder}/set.zip --problem 3 --play D6")
        self.assertEqual(lines, ["Problems: 3", "Verdict: right"])

    def test_refusals(self):
        self.assertEqual(run("go problems -", input="(;SZ[9];B[aa])").returncode, 1)
        for move in ["zz", "bb"]:
            result = run(f"go problems - --play {move}", input=f"(;{THREE})")
            self.assertEqual(result.returncode, 2)
            self.assertIn("not a move", result.stderr)


class Counting(Case):
    def count(self, stones):
        return json.loads(run("go score - --json", input=f"(;SZ[9]RU[Japanese]{stones})").stdout)

    def test_a_false_eye_is_no_territory(self):
        wall, other = "[da][fa][ga][db][eb:ei]", "[ia][fb:ib][fc:fi]"
        self.assertEqual(self.count(f"AB{wall}AW{other}")["black"]["territory"], 34)
        self.assertEqual(self.count(f"AW{wall}AB{other}")["white"]["territory"], 34)

    def test_a_seki_is_read_out(self):
        count = self.count("AB[ca:ea][ha][hb][ac:hc][ae:ie]AW[aa][ga][ab:gb][af:if]")
        self.assertEqual((count["dead"], count["black"]["territory"]), ([], 12))


tap.main()
