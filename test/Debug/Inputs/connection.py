"""Framing, the three kinds of connection, and the ways in which one ends."""

import signal
import socket
import subprocess
import unittest
from pathlib import Path

from session import STOPPED, Session
from utils.harness.remote import Remote, frame


class Framing(Session):
    def test_bad_checksum(self):
        self.start()
        for packet in b"$?#00", b"$?#zz", frame(b"m" * 20000):
            self.stub.write(packet)
            self.assertEqual(self.stub.read(), b"-")
        self.expect("?", STOPPED)

    def test_noise_and_half_a_packet(self):
        self.start()
        self.stub.write(b"\0\xff\x03##+$m100")
        self.expect("?", STOPPED)

    def test_sending_again(self):
        self.start()
        self.expect("?", STOPPED)
        self.stub.write(b"-")
        self.assertEqual(self.stub.receive(), STOPPED)

    def test_no_acknowledgements(self):
        self.start()
        self.expect("QStartNoAckMode", "OK")
        self.stub.write(frame(b"?"))
        self.assertEqual(self.stub.read(), b"$")

    def test_malformed(self):
        self.start()
        for packet in (
            "m m, m10000 m10000,x m100000000,4 M10000,4:00 M10000,1:0 M10000,1:zz "
            "X10000,1:} p p31 P1 P1=00 P31=00000000 G00 Z Z0 Z0,10001,4 Z2,10000,0 "
            "Z2,ffffffff,2 Z2,10000,10001 H Hg Hg2 T2 cx vCont vCont; vCont;t "
            "vCont;s:5 qRcmd,1 qXfer:features:read:other.xml:0,1"
        ).split():
            self.expect(packet, "E01")
        for packet in "", "y", "Z5,0,0", "qUnknown", "vMustReplyEmpty":
            self.expect(packet, "")
        self.expect("c", "W06")


class Ending(Session):
    def test_output_goes_to_standard_error(self):
        self.start()
        self.expect("c", "W06")
        self.expect_end(6, "counted 6")
        self.assertEqual(self.simulator.stdout.read(), b"")

    def test_input_is_empty(self):
        self.start("read")
        self.expect("c", "W00")

    def test_detach(self):
        self.start()
        self.expect(f"Z0,{self.at['add']:x},4", "OK")
        self.expect(f"Z2,{self.at['counter']:x},4", "OK")
        self.expect("D", "OK")
        self.expect_end(6, "counted 6")

    def test_kill(self):
        self.start("loop")
        self.stub.write(frame(b"k"))
        self.expect_end(0)

    def test_interrupt(self):
        self.start("loop")
        self.run_to("main")
        for _ in range(3):
            self.stub.write(frame(b"c"))
            self.assertEqual(self.stub.read(), b"+")
            self.stub.write(b"\x03")
            self.assertEqual(self.stub.receive(), "T02thread:1;")

    def test_dropped_while_running(self):
        Path("dropped.json").unlink(missing_ok=True)
        self.start("loop", options=["--stats=dropped.json"])
        self.simulator.stdout.close()
        self.stub.write(frame(b"c"))
        self.simulator.stdin.close()
        self.expect_end(125, "the debugger's connection was lost")
        self.assertIn("cycles", Path("dropped.json").read_text())

    def test_piped_script(self):
        self.start()
        output, _ = self.simulator.communicate(frame(b"?") + frame(b"c"))
        self.assertEqual(output, b"+" + frame(STOPPED.encode()) + b"+" + frame(b"W06"))

    def test_terminated(self):
        self.start("loop")
        self.expect("?", STOPPED)
        self.simulator.terminate()
        self.expect_end(-signal.SIGTERM, "interrupted")


class Sockets(Session):
    def listen(self, *arguments):
        self.launch("--gdb=0", self.program, *arguments)
        host, port = self.simulator.stderr.readline().decode().split()[-1].split(":")
        self.assertEqual(host, "127.0.0.1")
        return host, int(port)

    def talk_over(self, connection):
        stream = connection.makefile("rwb")
        connection.close()
        self.addCleanup(stream.close)
        self.stub = Remote(stream, stream)
        return stream

    def test_port(self):
        address = self.listen()
        sockets = Path(f"/proc/{self.simulator.pid}/net/tcp").read_text()
        self.assertIn(f" 0100007F:{address[1]:04X} ", sockets)
        second = subprocess.run(
            ["r0-sim", f"--gdb={address[1]}", self.program], capture_output=True
        )
        self.assertIn(b"cannot listen on port", second.stderr)

        socket.create_connection(address).close()
        self.talk_over(socket.create_connection(address))
        self.expect("c", "W06")
        self.assertEqual(self.simulator.stdout.read(), b"counted 6\n")

    def test_dropped(self):
        for last in b"$m10", frame(b"c"):
            stream = self.talk_over(socket.create_connection(self.listen("loop")))
            self.expect("?", STOPPED)
            self.stub.write(last)
            stream.close()
            self.expect_end(125, "the debugger's connection was lost")

    def test_descriptor_and_a_watched_host_call(self):
        ours, theirs = socket.socketpair()
        with theirs:
            number = theirs.fileno()
            self.launch(f"--gdb=fd:{number}", self.program, "read", pass_fds=[number])
        self.talk_over(ours)
        self.simulator.stdin.write(b"abc")
        self.simulator.stdin.close()
        self.expect(f"Z2,{self.at['typed']:x},8", "OK")
        self.expect("c", f"{STOPPED}watch:{self.at['typed']:x};")
        self.expect(f"m{self.at['typed']:x},4", b"abc\0".hex())
        self.expect("c", "W03")


unittest.main()
