"""Prints "N passed, N failed" for some steps, counting single tests rather than test programs.

A step that ran `meson test` is counted from its log. A program that prints Check's or pytest's
summary counts as the tests in that summary, and any other as one test. Whatever failed without
naming a failed test (a crash, a time-out, a build, a linter) counts as one failure.
"""

import argparse
import json
import re
import sys
from collections import Counter
from pathlib import Path

CHECK_SUMMARY = re.compile(r"^\d+%: Checks: (\d+), Failures: (\d+), Errors: (\d+)$", re.MULTILINE)
PYTEST_SUMMARY = re.compile(r"^=* ?(\d+ \w+(?:, \d+ \w+)*) in [\d.]+s", re.MULTILINE)
PYTEST_WORDS = {
    "passed": "passed",
    "failed": "failed",
    "error": "failed",
    "errors": "failed",
    "skipped": "skipped",
}


def read_summary(output: str) -> Counter[str]:
    """Returns the tests that a program's output tells of, which may be none."""
    counts: Counter[str] = Counter()
    if pytest_summaries := PYTEST_SUMMARY.findall(output):
        for number, word in re.findall(r"(\d+) (\w+)", pytest_summaries[-1]):
            if word in PYTEST_WORDS:
                counts[PYTEST_WORDS[word]] += int(number)
        return counts
    for checks, failures, errors in CHECK_SUMMARY.findall(output):
        failed = int(failures) + int(errors)
        counts.update(passed=int(checks) - failed, failed=failed)
    return counts


def count_program(result: str, output: str) -> Counter[str]:
    """Counts one entry of meson's log."""
    counts = read_summary(output)
    if result == "SKIP":
        return Counter(skipped=1)
    if result != "OK":
        counts["failed"] = max(counts["failed"], 1)
    elif counts.total() == 0:
        counts["passed"] = 1
    return counts


def count_step(step: str) -> Counter[str]:
    """Counts NAME:STATUS or NAME:STATUS:LOG, and names what failed."""
    name, status, *log = step.split(":", 2)
    counts: Counter[str] = Counter()
    if log and Path(log[0]).exists():
        for line in Path(log[0]).read_text(encoding="utf-8").splitlines():
            entry = json.loads(line)
            program = count_program(entry["result"], entry.get("stdout", ""))
            if program["failed"]:
                print(f"Failed in {name}: {entry['name']}")
            counts += program
    if (status != "0" and not counts["failed"]) or (log and not counts.total()):
        print(f"Failed: {name}")
        counts["failed"] += 1
    return counts


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--step", action="append", required=True, metavar="NAME:STATUS[:LOG]")
    total = sum(map(count_step, parser.parse_args().step), Counter[str]())
    if total["skipped"]:
        print(f"Skipped: {total['skipped']}")
    print(f"{total['passed']} passed, {total['failed']} failed")
    return 1 if total["failed"] else 0


if __name__ == "__main__":
    sys.exit(main())
