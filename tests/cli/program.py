"""Runs the real queenstone-cli."""

import os
import subprocess
import unittest

CLI = os.environ["QS_CLI"]

# No network that happens to be installed takes the place of the built-in one.
os.environ["XDG_DATA_HOME"] = os.environ["XDG_DATA_DIRS"] = os.devnull


def run(words, *more, **options):
    options.setdefault("stdout", subprocess.PIPE)
    return subprocess.run(
        [CLI, *words.split(), *more], stderr=subprocess.PIPE, text=True, **options
    )


class Case(unittest.TestCase):
    def output(self, *words, **options):
        result = run(*words, **options)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return result.stdout.splitlines()

    def assert_refused(self, cause, *words):
        result = run(*words)
        self.assertEqual((result.returncode, result.stdout), (2, ""))
        self.assertIn(cause, result.stderr)
