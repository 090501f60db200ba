"""The thread library's threads, whose layout the stub must agree with."""

import unittest

from session import PC, SP, TP, Session


class Threads(Session):
    program = "threads"

    def list_threads(self):
        first = self.stub.ask("qfThreadInfo")
        self.expect("qsThreadInfo", "l")
        return [int(each, 16) for each in first[1:].split(",")]

    def stop_in_first_worker(self, *options):
        self.start(options=options)
        self.assertEqual(self.list_threads(), [1])
        reply = self.run_to("arrive")
        workers = [self.stub.word(self.at["workers"] + 4 * each) for each in (0, 1)]
        self.assertEqual(reply, f"T05thread:{workers[0]:x};")
        self.assertEqual(self.list_threads(), [1, *workers])
        return workers

    def test_registers(self):
        first, second = self.stop_in_first_worker()
        for thread, own in (1, 7), (first, 10), (second, 20):
            self.expect(f"Hg{thread:x}", "OK")
            self.assertEqual(self.stub.word(self.stub.register(TP)), own)
        self.expect(f"qThreadExtraInfo,{second:x}", b"switched out".hex())
        self.expect("p1", "xxxxxxxx")
        self.expect("P20=00000000", "E01")
        self.expect(f"P10={self.stub.ask('p10')}", "OK")
        self.expect("c", "W02")

    def test_stepping_one_that_is_switched_out(self):
        _, second = self.stop_in_first_worker()
        self.expect(f"Hg{second:x}", "OK")
        pc, sp = self.stub.register(PC), self.stub.register(SP)
        self.expect(f"vCont;s:{second:x};c", f"T05thread:{second:x};")
        self.assertEqual((self.stub.register(PC), self.stub.register(SP)), (pc + 4, sp))
        self.assertEqual(self.stub.word(self.at["finished"]), 1)
        self.expect("qThreadExtraInfo,1", b"switched out".hex())

    def test_only_a_resumed_thread_stops(self):
        first, _ = self.stop_in_first_worker()
        self.expect("s", f"T05thread:{first:x};")
        self.expect(f"Z0,{self.at['arrive']:x},4", "OK")
        self.expect(f"vCont;c:{first:x}", "W02")

    def test_spoilt_list(self):
        first, second = self.stop_in_first_worker()
        above = 116
        self.expect(f"M{first + above:x},4:{first.to_bytes(4, 'little').hex()}", "OK")
        self.assertIn(first, self.list_threads())
        self.expect(f"M{self.at['__r0_threads']:x},4:04000000", "OK")
        self.assertEqual(self.list_threads(), [first])


class Board(Threads):
    """Its RAM, and so the list, is garbage at first."""

    program = "threads-board"

    def start(self, options=()):
        super().start(options=["--board", *options])


unittest.main()
