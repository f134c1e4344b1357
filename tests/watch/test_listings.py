"""Runs the programs that Watch shows, and compares each line that they take with Watch's steps."""

import contextlib
import io
import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import locales
import tap

CASES = [("queens", variant) for variant in ["", "given", "mistake", "given mistake"]]
CASES += [(str(example), "") for example in range(7)] + [("2", "mistake"), ("3", "mistake")]

LOG_LINE = """#include <stdio.h>
static void at(int line) { fprintf(stderr, "%d ", line); }
__attribute__((constructor)) static void buffer(void) { setvbuf(stderr, NULL, _IOFBF, 65536); }
"""


def output_of(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options)


def log_line(number, line):
    """The same line of C, which now says when it runs."""
    code, at = line.split("//")[0].strip(), f"at({number})"
    if re.match(r"(bool|void) \w+\(.*\{$", code):
        return f"{code} {at};"
    if code.startswith("if ("):
        return code.replace("if (", f"if ({at}, ", 1)
    if code.startswith("for ("):
        return code.replace("; ", f"; {at}, ", 1)
    if code.startswith("int "):
        return f"{at}; {code}"
    return f"{{ {at}; {code} }}" if code.endswith(";") else code


def log_lines(program):
    lines = program.splitlines()
    first = next(i for i, line in enumerate(lines) if re.match(r"bool \w+\(", line))
    last = lines.index("int main(void) {")
    logged = [log_line(i + 1, line) if first <= i < last else line for i, line in enumerate(lines)]
    return LOG_LINE + "\n".join(logged)


def run_python(program):
    lines = []

    def follow(frame, event, argument):
        if frame.f_code.co_filename != "listing":
            return None
        if event in ("call", "line") and not frame.f_code.co_name.startswith("<"):
            lines.append(str(frame.f_lineno))
        return follow

    code = compile(program, "listing", "exec")
    with contextlib.redirect_stdout(io.StringIO()) as output:
        sys.settrace(follow)
        exec(code, {})
        sys.settrace(None)
    return lines, output.getvalue()


class Listings(unittest.TestCase):
    def run_c(self, program, *flags):
        binary = Path(self.enterContext(tempfile.TemporaryDirectory()), "listing")
        output_of("cc", "-std=c11", *flags, "-o", binary, "-x", "c", "-", input=program)
        result = output_of(binary)
        return result.stderr.split(), result.stdout

    def assert_runs_as_watched(self, language, run):
        for case in CASES:
            with self.subTest(case):
                watched = output_of(os.environ["QS_PRINT_RUN"], *case, language).stdout
                program, lit_lines, outcome = watched.split("\f")
                lines, output = run(program)
                self.assertEqual(output, outcome)
                self.assertGreater(len(lines), 50)
                differences = (pair for pair in zip(lines, lit_lines.split()) if pair[0] != pair[1])
                self.assertIsNone(next(differences, None))
                self.assertEqual(len(lines), len(lit_lines.split()))

    def test_c_runs_as_watched(self):
        self.assert_runs_as_watched("c", lambda program: self.run_c(log_lines(program)))

    def test_python_runs_as_watched(self):
        self.assert_runs_as_watched("python", run_python)

    def test_commands_print_what_watch_shows(self):
        for game, subject in [("queens", "queens"), ("go", "0")]:
            for language in ["c", "python"]:
                printed = output_of(os.environ["QS_CLI"], game, "code", language).stdout
                watched = output_of(os.environ["QS_PRINT_RUN"], subject, "", language).stdout
                self.assertEqual(printed, watched.split("\f")[0])

    def test_only_comments_are_translated(self):
        chinese = {**os.environ, **locales.chinese(self)}
        for game, end in [("queens", "92\n"), ("go", "#.X.X.#\n#..X..#\n#.....#\n#######\n")]:
            c, python = (
                output_of(os.environ["QS_CLI"], game, "code", language, env=chinese).stdout
                for language in ["c", "python"]
            )
            self.assertFalse(c.isascii() or python.isascii())
            strict = self.run_c(c, "-Wall", "-Wextra", "-pedantic", "-Werror")
            for lines, output in [strict, run_python(python)]:
                self.assertTrue(output.endswith(end), output)

    def test_another_language_is_refused(self):
        command = [os.environ["QS_CLI"], "queens", "code", "rust"]
        result = subprocess.run(command, capture_output=True, text=True)
        self.assertEqual((result.returncode, result.stdout), (2, ""))
        self.assertIn("c or python", result.stderr)


tap.main()
