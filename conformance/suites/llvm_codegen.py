"""LLVM's own tests of every CPU target, under colouring

Each .ll file is compiled as its first llc command says, but with the colouring
allocator, the checker and the machine verifier on. What the file expects of the
output does not matter. Basic is tried only on a file that fails, which is excused if
it fails there in the same way. Tiles of AMX need the default allocator, Greedy.
"""

import functools
import re
from collections.abc import Iterator
from pathlib import Path

from conformance.case import Case, Skip
from conformance.toolchain import COMPILE_TIMEOUT, Toolchain
from utils.harness.codegen_tests import CodeGenTest, codegen_tests
from utils.harness.process import LLVM_MAJOR, HarnessError, run

# The first complaint, or else the pass that crashed or that the verifier blames.
_SYMPTOM = re.compile(
    r"(?:error|ERROR): .*|# (?:After|Before) .*|Running pass '(?!Function Pass).*"
)
# Addresses differ between runs, and only colouring says where it ran out of registers.
_INCIDENTAL = re.compile(r"0x\w+|\S+ in function .*\): ")
_AMX_REFUSAL = "does not configure AMX tiles"


def _symptom(failure: HarnessError) -> str:
    found = _SYMPTOM.search(str(failure))
    return _INCIDENTAL.sub("", found[0]) if found else ""


def _compile(toolchain: Toolchain, test: CodeGenTest, folder: Path) -> None:
    plugin = toolchain.prefix / "lib" / "libLLVMRegAllocColoring.so"
    module, flags = test.prepare()
    flags += ["-o", "/dev/null"]

    def failure_of(*options: str) -> HarnessError | None:
        command = [f"llc-{LLVM_MAJOR}", f"-load={plugin}", *flags, *options]
        try:
            run(command, stdin=module, cwd=folder, timeout=COMPILE_TIMEOUT)
        except HarnessError as failure:
            return failure
        return None

    def shared_failure(*options: str) -> HarnessError | None:
        """Raises any failure of colouring that the reference does not have too."""
        ours = failure_of("-regalloc=coloring", "-coloring-verify", *options)
        reference, named = "Basic", ["-regalloc=basic"]
        if _AMX_REFUSAL in str(ours):
            reference, named = "Greedy", []
            ours = failure_of("-coloring-as-default", "-coloring-verify", *options)
        if not ours:
            return None
        theirs = failure_of(*named, *options)
        if not theirs or _symptom(theirs) != _symptom(ours):
            raise ours
        return type(ours)(f"as under {reference}: {_symptom(ours)}\n{ours}")

    if failure := shared_failure("-verify-machineinstrs"):
        # The verifier stops at the first function that it dislikes.
        if _symptom(failure).startswith("#"):
            shared_failure()
        raise Skip("it fails under the reference too", failure)


def cases(toolchain: Toolchain) -> Iterator[Case]:
    for test in codegen_tests():
        compile_it = functools.partial(_compile, toolchain, test)
        yield Case(f"{test.folder}/{test.name}", compile_it)
