"""The parts of the benchmark that could make a figure wrong without failing."""

import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from bench import chart, execute, large_functions
from bench.allocators import COLORING, GREEDY
from bench.assembly import instructions_by_function, static_counts
from bench.build import Build
from bench.llc import run_llc
from bench.report import HELD_OUT_MEAN, KERNEL_MEAN, MEAN, Table, means
from bench.sections import bound, time
from bench.targets import R0, R0_CLANG
from utils.harness import cache
from utils.harness.catalog import PROGRAMS
from utils.harness.process import HarnessError, run
from utils.harness.programs import Program

ASSEMBLY = """\
\t.type\tf,@function
f:
\t.cfi_startproc
\tstore\tr16, 0(sp)  # 4-byte Folded Spill
\tmov\tr16, r1
\tmov\tr1, 7
\tmov\tr2, r0
.LBB0_1:
\tload\tr16, 0(sp)  # 4-byte Folded Reload
\tret
\t.cfi_endproc
.Lfunc_end0:
"""


class Scratch(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def write(self, name, text):
        (self.folder / name).write_text(text)
        return self.folder / name


class Cache(Scratch):
    def test_a_file_is_known_by_its_contents(self):
        made = []
        for name, text in ("a", "one"), ("b", "one"), ("a", "other"):
            cache.entry("contents", [self.write(name, text)], made.append)
        self.assertEqual(len(made), 2)

    def test_a_failure_is_not_kept(self):
        with self.assertRaises(HarnessError):
            cache.entry("failure", [], lambda _: run(["false"]))
        folder = cache.entry("failure", [], lambda new: (new / "made").touch())
        self.assertTrue((folder / "made").exists())


class Counting(Scratch):
    def test_static_counts(self):
        source, built = self.write("f.s", ASSEMBLY), self.folder / "f.o"
        run([R0_CLANG, "-c", source, "-o", built])
        counts = static_counts(source, built)
        self.assertEqual((counts.spills, counts.copies, counts.code_bytes), (2, 1, 24))
        self.assertEqual(instructions_by_function(source), {"f": 6})

    def test_the_trace_finds_each_allocator(self):
        module = self.write("large.ll", large_functions.live_values(100))
        for allocator in GREEDY, COLORING:
            arguments = [f"-mtriple={R0.triple}", module]
            effort = run_llc(R0, allocator, arguments, self.folder)
            self.assertGreater(effort.allocator_seconds, 0)

    def build(self, body):
        source = self.write("main.c", f"#include <stdio.h>\nint main() {{ {body} }}")
        return Build(Program("test", "test", driver=str(source)), R0, COLORING)

    def test_a_run_is_counted(self):
        build = self.build("for (volatile int i = 0; i < 50000; ++i);")
        # Each trip loads twice and stores once.
        accesses = execute.count(build)["memory_accesses"]
        self.assertAlmostEqual(accesses, 150_000, delta=1000)

    def test_blocks_are_counted_exactly(self):
        build = self.build("for (volatile int i = 0; i < 50000; ++i);")
        blocks = bound.count_blocks(build)["main"].blocks
        self.assertEqual((blocks[0], max(blocks)), (1, 50000))

    def test_a_function_is_bounded(self):
        # The counter is saved once or reloaded on each turn: the bound must see it.
        build = self.build('for (int i = 0; i < 5000; ++i) fflush(stdout);')
        [found] = bound._export(build, ["main"])
        counts = bound.count_blocks(build)["main"].blocks
        self.assertGreaterEqual(bound.lower_bound(found, counts), 4)
        self.assertLessEqual(
            bound.lower_bound(found, counts), found.solution_cost(counts)
        )

    def test_wrong_output_is_refused(self):
        build = self.build('\n#ifdef __R0__\nputs("R0");\n#endif\n')
        with self.assertRaisesRegex(HarnessError, "differs from the host's"):
            execute.count(build)


class Reporting(unittest.TestCase):
    def test_held_out_programs_have_their_own_mean(self):
        found = means({PROGRAMS["lua"]: 2, PROGRAMS["yaml"]: 5, PROGRAMS["lz4"]: 8})
        self.assertAlmostEqual(found[MEAN], 4)
        self.assertAlmostEqual(found[HELD_OUT_MEAN], 5)

    def test_kernels_have_their_own_mean(self):
        found = means({PROGRAMS["lua"]: 5, PROGRAMS["aes"]: 2, PROGRAMS["des"]: 8})
        self.assertAlmostEqual(found[KERNEL_MEAN], 4)

    def test_an_interval_is_over_link_orders(self):
        # The programs differ greatly, and the orders by 1% either way.
        found = time.interval([[0.5 * 1.01, 0.5 / 1.01] * 5, [2 * 1.01, 2 / 1.01] * 5])
        self.assertEqual(str(found), "1.000 (0.993 to 1.008)")

    def test_names_stay_text(self):
        name = "<a|b&c>"
        self.assertIn(r"<a\|b&c>", str(Table("", [name, "x"], [])))
        picture = ElementTree.fromstring(chart.draw({"r0": {name: {MEAN: 0.975}}}))
        self.assertLessEqual({name, "-2.5%"}, set(picture.itertext()))


unittest.main()
