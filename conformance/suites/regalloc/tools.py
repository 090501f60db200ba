"""Compiles a module of generated functions, and runs it against the reference."""

import functools
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from conformance.case import Failure
from conformance.suites.regalloc import modules
from conformance.suites.regalloc.generator import Function
from conformance.suites.regalloc.reference import INITIAL_MEMORY
from conformance.suites.regalloc.target import Target
from conformance.toolchain import COMPILE_TIMEOUT, Toolchain
from utils.harness import cache
from utils.harness.process import LLVM_MAJOR, Command, install_packages, run

PLUGIN_VARIABLE = "R0_COLORING_PLUGIN"
UNALLOCATED = "-stop-before=regalloc-coloring"
UNFRAMED = "-stop-before=prologepilog"
# A module runs for a few milliseconds, unless it is miscompiled.
RUN_TIMEOUT = 60


@dataclass(frozen=True)
class Tools:
    toolchain: Toolchain
    target: Target

    @property
    def is_r0(self) -> bool:
        return self.target.triple.startswith("r0-")

    def llc(self) -> Command:
        built = self.toolchain.prefix / "lib" / "libLLVMRegAllocColoring.so"
        # The backend takes whichever allocator is already loaded.
        plugins = [Path(os.environ.get(PLUGIN_VARIABLE) or built).resolve()]
        plugins += self.toolchain.plugins * self.is_r0
        return [
            f"llc-{LLVM_MAJOR}",
            *(f"-load={plugin}" for plugin in plugins),
            f"-mtriple={self.target.triple}",
            "-disable-symbolication",  # which makes a crash take seconds
            "-relocation-model=static",
            *self.target.flags,
        ]

    def command(self, module: Path, *flags: str) -> Command:
        """It writes the object beside the module."""
        output = module.with_suffix(".o")
        if self.target.stop_before and not {UNALLOCATED, UNFRAMED} & {*flags}:
            flags = (*flags, f"-stop-before={self.target.stop_before}")
        return [*self.llc(), *flags, "-filetype=obj", module, "-o", output]

    @functools.cache
    def _harness(self) -> Path:
        if self.target.runtime and self.target.runtime.emulator:
            install_packages("qemu-user")
        text = modules.harness(self.target)

        def make(folder: Path) -> None:
            module = folder / "harness.ll"
            module.write_text(text)
            run(self.command(module, "-regalloc=greedy"), timeout=COMPILE_TIMEOUT)

        key: list[cache.Ingredient] = [text, LLVM_MAJOR, self.target.triple]
        key += self.target.flags
        key += self.toolchain.plugins * self.is_r0
        return cache.entry(f"regalloc-{self.target.name}", key, make) / "harness.o"

    def _link(self, code: Path) -> Command:
        """Returns the command that runs the program."""
        assert self.target.runtime
        objects, program = [code, self._harness()], code.with_suffix(".elf")
        if self.is_r0:
            return [self.toolchain.tool("r0-sim"), self.toolchain.link(objects)]
        linker: Command = [f"ld.lld-{LLVM_MAJOR}", "--threads=1"]
        if self.target.runtime.throws:
            linker = [f"clang++-{LLVM_MAJOR}", "-no-pie", "-fuse-ld=lld"]
        run([*linker, *objects, "-o", program])
        return [*self.target.runtime.emulator, program]

    def check_run(self, module: Path, functions: Sequence[Function]) -> None:
        """Runs the module's object, and fails unless each function is right."""
        command = self._link(module.with_suffix(".o"))
        output = run(command, cwd=module.parent, timeout=RUN_TIMEOUT)
        size = len(INITIAL_MEMORY)
        for index, function in enumerate(functions):
            memory = output[slice(index * size, (index + 1) * size)]
            offset = function.run().first_difference(memory)
            if offset is not None:
                raise Failure(f"{function.name} leaves a wrong byte at offset {offset}")
