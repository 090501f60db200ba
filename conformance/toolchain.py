"""The toolchain under test."""

import functools
import shlex
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from utils.harness import machines
from utils.harness.process import LLVM_MAJOR, Command, run

ALLOCATORS = ("coloring", "greedy", "basic", "pbqp", "fast")
COLORING = "-regalloc=coloring"

# The checks that are on in every suite.
VERIFIERS = ("-verify-machineinstrs", "-coloring-verify")

# Only a compiler that hangs takes this many seconds, however busy the machine.
COMPILE_TIMEOUT = 1800


def mllvm(*flags: str) -> list[str]:
    """The backend's flags, as clang takes them."""
    return [word for flag in flags for word in ("-mllvm", flag)]


# Interprocedural allocation, which sees the more callees with LTO.
_IPRA = {
    f"ipra-{name}": ["-O2", *mllvm(f"-regalloc={name}", "-enable-ipra")]
    for name in ("coloring", "greedy")
}
IPRA_CONFIGURATIONS = _IPRA | {f"{name}-lto": [*_IPRA[name], "-flto"] for name in _IPRA}


@dataclass(frozen=True)
class Toolchain:
    prefix: Path  # a build folder or an installation
    driver_flags: tuple[str, ...] = ()

    @functools.cache
    def for_machine(self, description: str) -> "Toolchain":
        folder = machines.configure(self.prefix, description)
        return Toolchain(self.prefix, (f"--config={folder / 'machine.cfg'}",))

    def tool(self, name: str) -> Path:
        return self.prefix / "bin" / name

    @property
    def plugins(self) -> list[Path]:
        """The backend, unless it is built into the tools."""
        return [*self.prefix.glob("lib/libLLVMR0.so")]

    def clang(self) -> Command:
        driver = self.tool("r0-unknown-elf-clang")
        checks = ["-fno-crash-diagnostics", *mllvm(*VERIFIERS)]
        return [driver, *self.driver_flags, *checks]

    def llc(self) -> Command:
        """The stock llc with the plugin, or the in-tree route's own."""
        llc = f"llc-{LLVM_MAJOR}" if self.plugins else str(self.tool("r0-llc"))
        loads = [f"-load={plugin}" for plugin in self.plugins]
        return [llc, *loads, "-mtriple=r0-unknown-elf", *VERIFIERS]

    def compile(self, source: Path, flags: Command, folder: Path) -> Path:
        """Returns the object, which it writes in `folder`."""
        output = folder / f"{source.stem}.o"
        command = [*self.clang(), *flags, "-c", source, "-o", output]
        run(command, timeout=COMPILE_TIMEOUT)
        return output

    @functools.cache
    def _link_line(self, *flags: str) -> tuple[list[str], list[str]]:
        """What the driver puts before the objects, and after them."""
        command = [*self.clang(), *flags, "-###", "-Wl,OBJECTS"]
        printed = subprocess.run(command, capture_output=True, text=True).stderr
        before, _, after = printed.splitlines()[-1].partition('"OBJECTS"')
        return shlex.split(before), shlex.split(after)

    def link(self, objects: Sequence[Path], flags: Sequence[str] = ()) -> Path:
        """Returns the program, which it writes beside the first object.

        This runs the driver's link line without the driver, whose start would be a
        quarter of the cost of a small test. With LTO, `flags` must be those that
        compiled the objects.
        """
        before, after = self._link_line(*flags)
        program = objects[0].with_suffix(".elf")
        inputs = map(str, objects)
        command = [*before, *inputs, *after, "--threads=1", "-o", str(program)]
        run(command, timeout=COMPILE_TIMEOUT)
        return program

    def simulate(self, program: Path, cycles: int, *options: str) -> bytes:
        """The output of a program that must exit with 0, within `cycles`."""
        flags = [f"--max-cycles={cycles}", *options]
        return run([self.tool("r0-sim"), *flags, program], cwd=program.parent)
