"""The Verilog core in lock-step: tests, programs, cycles, faults and synthesis"""

import functools
import json
import re
import shutil
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

from conformance.case import Case, Failure
from conformance.suites.core import bench
from conformance.suites.core.bench import CORE
from conformance.suites.core.faults import FAULTS
from conformance.toolchain import Toolchain
from utils.harness import cache
from utils.harness.catalog import PROGRAMS
from utils.harness.process import LLVM_MAJOR, ROOT, Command, install_packages, run

EXAMPLES = ROOT / "examples"
ECHO = EXAMPLES / "board" / "echo.c"
BOARD = ["--config=r0-board.cfg", "-O2", "-g"]
RANDOM_STREAMS = 120
CYCLE_TOLERANCE = 0.03


def _short_tests(toolchain: Toolchain) -> tuple[list[Path], list[Path]]:
    """The directed tests, and some random streams."""
    generator = toolchain.tool("r0-arch-tests")

    def make(folder: Path) -> None:
        run([generator, "-o", folder / "directed"])
        run([generator, "-o", folder / "random", "--random=0", "--count=20"])

    package = sorted(toolchain.prefix.glob("share/r0/arch_tests/**/*.*"))
    tools = [toolchain.tool(name) for name in ("r0-unknown-elf-clang", "r0-sim")]
    folder = cache.entry("core-tests", [*package, *tools, *toolchain.plugins], make)
    return sorted(folder.glob("directed/*.elf")), sorted(folder.glob("random/*.elf"))


def _run_directed(toolchain: Toolchain, _folder: Path) -> Counter[str]:
    core = bench.build(toolchain)
    return sum((core.run(test)[1] for test in _short_tests(toolchain)[0]), Counter())


def _run_random(seed: int, toolchain: Toolchain, folder: Path) -> Counter[str]:
    shape = [f"--random={seed}", "--length=20000", "--passes=50"]
    run([toolchain.tool("r0-arch-tests"), "-o", folder, *shape])
    return bench.build(toolchain).run(folder / f"random-{seed}.elf")[1]


def _run_example(
    source: Path,
    flags: Command,
    wanted: bytes,
    toolchain: Toolchain,
    folder: Path,
    typed: bytes = b"hello\n",
    options: Command = (),
) -> Counter[str]:
    program, stdin = folder / "program", folder / "typed"
    run([*toolchain.clang(), *BOARD, *flags, source, "-o", program])
    stdin.write_bytes(typed)
    output, counts = bench.build(toolchain).run(*options, program, stdin=stdin)
    if wanted not in output:
        raise Failure(f"expected {wanted!r} in {output!r}")
    return counts


def _run_loader(toolchain: Toolchain, folder: Path) -> Counter[str]:
    half, loaded = "-Wl,--defsym=__ram_size=8M", folder / "loaded"
    place = "-Wl,--defsym=__rom_start=0x20800000"
    run([*toolchain.clang(), *BOARD, half, place, ECHO, "-o", loaded])
    image = run([f"llvm-objcopy-{LLVM_MAJOR}", "-O", "binary", loaded, "-"])
    typed = b"%d\n%bhello\n" % (len(image), image)
    loader, whole = EXAMPLES / "board/loader.c", ["--ram=16M"]
    return _run_example(loader, [half], b"hello", toolchain, folder, typed, whole)


def _run_alarm(toolchain: Toolchain, folder: Path) -> Counter[str]:
    library, flags = folder / "alarm.so", ["-fPIC", f"-I{toolchain.prefix}/include"]
    run(["cc", "-shared", *flags, EXAMPLES / "board/alarm.c", "-o", library])
    options = [f"--device=0xE0000000:{library}", "--device-arg=8"]
    source = Path(__file__).with_name("alarms.c")
    return _run_example(source, [], b"3 alarms", toolchain, folder, options=options)


