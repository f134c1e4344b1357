"""The real queenstone-cli in a sandbox that bubblewrap lays out as Flatpak has it do."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

import tap

CLI = os.environ["QS_CLI"]
SYSTEM_FOLDERS = ["/usr", "/etc", "/bin", "/lib", "/lib64"]
ADVICE = "flatpak run --filesystem=FOLDER"

# The last three would take years if they did their work before they looked at the file.
WRITING_COMMANDS = [
    "go convert /shared/game.sgf {}.sgf",
    "go render /shared/game.sgf {}.png",
    "go review --visits 4000000000 /shared/game.sgf {}.sgf",
    "queens render 27 100000000000000000 {}.png",
    "queens count 27 --checkpoint {}",
]


def can_make_sandbox():
    trial = ["bwrap", "--ro-bind", "/", "/", "--proc", "/proc", "--dev", "/dev", "true"]
    return shutil.which("bwrap") and subprocess.run(trial, capture_output=True).returncode == 0


class Sandbox(unittest.TestCase):
    def setUp(self):
        if not can_make_sandbox():
            self.skipTest("bubblewrap cannot make a sandbox here")
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.shared = self.folder / "shared"
        self.private = self.folder / ".flatpak" / "org.example.App" / "tmp"
        self.shared.mkdir()
        self.private.mkdir(parents=True)
        (self.shared / "game.sgf").write_text("(;SZ[9];B[ee];W[cc])")

    def run_cli(self, words, folder="/shared"):
        options = [["--ro-bind-try", each, each] for each in SYSTEM_FOLDERS] + [
            ["--proc", "/proc"],
            ["--dev", "/dev"],
            ["--dir", "/home/user"],
            ["--ro-bind", self.shared / "game.sgf", "/.flatpak-info"],
            ["--ro-bind", CLI, "/app/queenstone-cli"],
            ["--bind", self.private, "/tmp"],
            ["--bind", self.shared, "/shared"],
            ["--tmpfs", "/shared/masked"],
            ["--chdir", folder],
            ["--die-with-parent"],
            # The list of the leaks that are not ours is outside the sandbox.
            ["--setenv", "LSAN_OPTIONS", "detect_leaks=0"],
        ]
        command = ["bwrap", *sum(options, []), "/app/queenstone-cli", *words.split()]
        return subprocess.run(command, capture_output=True, text=True)

    def assert_refused(self, cause, words, **options):
        result = self.run_cli(words, **options)
        self.assertEqual((result.returncode, result.stdout), (2, ""), words)
        self.assertIn(cause, result.stderr)
        self.assertIn(ADVICE, result.stderr)

    def test_every_command_refuses_before_it_works(self):
        for command in WRITING_COMMANDS:
            self.assert_refused("would vanish", command.format("out"), folder="/home/user")

    def test_every_place_that_vanishes_is_refused(self):
        (self.shared / "folder").symlink_to("/tmp")
        (self.shared / "link.png").symlink_to("/tmp/q.png")
        places = ["/tmp/q", "/dev/shm/q", "/home/user/missing/q", "masked/q", "folder/q", "link"]
        for place in places:
            self.assert_refused("would vanish", f"queens render 8 1 {place}.png")
        self.assertEqual(list(self.private.iterdir()), [])

    def test_a_shared_folder_is_written_to(self):
        self.assertEqual(self.run_cli("queens render 8 1 q.png").returncode, 0)
        self.assertEqual((self.shared / "q.png").read_bytes()[1:4], b"PNG")
        self.assertEqual(self.run_cli("queens count 8 --checkpoint count").stdout, "92\n")
        self.assertIn("Count=8", (self.shared / "count").read_text())

    def test_streams_are_written_to(self):
        self.assertIn("B[ee]", self.run_cli("go convert game.sgf -").stdout)
        self.assertEqual(self.run_cli("go convert game.sgf /dev/null").returncode, 0)

    def test_reading_says_what_is_not_shared(self):
        self.assert_refused("cannot see", "go info /home/user/game.sgf")
        self.assert_refused("cannot see", "go info /home/user")
        self.assertIn("no such file", self.run_cli("go info missing.sgf").stderr)


tap.main()
