"""What the stub's tests share. They run in the folder that holds the programs."""

import signal
import subprocess
import unittest
from pathlib import Path

from utils.harness.remote import Remote, read_symbols

SSP, SP, RA, PC, TP = 29, 30, 31, 32, 41
STOPPED = "T05thread:1;"


class Session(unittest.TestCase):
    program = "program"

    @classmethod
    def setUpClass(cls):
        cls.at = read_symbols(Path(cls.program))

    def launch(self, *words, **options):
        # Only a stub that hangs takes this long.
        signal.alarm(120)
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        self.simulator = subprocess.Popen(["r0-sim", *words], **pipes, **options)
        self.addCleanup(self.simulator.__exit__, None, None, None)
        self.addCleanup(self.simulator.kill)

    def start(self, *arguments, options=()):
        self.launch("--gdb=-", *options, self.program, *arguments)
        self.stub = Remote.over_pipes(self.simulator)

    def expect(self, packet, reply):
        self.assertEqual(self.stub.ask(packet), reply, packet[:80])

    def run_to(self, name):
        """Returns the stop's reply, and leaves no breakpoint."""
        self.expect(f"Z0,{self.at[name]:x},4", "OK")
        reply = self.stub.ask("c")
        self.assertEqual(self.stub.register(PC), self.at[name])
        self.expect(f"z0,{self.at[name]:x},4", "OK")
        return reply

    def expect_end(self, status, message=""):
        self.assertEqual(self.simulator.wait(), status)
        self.assertIn(message, self.simulator.stderr.read().decode())
