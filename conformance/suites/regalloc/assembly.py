"""Inline assembly that uses all the freedom that its constraints give it.

A statement overwrites its clobbers and its early-clobber outputs, then stores its
inputs to a region of memory, then loads its other outputs from that region. So a
target need only say how to load and store each class of operand.
"""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from conformance.suites.regalloc.control import Block
from conformance.suites.regalloc.reference import Machine
from conformance.suites.regalloc.target import OperandClass, Register, Target
from conformance.suites.regalloc.values import Source, Variable
from conformance.suites.regalloc.writer import Writer

SHARED_REGISTER = "an early-clobber output shares a register with an undefined input"


@dataclass
class Operand:
    """An input, an output, or one of each that are tied."""

    of: OperandClass
    constraint: str
    reads: bool
    writes: bool
    early: bool
    source: Source | None = None
    result: Variable | None = None  # None if the output is dead
    stored_at: int = 0
    loaded_from: int = 0


def choose_operands(
    choose: random.Random,
    target: Target,
    classes: Sequence[OperandClass],
    reserved: int,
    tight: bool,
    names: bool,
) -> tuple[list[Operand], list[Register]]:
    """Operands and clobbers, for which an assignment is known to exist.

    Each takes a register that is still free on entry, on exit, or throughout, as
    its role demands. The allocator is told only the register's class, as a rule.
    A `tight` statement goes on until few are left. Unless it `names` registers, it
    has no fixed operands and no clobbers.
    """
    on_entry = on_exit = reserved

    def take(registers: Sequence[Register], entry: bool, exit: bool) -> Register | None:
        nonlocal on_entry, on_exit
        busy = on_entry * entry | on_exit * exit
        free = [register for register in registers if not register.units & busy]
        if not free:
            return None
        register = choose.choice(free)
        on_entry |= register.units * entry
        on_exit |= register.units * exit
        return register

    if target.pointer:
        take(target.pointer.registers, True, True)
    clobbers = []
    for bank in target.clobbers if names else ():
        nameable = [register for register in bank.registers if register.name]
        # A large bank is made small, so that a few operands can fill it.
        most = len(nameable) - choose.randint(3, 10)
        count = choose.choice([most, most, 0] if tight else [most, 2, 1, 0, 0])
        taken = (take(nameable, True, True) for _ in range(count))
        clobbers += [register for register in taken if register]

    operands = []
    fixed_share = choose.choice([0, 0.15, 0.4]) * names
    tied_share = choose.choice([0.2, 0.3, 0.6])
    output_share = choose.choice([0.1, 0.1, 0.4])
    for _ in range(choose.randint(8, 24) if tight else choose.choice([2, 4, 7, 8, 10])):
        of, tied = choose.choice(classes), choose.random() < tied_share
        writes = tied or choose.random() < output_share
        reads = tied or not writes
        early = writes and choose.random() < (0.1 if tied else 0.5)
        register = take(of.registers, reads or early, writes)
        if register:
            fixed = register.name and choose.random() < fixed_share
            constraint = f"{{{register.name}}}" if fixed else of.constraint
            operands.append(Operand(of, constraint, reads, writes, early))
    return operands, clobbers


def overwrite(target: Target, clobbers: Sequence[Register]) -> list[str]:
    return [
        bank.overwrite.replace("@", register.name)
        for bank in target.clobbers
        for register in bank.registers
        if register in clobbers
    ]


def quote(lines: Sequence[str]) -> str:
    """Lines of assembly, which may hold several with `;` between, as IR's string."""
    text = ";".join(filter(None, lines))
    return '"' + text.replace('"', r"\22").replace(";", r"\0A") + '"'


