"""build-aux/count-tests.py: the total on the last line must never flatter."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from program import ROOT

CHECK_PASSES = "Running suite(s): a\n100%: Checks: 7, Failures: 0, Errors: 0\n"


def count(*steps):
    words = [word for step in steps for word in ("--step", step)]
    result = subprocess.run([sys.executable, ROOT / "build-aux" / "count-tests.py", *words],
                            capture_output=True, text=True)
    total = result.stdout.splitlines()[-1]
    assert (result.returncode == 0) == total.endswith(" 0 failed")
    return total


@pytest.mark.parametrize("result, output, total", [
    ("OK", CHECK_PASSES, "7 passed, 0 failed"),
    ("FAIL", "57%: Checks: 7, Failures: 2, Errors: 1\n", "4 passed, 3 failed"),
    ("FAIL", CHECK_PASSES, "7 passed, 1 failed"),
    ("OK", "....\n4 passed, 1 warning in 0.12s\n", "4 passed, 0 failed"),
    ("FAIL", "== 2 failed, 9 passed, 1 skipped, 1 error in 61.00s (0:01:01) ==\n",
     "9 passed, 3 failed"),
    ("OK", "", "1 passed, 0 failed"),
    ("TIMEOUT", "...", "0 passed, 1 failed"),
])
def test_programs(result, output, total):
    Path("log").write_text(json.dumps({"name": "a", "result": result, "stdout": output}) + "\n")
    assert count(f"tests:{int(result != 'OK')}:log") == total


def test_steps_that_ran_no_tests():
    assert count("format:0", "tidy:123", "sanitizers:1:absent", "tests:0:absent") == \
        "0 passed, 3 failed"
