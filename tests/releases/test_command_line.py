"""Today's queenstone-cli answers as that of release 0.1 did, and resumes its checkpoint."""

import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

import tap
from first_release import INTERFACE, STORED, read_interface

# No network that happens to be installed takes the place of the built-in one.
os.environ["XDG_DATA_HOME"] = os.environ["XDG_DATA_DIRS"] = os.devnull


class Case(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        shutil.copytree(INTERFACE / "inputs", self.folder, dirs_exist_ok=True)

    def run_program(self, arguments, text=""):
        command = [os.path.abspath(os.environ["QS_CLI"]), *arguments.split()]
        return subprocess.run(command, cwd=self.folder, input=text, capture_output=True, text=True)

    def output(self, arguments, text=""):
        result = self.run_program(arguments, text)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout


class Commands(Case):
    def assert_has_fields(self, today, recorded):
        """There may be more fields today."""
        for name, value in recorded.items():
            if isinstance(value, dict):
                self.assert_has_fields(today[name], value)
            else:
                self.assertEqual((name, today[name], type(today[name])), (name, value, type(value)))

    def assert_repeats(self, run):
        result = self.run_program(run["arguments"])
        self.assertEqual(result.returncode, run["status"], result.stderr)
        if "json" in run:
            self.assert_has_fields(json.loads(result.stdout), run["json"])
        else:
            self.assertEqual(result.stdout.splitlines(), run["lines"])
        for name, start in run.get("files", {}).items():
            contents = (self.folder / name).read_bytes()
            self.assertEqual(contents[: len(start)], start.encode("latin-1"))
            (self.folder / name).unlink()

    def test_recorded_runs(self):
        for line in (INTERFACE / "runs.jsonl").read_text().splitlines():
            run = json.loads(line)
            with self.subTest(run["arguments"]):
                self.assert_repeats(run)

    def test_options(self):
        for command, options in read_interface("options.json").items():
            with self.subTest(command):
                offered = re.findall(r"--[\w-]+", self.output(f"{command} --help"))
                self.assertEqual(set(options) - set(offered), set())

    def test_seeded_commands(self):
        """What a seed gives may change with the version, so only the form is promised."""
        for arguments, form in [
            ("queens solve 8 --seed 1", r"\d( \d){7}"),
            ("queens puzzle 6 --difficulty easy --seed 1", r"Q1-6(-[a-f]\d)+"),
            ("queens puzzle 6 --regions --difficulty hard --seed 1", r"R1-6(-[A-F]{6}){6}"),
        ]:
            with self.subTest(arguments):
                self.assertRegex(self.output(arguments), f"^{form}\n$")

    def test_version(self):
        self.assertRegex(self.output("--version"), r"^queenstone-cli \d+\.\d+\.\d+\n$")

    def test_checkpoint(self):
        shutil.copy(STORED / "count.checkpoint", self.folder)
        count = self.output("queens count 17 --distinct --checkpoint count.checkpoint")
        self.assertEqual(count, "11977939\n")  # OEIS A002562


class Gtp(Case):
    def test_commands(self):
        offered = self.output("gtp", "list_commands\n").split()
        self.assertEqual(set(read_interface("gtp.json")["commands"]) - set(offered), set())

    def test_dialogue(self):
        commands, answers = zip(*read_interface("gtp.json")["dialogue"])
        arguments = "gtp --rules japanese --level 10 --visits 1 --threads 1 --seed 1"
        output = self.output(arguments, "\n".join([*commands, ""]))
        self.assertEqual(output.split("\n\n"), [*answers, ""])


tap.main()
