#!/usr/bin/python3
"""Usage: utils/split_compile_commands.py BUILD FOLDER

Writes FOLDER/compile_commands.json, with an entry for each source that BUILD compiles
as part of a larger file. clang-tidy and editors need those.
"""

import json
import re
import sys
from pathlib import Path

build, folder = map(Path, sys.argv[1:])
entries = []
for entry in json.loads((build / "compile_commands.json").read_text()):
    whole = entry["file"]
    parts = [whole]
    if "/Unity/" in whole:
        parts = re.findall(r'#include "(.*)"', Path(whole).read_text())
    for part in parts:
        command = entry["command"].replace(whole, part)
        entries.append(entry | {"file": part, "command": command})
folder.mkdir(exist_ok=True)
(folder / "compile_commands.json").write_text(json.dumps(entries, indent=1))
