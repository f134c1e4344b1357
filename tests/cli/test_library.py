"""The library's commands, and what a crash, a full disk or damage does to it."""

import contextlib
import json
import os
import resource
import signal
import sqlite3
import subprocess
import tarfile
import tempfile
import time
from pathlib import Path

import tap
from program import CLI, Case, run

CORNER = "$$\n$$ +--------\n$$ | . . . .\n$$ | . . . .\n$$ | . . X .\n$$ | . . . ?\n"


def many_games(first, count):
    return "".join(f"(;SZ[9]PB[Player {i}];B[cc];W[bd])" for i in range(first, first + count))


class Library(Case):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.library = self.folder / "library"
        self.database = self.library / "games.sqlite"
        self.option = f"--library={self.library}"

    def write(self, name, text, encoding="utf-8"):
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(text.encode(encoding))
        return path

    def add(self, text):
        return self.output("library add -", self.option, input=text)

    def games(self, *options):
        return json.loads(run("library list --json", self.option, *options).stdout)["games"]

    def search(self, *options, pattern=CORNER):
        result = run("library search - --json", self.option, *options, input=pattern)
        self.assertEqual(result.stderr, "")
        return json.loads(result.stdout)

    def test_folders_and_archives_with_unreadable_files(self):
        good = self.write("in/a.sgf", "(;CA[GBK]PB[古力]DT[2005];B[cc])", "gbk")
        self.write("in/broken.sgf", "no game")
        self.write("in/picture.png", "no game either")
        with tarfile.open(self.folder / "in/more.tgz", "w:gz") as archive:
            archive.add(good, "again.sgf")
            archive.add(self.write("b.sgf", "(;PW[Ann Lee];B[dd])(;GM[3])"), "b.sgf")
        before = good.read_bytes()

        result = run("library add", self.folder / "in", self.folder / "missing", self.option)
        self.assertEqual(result.stdout, "2 added, 1 already there, 3 unreadable\n")
        for cause in ["broken.sgf: There is no game", "more.tgz/b.sgf: This is not", "missing: "]:
            self.assertIn(cause, result.stderr)
        self.assertEqual(good.read_bytes(), before)
        self.assertEqual([game["black_name"] for game in self.games("--player=古力")], ["古力"])
        self.assertEqual(len(self.games("--player=ann")), 1)
        self.assertEqual(run("library list --player=an", self.option).returncode, 1)
        self.assertEqual(run("library add", self.folder / "missing", self.option).returncode, 2)
        self.output("library add --keep-duplicates", good, self.option)
        self.assertEqual(len(self.games()), 3)

    def test_reading_makes_no_library(self):
        self.assertEqual((self.games(), self.search()["games"]), ([], 0))
        self.assertFalse(self.library.exists())

    def test_export_comes_back_whole_and_writes_over_nothing(self):
        self.add("(;PB[../A:b]QST[club, ko]XX[kept];B[cc]C[Hm])")
        out = self.folder / "out"
        self.output("library export", out, self.option)
        self.output("library export", out, self.option)
        (exported,) = out.iterdir()
        self.assertRegex(exported.read_text(), r"QST\[club, ko].*XX\[kept];B\[cc]C\[Hm]")
        exported.write_text("mine")
        self.output("library export", out, self.option)
        self.assertEqual((exported.read_text(), len(list(out.iterdir()))), ("mine", 2))
        self.assertEqual(self.games()[0]["tags"], ["club", "ko"])

    def test_a_damaged_record_holds_up_no_other(self):
        self.add("(;SZ[5];B[aa])(;SZ[5];B[bb])")
        with contextlib.closing(sqlite3.connect(self.database)) as connection, connection:
            connection.execute("UPDATE records SET sgf = '(;SZ[' WHERE game = 2")
        printed = self.output("library export", self.folder / "out", self.option)
        self.assertEqual(printed, ["2 exported"])
        self.assertEqual(run("library review --visits=1", self.option).stdout, "1 reviewed\n")
        self.assertEqual(self.add("(;SZ[5];B[bb])"), ["1 added, 0 already there, 0 unreadable"])

    def test_search(self):
        self.add("(;RE[B+R]DT[1999];B[cc];W[bd])(;SZ[9]RE[B+R];W[gg];B[hf])(;B[dd])")
        next_move = dict(point="db", games=2, black_wins=1, white_wins=1, by_black=0, by_white=2)
        self.assertEqual(self.search()["continuations"], [next_move])
        self.assertEqual(self.search("--size=9")["games"], 1)
        self.assertEqual(self.search("--since=2000")["games"], 0)
        for encoding in ["utf-8-sig", "utf-16"]:
            path = self.write("pattern.txt", CORNER.replace("\n", " \r\n"), encoding)
            self.assertRegex(self.output("library search", path, self.option)[0], r"All +2 games")
        self.assertEqual(self.search(pattern="$$ X ?\n$$ . .")["games"], 3)
        for text, cause in [(". X .", "no pattern"), ("$$\n$$ . X\n$$ . !", "Row 2")]:
            self.assert_refused(cause, "library search", self.write("bad.txt", text), self.option)

    def test_review_does_each_game_once(self):
        self.add("(;SZ[5]PB[Ann];B[aa];W[cc])(;SZ[5];B[cc])")
        for options, said in [("--player=Ann", "1"), ("", "1"), ("", "0")]:
            printed = self.output(f"library review --visits=2 {options}", self.option)
            self.assertEqual(printed, [f"{said} reviewed"])
        self.assertEqual([game["reviewed"] for game in self.games()], [True, True])

    def test_a_killed_import_loses_nothing(self):
        self.add(many_games(0, 3))
        os.mkfifo(self.folder / "never")
        first = self.write("first.sgf", many_games(3, 1500))
        command = [CLI, "library", "add", first, self.folder / "never", self.option]
        with subprocess.Popen(command) as process:
            while len(self.games()) == 3 and process.poll() is None:
                time.sleep(0.02)
            process.kill()
        self.assertEqual(self.search()["games"], 1003)
        summary = "500 added, 1000 already there, 0 unreadable"
        self.assertEqual(self.add(first.read_text()), [summary])

    def test_a_full_disk_loses_nothing(self):
        def limit_files():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (120_000, 120_000))

        self.add(many_games(0, 3))
        result = run("library add -", self.option, input=many_games(3, 900), preexec_fn=limit_files)
        self.assertEqual(result.returncode, 2)
        self.assertRegex(result.stderr, "I/O error|File too large")
        self.assertEqual(self.search()["games"], 3)

    def test_two_imports_at_once(self):
        paths = [self.write(f"{first}.sgf", many_games(first, 300)) for first in (0, 200, 400)]
        commands = [[CLI, "library", "add", path, self.option] for path in paths]
        processes = [subprocess.Popen(each, stdout=subprocess.DEVNULL) for each in commands]
        self.assertEqual([process.wait() for process in processes], [0, 0, 0])
        self.assertEqual(self.search()["games"], 700)

    def test_a_damaged_index_is_made_again(self):
        self.add(many_games(0, 20))
        (index,) = (self.library / "index").iterdir()
        sound = index.read_bytes()
        for damaged in [b"", sound[:3000], sound[:64] + b"\xff" * (len(sound) - 64)]:
            index.write_bytes(damaged)
            self.assertEqual(self.search()["games"], 20)
            self.assertEqual(index.read_bytes(), sound)

    def test_a_damaged_or_newer_database_is_left_alone(self):
        self.add(many_games(0, 300))
        sound = self.database.read_bytes()
        connection = sqlite3.connect(self.database)
        connection.execute("PRAGMA user_version = 2")
        connection.close()
        game = self.write("game.sgf", "(;B[aa])")
        for contents, cause in [
            (self.database.read_bytes(), "newer Queenstone"),
            (b"no database" * 999, "damaged"),
            (sound[: len(sound) // 2], "damaged"),
            (sound[:-9000] + b"\x55" * 9000, "damaged"),
        ]:
            self.database.write_bytes(contents)
            result = run("library add", game, self.option)
            self.assertEqual(result.returncode, 2)
            self.assertIn(cause, result.stderr)
            self.assertEqual(self.database.read_bytes(), contents)


tap.main()
