"""Judges the colouring allocator on a batch of functions.

A batch goes through as one module. Only if that fails is it halved, down to one
function, and only then are LLVM's own allocators asked what they make of it.
"""

import shlex
import subprocess
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from conformance.case import Failure
from conformance.suites.regalloc import modules
from conformance.suites.regalloc.generator import Function
from conformance.suites.regalloc.tools import UNALLOCATED, UNFRAMED, Tools
from conformance.toolchain import COLORING
from utils.harness.process import LLVM_MAJOR, Crash, HarnessError, run

CHECKER = "-coloring-verify"
VERIFIER = "-verify-machineinstrs"
REFERENCES = ("-regalloc=greedy", "-regalloc=basic")
# A function takes milliseconds, but an allocator can loop for ever. These are seconds
# of the processor's time, so that a busy machine changes no verdict.
REFERENCE_SECONDS = 2
COLORING_SECONDS = 10
MEMORY_BYTES = 2**30
# What LLVM 22's later passes make of some right allocations, under any allocator.
LATER_FAULTS = (
    # The tail call's class allows r10, but not that of the jump it is expanded to.
    "$r10 is not a GR64_TC register",
    # x86 cannot reach its frame while it sets up a call that clobbers rbp.
    "Interference usage of base pointer/frame pointer",
    # AArch64 on Windows guesses whether the frame needs a slot for the scavenger.
    "Cannot scavenge register without an emergency spill slot",
) * (int(LLVM_MAJOR) >= 22)


def _compile(tools: Tools, module: Path, *flags: str) -> HarnessError | None:
    """Returns what went wrong, if anything did."""
    seconds = COLORING_SECONDS if COLORING in flags else REFERENCE_SECONDS
    try:
        limits = f"--cpu={seconds}", f"--data={MEMORY_BYTES}"
        run(["prlimit", *limits, *tools.command(module, *flags)])
    except HarnessError as error:
        return error
    return None


def _allocate(tools: Tools, module: Path, *flags: str) -> HarnessError | None:
    """Stops short of the assembler, which has checks of its own to make."""
    return _compile(tools, module, *flags, "-stop-before=funclet-layout")


def _complaints(tools: Tools, module: Path) -> str:
    command = tools.command(module, COLORING, CHECKER, VERIFIER)
    return subprocess.run(command, capture_output=True, text=True).stderr


def _fails_later(tools: Tools, module: Path) -> bool:
    """Whether both checks accept the allocation, and a known fault then strikes."""
    checks = COLORING, CHECKER, VERIFIER
    if not LATER_FAULTS or _compile(tools, module, *checks, UNFRAMED):
        return False
    said = _complaints(tools, module)
    return any(fault in said for fault in LATER_FAULTS)


def _verifier_failure(tools: Tools, module: Path) -> Failure:
    command = tools.command(module, COLORING, CHECKER, VERIFIER)
    said = _complaints(tools, module)
    # The complaint comes after a listing of the function.
    complaint = said[said.find("*** Bad machine code"):].splitlines()[:6]
    heading = f"the machine verifier fails in: {shlex.join(map(str, command))}"
    return Failure("\n".join([heading, *complaint]))


def _excuse(tools: Tools, module: Path) -> str:
    """Why a function that does not compile cleanly is no fault. Raises if it is."""
    error = _compile(tools, module, COLORING, CHECKER)
    if error and not _allocate(tools, module, COLORING):
        raise error
    if not error and _compile(tools, module, COLORING, VERIFIER, UNALLOCATED):
        return "unverified"
    refusals = []
    for reference in REFERENCES:
        refusal = _allocate(tools, module, reference)
        if refusal:
            refusals.append(refusal)
        elif error:
            raise Failure(f"{error}\n{reference} allocates it")
        elif _allocate(tools, module, reference, VERIFIER):
            return "unverified"
        else:
            break
    if not error:
        raise _verifier_failure(tools, module)
    if isinstance(error, Crash) and not any(isinstance(r, Crash) for r in refusals):
        raise error
    return "refused"


def _judge_one(tools: Tools, function: Function, module: Path) -> Counter[str]:
    counts: Counter[str] = Counter()
    if _compile(tools, module, COLORING, CHECKER, VERIFIER):
        if _fails_later(tools, module):
            return Counter(allocated=1, later=1)
        excuse = _excuse(tools, module)
        counts[excuse] = 1
        if excuse == "refused":
            return counts
        run(tools.command(module, COLORING, CHECKER))
    counts["allocated"] = 1
    if tools.target.runtime:
        try:
            tools.check_run(module, [function])
        except (Failure, HarnessError) as error:
            command = shlex.join(map(str, tools.command(module, COLORING, CHECKER)))
            raise Failure(f"wrong code from: {command}\n{error}") from error
        counts["run"] = 1
    return counts


def _passes(tools: Tools, functions: Sequence[Function], module: Path) -> bool:
    if _compile(tools, module, COLORING, CHECKER, VERIFIER):
        return False
    try:
        if tools.target.runtime:
            tools.check_run(module, functions)
    except (Failure, HarnessError):
        return False
    return True


def judge(tools: Tools, functions: Sequence[Function], folder: Path) -> Counter[str]:
    """Counts how the functions fared, or fails and leaves one in `folder`."""
    module = folder / "module.ll"
    module.write_text(modules.under_test(tools.target, functions))
    if len(functions) == 1:
        return _judge_one(tools, functions[0], module)
    if _passes(tools, functions, module):
        count = len(functions)
        return Counter(allocated=count, run=count if tools.target.runtime else 0)

    half = len(functions) // 2
    counts = judge(tools, functions[:half], folder)
    counts.update(judge(tools, functions[half:], folder))
    if counts["allocated"] - counts["unverified"] - counts["later"] == len(functions):
        module.write_text(modules.under_test(tools.target, functions))
        command = tools.command(module, COLORING, CHECKER, VERIFIER)
        shown = shlex.join(map(str, command))
        raise Failure(f"its functions are right apart, but not together: {shown}")
    return counts
