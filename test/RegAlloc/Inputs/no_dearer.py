"""Fails unless the first run's --stats cost at most 1% more than the second's."""

import json
import sys
from pathlib import Path

runs = (json.loads(Path(file).read_text()) for file in sys.argv[1:])
ours, theirs = (run["instructions"] + run["loads"] + run["stores"] for run in runs)
assert ours <= 1.01 * theirs, (ours, theirs)
