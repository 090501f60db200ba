"""Random instruction streams, dense in what goes wrong in a pipeline.

A stream is a series of short pieces, each safe whatever the registers hold. Operands
favour the last few results, and accesses crowd into 256 bytes. stream.inc has the
code that runs it, and the offsets named here.
"""

import random
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from . import isa, operations
from .machine import Machine

CHECKSUM, BASE, SSP, SP, RA = 7, 8, 29, 30, 31
DATA_SIZE = 256
CHANNELS, BUFFERS_EACH, BUFFER_SIZE = 6, 3, 64

Piece = Callable[[], None]


@dataclass
class Channel:
    """A slot, and the buffers that only its requests write."""

    handle: str
    buffers: list[str]
    in_flight: int = 0


class Stream:
    def __init__(self, machine: Machine, seed: int, slots: int, ram_start: int) -> None:
        self.machine = machine
        self.seed = seed
        self.slots = slots
        self.ram_start = ram_start
        self.random = random.Random(seed)
        self.lines: list[str] = []
        self.labels = 0
        self.free = [n for n in machine.registers if n not in (0, CHECKSUM, BASE, SSP)]
        # A value made from the checksum could cancel it.
        self.readable = [n for n in machine.registers if n != CHECKSUM]
        self.recent = [1, 2, 3]
        self.unchecked: set[int] = set()
        self.mnemonics = [*isa.register_operations(machine)]
        self.illegal_words = isa.illegal_words(machine)
        self.channels = self._make_channels() if machine.has_sregs else []

        # A branch may skip or repeat these.
        self.simple = self._vary(
            {
                self._operate: 30,
                self._operate_on_immediate: 15,
                self._added_operation: 8 * bool(machine.testable_operations),
                self._constant: 6,
                self._load: 12,
                self._store: 8,
                self._chase_pointer: 2,
                self._movem: 2 * machine.has_movem,
                self._stir: 6,
                self._swap_control: 1.5,
                self._read_what_varies: 1,
                self._fault: 0.3,
            }
        )
        self.all = self.simple | self._vary(
            {
                self._branch: 8,
                self._loop: 1,
                self._jump: 3,
                self._call: 1,
                self._change_mode: 0.5,
                self._sleep: 0.01,
                self._use_channels: 0.7 * machine.has_sregs,
            }
        )

    def write(self, length: int, passes: int) -> str:
        if self.channels:
            self._emit(f"li ssp, R0_SREGS_START + 8 * {self.slots}")
        while len(self.lines) < length:
            self._choose(self.all)
            if len(self.unchecked) >= 6:
                self._add_to_checksum()
        self._emit("wrctl r0, splimit")
        for channel in self.channels:
            self._emit(f"li r1, {channel.handle}; swait r1, (r1); fold r1")
        self._emit(*(f"fold r{number}" for number in self.free), "jump end_pass")

        settings = {
            "SEED": self.seed & isa.MASK,
            "PASSES": passes,
            "PERIOD": self.random.randrange(200, 2000),
            "LINES": self.random.choice(["1", "1 << R0_REPLY | 1"]),
        }
        lines = [f"#define {name} {value}" for name, value in settings.items()]
        lines.append(Path(__file__).with_name("stream.inc").read_text())
        return "\n".join(lines + self.lines) + "\n"

    def _make_channels(self) -> list[Channel]:
        ends = sorted({0, 1, self.slots - 2, self.slots - 1} & {*range(self.slots)})
        handles = [f"R0_SREGS_START + 8 * {index}" for index in ends]
        handles += [f"RAM + REPLY_WORDS + {8 * n}" for n in range(2)]
        offsets = iter(range(0, CHANNELS * BUFFERS_EACH * BUFFER_SIZE, BUFFER_SIZE))
        return [
            Channel(handle, [f"BUFFERS + {next(offsets)}" for _ in range(BUFFERS_EACH)])
            for handle in handles
        ]

    # Choices.

    def _vary(self, weights: dict[Piece, float]) -> dict[Piece, float]:
        """Each seed has a mixture of its own."""
        scales = (0.3, 1, 1, 3)
        return {key: each * self.random.choice(scales) for key, each in weights.items()}

    def _choose(self, weights: dict[Piece, float]) -> None:
        self.random.choices([*weights], [*weights.values()])[0]()

    def _chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def _source(self) -> str:
        pool = self.recent if self._chance(0.65) else self.readable
        return f"r{self.random.choice(pool)}"

    def _destination(self) -> str:
        if self._chance(0.03):
            return "r0"
        again = self.random.choice(self.recent)
        is_again = self._chance(0.2) and again in self.free
        return self._note(again if is_again else self.random.choice(self.free))

    def _temporaries(self, count: int) -> list[str]:
        """Registers that are sure to take a value, which sp is not."""
        pool = [number for number in self.free if number != SP]
        return [*map(self._note, self.random.sample(pool, count))]

    def _note(self, number: int) -> str:
        self.recent = [*self.recent[1:], number]
        self.unchecked.add(number)
        return f"r{number}"

    def _address(self, size: int) -> str:
        """An operand within the data, which is now and then misaligned."""
        mask = DATA_SIZE - size if self._chance(0.98) else DATA_SIZE // 2 - 1
        if self._chance(0.6):
            # Half of these are in four words, to meet the access before.
            reach = self.random.choice([16, DATA_SIZE])
            return f"{self.random.randrange(reach) & mask}(r{BASE})"
        offset = self.random.randrange(-0x7FFF, 0x8000) if self._chance(0.5) else 0
        return f"{offset}({self._pointer(mask, offset)})"

    def _pointer(self, mask: int, less: int = 0, pointer: str = "") -> str:
        source = self._source()
        pointer = pointer or self._temporaries(1)[0]
        self._emit(f"andi {pointer}, {source}, {mask}")
        if less:
            self._emit(f"subi {pointer}, {pointer}, {less}")
        self._emit(f"add {pointer}, {pointer}, r{BASE}")
        return pointer

    def _label(self) -> str:
        self.labels += 1
        return f".L{self.labels}"

    def _emit(self, *lines: str) -> None:
        self.lines += (line if line.endswith(":") else f"\t{line}" for line in lines)

    def _fill(self, least: int = 0) -> None:
        for _ in range(self.random.randint(least, 3)):
            self._choose(self.simple)

    # The pieces.

    def _operate(self) -> None:
        name = self.random.choice(self.mnemonics)
        left, right = self._source(), self._source()
        if name in isa.DIVISIONS and self._chance(0.95):
            (divisor,) = self._temporaries(1)
            self._emit(f"ori {divisor}, {right}, {1 << self.random.randrange(8)}")
            right = divisor
        self._emit(f"{name} {self._destination()}, {left}, {right}")

    def _operate_on_immediate(self) -> None:
        name, (field, _) = self.random.choice([*isa.IMMEDIATES.items()])
        ends = field[0], field[-1], 0, 1
        source = self._source()
        constant = self.random.choice(ends if self._chance(0.3) else field)
        self._emit(f"{name} {self._destination()}, {source}, {constant}")

    def _added_operation(self) -> None:
        operation = self.random.choice(self.machine.testable_operations)
        data = bytes(DATA_SIZE)
        trial = operations.find_trial(operation, self.random, self.ram_start, data)
        if operations.uses_memory(operation):
            self._emit(*operations.write(operation, trial, self._temporaries(4)))
        else:
            sources = [self._source() for _ in range(3)]
            registers = [self._destination(), *sources]
            self._emit(operations.write(operation, trial, registers)[-1])

    def _constant(self) -> None:
        value = self.random.choice([*isa.CORNERS, *[self.random.getrandbits(32)] * 8])
        self._emit(f"li {self._destination()}, {value:#x}")

    def _load(self) -> None:
        name, (size, _) = self.random.choice([*isa.LOADS.items()])
        address = self._address(size)
        self._emit(f"{name} {self._destination()}, {address}")

    def _store(self) -> None:
        name, size = self.random.choice([*isa.STORES.items()])
        self._emit(f"{name} {self._source()}, {self._address(size)}")

    def _chase_pointer(self) -> None:
        place = f"{self.random.randrange(0, DATA_SIZE, 4)}(r{BASE})"
        pointer = self._pointer(DATA_SIZE - 4)
        (copy,) = self._temporaries(1)
        self._emit(f"store {pointer}, {place}", f"load {copy}, {place}")
        if self._chance(0.5):
            self._emit(f"store {self._source()}, ({copy})")
        else:
            self._emit(f"load {self._destination()}, ({copy})")

    def _movem(self) -> None:
        to, source = self._temporaries(2)
        for pointer in self.random.sample([to, source], 2):
            self._pointer(self.random.choice([12, DATA_SIZE - 4]), pointer=pointer)
        self._emit(f"movem ({to}), ({source})")

    def _add_to_checksum(self) -> None:
        """Most results get here before they are overwritten."""
        for number in self.random.sample(sorted(self.unchecked), len(self.unchecked)):
            name = self.random.choice(["add", "sub", "xor"])
            self._emit(f"{name} r{CHECKSUM}, r{CHECKSUM}, r{number}")
        self.unchecked.clear()

    def _stir(self) -> None:
        """Comparisons and shifts would soon leave nothing but small numbers."""
        source, (noise,) = self._source(), self._temporaries(1)
        self._emit(f"lui {noise}, {self.random.getrandbits(16)}")
        self._emit(f"sub {self._destination()}, {noise}, {source}")

    def _swap_control(self) -> None:
        name, source = self.random.choice(["scratch", "tp"]), self._source()
        if self._chance(0.5):
            self._emit(f"swapctl {self._temporaries(1)[0]}, {source}, {name}")
        else:
            self._emit(f"rdctl {self._destination()}, {name}")

    def _read_what_varies(self) -> None:
        """Lock-step checks these values, which must not reach the signature."""
        first, second = self._temporaries(2)
        if self._chance(0.5):
            self._emit(f"rdcycle {first}, {second}")
        else:
            device = self.random.choice(["R0_LINES_CLAIM", "R0_LINES_PENDING"])
            self._emit(f"li {second}, {device}", f"load {first}, ({second})")
        self._emit(f"xor {first}, {second}, {first}")
        self._emit(f"load {first}, (r{BASE})", f"load {second}, 4(r{BASE})")

    def _fault(self) -> None:
        (pointer,) = self._temporaries(1)
        choices = [
            [f".word {self.random.choice(self.illegal_words):#x}"],
            [f"trap {self.random.getrandbits(16)}"],
            [f"li {pointer}, NOWHERE", f"load {self._destination()}, ({pointer})"],
            [f"li {pointer}, test", f"store {self._source()}, ({pointer})"],
            [f"li {pointer}, test + 2", f"jalr {self._destination()}, ({pointer})"],
        ]
        if RA in self.free:
            choices.append([f"li {pointer}, NOWHERE", f"callr {pointer}"])
        self._emit(*self.random.choice(choices))

    def _branch(self) -> None:
        name, label = self.random.choice([*isa.BRANCHES]), self._label()
        self._emit(f"{name} {self._source()}, {self._source()}, {label}")
        self._fill()
        self._emit(f"{label}:")

    def _fill_without(self, register: str) -> None:
        self.free.remove(int(register[1:]))
        self._fill(least=1)
        self.free.append(int(register[1:]))

    def _loop(self) -> None:
        (counter,), label = self._temporaries(1), self._label()
        self._emit(f"andi {counter}, {self._source()}, 3", f"{label}:")
        self._fill_without(counter)
        self._emit(f"subi {counter}, {counter}, 1", f"bge {counter}, r0, {label}")

    def _jump(self) -> None:
        label = self._label()
        if self._chance(0.5):
            self._emit(f"jump {label}")
        else:
            (target,), offset = self._temporaries(1), self.random.randrange(-99, 99)
            self._emit(f"li {target}, {label} - {offset}")
            if self._chance(0.5):
                self._emit(f"store {target}, (r{BASE})", f"load {target}, (r{BASE})")
            self._emit(f"jalr {self._destination()}, {offset}({target})")
        self._fill()
        self._emit(f"{label}:")

    def _call(self) -> None:
        callee, after = self._label(), self._label()
        self._emit(f"call {callee}", f"jump {after}", f"{callee}:")
        self._fill_without(self._note(RA))
        self._emit("ret", f"{after}:")

    def _change_mode(self) -> None:
        name, values = self.random.choice(
            [("ie", [0, 1, 1, 1]), ("yield", [0, 0, 1]), ("splimit", [0, 0, 1 << 30])]
        )
        (value,) = self._temporaries(1)
        self._emit(f"li {value}, {self.random.choice(values):#x}")
        self._emit(f"swapctl {value}, {value}, {name}")

    def _sleep(self) -> None:
        self._emit("wfi")

    def _use_channels(self) -> None:
        """A burst, so that waits stall and the queue fills."""
        few = self.random.choices(self.channels, k=3)
        for _ in range(self.random.randint(1, 8)):
            self._use_channel(self.random.choice(few))

    def _use_channel(self, channel: Channel) -> None:
        if channel.in_flight < BUFFERS_EACH and self._chance(0.7):
            return self._request(channel)
        handle, result = self._temporaries(2)
        self._emit(f"li {handle}, {channel.handle}")
        if self._chance(0.3):
            self._emit(f"spoll {result}, ({handle})", f"slti {result}, {result}, 4")
            return
        self._emit(
            f"swait {result}, ({handle})" if self._chance(0.8) else f"sclear ({handle})"
        )
        channel.in_flight = 0
        if self._chance(0.5):
            self._emit(f"load {self._destination()}, {channel.buffers[0]}(r{BASE})")

    def _request(self, channel: Channel) -> None:
        handle, to, source, size = self._temporaries(4)
        alignment = self.random.choice([1, 4])
        start, origin = (self.random.randrange(0, 16, alignment) for _ in range(2))
        buffer = channel.buffers[channel.in_flight]
        channel.in_flight += 1
        operands = [
            f"li {handle}, {channel.handle}",
            f"addi {to}, r{BASE}, {buffer} + {start}",
            f"li {source}, start_pass + {origin}",
            f"andi {size}, {self._source()}, {self.random.choice([7, 47])}",
        ]
        self.random.shuffle(operands)
        # Any of the four may be the result of a load.
        late = self.random.choice([handle, to, source, size])
        if self._chance(0.5):
            operands += [f"store {late}, (r{BASE})", f"load {late}, (r{BASE})"]
        self._emit(*operands, f"sreq ({handle}), {to}, {source}, {size}, 0")
