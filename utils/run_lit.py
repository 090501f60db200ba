"""Runs lit, and ends with one line that counts the results.

Usage: python3 -m utils.run_lit LIT TESTS [LIT FLAGS]
"""

import json
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path


def main(lit: str, *arguments: str) -> int:
    with tempfile.TemporaryDirectory() as scratch:
        report = Path(scratch, "results.json")
        command = [sys.executable, lit, "-sv", "-o", str(report), *arguments]
        status = subprocess.call(command)
        if not report.exists():
            return status
        codes = Counter(t["code"] for t in json.loads(report.read_text())["tests"])
    passed = codes["PASS"] + codes["XFAIL"]
    failed = sum(codes[c] for c in ("FAIL", "XPASS", "UNRESOLVED", "TIMEOUT"))
    print(f"{passed} passed, {failed} failed")
    return status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
