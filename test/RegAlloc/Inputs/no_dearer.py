"""Fails unless the first run's --stats cost at most 1% more than the second's."""

import json
import sys
from pathlib import Path

ours, theirs = (
    sum(json.loads(Path(file).read_text())[k] for k in ("instructions", "loads", "stores"))
    for file in sys.argv[1:]
)
assert ours <= 1.01 * theirs, (ours, theirs)
