"""Turns a test's assembly into an executable, a raw image and a hex image."""

import re
import struct
import subprocess
from dataclasses import dataclass
from pathlib import Path

from . import Error
from .machine import Machine

PACKAGE = Path(__file__).parent
RAM_SIZE = 4096


def _run(*command: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, text=True
    )


def _check(*command: str | Path) -> None:
    done = _run(*command)
    if done.returncode:
        raise Error(f"{command[0]} failed:\n{done.stderr.rstrip()}")


@dataclass(frozen=True)
class Builder:
    folder: Path
    machine: Machine
    rom_start: int
    ram_start: int

    def build(self, name: str, body: str) -> None:
        stem = self._assemble(name, body)
        self._finish(stem, signature=0)

    def build_with_signature(self, name: str, body: str) -> None:
        """The test ends by comparing a checksum with the simulator's."""
        stem = self._assemble(name, body)
        program = self._link(stem, signature=0)
        done = _run("r0-sim", "--board", program)
        found = re.match(r"[0-9a-f]{8}\n", done.stdout)
        if not found or done.returncode > 1:
            raise Error(f"{program} failed on the simulator:\n{done.stderr.rstrip()}")
        self._finish(stem, int(found[0], 16))

    def _assemble(self, name: str, body: str) -> Path:
        self.folder.mkdir(parents=True, exist_ok=True)
        stem = self.folder.absolute() / name
        settings = {
            "RAM": self.ram_start,
            "HAS_DIVIDE": self.machine.has_divide,
            "HAS_MOVEM": self.machine.has_movem,
        }
        lines = [f"#define {key} {value:#x}" for key, value in settings.items()]
        lines += ["", (PACKAGE / "checks.inc").read_text(), body, "\tjump pass\n"]
        source = stem.with_suffix(".S")
        source.write_text("\n".join(lines))
        flags = ["-g", "-c", *self.machine.compiler_flags]
        _check("r0-unknown-elf-clang", *flags, source, "-o", stem.with_suffix(".o"))
        return stem

    def _link(self, stem: Path, signature: int, raw: bool = False) -> Path:
        script = stem.with_suffix(".ld")
        output = stem.with_suffix(".bin" if raw else ".elf")
        script.write_text(
            f"__rom_start = {self.rom_start}; __ram_start = {self.ram_start};\n"
            f"__ram_size = {RAM_SIZE}; signature = {signature};\n"
            "SECTIONS { .text __rom_start : { *(.text) } }\n"
        )
        form = ["--oformat=binary"] if raw else []
        _check("ld.lld", *form, "-T", script, stem.with_suffix(".o"), "-o", output)
        return output

    def _finish(self, stem: Path, signature: int) -> None:
        self._link(stem, signature)
        image = self._link(stem, signature, raw=True).read_bytes()
        words = (f"{word:08x}\n" for (word,) in struct.iter_unpack("<I", image))
        stem.with_suffix(".hex").write_text("".join(words))
        for suffix in ".o", ".ld":
            stem.with_suffix(suffix).unlink()