@dataclass
class Assembly:
    target: Target
    operands: Sequence[Operand]
    clobbers: Sequence[Register]
    offset: int
    # These make it an `asm goto`.
    label: Block | None = None
    jumps: bool = False

    def _transfers(self) -> Iterator[tuple[int, bool]]:
        """In order, each operand's index and whether it is loaded or stored."""

        def stored(operand: Operand) -> bool:
            return operand.source is not None and not operand.source.partial

        for index, operand in enumerate(self.operands):
            if operand.early:
                if stored(operand):
                    yield index, False
                yield index, True
        late = [each for each in enumerate(self.operands) if not each[1].early]
        yield from ((index, False) for index, operand in late if stored(operand))
        yield from ((index, True) for index, operand in late if operand.writes)

    def _text(self, numbers: Sequence[int], pointer: int) -> list[str]:
        lines = overwrite(self.target, self.clobbers)
        for index, loads in self._transfers():
            operand, number = self.operands[index], numbers[index]
            offset = operand.loaded_from if loads else operand.stored_at
            text = operand.of.load if loads else operand.of.store
            text = re.sub(r"@(\w)", rf"${{{number}:\1}}", text)
            text = text.replace("@", f"${number}")
            text = text.replace("INDEX", str(offset // operand.of.kind.size))
            if self.target.pointer:
                text = text.replace("BASE", f"${pointer}")
            else:
                offset += self.offset
            lines.append(text.replace("OFFSET", str(offset)))

        # No run can show this fault, so the assembler compares the names.
        numbered = [*zip(numbers, self.operands)]
        lines += [
            f'.ifc ${output},${other};.error "{SHARED_REGISTER}";.endif'
            for other, operand in numbered
            if operand.source and operand.source.partial and not operand.writes
            for output, early in numbered
            if early.early and (self.target.names_differ or early.of is operand.of)
        ]
        return lines

    def write(self, out: Writer) -> None:
        outputs = [operand for operand in self.operands if operand.writes]
        types = [operand.of.kind.name for operand in outputs]
        constraints = [f"={'&' * each.early}{each.constraint}" for each in outputs]
        arguments = []
        pointer = len(outputs)
        if self.target.pointer:
            # It is tied, so that no output takes its register.
            types.append("ptr")
            constraints += [f"={self.target.pointer.constraint}", str(pointer)]
            arguments.append(f"ptr {out.address(self.offset)}")

        numbers, output_numbers = [], iter(range(len(outputs)))
        for operand in self.operands:
            number = next(output_numbers) if operand.writes else len(constraints)
            numbers.append(number)
            if operand.source:
                tie = str(number)
                constraints.append(tie if operand.writes else operand.constraint)
                arguments.append(out.typed(operand.source))

        lines = self._text(numbers, pointer)
        if self.label:
            if self.jumps:
                destination = f"${{{len(constraints)}:l}}"
                lines.append(self.target.jump.replace("@", destination))
            constraints.append("!i")
        clobbered = [register.name for register in self.clobbers]
        clobbered += ["memory", *self.target.always_clobbered]
        constraints += [f"~{{{name}}}" for name in clobbered]

        whole = f"{{{', '.join(types)}}}" if len(types) > 1 else [*types, "void"][0]
        value = out.name()
        call = (
            f'{whole} asm sideeffect {quote(lines)}, "{",".join(constraints)}"'
            f"({', '.join(arguments)})"
        )
        assign = f"{value} = " if types else ""

        def take_results() -> None:
            for index, operand in enumerate(outputs):
                if operand.result:
                    part = f"extractvalue {whole} {value}, {index}"
                    out.values[operand.result] = out.let(part) if types[1:] else value

        if not self.label:
            out.do(f"{assign}call {call} nounwind")
            take_results()
            return
        onward, label, end = out.join(), out.join(), out.join()
        out.do(f"{assign}callbr {call} to {out.edge_to(onward)} [{out.edge_to(label)}]")
        for join, block in (onward, Block([])), (label, self.label):
            out.enter(join)
            take_results()
            block.write(out)
            out.jump(end)
        out.enter(end)

    def run(self, machine: Machine) -> None:
        results = {}
        for index, loads in self._transfers():
            operand = self.operands[index]
            if loads and operand.result:
                offset = self.offset + operand.loaded_from
                results[operand.result] = machine.load(offset, operand.of.kind.size)
            elif not loads and operand.source:
                offset = self.offset + operand.stored_at
                machine.store(offset, machine.read(operand.source))
        machine.values.update(results)
        if self.label and self.jumps:
            self.label.run(machine)
