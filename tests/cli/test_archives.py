"""Archives and folders as collections, and files that hold no game."""

import bz2
import gzip
import io
import json
import lzma
import os
import random
import tarfile
import tempfile
import zipfile
from pathlib import Path

import tap
from program import Case, run

PICTURE = b"\x89PNG\r\n\x1a\n" + random.Random(1).randbytes(100_000)


def game(name):
    return f"(;SZ[9]PB[{name}];B[aa])".encode()


def pack_zip(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return packed.getvalue()


def pack_tar(files):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as archive:
        for name, contents in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(contents)
            archive.addfile(entry, io.BytesIO(contents))
    return packed.getvalue()


class Archives(Case):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def write(self, contents, name="in"):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents)
        return path

    def write_folder(self, files):
        for name, contents in files.items():
            self.write(contents, f"games/{name}")
        return self.folder / "games"

    def write_each_kind(self, files):
        yield self.write(pack_zip(files))
        yield self.write(pack_tar(files))
        yield self.write(gzip.compress(pack_tar(files)))
        yield self.write_folder(files)

    def info(self, *arguments):
        result = run("go info --json", *arguments)
        self.assertEqual(result.returncode, 0, result.stderr)
        return json.loads(result.stdout)

    def list_players(self, path):
        numbers = range(1, self.info(path)["games"] + 1)
        return [self.info(path, "--game", str(number))["black_name"] for number in numbers]

    def test_games_come_in_the_order_of_their_names(self):
        files = {
            "10.sgf": game("ten") + game("eleven"),
            "棋譜/1.SGF": "(;CA[Shift_JIS]PB[本因坊])".encode("cp932"),
            "9.gib": b"\\HS\n\\[GAMEBLACKNAME=nine (1D)\\]\n\\HE\n\\GS\n\\GE\n",
            "inner.zip": pack_zip({"a.sgf.gz": gzip.compress(game("inner"))}),
            "__MACOSX/._9.sgf": b"\0\5\26\7",
            "README": b"Some games (mine).",
            "board.png": PICTURE,
        }
        for path in self.write_each_kind(files):
            self.assertEqual(self.list_players(path), ["nine", "ten", "eleven", "inner", "本因坊"])
            self.assertEqual([w for w in self.info(path)["warnings"] if "left out" in w], [])

    def test_lone_gzipped_record(self):
        self.assertEqual(self.list_players(self.write(gzip.compress(game("a")))), ["a"])

    def test_bad_record_is_named_and_left_out(self):
        for path in self.write_each_kind({"a.sgf": b"(;SZ[99])", "b.sgf": game("b")}):
            info = self.info(path)
            self.assertEqual((info["games"], len(info["warnings"])), (1, 1))
            self.assertIn("“a.sgf” was left out", info["warnings"][0])

    def test_link_in_an_archive_is_named(self):
        folder = self.write_folder({"a.sgf": game("a")})
        os.link(folder / "a.sgf", folder / "b.sgf")
        (folder / "c.sgf").symlink_to("a.sgf")
        with tarfile.open(self.folder / "games.tar", "w") as archive:
            archive.add(folder, ".")
        warnings = self.info(self.folder / "games.tar")["warnings"]
        self.assertEqual(["only a link" in warning for warning in warnings], [True, True])

    def test_archive_cut_short_is_read_as_far_as_it_goes(self):
        packed = pack_tar({"a.sgf": game("a"), "b.sgf": game("b" * 5000)})
        info = self.info(self.write(packed[:3000]))
        self.assertEqual(info["black_name"], "a")
        self.assertIn("cut short", str(info["warnings"]))

    def test_without_games(self):
        for path in self.write_each_kind({"board.png": PICTURE}):
            self.assert_refused("None of the files in it holds a game", "go info", path)
        self.assert_refused("damaged", "go info", self.write(b"PK\3\4 and no more"))

    def test_what_is_no_record(self):
        for contents in [PICTURE, b"%PDF-1.5\n(;a)", bytes(2 * 2**20), gzip.compress(PICTURE)]:
            self.assert_refused("no game", "go info", self.write(contents))
        self.assert_refused("no game", "go info", os.environ["QS_RANDOM_NETWORK"])

    def test_other_kinds_of_archive_are_named(self):
        for pack in [bz2.compress, lzma.compress]:
            self.assert_refused("unpack this one", "go info", self.write(pack(game("a"))))

    def test_names_from_a_japanese_windows(self):
        name = "本因坊戦の棋譜"
        placeholder = "x" * len(name.encode("cp932"))
        packed = pack_zip({f"{placeholder}.sgf": b"?", "b.sgf": game("b")})
        path = self.write(packed.replace(placeholder.encode(), name.encode("cp932")))
        self.assertIn(f"“{name}.sgf” was left out", self.info(path)["warnings"][0])

    def test_endless_input_is_refused_by_its_beginning(self):
        self.assert_refused("no game", "go info", "/dev/zero")

    def test_limits_count_after_unpacking(self):
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            with archive.open("a.sgf", "w") as entry:
                entry.write(b"(;C[")
                for _ in range(256):
                    entry.write(b"a" * 2**20)
        self.assert_refused("256 MB", "go info", self.write(packed.getvalue()))

        long_game = b"(" + b";" * 2_600_000 + b")"
        packed = pack_zip({"a.sgf": long_game, "b.sgf": long_game})
        self.assert_refused("nodes", "go info", self.write(packed))

    def test_archives_in_archives_have_an_end(self):
        packed = game("a")
        for _ in range(4):
            packed = pack_zip({"a.zip": packed})
        self.assert_refused("too many archives", "go info", self.write(packed))

    def test_folder_with_a_pipe_and_a_circle(self):
        folder = self.write_folder({"a.sgf": game("a")})
        (folder / "again").symlink_to(folder)
        os.mkfifo(folder / "pipe.sgf")
        self.assertEqual(self.list_players(folder), ["a"])

    def test_archive_is_never_written_over(self):
        packed = pack_zip({"../a.sgf": game("a")})
        path = self.write(packed, "sub/games.zip")
        self.assert_refused("never writes over", "go convert", path, path)
        self.assertEqual(path.read_bytes(), packed)
        self.assertEqual(sorted(self.folder.rglob("*")), [path.parent, path])


tap.main()
