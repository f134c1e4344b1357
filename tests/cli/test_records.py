import json
import os
import re
import resource
import struct
import tempfile
import unittest
import zlib
from pathlib import Path
from xml.etree import ElementTree

import tap
from program import Case, run

CAPTURE = "(;SZ[3:2]KM[6.5]PB[李\\]]PW[w];B[ba];W[aa](;B[ab];W[])(;B[cb]))"
REFERENCE = os.environ.get("QS_REFERENCE_DATA")


def count_pages(pdf):
    """Since version 1.18, cairo keeps the list of pages in a compressed stream of objects."""
    streams = re.findall(rb"/Type /ObjStm.*?stream\n(.*?)endstream", pdf, re.DOTALL)
    text = pdf + b"".join(zlib.decompressobj().decompress(stream) for stream in streams)
    return int(re.search(rb"/Type /Pages.*?/Count (\d+)", text, re.DOTALL)[1])


class FileCase(Case):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.record = self.write(CAPTURE)

    def write(self, text, encoding="utf-8"):
        path = self.folder / "in.sgf"
        path.write_text(text, encoding)
        return path

    def info(self, *arguments, **options):
        result = run("go info --json", *arguments, **options)
        self.assertEqual(result.returncode, 0, result.stderr)
        return json.loads(result.stdout)


class Info(FileCase):
    def test_json(self):
        expected = {"games": 1, "width": 3, "height": 2, "komi": 6.5, "nodes": 6, "moves": 4}
        expected |= {"black_name": "李]", "white_name": "w", "board": [".X.", "X.."]}
        expected |= {"captured_by_black": 1, "captured_by_white": 0, "warnings": []}
        self.assertEqual(self.info(self.record), expected)
        self.assertEqual(self.info("-", input=CAPTURE, env={"LC_ALL": "C"}), expected)

    def test_text(self):
        lines = self.output("go info", self.write("(;SZ[2]PB[a\x1b[31m];B[aa])"))
        self.assertIn("Black     a [31m", lines)
        self.assertEqual(lines[-2:], ["X .", ". ."])

    def test_json_is_valid_for_any_record(self):
        info = self.info(self.write("(;PB[a\x1fb\x7f\uffff]KM[1e30])"))
        self.assertEqual((info["black_name"][0], info["komi"]), ("a", 0))
        self.assertEqual(len(info["warnings"]), 1)

    def test_rules_that_we_lack(self):
        (warning,) = self.info(self.write("(;RU[Ing])"))["warnings"]
        self.assertRegex(warning, "Ing.*New Zealand")

    def test_game_and_encoding(self):
        path = self.write("(;GM[3])(;PB[Ёж])(;SZ[5])", "koi8-r")
        self.assertEqual(self.info(path, "--encoding", "KOI8-R")["black_name"], "Ёж")
        self.assertEqual(self.info(path, "--game", "3")["width"], 5)
        self.assert_refused("not a game of Go", "go info --game 1", path)
        self.assert_refused("from 1 to 3", "go info --game 4", path)
        self.assert_refused("“none”", "go info --encoding none", path)

    def test_refusals(self):
        self.assert_refused("no such file", "go info", self.folder / "missing")
        self.assert_refused("no game", "go info", self.write("hello"))
        os.truncate(self.record, 256 * 2**20 + 1)
        self.assert_refused("256 MB", "go info", self.record)


class Convert(FileCase):
    def test_keeps_everything(self):
        path = self.write("(;FF[3]CA[GB2312]PB[古力]XX[a\\:b][c];B[tt])(;GM[3]YY[])", "gbk")
        self.assertEqual(
            self.output("go convert", path, "-"),
            ["(;FF[4]CA[UTF-8]GM[1]PB[古力]XX[a\\:b][c];B[])", "(;FF[4]CA[UTF-8]GM[3]YY[])"],
        )

    def test_repairs_are_told(self):
        result = run("go convert - -", input="(;KM[650])(;KM[650]")
        self.assertEqual(result.stderr.count("warning"), 2)
        self.assertEqual(result.stdout.count("KM[6.5])"), 2)

    def test_failure_leaves_the_old_file(self):
        result = run("go convert -", self.record, input="no game")
        self.assertEqual((result.returncode, self.record.read_text()), (2, CAPTURE))
        self.assert_refused("no such folder", "go convert", self.record, self.folder / "a/b.sgf")
        self.assert_refused("disk is full", "go convert", self.record, "/dev/full")

    def test_limit_on_file_size_is_an_error(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20))

        result = run("go convert", self.record, self.record, preexec_fn=limit)
        self.assertEqual((result.returncode, self.record.read_text()), (2, CAPTURE))
        self.assertEqual(list(self.folder.iterdir()), [self.record])

    def test_breaking_a_hard_link_is_told(self):
        os.link(self.record, self.folder / "other.sgf")
        result = run("go convert -", self.record, input="(;)")
        self.assertEqual(result.returncode, 0)
        self.assertIn("hard link", result.stderr)
        self.assertEqual((self.folder / "other.sgf").read_text(), CAPTURE)