def _run_program(name: str, toolchain: Toolchain, folder: Path) -> Counter[str]:
    """Also compares the core's cycles with those that its description predicts."""
    program, image, stats = PROGRAMS[name], folder / name, folder / "stats.json"
    first = program.runs[0]
    (folder / "input").write_bytes(first.input())
    run([toolchain.tool("r0-machine"), CORE / "core.td", "-o", folder / "machine"])
    flags: Command = [
        f"--config={folder}/machine/machine.cfg",
        *BOARD,
        *program.flags(),
        f"--embed-dir={folder}",
        "-DARGUMENTS=" + ",".join(map(json.dumps, [name, *first.arguments])),
        "-Wl,--wrap=main,--wrap=_read,--wrap=isatty",
    ]
    wrapper = Path(__file__).with_name("input-in-rom.c")
    run([*toolchain.clang(), *flags, *program.sources(), wrapper, "-o", image])

    output, counts = bench.build(toolchain).run(image)
    if output != program.expected(first):
        raise Failure("the output differs from the host's")
    run([toolchain.tool("r0-sim"), "--board", f"--stats={stats}", image])
    counts["predicted"] = json.loads(stats.read_text())["cycles"]
    if abs(counts["predicted"] / counts["cycles"] - 1) > CYCLE_TOLERANCE:
        raise Failure(f"{counts['cycles']} cycles, but {counts['predicted']} predicted")
    return counts


def _find_fault(number: int, toolchain: Toolchain, _folder: Path) -> Counter[str]:
    """Counts the kinds of test that find it. With no fault, none may fail."""
    core = bench.build(toolchain, with_faults=True)
    words = [f"+fault={number}", "--patience=100000", "--max-cycles=5M"]

    def fails(test: Path) -> bool:
        # A failed check gives 1, and a difference 123. Nothing else is a find.
        status = core.attempt(*words, test).returncode
        return status in (1, 123) if number else status != 0

    directed, streams = (any(map(fails, tests)) for tests in _short_tests(toolchain))
    if (directed or streams) != bool(number):
        raise Failure("no test finds it" if number else "a test fails with no fault")
    return Counter({"by directed": int(directed), "by random": int(streams)})


def _lint(_toolchain: Toolchain, _folder: Path) -> None:
    install_packages("verilator")
    run(["verilator", "--lint-only", "-Wall", f"-I{CORE}", *sorted(CORE.glob("*.sv"))])


def _synthesise(_toolchain: Toolchain, folder: Path) -> Counter[str]:
    install_packages("yosys")
    shutil.copytree(CORE, folder, dirs_exist_ok=True)
    script = "read_verilog -sv *.sv; synth_ecp5 -nowidelut -top r0_core; check -assert"
    run(["yosys", "-q", "-p", f"{script}; tee -o size stat"], cwd=folder)
    cells = re.findall(r"(?m)^ +([A-Z]\w+) +(\d+)$", (folder / "size").read_text())
    return Counter({name.removeprefix("TRELLIS_"): int(count) for name, count in cells})


def cases(toolchain: Toolchain) -> Iterator[Case]:
    partial = functools.partial
    tests: dict[str, Callable[[Toolchain, Path], object]] = {
        "verilog/lint": _lint,
        "verilog/synthesis": _synthesise,
        "directed/all": _run_directed,
        **{f"random/{n}": partial(_run_random, n) for n in range(RANDOM_STREAMS)},
        "examples/echo": partial(_run_example, ECHO, [], b"hello"),
        "examples/loader": _run_loader,
        "examples/alarm": _run_alarm,
        "examples/threads": partial(
            _run_example, EXAMPLES / "threads.c", ["-pthread"], b"thread 3: 12288"
        ),
        "examples/double-buffer": partial(
            _run_example, EXAMPLES / "double-buffer.c", [], b"two buffers sum 19052544"
        ),
        **{f"{name}/cycles": partial(_run_program, name) for name in ("lua", "bzip2")},
        "faults/none": partial(_find_fault, 0),
    }
    for number, fault in enumerate(FAULTS, 1):
        tests[f"faults/{fault.name}"] = partial(_find_fault, number)
    for name, test in tests.items():
        yield Case(name, partial(test, toolchain))
