"""Adds up the test cases that Meson last ran in the given build folders."""

import json
import re
import sys
from collections import Counter
from pathlib import Path


def tally(build_folder: Path) -> Counter[str]:
    counts: Counter[str] = Counter()
    log = build_folder / "meson-logs" / "testlog.json"
    for line in log.read_text(encoding="utf-8").splitlines():
        program = json.loads(line)
        cases = re.findall(r"^(?:not )?ok .*", program["stdout"], re.MULTILINE)
        n_failed = sum(case.startswith("not") for case in cases)
        n_skipped = sum("# SKIP" in case for case in cases)

        counts["passed"] += len(cases) - n_failed - n_skipped
        counts["skipped"] += n_skipped
        # A program that crashes or leaks has failed, even if no case of it says so.
        counts["failed"] += max(n_failed, program["result"] not in ("OK", "SKIP"))
    return counts


def main() -> None:
    total: Counter[str] = Counter()
    for folder in sys.argv[1:]:
        total += tally(Path(folder))
    skipped = f", {total['skipped']} skipped" if total["skipped"] else ""
    print(f"{total['passed']} passed, {total['failed']} failed{skipped}")


if __name__ == "__main__":
    main()