class Render(FileCase):
    def render(self, name, *words):
        self.output(*words, self.folder / name)
        return (self.folder / name).read_bytes()

    def test_formats(self):
        record = self.write("(;PB[b]PW[w];B[aa]LB[bb:A]AR[aa:cc])")
        for command in [("go render", record), ("queens render 8 5",)]:
            png = self.render("a.png", *command)
            self.assertGreater(min(struct.unpack(">II", png[16:24])), 900)
            self.assertEqual(self.render("a.PDF", *command)[:4], b"%PDF")
            svg = ElementTree.fromstring(self.render("a.svg", *command))
            self.assertEqual([e for e in svg.iter() if e.tag.endswith("image")], [])

    def test_sheets_of_solutions(self):
        for words, pages in [("8 all", 1), ("8 1-999", 1), ("9 all", 4), ("10 all --distinct", 1)]:
            pdf = self.render("a.pdf", f"queens render {words}")
            self.assertEqual(count_pages(pdf), pages)
        self.assertEqual(
            self.render("a.png", "queens render 8 all"),
            self.render("b.png", "queens render 8 1-92"),
        )
        self.assertIn(b"</svg>", self.render("a.svg", "queens render 20 3-5"))

        # The last of the 12 classes begins with solution 18.
        self.assertEqual(
            self.render("a.png", "queens render 8 12 --distinct"),
            self.render("b.png", "queens render 8 18"),
        )

    def test_sheets_that_cannot_be(self):
        out = self.folder / "a.pdf"
        self.assert_refused("at most 5000", "queens render 27 all", out)
        self.assert_refused("at most 5000", "queens render 12 2-5002", out)
        self.assert_refused("1000 as PNG", "queens render 11 all --format png", out)
        for numbers, cause in [("9-3", "from 9"), ("0-3", "“0”"), ("3-", "B must")]:
            self.assert_refused(cause, f"queens render 8 {numbers}", out)
        for words in ["3 all", "8 93-95", "8 13-20 --distinct"]:
            self.assertEqual(run(f"queens render {words}", out).returncode, 1)
        self.assertFalse(out.exists())

    def test_figures_fill_pages(self):
        moves = "".join(f";{'BW'[i % 2]}[{chr(97 + i)}a]" for i in range(10))
        path = self.write(f"(;{moves})")
        pdf = self.render("a.pdf", "go render --moves 2-10 --per-figure 2", path)
        self.assertEqual(count_pages(pdf), 3)

    def test_any_name_can_be_drawn(self):
        record = self.write("(;PB[a\uffffb\U0010fffe]PW[" + "w" * 200_000 + "];B[aa]LB[bb:\ufdd0])")
        self.assertIn(b"%%EOF", self.render("a.pdf", "go render", record))
        self.assertIn(b"</svg>", self.render("a.svg", "go render", record))
        self.assertIn(b"IEND", self.render("a.png", "go render", record))

    def test_crop(self):
        path = self.write("(;AB[ab][jb];W[rc])")
        width, height = struct.unpack(">II", self.render("a.png", "go render --crop", path)[16:24])
        self.assertGreater(width, 2 * height)

    def test_comments_run_on_over_pages(self):
        comment = "Black should have played elsewhere. " * 130
        path = self.write(f"(;B[aa]C[{comment}];W[bb]C[{comment}])")
        for flags, is_longer in [("", False), (" --comments", True)]:
            pdf = self.render("a.pdf", "go render --moves 1-2" + flags, path)
            self.assertEqual(count_pages(pdf) > 1, is_longer)

    def test_any_comment_can_be_drawn(self):
        record = self.write("(;B[aa]C[\uffff<b>a" + "\u0301" * 900 + "w" * 200_000 + "])")
        for name, end in [("a.pdf", b"%%EOF"), ("a.svg", b"</svg>"), ("a.png", b"IEND")]:
            self.assertIn(end, self.render(name, "go render --comments --crop", record))

    def test_a_view_does_not_make_a_book(self):
        moves = [f";{'BW'[i % 2]}[{'abcdefghij'[i % 10]}{'acegik'[i // 10]}]" for i in range(60)]
        path = self.write("(;" + "".join(moves[:30]) + "VW[aa:mm]" + "".join(moves[30:]) + ")")
        self.assertIn(b"IEND", self.render("a.png", "go render --plain --per-figure 1", path))

    def test_too_long_for_a_picture(self):
        path = self.write("(;B[aa]C[" + "a\n" * 2000 + "])")
        out = self.folder / "a.png"
        self.assert_refused("too long for one picture", "go render --comments", path, out)

    def test_view_crops_the_picture(self):
        png = self.render("a.png", "go render", self.write("(;VW[aa:sd];B[aa])"))
        width, height = struct.unpack(">II", png[16:24])
        self.assertGreater(width, 2 * height)

    def test_refusals(self):
        out = self.folder / "a.png"
        self.assert_refused("formats", "go render", self.record, self.folder / "a.gif")
        self.assert_refused("range", "go render --moves 3-2", self.record, out)
        self.assert_refused("has 4 moves", "go render --moves 5-9", self.record, out)
        self.assertEqual(run("queens render 8 93", out).returncode, 1)
        self.assertFalse(out.exists())


@unittest.skipUnless(REFERENCE, "QS_REFERENCE_DATA is not set")
class Reference(FileCase):
    def check(self, path, expected):
        if expected.get("refused"):
            return self.assert_refused(path.name, "go info", path)
        info = self.info(path)
        self.assertEqual(info, info | {key: expected[key] for key in expected if key in info})
        if "warns" in expected:
            self.assertEqual(bool(info["warnings"]), expected["warns"])
        converted = self.info("-", input=run("go convert", path, "-").stdout)
        self.assertEqual(converted | {"warnings": []}, info | {"warnings": []})

    def test_expected_values(self):
        for name in ["cases", "imports", "records"]:
            lines = Path(REFERENCE, name, "expected.jsonl").read_text().splitlines()
            self.assertTrue(lines)
            for expected in map(json.loads, lines):
                with self.subTest(expected["file"]):
                    self.check(Path(REFERENCE, name, expected["file"]), expected)


tap.main()
