"""Runs the calling script's unittest cases and reports them in TAP, as Meson expects."""

import sys
import unittest


class TapResult(unittest.TestResult):
    def startTest(self, test):
        super().startTest(test)
        self.n_earlier_problems = len(self.errors), len(self.failures)

    def stopTest(self, test):
        n_errors, n_failures = self.n_earlier_problems
        problems = self.errors[n_errors:] + self.failures[n_failures:]
        for case, trace in problems:
            print(case, trace, sep="\n", file=sys.stderr)
        name = test.id().removeprefix("__main__.")
        skips = [f"# SKIP {reason}" for case, reason in self.skipped if case is test]
        print("not ok" if problems else "ok", self.testsRun, name, *skips, flush=True)


def main():
    """Arguments, if there are any, choose the tests whose names contain them."""
    loader = unittest.TestLoader()
    loader.testNamePatterns = [f"*{word}*" for word in sys.argv[1:]] or None
    tests = loader.loadTestsFromModule(sys.modules["__main__"])
    print(f"1..{tests.countTestCases()}")
    result = TapResult()
    tests.run(result)
    sys.exit(not result.wasSuccessful())
