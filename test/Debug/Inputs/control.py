"""Registers, memory, breakpoints, steps, watchpoints and traps."""

import json
import subprocess
import unittest
from xml.etree import ElementTree

from session import PC, RA, SP, SSP, STOPPED, Session


class State(Session):
    def test_description(self):
        self.start()
        text, reply = "", "m"
        while reply[0] == "m":
            reply = self.stub.ask(f"qXfer:features:read:target.xml:{len(text):x},100")
            text += reply[1:]
        registers = ElementTree.fromstring(text).iter("reg")
        names = {int(each.get("regnum")): each.get("name") for each in registers}
        wanted = {0: "r0", 27: "r27", SSP: "ssp", SP: "sp", RA: "ra", PC: "pc"}
        self.assertLessEqual(wanted.items(), names.items())
        self.assertEqual(len(self.stub.ask("g")), 8 * len(names))

    def test_registers(self):
        self.start()
        self.assertEqual(self.stub.register(PC), self.at["_start"])
        self.run_to("add")
        self.assertEqual((self.stub.register(1), self.stub.register(2)), (0, 1))
        self.expect("P0=01000000", "OK")
        self.expect("p0", "00000000")
        before = self.stub.ask("g")
        self.expect("P1=64000000", "OK")
        self.assertEqual(self.stub.register(1), 100)
        self.expect(f"G{before[:16]}0a000000{before[24:]}", "OK")
        self.expect("c", "W0f")

    def test_memory(self):
        self.start()
        source = self.at["source"]
        self.expect(f"m{source + 3:x},5", "0002000000")
        self.expect(f"X{source:x},3:}}\x03}}\x04a", "OK")
        self.expect(f"m{source:x},3", b"#$a".hex())
        # The stack ends here, and reading a device could change it.
        self.expect("mdffffffe,8", "0000")
        for packet in "m0,4", "mefff0008,4", "M0,1:00", "Mdfffffff,2:0000":
            self.expect(packet, "E01")

    def test_patching_code_that_has_run(self):
        self.start()
        self.run_to("add")
        self.expect("s", STOPPED)
        self.run_to("add")
        self.expect(f"M{self.at['add']:x},4:00001f1c", "OK")
        self.assertEqual(self.stub.monitor("disassemble 0,1c1f0000"), "ret\n")
        self.expect("c", "W01")

    def test_sregs(self):
        self.start("copy")
        self.run_to("issued")
        view = self.stub.monitor("sregs")
        self.assertIn("SReg 0 (register) at 0xf0000000: pending 1, value 0", view)
        to, source = self.at["copied"], self.at["source"]
        self.assertIn(f"copy({to:#010x}, {source:#010x}, 16)", view)
        self.assertEqual(self.stub.word(0xF0000000), 1)
        self.run_to("add")
        self.assertIn("requests in flight: 0", self.stub.monitor("sregs"))


class Running(Session):
    def test_breakpoint_left_in_place(self):
        self.start()
        self.expect(f"Z0,{self.at['add']:x},4", "OK")
        for second_argument in 1, 2, 3:
            self.expect("c", STOPPED)
            self.assertEqual(self.stub.register(2), second_argument)
        self.expect("c", "W06")

    def test_step_goes_over_handlers(self):
        self.start("interrupts", options=["--interrupt-every=1"])
        self.run_to("add")
        ticks = self.stub.word(self.at["ticks"])
        for count in 1, 2, 3:
            self.expect("s", STOPPED)
            self.assertEqual(self.stub.register(PC), self.at["add"] + 4 * count)
        self.assertEqual(self.stub.word(self.at["ticks"]), ticks + 2)
        self.expect(f"Z0,{self.at['tick']:x},4", "OK")
        self.expect("s", STOPPED)
        self.assertEqual(self.stub.register(PC), self.at["tick"])

    def test_no_count_changes(self):
        for argument in "interrupts", "copy":
            options = ["--interrupt-every=7", "--stats=counts.json"]
            plain_run = ["r0-sim", *options, "program", argument]
            subprocess.run(plain_run, capture_output=True)
            with open("counts.json") as counts:
                plain = json.load(counts)
            self.start(argument, options=options)
            self.expect(f"Z4,{self.at['counter']:x},4", "OK")
            while self.stub.ask("s")[0] == "T":
                pass
            self.simulator.wait()
            with open("counts.json") as counts:
                self.assertEqual(json.load(counts), plain)

    def test_watchpoints(self):
        counter = self.at["counter"]
        for kind, name, values in (
            (2, "watch", [1, 3, 6]),
            (3, "rwatch", [0, 1, 3]),
            (4, "awatch", [0, 1, 1]),
        ):
            self.start()
            self.expect(f"Z{kind},{counter:x},4", "OK")
            for value in values:
                self.expect("c", f"{STOPPED}{name}:{counter:x};")
                self.assertEqual(self.stub.word(counter), value)
            self.expect(f"z{kind},{counter:x},4", "OK")
            self.expect("c", "W06")

    def test_watching_an_engine(self):
        self.start("copy")
        last = self.at["copied"] + 12
        self.expect(f"Z2,{last:x},4", "OK")
        self.expect("c", f"{STOPPED}watch:{last:x};")
        self.assertEqual(self.stub.word(last), 4)
        # The reply takes about 100 cycles, and the loop takes thousands.
        self.assertIn(self.stub.word(self.at["counter"]), range(1, 50))


class Traps(Session):
    def test_signal_ends_the_program(self):
        self.start("divide")
        for _ in range(2):
            self.expect("c", "T08thread:1;")
        self.assertEqual(self.stub.monitor("trap"), "division by zero\n")
        self.expect("C08", "X08")
        self.expect_end(134, "r0-sim: trap: division by zero")

    def test_repair(self):
        self.start("null")
        self.expect("c", "T0bthread:1;")
        word = self.stub.word(self.stub.register(PC))
        address = (self.at["source"] + 8).to_bytes(4, "little")
        self.expect(f"P{word >> 16 & 31:x}={address.hex()}", "OK")
        self.expect("C0b", "W03")

    def test_debug_trap(self):
        self.start("break")
        self.expect("c", STOPPED)
        self.expect("c", "W09")

    def test_max_cycles(self):
        self.start("loop", options=["--max-cycles=10000"])
        self.expect("c", "T18thread:1;")
        self.expect("C18", "X18")
        self.expect_end(124)


unittest.main()
