#!/usr/bin/python3
"""Rewrites the CHECK lines of codegen tests from what the compiler now emits.

Each function gets all of its instructions and labels, just before its `define`. It
follows each line of the form `RUN: %llc FLAGS < %s | FileCheck %s`, with any
--check-prefix. Read the diff: it pins what is, not what is right.
"""

import argparse
import re
import shlex
import subprocess
import sys
from pathlib import Path

LLC = Path(__file__).resolve().parents[1] / "build" / "bin" / "r0-llc"
RUN = re.compile(r"; RUN: %llc (.*)< %s \| FileCheck (.*)")
FUNCTION = re.compile(r"^([\w.$]+):\n(.*?)^\.Lfunc_end", re.M | re.S)
DEFINE = re.compile(r"define .*?@([\w.$]+)\(")


def emit(text: str, flags: str) -> dict[str, list[str]]:
    """Each function's lines, without directives."""
    command = [str(LLC), "-asm-verbose=false", *shlex.split(flags)]
    done = subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True)
    if done.returncode:
        raise ValueError("it does not compile")
    return {
        name: [" ".join(line.split()) for line in body.splitlines()]
        for name, body in FUNCTION.findall(done.stdout)
    }


def write_checks(prefix: str, name: str, body: list[str]) -> list[str]:
    checks, follows = [f"; {prefix}-LABEL: {{{{^}}}}{name}:"], True
    for line in body:
        is_directive = line.startswith(".") and not line.endswith(":")
        if line and not is_directive:
            checks.append(f"; {prefix}{'-NEXT' * follows}: {line}")
        follows = bool(line) and not is_directive
    return checks


def update(text: str) -> str:
    outputs: dict[str, dict[str, list[str]]] = {}
    for flags, options in RUN.findall(text):
        chosen = re.search(r"-check-prefix[= ](\S+)", options)
        prefix, functions = chosen[1] if chosen else "CHECK", emit(text, flags)
        if outputs.setdefault(prefix, functions) != functions:
            raise ValueError(f"two runs that differ share the prefix {prefix}")
    if not outputs:
        raise ValueError("it has no line `RUN: %llc FLAGS < %s | FileCheck %s`")

    old = re.compile(rf"\s*; *({'|'.join(map(re.escape, outputs))})(-[A-Z0-9-]+)?:")
    lines = []
    for line in text.splitlines():
        if defined := DEFINE.match(line):
            for prefix, functions in outputs.items():
                if defined[1] in functions:
                    lines += write_checks(prefix, defined[1], functions[defined[1]])
        if not old.match(line):
            lines.append(line)
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tests", nargs="+", type=Path, metavar="TEST.ll")
    for test in parser.parse_args().tests:
        try:
            updated = update(test.read_text(encoding="utf-8-sig"))
            test.write_text(updated, encoding="utf-8")
        except (OSError, ValueError) as error:
            sys.exit(f"update_checks: error: {test}: {error}")
