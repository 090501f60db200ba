"""A client of GDB's remote protocol, to test and time the simulator's stub."""

import subprocess
from pathlib import Path
from typing import IO

from utils.harness.process import LLVM_MAJOR, HarnessError, run


def frame(body: bytes) -> bytes:
    return b"$%s#%02x" % (body, sum(body) % 256)


def read_symbols(program: Path) -> dict[str, int]:
    listing = run([f"llvm-nm-{LLVM_MAJOR}", "--defined-only", program]).decode()
    rows = map(str.split, listing.splitlines())
    return {name: int(address, 16) for address, _, name in rows}


class Remote:
    def __init__(self, incoming: IO[bytes], outgoing: IO[bytes]) -> None:
        self._incoming, self._outgoing = incoming, outgoing

    @staticmethod
    def over_pipes(simulator: "subprocess.Popen[bytes]") -> "Remote":
        assert simulator.stdout and simulator.stdin
        return Remote(simulator.stdout, simulator.stdin)

    def write(self, data: bytes) -> None:
        self._outgoing.write(data)
        self._outgoing.flush()

    def read(self, size: int = 1) -> bytes:
        data = self._incoming.read(size)
        if len(data) != size:
            raise HarnessError("the stub closed the connection")
        return data

    def receive(self) -> str:
        """The next packet's body. Only an acknowledgement may come before it."""
        first = self.read()
        packet = self.read() if first == b"+" else first
        while not packet.endswith(b"#"):
            packet += self.read()
        body = packet[1:-1]
        if packet + self.read(2) != frame(body):
            raise HarnessError(f"the stub sent the bad packet {packet!r}")
        return body.decode()

    def ask(self, body: str) -> str:
        self.write(frame(body.encode("latin-1")))
        return self.receive()

    def register(self, number: int) -> int:
        return int.from_bytes(bytes.fromhex(self.ask(f"p{number:x}")), "little")

    def word(self, address: int) -> int:
        return int.from_bytes(bytes.fromhex(self.ask(f"m{address:x},4")), "little")

    def monitor(self, command: str) -> str:
        return bytes.fromhex(self.ask(f"qRcmd,{command.encode().hex()}")).decode()
