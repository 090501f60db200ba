"""Runs the chosen sections, prints their tables and writes their files."""

import importlib
import json
import pkgutil
import sys
from pathlib import Path

from bench import options, sections
from bench.report import Report
from utils.harness.process import HarnessError


def _write(file: Path, text: str) -> None:
    file.parent.mkdir(exist_ok=True)
    partial = file.with_name(file.name + ".partial")
    partial.write_text(text)
    partial.replace(file)


def main() -> None:
    modules = {
        found.name: importlib.import_module(f"{sections.__name__}.{found.name}")
        for found in pkgutil.iter_modules(sections.__path__)
    }
    chosen = options.parse(
        {name: str(module.__doc__).splitlines()[0] for name, module in modules.items()}
    )
    chosen.output.mkdir(parents=True, exist_ok=True)
    for name in chosen.sections:
        report: Report = modules[name].measure(chosen)
        if not report.tables:
            print(f"r0: {name} applies to none of the chosen targets", file=sys.stderr)
            continue
        for table in report.tables:
            print(table, end="\n\n", flush=True)
        files = {f"{name}.json": json.dumps(report.data, indent=2) + "\n"}
        for file, text in {**files, **report.files}.items():
            _write(chosen.output / file, text)
    print(f"r0: the results are in {chosen.output}", file=sys.stderr)


if __name__ == "__main__":
    try:
        main()
    except (HarnessError, OSError) as error:
        sys.exit(f"r0: error: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
